#include "features/speed/averages.hpp"

#include <algorithm>

namespace fifteen::speed {

SolveTime trimmed_mean(std::span<const SolveTime> solves) {
    std::vector<SolveTime> sorted(solves.begin(), solves.end());
    std::sort(sorted.begin(), sorted.end());
    const std::size_t dropped = (sorted.size() + 19) / 20;
    if (sorted.size() <= 2 * dropped) return {};
    const auto kept = std::span(sorted).subspan(dropped, sorted.size() - 2 * dropped);
    if (!kept.back().time) return {};
    Duration total{};
    for (const SolveTime& solve : kept) total += *solve.time - *solve.time % shown_step;
    const Duration steps = std::ssize(kept) * shown_step;
    return {(2 * total + steps) / (2 * steps) * shown_step};
}

void Averages::add(SolveTime solve) {
    solves_.push_back(solve);
    for (Average& average : averages_) {
        if (std::ssize(solves_) < average.count) continue;
        average.current = average.count == 1 ? solve : trimmed_mean(solves().last(average.count));
        if (!average.best || *average.current < *average.best) average.best = average.current;
    }
}

std::optional<double> tiles_a_second(int moves, Duration time) {
    if (time <= Duration{}) return std::nullopt;
    return moves / std::chrono::duration<double>(time).count();
}

}  // namespace fifteen::speed
