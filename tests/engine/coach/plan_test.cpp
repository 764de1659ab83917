#include <algorithm>
#include <set>

#include "coaching.hpp"
#include "engine/coach/deal.hpp"
#include "puzzle/goal.hpp"
#include "support/grids.hpp"

namespace fifteen::coach {
namespace {

/// Whether the boards bear out what the phrase's kind says of them.
bool borne_out(const Phrase& phrase, const Board& goal) {
    const Board after = phrase.after();
    const auto home = [&](Tile tile) { return after.cell_of(tile) == goal.cell_of(tile); };
    const auto steps = [&](const Board& board, Tile tile, Cell to) {
        return goal.size().distance(board.cell_of(tile), to);
    };
    const auto apart = [&](const Board& board) {
        return steps(board, phrase.subjects.at(0), board.cell_of(phrase.subjects.at(1)));
    };
    const auto all = [&](const auto& test) {
        return !phrase.subjects.empty() && std::ranges::all_of(phrase.subjects, test);
    };
    if (phrase.finishes_line && phrase.line->kind != LineKind::Half && !std::ranges::all_of(phrase.line->tiles, home))
        return false;
    const auto gains = [&](Tile tile) {
        return steps(after, tile, goal.cell_of(tile)) < steps(phrase.before, tile, goal.cell_of(tile));
    };
    if (!std::ranges::all_of(phrase.helped, gains)) return false;
    const auto slides = [&](Tile tile) { return std::ranges::count(phrase.moves, tile) > 0; };
    const auto& s = phrase.set_up;
    const bool parked = s && after.at(s->parked_cell) == s->parked;
    switch (phrase.kind) {
        case PhraseKind::Bring:
            if (!s) return home(phrase.subjects.at(0)) && all(slides);
            return parked && phrase.before.at(s->partner_cell) != s->partner &&
                   after.at(s->partner_cell) == s->partner && std::ranges::count(phrase.moves, s->parked) == 0;
        case PhraseKind::Escape:
            if (phrase.escape_part == EscapePart::BigLap) return home(s->parked) && after.blank() == s->door_cell;
            if (phrase.escape_part == EscapePart::Approach) return parked && after.blank() == s->door_cell;
            return parked && after.at(s->blank_cell) != s->partner;
        case PhraseKind::TurnIn: return phrase.finishes && all(home);
        case PhraseKind::Train: return phrase.subjects.size() > 1 && all(home) && all(slides);
        case PhraseKind::Steer: return all(gains);
        case PhraseKind::Gather: return apart(after) < apart(phrase.before);
        case PhraseKind::MakeRoom:
            return std::ranges::any_of(phrase.subjects,
                                       [&](Tile tile) { return steps(after, tile, phrase.before.cell_of(tile)) > 0; });
        case PhraseKind::Sort:
            return all([&](Tile tile) {
                return phrase.line->holds(goal.at(after.cell_of(tile))) && std::ranges::count(phrase.moves, tile) > 0;
            });
        case PhraseKind::Walk:
        case PhraseKind::Lap: return home(Tile::Blank);
        case PhraseKind::Hook: return apart(after) <= (phrase.train.empty() ? 2 : 1);
        case PhraseKind::Park: return phrase.subjects == Path{s->parked} && (all(slides) || !parked);
        case PhraseKind::Stage: return !phrase.finishes && !phrase.subjects.empty();
        case PhraseKind::Direct:
        case PhraseKind::Wander: break;
    }
    return !phrase.aim && !phrase.finishes;
}

/// The phrases together are the path, and every aim is false before its phrase and true after it.
bool sound(const Plan& plan, Board board, const Path& path, const std::optional<Board>& other_goal = {}) {
    const Board goal = other_goal.value_or(Board(board.size()));
    Path moves;
    for (const Phrase& phrase : plan) {
        if (phrase.moves.empty() || phrase.before != board || !borne_out(phrase, goal)) return false;
        board = phrase.after();
        moves.insert(moves.end(), phrase.moves.begin(), phrase.moves.end());
        if (phrase.route().back() != board.blank()) return false;
        if (phrase.kind == PhraseKind::Wander) continue;
        if (!phrase.aim || phrase.aim->matches(phrase.before) || !phrase.aim->matches(board)) return false;
    }
    return moves == path;
}

bool has_phrase(const Plan& plan, PhraseKind kind) { return std::ranges::count(plan, kind, &Phrase::kind) > 0; }

/// `park 3, bring 5`: each phrase's kind and length.
std::string outline(const Plan& plan) {
    std::string text;
    for (const Phrase& phrase : plan)
        text += (text.empty() ? "" : ", ") + std::string(phrase_names[phrase.kind]) + " " +
                std::to_string(phrase.moves.size());
    return text;
}

Hint hint_on(std::string_view board, MethodId id = MethodId::Basic) {
    return test::coach_by(id).hint(test::board(board), Advice::Method).value();
}

TEST_CASE("in every case of every stage, a hint's plan is sound and says more than the stage's name") {
    Random random(Seed{30});
    std::set<PhraseKind> kinds;
    for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Corner, MethodId::Pairs})
        for (const Order order : order_names.values()) {
            const Coach coach = test::coach_by(id, classic_size, order);
            std::string faults;
            for (const method::Stage& stage : coach.method()->stages())
                for (const method::Case& position : stage.cases()) {
                    const Board board = stage.board_of(position, random);
                    if (stage.done(board) || stage.kind() == method::StageKind::Box) continue;
                    const Hint hint = *coach.hint(board, Advice::Method);
                    const bool same_set_up = !hint.sub_step || hint.plan.front().set_up == hint.set_up ||
                                             hint.plan.front().kind == PhraseKind::Escape;
                    if (!sound(hint.plan, board, hint.path) || !same_set_up) faults = to_string(board);
                    for (const Phrase& phrase : hint.plan) kinds.insert(phrase.kind);
                }
            INFO(method_names[id], " ", order_names[order]);
            CHECK(faults == "");
        }
    using enum PhraseKind;
    CHECK(kinds == std::set{Bring, Park, Escape, TurnIn, Walk, Lap, Hook, Train});
}

