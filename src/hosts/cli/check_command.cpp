#include "common/words/solvability_words.hpp"
#include "hosts/cli/input.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

Reply check_reply(const Call& call, const Game& game) {
    const Board board = game.board();
    const bool reached = reaches(board, game.goal);
    const std::string title = solvability_title(call.words(), board, game.goal);
    const std::string account = title + ". " + solvability_reason(call.words(), board, game.goal);
    if (!call.json()) {
        if (!reached) return unsolvable_reply(call, board, game.goal, {});
        return {call.has("--batch") ? to_string(board) + '\t' + title
                                    : columns(board_rows(call, game)) + '\n' + account};
    }
    std::optional<std::vector<Tile>> mending;
    if (!reached) {
        const Swap swap = mending_swap(board, game.goal);
        mending = {swap.first, swap.second};
    }
    Record record = board_record(board, game.goal);
    record.add("inversions", inversions(board)).add("other_goals", other_goal_names(board, game.goal));
    return {record.add("swap", mending).add("text", account).line(), reached ? Exit::Done : Exit::Failed};
}

}  // namespace

Command check_command() {
    return {"check",
            MSG("Say whether a board can be solved, and why"),
            {parameter::input, parameter::batch, parameter::size, parameter::goal, parameter::moves, parameter::after,
             parameter::blank_moves, parameter::threads},
            [](Call& call) { return answer_input(call, [&](const Game& game) { return check_reply(call, game); }); }};
}

}  // namespace fifteen::cli
