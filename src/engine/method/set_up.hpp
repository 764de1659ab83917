#pragma once

#include "base/names.hpp"
#include "engine/method/table.hpp"

namespace fifteen::method {

/// First parks the line's next-to-last tile in the corner (`1 2 0 3/. . . 4`); Mirror parks its last tile beside the
/// corner (`1 2 4 0/. . 3 .`).
enum class SetUpId { First, Mirror };
inline constexpr auto set_up_names = named<SetUpId>("first", "mirror");

/// A picture two moves from done: the parked tile slides to its home, and its partner follows.
struct SetUp {
    SetUpId id{};
    /// P, which waits on its partner's home.
    Tile parked{};
    /// Q, which waits just inward of P.
    Tile partner{};
    Cell parked_cell{};
    Cell partner_cell{};
    /// P's home, where the blank must come.
    Cell blank_cell{};
    /// Just inward of P's home: the blank's only way in, and where the escape starts.
    Cell door_cell{};

    bool operator==(const SetUp&) const = default;
};

/// What "the nearer tile" goes by.
[[nodiscard]] inline int steps_to_park(const Board& board, const SetUp& set_up) {
    return board.size().distance(board.cell_of(set_up.parked), set_up.parked_cell);
}

/// A pair's case as one set-up sees it.
struct Roles {
    Cell p;
    Cell q;
    Cell blank;
};

[[nodiscard]] inline Roles roles_in(const Case& position, const SetUp& set_up) {
    const bool first = set_up.id == SetUpId::First;
    return {position.cells[first ? 0 : 1], position.cells[first ? 1 : 0], position.blank};
}

/// P is parked, and Q is on P's home or about to be pushed there by the blank's only move.
[[nodiscard]] inline bool is_trapped(const Case& position, const SetUp& set_up) {
    const auto [p, q, blank] = roles_in(position, set_up);
    return p == set_up.parked_cell && (q == set_up.blank_cell || (blank == set_up.blank_cell && q == set_up.door_cell));
}

/// Both tiles are in place, wherever the blank is.
[[nodiscard]] inline bool is_stacked(const Case& position, const SetUp& set_up) {
    const auto [p, q, blank] = roles_in(position, set_up);
    return p == set_up.parked_cell && q == set_up.partner_cell;
}

/// P has slid home, and only Q's move remains.
[[nodiscard]] inline bool is_half_in(const Case& position, const SetUp& set_up) {
    const auto [p, q, blank] = roles_in(position, set_up);
    return p == set_up.blank_cell && q == set_up.partner_cell && blank == set_up.parked_cell;
}

[[nodiscard]] inline bool is_turning_in(const Case& position, const SetUp& set_up) {
    return is_stacked(position, set_up) || is_half_in(position, set_up);
}

}  // namespace fifteen::method
