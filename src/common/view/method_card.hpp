#pragma once

#include "common/view/app_canvas.hpp"

namespace fifteen {

/// The button `id.method-card`, and the card that it opens over the game: the player's method, a rule a picture.
/// It says nothing of the board on show, so looking at it is no help that a challenge counts.
void method_card_button(AppCanvas& canvas, std::string_view id, const Place& place, const Game& game,
                        std::optional<KeyPress> key);

}  // namespace fifteen
