#include "engine/optimal/problem.hpp"

#include <numeric>
#include <utility>

namespace fifteen::optimal {

Problem Problem::transposed() const {
    const auto mirror = [&](int cell) { return cell % size.width * size.height + cell / size.width; };
    Problem mirrored{size.transposed(), mirror(blank)};
    for (int cell = 0; cell < size.cells(); ++cell) mirrored.homes[mirror(cell)] = mirror(homes[cell]);
    return mirrored;
}

Problem Problem::corner(Size other) const {
    const auto moved = [&](int cell) {
        return (cell / size.width + other.height - size.height) * other.width + cell % size.width + other.width -
               size.width;
    };
    Problem resized{other, moved(blank)};
    std::iota(resized.homes.begin(), resized.homes.begin() + other.cells(), 0);
    for (int cell = 0; cell < size.cells(); ++cell)
        if (homes[cell] != cell) resized.homes[moved(cell)] = moved(homes[cell]);
    return resized;
}

Problem Problem::after(std::span<const Direction> route) const {
    Problem moved = *this;
    for (const Direction direction : route) {
        const int next = index(*size.step(to_cell(moved.blank), direction));
        std::swap(moved.homes[moved.blank], moved.homes[next]);
        moved.blank = next;
    }
    return moved;
}

CanonicalQuery::CanonicalQuery(const Board& board, const Board& goal) : board_(board) {
    const Size given = board.size();
    const bool flip_rows = given.row(goal.blank()) < given.height / 2;
    const bool flip_columns = given.column(goal.blank()) < given.width / 2;
    const bool wide = given.width > given.height;
    problem_.size = wide ? given.transposed() : given;

    std::array<std::uint8_t, max_cells> tile_homes{};
    for (int cell = 0; cell < given.cells(); ++cell) {
        int row = cell / problem_.size.width;
        int column = cell % problem_.size.width;
        if (wide) std::swap(row, column);
        given_cells_[cell] =
            given.cell(flip_rows ? given.height - 1 - row : row, flip_columns ? given.width - 1 - column : column);
        tile_homes[number(goal.at(given_cells_[cell]))] = cell;
        if (given_cells_[cell] == board.blank()) problem_.blank = cell;
    }
    for (int cell = 0; cell < given.cells(); ++cell)
        problem_.homes[cell] = tile_homes[number(board.at(given_cells_[cell]))];
}

std::optional<Direction> CanonicalQuery::way_of(Tile tile) const {
    for (const Direction direction : directions) {
        const auto next = problem_.size.step(to_cell(problem_.blank), direction);
        if (next && board_.at(given_cells_[index(*next)]) == tile) return direction;
    }
    return std::nullopt;
}

Path CanonicalQuery::path(const Route& route) const {
    Path moves;
    moves.reserve(route.size());
    Board board = board_;
    Cell blank = to_cell(problem_.blank);
    for (const Direction direction : route) {
        blank = *problem_.size.step(blank, direction);
        const Cell from = given_cells_[index(blank)];
        moves.push_back(board.at(from));
        board.swap_cells(from, board.blank());
    }
    return moves;
}

}  // namespace fifteen::optimal
