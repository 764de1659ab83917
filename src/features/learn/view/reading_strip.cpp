#include "features/learn/view/reading_strip.hpp"

#include <algorithm>
#include <vector>

#include "common/words/coach_words.hpp"

namespace fifteen::learn {
namespace {

void draw_jump_arc(AppCanvas& canvas, Point from, Point to, float rise) {
    constexpr int pieces = 16;
    std::vector<Point> points;
    for (int i = 0; i <= pieces; ++i) {
        const float along = static_cast<float>(i) / pieces;
        points.push_back(from + (to - from) * along - Point{0, 4 * rise * along * (1 - along)});
    }
    canvas.polyline(std::span(points).first(pieces), canvas.colours.accent_text, 2.5F);
    canvas.arrow(points[pieces - 2], to, canvas.colours.accent_text, 2.5F);
}

}  // namespace

void draw_reading_strip(AppCanvas& canvas, Rect area, const Board& board, const std::optional<Jump>& jump) {
    const Palette& colours = canvas.colours;
    Rect inside = card(canvas, area, 16, 10);
    canvas.caption(inside.cut_top(20),
                   jump ? canvas.words(MSG("In reading order, {0} jumped over {1}"), jump->tile,
                                       tile_list(canvas.words, jump->over))
                        : canvas.words(MSG("In reading order")),
                   Align::Left, Overflow::Shorten);

    // The blank stands for the place that a jump has left.
    std::vector<Tile> line(board.tiles().begin(), board.tiles().end());
    if (!jump) std::erase(line, Tile::Blank);
    const int count = static_cast<int>(line.size());
    const Rect row = inside.cut_bottom(32);
    const auto place = [&](Tile tile) {
        return row.column(static_cast<int>(std::ranges::find(line, tile) - line.begin()), count,
                          count > 30 ? 0 : (canvas.compact() ? 1 : 3));
    };
    for (const Tile tile : line) {
        const Rect box = place(tile);
        if (tile == Tile::Blank) {
            canvas.dashed_outline(box, colours.muted, 5, 1.5F);
            continue;
        }
        const bool jumper = jump && jump->tile == tile;
        const bool jumped = jump && std::ranges::count(jump->over, tile) > 0;
        canvas.fill(box, jumper ? colours.tile_wanted : jumped ? colours.tile : colours.raised, 5);
        canvas.numeral(box.centre(), number(tile), std::min(17.0F, box.w * (canvas.compact() ? 0.72F : 0.6F)),
                       jumper || jumped ? colours.ink : colours.text);
    }
    if (!jump) return;
    const auto top = [&](Tile tile) { return Point{place(tile).centre().x, row.y - 3}; };
    draw_jump_arc(canvas, top(Tile::Blank), top(jump->tile), inside.h - 10);
}

}  // namespace fifteen::learn
