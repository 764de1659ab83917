#pragma once

#include "engine/coach/coach.hpp"

// What Analyse works out in the background.
namespace fifteen::analyse {

/// What follows the player's own moves, from the point where it was chosen.
enum class AnalyseLine { Own, Shortest, Method };

/// The method's finish or else the shortest known, from a board that the coach covers. Nothing much if stopped.
[[nodiscard]] Path finish_from(const coach::Coach& coach, const Board& from, AnalyseLine by,
                               std::chrono::milliseconds budget, const std::stop_token& stop);
/// The same; but of several shortest paths, the one that stays longest with the moves played, then reads most simply.
/// Sizes that are not always exact get no search.
[[nodiscard]] Path clearest_finish(const coach::Coach& coach, const Board& from, AnalyseLine by, const Path& played,
                                   const std::stop_token& stop);
/// The player's first `own` moves and the finish after them are cut apart, so that a phrase begins where they meet.
[[nodiscard]] coach::Plan plan_of_line(const coach::Coach& coach, const Board& start, const Path& moves, int own,
                                       AnalyseLine by, const std::stop_token& stop);

}  // namespace fifteen::analyse
