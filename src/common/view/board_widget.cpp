#include "common/view/board_widget.hpp"

#include <algorithm>
#include <cmath>

#include "common/view/route_drawing.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

/// Of the pitch: between tiles, and between the outer cells and the frame's edge.
constexpr float tile_gap = 0.076F;
constexpr float frame_margin = 0.076F;

/// Each tile's place as (column, row), by tile number.
using TilePlaces = std::array<Point, max_cells>;

struct BoardMemory {
    struct Glide {
        Point from;
        Duration start;
    };
    std::optional<Board> shown;
    std::array<std::optional<Glide>, max_cells> glides;
    /// For picking by keyboard and by dragging.
    std::optional<Cell> cursor;
    std::optional<Cell> grabbed;
    /// Where a finger came down, until it has slid a tile.
    std::optional<Point> touched;
};

Point place_of(Size size, Cell cell) {
    return {static_cast<float>(size.column(cell)), static_cast<float>(size.row(cell))};
}

TilePlaces resting_places(const Board& board) {
    TilePlaces places{};
    for (int i = 0; i < board.size().cells(); ++i)
        places[number(board.at(to_cell(i)))] = place_of(board.size(), to_cell(i));
    return places;
}

/// Whether a change is small enough to follow by eye; a new deal just appears.
bool worth_gliding(const Board& before, const Board& after) {
    if (before.size() != after.size()) return false;
    int moved = 0;
    for (int i = 0; i < after.size().cells(); ++i) moved += before.at(to_cell(i)) != after.at(to_cell(i)) ? 1 : 0;
    return moved <= 3 || before.after(before.run_to(after.blank())) == after;
}

TilePlaces gliding_places(AppCanvas& canvas, BoardMemory& memory, const Board& board, Motion motion) {
    const float length = motion == Motion::Normal ? 130 : 55;
    const auto places_now = [&](const Board& resting) {
        TilePlaces places = resting_places(resting);
        for (int tile = 1; tile < resting.size().cells(); ++tile) {
            auto& glide = memory.glides[tile];
            const float left = glide ? 1 - static_cast<float>((canvas.now - glide->start).count()) / length : 0;
            if (left <= 0) glide.reset();
            if (!glide) continue;
            places[tile] = places[tile] + (glide->from - places[tile]) * (left * left * left);
            canvas.animate();
        }
        return places;
    };
    if (memory.shown != board) {
        if (memory.shown && motion != Motion::Off && worth_gliding(*memory.shown, board)) {
            const TilePlaces before = places_now(*memory.shown);
            for (int i = 0; i < board.size().cells(); ++i)
                if (const int tile = number(board.at(to_cell(i))); memory.shown->at(to_cell(i)) != board.at(to_cell(i)))
                    memory.glides[tile] = {before[tile], canvas.now};
        } else {
            memory.glides = {};
        }
        memory.shown = board;
    }
    return places_now(board);
}

/// Which layer of the fringe method the cell is in: a row is peeled while the rest is at least as tall as wide.
int fringe_layer(Size size, Cell cell) {
    int top = 0;
    int left = 0;
    while (size.row(cell) > top || size.height - top < size.width - left) {
        if (size.height - top >= size.width - left)
            ++top;
        else if (size.column(cell) == left++)
            return top + left - 1;
    }
    return top + left;
}

Colour tile_colour(const Palette& colours, const BoardMarks& marks, Size size, Tile tile) {
    if (marks.colouring == Colouring::Rows) return colours.bands[size.row(size.home(tile))];
    if (marks.colouring == Colouring::Fringe) {
        // The last four cells are solved together, so they share a colour.
        const int last_four = size.width + size.height - 4;
        return colours.bands[std::min(fringe_layer(size, size.home(tile)), last_four) % colours.bands.size()];
    }
    switch (marks.looks[number(tile)]) {
        case TileLook::Home:
        case TileLook::Finished: return colours.tile_home;
        case TileLook::Wanted: return colours.tile_wanted;
        case TileLook::Grey: return colours.tile_grey;
        case TileLook::Plain: break;
    }
    return colours.tile;
}

