#pragma once

#include <array>
#include <compare>
#include <vector>

#include "base/names.hpp"
#include "engine/method/group_list.hpp"
#include "puzzle/board.hpp"

namespace fifteen {

enum class MethodId { Beginner, Single, Corner, Pairs, Rows, RowsBox, Fringe, Basic, Free };
inline constexpr auto method_names =
    named<MethodId>("beginner", "single", "corner", "pairs", "rows", "rows-box", "fringe", "basic", "free");

/// How a line's tiles are shared among stages. Unless the line is one stage, its last two tiles are a pair.
enum class LineSplit { Singles, Twos, Whole };
/// Rows until two are left and then columns; or always across the longer side of what is left; or as the player likes.
enum class LineOrder { RowsFirst, Alternating, Free };
/// What the last stage takes.
enum class Ending { LastFour, LastSix, TwoRows };
/// What par and advice go by.
enum class StagePlay {
    /// The first lessons' rules to the letter: see `TaughtPlay`.
    Taught,
    /// The lessons' sub-steps, each by a shortest path.
    Recipe,
    Shortest
};

struct MethodRules {
    MethodId id;
    LineSplit split;
    LineOrder lines;
    Ending ending;
    StagePlay play;
    /// A review suggests the methods of a higher tier as the next to learn.
    int tier;

    /// Whether the moves that the lessons teach cost the method nothing.
    [[nodiscard]] constexpr bool by_recipe() const { return play != StagePlay::Shortest; }
};

inline constexpr auto method_rules = std::to_array<MethodRules>({
    {MethodId::Beginner, LineSplit::Singles, LineOrder::RowsFirst, Ending::LastFour, StagePlay::Recipe, 0},
    {MethodId::Single, LineSplit::Singles, LineOrder::RowsFirst, Ending::LastSix, StagePlay::Shortest, 0},
    {MethodId::Corner, LineSplit::Singles, LineOrder::RowsFirst, Ending::LastFour, StagePlay::Shortest, 0},
    {MethodId::Pairs, LineSplit::Twos, LineOrder::RowsFirst, Ending::LastSix, StagePlay::Shortest, 1},
    {MethodId::Rows, LineSplit::Whole, LineOrder::RowsFirst, Ending::LastSix, StagePlay::Shortest, 2},
    {MethodId::RowsBox, LineSplit::Whole, LineOrder::RowsFirst, Ending::TwoRows, StagePlay::Shortest, 3},
    {MethodId::Fringe, LineSplit::Singles, LineOrder::Alternating, Ending::LastSix, StagePlay::Shortest, 0},
    {MethodId::Basic, LineSplit::Singles, LineOrder::RowsFirst, Ending::LastFour, StagePlay::Taught, 0},
    {MethodId::Free, LineSplit::Singles, LineOrder::Free, Ending::LastSix, StagePlay::Shortest, 1},
});
static_assert(method_names.keys(method_rules));

[[nodiscard]] constexpr const MethodRules& rules_of(MethodId id) { return method_rules[static_cast<std::size_t>(id)]; }

enum class Order { Rows, Sideways };
inline constexpr auto order_names = named<Order>("rows", "sideways");

/// Legal moves, given in the order of `directions`, in that of the tie-break.
[[nodiscard]] std::vector<Tile> in_tie_order(std::vector<Tile> moves, const Board& board, Order order);

struct MethodChoice {
    MethodId id = MethodId::Single;
    Order order = Order::Rows;
    /// A player's own groups. They are played as `single` plays its own, by rows, so `id` and `order` stay as they are.
    GroupList groups{};

    [[nodiscard]] constexpr bool own() const { return !groups.empty(); }
    auto operator<=>(const MethodChoice&) const = default;
};

/// The method's name or its list of groups, as stored and printed. The order is kept apart.
[[nodiscard]] std::string to_string(const MethodChoice& choice);
[[nodiscard]] std::optional<MethodChoice> method_from(std::string_view text, Order order = Order::Rows);

}  // namespace fifteen
