#include "shell/shortcuts_dialog.hpp"

#include "toolkit/adaptive_layout.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

struct Shortcut {
    Message<> keys;
    Message<> meaning;
};

constexpr Shortcut everywhere_keys[]{
    {MSG("Ctrl+1 … 9"), MSG("Go to a page")},  {MSG("Tab, Shift+Tab"), MSG("Move between controls")},
    {MSG("Enter"), MSG("Press it, or go on")}, {MSG("Esc"), MSG("Close, or go back")},
    {MSG("PgUp, PgDn"), MSG("Scroll")},        {MSG("F1"), MSG("This list")},
};
constexpr Shortcut board_keys[]{
    {MSG("← ↑ → ↓, WASD"), MSG("Move the blank, or a tile")},
    {MSG("H"), MSG("Hint; again for more")},
    {MSG("Z, Y"), MSG("Take back, redo")},
    {MSG("R"), MSG("Restart")},
    {MSG("N"), MSG("New deal")},
    {MSG("M, O"), MSG("Method card, options")},
    {MSG("B"), MSG("Cost badges on or off")},
};
constexpr Shortcut lesson_keys[]{
    {MSG("1 … 6"), MSG("Answer")},
    {MSG("P"), MSG("Watch the par solution")},
};
constexpr Shortcut drill_keys[]{
    {MSG("T"), MSG_IN("what a key does", "Train now")},
    {MSG("N"), MSG("Skip the case")},
    {MSG("B"), MSG("Browse the drill’s cases")},
};
constexpr Shortcut review_keys[]{
    {MSG("← →, Z Y"), MSG("Step: in review, in analysis")},
    {MSG("Home, End"), MSG("To the start, to the end")},
    {MSG("Space"), MSG("Play or pause")},
    {MSG("N, Enter"), MSG("Next finding, try it yourself")},
    {MSG("T, O"), MSG("Type a board, open a file")},
    {MSG("Ctrl+C, Ctrl+V"), MSG("Copy, paste")},
};
constexpr Shortcut speed_keys[]{
    {MSG("Space"), MSG("New deal")},
    {MSG("R"), MSG("Review the last solve")},
    {MSG("T"), MSG("The same scramble again")},
    {MSG("H, M, C"), MSG("Hover, animation, colours")},
};

void draw_shortcut_group(Canvas& canvas, Rect& column, Message<> heading, std::span<const Shortcut> shortcuts) {
    canvas.text(column.cut_top(28, 4), heading, Font::Strong, canvas.colours.accent_text);
    for (const auto& shortcut : shortcuts) {
        Rect row = column.cut_top(canvas.target(28));
        canvas.text(row.cut_left(canvas.compact() ? 90 : 140, 8), shortcut.keys, Font::SmallBold);
        canvas.text(row, shortcut.meaning, Font::Body, canvas.colours.muted);
    }
    column.cut_top(18);
}

}  // namespace

bool shortcuts_dialog(Canvas& canvas) {
    bool closed = false;
    const bool dismissed = dialog(canvas, 1060, 700, [&](Rect inside) {
        closed = dialog_heading(canvas, "shortcuts.close", inside, 14, MSG("Keyboard shortcuts"), Key::F1);
        canvas.scroll("shortcuts.list", inside, [&](Rect tall) {
            const int columns = column_count(canvas, tall, 2, 400);
            Rect column = tall.column(0, columns, 24);
            draw_shortcut_group(canvas, column, MSG("Everywhere"), everywhere_keys);
            draw_shortcut_group(canvas, column, MSG("On a board"), board_keys);
            draw_shortcut_group(canvas, column, MSG("Lessons"), lesson_keys);
            const float first_foot = column.y;
            if (columns == 2) column = tall.column(1, 2, 24);
            draw_shortcut_group(canvas, column, MSG("Review and analysis"), review_keys);
            draw_shortcut_group(canvas, column, MSG("Drills"), drill_keys);
            draw_shortcut_group(canvas, column, MSG("Speed play"), speed_keys);
            return std::max(first_foot, column.y) - tall.y - 18;
        });
    });
    return closed || dismissed;
}

}  // namespace fifteen
