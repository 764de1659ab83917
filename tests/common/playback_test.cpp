#include "common/hint_ladder.hpp"
#include "shell/app.hpp"
#include "support/boards.hpp"
#include "support/manual_clock.hpp"

namespace fifteen::test {
namespace {

struct Timed {
    ManualClock clock;
    App app{{.clock = clock, .solver = &solver()}};

    static optimal::Solver& solver() {
        static optimal::Solver idle;
        return idle;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Timed, "playback keeps its pace however late the frames come, stops at its end and starts over") {
    Playback playback(app.services(), Duration{100}, Duration{300});
    playback.set_range(2, 8);
    playback.apply(PlayOrPause{});
    clock.advance(Duration{299});
    CHECK_FALSE(playback.update());
    clock.advance(Duration{251});
    CHECK(playback.update());
    CHECK(playback.position() == 5);
    CHECK(app.services().next_update <= Duration{600});
    clock.advance(Duration{5000});
    playback.update();
    CHECK(playback.position() == 8);
    CHECK_FALSE(playback.playing());
    playback.apply(PlayOrPause{});
    CHECK(playback.position() == 2);
    playback.apply(Seek{99});
    CHECK(playback.position() == 8);
    CHECK_FALSE(playback.playing());
}

TEST_CASE_FIXTURE(Timed, "hints climb over the rungs that there are, and step down once the path has been shown") {
    using coach::Rung;
    const Rungs rungs{Rung::Goal, Rung::Move, Rung::Path};
    HintLadder hints(app.services());
    for (const Rung expected : {Rung::Goal, Rung::Move, Rung::Path, Rung::Path}) {
        hints.climb(rungs);
        CHECK(hints.rung() == expected);
    }
    hints.demonstrate(sample_deal(), sample_solution(), {Duration{100}, Duration{100}, Duration{500}});
    clock.advance(Duration{22 * 100 + 499});
    hints.update();
    REQUIRE(hints.demonstration() != nullptr);
    CHECK(hints.demonstration()->board().solved());
    clock.advance(Duration{1});
    hints.update();
    CHECK(hints.demonstration() == nullptr);
    CHECK(hints.rung() == Rung::Move);
}

}  // namespace fifteen::test
