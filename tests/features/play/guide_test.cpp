#include "driver/driver.hpp"
#include "engine/coach/deal.hpp"
#include "features/play/practice_session.hpp"
#include "puzzle/goal.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

const play::PracticeSession& guided_session(Driver& user) { return user.app().session<play::PracticeSession>(); }

/// The points of the blue line, from the blank; none if no line is drawn.
std::vector<Point> blue_line(const Driver& user) {
    const Colour blue = palette_of(Theme::Dark, Hues::Standard).route;
    for (const FrameRecord::Stroke& stroke : user.record().strokes)
        if (stroke.colour == blue) return stroke.points;
    return {};
}

/// Clicks along the line that is drawn, asking for it where it has faded.
void follow_blue_line(Driver& user) {
    for (int asked = 0; asked < 2 && blue_line(user).empty(); ++asked) user.press(Key::H);
    const std::vector<Point> line = blue_line(user);
    REQUIRE(line.size() > 1);
    for (const Point point : std::span(line).subspan(1)) user.click_at(point);
}

void guide_through(Driver& user, const Board& start) {
    REQUIRE(solvable(start));
    user.request(PlayGame{game_of(start)});
}

void slide_guided(Driver& user, std::initializer_list<int> moves) {
    user.slide(guided_session(user).coached().played().board(), tiles(moves));
}

/// Plays as one who has learnt the method, whatever the screen says, up to the end of the stage.
void play_stage_cleanly(Driver& user) {
    const CoachedGame& coached = guided_session(user).coached();
    user.slide(coached.played().board(), Path(coached.coach().hint(coach::Advice::Method)->path));
}

void stray_once(Driver& user) {
    const CoachedGame& coached = guided_session(user).coached();
    const auto& options = coached.coach().position().options;
    const auto stray =
        std::ranges::find_if(options, [](const coach::Option& option) { return option.grade.off_method(); });
    REQUIRE(stray != options.end());
    slide_guided(user, {number(stray->tile)});
    user.press(Key::Z);
}

Board one_far_from_home() { return board("0 2 3 4/5 6 7 8/9 10 11 12/13 15 14 1"); }
Board about_to_trap() { return board("1 2 4 0/5 6 7 3/9 10 11 8/13 15 14 12"); }

}  // namespace

TEST_CASE("a player who sees only the screen solves 100 random boards by the blue line, wrong moves and all") {
    constexpr std::array arrows{Key::Up, Key::Left, Key::Right, Key::Down};
    Driver user;
    Random random(Seed{10});
    int wrong_moves = 0;
    for (int game = 0; game < 100; ++game) {
        const Size size = game % 10 == 9 ? Size{2 + random.below(4), 3 + random.below(3)} : classic_size;
        if (game == 50) user.set(&Settings::arrow_keys, ArrowKeys::Tile);
        user.request(PlayGame{game_of(random_board(size, random))});
        for (int lines = 0; lines < 400 && !user.shows("Solved in"); ++lines) {
            if (random.below(12) > 0) {
                follow_blue_line(user);
                continue;
            }
            for (int keys = 1 + random.below(4); keys > 0; --keys, ++wrong_moves) user.press(random.pick(arrows));
        }
        REQUIRE(user.shows("Solved in"));
    }
    CHECK(wrong_moves > 500);
}

TEST_CASE("a new player is guided unasked, by the basic method") {
    Driver user;
    user.click("nav.play");
    CHECK(user.shows("Basic method"));
    CHECK(user.shows("Aim for"));
    CHECK(user.shows("blue line"));
    CHECK_FALSE(blue_line(user).empty());
    user.check_layout();
    follow_blue_line(user);
    CHECK(user.shows("Last move: no cost"));
    CHECK(guided_session(user).coached().game().help == Help::Assisted);
}

