#pragma once

#include "engine/coach/review.hpp"

namespace fifteen::coach {

/// Boards of a game, each one move from the last, whose distances an `IncrementalReview` wants. It may go to another
/// thread.
struct DistanceSearch {
    /// The number of moves played at the first board, and the step to the next: 1 or −1.
    int first = 0;
    int stride = 1;
    std::vector<Board> boards;
    /// For each board, on sizes that are not always exact.
    std::chrono::milliseconds budget{};

    /// Filled by `run`, for as many boards as it got through.
    std::vector<Distance> found;
    std::chrono::nanoseconds spent{};

    /// Searches until it is stopped, a board stays inexact, or it is time to show what it has.
    void run(const Coach& coach, const std::stop_token& stop);
};

/// Keeps the review of a changing game. It only looks things up; the searching is done in searches, so that its owner
/// can have them run elsewhere. Whatever changes, the work on the moves that still stand is kept.
class IncrementalReview {
public:
    IncrementalReview(Coach coach, const Game& game);

    /// The game must have the same start as before.
    void follow(const Game& game);
    /// Gives at most that many more moves their steps. It reads the method's tables.
    void advance(int most);
    [[nodiscard]] bool caught_up() const { return review_.steps.size() == moves_.size() || !review_.solvable; }

    /// The next search that the steps so far need, if any.
    [[nodiscard]] std::optional<DistanceSearch> next_search() const;
    /// Takes what still bears on the game.
    void record(const DistanceSearch& search);

    [[nodiscard]] const Review& review() const { return review_; }
    /// The latest move that no later one has taken back.
    [[nodiscard]] std::optional<Tile> standing_move() const;

private:
    /// The hardest try that a board has had. A known neighbour makes another try worthwhile.
    enum class Tried { Never, Alone, BesideExact };
    struct Visited {
        Board board;
        Tried tried = Tried::Never;
        /// The furthest stage reached so far, and its par where this board was the first to reach it.
        int furthest = 0;
        int par = 0;
    };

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
    /// The board after each number of moves that has a step; empty until the first `advance`.
    std::vector<Visited> boards_;
    /// The steps that no later one has taken back.
    std::vector<int> standing_;
    /// What is left of the time for searches that may never end.
    std::chrono::nanoseconds time_left_;
    Review review_;
};

}  // namespace fifteen::coach
