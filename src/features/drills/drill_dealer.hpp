#pragma once

#include "base/once_cache.hpp"
#include "engine/task/task_solver.hpp"
#include "features/drills/case_book.hpp"
#include "records/card.hpp"

namespace fifteen::drills {

/// How far out the finishing drill starts, and how far it goes.
inline constexpr ParRange finish_ladder{4, 50};

/// How many moves out the next finishing case lies: one more after a case at par with no hint, one fewer after a miss.
[[nodiscard]] int finish_distance(std::span<const Attempt> attempts);

/// Deals the cases of every drill. Any thread but the UI's may call it.
class DrillDealer {
public:
    explicit DrillDealer(const TaskSolver& solver) : solver_(solver) {}

    /// Of a stage drill; made on first use.
    [[nodiscard]] const CaseBook& book(Drill drill, ParRule rule) const;
    /// Nothing if stopped. The finishing drill takes its distance from the choice's par.
    [[nodiscard]] std::optional<DrillCase> deal(const DrillChoice& choice, ParRule rule, Random& random,
                                                const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] std::optional<DrillCase> nearer_set_up(Random& random, const std::stop_token& stop) const;
    [[nodiscard]] std::optional<DrillCase> shortest_move(Random& random, const std::stop_token& stop) const;
    [[nodiscard]] std::optional<DrillCase> finish(int distance, Random& random, const std::stop_token& stop) const;

    const TaskSolver& solver_;
    mutable OnceCache<std::pair<Drill, ParRule>, CaseBook> books_;
};

/// The stage of its method that the card's board is in. Nothing for a card that holds no such stage.
[[nodiscard]] const method::Stage* stage_of(const Card& card);
/// It may build the stage's tables.
[[nodiscard]] std::optional<DrillCase> case_of(const Card& card);

}  // namespace fifteen::drills
