#pragma once

#include "engine/coach/coach.hpp"
#include "engine/coach/grade.hpp"
#include "engine/coach/plan.hpp"
#include "hosts/cli/commands.hpp"

/// What the subcommands that take INPUT share.
namespace fifteen::cli {

/// The answer for one board: a JSON line, or lines for a person.
struct Reply {
    std::string text;
    Exit exit = Exit::Done;
    /// On how the line was read, for the standard error.
    std::string remark;
};

/// Reads INPUT and applies `--size`, `--goal`, `--moves` and `--after` to it.
[[nodiscard]] Game input_game(Call& call);

/// May throw a Refusal.
using Answer = Reply (*)(Call&, const Game&);
/// Prints the answer to INPUT or, with `--batch`, to each of its lines.
[[nodiscard]] Exit answer_input(Call& call, Answer answer);

/// Does the jobs on several threads and prints their replies in order, each as soon as it can, in bounded memory.
/// `next_job` is called by one thread at a time, and returns an empty function at the end.
[[nodiscard]] Exit print_in_order(Call& call, const std::function<std::function<Reply()>()>& next_job);

/// What `--method` and `--sideways` make of the game's own method, or else of `single`. Refuses a method that was
/// asked for by name but does not fit the board or its goal.
[[nodiscard]] MethodChoice method_for(const Call& call, const Game& game);

/// Towards another goal, a method applies only if the call or the game names one.
[[nodiscard]] coach::Coach coach_for(Call& call, const Game& game, MethodChoice choice);

/// The call's solver. A batch of 4×4 boards first waits for the large tables, so that its paths repeat.
[[nodiscard]] optimal::Solver& solver_for(Call& call, Size size);

[[nodiscard]] Json grade_record(Tile tile, const coach::Grade& grade, coach::Mark mark);
[[nodiscard]] Json plan_record(const Words& words, const coach::Plan& plan);
/// `shortest`, `lower` and `upper`.
[[nodiscard]] Json distance_record(const coach::Distance& distance);
/// `method` and `order`.
[[nodiscard]] Json method_record(const std::optional<MethodChoice>& method);
/// The fields that begin every answer: the board, its size, the goal and whether it can be reached.
[[nodiscard]] Json board_record(const Board& board, const Board& goal);
[[nodiscard]] std::vector<std::string_view> other_goal_names(const Board& board, const Board& goal);
/// For a board that does not reach its goal: `fields` are the subcommand's own, mostly null.
[[nodiscard]] Reply unsolvable_reply(const Call& call, const Board& board, const Board& goal, const Json& fields);
/// The verdict and its reason.
[[nodiscard]] std::string solvability_account(const Words& words, const Board& board, const Board& goal);
/// The board's row in an answer for a person; it says so where the game's moves led to it.
[[nodiscard]] Table board_rows(const Call& call, const Game& game);

}  // namespace fifteen::cli
