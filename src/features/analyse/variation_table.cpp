#include "features/analyse/variation_table.hpp"

#include <algorithm>

namespace fifteen::analyse {

void VariationTable::lay(const VariationTree& tree, const Board& start, const Board& goal, AnalyseLine by,
                         MethodChoice method) {
    measuring_.cancel();
    if (goal != goal_ || by != by_ || method != method_) finishes_.clear();
    goal_ = goal;
    by_ = by;
    method_ = method;
    rows_.clear();
    for (const VariationTree::Place place : tree.outline())
        rows_.push_back({place, tree[place.variation].length(), *start.after(tree.path(place.variation))});
    learn(goal, 0);
}

void VariationTable::learn(const Board& from, int moves) {
    finishes_[from] = moves;
    fill_in();
}

void VariationTable::fill_in() {
    for (VariationRow& row : rows_)
        if (const auto known = finishes_.find(row.end); known != finishes_.end()) row.finish = known->second;
    const bool comparable =
        rows_.size() > 1 && std::ranges::all_of(rows_, [](const VariationRow& row) { return row.finish.has_value(); });
    if (!comparable) return;
    const auto total = [](const VariationRow& row) { return row.moves + *row.finish; };
    const int least = total(std::ranges::min(rows_, {}, total));
    for (VariationRow& row : rows_) row.best = total(row) == least;
}

void VariationTable::update(const coach::Coach& coach) {
    if (const auto found = measuring_.take()) learn(found->first, found->second);
    if (measuring_.pending() || measuring_.failed()) return;
    const auto open = std::ranges::find(rows_, std::optional<int>{}, &VariationRow::finish);
    if (open == rows_.end() || !coach.covers(open->end)) return;
    measuring_ = jobs_.start([coach, end = open->end, by = by_](const std::stop_token& stop) {
        return std::pair(end, static_cast<int>(finish_from(coach, end, by, optimal::default_budget, stop).size()));
    });
}

}  // namespace fifteen::analyse
