#include "driver/driver.hpp"
#include "features/review/review_session.hpp"
#include "puzzle/goal.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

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

Game flawless_review_game(MethodId id, std::string_view start) {
    Game game = game_of(board(start), method::Method::of({id})->solve(board(start)).path);
    game.method = MethodChoice{id};
    return game;
}

/// The lessons' words walk into the trap at 3·4: 30 moves, where parking 4 takes 13.
Game trapped_review_game() { return flawless_review_game(MethodId::Basic, "1 2 0 4/5 6 7 8/9 3 10 11/13 14 15 12"); }

/// 70 moves, or 40 if move 4 is tile 10.
Game forked_review_game() {
    Game game = flawless_review_game(MethodId::Rows, "5 11 4 8/2 3 12 0/6 13 7 15/9 10 1 14");
    game.level = Level::Hard;
    game.limit = 54;
    return game;
}

const review::ReviewSession& reviewing(Driver& user) { return user.app().session<review::ReviewSession>(); }

void check_review_tabs(Driver& user) {
    for (const char* tab : {"review.tab.1", "review.tab.2", "review.tab.0"}) {
        user.click(tab);
        check_review_layouts(user);
    }
}

TEST_CASE("a review leads with the result, a kind sentence and the findings, each with its lesson") {
    Driver user;
    user.request(OpenReview{trapped_review_game()});
    CHECK(user.shows("Your method allows every move that you made"));
    CHECK(user.shows("+17 Park 4: no trap"));
    CHECK(user.shows("You: 30 moves"));
    CHECK(user.shows("Better: 13 moves"));
    CHECK_FALSE(user.shows("slip"));
    check_review_tabs(user);
    user.click("review.lesson");
    CHECK(user.app().page() == Page::Lesson);

    user.request(OpenReview{game_of(board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"), tiles({15}))});
    CHECK(user.shows("Flawless"));
    check_review_tabs(user);
}

TEST_CASE("both lines of the 70-move game's fork play from one board to the goal") {
    Driver user;
    const Game game = forked_review_game();
    user.request(OpenReview{game});
    CHECK(user.shows("Solved in 70 moves Hard · 16 over the limit of 54"));
    CHECK(user.shows("Slide 10 here"));
    CHECK(user.shows("That alone would have won the game."));
    const review::SideBySide& lines = reviewing(user).finding_lines();
    CHECK(lines.place(review::Side::Yours).board == game.board_after(3));
    CHECK(lines.place(review::Side::Other).board == game.board_after(3));
    CHECK(user.shows("not " + std::to_string(number(game.moves[3].tile))));
    check_review_tabs(user);

    user.click("review.other.phrase.1");
    user.wait(Duration(60'000));
    CHECK(lines.place(review::Side::Other).board == lines.line(review::Side::Other).plan[1].after());
    user.click("review.show");
    user.wait(Duration(120'000));
    CHECK(lines.place(review::Side::Yours).board.solved());
    CHECK(lines.place(review::Side::Other).board.solved());
    CHECK(lines.place(review::Side::Other).moves == 37);
}

TEST_CASE("a finding can be tried, with its better line as par and as the hint") {
    Driver user;
    user.request(OpenReview{trapped_review_game()});
    const coach::Finding finding = *reviewing(user).finding();
    user.press(Key::Enter);
    CHECK(user.shows("Your try: 0 of 13"));
    check_review_layouts(user);
    user.slide(finding.start, tiles({7}));
    CHECK(user.shows("You have left the better line"));
    user.press(Key::H);
    CHECK(user.shows("Your try: 0 of 13"));
    CHECK(reviewing(user).own_try()->hinted().front() == to_tile(4));

    user.press(Key::R);
    user.slide(finding.start, finding.played.moves);
    CHECK(user.shows("Done in 30; the game took 30. It can be done in 13"));
    user.press(Key::R);
    user.slide(finding.start, finding.better.moves);
    CHECK(user.shows("You did it: 17 moves fewer"));
    CHECK(reviewing(user).own_try()->attempt().rank() == Rank::Par);
    check_review_layouts(user);
    user.press(Key::Escape);
    CHECK(user.shows("Better: 13 moves"));
}

TEST_CASE("the computer's story is lined up with the game by finished lines, from the start or from any move") {
    Driver user;
    const Game game = forked_review_game();
    user.request(OpenReview{game});
    user.click("review.tab.1");
    const review::ReviewSession& session = reviewing(user);
    const review::SideBySide& lines = session.story_lines();
    CHECK(session.story()->computers.length() == session.review().shortest.exact());
    user.click("review.leg.1");
    for (const auto& [side, part] :
         {std::pair{review::Side::Yours, lines.legs()[0].yours}, {review::Side::Other, lines.legs()[0].other}}) {
        CHECK(lines.place(side).moves == part->moves);
        CHECK(Pattern::home(classic_size, part->line.tiles).matches(lines.place(side).board));
    }
    check_review_layouts(user);

    user.click_at(user.area("review.branch").centre());
    CHECK(user.shows("takes over after your move 35"));
    CHECK(lines.place(review::Side::Other).board == game.board_after(35));
    user.click("review.source.1");
    CHECK(session.story()->computers.moves == method::Method::of({MethodId::Rows})->solve(game.board_after(35)).path);
    user.press(Key::End);
    CHECK(lines.place(review::Side::Other).board.solved());
    check_review_layouts(user);
}

TEST_CASE("Details has the balance, the splits and every move's verdict") {
    Driver user;
    const Game game = reference_review_game();
    user.request(OpenReview{game});
    user.click("review.tab.2");
    CHECK(user.shows("56 moves = 12 shortest + 42 price of the method + 2 lost to slips"));
    CHECK(user.shows("last six"));
    CHECK_FALSE(user.has("review.regrade"));
    user.press(Key::End);
    for (int i = 0; i < 7; ++i) user.press(Key::Left);
    CHECK(reviewing(user).replayed_board() == game.board_after(49));
    CHECK(user.shows("Slip +2"));
    check_review_layouts(user);
    user.click_at(user.area("review.graph").centre());
    CHECK(user.shows("Move 28 of 56"));
    user.click("review.from-here");
    CHECK(user.shows("takes over after your move 28"));
}

TEST_CASE("Details does not put sliding to and fro down to the method") {
    Driver user;
    const Board start = board("5 1 7 3/2 0 10 4/13 14 6 11/15 9 12 8");
    Path moves = tiles({10, 10, 10, 10});
    const Path rest = method::Method::of({MethodId::Basic})->solve(start).path;
    moves.insert(moves.end(), rest.begin(), rest.end());
    Game game = game_of(start, moves);
    game.method = MethodChoice{MethodId::Basic};
    user.request(OpenReview{game});
    user.click("review.tab.2");
    CHECK(user.shows("24 shortest + " + std::to_string(rest.size() - 24) + " price of the method"));
    CHECK(user.shows("+ 4 lost to slips, counting moves that undid each other"));
    check_review_layouts(user);

    // The move that is undone may be the right one.
    game = game_of(board("1 2 3 4/5 6 0 7/10 11 14 8/13 15 9 12"), tiles({7, 7, 7, 8}));
    game.method = MethodChoice{MethodId::Basic};
    user.request(OpenReview{game});
    user.click("review.tab.2");
    CHECK(user.shows("+ 2 lost to slips"));

    // Each of two moves may serve one of the set-ups.
    game =
        game_of(board("0 6 2 4/1 13 10 3/14 5 7 8/11 9 15 12"),
                tiles({1,  13, 6, 2, 10, 3, 4,  10, 3,  7,  8, 4,  10, 3, 7,  10, 4,  8,  10, 7,  3,  4,  7,  6,  5,
                       14, 13, 5, 6, 7,  8, 10, 14, 13, 13, 9, 11, 13, 9, 14, 10, 12, 15, 11, 14, 10, 12, 12, 11, 15}));
    game.method = MethodChoice{MethodId::Basic};
    user.request(OpenReview{game});
    CHECK(user.shows("Back and forth"));
    user.click("review.tab.2");
    CHECK(user.shows("+ 2 lost to slips"));

    user.request(OpenReview{trapped_review_game()});
    user.click("review.tab.2");
    CHECK(user.shows("+ 0 lost to slips"));
}

TEST_CASE("a replay at the recorded pace waits out a long pause, which is marked") {
    Driver user;
    user.request(OpenReview{reference_review_game()});
    user.click("review.tab.2");
    user.click("review.pace");
    user.press(Key::Right);
    user.press(Key::Space);
    user.wait(Duration(5100));
    CHECK(user.shows("Move 3 of"));
    user.wait(Duration(100));
    CHECK(user.shows("You paused for 5.0 s"));
    user.wait(Duration(1000));
    CHECK(user.shows("Move 14 of"));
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
    CHECK(user.shows("Your method allows every move that you made"));
    user.click("review.tab.2");
    CHECK(user.shows("+ 0 lost to slips"));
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

TEST_CASE("every figure of the deal by method can be played, and the game graded by any method or copied") {
    Driver user;
    const Game game = game_of(sample_deal(), tiles({10, 13}));
    user.request(OpenReview{game});
    user.click("review.tab.2");
    CHECK(user.shows("2 moves + 20 still needed = 22 shortest"));
    user.click("review.table.1");
    check_review_layouts(user);
    user.click("review.cost.single.rows.best");
    CHECK(user.shows("takes 28 moves, with the best choice at every fork"));
    check_review_layouts(user);
    for (const coach::DealCost& cost : reviewing(user).costs())
        for (const auto& [figure, moves] : {std::pair{".plain", cost.plain}, {".best", cost.best}}) {
            if (cost.method.order != Order::Sideways) continue;
            user.click("review.tab.2");
            user.click("review.cost." + std::string(method_names[cost.method.id]) + ".sideways" + figure);
            CHECK(reviewing(user).story()->computers.length() == moves);
            CHECK(sample_deal().after(reviewing(user).story()->computers.moves)->solved());
        }

    user.click("review.tab.2");
    user.click("review.table.0");
    user.click("review.grade.order");
    user.click("review.grade.order.1");
    CHECK(reviewing(user).review().method == MethodChoice{MethodId::Single, Order::Sideways});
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
        check_review_tabs(user);
        user.press(Key::Enter);
        check_review_layouts(user);
        user.click("review.tab.1");
        user.press(Key::End);
        CHECK(reviewing(user).story_lines().place(review::Side::Other).board.solved());
        user.click("review.tab.2");
        CHECK(user.shows(size.cells() <= 12 ? "price of the method" : "the best way known takes"));
        CHECK(user.shows("does not fit") == (size.width == 10));
        user.click("review.table.1");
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
    user.click("review.tab.1");
    CHECK(user.shows("The best way known"));
    CHECK(session.review().shortest.upper <= game.length());
    CHECK(std::ssize(session.story()->computers.moves) <= session.review().shortest.upper);
    CHECK(start.after(session.story()->computers.moves)->solved());
    CHECK(user.shows("best known " + std::to_string(*session.review().shortest.upper)));
}

TEST_CASE("a solve by grids is named, and split into its sorting and its halves' lines") {
    Driver user;
    Random random(Seed{4});
    user.request(OpenReview{game_by_grids(random)});
    CHECK(user.shows("Played by grids"));
    CHECK(user.shows("sorting"));
    check_review_tabs(user);
    user.click("review.tab.1");
    CHECK(user.shows("Sorting"));
    user.click("review.tab.2");
    CHECK(user.shows("sorting " + std::to_string(reviewing(user).splits().front().moves) + " – 1–3"));
}

TEST_CASE("a review copes with another goal, an unsolvable board, no moves and no game") {
    Driver user;
    user.request(Show{Page::Review});
    CHECK(user.shows("No game to review yet"));

    Game game = game_of(board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), tiles({14, 14}));
    user.request(OpenReview{game});
    CHECK(user.shows("no move can be graded"));
    check_review_tabs(user);

    game.goal = goal_board(NamedGoal::Spiral, classic_size);
    game.start = *game.goal.after(tiles({15, 8}));
    game.moves = game_of(game.start, tiles({8, 8, 8, 15})).moves;
    user.request(OpenReview{game});
    CHECK(user.shows("+2 Back and forth"));
    check_review_tabs(user);
    user.click("review.tab.2");
    CHECK(user.shows("= 2 shortest"));
    CHECK(user.shows("shortest path alone"));

    user.request(OpenReview{game_of(Board())});
    CHECK(user.shows("No move was made"));
    user.press(Key::Space);
    user.wait(Duration(1000));
    check_review_tabs(user);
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
    user.app().session<review::ReviewSession>().apply(review::ReviewTab::Details);
    user.send(KeyPress{Key::End});
    CHECK(reviewing(user).coach().thinking());
    CHECK(reviewing(user).replay().position() == 10'000);
    user.settle();
    CHECK(user.shows("10,000 moves + "));
    CHECK(coach::leading(*reviewing(user).findings()).size() == 3);
    check_review_tabs(user);
}

}  // namespace
}  // namespace fifteen::test
