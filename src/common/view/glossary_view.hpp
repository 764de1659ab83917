#pragma once

#include "common/view/app_canvas.hpp"

/// The glossary on screen. The shell calls the first two in each frame, so every paragraph of every page has it.
namespace fifteen {

/// From now on the canvas underlines terms: pointing at one gives its meaning, and a click opens the glossary there.
void annotate_terms(AppCanvas& canvas);
/// Draws the glossary over the page, while it is open.
void glossary_dialog(AppCanvas& canvas, Requests& out);
/// At its top.
void open_glossary(AppCanvas& canvas);

}  // namespace fifteen
