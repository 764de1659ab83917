#include "engine/coach/finding.hpp"
#include "engine/coach/habit_losses.hpp"

#include <algorithm>
#include <ctime>
#include <iterator>
#include <nlohmann/json.hpp>
#include <set>

#include "coaching.hpp"
#include "common/words/finding_words.hpp"
#include "engine/coach/deal.hpp"
#include "engine/coach/outlook.hpp"
#include "proved_findings.hpp"
#include "puzzle/goal.hpp"
#include "support/grids.hpp"
#include "support/shared_data.hpp"

namespace fifteen::coach {
namespace {

Game flawless_game(const Coach& coach, const Board& start) { return game_of(start, coach.method()->solve(start).path); }

void check_taught_game_is_not_blamed(const std::string& line) {
    const auto model = nlohmann::json::parse(line);
    if (model["player"] == "habits") return;
    Path moves;
    for (const int tile : model["tiles"]) moves.push_back(to_tile(tile));
    const Game game = game_of(test::board(model["board"].get<std::string>()), moves);
    const Findings findings = proved_findings(test::coach_by(MethodId::Basic), game);
    CHECK(findings.conduct == Conduct::OnMethod);
    for (const Finding& finding : findings.list) {
        CHECK(finding.conduct == Conduct::OnMethod);
        // From here on the causes are slips.
        CHECK((finding.cause < Cause::PlacedAlone || finding.cause > Cause::LongWalk));
        CHECK((finding.cause != Cause::BackAndForth && finding.cause != Cause::Circle));
    }
}

TEST_CASE("every finding's line is legal, meets its aim and saves what it says, by every method") {
    Random random(Seed{11});
    std::set<Cause> causes;
    for (const Size size : {classic_size, Size{3, 3}, Size{2, 4}, Size{5, 3}})
        for (const MethodChoice choice : methods_for(size)) {
            const Coach coach(test::coach_solver(), Board(size), choice);
            for (const int odds : {4, 12, 30, 1'000'000}) {
                Game game = test::careless_game(*coach.method(), random_board(size, random), odds, random);
                if (odds == 12) game.moves.resize(game.moves.size() / 2);
                for (const Finding& finding : proved_findings(coach, game).list) causes.insert(finding.cause);
            }
        }
    for (const Cause cause : {Cause::Trap, Cause::NearerTile, Cause::BrokeFinished, Cause::Steer, Cause::OtherEnd,
                              Cause::OtherLine, Cause::Together, Cause::WholeLine, Cause::BackAndForth}) {
        CAPTURE(cause_names[cause]);
        CHECK(causes.contains(cause));
    }
}

TEST_CASE("findings under a player's own groups are proved too") {
    const MethodChoice own = method_from("1 5 9 13; 2; 3 4; 6; 7 8; 10 11 12 14 15").value();
    const Coach coach(test::coach_solver(), Board(), own);
    Random random(Seed{13});
    for (const int odds : {6, 30, 1'000'000})
        proved_findings(coach, test::careless_game(*coach.method(), random_board(classic_size, random), odds, random));
}

TEST_CASE("the 70-move game by whole rows yields its fork") {
    const Coach coach = test::coach_by(MethodId::Rows);
    const Game game = flawless_game(coach, test::board("5 11 4 8/2 3 12 0/6 13 7 15/9 10 1 14"));
    REQUIRE(game.length() == 70);
    const Findings findings = proved_findings(coach, game);
    REQUIRE(findings.list.size() == 1);
    const Finding& fork = findings.list.front();
    CHECK(fork.kind == FindingKind::Fork);
    CHECK(fork.first == 3);
    CHECK(fork.better.moves.front() == to_tile(10));
    CHECK(fork.saving() == 30);
    CHECK(fork.rejoins());
    CHECK(fork.conduct == Conduct::OnMethod);
}

TEST_CASE("a trap that the lessons' words walk into is offered as the next thing to learn") {
    // 4 is one move from its parking cell; the words park 3, which shuts it in.
    const Coach coach = test::coach_by(MethodId::Basic);
    const Game game = flawless_game(coach, test::board("1 2 0 4/5 6 7 8/9 3 10 11/13 14 15 12"));
    const Findings findings = proved_findings(coach, game);
    const auto trap = std::ranges::find(findings.list, 0, &Finding::first);
    REQUIRE(trap != findings.list.end());
    CHECK(trap->cause == Cause::Trap);
    CHECK(trap->played.length() == 30);
    CHECK(trap->better.length() == 13);
    CHECK(finding_title(Words(), *trap) == "Park 4: no trap");
    CHECK(findings_summary(Words(), game, findings, {}).starts_with("Your method allows every move"));
}

TEST_CASE("games by the lessons' words are never told of a mistake") {
    for (const std::string& line : test::lines(test::source_folder() / "tests/engine/coach/model-games.jsonl"))
        check_taught_game_is_not_blamed(line);
}

SHARED_DATA_TEST_CASE("the reference games by the lessons' words are never told of a mistake", "model-games.jsonl") {
    const auto games = test::lines(test::shared_data("model-games.jsonl"));
    for (std::size_t i = 0; i < games.size(); i += 7) check_taught_game_is_not_blamed(games[i]);
}

TEST_CASE("a game in another order than the chosen method's is reviewed in its own, and blamed for nothing") {
    Random random(Seed{8});
    for (const auto& [chosen, played] : {std::pair{MethodId::Basic, MethodChoice{MethodId::Basic, Order::Sideways}},
                                         {MethodId::Single, {MethodId::Single, Order::Sideways}},
                                         {MethodId::Free, {MethodId::Single, Order::Sideways}}})
        for (int n = 0; n < 3; ++n) {
            const Board start = random_board(classic_size, random);
            const Game game = game_of(start, method::Method::of(played)->solve(start).path);
            const Findings findings = proved_findings(test::coach_by(chosen), game);
            CHECK(findings.conduct == Conduct::OnMethod);
            CHECK(std::ranges::any_of(findings.stages,
                                      [](const Split& stage) { return stage.group.tiles == test::tiles({9, 13}); }));
        }
}

TEST_CASE("flawless play by the habits is still shown a next step, most often whole lines") {
    const Coach coach = test::coach_by(MethodId::Free);
    Random random(Seed{9});
    int whole_lines = 0;
    for (int n = 0; n < 10; ++n) {
        const Findings findings = proved_findings(coach, flawless_game(coach, random_board(classic_size, random)));
        REQUIRE_FALSE(findings.list.empty());
        whole_lines += chief_finding(leading(findings))->cause == Cause::WholeLine ? 1 : 0;
    }
    CHECK(whole_lines > 5);
}

TEST_CASE("a line is held against other orders even if its first tile was home from the start") {
    const Coach coach = test::coach_by(MethodId::Single);
    const Game game = flawless_game(coach, test::board("1 10 2 4/5 6 3 0/12 13 11 14/9 15 8 7"));
    const Findings findings = proved_findings(coach, game);
    REQUIRE_FALSE(findings.list.empty());
    CHECK(findings.list.front().first == 0);
}

TEST_CASE("a shortest path that leaves the method is not blamed for a slow stage") {
    Random random(Seed{14});
    for (const MethodId id : {MethodId::Basic, MethodId::Single, MethodId::Free})
        for (int n = 0; n < 4; ++n) {
            const Coach coach = test::coach_by(id);
            const Board start = n == 0 ? test::sample_deal() : deal(Level::Easy, random.seed());
            const Game game = game_of(start, coach.clearest_path(start).value());
            CHECK(findings_of(coach, game).list.empty());
        }
}

TEST_CASE("the stage that lost most comes first, not the first that lost anything") {
    const Coach coach = test::coach_by(MethodId::Single);
    const Board start = test::board("5 11 4 8/2 3 12 0/6 13 7 15/9 10 1 14");
    const method::Solution plain = coach.method()->solve(start);
    Path moves = plain.path;
    // Twenty moves to and fro as 9·13 begins, and two at the very start.
    const auto column = moves.end() - plain.stage_moves[6] - plain.stage_moves[7];
    moves.insert(column, 20, Tile(*column));
    moves.insert(moves.begin(), 2, Tile(moves.front()));
    const Findings findings = proved_findings(coach, game_of(start, moves));
    const Finding& chief = *chief_finding(leading(findings));
    CHECK(chief.saving() >= 20);
    CHECK(chief.group->tiles == test::tiles({9, 13}));
}

TEST_CASE("a square turned the long way round is a detour on every size, with no method") {
    for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 10}, classic_size, Size{7, 5}, Size{10, 10}}) {
        Board board(size);
        Path moves;
        for (int lap = 0; lap < 2; ++lap)
            for (const Direction way : {Direction::Down, Direction::Right, Direction::Up, Direction::Left}) {
                moves.push_back(*board.tile_moving(way));
                board.slide(moves.back());
            }
        const Findings findings =
            proved_findings(Coach(test::coach_solver(), Board(size)), game_of(Board(size), moves));
        REQUIRE(findings.list.size() == 1);
        CHECK(findings.list.front().kind == FindingKind::Detour);
        CHECK(findings.list.front().saving() == 4);
    }
}

