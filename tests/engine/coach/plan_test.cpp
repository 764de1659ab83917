#include <algorithm>
#include <set>

#include "coaching.hpp"

namespace fifteen::coach {
namespace {

/// Whether the boards bear out what the phrase's kind says of them.
bool borne_out(const Phrase& phrase) {
    const Board after = phrase.after();
    const auto home = [&](Tile tile) { return after.is_home(tile); };
    const auto& s = phrase.set_up;
    const bool parked = s && after.at(s->parked_cell) == s->parked;
    switch (phrase.kind) {
        case PhraseKind::Bring:
            if (!s) return home(phrase.subjects.at(0));
            return parked && after.at(s->partner_cell) == s->partner &&
                   std::ranges::count(phrase.moves, s->parked) == 0;
        case PhraseKind::Escape:
            if (phrase.escape_part == EscapePart::BigLap) return home(s->parked) && after.blank() == s->door_cell;
            if (phrase.escape_part == EscapePart::Approach) return parked && after.blank() == s->door_cell;
            return parked && after.at(s->blank_cell) != s->partner;
        case PhraseKind::TurnIn:
        case PhraseKind::Train: return phrase.finishes && std::ranges::all_of(phrase.subjects, home);
        case PhraseKind::Walk:
        case PhraseKind::Lap: return home(Tile::Blank);
        case PhraseKind::Hook:
            return after.size().distance(after.cell_of(phrase.subjects.at(0)), after.cell_of(phrase.subjects.at(1))) <=
                   2;
        case PhraseKind::Park: return phrase.subjects == Path{s->parked};
        case PhraseKind::Stage: return !phrase.finishes || std::ranges::all_of(phrase.subjects, home);
        case PhraseKind::Wander: break;
    }
    return !phrase.aim && !phrase.finishes;
}

/// The phrases together are the path, and every aim is false before its phrase and true after it.
bool sound(const Plan& plan, Board board, const Path& path) {
    Path moves;
    for (const Phrase& phrase : plan) {
        if (phrase.moves.empty() || phrase.before != board || !borne_out(phrase)) return false;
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

TEST_CASE("moves that gain nothing wander, and another goal is one phrase") {
    const Coach coach = test::coach_by(MethodId::Single);
    CHECK(outline(coach.plan(test::sample_deal(), test::tiles({14, 14}))) == "wander 2");
    CHECK(outline(coach.plan(Board(), test::tiles({15}))) == "wander 1");
    CHECK(coach.plan(Board(), {}).empty());
    const Board goal = Board().after(Tile{15});
    const Plan plan = Coach(test::coach_solver(), goal).plan(Board(), test::tiles({15, 14}));
    CHECK(outline(plan) == "stage 1, wander 1");
    CHECK(plan[0].aim == Pattern(goal));
}

TEST_CASE("the shortest path's hint carries a sound plan") {
    const Coach coach = test::coach_by(MethodId::Basic);
    coach.ponder(test::sample_deal());
    const Hint hint = *coach.hint(test::sample_deal(), Advice::Shortest);
    CHECK(sound(hint.plan, test::sample_deal(), hint.path));
    CHECK(hint.plan.back().finishes);
}

}  // namespace
}  // namespace fifteen::coach
