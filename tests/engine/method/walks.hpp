#pragma once

#include <algorithm>
#include <map>

#include "engine/method/stage.hpp"

namespace fifteen::test {

/// The first moves of the blank's shortest walks to the nearest of the goals, round finished and kept tiles.
inline std::vector<Tile> walks(const method::Stage& stage, const Board& board, std::vector<Cell> goals,
                               const std::vector<Tile>& kept) {
    const auto shut = [&](Cell cell) {
        return stage.is_finished(board.at(cell)) || std::ranges::count(kept, board.at(cell)) > 0;
    };
    std::erase_if(goals, shut);
    std::map<Cell, int> far;
    for (const Cell goal : goals) far[goal] = 0;
    for (std::vector<Cell> ring = goals; !ring.empty();) {
        std::vector<Cell> next;
        for (const Cell cell : ring)
            for (const Direction direction : directions)
                if (const auto to = board.size().step(cell, direction); to && !shut(*to))
                    if (far.emplace(*to, far[cell] + 1).second) next.push_back(*to);
        ring = next;
    }
    std::vector<Tile> moves = board.movable();
    std::erase_if(moves, [&](Tile tile) {
        return !far.contains(board.cell_of(tile)) || far.at(board.cell_of(tile)) >= far.at(board.blank());
    });
    return moves;
}

}  // namespace fifteen::test