TEST_CASE("a short cut of ten moves is found in a long game on the largest board") {
    // Two ways to one board of 3×3, of which the shorter takes ten moves.
    const Board small({3, 3});
    Random random(Seed{8});
    Path longer;
    do longer = random_walk(small, 16, random);
    while (test::coach_solver().solve({*small.after(longer)}).upper != 10);

    const Size size{10, 10};
    Board board(size);
    Path moves;
    const auto slide = [&](Direction way) {
        moves.push_back(*board.tile_moving(way));
        board.slide(moves.back());
    };
    Board along = small;
    for (const Tile tile : longer) {
        slide(*along.direction_of(tile));
        along.slide(tile);
    }
    // Laps of the whole board, which no short line betters.
    while (moves.size() < 1500)
        for (const Direction way : {Direction::Down, Direction::Right, Direction::Up, Direction::Left})
            while (board.tile_moving(way)) slide(way);
    const Findings findings = proved_findings(Coach(test::coach_solver(), Board(size)), game_of(Board(size), moves));
    REQUIRE_FALSE(findings.list.empty());
    CHECK(findings.list.front().saving() >= 6);
}

TEST_CASE("a large board's solve is told by its moves, and split by its own lines") {
    Random random(Seed{9});
    const auto moves_in = [](const Findings& findings) {
        int moves = 0;
        for (const Split& stage : findings.stages) moves += stage.moves;
        return moves;
    };
    for (const Size size : {Size{5, 5}, Size{7, 7}, Size{6, 8}})
        for (int deal = 0; deal < 4; ++deal) {
            const Coach single = test::coach_by(MethodId::Single, size);
            const Board start = random_board(size, random);
            CAPTURE(start);
            CHECK_FALSE(findings_of(single, test::careless_game(*single.method(), start, 8, random)).style);

            const Game columns = flawless_game(test::coach_by(MethodId::Single, size, Order::Sideways), start);
            const Findings by_columns = proved_findings(single, columns);
            CHECK(by_columns.style == SolveStyle::Lines);
            CHECK(std::ssize(by_columns.stages.at(0).group.tiles) == size.height);
            CHECK(moves_in(by_columns) == columns.length());

            const Coach fringe = test::coach_by(MethodId::Fringe, size);
            const Findings by_fringe = proved_findings(single, flawless_game(fringe, start));
            CHECK(by_fringe.style == SolveStyle::Fringe);
            CHECK(by_fringe.stages.at(0).par == by_fringe.stages.at(0).moves);
            CHECK_FALSE(findings_of(fringe, flawless_game(fringe, start)).style);
        }

    for (int deal = 0; deal < 5; ++deal) {
        Game game = test::game_by_grids(random);
        CAPTURE(game.start);
        const Coach single = test::coach_by(MethodId::Single, game.start.size());
        const Findings findings = proved_findings(single, game);
        REQUIRE(findings.style == SolveStyle::Grids);
        CHECK(findings.stages.at(0).group.sorted_only);
        CHECK(findings.stages.at(0).moves <= 250);
        CHECK(findings.stages.at(1).group.tiles == test::tiles({1, 2, 3}));
        CHECK(findings.stages.back().group.kind == method::StageKind::Box);
        CHECK(moves_in(findings) == game.length());

        game.moves.resize(game.moves.size() * 3 / 4);
        const Findings unfinished = proved_findings(single, game);
        CHECK(unfinished.style == SolveStyle::Grids);
        CHECK(unfinished.stages.back().state == SplitState::Current);
        CHECK(moves_in(unfinished) == game.length());
    }
}

