#pragma once

#include <memory>

#include "engine/coach/review.hpp"

namespace fifteen {

struct Services;

/// The coach at a player's elbow. It follows a game and searches in the background; no call searches or waits.
/// Whatever is already known, such as the verdict of a move that it had pondered, is there when `follow` returns.
class LiveCoach {
public:
    explicit LiveCoach(Services& services);
    ~LiveCoach();
    LiveCoach(const LiveCoach&) = delete;
    LiveCoach& operator=(const LiveCoach&) = delete;

    /// Call it after every change: a move, a take-back, a new deal, another method. The game's own `method` is ignored.
    void follow(const Game& game, MethodChoice method);
    /// Call it every frame.
    void update();
    /// Starts again any work that has failed.
    void try_again();

    /// Steps, splits and balance. `steps` may be fewer than the game's moves, but never shows a move that is gone.
    [[nodiscard]] const coach::Review& review() const;
    /// The step of the game's last move; null if there is none, or not yet.
    [[nodiscard]] const coach::GradedMove* last_step() const;
    /// Of the game's last board. Its stage and finished tiles are there at once; the figures follow.
    [[nodiscard]] const coach::Position& position() const;
    /// Nothing at the goal, or while too little is known. It can improve while `thinking`.
    [[nodiscard]] const std::optional<coach::Hint>& hint(coach::Advice advice) const;

    /// Whether more will be known later. Once false, a distance that is not exact will stay as bounds.
    [[nodiscard]] bool thinking() const;
    [[nodiscard]] bool failed() const;
    /// The share of the game's moves that are graded, from 0 to 1.
    [[nodiscard]] double progress() const;
    /// For its method's stages and the paths that it knows. Null before the first `follow`.
    [[nodiscard]] const coach::Coach* coach() const;
    /// Set when the chosen method does not fit the board, so that `single` stands in.
    [[nodiscard]] std::optional<method::TooLarge> too_large() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

}  // namespace fifteen
