#pragma once

#include "engine/coach/review.hpp"
#include "engine/method/order_tracker.hpp"

namespace fifteen::coach {

/// Boards of a game, each one move from the last, whose distances an `IncrementalReview` wants. It may go to another
/// thread.
struct DistanceSearch {
    /// The number of moves played at the first board, and its change from board to board: 1 or −1.
    int first = 0;
    int stride = 1;
    std::vector<Board> boards;
    /// For each board, on sizes that are not always exact.
    std::chrono::milliseconds budget{};

    /// Filled by `run`, for as many boards as it got through.
    std::vector<Distance> found;
    std::chrono::nanoseconds spent{};

    /// Searches until it is stopped, a board stays inexact, or its time slice is over.
    void run(const Coach& coach, const std::stop_token& stop);
};

/// Keeps the review of a changing game. It never searches itself: it hands out each `DistanceSearch` for its owner
/// to run on another thread. Whatever changes, the work on the moves that still stand is kept.
class IncrementalReview {
public:
    IncrementalReview(Coach coach, const Game& game);

    /// The game must have the same start as before.
    void follow(const Game& game);
    /// Grades at most that many more moves. It reads the method's tables.
    void advance(int most);
    [[nodiscard]] bool caught_up() const { return review_.steps.size() == moves_.size() || !review_.solvable; }

    /// The next search that the graded moves need, if any.
    [[nodiscard]] std::optional<DistanceSearch> next_search() const;
    /// Takes in a finished search, apart from any boards that have left the game since.
    void record(const DistanceSearch& search);
    /// Takes in what other searches have told the coach about this board of the game.
    void look_up(const Board& board);

    [[nodiscard]] const Review& review() const { return review_; }
    /// The coach that grades: under `free`, one that keeps to the order played, as of the last `advance`.
    [[nodiscard]] const Coach& coach() const { return coach_; }
    /// The latest move that no later one has taken back.
    [[nodiscard]] std::optional<Tile> standing_move() const;

private:
    /// How a board was last searched. One that failed alone is worth another search once a neighbour is exact.
    enum class Tried { Never, Alone, BesideExact };
    struct Visited {
        Board board;
        Tried tried = Tried::Never;
        /// The furthest stage reached so far, and its par where this board was the first to reach it.
        int furthest = 0;
        int par = 0;
    };

    void lay_out_splits();
    void follow_order();
    void add_board(const Board& board);
    void add_step(const Move& move);
    void drop_step();
    void tighten(int move_count, const Distance& distance);
    void update_totals();
    [[nodiscard]] bool beside_exact(int move_count) const;
    [[nodiscard]] DistanceSearch search_from(int move_count, int stride) const;

    Coach coach_;
    Board start_;
    std::vector<Move> moves_;
    /// Under `free`: the game's order is worked out first, and the moves whose stages that changes are graded again.
    bool finds_order_ = false;
    bool order_stale_ = false;
    std::optional<method::OrderTracker> tracker_;
    /// The start and the board after each graded move; empty until the first `advance`.
    std::vector<Visited> boards_;
    /// The indices of the graded moves that no later one has taken back.
    std::vector<int> standing_;
    /// For searches on sizes that are not always exact.
    std::chrono::nanoseconds time_left_;
    Review review_;
};

}  // namespace fifteen::coach
