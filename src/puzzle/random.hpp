#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "puzzle/board.hpp"

namespace fifteen {

enum class Seed : std::uint64_t {};

/// SplitMix64, with our own reduction and shuffle: a seed must give the same deal on every machine and in every
/// release, which the standard library's distributions do not promise.
class Random {
public:
    explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next();
    /// Uniform in [0, bound).
    int below(int bound);
    Seed seed() { return Seed{next()}; }

    template <class Range>
    auto pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }
    template <class Range>
    void shuffle(Range& range) {
        for (int n = static_cast<int>(std::size(range)); n > 1; --n) std::swap(range[n - 1], range[below(n)]);
    }

private:
    std::uint64_t state_;
};

/// From the system, and so different on every call.
[[nodiscard]] Seed fresh_seed();

/// Random moves, none of which takes back the one before.
[[nodiscard]] Path random_walk(const Board& from, int length, Random& random);
/// Uniform over the boards that reach the standard goal.
[[nodiscard]] Board random_board(Size size, Random& random);

}  // namespace fifteen
