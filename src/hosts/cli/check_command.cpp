#include "common/words/solvability_words.hpp"
#include "hosts/cli/input.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

Reply check_reply(Call& call, const Game& game) {
    const Board board = game.board();
    const bool reached = reaches(board, game.goal);
    const std::string account = solvability_account(call.words(), board, game.goal);
    if (!call.json()) {
        if (!reached) return unsolvable_reply(call, board, game.goal, {});
        return {call.options().batch ? to_string(board) + '\t' + solvability_title(call.words(), board, game.goal)
                                     : columns(board_rows(call, game)) + '\n' + account};
    }
    std::optional<std::vector<Tile>> mending;
    if (!reached) {
        const Swap swap = mending_swap(board, game.goal);
        mending = {swap.first, swap.second};
    }
    Json record = board_record(board, game.goal);
    record.update({{"inversions", inversions(board)},
                   {"other_goals", other_goal_names(board, game.goal)},
                   {"swap", mending},
                   {"text", account}});
    return {json_line(record), reached ? Exit::Done : Exit::Failed};
}

}  // namespace

Exit run_check(Call& call) { return answer_input(call, check_reply); }

}  // namespace fifteen::cli
