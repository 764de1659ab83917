#pragma once

#include <cstdint>
#include <vector>

#include "engine/optimal/problem.hpp"

namespace fifteen::optimal {

/// How a beam reached each of its boards, in half a byte a board. A layer holds the children of the last one that were
/// kept, in order, and then the boards that joined from elsewhere.
class Trail {
public:
    struct Mark {
        /// -1 for the board that the search began with.
        int layer = -1;
        std::size_t place = 0;
    };

    void begin_layer(std::size_t parents) { layers_.push_back({std::vector<std::uint64_t>(parents / 16 + 1)}); }
    /// A move is the parent's place times 4, plus the blank's way. Threads may keep the moves of different sixteens of
    /// parents at once.
    void keep(std::uint32_t move) { layers_.back().moves[move / 64] |= std::uint64_t{1} << move % 64; }
    void join(Mark from) { layers_.back().joined.push_back(from); }

    /// Of a board in the newest layer.
    [[nodiscard]] Mark mark(std::size_t place) const { return {static_cast<int>(layers_.size()) - 1, place}; }
    [[nodiscard]] Route route(Mark to) const;

private:
    struct Layer {
        std::vector<std::uint64_t> moves;
        std::vector<Mark> joined{};
    };
    std::vector<Layer> layers_;
};

}  // namespace fifteen::optimal
