#include "common/view/board_widget.hpp"
#include "features/analyse/analyst.hpp"
#include "features/play/practice_session.hpp"
#include "notation/write.hpp"
#include "support/files.hpp"

namespace fifteen::test {

TEST_CASE("a pasted board shows why it is solvable, its shortest length and each move's cost") {
    Analyst user;
    user.paste(to_string(sample_deal()));
    CHECK(user.shows("Solvable"));
    CHECK(user.shows("inversions"));
    CHECK(user.shows("22 moves; no way is shorter"));
    CHECK(user.shows("slip +2"));
    CHECK(user.shows("best"));
    user.check_every_layout();
}

TEST_CASE("a solution is stepped through by keys, by clicks and by itself") {
    Analyst user;
    user.request(OpenAnalyse{game_of(sample_deal())});
    user.press(Key::Y);
    CHECK(user.session().position().distance.exact() == 21);
    user.click("analyse.move.20");
    user.press(Key::Z);
    CHECK(user.shows("Move 19 of 22"));
    user.press(Key::Space);
    user.wait(std::chrono::seconds(3));
    CHECK(user.session().board().solved());
    CHECK_FALSE(user.rest().has_value());

    user.click("analyse.line.2");
    CHECK(user.session().board() == sample_deal());
    CHECK(user.session().line().length() > 22);
    user.click("analyse.method");
    user.click("analyse.method.4");
    CHECK(user.session().line().length() <= 48);
    user.press(Key::End);
    CHECK(user.session().board().solved());
    user.check_layout();
}

TEST_CASE("a move off the line is graded, solved from, and can be undone") {
    Analyst user;
    user.paste("1 2 3/4 5 6/7 0 8");
    user.press(Key::Left);
    CHECK(user.session().line().path() == tiles({7, 7, 8}));
    CHECK(user.shows("Move 1, tile 7: slip +2"));
    user.check_every_layout();
    user.press({Key::Z, Held::Control});
    CHECK(user.session().line().path() == tiles({8}));
}

TEST_CASE("an unsolvable board offers its mending swap and the goals that it does reach") {
    Analyst user;
    user.paste("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    CHECK(user.shows("Not solvable"));
    user.check_every_layout();
    user.click("analyse.goal.blank-first");
    CHECK(user.session().position().distance.exact() == 44);
    user.click("analyse.undo");
    CHECK(user.shows("Swap 14 and 15"));
    user.click("analyse.mend");
    CHECK(user.session().board().solved());
}

TEST_CASE("tiles and the goal are arranged by clicks, by dragging or by their numbers") {
    Analyst user;
    user.click("analyse.tool.1");
    user.click("analyse.order");
    user.click_cell("analyse.arranged", classic_size, to_cell(15));
    user.click_cell("analyse.arranged", classic_size, to_cell(14));
    CHECK(user.session().position().distance.exact() == 1);
    const BoardLayout layout(user.area("analyse.arranged"), classic_size);
    user.point_at(layout.tile(to_cell(0)).centre());
    user.send(PointerDown{});
    user.point_at(layout.tile(to_cell(5)).centre());
    user.send(PointerUp{});
    user.settle();
    CHECK(user.session().board() == board("6 2 3 4/5 1 7 8/9 10 11 12/13 14 0 15"));
    const Board deal = sample_deal();
    for (const Tile tile : deal.tiles()) {
        for (const char digit : std::to_string(number(tile))) user.press(digit_key(digit - '0'));
        if (number(tile) == 1) user.press(Key::Enter);
    }
    CHECK(user.session().board() == deal);
    user.check_every_layout();

    user.click("analyse.size");
    user.click("analyse.size.3x2");
    user.click("analyse.tool.2");
    user.click_cell("analyse.goal", {3, 2}, to_cell(5));
    user.click_cell("analyse.goal", {3, 2}, to_cell(2));
    CHECK(user.session().line().goal == board("1 2 0/4 5 3"));
    user.paste("1 0 2/4 5 3");
    user.check_every_layout();
    user.click("analyse.done");
    CHECK(user.session().line().path() == tiles({3, 2}));
}

TEST_CASE("text that cannot be read stays in the box with its cause, and the way out") {
    Analyst user;
    user.press(Key::T);
    user.send(Typed{'t'});  // as the window does after the key
    user.check_every_layout();
    user.type("1 2 3 0 5 4");
    CHECK(user.shows("3x2 or 2x3"));
    user.check_every_layout();
    user.click("import.size.2");
    user.click("import.accept");
    CHECK(user.session().board() == board("1 2/3 0/5 4"));

    user.paste("1 2/3 0\nLU");
    CHECK(user.shows("Line 2, column 1: move 1 (L) is not legal"));
    user.click("import.letters.1");
    CHECK(user.shows("game of 2 moves"));
    user.press({Key::Enter, Held::Control});
    CHECK(user.session().line().path() == tiles({3, 1}));
}

TEST_CASE("what a paste leaves unread is shown before it is loaded, and one of several solves is chosen") {
    Analyst user;
    user.paste("7   1 2 3 4 0 6 7 5 8");
    CHECK(user.shows("Passed over: “7”."));
    user.press({Key::Enter, Held::Control});
    CHECK(user.session().board() == board("1 2 3/4 0 6/7 5 8"));
    user.paste("1. 8.99   R D\n2. 9.10   D2");
    user.check_every_layout();
    user.click("import.solve.2");
    user.click("import.accept");
    CHECK(user.session().board() == board("1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12"));
}

TEST_CASE("a text that is too long for the box leaves it, and is kept whole") {
    Analyst user;
    user.press(Key::T);
    std::string text = "1 2/3 0\n";
    while (text.size() < 60'000) text += "R L R L R L R L R L\n";
    user.paste(text);
    CHECK_FALSE(user.has("import.text"));
    CHECK(user.shows("too long to edit"));
    CHECK(user.shows("A 2×2 game"));
    user.check_every_layout();
    user.click("import.accept");
    CHECK(user.session().line().length() == 30'000);
    user.paste(text + "U");
    user.click("import.clear");
    CHECK(user.has("import.text"));
}

TEST_CASE("a file is dropped, or chosen from a list") {
    const TempFolder folder;
    std::filesystem::create_directory(folder.path() / "games");
    write(folder.path() / "games/one.csv", "1;2\r\n;3\r\n");
    write(folder.path() / "bad.txt", "1 2\n2 0\n");
    Analyst user;
    user.click("nav.settings");
    user.request(OpenFile{folder.path() / "bad.txt"});
    CHECK(user.shows("bad.txt"));
    CHECK(user.shows("2 is there twice"));
    user.request(OpenFile{folder.path() / "none"});
    CHECK(user.shows("There is no file"));
    user.request(OpenFile{folder.path()});
    user.check_every_layout();
    user.click("import.entry.games");
    user.click("import.up");
    user.click("import.entry.games");
    user.click("import.entry.one.csv");
    CHECK(user.session().board() == board("1 2/0 3"));
    user.press(Key::O);
    CHECK(user.has("import.entry.one.csv"));
}

TEST_CASE("a path is typed at once and opened by Enter, and one Escape closes a dialog") {
    const TempFolder folder;
    write(folder.path() / "one.csv", "1;2\r\n;3\r\n");
    Analyst user;
    user.press(Key::O);
    user.type(folder.path().string());
    user.press(Key::Enter);
    CHECK(user.has("import.entry.one.csv"));
    user.type("one.csv");
    user.press(Key::Enter);
    CHECK(user.session().board() == board("1 2/0 3"));

    user.press(Key::T);
    user.type("1 2");
    user.press(Key::Escape);
    CHECK_FALSE(user.has("import.text"));
}

TEST_CASE("what is copied out imports again, and one click plays or reviews it") {
    Game game = game_of(sample_deal(), tiles({10, 13, 9}));
    game.method = {MethodId::Pairs, Order::Sideways};
    game.seed = Seed{9};
    Analyst user;
    user.paste(notation::write_game(game));
    user.click("analyse.copy.letters");
    CHECK(user.clipboard == "RD2");
    user.click("analyse.copy.tiles");
    CHECK(user.clipboard == "10 13 9");
    user.click("analyse.copy.board");
    CHECK(user.clipboard == "1 2 3 4/0 5 12 11/9 6 15 8/13 10 14 7");
    user.click("analyse.copy.game");
    CHECK(notation::read_game(user.clipboard)->game == game);
    user.click("analyse.copy.link");
    CHECK(user.clipboard.starts_with("https://slidysim.github.io/replay?r="));
    CHECK(notation::read_game(user.clipboard)->game.path() == game.path());
    user.click("analyse.review");
    CHECK(user.app().page() == Page::Review);
    user.click("nav.analyse");
    user.click("analyse.play");
    CHECK(user.app().page() == Page::Play);
    CHECK(user.app().session<play::PracticeSession>().coached().game().start == game.board());
}

TEST_CASE("a big board gets the best path known, and a method that does not fit says so") {
    Random random(Seed{4});
    Analyst user;
    Game game = game_of(random_board({10, 10}, random));
    game.method = {MethodId::Rows};
    user.request(OpenAnalyse{game});
    CHECK(user.shows("Best known from here " + user.services().words.count(user.session().line().length())));
    CHECK(user.shows("no way is under"));
    CHECK(user.has("analyse.longer"));
    CHECK(user.session().coach().too_large().has_value());
    CHECK(user.session().line().finished());
    user.check_every_layout();
}

TEST_CASE("the best path known is no longer than the loaded game, and is kept while the player steps through it") {
    const Board goal({7, 7});
    Random random(Seed{5});
    const Path walk = random_walk(goal, 150, random);
    const Path back(walk.rbegin(), walk.rend());
    Analyst user;
    user.services().search_time = {};
    user.request(OpenAnalyse{game_of(*goal.after(walk), back)});
    CHECK(user.session().position().distance.upper <= 150);
    CHECK(user.shows("Your moves Best known"));
    user.click("analyse.line.1");
    CHECK(user.session().line().length() <= 150);

    // A walk that Analyse has not seen stands in for a path that a search finds later. It takes tiles away from home
    // wherever it can, so it is far shorter than any that a beam finds.
    const Board large({10, 10});
    Board start = large;
    Path unseen;
    while (unseen.size() < 600) {
        const Tile tile = random.pick(start.movable());
        if (!unseen.empty() && tile == unseen.back()) continue;
        if (tile_distance(start.after(tile), large) < tile_distance(start, large) && random.below(50) != 0) continue;
        start.slide(tile);
        unseen.push_back(tile);
    }
    user.request(OpenAnalyse{game_of(start)});
    const Path shown = user.session().line().path();
    REQUIRE(shown.size() > unseen.size());
    user.press(Key::Y);
    user.session().coach().coach()->distances().offer(start, Path(unseen.rbegin(), unseen.rend()));
    user.settle();
    CHECK(user.session().line().path() == shown);
    CHECK(user.shows("Go back for a shorter way"));
    user.check_every_layout();
    user.press(Key::Z);
    CHECK(user.session().line().length() <= std::ssize(unseen));
    CHECK(user.session().plan().back().after().solved());
}

}  // namespace fifteen::test
