#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "engine/method/stage_plans.hpp"

namespace fifteen::method {

struct Solution {
    Path path;
    /// How many of the moves belong to each of the method's stages; 0 for one that fell into place.
    std::vector<int> stage_moves;

    [[nodiscard]] int length() const { return static_cast<int>(path.size()); }
};

struct BestCase {
    Solution solution;
    /// False where there were too many equal paths to try them all, so that a still shorter solve may exist.
    bool exact = true;
};

enum class TieAim { Shortest, Longest };
enum class TieFault {
    Stopped,
    TooMany,
    /// Some way of playing ends without having met the goal.
    MissesGoal
};
/// On larger boards `free` has too many orders to build all their tables beforehand, and builds each on first use.
inline constexpr int most_cells_prepared = 36;

using BoardTest = std::function<bool(const Board&)>;

/// A human method on one size of board, aimed at the standard goal: a cheap handle, safe on any thread, to stages that
/// last as long as the process. Boards must be of its size and solvable; an unsolvable one gets no advice and figures
/// of 0 in the last stage.
///
/// `free` leaves the order open: its `stages` are only the plain order, and each board's stage is the habits' choice
/// there. `along` and `planned` give a handle with one fixed order, whose stages last as long as any copy of it.
class Method {
public:
    /// Builds no table. All but `rows`, `rows-box` and players' own lists fit on every size.
    [[nodiscard]] static Result<Method, Misfit> of(MethodChoice choice, Size size = classic_size);

    [[nodiscard]] MethodChoice choice() const { return choice_; }
    [[nodiscard]] Size size() const { return stages_->front().size(); }
    [[nodiscard]] std::span<const Stage> stages() const { return *stages_; }
    /// Whether this is `free` with no order fixed yet.
    [[nodiscard]] bool leaves_order_open() const { return choice_.id == MethodId::Free && !settled_; }
    /// Where the order is open: the one that those legal moves played (see `OrderTracker`). Otherwise this method.
    /// Moves in the stages that the game has finished are held to that order; later ones may serve any allowed group.
    [[nodiscard]] Method along(const Board& start, std::span<const Tile> moves = {}) const;
    /// Where the order is open: the one that `solve` plays from that board. Otherwise this method.
    [[nodiscard]] Method planned(const Board& board) const;
    /// How many stages, from the first, both methods grade alike.
    [[nodiscard]] int stages_shared_with(const Method& other) const;
    /// The stage that brings the tile home; null for the blank.
    [[nodiscard]] const Stage* stage_with(Tile tile) const;
    /// Builds now every table that par, advice and costs need, so that no later call waits for one.
    void prepare(const std::stop_token& stop = {}) const;

    /// The first stage that is not wholly home; null for the solved board. It needs no table.
    [[nodiscard]] const Stage* stage(const Board& board) const;
    /// That stage's position, or the number of stages for the solved board.
    [[nodiscard]] int stages_done(const Board& board) const;

    /// These ask the board's stage. The solved board has 0 moves left, no advice, and a cost of 2 for any move.
    [[nodiscard]] int moves_left(const Board& board) const;
    [[nodiscard]] int par(const Board& board) const;
    [[nodiscard]] int method_cost(const Board& board, Tile move) const;
    [[nodiscard]] std::vector<Tile> advice(const Board& board) const;
    [[nodiscard]] Path stage_path(const Board& board) const;
    /// Only under `basic` and `beginner`, in a pair's stage.
    [[nodiscard]] std::optional<RecipeStep> recipe_step(const Board& board) const;

    /// Flawless play, with ties broken in a fixed order of directions.
    [[nodiscard]] Solution solve(const Board& board) const;
    /// The shortest solve over all choices among equally short stage paths; nothing if stopped. Its work
    /// is bounded on every size, but it is a search: keep it off the UI thread.
    [[nodiscard]] std::optional<BestCase> best_case(const Board& board, const std::stop_token& stop = {}) const;
    /// The shortest or longest play over all those choices, up to the first board that meets a goal. Always exact.
    [[nodiscard]] Result<Path, TieFault> search_ties(const Board& board, TieAim aim, const BoardTest& is_goal,
                                                     const std::stop_token& stop = {}) const;

private:
    friend class OrderTracker;
    using Stages = std::shared_ptr<const std::vector<Stage>>;

    Method(MethodChoice choice, Stages stages, std::optional<int> settled = {})
        : choice_(choice), stages_(std::move(stages)), settled_(settled) {}
    [[nodiscard]] static Method in_order(MethodChoice choice, std::span<const Stage* const> stages, int settled);

    MethodChoice choice_;
    Stages stages_;
    /// Under `free` with a fixed order: how many of the stages its game had finished.
    std::optional<int> settled_;
};

}  // namespace fifteen::method
