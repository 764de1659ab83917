#include "engine/coach/outlook.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// Enough of a game's first moves to tell which method it follows.
constexpr int moves_to_judge_by = 2000;
/// Fewer moves than this are chance, not a habit.
constexpr int significant_moves = 4;

/// How many of a game's first moves keep to the method.
int moves_on(const method::Method& chosen, const Game& game, int moves) {
    const Path path = game.path();
    const method::Method method = chosen.along(game.start, std::span(path).first(moves));
    Board board = game.start;
    int kept = 0;
    for (int i = 0; i < moves; ++i) {
        kept += method.method_cost(board, game.moves[i].tile) == 0 ? 1 : 0;
        board.slide(game.moves[i].tile);
    }
    return kept;
}

}  // namespace

std::vector<MethodChoice> methods_for(Size size) {
    std::vector<MethodChoice> choices;
    for (const Order order : order_names.values())
        for (const MethodId id : method_names.values())
            if (method::Method::of({id, order}, size)) choices.push_back({id, order});
    return choices;
}

std::optional<DealCost> deal_cost(const Board& deal, MethodChoice choice, const std::stop_token& stop) {
    const auto method = method::Method::of(choice, deal.size());
    if (!method || !solvable(deal)) return std::nullopt;
    method->prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    const auto best = method->best_case(deal, stop);
    if (!best) return std::nullopt;
    return DealCost{choice, method->solve(deal).length(), best->solution.length(), best->exact};
}

std::optional<Followed> followed_method(const Game& game, MethodChoice chosen, const std::stop_token& stop) {
    const Size size = game.start.size();
    const auto graded_by = method::Method::of(chosen, size);
    if (!graded_by || !game.goal.solved() || !solvable(game.start)) return std::nullopt;
    const int moves = std::min(game.length(), moves_to_judge_by);
    const int on_chosen = moves_on(*graded_by, game, moves);
    if (moves - on_chosen < significant_moves) return std::nullopt;

    // The recipe accepts all that `corner` does and more, so it is tried last and must fit strictly better.
    std::vector<MethodChoice> choices = methods_for(size);
    std::ranges::stable_partition(choices, [](MethodChoice choice) { return !rules_of(choice.id).by_recipe(); });
    // So does `free`, beside every order of one or two tiles at a time.
    std::ranges::stable_partition(choices, [](MethodChoice choice) { return choice.id != MethodId::Free; });
    Followed closest{chosen, moves, on_chosen, on_chosen};
    for (const MethodChoice choice : choices) {
        const method::Method method = *method::Method::of(choice, size);
        method.prepare(stop);
        if (stop.stop_requested()) return std::nullopt;
        if (const int kept = moves_on(method, game, moves); kept > closest.on_it)
            closest = {choice, moves, kept, on_chosen};
    }
    const int off_it = moves - closest.on_it;
    const bool clearly = closest.on_it - on_chosen >= significant_moves && off_it * 2 < moves - on_chosen;
    return clearly && off_it * 4 <= moves ? std::optional(closest) : std::nullopt;
}

}  // namespace fifteen::coach