TEST_CASE("a trap is announced as it forms, and the plan ticks off through its laps") {
    Driver user;
    guide_through(user, about_to_trap());
    CHECK(user.shows("parking 3 traps 4 here"));
    slide_guided(user, {3});
    CHECK(user.shows("4 is trapped. Free it."));
    user.check_layout();
    const play::Guide& guide = guided_session(user).guide();
    follow_blue_line(user);
    CHECK(guide.next()->escape_part == coach::EscapePart::BigLap);
    CHECK(blue_line(user).size() == 7);
    const int ticked = guide.ticked();
    slide_guided(user, {4, 3});
    CHECK(user.shows("Go on with the big lap."));
    follow_blue_line(user);
    CHECK(user.shows("Park 3: a small lap."));
    CHECK(guide.ticked() == ticked + 1);
    CHECK(user.shows("Take 4 clear"));
    user.check_layout();
}

TEST_CASE("breaking finished work comes before all else, and the route leads back") {
    Driver user;
    guide_through(user, about_to_trap());
    user.click_cell("play.board", classic_size, Cell{0});
    CHECK(user.shows("Put 1 and 2 back."));
    user.check_layout();
    follow_blue_line(user);
    const Board& mended = guided_session(user).coached().played().board();
    CHECK((mended.is_home(Tile{1}) && mended.is_home(Tile{2})));
    CHECK_FALSE(user.shows("Put "));
}

TEST_CASE("the guide speaks of a move only when it has a lesson") {
    Driver user;
    guide_through(user, board("5 2 3 4/6 1 0 8/9 10 7 11/13 14 15 12"));
    slide_guided(user, {1});
    CHECK(user.shows("pushed 1 away"));
    CHECK(user.shows("Last move: 2 extra"));
    slide_guided(user, {1});
    CHECK(guided_session(user).guide().mistake() == nullptr);
}

TEST_CASE("a move that the method accepts gets no tick when it sets the plan back") {
    Driver user;
    SUBCASE("it walks away from the route") {
        guide_through(user, board("1 2 7 5/14 4 12 8/10 6 9 15/11 13 0 3"));
        slide_guided(user, {3});
    }
    SUBCASE("it walks into the trap") {
        guide_through(user, board("1 2 4 3/7 9 8 0/6 5 10 12/13 14 11 15"));
        slide_guided(user, {3});
    }
    SUBCASE("the words allow it, but the drawn route was shorter") {
        guide_through(user, board("1 2 3 4/5 6 9 0/15 7 10 8/13 14 11 12"));
        slide_guided(user, {8});
    }
    SUBCASE("it makes a repair longer") {
        guide_through(user, board("1 2 3 4/5 6 9 0/15 7 10 8/13 14 11 12"));
        slide_guided(user, {4, 3, 9});
    }
    CHECK_FALSE(user.shows("no cost"));
    user.check_layout();
}

TEST_CASE("a move that leaves the plan is told what the plan's move was") {
    Driver user;
    Random random(Seed{5});
    int told = 0;
    for (int game = 0; game < 10; ++game) {
        guide_through(user, board("1 2 7 5/14 4 12 8/10 6 9 15/11 13 0 3"));
        const auto& session = guided_session(user);
        for (const Tile tile : random_walk(session.coached().played().board(), 12, random)) {
            const Tile planned = session.guide().next()->moves.front();
            slide_guided(user, {number(tile)});
            if (!user.shows("The plan was to slide")) continue;
            ++told;
            CHECK(planned != tile);
            CHECK(user.shows("slide " + std::to_string(number(planned)) + ", not " + std::to_string(number(tile))));
        }
    }
    CHECK(told > 0);
}

TEST_CASE("the guide allows the nearer tile, and does not scold one who parks it") {
    Driver user;
    guide_through(user, board("1 2 5 7/9 0 4 10/3 15 6 8/13 11 14 12"));
    CHECK(user.shows("you may park 4 on 3’s home instead"));

    guide_through(user, board("1 2 5 4/14 9 0 12/3 7 10 13/15 8 6 11"));
    slide_guided(user, {5});
    CHECK(user.shows("Building the mirror? Then go on to park 4 on 3’s home."));
    user.check_layout();

    guide_through(user, board("1 2 8 0/6 3 4 15/13 9 10 7/14 5 12 11"));
    slide_guided(user, {15});
    CHECK_FALSE(user.shows("Building the mirror"));
}