void draw_tile(AppCanvas& canvas, const BoardLayout& layout, Rect face, Tile tile, const BoardMarks& marks) {
    const Palette& colours = canvas.colours;
    const TileLook look = marks.looks[number(tile)];
    const bool roomy = layout.pitch > 44;
    if (roomy) canvas.fill(face.moved({0, layout.pitch * 0.022F}), Colour{0, 0.45F}, layout.radius());
    canvas.fill(face, tile_colour(colours, marks, layout.size, tile), layout.radius());
    if (look == TileLook::Grey) return;
    canvas.numeral(face.centre(), number(tile), layout.pitch * (layout.pitch > 64 ? 0.385F : 0.43F), colours.ink);
    const Point corner{face.right() - face.w * 0.16F, face.y + face.w * 0.16F};
    if (roomy && look == TileLook::Finished)
        tick(canvas, corner, std::max(7.0F, face.w * 0.1F), colours.ink.faded(0.7F));
    // A dot tells a wanted tile from a plain one without colour.
    if (roomy && look == TileLook::Wanted)
        canvas.disc(corner, std::max(2.2F, face.w * 0.03F), colours.ink.faded(0.55F));
}

void draw_badge(AppCanvas& canvas, Rect face, const BoardMarks::Badge& badge) {
    // A narrow tile's badge hangs over its edge rather than hide the number.
    const bool roomy = face.w > 90;
    const Font font = roomy ? Font::SmallBold : Font::TinyBold;
    std::string text = badge.text;
    if (canvas.width(text, font) > face.w) std::erase(text, ' ');
    const float width = std::max(roomy ? std::min(face.w - 18, 120.0F) : 0, canvas.width(text, font) + 10);
    const Rect box{face.centre().x - width / 2, face.bottom() - (roomy ? 31 : 12), width, roomy ? 23.0F : 16.0F};
    // The light theme's window colour would vanish on a plain tile.
    const bool light = canvas.settings.theme == Theme::Light;
    canvas.fill(box, light ? badge.colour : canvas.colours.window, box.h / 2);
    canvas.text(box, text, font, light ? canvas.colours.on_verdict : badge.colour, Align::Centre);
}

void draw_ghost(AppCanvas& canvas, const BoardLayout& layout, const Board& board, const BoardMarks& marks,
                BoardMarks::Ghost ghost) {
    const Tile under = board.at(ghost.cell);
    if (under == ghost.tile && under != Tile::Blank) return;
    const bool on_dark = under == Tile::Blank || marks.looks[number(under)] == TileLook::Grey;
    const Colour colour = on_dark ? canvas.colours.tile_wanted : canvas.colours.ink.faded(0.75F);
    const Rect face = layout.tile(ghost.cell).inset(layout.pitch * 0.03F);
    canvas.dashed_outline(face, colour, layout.radius() * 0.8F, std::max(1.5F, layout.pitch * 0.022F));
    if (ghost.tile == Tile::Blank) return;
    // A bare number on another tile would read as two numbers.
    const std::string label = canvas.words(MSG("{0} here"), ghost.tile);
    const float width = canvas.width(label, Font::TinyBold) + 14;
    if (layout.pitch > 64 && width < layout.pitch) {
        const Rect tag{face.centre().x - width / 2, face.y - 8, width, 19};
        canvas.fill(tag, canvas.colours.ink, tag.h / 2);
        canvas.text(tag, label, Font::TinyBold, canvas.colours.tile_wanted, Align::Centre);
    } else if (on_dark) {
        canvas.numeral(face.centre(), number(ghost.tile), std::max(10.0F, layout.pitch * 0.3F), colour);
    }
}

