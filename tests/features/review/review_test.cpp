#include "driver/driver.hpp"
#include "features/review/review_session.hpp"
#include "puzzle/goal.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

/// The first of the games graded by a separate program: 12 moves at best, 21 of the method's and one slip, at move 49.
Game reference_review_game() {
    Game game = game_of(board("1 2 3 4/10 5 7 8/9 6 0 12/13 14 11 15"),
                        tiles({6,  9,  10, 5,  9,  6,  7,  9,  6,  14, 11, 7,  9,  8,  12, 9,  7,  15, 9,
                               12, 8,  7,  15, 9,  12, 15, 14, 10, 13, 11, 9,  14, 10, 9,  11, 13, 9,  10,
                               15, 12, 14, 11, 10, 15, 11, 14, 12, 11, 14, 14, 15, 10, 14, 15, 11, 12}));
    // A move every 100 ms, but for a pause of five seconds before the fourth.
    for (int i = 0; i < game.length(); ++i) game.moves[i].at = Duration(100 * i + (i >= 3 ? 4900 : 0));
    return game;
}

void check_review_layouts(Driver& user) {
    user.check_layout();
    user.set(&Settings::text_size, TextSize::Larger);
    user.check_layout();
    user.set(&Settings::text_size, TextSize::Normal);
}

TEST_CASE("a review shows the balance, the splits, the costly moment and what to work on") {
    Driver user;
    user.request(OpenReview{reference_review_game()});
    CHECK(user.shows("56 moves = 12 shortest + 42 price of the method + 2 lost to slips"));
    CHECK(user.shows("last six"));
    CHECK(user.shows("Move 49"));
    CHECK(user.shows("would have saved"));
    CHECK_FALSE(user.has("review.regrade"));
    check_review_layouts(user);

    user.click("review.moment.0");
    CHECK(user.shows("You, move 49"));
    CHECK(user.shows("Slip +2"));
    CHECK(user.shows("Moving 15 would have kept you on the method."));
    check_review_layouts(user);
    user.click("review.moment.0.lesson");
    CHECK(user.app().page() == Page::Lesson);
}

