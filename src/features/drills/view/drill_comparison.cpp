#include <algorithm>
#include <utility>

#include "common/view/transport_bar.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

/// One of the two ways through a case.
struct ComparedWay {
    std::string id;
    std::string heading;
    const Path& path;
    std::optional<int> first_loss{};
    /// The set-up that this side aims for.
    const Pattern* aim = nullptr;
};

/// A greyed tile has no number to go by, so its move is written as an arrow.
std::string compared_move_label(const Board& before, Tile tile, const BoardMarks& marks) {
    constexpr std::array arrows{"↑", "←", "→", "↓"};
    if (marks.looks[number(tile)] == TileLook::Grey) return arrows[static_cast<int>(*before.direction_of(tile))];
    return std::to_string(number(tile));
}

void draw_compared_moves(AppCanvas& canvas, Rect area, const ComparedWay& way, Board board, const BoardMarks& marks,
                         int step, DrillCommands& out) {
    auto& revealed = canvas.memory<int>(way.id + ".revealed");
    canvas.scroll(way.id + ".moves", area, [&](Rect list) {
        Flow flow(list, 26, 4);
        for (int i = 0; i < std::ssize(way.path); board.slide(way.path[i++])) {
            const Rect box = flow.place(30);
            const bool current = i + 1 == step;
            if (current && std::exchange(revealed, step) != step) canvas.reveal(box);
            if (!canvas.visible(box)) continue;
            if (canvas.touch(way.id + ".move." + std::to_string(i), box, Tabbing::Skip).activated)
                out.push(Seek{i + 1});
            canvas.fill(box, current ? canvas.colours.accent : canvas.colours.raised, 6);
            if (i == way.first_loss) canvas.outline(box.inset(1), canvas.colours.slip, 6);
            canvas.text(box, compared_move_label(board, way.path[i], marks), Font::TinyBold,
                        current ? canvas.colours.ink : (i < step ? canvas.colours.text : canvas.colours.muted),
                        Align::Centre);
        }
        return flow.height();
    });
}

void draw_compared_way(AppCanvas& canvas, Rect area, const ComparedWay& way, const DrillSession& session,
                       DrillCommands& out) {
    const DrillCase& drill_case = session.ended()->drill_case;
    const int step = session.comparison()->playback.position();
    const auto played = std::span(way.path).first(std::min<std::size_t>(step, way.path.size()));
    const Board board = *drill_case.task.start.after(played);
    BoardMarks marks = drill_marks(drill_case, board, session.other_tiles());
    if (played.size() < way.path.size()) marks.point_at_move(board, way.path[step]);
    if (step == way.first_loss) marks.rings.push_back({board.cell_of(way.path[step]), canvas.colours.slip});
    if (way.aim != nullptr)
        for (const Tile tile : drill_case.wanted) marks.ghosts.push_back({*way.aim->cell_of(tile), tile});

    Rect inside = card(canvas, area, 20, 14);
    canvas.text(inside.cut_top(28, 8), way.heading, Font::Heading);
    draw_compared_moves(canvas, inside.cut_bottom(56, 12), way, drill_case.task.start, marks, step, out);
    board_widget(canvas, way.id, inside, board, marks, BoardControl::None);
}

/// The count by hand, laid out like the board: under each tile, how many smaller numbers follow it.
void draw_inversion_count(AppCanvas& canvas, Rect area, const Board& board) {
    Rect inside = card(canvas, area, 20, 14);
    canvas.text(inside.cut_top(28, 8), MSG("Smaller numbers after each tile"), Font::Heading);
    inside.cut_bottom(56, 12);
    const BoardLayout layout(inside, board.size());
    const auto tiles = board.tiles();
    for (int i = 0; i < std::ssize(tiles); ++i) {
        if (tiles[i] == Tile::Blank) continue;
        const auto smaller = std::count_if(tiles.begin() + i, tiles.end(),
                                           [&](Tile tile) { return tile != Tile::Blank && tile < tiles[i]; });
        const Rect face = layout.tile(to_cell(i));
        canvas.fill(face, canvas.colours.raised, layout.radius());
        canvas.text(face, smaller > 0 ? "+" + std::to_string(smaller) : "0", Font::Subtitle,
                    smaller > 0 ? canvas.colours.accent_text : canvas.colours.muted, Align::Centre);
    }
}

