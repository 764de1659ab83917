#pragma once

#include "features/drills/case_book.hpp"

namespace fifteen::drills {

inline constexpr int cases_in_a_set = 5;
/// Where a player's first set of a drill begins.
inline constexpr int first_par = 6;

/// Where a set begins, as the player's latest tries suggest.
struct SetStart {
    enum class Shift { None, StepDown };

    int par = first_par;
    Shift shift = Shift::None;

    bool operator==(const SetStart&) const = default;
};

/// Four in five at par with no hint.
[[nodiscard]] constexpr bool went_well(int clean, int of) { return of >= 3 && 5 * clean >= 4 * of; }

/// After a set that went well, near its end. After one that mostly did not, a step before its beginning. Attempts come
/// oldest first.
[[nodiscard]] SetStart set_start(std::span<const Attempt> attempts, const DrillChoice& choice, MethodChoice own);

/// A par for each case of a set, each of which some case has. They never fall, and in a set of five they rise wherever
/// the counts allow. The counts must not be empty.
[[nodiscard]] std::vector<int> rising_pars(const ParCounts& counts, SetStart start, int cases, MethodId method);

/// How far out the finishing drill starts, and how far it goes.
inline constexpr int nearest_finish = 4;
inline constexpr int farthest_finish = 50;

/// How many moves out the next finishing case lies: one more after a case at par with no hint, one fewer after a miss.
[[nodiscard]] int finish_distance(std::span<const Attempt> attempts);

}  // namespace fifteen::drills
