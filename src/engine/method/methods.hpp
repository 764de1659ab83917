#pragma once

#include <compare>

#include "base/names.hpp"

namespace fifteen {

enum class MethodId { Beginner, Single, Corner, Pairs, Rows, RowsBox, Fringe };
inline constexpr auto method_names =
    named<MethodId>("beginner", "single", "corner", "pairs", "rows", "rows-box", "fringe");

enum class Order { Rows, Sideways };
inline constexpr auto order_names = named<Order>("rows", "sideways");

struct MethodChoice {
    MethodId id = MethodId::Single;
    Order order = Order::Rows;

    auto operator<=>(const MethodChoice&) const = default;
};

}  // namespace fifteen