TEST_CASE("what to work on leads to the drill of the stage that lost most") {
    Driver user;
    // One move from having 3 and 4 home, 3 goes out and back three times.
    Game game = game_of(board("1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12"), tiles({3, 3, 3, 3, 3, 3, 4, 8, 12}));
    game.method = MethodChoice{MethodId::Single};
    user.request(OpenReview{game});
    CHECK(user.shows("Drill: Pair 3·4"));
    check_review_layouts(user);
    user.click("review.focus-drill");
    CHECK(user.app().page() == Page::Drills);
    CHECK(user.shows("Bring 3 and 4 home"));

    user.request(OpenReview{game_of(board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"), tiles({15}))});
    CHECK(user.shows("Flawless"));
    CHECK_FALSE(user.has("review.focus-drill"));
}

TEST_CASE("both boards of a review step, scrub and play together, from the start or from any move") {
    Driver user;
    const Game game = reference_review_game();
    user.request(OpenReview{game});
    const review::ReviewSession& session = user.app().session<review::ReviewSession>();
    user.press(Key::Right);
    user.click("review.forward");
    CHECK(session.yours().board == game.board_after(2));
    CHECK(user.shows("Computer, move 2 of 12"));
    user.press(Key::Space);
    user.wait(Duration(60'000));
    CHECK_FALSE(session.playback().playing());
    CHECK(session.yours().board.solved());
    CHECK(session.computers().board.solved());

    user.click_at(user.area("review.graph").centre());
    CHECK(user.shows("You, move 28"));
    user.click("review.from-here");
    CHECK(session.computers().board == game.board_after(28));
    user.click("review.source.1");
    CHECK(session.line()->path == method::Method::of({})->solve(game.board_after(28)).path);
    user.press(Key::End);
    CHECK(session.computers().board.solved());
    user.press(Key::Home);
    CHECK(session.computers().board == game.start);
}

TEST_CASE("a replay at the recorded pace waits out a long pause, which is marked") {
    Driver user;
    user.request(OpenReview{reference_review_game()});
    user.click("review.pace");
    user.press(Key::Right);
    user.press(Key::Space);
    user.wait(Duration(5100));
    CHECK(user.shows("You, move 3"));
    user.wait(Duration(100));
    CHECK(user.shows("You paused for 5.0 s"));
    user.wait(Duration(1000));
    CHECK(user.shows("You, move 14"));
}

TEST_CASE("retrying a moment hides the computer's side until the player has tried") {
    Driver user;
    const Game game = reference_review_game();
    user.request(OpenReview{game});
    user.click("review.next-moment");
    CHECK(user.shows("Hidden until you have tried"));
    CHECK(user.shows("Par is 6 moves. In the game it took you 8."));
    check_review_layouts(user);
    user.press(Key::H);
    CHECK(user.shows("Hidden"));

    user.slide(game.board_after(48), tiles({14}));
    user.press(Key::H);
    CHECK_FALSE(user.shows("Hidden"));
    user.press(Key::R);
    CHECK(user.shows("Hidden"));

    user.slide(game.board_after(48), tiles({15, 10, 14, 15, 11, 12}));
    CHECK(user.shows("Done in 6 moves"));
    user.wait(Duration(5000));
    CHECK(user.shows("Computer, move 6 of 6"));
    check_review_layouts(user);
    user.press(Key::Escape);
    CHECK(user.shows("You, move 48"));
}

TEST_CASE("a review notices another order, and grades by it on request") {
    Driver user;
    Random random(Seed{8});
    const Board start = random_board(classic_size, random);
    const MethodChoice sideways{MethodId::Single, Order::Sideways};
    user.request(OpenReview{game_of(start, method::Method::of(sideways)->solve(start).path)});
    CHECK(user.shows("looks like “one tile at a time, sideways”"));
    check_review_layouts(user);
    user.click("review.regrade");
    CHECK(user.shows("+ 0 lost to slips"));
    CHECK(user.shows("No slips in this game."));
    CHECK_FALSE(user.has("review.regrade"));
}

TEST_CASE("a stored game keeps the order that the player accepts, and Progress no longer counts its false slips") {
    const TempFolder folder;
    Random random(Seed{8});
    const Board start = random_board(classic_size, random);
    const MethodChoice sideways{MethodId::Single, Order::Sideways};
    Game game = game_of(start, method::Method::of(sideways)->solve(start).path);
    game.mode = Mode::Practice;
    game.method = MethodChoice{};
    game.started = Timestamp(Duration(1000));
    {
        Driver user({.data_folder = folder.path()});
        store::Archive& archive = user.services().archive;
        archive.end_game(archive.begin_game(game), game);
        user.request(OpenReview{game});
        REQUIRE(archive.games().front().summary);
        CHECK(archive.games().front().summary->slips > 0);
        user.click("review.regrade");
    }
    Driver user({.data_folder = folder.path()});
    store::Archive& archive = user.services().archive;
    REQUIRE(archive.games().front().summary);
    CHECK(archive.games().front().summary->slips == 0);
    game.method = sideways;
    auto loading = archive.load_game(user.services().jobs, archive.games().front().id);
    archive.flush();
    CHECK(loading.take().value() == game);
}

TEST_CASE("a review quotes the deal by each method and order, and copies the game") {
    Driver user;
    const Game game = game_of(sample_deal(), tiles({10, 13}));
    user.request(OpenReview{game});
    CHECK(user.shows("2 moves + 20 still needed = 22 shortest"));
    user.click("review.table.1");
    CHECK(user.shows("/ 28"));
    CHECK(user.shows("/ 22"));
    check_review_layouts(user);
    user.click("review.cost.rows-box.sideways");
    CHECK(user.app().session<review::ReviewSession>().review().method ==
          MethodChoice{MethodId::RowsBox, Order::Sideways});
    user.click("review.copy");
    CHECK(user.clipboard.find(to_string(sample_deal())) != std::string::npos);
}

TEST_CASE("boards of other sizes are reviewed, the large ones with bounds") {
    Driver user;
    Random random(Seed{2});
    for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 10}, Size{10, 10}}) {
        Game game = game_of(random_board(size, random));
        for (const Tile tile : random_walk(game.start, 40, random))
            game.moves.push_back({tile, Duration(70'000 * game.length())});
        game.method = MethodChoice{MethodId::Rows};
        user.request(OpenReview{game});
        CAPTURE(game.start);
        CHECK(user.shows(size.cells() <= 12 ? "price of the method" : "and at most"));
        CHECK(user.shows("does not fit") == (size.width == 10));
        user.press(Key::End);
        CHECK(user.app().session<review::ReviewSession>().computers().board.solved());
        check_review_layouts(user);
        user.click("review.table.1");
        user.press(Key::N);
        check_review_layouts(user);
    }
}

TEST_CASE("on a large board the computer's best line is as short as the upper bound that the review quotes") {
    Driver user;
    Random random(Seed{3});
    const Board start = random_board({6, 6}, random);
    // Two tiles at a time beats the method that the game is graded by.
    const Game game = game_of(start, method::Method::of({MethodId::Pairs}, start.size())->solve(start).path);
    user.request(OpenReview{game});
    const review::ReviewSession& session = user.app().session<review::ReviewSession>();
    CHECK(user.shows("Best found"));
    CHECK(session.review().shortest.upper <= game.length());
    CHECK(std::ssize(session.line()->path) <= session.review().shortest.upper);
    CHECK(start.after(session.line()->path)->solved());
}

TEST_CASE("a review copes with another goal, an unsolvable board, no moves and no game") {
    Driver user;
    user.request(Show{Page::Review});
    CHECK(user.shows("No game to review yet"));

    Game game = game_of(board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), tiles({14, 14}));
    user.request(OpenReview{game});
    CHECK(user.shows("no move can be graded"));
    user.press(Key::End);
    CHECK(user.shows("You, move 2"));
    check_review_layouts(user);

    game.goal = goal_board(NamedGoal::BlankFirst, classic_size);
    user.request(OpenReview{game});
    CHECK(user.shows("= 44 shortest"));
    CHECK(user.shows("shortest path alone"));
    check_review_layouts(user);
    user.press(Key::N);
    CHECK(user.shows("Par is 43 moves."));

    user.request(OpenReview{game_of(Board())});
    CHECK(user.shows("No move was made"));
    user.press(Key::Space);
    user.wait(Duration(1000));
    check_review_layouts(user);
}

TEST_CASE("a review of 10,000 moves answers keys while it is still being graded") {
    Driver user;
    Random random(Seed{7});
    Path moves;
    for (Board position = sample_deal(); moves.size() < 10'000;) {
        const Tile tile = random.pick(position.movable());
        if (number(tile) > 4 && position.slide(tile)) moves.push_back(tile);
    }
    user.app().apply(OpenReview{game_of(sample_deal(), moves)});
    user.send(KeyPress{Key::End});
    CHECK(user.app().session<review::ReviewSession>().coach().thinking());
    CHECK(user.app().session<review::ReviewSession>().yours().moves == 10'000);
    user.settle();
    CHECK(user.shows("10,000 moves + "));
    CHECK(user.app().session<review::ReviewSession>().moments().size() == 5);
    check_review_layouts(user);
}

}  // namespace
}  // namespace fifteen::test
