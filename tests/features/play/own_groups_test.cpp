#include "driver/driver.hpp"

namespace fifteen::test {

TEST_CASE("a player's own groups are checked as they are typed, and then guide the game") {
    Driver user;
    user.request(Show{Page::Play});
    user.click("play.options");
    user.click("play.method");
    user.click("play.method." + std::to_string(method_names.names.size()));
    CHECK(user.shows("This solves every 4×4 board"));
    user.check_layout();
    user.click("play.groups.text");
    user.press(Key::End);
    user.type(";1");
    CHECK(user.shows("tile 1 is named a second time"));
    user.press(Key::Backspace);
    user.click("play.groups.use");
    CHECK(user.services().settings.method.own());
    user.check_layout();
}

}  // namespace fifteen::test
