#include "support/boards.hpp"

#include <algorithm>
#include <sstream>

namespace fifteen::test {

Board board(std::string_view text) {
    const int height = static_cast<int>(std::ranges::count(text, '/')) + 1;
    std::string spaced(text);
    std::ranges::replace(spaced, '/', ' ');
    std::istringstream in(spaced);
    std::vector<Tile> read;
    for (int tile = 0; in >> tile;) read.push_back(to_tile(tile));
    return Board::from_tiles({static_cast<int>(read.size()) / height, height}, read).value();
}

Path tiles(std::initializer_list<int> numbers) {
    Path path;
    for (const int tile : numbers) path.push_back(to_tile(tile));
    return path;
}

Board sample_deal() { return board("1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7"); }

Path sample_solution() {
    return tiles({10, 13, 9, 5, 6, 10, 14, 15, 8, 11, 12, 8, 11, 7, 15, 11, 7, 12, 8, 7, 11, 15});
}

}  // namespace fifteen::test
