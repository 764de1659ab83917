#include "features/drills/drill_dealer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/method/method.hpp"
#include "engine/optimal/solver.hpp"
#include "features/learn/script/scripts.hpp"
#include "puzzle/goal.hpp"
#include "support/boards.hpp"

namespace fifteen::drills {
namespace {

const DrillDealer& shared_dealer() {
    static const optimal::Solver solver(
        {.cache_folder = {}, .policy = optimal::TablePolicy::SmallOnly, .on_change = {}});
    static const TaskSolver tasks(solver);
    static const DrillDealer dealer(tasks);
    return dealer;
}

DrillCase dealt(const DrillChoice& choice, Random& random, ParRule rule = ParRule::Shortest) {
    return shared_dealer().deal(choice, rule, random).value();
}

/// A plain breadth-first search, blind to the tiles that the goal leaves open.
int fewest_moves_to(const Board& start, const Pattern& goal, const std::vector<Tile>& locked = {}) {
    const auto key = [&](const Board& board) {
        std::vector<Cell> cells{board.blank()};
        for (const Tile tile : goal.tiles()) cells.push_back(board.cell_of(tile));
        return cells;
    };
    std::set seen{key(start)};
    std::vector front{start};
    for (int depth = 0; !front.empty(); ++depth) {
        std::vector<Board> next;
        for (const Board& board : front) {
            if (goal.matches(board)) return depth;
            for (const Tile tile : board.movable())
                if (std::ranges::count(locked, tile) == 0 && seen.insert(key(board.after(tile))).second)
                    next.push_back(board.after(tile));
        }
        front = std::move(next);
    }
    return -1;
}

Family family_on(std::string_view text) {
    const Board board = test::board(text);
    return family_of(*method::Method::of({MethodId::Single})->stage_with(to_tile(3)), board);
}

}  // namespace

TEST_CASE("the pair drills reach every case but the solved ones") {
    struct Expected {
        Drill drill;
        int first, last, cases, solved, worst;
    };
    // A solved case has the blank on any open cell but the pair's two.
    for (const Expected& pair :
         {Expected{Drill::Pair34, 3, 4, 2184, 12, 32}, Expected{Drill::Pair78, 7, 8, 720, 8, 29},
          Expected{Drill::Pair913, 9, 13, 336, 6, 24}, Expected{Drill::Pair1014, 10, 14, 120, 4, 18}}) {
        CAPTURE(drill_names[pair.drill]);
        Random random(Seed{1});
        std::set<std::array<Cell, 3>> seen;
        int worst = 0;
        int unfit = 0;
        for (int n = 0; n < 14 * pair.cases; ++n) {
            const DrillCase drawn = dealt({pair.drill}, random);
            const Board& board = drawn.task.start;
            seen.insert({board.cell_of(to_tile(pair.first)), board.cell_of(to_tile(pair.last)), board.blank()});
            worst = std::max(worst, drawn.par());
            unfit += !solvable(board) || meets(board, drawn.task.goal) ? 1 : 0;
        }
        CHECK(std::ssize(seen) == pair.cases - pair.solved);
        CHECK(worst == pair.worst);
        CHECK(unfit == 0);
    }
}

TEST_CASE("the other stage drills hold every unfinished case of their stages") {
    const auto count = [](Drill drill) {
        return shared_dealer().book(drill, ParRule::Shortest).census().count({drill});
    };
    CHECK(count(Drill::LastSix) == 360 - 1);
    CHECK(count(Drill::OneTile) == (240 - 15) + (210 - 14) + (132 - 11) + (110 - 10));
    CHECK(count(Drill::TwoTiles) == (16 * 15 * 14 - 14) + (12 * 11 * 10 - 10));
    CHECK(count(Drill::WholeRow) == (524'160 - 12) + (95'040 - 8));
}

TEST_CASE("every played drill's solution meets its goal in par moves, under either rule") {
    Random random(Seed{2});
    for (const Drill drill : drill_names.values()) {
        if (is_question(drill)) continue;
        for (int n = 0; n < 40; ++n) {
            const DrillCase drawn = dealt({drill}, random, n % 2 == 0 ? ParRule::Shortest : ParRule::Recipe);
            TaskAttempt attempt(drawn.task);
            for (const Tile tile : drawn.solution) REQUIRE(attempt.slide(tile) == SlideResult::Moved);
            CHECK(drawn.skill.drill == drill);
            CHECK(attempt.done());
            CHECK(drawn.task.par == attempt.moves());
        }
    }
}

TEST_CASE("a drill's par is what a plain search finds") {
    Random random(Seed{3});
    for (const Drill drill : {Drill::Pair34, Drill::Pair78, Drill::Pair913, Drill::Pair1014, Drill::LastSix,
                              Drill::OneTile, Drill::TwoTiles}) {
        for (int n = 0; n < 5; ++n) {
            const DrillCase drawn = dealt({drill}, random);
            CHECK(drawn.par() ==
                  fewest_moves_to(drawn.task.start, std::get<Pattern>(drawn.task.goal), drawn.task.locked));
        }
    }
}

TEST_CASE("by the recipe the corner takes at most 39 moves") {
    const CaseCensus& census = shared_dealer().book(Drill::Pair34, ParRule::Recipe).census();
    CHECK(census.par_bands({}).back().most == 39);
}

TEST_CASE("the set-ups and the traps fall in their own families") {
    CHECK(family_on("1 2 0 3/5 6 7 4/8 9 10 11/12 13 14 15") == Family::Ready);
    CHECK(family_on("1 2 4 0/5 6 3 7/8 9 10 11/12 13 14 15") == Family::Ready);
    CHECK(family_on("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14") == Family::AloneTrap);
    CHECK(family_on("1 2 4 3/5 6 7 0/8 9 10 11/12 13 14 15") == Family::ReversedTrap);
    CHECK(family_on("1 2 5 3/0 6 7 8/9 10 11 12/4 13 14 15") == Family::FarApart);
    CHECK(family_on("1 2 4 5/6 7 0 8/9 10 3 11/12 13 14 15") == Family::MirrorNearer);
    CHECK(family_on("1 2 5 3/6 7 8 0/9 10 11 4/12 13 14 15") == Family::General);
}

TEST_CASE("every family and band of pars has cases, and a filter serves only those") {
    Random random(Seed{4});
    for (const Drill drill : {Drill::Pair34, Drill::Pair78, Drill::Pair913, Drill::Pair1014}) {
        for (const ParRule rule : par_rule_names.values()) {
            const CaseCensus& census = shared_dealer().book(drill, rule).census();
            int counted = 0;
            for (const Family family : family_names.values()) {
                CAPTURE(drill_names[drill]);
                CAPTURE(family_names[family]);
                REQUIRE(census.count({drill, family}) > 0);
                for (const ParRange band : census.par_bands(family)) {
                    counted += census.count({drill, family, band});
                    const DrillCase drawn = dealt({drill, family, band}, random, rule);
                    CHECK(drawn.skill.family == family);
                    CHECK(band.contains(drawn.par()));
                }
            }
            CHECK(counted == census.count({drill}));
        }
    }
}

TEST_CASE("a filter that no case passes serves the whole drill") {
    Random random(Seed{5});
    CHECK(dealt({Drill::Pair1014, Family::Ready, ParRange{90, 99}}, random).par() <= 18);
}

TEST_CASE("the nearer set-up is the one that a plain search reaches sooner") {
    Random random(Seed{6});
    std::set<method::SetUpId> answers;
    for (int n = 0; n < 20; ++n) {
        const DrillCase drawn = dealt({Drill::NearerSetUp}, random);
        const auto& question = std::get<SetUpQuestion>(*drawn.question);
        const int first = fewest_moves_to(drawn.task.start, question.pictures[0], drawn.task.locked);
        const int mirror = fewest_moves_to(drawn.task.start, question.pictures[1], drawn.task.locked);
        CHECK(question.distances == std::array{first, mirror});
        CHECK((outcome_of(question, method::SetUpId::First) == Outcome::Solved) == (first < mirror));
        answers.insert(question.nearer());
    }
    CHECK(answers.size() == 2);
}

TEST_CASE("a shortest move is right exactly when it leads nearer, and some move is wrong") {
    Random random(Seed{7});
    for (int checked = 0; checked < 5;) {
        const DrillCase drawn = dealt({Drill::ShortestMove}, random);
        const int distance = drawn.task.par.value();
        if (distance > 8) continue;
        ++checked;
        int wrong = 0;
        for (const Tile tile : drawn.task.start.movable()) {
            const bool nearer = fewest_moves_to(drawn.task.start.after(tile), Pattern(Board())) == distance - 1;
            CHECK((outcome_of(*drawn.question, tile) == Outcome::Solved) == nearer);
            wrong += nearer ? 0 : 1;
        }
        CHECK(wrong > 0);
        CHECK_FALSE(outcome_of(*drawn.question, Solvability::Solvable));
    }
}

TEST_CASE("about half the boards to judge are solvable, as the rule by hand says") {
    Random random(Seed{8});
    int solvable_boards = 0;
    for (int n = 0; n < 200; ++n) {
        const auto question = std::get<ParityQuestion>(dealt({Drill::Solvable}, random).question.value());
        const bool odd = (question.inversions + question.blank_row) % 2 == 1;
        CHECK((question.truth == Solvability::Solvable) == odd);
        solvable_boards += odd ? 1 : 0;
    }
    CHECK(solvable_boards > 70);
    CHECK(solvable_boards < 130);
}

TEST_CASE("the finishing drill deals from exactly as far out as asked") {
    Random random(Seed{9});
    for (const int distance : {4, 7, 10}) {
        const DrillCase drawn = dealt({Drill::Finish, {}, ParRange{distance, distance}}, random);
        CHECK(fewest_moves_to(drawn.task.start, Pattern(Board())) == distance);
    }
    CHECK(dealt({Drill::Finish, {}, ParRange{36, 36}}, random).par() == 36);
}

TEST_CASE("the finishing distance rises with success and falls with a miss") {
    std::vector<Attempt> attempts;
    const auto play = [&](int over, int hints = 0, Occasion occasion = Occasion::Fresh) {
        const int par = finish_distance(attempts);
        attempts.push_back(
            {.drill = Drill::Finish, .occasion = occasion, .par = par, .moves = par + over, .hints = hints});
        return finish_distance(attempts);
    };
    CHECK(play(2) == 4);
    CHECK(play(0) == 5);
    CHECK(play(0) == 6);
    CHECK(play(0, 1) == 6);
    CHECK(play(0, 0, Occasion::Retry) == 6);
    CHECK(play(2) == 5);
}

TEST_CASE("every drill links to a lesson of the course") {
    for (const Drill drill : drill_names.values())
        CHECK(std::ranges::any_of(learn::course_scripts(),
                                  [&](const learn::Script& script) { return script.id == info(drill).lesson; }));
}

TEST_CASE("a card asks for its stage, and a senseless card asks nothing") {
    const Card trap{.board = test::board("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14"), .method = {MethodId::Single}};
    CHECK(case_of(trap)->par() == 15);
    CHECK(case_of(trap)->skill == Skill{Drill::Pair34, Family::AloneTrap});
    CHECK_FALSE(case_of({.board = Board(), .method = {}}));
    CHECK_FALSE(case_of({.board = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), .method = {}}));
}

}  // namespace fifteen::drills
