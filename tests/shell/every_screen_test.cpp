#include <bit>
#include <set>

#include "support/files.hpp"
#include "driver/driver.hpp"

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
        user.request(app::Notice{character});
        CHECK_MESSAGE(user.record().faults.empty(), character);
    }
    user.request(app::Notice{"中"});
    CHECK(user.record().faults.size() == 1);
}

TEST_CASE("every page fits every window, at every text size, and then rests") {
    Driver user;
    user.request(app::OpenChallenge{Level::Easy});
    const Game game = game_of(sample_deal(), tiles({14, 15, 15, 14, 10, 13, 9, 5}));
    const std::vector<app::Request> pages{app::Show{app::Page::Course},
                                          app::OpenLesson{"corner"},
                                          app::PlayGame{game},
                                          app::Show{app::Page::Challenge},
                                          app::Show{app::Page::Speed},
                                          app::Show{app::Page::Drills},
                                          app::StartDrill{},
                                          app::OpenReview{game},
                                          app::Show{app::Page::History},
                                          app::OpenAnalyse{game},
                                          app::Show{app::Page::Progress},
                                          app::Show{app::Page::Study},
                                          app::Show{app::Page::Settings}};
    for (const app::WindowSize window : {app::WindowSize{1024, 640}, {1280, 800}, {3840, 2160}, {1100, 1400}})
        for (const app::TextSize size : {app::TextSize::Normal, app::TextSize::Larger}) {
            user.resize(window.width, window.height);
            user.set(&app::Settings::text_size, size);
            for (std::size_t page = 0; page < pages.size(); ++page) {
                INFO("page ", page, " at ", window.width, "x", window.height, ", text size ", size);
                user.request(pages[page]);
                user.check_layout();
            }
        }

    for (const app::Request& page : pages) {
        user.request(page);
        user.wait(std::chrono::seconds(20));
        // A drill's running clock is the one thing that moves by itself.
        if (user.services().page != app::Page::Drills) CHECK_MESSAGE(!user.rest(), user.text());
    }
}

}  // namespace fifteen::test
