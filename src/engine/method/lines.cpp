#include "engine/method/lines.hpp"

#include <algorithm>

namespace fifteen::method {

Remainder Remainder::of(const Board& board) {
    Remainder remainder{board.size()};
    while (true) {
        const std::vector<Line> next = remainder.lines();
        const auto finished = std::ranges::find_if(next, [&](Line line) {
            return std::ranges::all_of(remainder.tiles(line), [&](Tile tile) { return board.is_home(tile); });
        });
        if (finished == next.end()) return remainder;
        remainder = remainder.without(*finished);
    }
}

std::vector<Line> Remainder::lines() const {
    constexpr int box_cells = 6;
    std::vector<Line> found;
    if (shape().cells() <= box_cells) return found;
    if (shape().height > 2) found.push_back(Line::Row);
    if (shape().width > 2) found.push_back(Line::Column);
    return found;
}

Remainder Remainder::without(Line line) const {
    return line == Line::Row ? Remainder{size, top + 1, left} : Remainder{size, top, left + 1};
}

std::vector<Tile> Remainder::tiles() const {
    std::vector<Tile> found;
    for (int row = top; row < size.height; ++row)
        for (int column = left; column < size.width; ++column) found.push_back(to_tile(row * size.width + column + 1));
    found.pop_back();
    return found;
}

std::vector<Tile> Remainder::tiles(Line line, LineEnd from) const {
    const int first = index(size.cell(top, left)) + 1;
    const int stride = line == Line::Row ? 1 : size.width;
    std::vector<Tile> found(line == Line::Row ? shape().width : shape().height);
    for (int i = 0; i < std::ssize(found); ++i) found[i] = to_tile(first + i * stride);
    if (from == LineEnd::Far) std::ranges::reverse(found);
    return found;
}

int Course::built(const Board& board) const {
    const std::vector<Tile> all = tiles();
    const auto away = std::ranges::find_if(all, [&](Tile tile) { return !board.is_home(tile); });
    return away == all.end() ? length() : std::min(static_cast<int>(away - all.begin()), length() - 2);
}

std::vector<Course> courses_of(const Remainder& remainder) {
    std::vector<Course> found;
    for (const Line line : remainder.lines()) {
        found.push_back({remainder, line, LineEnd::Shared});
        if (found.back().length() > 2) found.push_back({remainder, line, LineEnd::Far});
    }
    return found;
}

}  // namespace fifteen::method
