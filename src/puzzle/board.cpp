#include "puzzle/board.hpp"

#include <algorithm>
#include <string_view>

namespace fifteen {

Board::Board(Size size) : size_(size), blank_(size.home(Tile::Blank)) {
    for (int i = 0; i + 1 < size.cells(); ++i) tiles_[i] = to_tile(i + 1);
}

std::optional<Board> Board::from_tiles(Size size, std::span<const Tile> tiles) {
    if (!size.valid() || std::ssize(tiles) != size.cells()) return std::nullopt;
    std::array<bool, max_cells> seen{};
    for (const Tile tile : tiles) {
        if (number(tile) >= size.cells() || seen[number(tile)]) return std::nullopt;
        seen[number(tile)] = true;
    }
    Board board(size);
    std::ranges::copy(tiles, board.tiles_.begin());
    board.blank_ = board.cell_of(Tile::Blank);
    return board;
}

Cell Board::cell_of(Tile tile) const {
    const auto all = tiles();
    return to_cell(static_cast<int>(std::ranges::find(all, tile) - all.begin()));
}

std::optional<Tile> Board::tile_moving(Direction direction) const {
    const auto from = size_.step(blank_, opposite(direction));
    return from ? std::optional(at(*from)) : std::nullopt;
}

std::optional<Direction> Board::direction_of(Tile tile) const {
    for (const Direction direction : directions)
        if (tile_moving(direction) == tile) return direction;
    return std::nullopt;
}

std::vector<Tile> Board::movable() const {
    std::vector<Tile> found;
    found.reserve(directions.size());
    for (const Direction direction : directions)
        if (const auto tile = tile_moving(direction)) found.push_back(*tile);
    return found;
}

Path Board::run_to(Cell cell) const {
    if (index(cell) >= size_.cells()) return {};
    const bool same_row = size_.row(cell) == size_.row(blank_);
    if (!same_row && size_.column(cell) != size_.column(blank_)) return {};
    const int stride = (same_row ? 1 : size_.width) * (cell > blank_ ? 1 : -1);
    Path run;
    for (int i = index(blank_); i != index(cell); i += stride) run.push_back(tiles_[i + stride]);
    return run;
}

bool Board::slide(Tile tile) {
    if (number(tile) >= size_.cells()) return false;
    const Cell from = cell_of(tile);
    if (size_.distance(from, blank_) != 1) return false;
    swap_cells(from, blank_);
    return true;
}

Board Board::after(Tile tile) const {
    Board next = *this;
    next.slide(tile);
    return next;
}

std::optional<Board> Board::after(std::span<const Tile> moves) const {
    Board next = *this;
    for (const Tile tile : moves)
        if (!next.slide(tile)) return std::nullopt;
    return next;
}

void Board::swap_cells(Cell a, Cell b) {
    std::swap(tiles_[index(a)], tiles_[index(b)]);
    if (at(a) == Tile::Blank) blank_ = a;
    if (at(b) == Tile::Blank) blank_ = b;
}

Board Board::transposed() const {
    Board turned(size_.transposed());
    for (int i = 0; i < size_.cells(); ++i) {
        const Cell cell = turned.size_.cell(size_.column(to_cell(i)), size_.row(to_cell(i)));
        turned.tiles_[index(cell)] = fifteen::transposed(tiles_[i], size_);
        if (tiles_[i] == Tile::Blank) turned.blank_ = cell;
    }
    return turned;
}

Tile transposed(Tile tile, Size size) {
    if (tile == Tile::Blank) return tile;
    const Cell home = size.home(tile);
    return to_tile(index(size.transposed().cell(size.column(home), size.row(home))) + 1);
}

Path standing_moves(std::span<const Tile> moves) {
    Path standing;
    for (const Tile tile : moves) {
        if (!standing.empty() && standing.back() == tile)
            standing.pop_back();
        else
            standing.push_back(tile);
    }
    return standing;
}

std::string to_string(const Board& board) {
    std::string text;
    for (int i = 0; i < board.size().cells(); ++i) {
        if (i > 0) text += i % board.size().width == 0 ? '/' : ' ';
        text += std::to_string(number(board.at(to_cell(i))));
    }
    return text;
}

std::size_t BoardHash::operator()(const Board& board) const {
    const auto tiles = board.tiles();
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(tiles.data()), tiles.size()});
}

}  // namespace fifteen
