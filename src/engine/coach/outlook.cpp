#include "engine/coach/outlook.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// Enough of a game's first moves to tell which method it follows.
constexpr int moves_to_judge_by = 2000;
/// Fewer moves than this are chance, not a habit or a saving.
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

int wasted_moves(const Review& review) {
    int loss = 0;
    for (const GradedMove& step : review.steps) loss += step.waste();
    return loss;
}

/// The stage that lost most to this kind of slip.
const Group& costliest_group(const Review& review, ReasonKind kind) {
    std::vector<int> by_split(review.splits.size());
    for (const GradedMove& step : review.steps)
        if (step.reason.kind == kind) by_split[step.split] += step.waste();
    return review.splits[std::ranges::max_element(by_split) - by_split.begin()].group;
}

/// The habit behind at least half the loss, or else the stage that lost most.
Focus slip_focus(const Review& review, int loss) {
    if (!review.method) return {Focus::Kind::Slips, loss};
    std::array<int, reason_names.names.size()> by_reason{};
    std::vector<int> by_split(review.splits.size());
    for (const GradedMove& step : review.steps) {
        by_reason[static_cast<std::size_t>(step.reason.kind)] += step.waste();
        by_split[step.split] += step.waste();
    }
    by_reason[static_cast<std::size_t>(ReasonKind::Counts)] = 0;
    const auto habit = std::ranges::max_element(by_reason);
    if (*habit >= significant_moves && *habit * 2 >= loss) {
        const auto kind = static_cast<ReasonKind>(habit - by_reason.begin());
        return {Focus::Kind::Habit, *habit, kind, costliest_group(review, kind)};
    }
    const auto worst = std::ranges::max_element(by_split);
    return {.kind = Focus::Kind::Stage, .moves = *worst, .group = review.splits[worst - by_split.begin()].group};
}

/// The smallest step up from the method played that would have paid on this deal.
std::optional<Focus> method_focus(const Review& review, std::span<const DealCost> costs) {
    if (!review.method) return std::nullopt;
    const MethodChoice played = *review.method;
    const auto own = std::ranges::find(costs, played, &DealCost::method);
    if (own == costs.end()) return std::nullopt;
    const int to_beat = std::min(own->plain, review.length());

    std::vector<MethodChoice> candidates;
    if (rules_of(played.id).by_recipe()) candidates.push_back({MethodId::Single, played.order});
    candidates.push_back({played.id, played.order == Order::Rows ? Order::Sideways : Order::Rows});
    for (const MethodRules& rules : method_rules)
        if (rules.tier > rules_of(played.id).tier) candidates.push_back({rules.id, played.order});
    for (const MethodChoice choice : candidates) {
        const auto other = std::ranges::find(costs, choice, &DealCost::method);
        if (other == costs.end() || to_beat - other->plain < std::max(significant_moves, to_beat / 10)) continue;
        return Focus{.kind = choice.id == played.id ? Focus::Kind::OtherOrder : Focus::Kind::OtherMethod,
                     .moves = review.length() - other->plain,
                     .method = choice};
    }
    return std::nullopt;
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

std::vector<DealCost> deal_costs(const Board& deal, const std::stop_token& stop) {
    std::vector<DealCost> costs;
    for (const MethodChoice choice : methods_for(deal.size()))
        if (const auto cost = deal_cost(deal, choice, stop)) costs.push_back(*cost);
    return costs;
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

bool focus_needs_costs(const Review& review) {
    return wasted_moves(review) < significant_moves && review.remaining().exact() == 0;
}

std::optional<Focus> next_focus(const Review& review, std::span<const DealCost> costs) {
    if (review.steps.empty() || (!review.method && !review.balance)) return std::nullopt;
    const int loss = wasted_moves(review);
    const bool finished = review.remaining().exact() == 0;
    if (focus_needs_costs(review))
        if (auto focus = method_focus(review, costs)) return focus;
    if (loss > 0) return slip_focus(review, loss);
    if (!finished) return Focus{Focus::Kind::Finish};
    const int saving = review.length() - review.shortest.upper.value_or(review.length());
    return saving > 0 ? Focus{Focus::Kind::Shortcuts, saving} : Focus{Focus::Kind::Flawless};
}

}  // namespace fifteen::coach
