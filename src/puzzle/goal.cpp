#include "puzzle/goal.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace fifteen {
namespace {

std::vector<Tile> spiral_tiles(Size size) {
    constexpr std::array clockwise{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    std::vector<Tile> tiles(size.cells(), Tile::Blank);
    Cell cell{};
    std::size_t heading = 0;
    for (int tile = 1; tile < size.cells(); ++tile) {
        tiles[index(cell)] = to_tile(tile);
        const auto ahead = size.step(cell, clockwise[heading]);
        if (!ahead || tiles[index(*ahead)] != Tile::Blank) heading = (heading + 1) % clockwise.size();
        cell = *size.step(cell, clockwise[heading]);
    }
    return tiles;
}

/// No slide changes this: a vertical one passes width − 1 tiles and moves the blank one row.
int parity_class(const Board& board) {
    const Size size = board.size();
    return (inversions(board) + (size.width - 1) * size.row(board.blank())) % 2;
}

}  // namespace

Board goal_board(NamedGoal goal, Size size) {
    if (goal == NamedGoal::Standard) return Board(size);
    if (goal == NamedGoal::Spiral) return *Board::from_tiles(size, spiral_tiles(size));
    std::vector<Tile> tiles(size.cells());
    for (int i = 0; i < size.cells(); ++i) tiles[i] = to_tile(i);
    return *Board::from_tiles(size, tiles);
}

std::optional<NamedGoal> name_of_goal(const Board& goal) {
    for (const NamedGoal name : goal_names.values())
        if (goal_board(name, goal.size()) == goal) return name;
    return std::nullopt;
}

int inversions(const Board& board) {
    const auto tiles = board.tiles();
    int count = 0;
    for (std::size_t later = 0; later < tiles.size(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            if (tiles[later] != Tile::Blank && tiles[earlier] > tiles[later]) ++count;
    return count;
}

bool reaches(const Board& board, const Board& goal) {
    return board.size() == goal.size() && parity_class(board) == parity_class(goal);
}

bool solvable(const Board& board) { return reaches(board, Board(board.size())); }

std::vector<NamedGoal> other_goals(const Board& board, const Board& goal) {
    std::vector<NamedGoal> reached;
    for (const NamedGoal name : goal_names.values()) {
        const Board other = goal_board(name, board.size());
        if (other != goal && reaches(board, other)) reached.push_back(name);
    }
    return reached;
}

int tile_distance(const Board& board, const Board& goal) {
    const Size size = board.size();
    std::array<Cell, max_cells> target{};
    for (int i = 0; i < size.cells(); ++i) target[number(goal.at(to_cell(i)))] = to_cell(i);
    int total = 0;
    for (int i = 0; i < size.cells(); ++i)
        if (const Tile tile = board.at(to_cell(i)); tile != Tile::Blank)
            total += size.distance(to_cell(i), target[number(tile)]);
    return total;
}

Swap mending_swap(const Board& board, const Board& goal) {
    const int cells = board.size().cells();
    Swap best{};
    int nearest = std::numeric_limits<int>::max();
    for (int a = 1; a < cells; ++a)
        for (int b = a + 1; b < cells; ++b) {
            Board swapped = board;
            swapped.swap_cells(board.cell_of(to_tile(a)), board.cell_of(to_tile(b)));
            // Among equals the highest tiles win, as in the 14-15 swap that players know.
            if (const int distance = tile_distance(swapped, goal); distance <= nearest) {
                nearest = distance;
                best = {to_tile(a), to_tile(b)};
            }
        }
    return best;
}

std::vector<Tile> settled_tiles(const Board& board, const Board& goal) {
    const Size size = goal.size();
    std::vector<Tile> settled;
    // How many cells in a line from this one hold their tiles, up to `most`.
    const auto run = [&](int row, int column, Direction along, int most) {
        std::vector<Tile> tiles;
        for (std::optional cell = size.cell(row, column); std::ssize(tiles) < most; cell = size.step(*cell, along)) {
            if (board.at(*cell) != goal.at(*cell) || *cell == goal.blank()) break;
            tiles.push_back(goal.at(*cell));
        }
        return tiles;
    };
    const auto keep = [&](const std::vector<Tile>& tiles) {
        settled.insert(settled.end(), tiles.begin(), tiles.end());
    };
    const auto whole = [&](int row, int column, Direction along, int length) {
        const std::vector<Tile> tiles = run(row, column, along, length);
        if (std::ssize(tiles) == length) keep(tiles);
        return std::ssize(tiles) == length;
    };
    if (board == goal) {
        std::ranges::remove_copy(goal.tiles(), std::back_inserter(settled), Tile::Blank);
        return settled;
    }
    int top = 0;
    int left = 0;
    Size open = size;
    while (true) {
        if (open.height > 2 && whole(top, left, Direction::Right, open.width)) {
            ++top;
            --open.height;
        } else if (open.width > 2 && whole(top, left, Direction::Down, open.height)) {
            ++left;
            --open.width;
        } else if (open.height > 2 && whole(top + open.height - 1, left, Direction::Right, open.width)) {
            --open.height;
        } else if (open.width > 2 && whole(top, left + open.width - 1, Direction::Down, open.height)) {
            --open.width;
        } else {
            break;
        }
    }
    if (open.height > 2) keep(run(top, left, Direction::Right, open.width - 2));
    return settled;
}

}  // namespace fifteen
