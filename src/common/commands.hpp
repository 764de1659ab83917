#pragma once

#include <variant>

#include "puzzle/geometry.hpp"

/// What a player can do to any board, on any page.
namespace fifteen {

/// The blank goes to this cell, a move a tile.
struct SlideTo {
    Cell cell;
};
struct TakeBack {};
struct Redo {};
/// The same board, from its start.
struct Restart {};
struct AskHint {};

using BoardCommand = std::variant<SlideTo, TakeBack, Redo, Restart, AskHint>;

}  // namespace fifteen
