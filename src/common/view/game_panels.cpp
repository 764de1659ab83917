#include "common/view/game_panels.hpp"

#include "common/session.hpp"
#include "common/view/coach_marks.hpp"
#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"

namespace fifteen {
namespace {

Message<> hint_button_label(const CoachedGame& coached) {
    if (coached.hint() == nullptr) return MSG("Hint (H)");
    if (coached.demonstrating()) return MSG("Stop (H)");
    const coach::Rung next = coached.next_rung();
    if (next == coach::Rung::SetUp) return MSG("Tell me more (H)");
    return next == coach::Rung::Move ? MSG("Next move (H)") : MSG("Show me (H)");
}

}  // namespace

void game_board(AppCanvas& canvas, std::string_view id, Rect area, const CoachedGame& coached, BoardMarks marks,
                BoardCommands& out) {
    const Board board = coached.shown_board();
    const coach::Hint* hint = coached.hint();
    if (coached.demonstrating()) {
        marks = stage_marks(board, coached.game().goal, coached.coach().position());
        add_phrase_ghosts(marks, *coached.shown_phrase());
    } else if (hint != nullptr) {
        add_hint_marks(marks, board, *hint, *coached.rung());
    }
    const BoardControl control = coached.played().under_way() ? BoardControl::Slide : BoardControl::None;
    if (const auto cell = board_widget(canvas, id, area, board, marks, control)) out.emplace_back(SlideTo{*cell});
    if (coached.demonstrating()) canvas.outline(BoardLayout(area, board.size()).frame, canvas.colours.accent, 18, 3);
}

float hint_words(AppCanvas& canvas, Rect area, const CoachedGame& coached) {
    if (!coached.rung() || !coached.played().under_way()) return 0;
    const coach::Hint* hint = coached.hint();
    std::string said = canvas.words(coached.coach().failed() ? not_worked_out : MSG("Thinking…"));
    if (hint != nullptr) said = hint_text(canvas.words, *hint, *coached.rung());
    if (const coach::Phrase* shown = coached.shown_phrase())
        said = canvas.words(MSG("Just watch: these moves do not count")) + ". " + phrase_text(canvas.words, *shown);
    const Rect rule = area.cut_left(3, 11);
    const float height = canvas.paragraph(area, said, Font::Body);
    canvas.fill({rule.x, rule.y + 2, rule.w, height - 4}, canvas.colours.accent, 1.5F);
    return height;
}

void help_buttons(AppCanvas& canvas, std::string_view id, Rect row, const CoachedGame& coached, BoardCommands& out) {
    // A hint that would put a challenge out of the record is not what the eye should be drawn to.
    const bool at_stake = coached.game().limit && coached.game().help == Help::Unassisted;
    if (button(canvas, std::string(id) + ".hint", row.column(0, 2, 10), hint_button_label(coached),
               enabled_if(coached.played().under_way(), at_stake ? ButtonStyle::Plain : ButtonStyle::Primary), Key::H))
        out.emplace_back(AskHint{});
    take_back_button(canvas, id, row.column(1, 2, 10), coached, out);
}

void take_back_button(AppCanvas& canvas, std::string_view id, Rect area, const CoachedGame& coached,
                      BoardCommands& out) {
    if (button(canvas, std::string(id) + ".take-back", area, MSG("Take back (Z)"),
               enabled_if(coached.played().can_take_back()), Key::Z) ||
        canvas.pressed({Key::Z, Held::Control}))
        out.emplace_back(TakeBack{});
}

std::string distance_or_dots(const AppCanvas& canvas, const CoachedGame& coached, coach::Distance distance) {
    const auto moves = optimal::always_exact(coached.game().start.size()) ? distance.exact() : distance.upper;
    return moves ? canvas.words.count(*moves) : "…";
}

}  // namespace fifteen
