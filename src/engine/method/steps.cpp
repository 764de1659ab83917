#include "engine/method/steps.hpp"

#include <algorithm>

namespace fifteen::method {

bool walks_blank_to(const Board& board, Tile move, Cell cell, std::span<const Cell> closed) {
    constexpr int unseen = -1;
    constexpr int wall = -2;
    std::array<int, max_cells> steps{};
    steps.fill(unseen);
    for (const Cell shut : closed) steps[index(shut)] = wall;
    if (steps[index(cell)] == wall) return false;

    steps[index(cell)] = 0;
    std::vector<Cell> queue{cell};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Direction direction : directions) {
            const auto next = board.size().step(queue[i], direction);
            if (!next || steps[index(*next)] != unseen) continue;
            steps[index(*next)] = steps[index(queue[i])] + 1;
            queue.push_back(*next);
        }
    }
    const int now = steps[index(board.blank())];
    return now > 0 && steps[index(board.cell_of(move))] == now - 1;
}

bool is_step(const Board& board, Tile move, Tile wanted, Cell target, std::span<const Cell> locked) {
    const Size size = board.size();
    const Cell from = board.cell_of(wanted);
    const auto nearer = [&](Cell cell) { return size.distance(cell, target) < size.distance(from, target); };
    if (move == wanted) return nearer(board.blank());

    std::vector<Cell> closed(locked.begin(), locked.end());
    closed.push_back(from);
    return std::ranges::any_of(directions, [&](Direction direction) {
        const auto ahead = size.step(from, direction);
        return ahead && nearer(*ahead) && walks_blank_to(board, move, *ahead, closed);
    });
}

}  // namespace fifteen::method