void draw_board(AppCanvas& canvas, const BoardLayout& layout, const Board& board, const BoardMarks& marks,
                const TilePlaces& places) {
    if (!canvas.visible(layout.frame)) return;
    const auto on_board = [&](Cell cell) { return index(cell) < board.size().cells(); };
    canvas.fill(layout.frame, canvas.colours.well, std::clamp(layout.radius() * 1.5F, 8.0F, 18.0F));
    for (int tile = marks.looks[0] == TileLook::Grey ? 0 : 1; tile < board.size().cells(); ++tile)
        draw_tile(canvas, layout, layout.tile(places[tile]), to_tile(tile), marks);
    for (const auto& ghost : marks.ghosts)
        if (on_board(ghost.cell)) draw_ghost(canvas, layout, board, marks, ghost);
    for (const auto& ring : marks.rings)
        canvas.outline(layout.tile(ring.cell).inset(-layout.pitch * 0.015F), ring.colour, layout.radius() * 1.1F,
                       std::max(2.0F, layout.pitch * 0.035F));
    if (marks.route.size() > 1) draw_route(canvas, layout, marks.route);
    for (const auto& arrow : marks.arrows)
        // A route shows its own first move.
        if (marks.route.size() < 2 || arrow.from != marks.route[1]) draw_move_arrow(canvas, layout, arrow);
    // Last, since an arrow that points down starts where the badge is.
    for (const auto& badge : marks.badges) draw_badge(canvas, layout.tile(places[number(badge.tile)]), badge);
}

std::optional<Direction> arrow_pressed(AppCanvas& canvas) {
    constexpr std::array arrows{Key::Up, Key::Left, Key::Right, Key::Down};
    const auto letter = [&](int place) { return static_cast<Key>(canvas.settings.slide_keys.letters()[place] - 'A'); };
    const std::array letters{letter(0), letter(1), letter(3), letter(2)};
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (canvas.pressed(arrows[i]) || canvas.pressed(letters[i])) return directions[i];
    return std::nullopt;
}

/// A tap slides as a click does. A swipe slides tiles its own way: the run that it begins on if that can go so, and
/// otherwise the one tile that can.
std::optional<Cell> finger_input(const AppCanvas& canvas, const BoardLayout& layout, const Board& board, Touch touch,
                                 std::optional<Point>& touched) {
    constexpr float least_swipe = 18;
    if (touch.pressed) touched = canvas.pointer();
    if (!touched || canvas.pointer().x < layout.frame.x - canvas.window().w) return std::nullopt;
    const Point way = canvas.pointer() - *touched;
    const bool swiped = std::hypot(way.x, way.y) >= least_swipe;
    if (!swiped && !touch.released) return std::nullopt;

    const auto cell = layout.cell_at(*std::exchange(touched, std::nullopt));
    const Path run = cell ? board.run_to(*cell) : Path{};
    if (!swiped) return run.empty() ? std::nullopt : cell;
    const Direction direction = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? Direction::Right : Direction::Left)
                                                                  : (way.y > 0 ? Direction::Down : Direction::Up);
    if (!run.empty() && board.direction_of(run.front()) == direction) return cell;
    return board.size().step(board.blank(), opposite(direction));
}

std::optional<Cell> slide_input(AppCanvas& canvas, const BoardLayout& layout, const Board& board, Touch touch,
                                BoardControl control, BoardMemory& memory) {
    if (const auto arrow = arrow_pressed(canvas)) {
        const bool blank_follows = canvas.settings.arrow_keys == ArrowKeys::Blank;
        return board.size().step(board.blank(), blank_follows ? *arrow : opposite(*arrow));
    }
    if (canvas.by_finger() && control == BoardControl::Slide)
        return finger_input(canvas, layout, board, touch, memory.touched);
    const auto cell = touch.hovered ? layout.cell_at(canvas.pointer()) : std::nullopt;
    if (!cell || board.run_to(*cell).empty()) return std::nullopt;
    if (touch.pressed || (control == BoardControl::SlideOnHover && canvas.pointer_moved())) return cell;
    canvas.fill(layout.tile(*cell), Colour{0xffffff, 0.14F}, layout.radius());
    return std::nullopt;
}

