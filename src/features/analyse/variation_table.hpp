#pragma once

#include <map>
#include <utility>

#include "base/jobs.hpp"
#include "features/analyse/solutions.hpp"
#include "features/analyse/variation_tree.hpp"

namespace fifteen::analyse {

struct VariationRow {
    VariationTree::Place place;
    int moves = 0;
    Board end;
    /// The moves from its end to the goal; nothing until they are known, or where the goal is out of reach.
    std::optional<int> finish{};
    /// Of several, none is shorter.
    bool best = false;
};

/// The variations in the order of their outline, with how long each is once it is finished.
class VariationTable {
public:
    explicit VariationTable(Jobs& jobs) : jobs_(jobs) {}

    /// Call it whenever any of these changes. `by` finishes those that stop short of the goal.
    void lay(const VariationTree& tree, const Board& start, const Board& goal, AnalyseLine by, MethodChoice method);
    /// Takes in a finish that was found elsewhere, by the same means.
    void learn(const Board& from, int moves);
    /// Works out the missing finishes, one at a time. The coach must have that goal and method.
    void update(const coach::Coach& coach);

    [[nodiscard]] std::span<const VariationRow> rows() const { return rows_; }

private:
    void fill_in();

    Jobs& jobs_;
    std::vector<VariationRow> rows_;
    /// What `finishes_` are of.
    Board goal_;
    AnalyseLine by_ = AnalyseLine::Shortest;
    MethodChoice method_;
    std::map<Board, int> finishes_;
    Job<std::pair<Board, int>> measuring_;
};

}  // namespace fifteen::analyse
