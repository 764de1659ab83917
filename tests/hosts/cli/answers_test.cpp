#include "hosts/cli/program.hpp"
#include "support/grids.hpp"
#include "support/shared_data.hpp"

namespace fifteen::test {
namespace {

const std::string sample_input = "1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7";
const std::string loyd_input = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const std::string five_by_five = "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0";

Board replayed(const Json& answer) {
    Board position = board(answer["board"].get<std::string>());
    for (const int tile : answer["tiles"]) REQUIRE(position.slide(to_tile(tile)));
    return position;
}

}  // namespace

TEST_CASE("check gives the parity, and the goals that an unsolvable board does reach") {
    const Ran good = run_program({"check", "1 2 3 4/5 6 7 9/8 10 14 12/13 11 15 0", "--json"});
    CHECK(good.exit == 0);
    CHECK(good.record()["solvable"] == true);
    CHECK(good.record()["inversions"] == 6);
    const Ran bad = run_program({"check", loyd_input, "--json"});
    CHECK(bad.exit == 1);
    CHECK(bad.record()["board"] == loyd_input);
    CHECK(bad.record()["solvable"] == false);
    CHECK(bad.record()["other_goals"][0] == "blank-first");
    CHECK(bad.record()["swap"] == Json{14, 15});
    CHECK(run_program({"check", loyd_input, "--goal", "blank-first"}).exit == 0);
    CHECK(run_program({"check", loyd_input}).says("1 + 1 = 2, an even number"));
}

TEST_CASE("solve gives a shortest path as tiles and as letters") {
    const Json answer = run_program({"solve", sample_input, "--json"}).record();
    CHECK(answer["length"] == 22);
    CHECK(answer["optimal"] == true);
    CHECK(answer["nodes"] > 0);
    CHECK(answer["ms"].is_number());
    CHECK_FALSE(answer.contains("stages"));
    CHECK(replayed(answer).solved());
    CHECK(run_program({"solve", "1 2 3/4 5 6/0 7 8", "--json", "--threads", "2"}).record()["letters"] == "L2");
    CHECK(run_program({"solve", "1 2 3/4 5 6/0 7 8", "--json", "--blank-moves"}).record()["letters"] == "R2");
    CHECK(run_program({"solve", "1 2/3 0", "--json"}).record()["tiles"] == Json::array());
}

TEST_CASE("solve aims at any goal, and answers an unsolvable board with nulls") {
    CHECK(run_program({"solve", loyd_input, "--goal", "4 8 12 0/3 7 11 15/2 6 10 14/1 5 9 13", "--json"})
              .record()["length"] == 39);
    CHECK(run_program({"solve", "(1, 3, 4, 8, 0, 2, 7, 6, 5)", "--goal=spiral", "--json"}).record()["length"] == 4);
    for (const std::string command : {"solve", "hint", "review"}) {
        const Ran ran = run_program({command, loyd_input, "--json"});
        CHECK(ran.exit == 1);
        CHECK(ran.record().at(command == "solve" ? "length" : "shortest").is_null());
    }
}

TEST_CASE("the phrases of a plan together are the solution, the hint's path or the game") {
    const auto planned = [](const Json& answer) {
        Json tiles = Json::array();
        for (const Json& phrase : answer.at("plan")) {
            CHECK(phrase.at("aim").is_null() == (phrase.at("kind") == "wander"));
            CHECK_FALSE(phrase.at("text").get<std::string>().empty());
            tiles.insert(tiles.end(), phrase.at("tiles").begin(), phrase.at("tiles").end());
        }
        return tiles;
    };
    for (const std::string option : {"--threads=1", "--method=basic", "--method=pairs", "--method=rows"}) {
        const Json answer = run_program({"solve", sample_input, option, "--json"}).record();
        CHECK(planned(answer) == answer["tiles"]);
    }
    const Json spiral = run_program({"solve", "1 3 4/8 0 2/7 6 5", "--goal=spiral", "--json"}).record();
    CHECK(planned(spiral) == spiral["tiles"]);
    const Json hint =
        run_program({"hint", "1 2 4 3/5 6 0 8/9 10 11 12/13 15 14 7", "--method=basic", "--json"}).record();
    CHECK(planned(hint) == hint["path"]);
    CHECK(hint["plan"][0]["kind"] == "escape");
    CHECK(hint["plan"][0]["aim"] == "1 2 3 ./. . 0 ./. . 4 ./. . . .");
    CHECK(planned(run_program({"review", sample_input, "--moves", "10 13 9 5 6 6", "--json"}).record()) ==
          Json{10, 13, 9, 5, 6, 6});
    for (const std::string command : {"solve", "hint", "review"})
        CHECK(run_program({command, loyd_input, "--json"}).record().at("plan").is_null());
}

TEST_CASE("solve by a method lists its stages") {
    const Json answer =
        run_program({"solve", "5 1 3 4/2 6 7 8/0 9 11 12/13 10 14 15", "--method", "single", "--json"}).record();
    CHECK(answer["length"] > 10);
    CHECK(answer["optimal"] == false);
    CHECK(replayed(answer).solved());
    REQUIRE(answer["stages"].size() == 8);
    CHECK(answer["stages"][2]["group"] == Json{3, 4});
    int total = 0;
    for (const Json& stage : answer["stages"]) {
        CHECK(stage["moves"] == stage["par"]);
        total += stage["moves"].get<int>();
    }
    CHECK(answer["length"] == total);
    CHECK(run_program({"solve", sample_input, "--method", "rows", "--sideways", "--json"})
              .record()["stages"][0]["group"] == Json{1, 5, 9, 13});
    CHECK(run_program({"solve", sample_input, "--method", "rows", "--goal", "spiral"}).exit == 2);
}

TEST_CASE("even with no time, a big board's path loses to no method, nor to the way back through the game") {
    const Json answer = run_program({"solve", five_by_five, "--budget", "0", "--json"}).record();
    CHECK(replayed(answer).solved());
    for (const char* method : {"single", "pairs", "fringe"})
        CHECK(answer["length"] <=
              run_program({"solve", five_by_five, "--method", method, "--json"}).record()["length"]);

    const std::string solved = to_string(Board(Size{6, 6}));
    const std::string scramble = "RRRRRDDDDDLLLLLUUUURRRRDDDLLLUURRDL";
    const Json back = run_program({"solve", solved, "--moves", scramble, "--budget", "0", "--json"}).record();
    CHECK(replayed(back).solved());
    CHECK(back["length"] <= scramble.size());
}

TEST_CASE("a big board gets bounds, and no figure that is not known") {
    for (const std::string goal : {"standard", "blank-first"}) {
        const Json answer = run_program({"solve", five_by_five, "--goal", goal, "--budget", "0.02", "--json"}).record();
        CHECK(answer["optimal"] == false);
        CHECK(answer["lower"] < answer["upper"]);
        CHECK(answer["length"] == answer["upper"]);
        CHECK(replayed(answer).at(to_cell(1)) == to_tile(goal == "standard" ? 2 : 1));
    }
    const Json hint = run_program({"hint", five_by_five, "--budget", "0.02", "--json"}).record();
    CHECK(hint.at("shortest").is_null());
    CHECK(hint["options"][0].at("verdict").is_null());
    CHECK(hint["options"][0]["method_cost"].is_number());
}

TEST_CASE("hint names the stage and the move, and grades each option") {
    const std::string trap = "1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14";
    const Json hint = run_program({"hint", trap, "--json"}).record();
    CHECK(hint["stage"] == Json{3, 4});
    CHECK(hint["stage_left"] == 15);
    CHECK(hint["shortest"] == run_program({"solve", trap, "--json"}).record()["length"]);
    CHECK_FALSE(hint["text"].get<std::string>().empty());
    REQUIRE(hint["options"].size() == 2);
    for (const Json& option : hint["options"])
        if (option["tile"] == hint["tile"]) CHECK(option["method_cost"] == 0);
    const Json near = run_program({"hint", "1 2 3/4 5 6/7 0 8", "--advice", "shortest", "--json"}).record();
    CHECK(near["tile"] == 8);
    CHECK(near["options"][0] ==
          Json{{"tile", 8}, {"cost", 0}, {"method_cost", 0}, {"verdict", "best"}, {"mark", "best"}});
    CHECK(run_program({"hint", "1 2/3 0", "--json"}).record().at("tile").is_null());
}

TEST_CASE("review balances its books, whichever way the moves come") {
    const Json review = run_program({"review", "1 2 3/4 5 6/7 0 8", "--moves", "7 7 8", "--json"}).record();
    CHECK(review["moves"] == 3);
    CHECK(review["shortest"] == 1);
    CHECK(review["remaining"] == 0);
    CHECK(review["method_price"] == 0);
    CHECK(review["slip_loss"] == 2);
    CHECK(review["steps"][0]["verdict"] == "slip");
    CHECK(review["stages"].back()["moves"] == 3);
    CHECK(review["stages"].back()["par"] == 1);
    CHECK(run_program({"review", "1 2 3/4 5 6/7 0 8", "--moves", "RL2", "--json"}).record() == review);
    CHECK(run_program({"review", "1 2 3/4 5 6/7 0 8", "--moves", "-", "--blank-moves", "--json"}, "LRR").record() ==
          review);
    CHECK(run_program({"review", "-", "--json"}, review.dump()).record() == review);
}

SHARED_DATA_TEST_CASE("review agrees with the reference games", "graded-games.jsonl") {
    const auto file = shared_data("graded-games.jsonl");
    const auto games = lines(file);
    const auto reviews = run_program({"review", "--batch", file.string(), "--json"}).records();
    REQUIRE(reviews.size() == games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
        const Json game = Json::parse(games[i]);
        CHECK(reviews[i]["shortest"] == game["shortest"]);
        for (const char* field : {"cost", "method_cost", "verdict"})
            for (std::size_t move = 0; move < game["tiles"].size(); ++move)
                CHECK(reviews[i]["steps"][move][field] == game[field][move]);
    }
}

TEST_CASE("a saved game brings its own method, and stands for its last position") {
    const std::string game = "board: " + sample_input + "\nmoves: 10 13\nmethod: rows\n";
    const Json hint = run_program({"hint", "-", "--json"}, game).record();
    CHECK(hint["shortest"] == 20);
    CHECK(hint["stage"] == Json{5, 6, 7, 8});
    CHECK(run_program({"hint", "-", "--json", "--method", "single"}, game).record()["stage"] == Json{5});
    CHECK(run_program({"solve", "-", "--json", "--after", "0"}, game).record()["length"] == 22);
    CHECK(run_program({"solve", "-", "--after", "3"}, game).exit == 2);
}

TEST_CASE("deal repeats by its seed, and its lines go into a batch") {
    const Ran dealt = run_program({"deal", "--level", "hard", "--seed", "7", "--count", "5", "--json"});
    const auto deals = dealt.records();
    REQUIRE(deals.size() == 5);
    CHECK(run_program({"deal", "--level", "hard", "--seed", deals[3]["seed"], "--json"}).record() == deals[3]);
    const auto solved = run_program({"solve", "--batch", "--json"},
                                    run_program({"deal", "--level", "hard", "--seed", "7", "--count", "5"}).out)
                            .records();
    for (std::size_t i = 0; i < deals.size(); ++i) {
        CHECK(deals[i]["shortest"] == solved.at(i)["length"]);
        CHECK(deals[i]["limit"] == (deals[i]["shortest"].get<int>() * 3 + 1) / 2);
    }
    CHECK(
        board(run_program({"deal", "--level", "easy", "--size", "3x4", "--json"}).record()["board"].get<std::string>())
            .size() == Size{3, 4});
}

TEST_CASE("lessons check only warns a user's script of a word that the course teaches later") {
    const TempFolder folder;
    write(folder.path() / "mine.toml",
          "format = 1\nid = 'mine'\nchapter = 'first-solve'\nlanguages = ['en']\ntitle.en = 'T'\nsummary.en = 'S'\n"
          "[[step]]\nid = 's'\nkind = 'explain'\ntitle.en = 'T'\ntext.en = 'Mind the trap.'\n");
    const Ran ran = run_program({"lessons", "check", folder.path(), "--json"});
    CHECK(ran.exit == 0);
    CHECK(ran.out.find("early-term") != std::string::npos);
}

TEST_CASE("lessons check passes a sound script, and names a broken one's line") {
    const TempFolder folder;
    std::filesystem::copy(source_folder() / "lessons/first-moves.toml", folder.path());
    const Ran sound = run_program({"lessons", "check", folder.path(), "--json"});
    CHECK(sound.exit == 0);
    CHECK(sound.record()["id"] == "first-moves");
    CHECK(sound.record()["steps"] >= 6);
    CHECK(sound.record()["ok"] == true);
    write(folder.path() / "broken.toml", "# A lesson\nid = = 1\n");
    const Ran broken = run_program({"lessons", "check", folder.path(), "--json"});
    CHECK(broken.exit == 1);
    CHECK(broken.records().size() == 2);
    CHECK(broken.says("broken.toml:2"));
    CHECK(run_program({"lessons", "check", folder.path() / "none"}).exit == 2);
}

TEST_CASE("on a large board, review goes by the game's own style, and no bound loses to the game or a method") {
    Random random(Seed{4});
    const Game game = game_by_grids(random);
    std::string moves;
    for (const Tile tile : game.path()) moves += std::to_string(number(tile)) + " ";
    const std::string start = to_string(game.start);
    std::vector<std::string> arguments{"review", start, "--moves", moves, "--budget", "0.01"};
    CHECK(run_program(arguments).says("Played by grids"));
    arguments.emplace_back("--json");
    const Json review = run_program(arguments).record();
    CHECK(review["style"] == "grids");
    CHECK(review["stages"][0]["par"].is_null());
    CHECK(review["stages"][1]["group"] == Json{1, 2, 3});
    CHECK(review["upper"] <= game.length());
    arguments.insert(arguments.end(), {"--method", "single"});
    CHECK(run_program(arguments).record()["stages"][0]["group"].size() == 1);

    const Json hint = run_program({"hint", start, "--advice", "shortest", "--budget", "0.01", "--json"}).record();
    CHECK(hint["upper"] == hint["path"].size());
    for (const char* method : {"pairs", "fringe", "free"})
        CHECK(hint["upper"] <= run_program({"solve", start, "--method", method, "--json"}).record()["length"]);
}

TEST_CASE("a person gets sentences, in either language") {
    CHECK(run_program({"solve", sample_input}).says("22 moves, the shortest"));
    CHECK(run_program({"--lang", "ru", "solve", sample_input}).says("22 хода"));
    CHECK(run_program({"review", "-"}, run_program({"solve", sample_input}).out).says("22 moves = 22 shortest"));
    CHECK(run_program({"hint", sample_input}).says("Verdict"));
    CHECK(run_program({"review", sample_input, "--moves", "14 14"}).says("2 lost to slips"));
}

}  // namespace fifteen::test
