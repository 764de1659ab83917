#include <bit>
#include <set>

#include "driver/driver.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

/// The distinct characters of a file's strings, leaving out comments.
void collect_characters(const std::filesystem::path& file, std::set<std::string>& characters) {
    for (const std::string& line : lines(file)) {
        const std::size_t start = line.find_first_not_of(' ');
        if (start == std::string::npos || line[start] == '#' || line.compare(start, 2, "//") == 0) continue;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const auto lead = static_cast<unsigned char>(line[i]);
            if (lead >= 0xc0) characters.insert(line.substr(i, std::countl_one(lead)));
        }
    }
}

}  // namespace

TEST_CASE("the fonts have a glyph for every character of every message and lesson") {
    std::set<std::string> characters;
    for (const char* folder : {"src/i18n", "src/toolkit", "src/common", "src/features", "src/shell", "lessons"})
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder() / folder))
            collect_characters(file, characters);
    REQUIRE(characters.contains("ё"));

    Driver user;
    for (const std::string& character : characters) {
        user.request(Notice{character});
        CHECK_MESSAGE(user.record().faults.empty(), character);
    }
    user.request(Notice{"中"});
    CHECK(user.record().faults.size() == 1);
}

TEST_CASE("every page fits every window, at every text size, and then rests") {
    Driver user;
    user.request(OpenChallenge{Level::Easy});
    const Game game = game_of(sample_deal(), tiles({14, 15, 15, 14, 10, 13, 9, 5}));
    const std::vector<Request> pages{
        Show{Page::Course},   OpenLesson{"corner"}, PlayGame{game},      Show{Page::Challenge}, Show{Page::Speed},
        Show{Page::Drills},   StartDrill{},         OpenReview{game},    Show{Page::History},   OpenAnalyse{game},
        Show{Page::Progress}, Show{Page::Study},    Show{Page::Settings}};
    for (const Display& window : {Display{1024, 640},
                                  {1280, 800},
                                  {3840, 2160},
                                  {1100, 1400},
                                  {600, 1000},
                                  phone(844, 390),
                                  {1170, 2532, 3, PointerKind::Finger},
                                  phone(1024, 768)})
        for (const TextSize size : {TextSize::Normal, TextSize::Larger}) {
            user.set_display(window);
            user.set(&Settings::text_size, size);
            for (std::size_t page = 0; page < pages.size(); ++page) {
                INFO("page ", page, " at ", window.width, "x", window.height, ", text size ", size);
                user.request(pages[page]);
                user.check_layout();
            }
        }

    for (const Request& page : pages) {
        user.request(page);
        user.wait(std::chrono::seconds(20));
        // A drill's running clock is the one thing that moves by itself.
        if (user.app().page() != Page::Drills) CHECK_MESSAGE(!user.rest(), user.text());
    }
}

}  // namespace fifteen::test
