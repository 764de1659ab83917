#include "engine/optimal/plain_search.hpp"

#include <vector>

#include "puzzle/goal.hpp"

namespace fifteen::optimal {

PlainSearch::Pass PlainSearch::pass(const std::function<bool(std::uint64_t)>& interrupted) {
    const SearchResult result = search_by_lines(query_.problem(), estimate_,
                                                {.lower = bound_, .last_bound = bound_, .interrupted = interrupted});
    bound_ = result.lower;
    return {result.nodes, result.route ? std::optional(query_.path(*result.route)) : std::nullopt};
}

std::optional<Path> path_to_nearest(const Board& start, std::span<const Board> goals, const std::stop_token& stop) {
    std::vector<PlainSearch> searches;
    for (const Board& goal : goals)
        if (reaches(start, goal)) searches.emplace_back(start, goal, PlainEstimate::LinearConflict);
    // One bound rises over all goals together, so the far ones cost next to nothing.
    for (int bound = 0; !searches.empty(); ++bound)
        for (PlainSearch& search : searches) {
            if (stop.stop_requested()) return std::nullopt;
            if (search.bound() != bound) continue;
            if (auto path = search.pass([&](std::uint64_t) { return stop.stop_requested(); }).path) return path;
        }
    return std::nullopt;
}

}  // namespace fifteen::optimal
