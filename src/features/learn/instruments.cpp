#include "features/learn/instruments.hpp"

#include <algorithm>

namespace fifteen::learn {
namespace {

/// 1 where the way from a through b to c bends clockwise, −1 where anticlockwise, else 0.
int bend_at(Size size, Cell a, Cell b, Cell c) {
    return (size.column(b) - size.column(a)) * (size.row(c) - size.row(b)) -
           (size.row(b) - size.row(a)) * (size.column(c) - size.column(b));
}

}  // namespace

InversionReading read_inversions(const Board& board) {
    InversionReading reading;
    for (const Tile tile : board.tiles()) {
        if (tile == Tile::Blank) continue;
        for (auto& earlier : reading.tiles) {
            if (earlier.tile < tile) continue;
            ++earlier.inversions;
            ++reading.inversions;
        }
        reading.tiles.push_back({tile});
    }
    if (board.size().width % 2 == 0) reading.blank_row = board.size().height - board.size().row(board.blank());
    return reading;
}

std::optional<Jump> read_jump(const Board& board, Tile last_move) {
    const int from = index(board.blank());
    const int to = index(board.cell_of(last_move));
    if (board.size().row(to_cell(from)) == board.size().row(to_cell(to))) return std::nullopt;
    const auto tiles = board.tiles();
    return Jump{last_move, {tiles.begin() + std::min(from, to) + 1, tiles.begin() + std::max(from, to)}};
}

Shade shade_of(Size size, Cell cell) {
    return size.distance(cell, size.home(Tile::Blank)) % 2 == 0 ? Shade::Light : Shade::Dark;
}

LapReading read_laps(const Board& start, std::span<const Tile> moves) {
    const Size size = start.size();
    std::vector<Cell> visited{start.blank()};
    LapReading reading;
    int turning = 0;
    for (Board board = start; const Tile tile : moves) {
        board.slide(tile);
        const std::size_t n = visited.size();
        visited.push_back(board.blank());
        // Bending the same way at every cell is what going round a 2×2 square is.
        const int bend = n < 2 ? 0 : bend_at(size, visited[n - 2], visited[n - 1], visited[n]);
        reading.moves = bend == 0 ? 1 : bend == turning ? reading.moves + 1 : 2;
        turning = bend;
    }
    const int shown = reading.moves == 0 ? 0 : (reading.moves - 1) % 4 + 1;
    reading.trail.assign(visited.end() - shown - 1, visited.end());
    if (turning == 0) return reading;
    const Cell a = visited.back();
    const Cell b = visited[visited.size() - 3];
    reading.square = size.cell(std::min(size.row(a), size.row(b)), std::min(size.column(a), size.column(b)));
    reading.clockwise = turning > 0;
    return reading;
}

}  // namespace fifteen::learn
