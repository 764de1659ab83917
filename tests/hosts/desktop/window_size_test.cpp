#include "hosts/desktop/window_size.hpp"

#include "support/boards.hpp"

namespace fifteen::desktop {

TEST_CASE("a window keeps its apparent size on a display of another density") {
    constexpr WindowSize dense{3840, 2100, 200};
    CHECK(window_sizes(std::nullopt, dense).opening == WindowSize{2560, 1600, 200});
    CHECK(window_sizes(WindowSize{1100, 700, 100}, dense).opening == WindowSize{2200, 1400, 200});
    CHECK(window_sizes(WindowSize{2200, 1400, 200}, {1920, 1040, 100}).opening == WindowSize{1100, 700, 100});
    CHECK(window_sizes(WindowSize{300, 300, 200}, dense).opening == WindowSize{720, 720, 200});
}

TEST_CASE("a size that the first release stored, without its density, is taken as it is") {
    const Settings released = settings_from({{"window", "2200x1400"}});
    CHECK(window_sizes(released.window, {3840, 2100, 200}).opening == WindowSize{2200, 1400, 200});
    const Settings now{.window = WindowSize{2200, 1400, 175}};
    CHECK(settings_from(to_texts(now)).window == now.window);
}

TEST_CASE("a window fits a screen that is below the least size") {
    constexpr WindowSize room{340, 300, 100};
    CHECK(window_sizes(std::nullopt, room).opening == room);
    CHECK(window_sizes(std::nullopt, room).least == room);
}

}  // namespace fifteen::desktop
