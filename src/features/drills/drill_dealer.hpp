#pragma once

#include "base/once_cache.hpp"
#include "engine/task/task_solver.hpp"
#include "features/drills/rising_par.hpp"
#include "records/card.hpp"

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

/// The stage of its method that the card's board is in. Nothing for a card that holds no such stage.
[[nodiscard]] const method::Stage* stage_of(const Card& card);
/// That stage: by the player's own method where it has the very same one, or else by the card's. It may build tables.
[[nodiscard]] std::optional<DrillCase> case_of(const Card& card, MethodChoice own);

}  // namespace fifteen::drills
