#include "common/view/plan_view.hpp"

#include <algorithm>

#include "common/words/plan_words.hpp"

namespace fifteen {
namespace {

/// A title that is too long for its row takes two lines.
void fitted_phrase_title(AppCanvas& canvas, Rect row, std::string_view title, Font font, Colour colour) {
    std::size_t cut = title.size();
    while (cut != std::string_view::npos && cut > 0 && canvas.width(title.substr(0, cut), font) > row.w)
        cut = title.rfind(' ', cut - 1);
    if (cut >= title.size()) {
        canvas.text(row, title, font, colour, Align::Left, Overflow::Shorten);
        return;
    }
    canvas.text(row.row(0, 2), title.substr(0, cut), font, colour);
    canvas.text(row.row(1, 2), title.substr(cut + 1), font, colour, Align::Left, Overflow::Shorten);
}

}  // namespace

std::optional<int> plan_list(AppCanvas& canvas, Rect area, std::span<const coach::Phrase> plan, int current,
                             std::string_view id) {
    std::optional<int> picked;
    const Palette& colours = canvas.colours;
    const int count = static_cast<int>(plan.size());
    const float row_height = canvas.target(plan_row_height);
    const int fitting = std::max(1, static_cast<int>((area.h + 1) / row_height));
    const int first = std::clamp(current - (fitting > 2 ? 1 : 0), 0, std::max(0, count - fitting));
    for (int i = first; i < std::min(count, first + fitting); ++i) {
        const Rect box = area.cut_top(row_height);
        const bool now = i == current;
        const Touch touch =
            id.empty() ? Touch{} : canvas.touch(std::string(id) + "." + std::to_string(i), box, Tabbing::Skip);
        if (touch.activated) picked = i;
        if (now || touch.hovered) canvas.fill(box, colours.raised.faded(now ? 1 : 0.5F), control_radius);
        if (i > current && i == first + fitting - 1 && i + 1 < count) {
            canvas.caption(box.inset(canvas.compact() ? 32 : 38, 0),
                           canvas.words(MSG("and {0} more {0:step|steps}"), count - i));
            break;
        }
        Rect row = box.inset(canvas.compact() ? 4 : 10, 0);
        const Rect mark = row.cut_left(20, 8);
        if (i < current) {
            const bool lost = plan[i].slip || plan[i].kind == coach::PhraseKind::Wander;
            tick(canvas, mark.centre(), 11, lost ? colours.muted : colours.best);
        } else {
            canvas.text(mark, canvas.words.count(i + 1), Font::SmallBold, now ? colours.accent_text : colours.muted,
                        Align::Centre);
            row.cut_right(canvas.caption(row, canvas.words.count(std::ssize(plan[i].moves)), Align::Right), 6);
        }
        const std::string title = phrase_title(canvas.words, plan[i]);
        const Colour colour = now ? colours.text : colours.muted;
        if (id.empty() || canvas.compact())
            canvas.text(row, title, now ? Font::Strong : Font::Body, colour);
        else
            fitted_phrase_title(canvas, row, title, now ? Font::SmallBold : Font::Small, colour);
    }
    return picked;
}

std::optional<int> add_plan_list(AppCanvas& canvas, Rect& rest, std::span<const coach::Phrase> plan, int current,
                                 std::string_view id) {
    constexpr std::size_t most_rows = 6;
    if (!canvas.compact()) return plan_list(canvas, rest, plan, current, id);
    const Rect list =
        rest.cut_top(static_cast<float>(std::min(plan.size(), most_rows)) * canvas.target(plan_row_height));
    canvas.needs(rest);
    return plan_list(canvas, list, plan, current, id);
}

void pattern_picture(AppCanvas& canvas, Rect area, const Pattern& pattern, std::span<const Tile> wanted,
                     std::vector<Cell> route) {
    BoardMarks marks;
    marks.looks.fill(TileLook::Grey);
    const auto whole = pattern.only_board();
    if (pattern.cell_of(Tile::Blank) || whole) marks.set(Tile::Blank, TileLook::Plain);
    // Green means home, and a whole board from the middle of a game has many tiles that are not.
    const TileLook others = whole && !whole->solved() ? TileLook::Plain : TileLook::Home;
    for (const Tile tile : pattern.tiles())
        marks.set(tile, std::ranges::count(wanted, tile) > 0 ? TileLook::Wanted : others);
    marks.route = std::move(route);
    board_picture(canvas, area, pattern.filled(), marks);
}

void aim_picture(AppCanvas& canvas, Rect area, const Pattern& aim, std::span<const Tile> wanted) {
    canvas.caption(area.cut_top(20, 4), MSG("Aim for"));
    pattern_picture(canvas, area.cut_top(std::min(area.w, area.h)), aim, wanted);
}

void aim_picture(AppCanvas& canvas, Rect area, const coach::Phrase& phrase) {
    if (!phrase.aim) return;
    std::vector<Tile> wanted = phrase.subjects;
    if (phrase.group) wanted.insert(wanted.end(), phrase.group->tiles.begin(), phrase.group->tiles.end());
    aim_picture(canvas, area, *phrase.aim, wanted);
}

Rect aim_place(const Canvas& canvas, Rect& rest, float width, float gap) {
    constexpr float side = 120;
    return canvas.compact() ? rest.cut_bottom(side + 24, stack_gap).cut_left(side) : rest.cut_right(width, gap);
}

void add_phrase_ghosts(BoardMarks& marks, const coach::Phrase& phrase) {
    using enum coach::PhraseKind;
    if (phrase.kind == Escape || phrase.kind == TurnIn || phrase.kind == Lap || phrase.subjects.size() > 4) return;
    const Board after = phrase.after();
    for (const Tile tile : phrase.subjects) marks.ghosts.push_back({after.cell_of(tile), tile});
}

void add_phrase_route(BoardMarks& marks, const coach::Phrase& phrase) {
    auto end = phrase.subjects.size() == 1 ? std::ranges::find(phrase.moves, phrase.subjects[0]) : phrase.moves.end();
    if (end != phrase.moves.end()) ++end;
    marks.show_route(phrase.before, {phrase.moves.begin(), end});
}

}  // namespace fifteen
