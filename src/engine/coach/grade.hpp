#pragma once

#include <optional>

#include "base/names.hpp"

namespace fifteen::coach {

/// What is proved about d, the fewest moves to the goal.
struct Distance {
    int lower = 0;
    /// Nothing while no path is known.
    std::optional<int> upper;

    [[nodiscard]] constexpr std::optional<int> exact() const { return upper == lower ? upper : std::nullopt; }

    bool operator==(const Distance&) const = default;
};

enum class Verdict { Best, Shortcut, Method, Slip };
inline constexpr auto verdict_names = named<Verdict>("best", "shortcut", "method", "slip");

/// What the player is shown: the verdict, or as much of it as is known.
enum class Mark { Best, Shortcut, Method, Slip, TakenBack, OnMethod, OffMethod, Unknown };
inline constexpr auto mark_names =
    named<Mark>("best", "shortcut", "method", "slip", "taken-back", "on-method", "off-method", "unknown");

/// The moves that one move adds to each way of finishing.
struct Grade {
    /// 1 + d(after) − d(before). A slide flips the parity of d, so it is 0 or 2; nothing until both are exact.
    std::optional<int> cost;
    /// 1 + m(after) − m(before): 0, 1 or 2; nothing where no method applies.
    std::optional<int> method_cost;

    [[nodiscard]] constexpr bool off_method() const { return method_cost.value_or(0) > 0; }

    /// With no method to excuse it, a move that lengthens the shortest path is a slip.
    [[nodiscard]] constexpr std::optional<Verdict> verdict() const {
        if (!cost) return std::nullopt;
        if (*cost == 0) return off_method() ? Verdict::Shortcut : Verdict::Best;
        return method_cost == 0 ? Verdict::Method : Verdict::Slip;
    }

    [[nodiscard]] constexpr Mark mark() const {
        if (!cost && !method_cost) return Mark::Unknown;
        if (!cost) return off_method() ? Mark::OffMethod : Mark::OnMethod;
        if (*cost == 0) return off_method() ? Mark::Shortcut : Mark::Best;
        return method_cost == 0 ? Mark::Method : Mark::Slip;
    }

    bool operator==(const Grade&) const = default;
};

[[nodiscard]] constexpr std::optional<int> cost_between(const Distance& before, const Distance& after) {
    if (!before.exact() || !after.exact()) return std::nullopt;
    return 1 + after.lower - before.lower;
}

}  // namespace fifteen::coach
