#include "features/drills/card_case.hpp"

#include <algorithm>

#include "common/skills/cards.hpp"
#include "engine/method/method.hpp"
#include "features/drills/case_list.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::drills {
namespace {

DrillCase stage_case(const Card& card, const method::Stage* stage, MethodChoice own) {
    MethodChoice method = card.method;
    if (!own.own()) own.order = card.method.order;
    if (const method::Stage* same = stage_of({card.board, own});
        same != nullptr && same->tiles() == stage->tiles() && same->finished() == stage->finished()) {
        stage = same;
        method = own;
    }
    return case_by({drill_for(*stage), family_of(*stage, card.board)}, method, {{{stage}}}, Ties::Any, card.board);
}

/// Whether making the case's par is what the review advised. A pair's last move tells its set-up.
bool teaches_line(const DrillCase& made, const Card& card, const method::Stage& stage) {
    const Path& line = card.line->moves;
    return made.task.goal == TaskGoal(card.line->aim) && made.par() < std::ssize(line) + card.loss &&
           (stage.pair() == nullptr || made.solution.moves.back() == line.back());
}

DrillCase line_case(const Card& card, const CardLine& line, Skill skill) {
    DrillCase made{.skill = skill, .task = task_of(card.board, line, Board(card.board.size())), .one_line = true};
    made.task.method = card.method;
    const std::optional<Board> whole = line.aim.only_board();
    if (!whole || !whole->solved()) made.wanted = line.aim.tiles();
    std::erase_if(made.wanted, [&](Tile tile) {
        return line.aim.cell_of(tile) == card.board.cell_of(tile) &&
               (whole || std::ranges::count(line.moves, tile) == 0);
    });
    made.solution = advised_line(made, card.board, line.moves);
    return made;
}

}  // namespace

const method::Stage* stage_of(const Card& card) {
    const auto method = method::Method::of(card.method, card.board.size());
    return method && solvable(card.board) ? method->stage(card.board) : nullptr;
}

std::optional<DrillCase> case_of(const Card& card, MethodChoice own) {
    const method::Stage* stage = stage_of(card);
    if (stage == nullptr) return std::nullopt;
    DrillCase by_stage = stage_case(card, stage, own);
    if (!card.line || teaches_line(by_stage, card, *stage)) return by_stage;
    if (DrillCase by_review = stage_case(card, stage, card.method); teaches_line(by_review, card, *stage))
        return by_review;
    return line_case(card, *card.line, by_stage.skill);
}

}  // namespace fifteen::drills
