#pragma once

#include "engine/coach/distances.hpp"
#include "engine/coach/hint.hpp"
#include "engine/method/method.hpp"
#include "puzzle/turning.hpp"
#include "records/game.hpp"

namespace fifteen::coach {

/// Grades and advises towards one goal. A cheap handle, safe on any thread; copies share what they have found.
/// A board that does not reach the goal gets no figures and no hint.
///
/// Only the members that take a stop token search. The rest answer from what is known by then, so ask in this order:
///     coach.ponder(board);  coach.choose_hint_path(board);  coach.position(board);  coach.hint(board, advice);
class Coach {
public:
    /// By a method, towards the standard goal.
    Coach(const optimal::Solver& solver, const method::Method& method);
    /// By the shortest path alone.
    Coach(const optimal::Solver& solver, const Board& goal);
    /// By the method where the goal's blank is in a corner; by `single` in the same order where its tables would not
    /// fit.
    Coach(const optimal::Solver& solver, const Board& goal, MethodChoice choice);
    /// The same goal and memo under another method, chosen as above.
    [[nodiscard]] Coach with(MethodChoice choice) const;
    [[nodiscard]] Coach with(const method::Method& method) const;
    [[nodiscard]] Coach without_method() const;
    /// Under `free`, a coach that keeps to the order which those moves have played; see `Method::along`. Without it,
    /// `position` and `hint` go by the board alone.
    [[nodiscard]] Coach along(const Board& start, std::span<const Tile> moves) const;

    [[nodiscard]] const Board& goal() const { return distances_->goal(); }
    /// It aims at the standard goal, whatever the coach's is: give it boards and tiles through `turning`.
    [[nodiscard]] const std::optional<method::Method>& method() const { return method_; }
    [[nodiscard]] const Turning& turning() const { return turning_; }
    /// These need a method, and are in the goal's own numbers: its name or list, and its flawless solve.
    [[nodiscard]] MethodChoice method_choice() const;
    [[nodiscard]] Path method_path(const Board& board) const;
    /// By the same method towards the standard goal, with a memo of its own.
    [[nodiscard]] Coach on_standard_goal() const;
    [[nodiscard]] Distances& distances() const { return *distances_; }
    [[nodiscard]] bool covers(const Board& board) const;

    /// Builds the method's tables now, so that no later call waits for one.
    void prepare(const std::stop_token& stop = {}) const;
    /// Finds d. Sizes that are not always exact get the budget, and a method's path as their upper bound.
    Distance find(const Board& board, const std::stop_token& stop = {},
                  std::chrono::milliseconds budget = optimal::default_budget) const;
    /// On those sizes, takes the game's own moves, forwards and backwards, as ways from each of its boards.
    void learn_from(const Game& game, const std::stop_token& stop = {}) const;
    /// As `find`, for a board of that game, and the path is then no longer than any method's or the game's own.
    /// `on_shorter` is called, from any thread, when `distances` has a shorter path to show.
    Distance improve(const Board& board, const Game& game, std::chrono::milliseconds budget,
                     const std::stop_token& stop = {}, const std::function<void()>& on_shorter = {}) const;
    /// Finds d for the board and, if that is exact, after each legal move. The budget is for all of it.
    void ponder(const Board& board, const std::stop_token& stop = {},
                std::chrono::milliseconds budget = optimal::default_budget) const;
    /// Finds d, and gives the shortest path that keeps longest to the moves played and then reads most simply: see
    /// `coach::clearest_path`. Sizes that are not always exact get no search, and the best path known.
    [[nodiscard]] std::optional<Path> clearest_path(const Board& board, std::span<const Tile> played = {},
                                                    const std::stop_token& stop = {}) const;
    /// After `ponder`, makes the clearest path the one that hints give, for as long as the player follows it.
    void choose_hint_path(const Board& board, const std::stop_token& stop = {}) const;

    /// Of a legal move.
    [[nodiscard]] Grade grade(const Board& board, Tile move) const;
    /// `last_move` led to this board; under `basic`, `stage_left` needs it to fall with every advised move.
    [[nodiscard]] Position position(const Board& board, std::optional<Tile> last_move = {}) const;
    /// Nothing at the goal, or with no method while no path is known. `last_move` led to this board and still stands.
    [[nodiscard]] std::optional<Hint> hint(const Board& board, Advice advice, std::optional<Tile> last_move = {}) const;
    /// The stage and the finished tiles alone, which need no table.
    [[nodiscard]] Position sketch(const Board& board) const;
    /// Of any legal path from a board that the coach covers.
    [[nodiscard]] Plan plan(const Board& board, const Path& path) const;

private:
    [[nodiscard]] bool leaves_order_open() const { return method_ && method_->leaves_order_open(); }
    /// In place of a shortcut, a move that is as short and the method's too.
    [[nodiscard]] std::optional<Tile> best_instead_of(const Board& board, Tile move) const;
    [[nodiscard]] Hint method_hint(const Board& board, std::optional<Tile> last_move) const;
    [[nodiscard]] std::optional<ShortLine> short_line(const Board& board, ShortLine::Cause cause) const;

    const optimal::Solver* solver_;
    std::shared_ptr<Distances> distances_;
    Turning turning_;
    std::optional<method::Method> method_;
};

}  // namespace fifteen::coach