TEST_CASE("the plan of a solve by grids sorts first, and then builds the half's own lines") {
    Random random(Seed{34});
    for (int i = 0; i < 5; ++i) {
        const Game game = test::game_by_grids(random);
        const Plan plan = plan_of(*method::Method::of({}, game.start.size()), game.start, game.path());
        CHECK(sound(plan, game.start, game.path()));
        CHECK(has_phrase(plan, PhraseKind::Sort));
        CHECK(parts_by_line(plan).at(0).line.kind == LineKind::Half);
        CHECK(parts_by_line(plan).at(1).line.tiles.size() == 3);
    }
}

TEST_CASE("the plans of whole solves and of careless games are sound on many sizes") {
    Random random(Seed{31});
    for (const Size size : {classic_size, Size{2, 2}, Size{3, 2}, Size{2, 5}, Size{3, 3}, Size{6, 3}, Size{5, 6}})
        for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Pairs, MethodId::Fringe})
            for (int i = 0; i < 10; ++i) {
                const method::Method method = *method::Method::of({id, random.pick(order_names.values())}, size);
                const Board start = random_board(size, random);
                INFO(method_names[id], " on ", start);
                const Path solution = method.solve(start).path;
                const Plan plan = plan_of(method, start, solution);
                CHECK(sound(plan, start, solution));
                CHECK_FALSE(has_phrase(plan, PhraseKind::Wander));

                Path played;
                for (const Move& move : test::careless_game(method, start, 8, random).moves)
                    played.push_back(move.tile);
                CHECK(sound(plan_of(method, start, played), start, played));
                played.resize(played.size() / 2);
                CHECK(sound(plan_of(method, start, played), start, played));
                const Path walk = random_walk(start, 60, random);
                CHECK(sound(plan_of(method, start, walk), start, walk));
                CHECK(sound(plan_towards(Board(size), start, walk), start, walk));
            }
}

TEST_CASE("a pair is parked, brought and turned in") {
    const Plan plan = hint_on("1 2 5 6/7 8 3 0/10 9 11 12/13 4 14 15").plan;
    REQUIRE(plan.size() == 3);
    CHECK(to_string(*plan[0].aim) == "1 2 . 3/. . . ./. . . ./. . . .");
    CHECK(to_string(*plan[1].aim) == "1 2 . 3/. . . 4/. . . ./. . . .");
    CHECK(to_string(*plan[2].aim) == "1 2 3 4/. . . ./. . . ./. . . .");
    CHECK(plan[0].moves == test::tiles({3, 5, 6, 3}));
}