TEST_CASE("a move that parts a ready pair is to be taken back, though the method allows it") {
    Driver user;
    guide_through(user, board("1 2 3 4/5 6 7 8/14 10 11 0/9 13 15 12"));
    slide_guided(user, {11, 10, 13});
    CHECK(user.shows("The pair was ready, and that move parted it."));
    user.check_layout();
}

TEST_CASE("where the guide says to take a move back, its route does just that") {
    Driver user;
    SUBCASE("the mirror was ready") {
        guide_through(user, board("1 2 4 7/9 11 3 0/5 13 6 14/10 15 12 8"));
        slide_guided(user, {3});
    }
    SUBCASE("a tile was parked") {
        guide_through(user, board("1 2 7 3/9 11 8 0/5 13 6 14/10 15 4 12"));
        slide_guided(user, {3});
        CHECK(user.shows("3 was parked"));
    }
    CHECK(user.shows(" back (Z)"));
    CHECK(user.shows("starting with 3"));
    user.check_layout();
}

TEST_CASE("a plan that parks one tile has no lap that parks the other") {
    Driver user;
    guide_through(user, board("1 2 0 4/9 12 5 15/13 8 6 3/14 10 11 7"));
    CHECK(user.shows("Park 3 in the corner."));
    CHECK_FALSE(user.shows("small lap"));
}

