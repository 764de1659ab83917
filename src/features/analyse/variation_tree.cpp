#include "features/analyse/variation_tree.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace fifteen::analyse {

VariationTree::VariationTree(std::span<const Variation> stored)
    : VariationTree(stored.empty() ? Path{} : stored.front().moves) {
    for (const Variation& variation : stored)
        if (Branch& branch = branches_[add(variation.moves)]; branch.name.empty()) branch.name = variation.name;
}

Path VariationTree::path(int variation) const {
    Path whole(branches_[variation].length());
    int known_from = branches_[variation].length();
    for (std::optional at = variation; at; at = branches_[*at].parent) {
        const Branch& branch = branches_[*at];
        std::copy_n(branch.moves.begin(), known_from - branch.fork, whole.begin() + branch.fork);
        known_from = branch.fork;
    }
    return whole;
}

VariationTree::Match VariationTree::longest_match(std::span<const Tile> moves) const {
    Match match;
    for (int i = 0; i < size(); ++i) {
        const Branch& branch = branches_[i];
        if (i > 0 && (branch.parent != match.variation || branch.fork != match.moves)) continue;
        const auto shared = std::ranges::mismatch(branch.moves, moves.subspan(branch.fork)).in1 - branch.moves.begin();
        if (shared > 0) match = {i, branch.fork + static_cast<int>(shared)};
    }
    return match;
}

std::optional<int> VariationTree::find(std::span<const Tile> moves) const {
    const Match match = longest_match(moves);
    return match.moves == std::ssize(moves) ? std::optional(match.variation) : std::nullopt;
}

std::vector<VariationTree::Place> VariationTree::outline() const {
    std::vector<std::vector<int>> children(branches_.size());
    for (int i = size() - 1; i > 0; --i) children[*branches_[i].parent].push_back(i);
    std::vector<Place> places;
    for (std::vector<Place> open{{}}; !open.empty();) {
        const Place place = places.emplace_back(open.back());
        open.pop_back();
        std::vector<int>& forks = children[place.variation];
        std::ranges::stable_sort(forks, std::greater(), [&](int child) { return branches_[child].fork; });
        for (const int child : forks) open.push_back({child, place.depth + 1});
    }
    return places;
}

std::vector<Variation> VariationTree::stored() const {
    std::vector<Variation> variations;
    variations.reserve(branches_.size());
    for (int i = 0; i < size(); ++i) variations.push_back({branches_[i].name, path(i)});
    return variations;
}

int VariationTree::add(std::span<const Tile> moves, std::optional<int> growing) {
    const Match match = longest_match(moves);
    const auto rest = moves.subspan(match.moves);
    if (rest.empty()) return match.variation;
    // `match` has found no fork with this next move, so lengthening hides none.
    if (Branch& branch = branches_[match.variation]; growing == match.variation && match.moves == branch.length()) {
        branch.moves.insert(branch.moves.end(), rest.begin(), rest.end());
        return match.variation;
    }
    branches_.push_back({.parent = match.variation, .fork = match.moves, .moves = {rest.begin(), rest.end()}});
    return size() - 1;
}

void VariationTree::remove(int variation) {
    if (variation == 0) return;
    std::vector<std::optional<int>> renumbered;
    for (Branch& branch : std::exchange(branches_, {})) {
        const bool gone = std::ssize(renumbered) == variation || (branch.parent && !renumbered[*branch.parent]);
        renumbered.push_back(gone ? std::nullopt : std::optional(size()));
        if (gone) continue;
        if (branch.parent) branch.parent = renumbered[*branch.parent];
        branches_.push_back(std::move(branch));
    }
}

}  // namespace fifteen::analyse
