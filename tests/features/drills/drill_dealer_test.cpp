#include "features/drills/drill_dealer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/method/method.hpp"
#include "features/drills/dealing.hpp"
#include "features/drills/drill_words.hpp"
#include "features/learn/script/scripts.hpp"
#include "puzzle/goal.hpp"
#include "support/boards.hpp"

namespace fifteen::drills {
namespace {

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

TEST_CASE("the pair drills hold every case but the solved ones") {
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
        const CaseBook& book = shared_dealer().book(pair.drill, by_shortest);
        std::set<std::array<Cell, 3>> seen;
        int par = 0;
        int unfit = 0;
        for (int place = 0; place < book.count({}); ++place) {
            const DrillCase drawn = book.at({}, place, random);
            const Board& board = drawn.task.start;
            seen.insert({board.cell_of(to_tile(pair.first)), board.cell_of(to_tile(pair.last)), board.blank()});
            unfit += !solvable(board) || meets(board, drawn.task.goal) || drawn.par() < par ? 1 : 0;
            par = drawn.par();
        }
        CHECK(std::ssize(seen) == pair.cases - pair.solved);
        CHECK(par == pair.worst);
        CHECK(unfit == 0);
    }
}

TEST_CASE("the other stage drills hold every unfinished case of their stages") {
    const auto count = [](Drill drill, MethodChoice own = by_shortest) {
        return shared_dealer().book(drill, own).count({});
    };
    CHECK(count(Drill::LastSix) == 360 - 1);
    CHECK(count(Drill::LastSix, by_words) == 360 - 1);
    CHECK(count(Drill::OneTile) == (240 - 15) + (210 - 14) + (132 - 11) + (110 - 10));
    CHECK(count(Drill::TwoTiles) == (16 * 15 * 14 - 14) + (12 * 11 * 10 - 10));
    CHECK(count(Drill::WholeRow) == (524'160 - 12) + (95'040 - 8));
    CHECK(count(Drill::BottomBox) == 20'160 - 1);
}

TEST_CASE("every played drill's plan meets its goal within par, under every kind of method") {
    Random random(Seed{2});
    for (const MethodChoice own : kinds_of_method)
        for (const DrillInfo& row : drill_table())
            for (int n = 0; n < 10 && has_case_book(row.drill); ++n) {
                const DrillCase drawn = any_case({row.drill}, own, random);
                CAPTURE(to_string(drawn.task.start));
                TaskAttempt attempt(drawn.task);
                for (const coach::Phrase& phrase : drawn.solution.plan)
                    for (const Tile tile : phrase.moves) REQUIRE(attempt.slide(tile) == SlideResult::Moved);
                CHECK(drawn.skill.drill == row.drill);
                CHECK(attempt.done());
                CHECK(attempt.moves() <= drawn.par());
            }
}

TEST_CASE("whoever follows the lessons' words makes par, whatever they choose") {
    Random random(Seed{10});
    const method::Method basic = *method::Method::of(by_words);
    for (const Drill drill :
         {Drill::OneTile, Drill::Pair34, Drill::Pair78, Drill::Pair913, Drill::Pair1014, Drill::LastSix})
        for (int n = 0; n < 100; ++n) {
            const DrillCase drawn = any_case({drill}, by_words, random);
            TaskAttempt attempt(drawn.task);
            while (!attempt.done()) attempt.slide(random.pick(basic.advice(attempt.board())));
            CAPTURE(to_string(drawn.task.start));
            CHECK(attempt.moves() <= drawn.par());
            if (drill != Drill::LastSix) CHECK(drawn.par() == basic.par(drawn.task.start));
        }
}

TEST_CASE("a drill's par is what a plain search finds") {
    Random random(Seed{3});
    for (const Drill drill : {Drill::Pair34, Drill::Pair78, Drill::Pair913, Drill::Pair1014, Drill::LastSix,
                              Drill::OneTile, Drill::TwoTiles, Drill::Hooks}) {
        for (int n = 0; n < 5; ++n) {
            const DrillCase drawn = any_case({drill}, by_shortest, random);
            CHECK(drawn.par() ==
                  fewest_moves_to(drawn.task.start, std::get<Pattern>(drawn.task.goal), drawn.task.locked));
        }
    }
}

TEST_CASE("by the recipe the corner takes at most 39 moves") {
    CHECK(shared_dealer().book(Drill::Pair34, {MethodId::Beginner}).pars({}).rbegin()->first == 39);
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

TEST_CASE("every family has cases under every kind of method, and a set of one serves only those") {
    Random random(Seed{4});
    for (const MethodChoice own : kinds_of_method)
        for (const DrillInfo& row : drill_table()) {
            if (!has_families(row.drill)) continue;
            CAPTURE(drill_names[row.drill]);
            for (const Family family : row.families) {
                CAPTURE(family_names[family]);
                REQUIRE(shared_dealer().book(row.drill, own).count(family) > 0);
                CHECK(dealt({{row.drill, family}, own}, random).skill.family == family);
            }
        }
}

TEST_CASE("a family that a drill lacks serves the whole drill") {
    Random random(Seed{5});
    CHECK(dealt({{Drill::OneTile, Family::Ready}, by_words}, random).skill == Skill{Drill::OneTile});
}

TEST_CASE("a first set rises from par 6, in every drill") {
    Random random(Seed{11});
    for (const MethodChoice own : {by_words, by_shortest})
        for (const DrillInfo& row : drill_table()) {
            if (!has_case_book(row.drill)) continue;
            CAPTURE(drill_names[row.drill]);
            std::vector<int> pars(cases_in_a_set);
            for (int place = 0; place < cases_in_a_set; ++place)
                pars[place] = dealt({.choice = {row.drill}, .own = own, .place = place}, random).par();
            CHECK(pars.front() == 6);
            CHECK(pars.back() <= 18);
            CHECK(std::ranges::adjacent_find(pars, std::greater_equal{}) == pars.end());
        }
}

TEST_CASE("the next set begins higher after a good one, and lower after a poor one") {
    const ParCounts& counts = shared_dealer().book(Drill::Pair34, by_words).pars({});
    std::vector<Attempt> attempts;
    const auto next_pars = [&](MethodChoice own = by_words) {
        return rising_pars(counts, set_start(attempts, {Drill::Pair34}, own), cases_in_a_set, MethodId::Basic);
    };
    const auto play_set = [&](int misses) {
        for (const int par : next_pars())
            attempts.push_back({.par = par, .moves = par + (misses-- > 0 ? 2 : 0), .par_rule = ParRule::Taught});
        return next_pars().front();
    };
    CHECK(next_pars() == std::vector{6, 9, 12, 15, 18});
    CHECK(play_set(5) == 6);
    CHECK(play_set(1) == 15);
    CHECK(play_set(2) == 15);
    CHECK(play_set(3) == 12);
    CHECK(next_pars(by_shortest).front() == 6);

    // The first release dealt any par at all.
    attempts.assign(5, {.par = 28, .moves = 40});
    CHECK(next_pars().front() == 6);
}

TEST_CASE("a habit's case is one that the habit decides") {
    Random random(Seed{12});
    for (int n = 0; n < 30; ++n) {
        for (const Drill drill : {Drill::EitherLine, Drill::EitherEnd}) {
            const DrillCase drawn = any_case({drill}, by_words, random);
            const Board& board = drawn.task.start;
            CAPTURE(to_string(board));
            std::vector<Tile> right = drawn.approaches.front().tiles();
            std::vector<Tile> wrong = drawn.approaches.back().tiles();
            const std::size_t counted = drill == Drill::EitherEnd ? 1 : right.size();
            CHECK(method::steps_home(board, std::span(right).first(counted)) <
                  method::steps_home(board, std::span(wrong).first(counted)));
            CHECK(std::ssize(drawn.approaches.back().path(board)) >= drawn.par() + 2);

            TaskAttempt attempt(drawn.task);
            while (!attempt.done())
                attempt.slide(
                    random.pick(drawn.approaches.front().stage(attempt.board())->equal_moves(attempt.board())));
            CHECK(attempt.moves() <= drawn.par());
        }

        const DrillCase drawn = any_case({Drill::Steer}, by_words, random);
        const Approach& approach = drawn.approaches.front();
        const Path steered = approach.stages[0]->path(drawn.task.start);
        CHECK(std::ssize(steered) + approach.stages[1]->moves_left(*drawn.task.start.after(steered)).value() ==
              drawn.par());
        CHECK(approach.moves(drawn.task.start, Ties::Any) >= drawn.par() + 2);
    }
}

TEST_CASE("the plan of a hook's case hooks, and that of a train's case runs a train") {
    Random random(Seed{13});
    const auto has = [&](Drill drill, coach::PhraseKind kind) {
        return std::ranges::count(any_case({drill}, by_words, random).solution.plan, kind, &coach::Phrase::kind) > 0;
    };
    for (int n = 0; n < 50; ++n) {
        CHECK(has(Drill::Hooks, coach::PhraseKind::Hook));
        CHECK(has(Drill::Trains, coach::PhraseKind::Train));
    }
}

TEST_CASE("the nearer set-up is the one that a plain search reaches sooner") {
    Random random(Seed{6});
    std::set<method::SetUpId> answers;
    for (int n = 0; n < 20; ++n) {
        const DrillCase drawn = dealt({{Drill::NearerSetUp}}, random);
        const auto& question = std::get<SetUpQuestion>(*drawn.question);
        const int first = fewest_moves_to(drawn.task.start, question.pictures[0], drawn.task.locked);
        const int mirror = fewest_moves_to(drawn.task.start, question.pictures[1], drawn.task.locked);
        CHECK(question.distances == std::array{first, mirror});
        CHECK((outcome_of(question, method::SetUpId::First) == Outcome::Solved) == (first < mirror));
        CHECK((question.steps[0] < question.steps[1]) == (first < mirror));
        answers.insert(question.nearer());
    }
    CHECK(answers.size() == 2);
}

TEST_CASE("a shortest move is right exactly when it leads nearer, and some move is wrong") {
    Random random(Seed{7});
    for (int checked = 0; checked < 5; ++checked) {
        const DrillCase drawn = dealt({.choice = {Drill::ShortestMove}, .place = checked % 2}, random);
        const int distance = drawn.task.par.value();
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
        const auto question = std::get<ParityQuestion>(
            dealt({.choice = {Drill::Solvable}, .place = n % cases_in_a_set}, random).question.value());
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
        const DrillCase drawn = dealt({.choice = {Drill::Finish}, .start = {distance}}, random);
        CHECK(fewest_moves_to(drawn.task.start, Pattern(Board())) == distance);
    }
    CHECK(dealt({.choice = {Drill::Finish}, .start = {36}}, random).par() == 36);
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
    CHECK(case_of(trap, by_shortest)->par() == 15);
    CHECK(case_of(trap, by_shortest)->skill == Skill{Drill::Pair34, Family::AloneTrap});
    CHECK(case_of(trap, by_words)->par() == method::Method::of(by_words)->par(trap.board));
    // A method with no such stage leaves the card as it was made.
    CHECK(case_of(trap, {MethodId::Rows})->wanted == test::tiles({3, 4}));
    CHECK(case_of({trap.board, {MethodId::Rows}}, by_words)->wanted == test::tiles({1, 2, 3, 4}));
    CHECK_FALSE(case_of({.board = Board(), .method = {}}, by_words));
    CHECK_FALSE(case_of({.board = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), .method = {}}, by_words));
}

TEST_CASE("par is not promised to one who would park straight into the trap") {
    const Card card{.board = test::board("1 2 3 8/9 15 4 10/13 7 0 12/6 11 14 5"), .method = by_words};
    CHECK(par_text(Words(), case_of(card, by_words).value()).starts_with("Parking 3 straight away would trap 4."));
}

TEST_CASE("a card's hints park the tile that its review advised") {
    const Board board = test::board("1 2 3 4/5 6 13 8/10 0 15 7/14 12 9 11");
    const method::Method reviewed_by = *method::Method::of({MethodId::Beginner});
    const Card card{.board = board,
                    .method = reviewed_by.choice(),
                    .loss = 20,
                    .line = CardLine{Pattern::home(classic_size, test::tiles({1, 2, 3, 4, 5, 6, 7, 8})),
                                     reviewed_by.stage_path(board)}};
    const DrillCase drawn = case_of(card, by_words).value();
    CHECK(drawn.solution.plan.back().set_up->parked == to_tile(8));
    CHECK(drawn.par() == std::ssize(card.line->moves));
    CHECK_FALSE(drawn.one_line);
}

}  // namespace fifteen::drills
