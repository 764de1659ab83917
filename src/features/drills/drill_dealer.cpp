#include "features/drills/drill_dealer.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/method/method.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::drills {
namespace {

/// A set-up that is nearer by a single move cannot be told by eye.
constexpr int clear_set_up_margin = 3;
/// Near enough for a person to read the way home.
constexpr ParRange shortest_move_distances{5, 14};
/// Short walks keep the inversions few enough to count.
constexpr ParRange parity_walks{6, 20};

int drawn_from(ParRange range, Random& random) { return range.least + random.below(range.most - range.least + 1); }

Board walked(const Board& from, int length, Random& random) { return *from.after(random_walk(from, length, random)); }

Pattern picture_of(const method::Stage& stage, const method::SetUp& set_up) {
    Pattern picture = Pattern::home(stage.size(), stage.finished());
    picture.place(set_up.parked, set_up.parked_cell);
    picture.place(set_up.partner, set_up.partner_cell);
    picture.place(Tile::Blank, set_up.blank_cell);
    return picture;
}

DrillCase parity_case(Random& random) {
    Board board;
    if (random.below(2) == 0) {
        // Neighbouring numbers, so that the exchange does not catch the eye.
        const int first = random.below(classic_size.cells() - 2);
        board.swap_cells(to_cell(first), to_cell(first + 1));
    }
    board = walked(board, drawn_from(parity_walks, random), random);
    return {.skill = {Drill::Solvable},
            .task = {.start = board},
            .question = ParityQuestion{.truth = solvable(board) ? Solvability::Solvable : Solvability::Unsolvable,
                                       .inversions = inversions(board),
                                       .blank_row = classic_size.height - classic_size.row(board.blank())}};
}

}  // namespace

int finish_distance(std::span<const Attempt> attempts) {
    const auto last = std::find_if(attempts.rbegin(), attempts.rend(), [](const Attempt& attempt) {
        return attempt.drill == Drill::Finish && attempt.occasion == Occasion::Fresh;
    });
    if (last == attempts.rend()) return finish_ladder.least;
    const int tried = std::clamp(last->par, finish_ladder.least, finish_ladder.most);
    const int step = last->at_par() ? (last->hints == 0 ? 1 : 0) : -1;
    return std::clamp(tried + step, finish_ladder.least, finish_ladder.most);
}

const CaseBook& DrillDealer::book(Drill drill, ParRule rule) const {
    if (!has_recipe(drill)) rule = ParRule::Shortest;
    return books_[{drill, rule}].get([&] { return CaseBook(drill, rule); });
}

std::optional<DrillCase> DrillDealer::deal(const DrillChoice& choice, ParRule rule, Random& random,
                                           const std::stop_token& stop) const {
    switch (info(choice.drill).kind) {
        case DrillKind::SetUpQuestion: return nearer_set_up(random, stop);
        case DrillKind::MoveQuestion: return shortest_move(random, stop);
        case DrillKind::ParityQuestion: return parity_case(random);
        case DrillKind::Finish:
            return finish(std::clamp(choice.par.value_or(finish_ladder).least, 1, finish_ladder.most), random, stop);
        case DrillKind::Pair:
        case DrillKind::Stage: break;
    }
    return book(choice.drill, rule).draw(choice, random);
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
            question.pictures[static_cast<int>(set_up.id)] = picture_of(stage, set_up);
            question.distances[static_cast<int>(set_up.id)] = stage.pair()->distance_to(board, set_up.id);
        }
        if (std::abs(question.distances[0] - question.distances[1]) < clear_set_up_margin) continue;

        Task task{
            .start = board, .goal = question.pictures[static_cast<int>(question.nearer())], .locked = stage.finished()};
        const TaskPath path = solver_.solve(task, board, stop);
        if (!path) return std::nullopt;
        task.par = static_cast<int>(path->size());
        return DrillCase{{Drill::NearerSetUp}, task, *path, stage.tiles(), question};
    }
}

std::optional<DrillCase> DrillDealer::shortest_move(Random& random, const std::stop_token& stop) const {
    while (auto result = finish(drawn_from(shortest_move_distances, random), random, stop)) {
        const auto moves = solver_.good_moves(result->task, result->task.start, stop);
        if (!moves) break;
        if (moves->size() == result->task.start.movable().size()) continue;
        result->skill = {Drill::ShortestMove};
        result->question = MoveQuestion{*moves};
        return result;
    }
    return std::nullopt;
}

std::optional<DrillCase> DrillDealer::finish(int distance, Random& random, const std::stop_token& stop) const {
    DrillCase result{.skill = {Drill::Finish}, .task = {.start = Board()}};
    // A walk adds at most its length to the distance, so walking on by what is missing never overshoots.
    while (result.par() < distance) {
        result.task.start = walked(result.task.start, distance - result.par(), random);
        const TaskPath path = solver_.solve(result.task, result.task.start, stop);
        if (!path) return std::nullopt;
        result.solution = *path;
    }
    result.task.par = distance;
    return result;
}

const method::Stage* stage_of(const Card& card) {
    const auto method = method::Method::of(card.method, card.board.size());
    return method && solvable(card.board) ? method->stage(card.board) : nullptr;
}

std::optional<DrillCase> case_of(const Card& card) {
    const method::Stage* stage = stage_of(card);
    if (stage == nullptr) return std::nullopt;
    DrillCase result = stage_case(*stage, card.board);
    result.task.method = card.method;
    return result;
}

}  // namespace fifteen::drills
