#include "common/view/game_panels.hpp"

#include "common/view/coach_marks.hpp"
#include "common/words/coach_words.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

Message<> hint_button_label(const CoachedGame& table) {
    const coach::Hint* hint = table.hint();
    if (hint == nullptr) return MSG("Hint (H)");
    if (table.demonstrating()) return MSG("Stop (H)");
    const coach::Rung next = hint->above(*table.rung());
    if (next == coach::Rung::SetUp) return MSG("Tell me more (H)");
    return next == coach::Rung::Move ? MSG("Next move (H)") : MSG("Show me (H)");
}

}  // namespace

Rect board_column(Rect& page, float height_under_board) {
    constexpr float least_side_panel = 456;
    constexpr float gap = 28;
    return page.cut_left(std::min(page.w - least_side_panel - gap, page.h - height_under_board), gap);
}

void game_board(Canvas& canvas, std::string_view id, Rect area, const CoachedGame& table, BoardMarks marks,
                GameCommands& out) {
    const Board board = table.shown_board();
    const coach::Hint* hint = table.hint();
    if (table.demonstrating()) {
        marks = stage_marks(board, table.game().goal, table.coach().position());
    } else if (hint != nullptr) {
        add_hint_marks(marks, board, *hint, *table.rung());
    }
    const BoardControl control = table.played().under_way() ? BoardControl::Slide : BoardControl::None;
    if (const auto cell = board_widget(canvas, id, area, board, marks, control)) out.emplace_back(SlideTo{*cell});
    if (table.demonstrating()) canvas.outline(BoardLayout(area, board.size()).frame, canvas.colours.accent, 18, 3);
}

float hint_words(Canvas& canvas, Rect area, const CoachedGame& table) {
    if (!table.rung() || !table.played().under_way()) return 0;
    const coach::Hint* hint = table.hint();
    std::string said = canvas.words(MSG("Thinking…"));
    if (hint != nullptr) said = hint_text(canvas.words, *hint, *table.rung());
    if (table.demonstrating()) said = canvas.words(MSG("Just watch: these moves do not count")) + ". " + said;
    const Rect rule = area.cut_left(3, 11);
    const float height = canvas.paragraph(area, said, Font::Body, canvas.colours.text);
    canvas.fill({rule.x, rule.y + 2, rule.w, height - 4}, canvas.colours.accent, 1.5F);
    return height;
}

void help_buttons(Canvas& canvas, std::string_view id, Rect row, const CoachedGame& table, GameCommands& out) {
    // A hint that would put a challenge out of the record is not what the eye should be drawn to.
    const bool at_stake = table.game().limit && table.game().help == Help::Unassisted;
    if (button(canvas, std::string(id) + ".hint", row.column(0, 2, 10), canvas.words(hint_button_label(table)),
               enabled_if(table.played().under_way(), at_stake ? ButtonStyle::Plain : ButtonStyle::Primary), Key::H))
        out.emplace_back(AskHint{});
    if (button(canvas, std::string(id) + ".take-back", row.column(1, 2, 10), canvas.words(MSG("Take back (Z)")),
               enabled_if(table.played().can_take_back()), Key::Z) ||
        canvas.pressed({Key::Z, Held::Control}))
        out.emplace_back(TakeBack{});
}

std::string distance_or_dots(const Canvas& canvas, const CoachedGame& table, coach::Distance distance) {
    const bool coming = optimal::always_exact(table.game().start.size()) || distance.lower == 0;
    return !distance.exact() && coming ? "…" : distance_figure(canvas.words, distance);
}

}  // namespace fifteen