std::optional<Cell> pick_input(AppCanvas& canvas, const BoardLayout& layout, BoardMemory& memory, Touch touch) {
    const auto pointed = layout.cell_at(canvas.pointer());
    if (touch.pressed || (memory.cursor && index(*memory.cursor) >= layout.size.cells())) memory.cursor.reset();
    if (touch.pressed) return memory.grabbed = pointed;
    if (touch.released && pointed != memory.grabbed) return pointed;
    if (touch.hovered && pointed) canvas.fill(layout.tile(*pointed), Colour{0xffffff, 0.14F}, layout.radius());

    if (const auto arrow = arrow_pressed(canvas))
        memory.cursor = memory.cursor ? layout.size.step(*memory.cursor, *arrow).value_or(*memory.cursor) : Cell{};
    if (!memory.cursor) return std::nullopt;
    canvas.outline(layout.tile(*memory.cursor).inset(-2), canvas.colours.shortcut, layout.radius(), 4);
    return canvas.pressed(Key::Space) ? memory.cursor : std::nullopt;
}

}  // namespace

BoardLayout::BoardLayout(Rect area, Size board_size) : size(board_size) {
    const float across = static_cast<float>(size.width) + 2 * frame_margin;
    const float down = static_cast<float>(size.height) + 2 * frame_margin;
    pitch = std::clamp(std::min(area.w / across, area.h / down), 1.0F, 200.0F);
    frame = area.centred(pitch * across, pitch * down);
}

Rect BoardLayout::tile(Point place) const {
    return Rect{frame.x + (place.x + frame_margin) * pitch, frame.y + (place.y + frame_margin) * pitch, pitch, pitch}
        .inset(pitch * tile_gap / 2);
}

Rect BoardLayout::tile(Cell cell) const { return tile(place_of(size, cell)); }

std::optional<Cell> BoardLayout::cell_at(Point point) const {
    if (!frame.contains(point)) return std::nullopt;
    const auto line = [&](float offset, int count) {
        return std::clamp(static_cast<int>(offset / pitch - frame_margin), 0, count - 1);
    };
    return size.cell(line(point.y - frame.y, size.height), line(point.x - frame.x, size.width));
}

void BoardMarks::show_route(const Board& board, std::span<const Tile> moves) {
    route = {board.blank()};
    for (Board ahead = board; const Tile tile : moves) {
        if (!ahead.slide(tile)) return;
        const bool seen = std::ranges::count(route, ahead.blank()) > 0;
        const bool closes_a_lap = ahead.blank() == route.front() && route.size() > 2;
        if (!seen || closes_a_lap) route.push_back(ahead.blank());
        if (seen) return;
    }
}

BoardMarks home_marks(const Board& board, const Board& goal) {
    BoardMarks marks;
    marks.set(settled_tiles(board, goal), TileLook::Home);
    return marks;
}

BoardMarks in_place_marks(const Board& board, const Board& goal) {
    BoardMarks marks;
    for (int i = 0; i < board.size().cells(); ++i)
        if (const Tile tile = board.at(to_cell(i)); tile == goal.at(to_cell(i))) marks.set(tile, TileLook::Home);
    return marks;
}

void board_picture(AppCanvas& canvas, Rect area, const Board& board, const BoardMarks& marks) {
    draw_board(canvas, BoardLayout(area, board.size()), board, marks, resting_places(board));
}

std::optional<Cell> board_widget(AppCanvas& canvas, std::string_view id, Rect area, const Board& board,
                                 const BoardMarks& marks, BoardControl control) {
    const BoardLayout layout(area, board.size());
    auto& memory = canvas.memory<BoardMemory>(id);
    const bool still = canvas.settings.motion == Motion::Off;
    const Motion motion = still ? Motion::Off : marks.motion.value_or(canvas.settings.motion);
    draw_board(canvas, layout, board, marks, gliding_places(canvas, memory, board, motion));
    if (control == BoardControl::None) return std::nullopt;
    if (control == BoardControl::SlideOnHover) canvas.follow_pointer();

    // A board of two columns can be too thin to swipe on.
    const Rect reach =
        layout.frame.centred(std::max(layout.frame.w, button_height), std::max(layout.frame.h, button_height));
    const Touch touch = canvas.touch(id, reach, Tabbing::Skip);
    canvas.claim_drags(reach, Drags::AnyWay);
    if (control == BoardControl::Pick) return pick_input(canvas, layout, memory, touch);
    return slide_input(canvas, layout, board, touch, control, memory);
}

}  // namespace fifteen
