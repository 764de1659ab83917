#pragma once

#include "engine/coach/coach.hpp"
#include "engine/coach/finding.hpp"
#include "engine/coach/reason.hpp"
#include "records/game.hpp"

namespace fifteen::coach {

/// One move of a game, as far as it is graded.
struct GradedMove {
    Tile tile{};
    Duration at{};
    Grade grade;
    /// Of the board before it and after it.
    Distance before;
    Distance after;
    Reason reason;
    /// Its index in `Review::splits`; 0 with no method.
    int split = 0;
    /// The index of the step that this one takes back.
    std::optional<int> undoes;
    /// A later step takes this one back.
    bool backed_out = false;
    /// The lessons' rules call for it, so it is not charged even when backed out of.
    bool taught = false;

    /// The grade's mark, except that a harmless take-back is never praised.
    [[nodiscard]] Mark mark() const;
    [[nodiscard]] bool broke_finished() const { return reason.group && !reason.stage_left; }
    /// The method accepts it, as it does a move towards either set-up, but the stage's countdown does not fall.
    [[nodiscard]] bool sets_plan_back() const {
        return grade.method_cost == 0 && reason.stage_left && reason.stage_left->after >= reason.stage_left->before;
    }
    /// What it adds to `slip_loss`: 0 or 2.
    [[nodiscard]] int loss() const;
    /// That loss; where d is unknown, what it adds to the method's way.
    [[nodiscard]] int waste() const { return grade.cost ? loss() : grade.method_cost.value_or(0); }

    bool operator==(const GradedMove&) const = default;
};

/// A game with each move graded. While an `IncrementalReview` is still at work, some costs and the balance are missing.
struct Review {
    Size size;
    /// When false, nothing else is set.
    bool solvable = true;
    /// The method that graded it; nothing unless the goal's blank is in a corner.
    std::optional<MethodChoice> method;
    /// Whether it was turned to serve another goal than the standard one. No summary or card is kept of its stages.
    bool turned = false;
    /// Of the start.
    Distance shortest;
    std::vector<GradedMove> steps;
    /// One for each of the method's stages, in order.
    std::vector<Split> splits;
    /// Nothing unless every move has a verdict.
    std::optional<Balance> balance;

    [[nodiscard]] int length() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] Distance distance_after(int move_count) const {
        return move_count == 0 ? shortest : steps[move_count - 1].after;
    }
    [[nodiscard]] Distance remaining() const { return distance_after(length()); }
    [[nodiscard]] int count(Mark mark) const;
};

/// Grades a whole game towards the coach's goal. It searches; when stopped, it returns what is known by then.
[[nodiscard]] Review review(const Coach& coach, const Game& game, const std::stop_token& stop = {});

/// What the player lost: each step's `loss`, or its whole cost within moves that undo each other, unless the lessons
/// call for them all and they are none of the slips that its findings name.
[[nodiscard]] int own_loss(const Review& review, std::span<const Finding> findings);

[[nodiscard]] Summary summary_of(const Review& review);

/// A run of slips; where d is unknown, of moves off the method. Only the released JSON field `moments` gives these:
/// their loss has no proof, so players are shown findings instead.
struct Moment {
    /// The index of its first step, which is also the number of moves played before it.
    int first = 0;
    int length = 0;
    /// Moves lost; where d is unknown, moves added to the method's way.
    int loss = 0;
    /// The index of the move whose reason explains it best.
    int telling = 0;

    bool operator==(const Moment&) const = default;
};

/// At most `most` of them, the costliest first; of equal ones, the earliest.
[[nodiscard]] std::vector<Moment> costliest_moments(const Review& review, int most = 5);

struct Pause {
    /// The index of the step that ended it.
    int step = 0;
    Duration length{};

    bool operator==(const Pause&) const = default;
};

/// In order: the gaps between moves that are long both by the clock and for this player's pace.
[[nodiscard]] std::vector<Pause> long_pauses(const Game& game);

}  // namespace fifteen::coach
