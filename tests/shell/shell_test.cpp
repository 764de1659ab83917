#include "support/files.hpp"
#include "driver/driver.hpp"

namespace fifteen::test {

TEST_CASE("a first launch lands on the course, in the system's language") {
    Driver user({.language = Language::Russian});
    CHECK(user.services().page == app::Page::Course);
    CHECK(user.shows("Настройки"));
    user.click("nav.settings");
    user.click("settings.language.1");
    CHECK(user.shows("Settings"));
}

TEST_CASE("settings are kept between runs") {
    const TempFolder data;
    app::Settings chosen;
    {
        Driver user({.data_folder = data.path()});
        user.click("nav.settings");
        for (const char* id : {"settings.theme.1", "settings.colours.1", "settings.text.2", "settings.motion.2",
                               "settings.arrows.1", "settings.tables.1", "settings.language.2"})
            user.click(id);
        user.set(&app::Settings::window, std::optional(app::WindowSize{1500, 900}));
        user.check_layout();
        chosen = user.services().settings;
    }
    CHECK(chosen.theme == app::Theme::Light);
    CHECK(chosen.tables == app::TableUse::SmallOnly);
    CHECK((Driver({.data_folder = data.path()}).services().settings == chosen));
}

TEST_CASE("the keyboard alone reaches pages and controls") {
    Driver user;
    user.press({ui::Key::Num9, ui::Held::Control});
    REQUIRE(user.services().page == app::Page::Settings);
    for (int i = 0; i < 5; ++i) user.press(ui::Key::Tab);
    user.press(ui::Key::Enter);
    CHECK(user.services().settings.theme == app::Theme::Light);

    user.press(ui::Key::F1);
    CHECK(user.shows("Keyboard shortcuts"));
    user.check_layout();
    user.press({ui::Key::Num1, ui::Held::Control});
    CHECK(user.services().page == app::Page::Settings);
    user.press(ui::Key::Escape);
    CHECK_FALSE(user.shows("Keyboard shortcuts"));
}

}  // namespace fifteen::test
