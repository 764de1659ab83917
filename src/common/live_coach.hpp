#pragma once

#include "common/path_searches.hpp"
#include "engine/coach/incremental_review.hpp"

namespace fifteen {

/// The coach at a player's elbow. It follows a game and searches in the background; no call searches or waits.
/// Whatever is already known, such as the verdict of a move that it had pondered, is there when `follow` returns.
class LiveCoach {
public:
    explicit LiveCoach(Services& services) : services_(services), paths_(services) {}

    /// Call it after every change: a move, a take-back, a new deal, another method. The game's own `method` is ignored.
    void follow(const Game& game, MethodChoice method);
    /// Call it every frame.
    void update();
    /// Starts again any work that has failed.
    void try_again();
    /// Names the game's boards whose best path is on show, whenever they may have changed: see `PathSearches`.
    void improve(std::initializer_list<Board> boards);
    void search_longer(const Board& board, Duration time);
    [[nodiscard]] bool improving() const { return paths_.busy(); }

    /// Steps, splits and balance. `steps` may be fewer than the game's moves, but never shows a move that is gone.
    [[nodiscard]] const coach::Review& review() const;
    /// The step of the game's last move; null if there is none, or not yet.
    [[nodiscard]] const coach::GradedMove* last_step() const;
    /// Of the game's last board. Its stage and finished tiles are there at once; the figures follow.
    [[nodiscard]] const coach::Position& position() const { return position_; }
    /// Nothing at the goal, or while too little is known. It can improve while `thinking`.
    [[nodiscard]] const std::optional<coach::Hint>& hint(coach::Advice advice) const;

    /// The phrase that the game's last move belongs to, if the method's advice is followed from here.
    [[nodiscard]] const std::optional<coach::Phrase>& last_phrase() const { return last_phrase_; }
    /// Of any legal path in this game; for after the first `follow`.
    [[nodiscard]] coach::Plan plan(const Board& board, const Path& path) const;

    /// Whether more moves will be graded. Once false, only `improve` narrows a distance that is not exact.
    [[nodiscard]] bool thinking() const;
    [[nodiscard]] bool failed() const;
    /// The share of the game's moves that are graded, from 0 to 1.
    [[nodiscard]] double progress() const;
    /// For its method's stages and the paths that it knows. Null before the first `follow`.
    [[nodiscard]] const coach::Coach* coach() const { return coach_ ? &*coach_ : nullptr; }
    /// Set when the chosen method does not fit the board, so that `single` stands in.
    [[nodiscard]] std::optional<method::Misfit> too_large() const { return too_large_; }

private:
    void take_up(coach::Coach next, MethodChoice method);
    void send_out();
    /// What can be said with no table.
    void sketch();
    void look();

    Services& services_;
    std::optional<coach::Coach> coach_;
    std::optional<coach::IncrementalReview> review_;
    std::optional<method::Misfit> too_large_;
    PathSearches paths_;
    Game game_;
    coach::Position position_;
    std::optional<coach::Hint> method_hint_;
    /// Made when it is asked for, as the plan of a large board's whole path takes milliseconds.
    mutable std::optional<coach::Hint> shortest_hint_;
    mutable bool shortest_hint_due_ = false;
    std::optional<coach::Phrase> last_phrase_;
    MethodChoice choice_;
    Board board_;
    /// Something has changed since the last look.
    bool stale_ = false;
    bool pondered_ = false;
    Job<bool> preparing_;
    Job<coach::DistanceSearch> search_;
    Job<bool> pondering_;
};

}  // namespace fifteen