TEST_CASE("a hint knows a trap, and leads through the laps from wherever the blank is") {
    Board board = test::board("1 2 4 3/0 5 6 8/10 9 11 12/13 14 15 7");
    const Hint hint = hint_on(to_string(board));
    CHECK(outline(hint.plan).starts_with("escape 2, escape 6, escape 4, bring "));
    CHECK(hint.plan[0].escape_part == EscapePart::Approach);
    CHECK(hint.plan[1].turn == Turn::Clockwise);
    CHECK(to_string(*hint.plan[1].aim) == "1 2 3 ./. . 0 ./. . 4 ./. . . .");
    CHECK(hint.plan[2].turn == Turn::Anticlockwise);
    for (int made = 0; made < 13; ++made) {
        CAPTURE(made);
        CHECK(hint_on(to_string(board)).trapped() == (made < 8 ? std::optional(Tile{4}) : std::nullopt));
        board.slide(hint.path[made]);
    }
}

TEST_CASE("under basic, every trap of the taught set-up is announced, and no other board is") {
    Random random(Seed{32});
    const Coach coach = test::coach_by(MethodId::Basic);
    int faults = 0;
    for (const method::Stage& stage : coach.method()->stages()) {
        if (stage.pair() == nullptr) continue;
        for (const method::Case& position : stage.cases()) {
            const Board board = stage.board_of(position, random);
            if (stage.done(board)) continue;
            const Hint hint = *coach.hint(board, Advice::Method);
            faults += hint.trapped().has_value() == (hint.sub_step == method::SubStep::Escape) ? 0 : 1;
        }
    }
    CHECK(faults == 0);
}

TEST_CASE("the last four are a walk to the corner and a lap") {
    const Plan lap = hint_on("1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0").plan;
    CHECK(outline(lap) == "lap 4");
    // The blank goes up, left, down and right.
    CHECK(lap[0].turn == Turn::Anticlockwise);
    CHECK(outline(hint_on("1 2 3 4/5 6 7 8/9 10 12 15/13 14 0 11").plan) == "walk 1, lap 4");
}

TEST_CASE("two tiles that travel together are hooked, then run home") {
    const auto plan = [](std::string_view board, const Path& path) {
        return outline(plan_of(*method::Method::of({MethodId::Pairs}), test::board(board), path));
    };
    CHECK(plan("0 1 3 2/4 5 6 7/8 9 10 11/12 13 14 15", test::tiles({1})) == "stage 1");
    CHECK(plan("0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14", test::tiles({1, 2})) == "train 2");
    CHECK(plan("3 1 0 2/4 5 6 7/9 8 10 11/12 13 14 15", test::tiles({2, 7, 6, 5, 4, 3, 1, 2})) == "train 8");
    CHECK(plan("3 1 6 2/4 5 0 7/9 8 10 11/12 13 14 15", test::tiles({6, 2, 7, 6, 5, 4, 3, 1, 2})) == "hook 1, train 8");
}

TEST_CASE("a line that was only disturbed is no part of the game") {
    const method::Method basic = *method::Method::of({MethodId::Basic});
    const Board start = test::board("1 2 7 3/5 6 4 15/9 12 14 11/13 0 10 8");
    Path played = test::tiles({13, 13});
    const Path rest = basic.solve(start).path;
    played.insert(played.end(), rest.begin(), rest.end());
    int moves = 0;
    for (const PlanPart& part : parts_by_line(plan_of(basic, start, played))) {
        CHECK(part.finished);
        CHECK(part.first_move == moves);
        moves += part.moves;
    }
    CHECK(moves == std::ssize(played));
}

TEST_CASE("moves that gain nothing wander, as do those after the goal") {
    const Coach coach = test::coach_by(MethodId::Single);
    CHECK(outline(coach.plan(test::sample_deal(), test::tiles({14, 14}))) == "wander 2");
    CHECK(outline(coach.plan(Board(), test::tiles({15}))) == "wander 1");
    CHECK(coach.plan(Board(), {}).empty());
    const Board goal = Board().after(Tile{15});
    CHECK(outline(Coach(test::coach_solver(), goal).plan(Board(), test::tiles({15, 14}))) == "lap 1, wander 1");
}

TEST_CASE("a loop in a player's game is cut out, and the lessons' steps round it keep their names") {
    const Board start = test::board("1 2 5 6/7 8 3 0/10 9 11 12/13 4 14 15");
    const Coach coach = test::coach_by(MethodId::Basic);
    const Path taught = coach.method()->stage_path(start);
    const std::string steps = outline(coach.plan(start, taught));
    for (const Path& loop : {test::tiles({12, 15, 15, 12}), test::tiles({6, 5, 2, 2, 5, 6})}) {
        Path played = loop;
        played.insert(played.end(), taught.begin(), taught.end());
        CHECK(outline(coach.plan(start, played)) == "wander " + std::to_string(loop.size()) + ", " + steps);
    }
}

