#pragma once

#include "common/view/app_canvas.hpp"
#include "puzzle/board.hpp"

namespace fifteen {

enum class TileLook {
    Plain,
    Home,
    /// At home and not to be moved: it also carries a tick.
    Finished,
    /// A tile of the present stage or task.
    Wanted,
    /// A tile that may go anywhere; its number is hidden.
    Grey,
};

/// All that a board shows besides its tiles' places.
struct BoardMarks {
    struct Badge {
        Tile tile;
        std::string text;
        /// One of the palette's verdict colours.
        Colour colour;
    };
    /// A dashed outline of where a tile, or the blank, should come.
    struct Ghost {
        Cell cell;
        Tile tile;
    };
    /// A tile's move. It is drawn pointing the way of the key that makes it.
    struct Arrow {
        Cell from;
        Cell to;
    };
    struct Ring {
        Cell cell;
        Colour colour;
    };

    /// By tile number. A `Grey` blank is drawn as a tile, for a picture in which it may be anywhere.
    std::array<TileLook, max_cells> looks{};
    /// `Rows` and `Fringe` colour every tile by its home, in place of the looks.
    Colouring colouring = Colouring::Home;
    /// The setting's, unless given.
    std::optional<Motion> motion;
    std::vector<Badge> badges;
    std::vector<Ghost> ghosts;
    std::vector<Arrow> arrows;
    std::vector<Ring> rings;
    /// The blank's cell, then those that it is to visit.
    std::vector<Cell> route;

    void set(Tile tile, TileLook look) { looks[number(tile)] = look; }
    void set(std::span<const Tile> tiles, TileLook look) {
        for (const Tile tile : tiles) set(tile, look);
    }
    /// Adds the arrow of this move, if it is legal.
    void point_at_move(const Board& board, Tile tile) {
        if (board.can_slide(tile)) arrows.push_back({board.cell_of(tile), board.blank()});
    }
    /// Sets the route of these moves, as far as it can be drawn without running over itself.
    void show_route(const Board& board, std::span<const Tile> moves);
};

/// Every tile that lies where the goal has it is `Home`.
[[nodiscard]] BoardMarks in_place_marks(const Board& board, const Board& goal);
/// Only those that can stay are: whole lines from the edges in, and the start of the next row. Others are there by
/// accident, and should not look finished.
[[nodiscard]] BoardMarks home_marks(const Board& board, const Board& goal);

enum class BoardControl {
    None,
    /// A click in the blank's row or column, a swipe, or an arrow key (also W, A, S, D).
    Slide,
    /// The same, and the pointer passing over such a cell.
    SlideOnHover,
    /// Any cell: by a click, by a drag that ends on it, or by the arrow keys and Space.
    Pick,
};

/// Where the cells lie when a board is fitted into an area, in its middle.
struct BoardLayout {
    BoardLayout(Rect area, Size board_size);

    Size size;
    Rect frame;
    float pitch;

    /// The square that a tile covers there.
    [[nodiscard]] Rect tile(Cell cell) const;
    /// The same for a place between cells, as (column, row).
    [[nodiscard]] Rect tile(Point place) const;
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;
    [[nodiscard]] float radius() const { return pitch * 0.1F; }
};

/// The one board. Tiles glide when the board under this `id` changes by a move or a run. Returns the cell that the
/// blank should go to (see `Board::run_to`), or the cell picked.
std::optional<Cell> board_widget(AppCanvas& canvas, std::string_view id, Rect area, const Board& board,
                                 const BoardMarks& marks, BoardControl control);

/// A still board, as a thumbnail or a goal.
void board_picture(AppCanvas& canvas, Rect area, const Board& board, const BoardMarks& marks);

}  // namespace fifteen
