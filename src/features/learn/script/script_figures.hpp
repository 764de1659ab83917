#pragma once

#include "features/learn/script/script_value.hpp"

/// The parts of the loader that read figures and the keys that they share with steps.
namespace fifteen::learn {

/// `method`, `sideways` and `ties`. Only a path that is merely shown or counted may be greedy or choose its ties.
enum class PlayUse { Followed, Shown };
[[nodiscard]] Play read_play(const ScriptValue& table, PlayUse use);

/// `defaults` gives the size, board, goal and locked tiles.
[[nodiscard]] FigureRecipes read_figures(const ScriptValue* table, const FigureRecipe& defaults);
[[nodiscard]] BarSeries read_series(const ScriptValue& table, const FigureRecipe& defaults);

/// Adds the figures that need no declaring.
void add_standing_figures(FigureRecipes& figures, FigureRecipe defaults, const Play& play);

}  // namespace fifteen::learn
