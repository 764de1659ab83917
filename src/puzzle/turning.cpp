#include "puzzle/turning.hpp"

namespace fifteen {

Turning::Turning(Size size) : size_(size) {
    for (int n = 0; n < max_cells; ++n) numbers_[n] = to_tile(n);
}

std::optional<Turning> Turning::to_standard(const Board& goal) {
    const Size size = goal.size();
    Turning turning(size);
    turning.flips_rows_ = size.row(goal.blank()) == 0;
    turning.flips_columns_ = size.column(goal.blank()) == 0;
    if (turning(goal.blank()) != size.home(Tile::Blank)) return std::nullopt;
    const Board standard(size);
    for (int i = 0; i < size.cells(); ++i)
        turning.numbers_[number(goal.at(to_cell(i)))] = standard.at(turning(to_cell(i)));
    return turning;
}

Turning Turning::inverse() const {
    Turning back = *this;
    for (int n = 0; n < max_cells; ++n) back.numbers_[number(numbers_[n])] = to_tile(n);
    return back;
}

Cell Turning::operator()(Cell cell) const {
    const int row = size_.row(cell);
    const int column = size_.column(cell);
    return size_.cell(flips_rows_ ? size_.height - 1 - row : row, flips_columns_ ? size_.width - 1 - column : column);
}

Path Turning::operator()(std::span<const Tile> tiles) const {
    Path turned(tiles.begin(), tiles.end());
    for (Tile& tile : turned) tile = (*this)(tile);
    return turned;
}

Board Turning::operator()(const Board& board) const {
    std::array<Tile, max_cells> tiles{};
    for (int i = 0; i < size_.cells(); ++i) tiles[index((*this)(to_cell(i)))] = (*this)(board.at(to_cell(i)));
    return *Board::from_tiles(size_, std::span(tiles).first(size_.cells()));
}

Pattern Turning::operator()(const Pattern& pattern) const {
    Pattern turned(size_);
    for (int i = 0; i < size_.cells(); ++i)
        if (const auto tile = pattern.at(to_cell(i))) turned.place((*this)(*tile), (*this)(to_cell(i)));
    return turned;
}

}  // namespace fifteen