TEST_CASE("what is left of a phrase round a loop names no tile that it does not move") {
    const method::Method method = *method::Method::of({MethodId::Basic});
    const Board ready = test::board("1 2 8 3/6 10 7 4/5 14 0 12/9 13 15 11");
    const Path dithering = test::tiles({12, 4, 4, 12, 7, 8, 3, 4});
    CHECK(sound(plan_of(method, ready, dithering), ready, dithering));

    const Board second_row = test::board("1 2 3 4/5 0 6 7/13 9 11 15/10 14 12 8");
    const Path stray = test::tiles({2, 2, 6});
    CHECK(sound(plan_of(method, second_row, stray), second_row, stray));
}

TEST_CASE("a whole row is hooked up and run in, and its hint shows the first hook") {
    const Hint hint = hint_on("5 1 2 3/6 7 0 8/9 10 4 11/13 14 15 12", MethodId::Rows);
    CHECK(hint.plan.front().kind == PhraseKind::Hook);
    CHECK(hint.plan.front().subjects == test::tiles({3, 4}));
    CHECK(hint.plan.front().train == test::tiles({1, 2, 3, 4}));
    CHECK(hint.lit == test::tiles({1, 2, 3, 4}));
    CHECK(hint.ghosts == std::vector<method::Placement>{{to_tile(4), to_cell(7)}});
    CHECK(hint.plan.back().kind == PhraseKind::Train);
    CHECK(hint.plan.back().subjects == test::tiles({1, 2, 3, 4}));
    CHECK(hint.plan.back().finishes_line);
}

/// `row 0, column 0`
std::string lines_finished(const Plan& plan) {
    std::string text;
    for (const PlanPart& part : parts_by_line(plan)) {
        if (!part.finished) continue;
        text += text.empty() ? "" : ", ";
        text += part.line.kind == LineKind::LastSquare
                    ? "square"
                    : (part.line.kind == LineKind::Row ? "row " : "column ") + std::to_string(part.line.index);
    }
    return text;
}

TEST_CASE("a plan tells the lines in the order in which the path finishes them, whatever the coach's method") {
    const Board deal = coach::deal(Level::Master, Seed{38});
    for (const MethodId id : {MethodId::Basic, MethodId::Single, MethodId::Rows}) {
        const Coach coach = test::coach_by(id);
        const auto lines_by = [&](MethodChoice played) {
            const Path path = method::Method::of(played)->solve(deal).path;
            const Plan plan = coach.plan(deal, path);
            CHECK(sound(plan, deal, path));
            const PlanPart last = parts_by_line(plan).back();
            CHECK(last.first_move + last.moves == std::ssize(path));
            return lines_finished(plan);
        };
        INFO(method_names[id]);
        CHECK(lines_by({id}).starts_with("row 0, row 1, column 0"));
        CHECK(lines_by({MethodId::Single, Order::Sideways}).starts_with("column 0, column 1, row 0"));
        CHECK(lines_by({MethodId::Fringe}).starts_with("row 0, column 0, row 1"));
    }
}

struct PhraseCount {
    int phrases = 0;
    int easy = 0;
    int moves = 0;
    int steering = 0;
    int faults = 0;

    void add(const Plan& plan, const Board& start, const Path& path) {
        faults +=
            sound(plan, start, path) && !has_phrase(plan, PhraseKind::Wander) && !has_phrase(plan, PhraseKind::Stage)
                ? 0
                : 1;
        phrases += static_cast<int>(plan.size());
        moves += static_cast<int>(path.size());
        for (const Phrase& phrase : plan) {
            easy += phrase.moves.size() <= 12 ? 1 : 0;
            steering += phrase.kind == PhraseKind::Steer || phrase.kind == PhraseKind::Gather ? 1 : 0;
        }
    }

    void check(std::string_view name, double least_share) const {
        MESSAGE(name, ": ", 100.0 * easy / phrases, "% of phrases within 12 moves, ", 1.0 * moves / phrases,
                " moves a phrase, ", 100.0 * steering / phrases, "% steer or gather");
        CHECK(faults == 0);
        CHECK(easy >= least_share * phrases);
    }
};