std::string comparison_advice(const Words& words, const DrillSession& session) {
    const EndedCase& ended = *session.ended();
    if (ended.drill_case.question) return right_answer_text(words, ended.drill_case);
    if (const auto loss = session.comparison()->first_loss)
        return words(MSG("Par went out of reach at your move {0}, which is ringed below."), *loss + 1);
    return session.phase() == DrillPhase::LookingBack ? words(info(ended.attempt.drill).blurb)
                                                      : words(MSG("Step through both, then try the same case again."));
}

void draw_comparison_controls(AppCanvas& canvas, Rect row, const DrillSession& session, DrillCommands& out) {
    const bool back = session.phase() == DrillPhase::LookingBack;
    if (!back && button(canvas, "drill.retry", row.cut_right(170, 12), MSG("Retry (R)"), ButtonStyle::Primary, Key::R))
        out.push(Restart{});
    if (button(canvas, "drill.next", row.cut_right(210, 24), back ? MSG("Go on (Enter)") : MSG("Next case (Enter)"),
               back ? ButtonStyle::Primary : ButtonStyle::Plain) ||
        canvas.pressed(Key::N))
        out.push(NextCase{});

    const Playback& playback = session.comparison()->playback;
    if (playback.last() == 0) return;
    if (const auto command =
            transport_bar(canvas, "drill.compared", row.cut_left(282, 20), playback, TransportLabels::Arrows))
        out.push(*command);
    if (const auto command = playback_slider(canvas, "drill.step", row, playback)) out.push(*command);
}

}  // namespace

void draw_drill_comparison(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    const Words& words = canvas.words;
    const EndedCase& ended = *session.ended();
    const DrillCase& drill_case = ended.drill_case;

    Rect verdict = card(canvas, page.cut_top(88, card_gap), 20, 14);
    draw_attempt(canvas, verdict.cut_top(28, 6), ended.attempt);
    canvas.text(verdict, comparison_advice(words, session), Font::Body);
    draw_comparison_controls(canvas, page.cut_bottom(button_height, card_gap), session, out);

    ComparedWay yours{"drill.yours", words(MSG("Yours: {0} {0:move|moves}"), ended.path.size()), ended.path,
                      session.comparison()->first_loss};
    ComparedWay par{"drill.solution", words(MSG("Par: {0} {0:move|moves}"), drill_case.solution.size()),
                    drill_case.solution};
    const DrillKind kind = info(drill_case.skill.drill).kind;
    if (drill_case.question) {
        const bool drawn = ended.answer && kind != DrillKind::ParityQuestion;
        yours.heading = words(drawn ? MSG("Your answer") : MSG("The board"));
        par.heading = words(MSG("A shortest solution: {0} {0:move|moves}"), drill_case.solution.size());
    }
    if (kind == DrillKind::SetUpQuestion) {
        const auto& asked = std::get<SetUpQuestion>(*drill_case.question);
        par.heading = words(MSG("The nearer set-up: {0} {0:move|moves}"), drill_case.solution.size());
        par.aim = &asked.pictures[static_cast<int>(asked.nearer())];
        if (ended.answer) yours.aim = &asked.pictures[static_cast<int>(std::get<method::SetUpId>(*ended.answer))];
    }

    draw_compared_way(canvas, page.column(0, 2, card_gap), yours, session, out);
    if (kind == DrillKind::ParityQuestion)
        draw_inversion_count(canvas, page.column(1, 2, card_gap), drill_case.task.start);
    else
        draw_compared_way(canvas, page.column(1, 2, card_gap), par, session, out);
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) out.push(NextCase{});
}

}  // namespace fifteen::drills
