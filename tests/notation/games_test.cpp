#include "notation/read.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/shared_data.hpp"

namespace fifteen::test {
namespace {

/// A row a line, in columns, with `_` for the blank.
std::string grid_text(const Board& board) {
    const Size size = board.size();
    const std::size_t digits = size.cells() > 10 ? 2 : 1;
    std::string text;
    for (int i = 0; i < size.cells(); ++i) {
        const Tile tile = board.at(to_cell(i));
        const std::string label = tile == Tile::Blank ? "_" : std::to_string(number(tile));
        text.append(digits - label.size(), ' ').append(label);
        text += (i + 1) % size.width == 0 ? '\n' : ' ';
    }
    return text;
}

std::string moves_reading(std::string_view text, notation::Letters letters = notation::Letters::Tile) {
    const auto path = notation::read_moves(text, sample_deal(), letters);
    return path ? notation::write_tiles(*path) : std::string(notation::fault_names[path.error().fault]);
}

std::string game_reading(std::string_view text, const notation::ReadOptions& options = {}) {
    const auto game = notation::read_game(text, options);
    if (!game) return std::string(notation::fault_names[game.error().fault]);
    return to_string(game->game.start) + ": " + notation::write_tiles(game->game.path());
}

/// A save of the sample deal with these records after its heading.
std::string tatham_save(int position, std::initializer_list<std::pair<std::string, std::string>> entries) {
    std::string text;
    const auto record = [&](std::string key, const std::string& value) {
        key.resize(8, ' ');
        text += key + ':' + std::to_string(value.size()) + ':' + value + '\n';
    };
    record("SAVEFILE", "Simon Tatham's Portable Puzzle Collection");
    record("VERSION", "1");
    record("GAME", "Fifteen");
    record("CPARAMS", "4x4");
    record("DESC", "1,2,3,4,9,5,12,11,13,6,15,8,10,0,14,7");
    record("NSTATES", std::to_string(entries.size() + 1));
    record("STATEPOS", std::to_string(position));
    for (const auto& [key, value] : entries) record(key, value);
    return text;
}

Game random_game(Random& random) {
    const Size size{2 + random.below(9), 2 + random.below(9)};
    Board start = random_board(size, random);
    if (random.below(4) == 0) start.swap_cells(to_cell(0), to_cell(1));
    Game game = game_of(start, random_walk(start, random.below(3) == 0 ? random.below(3) : random.below(200), random));
    const auto maybe = [&] { return random.below(2) == 0; };
    game.goal = maybe() ? goal_board(random.pick(goal_names.values()), size) : random_board(size, random);
    if (maybe()) game.method = {random.pick(method_names.values()), random.pick(order_names.values())};
    if (game.method && maybe()) game.method = method_from("1 5 9 13; 2; 3 4");
    game.mode = random.pick(mode_names.values());
    game.help = random.pick(help_names.values());
    if (maybe()) game.level = random.pick(level_names.values());
    if (maybe()) game.seed = random.seed();
    if (maybe()) game.limit = random.below(200);
    if (game.limit > 100) game.limit_basis = LimitBasis::BestKnown;
    if (maybe()) game.started = Timestamp(Duration(random.next() % 4'000'000'000'000));
    if (Duration at{}; maybe())
        for (Move& move : game.moves) move.at = at += Duration(random.below(3000));
    return game;
}

}  // namespace

TEST_CASE("moves are read as letters, counts, arrows, words or tiles") {
    for (const std::string_view text : {"RDDL",
                                        "rddl",
                                        "R D2 L",
                                        "R,D,D,L",
                                        "RD²L",
                                        "1R 2D 1L",
                                        "→↓↓←",
                                        "➡️⬇️⬇️⬅️",
                                        "['R', 'D', 'D', 'L']",
                                        "Right, Down, Down, Left",
                                        "вправо вниз вниз влево",
                                        "10 13 9 5",
                                        "[10,13,9,5]",
                                        "10-13-9-5",
                                        "10 -> 13 -> 9 -> 5",
                                        "10 → 13 → 9 → 5",
                                        "1. R\n2. D\n3. D\n4. L",
                                        "1) 10 2) 13 3) 9 4) 5",
                                        "10R 13D 9D 5L",
                                        "10 right, 13 down, 9 down, 5 left",
                                        "RD # first two\r\nDL"}) {
        INFO(text);
        CHECK(moves_reading(text) == "10 13 9 5");
    }
    CHECK(moves_reading("LU2R", notation::Letters::Blank) == "10 13 9 5");
    CHECK(moves_reading(" \n").empty());
}

TEST_CASE("a wrong move is named by its number and place") {
    const auto error = notation::read_moves("R D2\nL U3", sample_deal()).error();
    CHECK(error.fault == notation::Fault::IllegalLetter);
    CHECK(error.ordinal == 7);
    CHECK(error.place == notation::Place{2, 3});
    CHECK(notation::read_moves("RDDXL", sample_deal()).error().place == notation::Place{1, 4});
    for (const std::string_view text : {"10 14 99", "0", "10 266"}) CHECK(moves_reading(text) == "illegal-tile");
    for (const std::string_view text : {"R D'", "R0", "R 2", "jump"}) CHECK(moves_reading(text) == "not-a-move");
    CHECK(moves_reading("LU2R") == "blank-letters");
    CHECK(moves_reading("RD2L", notation::Letters::Blank) == "tile-letters");
}

TEST_CASE("a number that could be a count or a tile is refused") {
    CHECK(game_reading("Board: 1 2 3/4 0 6/7 5 8\nMoves: 2") == "count-or-tile");
    CHECK(notation::read_moves("2R", board("1 2 0/3 4 5")).error().fault == notation::Fault::CountOrTile);
}

TEST_CASE("a board and its moves are read together, with or without labels") {
    for (const std::string_view text :
         {"1 2 3/4 0 6/7 5 8\nUL", "1 2 3\n4 _ 6\n7 5 8\nU L", "1 2 3/4 0 6/7 5 8 UL", "1 2 3/4 0 6/7 5 8\n5 8",
          "1 2 3\n4 0 6\n7 5 8\n\n5, 8", "3x3:1,2,3,4,0,6,7,5,8\n↑←", "Board:\n1 2 3\n4 0 6\n7 5 8\nMoves:\n5 8",
          "Solution (2 moves): UL\nScramble: 1 2 3/4 0 6/7 5 8\nTime: 0.4",
          "Board: 1 2 3/4 0 6/7 5 8\nMoves: 2\nSolution: UL", "1 2 3/4 0 6/7 5 8\nSolved in 2 moves: UL",
          "1 2 3/4 0 6/7 5 8\nUL (2 moves)", "Board: 1 2 3/4 0 6/7 5 8\nLength: 2\nTiles: 5 8",
          "board: 1 2 3/4 0 6/7 5 8\ngoal: standard\nUL",
          "```json\n{\"board\": \"123406758\", // x\n\"tiles\": [5.0, 8.0]}\n```", "поле: 1 2 3/4 0 6/7 5 8\nходы: 5 8",
          R"({"board":"1 2 3/4 0 6/7 5 8","length":2,"tiles":[5,8],"letters":"DR"})",
          R"({"board":"123406758","moves":2,"steps":[{"tile":5},{"tile":8}]})"}) {
        INFO(text);
        CHECK(game_reading(text) == "1 2 3/4 0 6/7 5 8: 5 8");
    }
    CHECK(game_reading("1 2 3/4 0 6/7 5 8\nULDRX") == "not-a-move");
    CHECK(game_reading("1 2 3/4 0 6/7 5 8\n5 8 1") == "illegal-tile");
    CHECK(notation::read_game("start = [1,3,4,8,0,2,7,6,5]\ngoal = [1,2,3,8,0,4,7,6,5]")->game.goal ==
          board("1 2 3/8 0 4/7 6 5"));
    CHECK(game_reading("{\"board\":\"1 2/3 0\"}\n{\"board\":\"1 2/3 0\"}") == "several-boards");
    CHECK(notation::read_game("{\"board\":\n [1,2,").error().place.line == 2);
}

TEST_CASE("a scramble is played from the solved board") {
    CHECK(game_reading("R2 D") == "1 2 3 4/5 6 7 8/9 0 11 12/13 10 14 15: ");
    CHECK(game_reading("LLU", {.letters = notation::Letters::Blank}) == "1 2 3 4/5 6 7 8/9 0 11 12/13 10 14 15: ");
    CHECK(game_reading("RD", {.size = Size{3, 3}}) == "1 2 3/4 0 6/7 5 8: ");
    CHECK(game_reading("3x3\nRD") == "1 2 3/4 0 6/7 5 8: ");
    CHECK(game_reading("size: 3\nscramble: 8 5\nmoves: U") == "1 2 3/4 0 6/7 5 8: 5");
    CHECK(game_reading("LLU") == "blank-letters");
}

TEST_CASE("a game may have 100,000 moves and no more") {
    std::string moves;
    for (int i = 0; i < max_game_moves / 2; ++i) moves += "RL";
    CHECK(notation::read_game("1 2/3 0\n" + moves)->game.length() == max_game_moves);
    CHECK(game_reading("1 2/3 0\n" + moves + "R") == "game-too-long");
    CHECK(game_reading("1 2/3 0\n" + moves + moves + moves + moves) == "game-too-long");
}

TEST_CASE("a save plays whole runs, and only up to its position") {
    const std::string deal = to_string(sample_deal());
    CHECK(game_reading(tatham_save(3, {{"MOVE", "M0,3"}, {"MOVE", "M0,1"}, {"MOVE", "M1,1"}})) == deal + ": 10 13 9");
    CHECK(game_reading(tatham_save(2, {{"MOVE", "M0,0"}})) == "illegal-letter");
    CHECK(game_reading(tatham_save(3, {{"MOVE", "M0,3"}})) == "bad-field");
    const std::string whole = tatham_save(2, {{"MOVE", "M0,3"}});
    CHECK(game_reading(whole.substr(0, whole.size() - 3)) == "broken-save");
    CHECK(game_reading(whole.substr(0, whole.find("MOVE"))) == "wrong-length");
    CHECK(game_reading(std::string(whole).replace(whole.find("7:Fifteen"), 9, "7:Sixteen")) == "other-puzzle");
}

TEST_CASE("a restart begins the game again, and the Solve button ends it as assisted") {
    const auto game = notation::read_game(tatham_save(6, {{"MOVE", "M0,3"},
                                                          {"RESTART", "1,2,3,4,9,5,12,11,13,6,15,8,10,0,14,7"},
                                                          {"MOVE", "M2,3"},
                                                          {"SOLVE", "S"},
                                                          {"MOVE", "M3,0"}}));
    CHECK(game->game.path() == tiles({14}));
    CHECK(game->game.help == Help::Assisted);
}

SHARED_DATA_TEST_CASE("saves written by Simon Tatham's Fifteen are read", "sgt") {
    const auto folder = shared_data("sgt");
    const auto hinted = notation::read_game(contents(folder / "hint-game.sav"));
    CHECK(hinted->game.length() == 129);
    CHECK(hinted->game.finished());
    CHECK(notation::read_game(contents(folder / "with-redo.sav"))->game.path() == tiles({10, 13, 6, 15, 8, 8}));
    CHECK(notation::read_game(contents(folder / "restart-solve.sav"))->game.path() == tiles({6}));
}

TEST_CASE("letters are written with counts, for the tiles or the blank") {
    CHECK(notation::write_letters(sample_deal(), sample_solution()) == "RD2LU2LDLDRULURDLDRU2L");
    CHECK(notation::write_letters(sample_deal(), tiles({10, 13, 9, 5}), notation::Letters::Blank) == "LU2R");
}

TEST_CASE("whatever is written reads back the same") {
    Random random(Seed{15});
    for (int round = 0; round < 1000; ++round) {
        const Game game = random_game(random);
        const std::string text = notation::write_game(game);
        INFO(text);
        const auto letters = random.pick(std::array{notation::Letters::Tile, notation::Letters::Blank});
        CHECK(notation::read_game(text, {.letters = letters})->game == game);
        CHECK(notation::read_game(to_string(game.start))->game == game_of(game.start));
        CHECK(notation::read_game(grid_text(game.start))->game == game_of(game.start));
        CHECK(*notation::read_goal(notation::write_goal(game.goal), game.goal.size()) == game.goal);
        CHECK(*notation::read_moves(notation::write_tiles(game.path()), game.start) == game.path());
        CHECK(*notation::read_moves(notation::write_letters(game.start, game.path(), letters), game.start, letters) ==
              game.path());
    }
}

TEST_CASE("format 1 stays readable, and damage to it is named") {
    const std::string text =
        "Fifteen Coach game, format 1\nboard: 1 2 3/4 0 6/7 5 8\ngoal: standard\nmethod: rows-box\norder: sideways\n"
        "mode: challenge\nhelp: assisted\nlevel: easy\nseed: 18446744073709551615\nlimit: 4\n"
        "started: 2001-09-09T01:46:40.250Z\nlength: 2\nmoves: 5 8\ntimes: 0 310\n";
    const Game game = notation::read_game(text)->game;
    CHECK(game.started == Timestamp(Duration(1'000'000'000'250)));
    CHECK(game.method == MethodChoice{MethodId::RowsBox, Order::Sideways});
    CHECK(game.time() == Duration(310));
    CHECK(notation::write_game(game) == text);
    const auto changed = [&](std::string_view from, std::string_view to) {
        return game_reading(std::string(text).replace(text.find(from), from.size(), to));
    };
    CHECK(changed("format 1", "format 2") == "newer-format");
    CHECK(changed("moves: 5 8", "moves: 5") == "wrong-length");
    CHECK(changed("0 310", "310 0") == "bad-field");
    CHECK(changed("09-09", "02-30") == "bad-field");
    CHECK(changed("limit", "level") == "repeated-field");
    CHECK(changed("moves:", "movs:") == "unexpected");
}

}  // namespace fifteen::test
