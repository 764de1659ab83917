#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "engine/optimal/general_search.hpp"

namespace fifteen::optimal {

/// The general search without tables, one pass at a time. It needs no set-up, so it can try thousands of goals, and a
/// lesson can show each pass.
class PlainSearch {
public:
    struct Pass {
        std::uint64_t nodes = 0;
        /// A shortest path, if the bound holds one.
        std::optional<Path> path;
    };

    /// The board must reach the goal.
    PlainSearch(const Board& board, const Board& goal, PlainEstimate estimate)
        : query_(board, goal), estimate_(estimate), bound_(plain_bound(query_.problem(), estimate)) {}

    /// Of the next pass. It rises after each that finds nothing and is not interrupted.
    [[nodiscard]] int bound() const { return bound_; }
    /// `interrupted` is asked every few thousand nodes, with the nodes since it was last asked.
    [[nodiscard]] Pass pass(const std::function<bool(std::uint64_t)>& interrupted);

private:
    CanonicalQuery query_;
    PlainEstimate estimate_;
    int bound_;
};

/// A shortest path to whichever goal is nearest; nothing if stopped, or if none can be reached.
[[nodiscard]] std::optional<Path> path_to_nearest(const Board& start, std::span<const Board> goals,
                                                  const std::stop_token& stop);

}  // namespace fifteen::optimal
