#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "puzzle/board.hpp"

namespace fifteen::optimal {
class Solver;
}

namespace fifteen::learn {

/// How far IDA* has come with one estimate.
struct SearchLane {
    enum class State { Waiting, Running, Solved, GaveUp };
    struct Round {
        int bound = 0;
        std::uint64_t nodes = 0;
    };

    State state = State::Waiting;
    std::vector<Round> rounds;

    [[nodiscard]] std::uint64_t nodes() const;
};

/// By tile distance, by linear conflict and by tables.
using SearchRace = std::array<SearchLane, 3>;

/// A weak estimate can take hours on a hard board.
inline constexpr std::uint64_t most_race_nodes = 500'000'000;

/// Solves a board, which must reach the goal, once with each estimate, the strongest first. It reports often, on the
/// calling thread.
SearchRace race_estimates(const Board& board, const Board& goal, const optimal::Solver& solver,
                          const std::function<void(const SearchRace&)>& report, const std::stop_token& stop = {});

}  // namespace fifteen::learn
