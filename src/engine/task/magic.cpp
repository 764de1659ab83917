#include "engine/task/magic.hpp"

#include <algorithm>

#include "base/once_cache.hpp"

namespace fifteen {
namespace {

/// Fills cells in an order that closes lines early; the last cell of a line has only one possible tile.
class MagicFiller {
public:
    explicit MagicFiller(Size size) : size_(size), sum_((size.cells() - 1) * size.width / 2), tiles_(size.cells()) {
        const int side = size.width;
        lines_.resize(2 * side + 2);
        for (int i = 0; i < side; ++i) {
            lines_[0].push_back(i * side + i);
            lines_[1].push_back(i * side + side - 1 - i);
            for (int j = 0; j < side; ++j) {
                lines_[2 + 2 * i].push_back(i * side + j);
                lines_[3 + 2 * i].push_back(j * side + i);
            }
        }
        // On 4×4 the corners have the same sum: it is half of the diagonals and outer rows less the inner columns.
        if (size == classic_size) lines_.push_back({0, 3, 12, 15});
        order_cells();
        fill(0, 0);
    }

    std::vector<Board> squares;

private:
    void order_cells() {
        const auto open_cells = [&](const std::vector<int>& line) {
            const auto open = std::ranges::count_if(line, [&](int cell) { return !ordered(cell); });
            return open == 0 ? max_side : open;
        };
        while (std::ssize(order_) < size_.cells()) {
            const auto& line = *std::ranges::min_element(lines_, {}, open_cells);
            order_.push_back(*std::ranges::find_if(line, [&](int cell) { return !ordered(cell); }));
            closed_.emplace_back();
            for (const auto& other : lines_)
                if (open_cells(other) == max_side && std::ranges::count(other, order_.back()) > 0)
                    closed_.back().push_back(other);
        }
    }

    [[nodiscard]] bool ordered(int cell) const { return std::ranges::count(order_, cell) > 0; }

    [[nodiscard]] int missing(const std::vector<int>& line) const {
        int rest = sum_;
        for (const int cell : line) rest -= number(tiles_[cell]);
        return rest;
    }

    void fill(int depth, unsigned used) {
        if (depth == size_.cells()) {
            squares.push_back(Board::from_tiles(size_, tiles_).value());
            return;
        }
        const auto& closed = closed_[depth];
        Tile& tile = tiles_[order_[depth]];
        tile = Tile::Blank;
        const int forced = closed.empty() ? 0 : missing(closed.front());
        const int last = closed.empty() ? size_.cells() - 1 : std::min(forced, size_.cells() - 1);
        for (int n = std::max(forced, 0); n <= last; ++n) {
            if ((used >> n & 1U) != 0) continue;
            tile = to_tile(n);
            if (std::ranges::all_of(closed, [&](const auto& line) { return missing(line) == 0; }))
                fill(depth + 1, used | 1U << n);
        }
    }

    Size size_;
    int sum_;
    std::vector<Tile> tiles_;
    std::vector<std::vector<int>> lines_;
    std::vector<int> order_;
    /// For each place in `order_`, the lines that its cell completes.
    std::vector<std::vector<std::vector<int>>> closed_;
};

}  // namespace

std::vector<int> line_sums(const Board& board) {
    const Size size = board.size();
    const bool square = size.width == size.height;
    std::vector<int> sums(size.height + size.width + (square ? 2 : 0));
    for (int i = 0; i < size.cells(); ++i) {
        const int row = size.row(to_cell(i));
        const int column = size.column(to_cell(i));
        const int value = number(board.at(to_cell(i)));
        sums[row] += value;
        sums[size.height + column] += value;
        if (square && row == column) sums[sums.size() - 2] += value;
        if (square && row + column == size.width - 1) sums.back() += value;
    }
    return sums;
}

bool is_magic(const Board& board) {
    const std::vector<int> sums = line_sums(board);
    return std::ranges::count(sums, sums.front()) == std::ssize(sums);
}

bool lists_magic_squares(Size size) { return size == Size{3, 3} || size == classic_size; }

std::span<const Board> magic_squares(Size size) {
    if (!lists_magic_squares(size)) return {};
    static OnceCache<Size, std::vector<Board>> squares;
    return squares[size].get([&] { return MagicFiller(size).squares; });
}

}  // namespace fifteen
