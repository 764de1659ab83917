#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "puzzle/geometry.hpp"

namespace fifteen::optimal {

/// A finite-state machine that refuses each move after which the last few moves have the same effect as a shorter
/// run, or as one of equal length that sorts earlier. The first-sorting shortest path always passes, while most of
/// the boards that a depth-first search would meet twice are met once. It reads words that someone else owns.
class MoveFilter {
public:
    /// From the lowest bit: the state's number (16 bits), the moves that it allows (4) and the blank's cell (4).
    /// Zero for a refused move.
    using State = std::uint32_t;
    static constexpr int moves_shift = 16;
    static constexpr int blank_shift = 20;
    static constexpr State number_mask = 0xFFFF;

    /// Four words for each state's number, after a starting state for each cell.
    explicit MoveFilter(std::span<const State> words) : words_(words) {}

    [[nodiscard]] State start(int blank) const { return words_[blank]; }
    /// The direction is the blank's.
    [[nodiscard]] State after(State state, int direction) const {
        return words_[(state & number_mask) * 4 + direction];
    }
    [[nodiscard]] std::span<const State> words() const { return words_; }

    /// For a board of up to 16 cells, knowing all runs of up to `depth` moves. Empty if it was stopped.
    [[nodiscard]] static std::vector<State> build(Size size, int depth, const std::stop_token& stop = {});
    /// For any size: refuses only to take back the last move, and knows nothing of the blank or the edges.
    [[nodiscard]] static MoveFilter no_take_backs();

private:
    std::span<const State> words_;
};

}  // namespace fifteen::optimal
