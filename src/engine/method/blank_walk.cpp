#include "engine/method/blank_walk.hpp"

#include <algorithm>
#include <utility>

namespace fifteen::method {

DistanceTable blank_walk(Size size, const std::vector<Cell>& goals, std::vector<Cell> closed) {
    return {Scope{size, {}, std::move(closed)},
            [&](const Case& position) { return std::ranges::count(goals, position.blank) > 0; }};
}

bool walks_blank_to(const Board& board, Tile move, Cell to, std::vector<Cell> closed) {
    return std::ranges::count(blank_walk(board.size(), {to}, std::move(closed)).best_moves(board), move) > 0;
}

bool advances_tile(const Board& board, Tile move, Tile wanted, Cell target, std::vector<Cell> closed) {
    const Size size = board.size();
    const Cell from = board.cell_of(wanted);
    const auto nearer = [&](Cell cell) { return size.distance(cell, target) < size.distance(from, target); };
    if (move == wanted) return nearer(board.blank());

    closed.push_back(from);
    return std::ranges::any_of(directions, [&](Direction direction) {
        const auto ahead = size.step(from, direction);
        return ahead && nearer(*ahead) && walks_blank_to(board, move, *ahead, closed);
    });
}

}  // namespace fifteen::method
