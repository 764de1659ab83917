#include "engine/method/methods.hpp"

#include <algorithm>

namespace fifteen {

// Transposing exchanges Up with Left and Right with Down, so a sideways solve mirrors the plain one exactly.
std::vector<Tile> in_tie_order(std::vector<Tile> moves, const Board& board, Order order) {
    if (order == Order::Sideways)
        std::ranges::sort(moves, {}, [&](Tile tile) { return static_cast<unsigned>(*board.direction_of(tile)) ^ 1U; });
    return moves;
}

std::string to_string(const MethodChoice& choice) {
    return choice.own() ? to_string(choice.groups) : std::string(method_names[choice.id]);
}

std::optional<MethodChoice> method_from(std::string_view text, Order order) {
    if (const auto id = method_names.find(text)) return MethodChoice{*id, order};
    const auto list = GroupList::read(text);
    return list ? std::optional(MethodChoice{.groups = *list}) : std::nullopt;
}

}  // namespace fifteen
