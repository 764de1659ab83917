#pragma once

#include <span>

#include "records/game.hpp"

namespace fifteen::speed {

/// The time of a solve, or of an average. Unfinished sorts after every time.
struct SolveTime {
    std::optional<Duration> time{};

    bool operator==(const SolveTime&) const = default;
    [[nodiscard]] bool operator<(const SolveTime& other) const { return time && (!other.time || *time < *other.time); }
};

/// The least time that an average shows.
inline constexpr Duration shown_step{10};

/// The mean without the best and the worst 5%, each rounded up. Unfinished if an unfinished solve is left among the
/// rest. It takes at least three solves. As under the WCA's rules, each solve is cut to `shown_step` and the mean is
/// rounded to it, a half upwards.
[[nodiscard]] SolveTime trimmed_mean(std::span<const SolveTime> solves);

/// Figures over `count` solves in a row; both are empty until there are that many. A count of 1 is the single solve.
struct Average {
    int count = 1;
    std::optional<SolveTime> current{};
    std::optional<SolveTime> best{};

    bool operator==(const Average&) const = default;
};

/// The single, ao5, ao12 and ao100 of a growing list of solves.
class Averages {
public:
    void add(SolveTime solve);
    [[nodiscard]] std::span<const Average> all() const { return averages_; }
    /// Oldest first.
    [[nodiscard]] std::span<const SolveTime> solves() const { return solves_; }

private:
    std::vector<SolveTime> solves_;
    std::array<Average, 4> averages_{{{1}, {5}, {12}, {100}}};
};

/// Nothing before any time has passed.
[[nodiscard]] std::optional<double> tiles_a_second(int moves, Duration time);

}  // namespace fifteen::speed
