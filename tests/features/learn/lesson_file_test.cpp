#include "driver/driver.hpp"
#include "features/learn/script/scripts.hpp"
#include "features/learn/script/undrawn_signs.hpp"
#include "i18n/glyphs.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

std::string lesson_saying(const std::string& text, const std::string& id = "guest") {
    return "format = 1\nid = \"" + id + R"("
languages = ["en"]
title.en = "A guest"
summary.en = "From a file."
[[step]]
id = "only"
kind = "task"
title.en = "Slide"
size = "2x2"
board = "1 2/0 3"
goal = "1 2/3 0"
text.en = ''')" +
           text + "'''\n";
}

std::string utf8_of(char32_t code) { return entity_text("&#" + std::to_string(code) + ";"); }

}  // namespace

TEST_CASE("a dropped lesson can be played at once, and kept") {
    const TempFolder folder;
    const auto file = folder.path() / "gift.toml";
    write(file, lesson_saying("Slide 3 home."));
    {
        Driver user({.data_folder = folder.path() / "data"});
        user.request(OpenFile{file});
        CHECK(user.shows("A guest"));
        user.check_layout();
        user.click("course.visitor.start");
        CHECK(user.shows("Slide 3 home."));
        user.request(Show{Page::Course});
        user.click("course.visitor.keep");
        CHECK_FALSE(user.has("course.visitor.keep"));
    }
    std::filesystem::remove(file);
    Driver again({.data_folder = folder.path() / "data"});
    again.request(OpenLesson{"guest"});
    CHECK(again.shows("Slide 3 home."));
}

TEST_CASE("Learn lists files to open, and says what is wrong with a lesson") {
    const TempFolder folder;
    write(folder.path() / "twin.toml", lesson_saying("Hello.", "first-moves"));
    Driver user;
    user.click("course.open");
    CHECK(user.shows("Open a board, a game or a lesson"));
    user.request(OpenFile{folder.path() / "twin.toml"});
    CHECK(user.shows("This lesson cannot be opened"));
    CHECK(user.shows("first-moves"));
    CHECK_FALSE(user.has("course.visitor.start"));
    user.check_layout();
}

TEST_CASE("lesson text draws tables, entities and every listed sign, and the check names any other") {
    std::string signs;
    for (const GlyphRange range : drawn_glyphs)
        for (char32_t code = std::max<char32_t>(range.first, 0xae); code <= range.last; ++code)
            signs += utf8_of(code) + " ";
    const std::string text = "| cycle | sign |\n|---|---|\n| &sigma; &isin; S₁₅ | &#8801; 1 &rArr; even |\n\n" + signs;
    const TempFolder folder;
    write(folder.path() / "signs.toml", lesson_saying(text));
    Driver user;
    user.request(OpenFile{folder.path() / "signs.toml"});
    user.click("course.visitor.start");
    CHECK(user.shows("cycle sign σ ∈ S₁₅ ≡ 1 ⇒ even"));
    user.check_layout();

    const auto problems_of = [](const std::string& said) {
        return learn::undrawn_signs(*learn::read_script(lesson_saying(said), "a.toml").lesson);
    };
    CHECK(problems_of(text + " ёж").empty());
    CHECK(problems_of("十五 and &spades; 十").at(0).detail == "十五♠");
}

}  // namespace fifteen::test
