#pragma once

#include "engine/coach/finding.hpp"
#include "engine/coach/reason.hpp"
#include "puzzle/turning.hpp"

// Methods aim at the standard goal. These carry a game there from another goal, and what the coach finds back again.
namespace fifteen::coach {

/// The method towards the standard goal that serves this one, whose blank must be in a corner. A player's own list, and
/// the group at fault in it, are in the goal's numbers.
[[nodiscard]] Result<method::Method, method::Misfit> method_serving(const Board& goal, MethodChoice choice);

[[nodiscard]] MethodChoice turned(const Turning& turning, MethodChoice choice);
[[nodiscard]] Game turned(const Turning& turning, Game game);

/// These come from the standard goal.
[[nodiscard]] Group turned(const Turning& turning, Group group);
[[nodiscard]] Plan turned(const Turning& turning, Plan plan);
[[nodiscard]] Hint turned(const Turning& turning, Hint hint);
[[nodiscard]] Reason turned(const Turning& turning, Reason reason);
[[nodiscard]] Finding turned(const Turning& turning, Finding finding);

}  // namespace fifteen::coach
