#include "driver/driver.hpp"
#include "support/files.hpp"

namespace fifteen::test {

TEST_CASE("a first launch lands on the course, in the system's language") {
    Driver user({.language = test::russian()});
    CHECK(user.app().page() == Page::Course);
    CHECK(user.shows("Настройки"));
    user.click("nav.settings");
    user.click("settings.language.1");
    CHECK(user.shows("Settings"));
}

TEST_CASE("settings are kept between runs") {
    const TempFolder data;
    Settings chosen;
    {
        Driver user({.data_folder = data.path()});
        user.click("nav.settings");
        for (const char* id : {"settings.theme.1", "settings.colours.1", "settings.text.2", "settings.motion.2",
                               "settings.arrows.1", "settings.tables.1", "settings.language.2"})
            user.click(id);
        user.set(&Settings::window, std::optional(WindowSize{1500, 900}));
        user.check_layout();
        chosen = user.services().settings;
    }
    CHECK(chosen.theme == Theme::Light);
    CHECK(chosen.tables == optimal::TablePolicy::SmallOnly);
    CHECK((Driver({.data_folder = data.path()}).services().settings == chosen));
}

TEST_CASE("the keyboard alone reaches pages and controls") {
    Driver user;
    user.press({Key::Num9, Held::Control});
    REQUIRE(user.app().page() == Page::Settings);
    for (int i = 0; i < 5; ++i) user.press(Key::Tab);
    user.press(Key::Enter);
    CHECK(user.services().settings.theme == Theme::Light);

    user.press(Key::F1);
    CHECK(user.shows("Keyboard shortcuts"));
    user.check_layout();
    user.press({Key::Num1, Held::Control});
    CHECK(user.app().page() == Page::Settings);
    user.press(Key::Escape);
    CHECK_FALSE(user.shows("Keyboard shortcuts"));
}

}  // namespace fifteen::test
