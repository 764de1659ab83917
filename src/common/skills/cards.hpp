#pragma once

#include "engine/coach/finding.hpp"
#include "engine/task/task.hpp"
#include "records/card.hpp"

namespace fifteen {

/// A card for each of the findings that a review leads with, largest first.
[[nodiscard]] std::vector<Card> cards_from(const coach::Findings& findings, MethodChoice played_by, Timestamp now);

/// Meet the line's aim, with its length as par. The finished tiles that it leaves alone are locked.
[[nodiscard]] Task task_of(const Board& start, const CardLine& line, const Board& goal);

}  // namespace fifteen