TEST_CASE("on Hard deals, nine in ten of a method's phrases and 85% of the shortest path's have at most 12 moves") {
    constexpr int deals = 300;
    for (const MethodId id : method_names.values()) {
        const Coach coach = test::coach_by(id);
        PhraseCount count;
        for (int n = 0; n < deals; ++n) {
            const Board start = deal(Level::Hard, nth_seed(Seed{33}, n));
            const Path path = coach.method()->solve(start).path;
            count.add(coach.plan(start, path), start, path);
        }
        count.check(method_names[id], 0.9);
    }
    const Coach coach = test::coach_by(MethodId::Basic);
    PhraseCount first_found;
    PhraseCount clearest;
    for (int n = 0; n < deals; ++n) {
        const Board start = deal(Level::Hard, nth_seed(Seed{33}, n));
        coach.find(start);
        const Path found = *coach.distances().path(start);
        first_found.add(coach.plan(start, found), start, found);
        const Path path = *coach.clearest_path(start);
        CHECK(path.size() == found.size());
        clearest.add(plan_towards(Board(), start, path), start, path);
    }
    first_found.check("shortest, as first found", 0.85);
    clearest.check("shortest, the clearest", 0.85);
    CHECK(clearest.steering < first_found.steering);
}

TEST_CASE("shortest paths to other goals have sound plans that never wander") {
    Random random(Seed{34});
    for (const Size size : {Size{3, 3}, Size{4, 3}, Size{2, 5}, classic_size})
        for (const NamedGoal name : {NamedGoal::BlankFirst, NamedGoal::Spiral}) {
            const Board goal = goal_board(name, size);
            const Coach coach(test::coach_solver(), goal);
            for (int i = 0; i < 10; ++i) {
                const Board start = *goal.after(random_walk(goal, 30, random));
                CAPTURE(start);
                const Path path = *coach.clearest_path(start);
                const Plan plan = coach.plan(start, path);
                CHECK(sound(plan, start, path, goal));
                CHECK_FALSE(has_phrase(plan, PhraseKind::Wander));
            }
        }
}

TEST_CASE("games of 10,000 moves have sound plans, with their wandering in long runs") {
    Random random(Seed{35});
    for (const Size size : {classic_size, Size{8, 8}}) {
        const method::Method method = *method::Method::of({MethodId::Single}, size);
        const Board start = random_board(size, random);
        Path path = random_walk(start, 10'000, random);
        const Path finish = method.solve(*start.after(path)).path;
        path.insert(path.end(), finish.begin(), finish.end());
        for (const Plan& plan : {plan_of(method, start, path), plan_towards(Board(size), start, path)}) {
            CHECK(sound(plan, start, path));
            CHECK(has_phrase(plan, PhraseKind::Wander));
            CHECK(plan.size() < 500);
        }
    }
}

TEST_CASE("the clearest path keeps to the player's moves for as long as any shortest path does") {
    Random random(Seed{36});
    const Coach coach = test::coach_by(MethodId::Single);
    for (int n = 0; n < 30; ++n) {
        const Board start = deal(Level::Easy, nth_seed(Seed{36}, n));
        const Path played = test::careless_game(*coach.method(), start, 10, random).path();
        const Path path = *coach.clearest_path(start, played);
        const auto shortest_from = [](const Board& board) { return test::coach_solver().solve({board}).lower; };
        CHECK(std::ssize(path) == shortest_from(start));
        CHECK(start.after(path)->solved());
        const auto parting = std::ranges::mismatch(played, path).in1;
        if (parting == played.end()) continue;
        const Path one_more(played.begin(), parting + 1);
        CHECK(std::ssize(one_more) + shortest_from(*start.after(one_more)) > std::ssize(path));
    }
}

TEST_CASE("the shortest path's hint shows its first phrase, and keeps its path while the player follows it") {
    const Coach coach(test::coach_solver(), Board());
    for (int n = 0; n < 10; ++n) {
        Path rest;
        for (Board board = deal(Level::Hard, nth_seed(Seed{37}, n)); !board.solved(); rest.erase(rest.begin())) {
            coach.ponder(board);
            coach.choose_hint_path(board);
            const Hint hint = *coach.hint(board, Advice::Shortest);
            if (rest.empty()) rest = *coach.clearest_path(board);
            REQUIRE(hint.path == rest);
            CHECK(sound(hint.plan, board, hint.path));
            CHECK_FALSE(hint.ghosts.empty());
            for (const auto& ghost : hint.ghosts) CHECK(hint.plan.front().aim->at(ghost.cell) == ghost.tile);
            board.slide(hint.tile);
        }
    }
}

}  // namespace
}  // namespace fifteen::coach
