#pragma once

#include "engine/optimal/solver.hpp"
#include "features/drills/drill_dealer.hpp"

namespace fifteen::drills {

inline const MethodChoice by_words{MethodId::Basic};
inline const MethodChoice by_shortest{MethodId::Single};
inline const std::array kinds_of_method{by_words, by_shortest, MethodChoice{MethodId::Beginner},
                                        MethodChoice{MethodId::Free}, MethodChoice{MethodId::Basic, Order::Sideways}};

inline const TaskSolver& shared_tasks() {
    static const optimal::Solver solver(
        {.cache_folder = {}, .policy = optimal::TablePolicy::SmallOnly, .on_change = {}});
    static const TaskSolver tasks(solver);
    return tasks;
}

inline const DrillDealer& shared_dealer() {
    static const DrillDealer dealer(shared_tasks());
    return dealer;
}

inline DrillCase dealt(const CaseOrder& order, Random& random) { return shared_dealer().deal(order, random).value(); }

/// Of any par.
inline DrillCase any_case(const DrillChoice& choice, MethodChoice own, Random& random) {
    const CaseBook& book = shared_dealer().book(choice.drill, own);
    return book.at(choice.family, random.below(book.count(choice.family)), random);
}

}  // namespace fifteen::drills
