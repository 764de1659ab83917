#include "features/drills/drill_dealer.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/method/method.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::drills {
namespace {

/// A set-up that is nearer by a single move cannot be told by eye.
constexpr int clear_set_up_margin = 3;

/// From a set's first case to its last.
struct Rise {
    int first;
    int last;

    [[nodiscard]] int at(const CaseOrder& order) const {
        return first + (last - first) * order.place / std::max(order.cases - 1, cases_in_a_set - 1);
    }
};
/// Near enough for a person to read the way home.
constexpr Rise shortest_move_distances{5, 13};
/// Short walks keep the inversions few enough to count.
constexpr Rise parity_walks{6, 20};

Board walked(const Board& from, int length, Random& random) { return *from.after(random_walk(from, length, random)); }

Pattern picture_of(const method::Stage& stage, const method::SetUp& set_up) {
    Pattern picture = Pattern::home(stage.size(), stage.finished());
    picture.place(set_up.parked, set_up.parked_cell);
    picture.place(set_up.partner, set_up.partner_cell);
    picture.place(Tile::Blank, set_up.blank_cell);
    return picture;
}

DrillCase parity_case(int walk, Random& random) {
    Board board;
    if (random.below(2) == 0) {
        // Neighbouring numbers, so that the exchange does not catch the eye.
        const int first = random.below(classic_size.cells() - 2);
        board.swap_cells(to_cell(first), to_cell(first + 1));
    }
    board = walked(board, walk, random);
    return {.skill = {Drill::Solvable},
            .task = {.start = board},
            .question = ParityQuestion{.truth = solvable(board) ? Solvability::Solvable : Solvability::Unsolvable,
                                       .inversions = inversions(board),
                                       .blank_row = classic_size.height - classic_size.row(board.blank())}};
}

}  // namespace

const CaseBook& DrillDealer::book(Drill drill, MethodChoice own) const {
    const MethodChoice method = method_for(drill, own);
    return books_[{drill, method}].get([&] { return CaseBook(drill, method); });
}

std::optional<DrillCase> DrillDealer::deal(const CaseOrder& order, Random& random, const std::stop_token& stop) const {
    if (order.card) return case_of(*order.card, order.own);
    const Drill drill = order.choice.drill;
    switch (info(drill).kind) {
        case DrillKind::SetUpQuestion: return nearer_set_up(random, stop);
        case DrillKind::MoveQuestion: return shortest_move(shortest_move_distances.at(order), random, stop);
        case DrillKind::ParityQuestion: return parity_case(parity_walks.at(order), random);
        case DrillKind::Finish: return finish(std::clamp(order.start.par, 1, farthest_finish), random, stop);
        case DrillKind::Pair:
        case DrillKind::Stage:
        case DrillKind::Habit: break;
    }
    const CaseBook& cases = book(drill, order.own);
    const auto family = cases.count(order.choice.family) > 0 ? order.choice.family : std::nullopt;
    const auto pars = rising_pars(cases.pars(family), order.start, order.cases, method_for(drill, order.own).id);
    return cases.draw(family, pars.at(order.place), random);
}

std::optional<DrillCase> DrillDealer::nearer_set_up(Random& random, const std::stop_token& stop) const {
    const method::Method single = *method::Method::of({MethodId::Single, Order::Rows});
    std::vector<const method::Stage*> pairs;
    for (const method::Stage& stage : single.stages())
        if (stage.pair() != nullptr) pairs.push_back(&stage);
    const method::Stage& stage = *random.pick(pairs);

    while (true) {
        const Board board = stage.random_board(random);
        SetUpQuestion question;
        for (const method::SetUp& set_up : stage.pair()->set_ups()) {
            const auto side = static_cast<std::size_t>(set_up.id);
            question.set_ups[side] = set_up;
            question.pictures[side] = picture_of(stage, set_up);
            question.steps[side] = steps_to_park(board, set_up);
            question.distances[side] = stage.pair()->distance_to(board, set_up.id);
        }
        // The lessons' rule, which counts steps, must give the right answer.
        const int gap = question.distances[0] - question.distances[1];
        if (std::abs(gap) < clear_set_up_margin || gap * (question.steps[0] - question.steps[1]) <= 0) continue;

        const auto nearer = static_cast<std::size_t>(question.nearer());
        DrillCase made{.skill = {Drill::NearerSetUp},
                       .task = {.start = board, .goal = question.pictures[nearer], .locked = stage.finished()},
                       .wanted = stage.tiles(),
                       .question = question};
        TaskPath path = solver_.solve(made.task, board, stop);
        if (!path) return std::nullopt;
        path->insert(path->end(), {question.set_ups[nearer].parked, question.set_ups[nearer].partner});
        made.task.method = single.choice();
        made.solution = line_of(made, board, std::move(*path));
        return made;
    }
}

std::optional<DrillCase> DrillDealer::shortest_move(int distance, Random& random, const std::stop_token& stop) const {
    while (auto result = finish(distance, random, stop)) {
        const Board start = result->task.start;
        const auto moves = solver_.good_moves({start}, start, stop);
        if (!moves) break;
        if (moves->size() == start.movable().size()) continue;
        result->skill = {Drill::ShortestMove};
        result->question = MoveQuestion{*moves};
        return result;
    }
    return std::nullopt;
}

std::optional<DrillCase> DrillDealer::finish(int distance, Random& random, const std::stop_token& stop) const {
    Board board;
    Path shortest;
    // A walk adds at most its length to the distance, so walking on by what is missing never overshoots.
    while (std::ssize(shortest) < distance) {
        board = walked(board, distance - static_cast<int>(shortest.size()), random);
        TaskPath path = solver_.solve({board}, board, stop);
        if (!path) return std::nullopt;
        shortest = std::move(*path);
    }
    DrillCase made{.skill = {Drill::Finish}, .task = {.start = board, .par = distance}};
    made.solution = line_of(made, board, std::move(shortest));
    return made;
}

}  // namespace fifteen::drills
