#include "puzzle/pattern.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen {

Pattern::Pattern(const Board& board) : size_(board.size()) {
    std::copy(board.tiles().begin(), board.tiles().end(), cells_.begin());
}

Pattern Pattern::home(Size size, std::span<const Tile> tiles) {
    Pattern pattern(size);
    for (const Tile tile : tiles) pattern.place(tile, size.home(tile));
    return pattern;
}

std::optional<Cell> Pattern::cell_of(Tile tile) const {
    for (int i = 0; i < size_.cells(); ++i)
        if (cells_[i] == tile) return to_cell(i);
    return std::nullopt;
}

std::vector<Tile> Pattern::tiles() const {
    std::vector<Tile> placed;
    for (int i = 0; i < size_.cells(); ++i)
        if (cells_[i] && cells_[i] != Tile::Blank) placed.push_back(*cells_[i]);
    return placed;
}

bool Pattern::matches(const Board& board) const {
    if (board.size() != size_) return false;
    for (int i = 0; i < size_.cells(); ++i)
        if (cells_[i] && cells_[i] != board.at(to_cell(i))) return false;
    return true;
}

std::optional<Board> Pattern::only_board() const {
    if (unplaced().size() > 1) return std::nullopt;
    return filled();
}

Board Pattern::filled() const { return filled_with(unplaced()); }

Board Pattern::filled(Random& random) const {
    std::vector<Tile> rest = unplaced();
    // With one open tile and an open blank no exchange mends the parity, but another draw may.
    constexpr int draws = 64;
    for (int draw = 1;; ++draw) {
        random.shuffle(rest);
        const Board board = filled_with(rest);
        if (solvable(board) || draw == draws) return board;
    }
}

std::vector<Tile> Pattern::unplaced() const {
    std::vector<Tile> rest;
    for (int n = 1; n <= size_.cells(); ++n)
        if (const Tile tile = to_tile(n % size_.cells()); !cell_of(tile)) rest.push_back(tile);
    return rest;
}

Board Pattern::filled_with(std::span<const Tile> rest) const {
    std::vector<Tile> all;
    std::vector<Cell> open;
    for (std::size_t next = 0; const auto& wanted : std::span(cells_).first(size_.cells())) {
        const Tile tile = wanted ? *wanted : rest[next++];
        if (!wanted && tile != Tile::Blank) open.push_back(to_cell(static_cast<int>(all.size())));
        all.push_back(tile);
    }
    Board board = Board::from_tiles(size_, all).value();
    if (!solvable(board) && open.size() >= 2) board.swap_cells(open[open.size() - 2], open.back());
    return board;
}

std::string to_string(const Pattern& pattern) {
    std::string text;
    for (int i = 0; i < pattern.size().cells(); ++i) {
        if (i > 0) text += pattern.size().column(to_cell(i)) == 0 ? '/' : ' ';
        const auto tile = pattern.at(to_cell(i));
        text += tile ? std::to_string(number(*tile)) : ".";
    }
    return text;
}

}  // namespace fifteen
