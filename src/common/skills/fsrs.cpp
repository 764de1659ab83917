#include "common/skills/fsrs.hpp"

#include <algorithm>
#include <cmath>

namespace fifteen {
namespace {

/// The published defaults, numbered as in the published formulas.
constexpr std::array fsrs_weights{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001,  1.8722, 0.1666, 0.796,
                                  1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr double least_stability = 0.001;
constexpr double most_stability = 36'500;

/// Whole days; none if the clock was put back.
double days_since(const Memory& memory, Timestamp now) {
    return static_cast<double>(
        std::chrono::floor<std::chrono::days>(std::max(now - memory.reviewed, Duration{})).count());
}

double first_difficulty(Rating rating) {
    const auto& w = fsrs_weights;
    return w[4] - std::exp(w[5] * (static_cast<int>(rating) - 1)) + 1;
}

double next_difficulty(double difficulty, Rating rating) {
    const auto& w = fsrs_weights;
    const double damped = difficulty - w[6] * (static_cast<int>(rating) - 3) * (10 - difficulty) / 9;
    return w[7] * first_difficulty(Rating::Easy) + (1 - w[7]) * damped;
}

double next_stability(const Memory& memory, Rating rating, Timestamp now) {
    const auto& w = fsrs_weights;
    const double s = memory.stability;
    const double d = memory.difficulty;
    if (days_since(memory, now) < 1) {
        const double gain = std::exp(w[17] * (static_cast<int>(rating) - 3 + w[18])) * std::pow(s, -w[19]);
        return s * (rating >= Rating::Good ? std::max(gain, 1.0) : gain);
    }
    const double forgotten = 1 - recall(memory, now);
    if (rating == Rating::Again) {
        const double lapsed = w[11] * std::pow(d, -w[12]) * (std::pow(s + 1, w[13]) - 1) * std::exp(w[14] * forgotten);
        return std::min(lapsed, s / std::exp(w[17] * w[18]));
    }
    const double effort = (rating == Rating::Hard ? w[15] : 1) * (rating == Rating::Easy ? w[16] : 1);
    return s * (1 + std::exp(w[8]) * (11 - d) * std::pow(s, -w[9]) * std::expm1(w[10] * forgotten) * effort);
}

/// A memory read from a backup may hold anything, even a NaN.
Memory within_limits(Memory memory) {
    memory.stability = std::fmin(std::fmax(memory.stability, least_stability), most_stability);
    memory.difficulty = std::fmin(std::fmax(memory.difficulty, 1.0), 10.0);
    return memory;
}

}  // namespace

Memory remember(const std::optional<Memory>& before, Rating rating, Timestamp now) {
    if (!before) return within_limits({fsrs_weights[static_cast<int>(rating) - 1], first_difficulty(rating), now});
    const Memory known = within_limits(*before);
    return within_limits({next_stability(known, rating, now), next_difficulty(known.difficulty, rating), now});
}

double recall(const Memory& memory, Timestamp now) {
    const double decay = -fsrs_weights[20];
    const double factor = std::pow(0.9, 1 / decay) - 1;
    return std::pow(1 + factor * days_since(memory, now) / within_limits(memory).stability, decay);
}

// Stability is defined as the time to 90%, so at that retention the interval formula comes to the stability itself.
std::chrono::days interval(const Memory& memory) {
    return std::chrono::days{std::max(1L, std::lround(within_limits(memory).stability))};
}

}  // namespace fifteen