TEST_CASE("the long way round the last square is never to be carried on") {
    Driver user;
    guide_through(user, board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"));
    slide_guided(user, {11, 12});
    CHECK(user.shows("That was the longer way round the square. Turn it the other way."));
}

TEST_CASE("a step back from half way in is not said to part the pair") {
    Driver user;
    guide_through(user, board("1 2 3 0/5 14 11 4/9 6 7 8/13 10 12 15"));
    slide_guided(user, {3});
    CHECK(user.shows("The set-up is ready."));
    CHECK_FALSE(user.shows("parted"));
}

TEST_CASE("whoever follows the guide is never told to put a tile back, however the board was broken") {
    Driver user;
    Random random(Seed{11});
    for (int game = 0; game < 12; ++game) {
        guide_through(user, board("1 2 3 4/5 6 7 8/9 11 14 12/13 0 10 15"));
        const auto& session = guided_session(user);
        const auto slide = [&](Tile tile) { slide_guided(user, {number(tile)}); };
        for (const Tile tile : random_walk(session.coached().played().board(), 18, random)) slide(tile);
        for (bool repairing = true; session.guide().next() != nullptr; slide(session.guide().next()->moves.front())) {
            REQUIRE((repairing || !session.guide().repairing()));
            repairing = session.guide().repairing();
        }
    }
}

TEST_CASE("a move that closes the trap is told what it costs") {
    Driver user;
    guide_through(user, board("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14"));
    slide_guided(user, {3});
    // The plan had the rest of the laps already, so it must not promise to spare them.
    CHECK(user.shows("That move closed the trap, and adds 2 moves. You can take it back (Z)."));
    user.check_layout();
}

TEST_CASE("guidance fades from the route to words to nothing, returns on floundering, and is remembered") {
    const TempFolder data;
    const auto guidance_after = [&](Driver& user, int successes) {
        for (int i = 0; i < successes; ++i) {
            guide_through(user, one_far_from_home());
            play_stage_cleanly(user);
        }
        guide_through(user, one_far_from_home());
        return guided_session(user).guide().guidance();
    };
    {
        Driver user({.data_folder = data.path()});
        CHECK(guidance_after(user, 3) == play::Guidance::Route);
        CHECK(guidance_after(user, 1) == play::Guidance::Words);
        CHECK(blue_line(user).empty());
        CHECK(user.shows("Take the blank"));
        user.check_layout();
        CHECK(guidance_after(user, 4) == play::Guidance::OnRequest);
        CHECK_FALSE(user.shows("Take the blank"));
        user.check_layout();
    }
    Driver user({.data_folder = data.path()});
    REQUIRE(guidance_after(user, 0) == play::Guidance::OnRequest);
    const CoachedGame& coached = guided_session(user).coached();
    const Path path = coached.coach().hint(coach::Advice::Method)->path;
    user.slide(one_far_from_home(), std::span(path).first(5));
    CHECK(coached.game().help == Help::Unassisted);
    for (int i = 0; i < 3; ++i) stray_once(user);
    CHECK(user.shows("Try to find the way"));
    for (int i = 0; i < 3; ++i) stray_once(user);
    CHECK_FALSE(blue_line(user).empty());

    guide_through(user, about_to_trap());
    CHECK_FALSE(blue_line(user).empty());
}

TEST_CASE("show me plays the next phrase out, and makes no move") {
    Driver user;
    guide_through(user, one_far_from_home());
    user.press(Key::H);
    user.wait(Duration{2000});
    const CoachedGame& coached = guided_session(user).coached();
    CHECK(coached.shown_board() != one_far_from_home());
    CHECK(user.shows("JUST WATCH"));
    user.check_layout();
    user.wait(Duration{30'000});
    CHECK(coached.game().length() == 0);
    CHECK_FALSE(user.rest());
}

TEST_CASE("the method card opens over any game, for every method") {
    Driver user;
    user.click("nav.play");
    for (const MethodId id : method_names.values()) {
        user.set(&Settings::method, MethodChoice{id});
        user.press(Key::M);
        CHECK(user.has("method-card.close"));
        user.check_layout();
        user.press(Key::M);
    }
    user.set(&Settings::method, MethodChoice{MethodId::Basic});
    user.request(OpenChallenge{Level::Novice});
    user.press(Key::M);
    CHECK(user.shows("Park 3 on 4’s home"));
    CHECK(user.shows("Park 13 on 9’s home"));
    user.press(Key::Escape);
    CHECK(user.app().page() == Page::Challenge);
    CHECK_FALSE(user.shows("Assisted"));
    user.click("nav.speed");
    user.click("speed.method-card");
    CHECK(user.shows("A trapped tile"));
}

TEST_CASE("players of the first release keep its view, keys and method, and new players theirs") {
    const TempFolder old_data;
    store::Archive(old_data.path()).put_setting("window", "1280x800");
    const TempFolder new_data;
    for (int launch = 0; launch < 2; ++launch) {
        Driver old_hand({.data_folder = old_data.path()});
        const Settings& kept = old_hand.services().settings;
        CHECK((kept.play_view == PlayView::AllCosts && kept.arrow_keys == ArrowKeys::Tile));
        CHECK((kept.method.id == MethodId::Beginner && kept.level == Level::Easy));
        old_hand.set(&Settings::theme, Theme::Light);
    }
    for (int launch = 0; launch < 2; ++launch) {
        Driver newcomer({.data_folder = new_data.path()});
        const Settings& own = newcomer.services().settings;
        CHECK((own.play_view == PlayView::Guide && own.arrow_keys == ArrowKeys::Blank &&
               own.method.id == MethodId::Basic));
        newcomer.set(&Settings::theme, Theme::Light);
    }
}

TEST_CASE("Play takes a seed, or a pasted board of any size") {
    Driver user;
    user.set(&Settings::size, Size{5, 3});
    user.click("nav.play");
    user.click("play.options");
    user.click("play.given");
    user.type(" 42");
    user.check_layout();
    user.click("play.given.start");
    const PlayedGame& played = guided_session(user).coached().played();
    CHECK(played.board() == coach::deal(Level::Novice, Seed{42}, {5, 3}));

    user.clipboard = "4 1 3\n7 2 5\n0 8 6\n";
    user.press({Key::V, Held::Control});
    CHECK(played.board() == board("4 1 3/7 2 5/0 8 6"));
    user.clipboard = "1 2 3/4 5 5/7 8 0";
    user.press({Key::V, Held::Control});
    CHECK(user.shows("twice"));
    CHECK(played.board() == board("4 1 3/7 2 5/0 8 6"));
}

}  // namespace fifteen::test
