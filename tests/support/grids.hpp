#pragma once

#include "engine/method/method.hpp"
#include "puzzle/goal.hpp"
#include "records/game.hpp"

namespace fifteen::test {

/// A 6×6 game that sorts the tiles into a left and a right half, and solves the left one first, each by its own rows.
inline Game game_by_grids(Random& random) {
    const Size size{6, 6};
    Board sorted(size);
    for (int swaps = 0; swaps < 200 || !solvable(sorted); ++swaps) {
        const int left = 3 * random.below(2);
        const auto any_cell = [&] {
            const int row = random.below(6);
            return size.cell(row, left + random.below(3));
        };
        const Cell first = any_cell();
        sorted.swap_cells(first, any_cell());
    }
    // The sorting is a long walk, played backwards.
    const Path walk = random_walk(sorted, 250, random);
    Path moves(walk.rbegin(), walk.rend());
    const auto groups = method_from(
        "1; 2 3; 7; 8 9; 13; 14 15; 19; 20 21; 25 31; 26 32; 27 33; 4; 5 6; 10; 11 12; 16; 17 18; 22; 23 24");
    const Path rest = method::Method::of(*groups, size)->solve(sorted).path;
    moves.insert(moves.end(), rest.begin(), rest.end());
    return game_of(*sorted.after(walk), moves);
}

}  // namespace fifteen::test
