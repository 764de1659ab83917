#pragma once

#include "engine/method/method.hpp"

// Players that follow rules which a person can follow. They play any solvable board, and always alike on the same one.
namespace fifteen::coach {

/// Which tile of a pair is parked: the one that the first lessons name, or the one nearer its parking cell.
enum class Parking { AsTaught, Nearer };

/// The first lessons' words, choosing at random wherever they leave a choice.
[[nodiscard]] method::Solution play_by_words(const Board& board, Parking parking);

/// What a player adds to `single`; see `engine/method/habits.hpp`.
struct Habits {
    bool either_line = false;
    bool either_end = false;
    bool steer = false;
    bool two_at_a_time = false;
};

/// Each stage by a shortest path. The line and its end are chosen once, before its first tile.
[[nodiscard]] method::Solution play_by_habits(const Board& board, const Habits& habits);

}  // namespace fifteen::coach
