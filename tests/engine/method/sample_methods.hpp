#pragma once

#include "engine/method/method.hpp"
#include "support/boards.hpp"

namespace fifteen::test {

inline method::Method method_of(MethodId id, Size size = classic_size, Order order = Order::Rows) {
    return *method::Method::of({id, order}, size);
}

inline const method::Stage& stage_of(MethodId id, int tile) { return *method_of(id).stage_with(to_tile(tile)); }

inline std::vector<Size> every_size() {
    std::vector<Size> sizes;
    for (int width = min_side; width <= max_side; ++width)
        for (int height = min_side; height <= max_side; ++height) sizes.push_back({width, height});
    return sizes;
}

}  // namespace fifteen::test
