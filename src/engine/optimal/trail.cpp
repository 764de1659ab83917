#include "engine/optimal/trail.hpp"

#include <algorithm>
#include <bit>

namespace fifteen::optimal {

Route Trail::route(Mark to) const {
    Route backwards;
    while (to.layer >= 0) {
        const Layer& layer = layers_[to.layer];
        std::size_t left = to.place;
        std::size_t word = 0;
        for (; word < layer.moves.size(); ++word) {
            const auto kept = static_cast<std::size_t>(std::popcount(layer.moves[word]));
            if (left < kept) break;
            left -= kept;
        }
        if (word == layer.moves.size()) {
            to = layer.joined[left];
            continue;
        }
        std::uint64_t bits = layer.moves[word];
        for (; left > 0; --left) bits &= bits - 1;
        const std::size_t move = word * 64 + std::countr_zero(bits);
        backwards.push_back(directions[move % 4]);
        to = {to.layer - 1, move / 4};
    }
    std::ranges::reverse(backwards);
    return backwards;
}

}  // namespace fifteen::optimal
