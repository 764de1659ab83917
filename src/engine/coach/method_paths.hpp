#pragma once

#include <optional>
#include <stop_token>

#include "puzzle/board.hpp"

/// What the methods have to offer where a search cannot be sure of the shortest path. Boards must reach their goal.
namespace fifteen::coach {

/// Some path to any goal, with no search: by `single`, in the better of its two orders.
[[nodiscard]] Path plain_path(const Board& board, const Board& goal);

/// The shortest flawless solve by any named method in either order, if it takes fewer moves than `to_beat`. A method
/// is dropped as soon as it cannot, so ask after the search: the shorter the path in hand, the fewer tables are built.
[[nodiscard]] std::optional<Path> shorter_by_methods(const Board& board, const Board& goal, int to_beat,
                                                     const std::stop_token& stop = {});

}  // namespace fifteen::coach
