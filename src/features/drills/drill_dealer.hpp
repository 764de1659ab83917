#pragma once

#include "base/once_cache.hpp"
#include "engine/task/task_solver.hpp"
#include "features/drills/card_case.hpp"
#include "features/drills/rising_par.hpp"

namespace fifteen::drills {

/// Everything that decides which case is dealt.
struct CaseOrder {
    DrillChoice choice;
    /// The player's method.
    MethodChoice own;
    /// In the finishing drill, its par is the case's own.
    SetStart start{};
    /// The case's place in its set, from 0, and the set's length.
    int place = 0;
    int cases = cases_in_a_set;
    std::optional<Card> card{};
};

/// Deals the cases of every drill. Any thread but the UI's may call it.
class DrillDealer {
public:
    explicit DrillDealer(const TaskSolver& solver) : solver_(solver) {}

    /// Of a drill that has one; made on first use.
    [[nodiscard]] const CaseBook& book(Drill drill, MethodChoice own) const;
    /// Nothing if stopped, or for a card that holds no case. A family that the drill lacks is taken as all of them.
    [[nodiscard]] std::optional<DrillCase> deal(const CaseOrder& order, Random& random,
                                                const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] std::optional<DrillCase> nearer_set_up(Random& random, const std::stop_token& stop) const;
    [[nodiscard]] std::optional<DrillCase> shortest_move(int distance, Random& random,
                                                         const std::stop_token& stop) const;
    [[nodiscard]] std::optional<DrillCase> finish(int distance, Random& random, const std::stop_token& stop) const;

    const TaskSolver& solver_;
    mutable OnceCache<std::pair<Drill, MethodChoice>, CaseBook> books_;
};

}  // namespace fifteen::drills