TEST_CASE("findings on a large board and in a game of 10,000 moves are proved too") {
    Random random(Seed{5});
    const Coach large = test::coach_by(MethodId::Single, {6, 6});
    CHECK_FALSE(proved_findings(large, test::careless_game(*large.method(), random_board({6, 6}, random), 10, random))
                    .list.empty());
    Path moves;
    for (Board board = test::sample_deal(); moves.size() < 10'000; board.slide(moves.back()))
        moves.push_back(random.pick(board.movable()));
    CHECK(proved_findings(test::coach_by(MethodId::Basic), game_of(test::sample_deal(), moves)).list.size() ==
          most_findings);
}

TEST_CASE("findings are quick: the processor time of Hard games by each rung, and of 10,000 moves") {
    const auto milliseconds = [](const Coach& coach, const Game& game) {
        const std::clock_t before = std::clock();
        static_cast<void>(findings_of(coach, game));
        return (std::clock() - before) * 1000 / CLOCKS_PER_SEC;
    };
    Random random(Seed{12});
    for (const MethodId id : {MethodId::Basic, MethodId::Single, MethodId::Free, MethodId::Rows}) {
        const Coach coach = test::coach_by(id);
        std::vector<std::clock_t> times(11);
        for (std::clock_t& each : times)
            each =
                milliseconds(coach, test::careless_game(*coach.method(), deal(Level::Hard, random.seed()), 30, random));
        std::ranges::sort(times);
        MESSAGE(method_names[id], ": median ", times[times.size() / 2], " ms, slowest ", times.back(), " ms");
        WARN(times[times.size() / 2] < 1000);
    }
    const Game walk = game_of(test::sample_deal(), random_walk(test::sample_deal(), 10'000, random));
    const Coach coach = test::coach_by(MethodId::Single);
    MESSAGE("10,000 moves: ", milliseconds(coach, walk), " ms");
    CHECK(proved_findings(coach, walk).list.size() == most_findings);
}

TEST_CASE("a shortest game, an empty one, an unsolvable one and a stopped search have no findings") {
    const Coach coach = test::coach_by(MethodId::Single);
    const Board nearly = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
    CHECK(findings_of(coach, game_of(nearly, test::tiles({14, 15}))).list.empty());
    CHECK(findings_of(coach, game_of(nearly)).list.empty());
    CHECK(findings_of(coach, game_of(test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), test::tiles({14, 14})))
              .list.empty());
    std::stop_source stop;
    stop.request_stop();
    CHECK(findings_of(coach, game_of(nearly, test::tiles({13, 13, 14, 15})), stop.get_token()).list.empty());
}

}  // namespace
}  // namespace fifteen::coach
