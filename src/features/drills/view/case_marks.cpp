#include "features/drills/view/case_marks.hpp"

#include <algorithm>

namespace fifteen::drills {

BoardMarks case_marks(const DrillCase& drill_case, const Board& board) {
    if (info(drill_case.skill.drill).kind == DrillKind::ParityQuestion) return {};
    if (drill_case.wanted.empty()) return home_marks(board, Board(board.size()));
    BoardMarks marks;
    marks.set(drill_case.task.locked, TileLook::Finished);
    const auto done =
        std::ranges::find(drill_case.approaches, nullptr, [&](const Approach& each) { return each.stage(board); });
    if (done != drill_case.approaches.end())
        marks.set(done->tiles(), TileLook::Finished);
    else
        marks.set(drill_case.wanted, TileLook::Wanted);
    return marks;
}

void case_picture(AppCanvas& canvas, Rect area, const DrillCase& drill_case) {
    const Board& board = drill_case.task.start;
    BoardMarks marks = case_marks(drill_case, board);
    for (const Tile tile : board.tiles()) {
        TileLook& look = marks.looks[number(tile)];
        if (look == TileLook::Plain && tile != Tile::Blank && !drill_case.wanted.empty()) look = TileLook::Grey;
        if (look == TileLook::Finished) look = TileLook::Home;
    }
    board_picture(canvas, area, board, marks);
}

LinePlace place_in(const coach::Line& line, const Board& start, int moves) {
    moves = std::min(moves, line.length());
    LinePlace place{*start.after(std::span(line.moves).first(moves))};
    const auto [phrase, made] = coach::place_after(line.plan, moves);
    place.phrase = phrase;
    if (phrase < std::ssize(line.plan)) place.rest = std::span(line.plan[phrase].moves).subspan(made);
    return place;
}

void line_board(AppCanvas& canvas, std::string_view id, Rect area, const DrillCase& drill_case,
                const LinePlace& place) {
    BoardMarks marks = case_marks(drill_case, place.board);
    if (!place.rest.empty()) marks.show_route(place.board, place.rest);
    board_widget(canvas, id, area, place.board, marks, BoardControl::None);
}

Colour attempt_colour(const Palette& colours, const Attempt& attempt) {
    if (attempt.clean()) return colours.best;
    return attempt.at_par() ? colours.shortcut : colours.slip;
}

}  // namespace fifteen::drills
