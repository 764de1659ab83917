#pragma once

#include "engine/coach/distances.hpp"

namespace fifteen::coach {

/// Of the shortest paths from the board, one that begins with as many of `played` as any does, and then reads most
/// simply: its plan has few phrases, short ones, and hooks and trains rather than steering. Beyond the distances along
/// `played`, it spends a fixed amount of search, and chooses among the paths that this finds. Where d is not known it
/// gives the best path known, if any. It searches: keep it off the UI thread.
[[nodiscard]] std::optional<Path> clearest_path(Distances& distances, const Board& board, std::span<const Tile> played,
                                                const std::stop_token& stop = {});

}  // namespace fifteen::coach
