#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace fifteen {

/// A tile, by the number on it.
enum class Tile : std::uint8_t { Blank = 0 };
/// A place on the board, counted row by row from 0.
enum class Cell : std::uint8_t {};

constexpr int number(Tile tile) { return static_cast<int>(tile); }
constexpr int index(Cell cell) { return static_cast<int>(cell); }
constexpr Tile to_tile(int tile_number) { return static_cast<Tile>(tile_number); }
constexpr Cell to_cell(int cell_index) { return static_cast<Cell>(cell_index); }

/// Of a move, always the way that the tile goes; the blank goes the opposite way.
enum class Direction : std::uint8_t { Up, Left, Right, Down };
inline constexpr std::array directions{Direction::Up, Direction::Left, Direction::Right, Direction::Down};

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(3 - static_cast<int>(direction)); }

inline constexpr int min_side = 2;
inline constexpr int max_side = 10;
inline constexpr int max_cells = max_side * max_side;

struct Size {
    int width = 4;
    int height = 4;

    [[nodiscard]] constexpr bool valid() const {
        return width >= min_side && width <= max_side && height >= min_side && height <= max_side;
    }
    [[nodiscard]] constexpr int cells() const { return width * height; }
    [[nodiscard]] constexpr int row(Cell cell) const { return index(cell) / width; }
    [[nodiscard]] constexpr int column(Cell cell) const { return index(cell) % width; }
    [[nodiscard]] constexpr Cell cell(int at_row, int at_column) const { return to_cell(at_row * width + at_column); }
    [[nodiscard]] constexpr Size transposed() const { return {height, width}; }

    /// The cell one step away, if the board goes on that way.
    [[nodiscard]] constexpr std::optional<Cell> step(Cell from, Direction direction) const {
        const int r = row(from) + (direction == Direction::Down ? 1 : 0) - (direction == Direction::Up ? 1 : 0);
        const int c = column(from) + (direction == Direction::Right ? 1 : 0) - (direction == Direction::Left ? 1 : 0);
        if (r < 0 || r >= height || c < 0 || c >= width) return std::nullopt;
        return cell(r, c);
    }
    /// Steps from one cell to the other on an empty board.
    [[nodiscard]] constexpr int distance(Cell a, Cell b) const {
        const int rows = row(a) - row(b);
        const int columns = column(a) - column(b);
        return (rows < 0 ? -rows : rows) + (columns < 0 ? -columns : columns);
    }
    /// Where the tile lies in the standard goal.
    [[nodiscard]] constexpr Cell home(Tile tile) const {
        return to_cell(tile == Tile::Blank ? cells() - 1 : number(tile) - 1);
    }

    constexpr auto operator<=>(const Size&) const = default;
};

inline constexpr Size classic_size{4, 4};
inline constexpr Size five_size{5, 5};

}  // namespace fifteen
