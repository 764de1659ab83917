#include <cstdlib>
#include <map>
#include <thread>

#include "driver/driver.hpp"
#include "features/challenge/challenge_session.hpp"
#include "features/play/practice_session.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

int number_from_environment(const char* variable, int otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoi(value) : otherwise;
}

/// Uses the app at random, and never waits for its background work.
class Monkey {
public:
    Monkey(Driver& user, Seed seed) : user_(user), random_(seed) {}

    void act() {
        const int roll = random_.below(1000);
        if (roll < 380) return user_.send(KeyPress{static_cast<Key>(static_cast<int>(Key::Left) + random_.below(4))});
        if (roll < 560) return user_.send(KeyPress{static_cast<Key>(random_.below(key_count))});
        if (roll < 580)
            return user_.send(
                KeyPress{static_cast<Key>(random_.below(key_count)), static_cast<Held>(random_.below(4))});
        if (roll < 610) return user_.send(KeyPress{Key::Enter});
        if (roll < 860) return click(control_point());
        if (roll < 880) return click(point_in({0, 0, 1280, 800}));
        if (roll < 900) return drag();
        if (roll < 930) return user_.point_at(control_point());
        if (roll < 950) return user_.send(Wheel{static_cast<float>(random_.below(11) - 5)});
        if (roll < 985) return user_.send(Typed{random_.pick(std::u32string(U"0123456789  /,xUDLR%{}я→\U0001f600"))});
        if (roll < 992) return paste();
        user_.send(KeyPress{digit_key(1 + random_.below(9)), Held::Control});
    }

    void pass_time() { user_.clock.advance(Duration{random_.below(100) == 0 ? 5000 : random_.below(200)}); }

private:
    Point point_in(Rect area) {
        const auto share = [&] { return static_cast<float>(random_.below(1000)) / 1000; };
        return {area.x + area.w * share(), area.y + area.h * share()};
    }

    /// Seldom on the sidebar, so that each page is explored in depth.
    Point control_point() {
        const auto& controls = user_.record().controls;
        for (;;) {
            const auto control = random_.pick(controls);
            if (!control.name.starts_with("nav.") || random_.below(40) == 0) return point_in(control.area);
        }
    }

    void click(Point point) {
        user_.point_at(point);
        user_.send(PointerDown{});
        user_.send(PointerUp{});
    }

    void drag() {
        user_.point_at(control_point());
        user_.send(PointerDown{});
        user_.point_at(point_in({-200, -200, 1700, 1200}));
        user_.send(PointerUp{});
    }

    void paste() {
        const Size size{min_side + random_.below(4), min_side + random_.below(4)};
        const std::array<std::string, 5> texts{to_string(random_board(size, random_)), "1 2 3/4 5 6/8 7 0", "U2LD",
                                               "%s{0}\xff\xfe", user_.clipboard};
        user_.clipboard = random_.pick(texts);
        user_.send(KeyPress{Key::V, Held::Control});
    }

    Driver& user_;
    Random random_;
};

}  // namespace

// .ci/sanitize runs this with 100,000 inputs under the address and undefined-behaviour sanitizers.
TEST_CASE("a monkey at the controls reaches every page and breaks nothing") {
    const TempFolder home;
    // Exports go to the user's folders.
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DOWNLOAD_DIR"})
        setenv(variable, home.path().c_str(), 1);
    const int inputs = number_from_environment("FIFTEEN_MONKEY_INPUTS", 11'000);
    const auto seed = static_cast<Seed>(number_from_environment("FIFTEEN_MONKEY_SEED", 15));
    Driver user({.data_folder = home.path() / "data", .seed = seed});
    Monkey monkey(user, seed);

    // Background work makes each run take its own course, so it goes on until it has found its own way to each page.
    std::map<Page, int> inputs_on;
    const auto explored = [&] {
        return std::ranges::all_of(page_names.values(), [&](Page page) { return inputs_on[page] >= 50; });
    };
    for (int i = 0; i < inputs || (!explored() && i < inputs + 100'000); ++i) {
        ++inputs_on[user.app().page()];
        monkey.act();
        monkey.pass_time();
        if (!user.services().jobs.idle()) std::this_thread::yield();
        for (const CoachedGame* coached : {&user.app().session<play::PracticeSession>().coached(),
                                           &user.app().session<challenge::ChallengeSession>().coached()})
            if (coached->game().start.after(coached->game().path()) != coached->played().board())
                FAIL("input ", i, " broke a game");
    }
    CHECK(explored());
    user.services().archive.flush();
    CHECK_FALSE(user.services().archive.warning());
}

TEST_CASE("a monkey with a phone, turning it now and then, never finds a layout that does not settle") {
    const TempFolder home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DOWNLOAD_DIR"})
        setenv(variable, home.path().c_str(), 1);
    const int inputs = number_from_environment("FIFTEEN_MONKEY_INPUTS", 11'000) / 10;
    Driver user;
    Monkey monkey(user, static_cast<Seed>(number_from_environment("FIFTEEN_MONKEY_SEED", 15)));
    for (int i = 0; i < inputs; ++i) {
        if (i % 100 == 0) user.set_display(i % 200 == 0 ? phone(360, 640) : phone(640, 360));
        monkey.act();
        monkey.pass_time();
        REQUIRE_MESSAGE(std::ranges::count(user.record().faults, "the layout does not settle") == 0, user.text());
    }
}

}  // namespace fifteen::test
