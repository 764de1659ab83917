#pragma once

#include <memory>

#include "engine/method/set_up.hpp"

namespace fifteen::method {

enum class SubStep { TurnIn, Bring, Park, Escape };
inline constexpr auto sub_step_names = named<SubStep>("turn-in", "bring", "park", "escape");

/// The taught escape is a big lap, then a small lap back.
inline constexpr int big_lap_moves = 6;
inline constexpr int escape_moves = 10;

struct RecipeStep {
    SetUp set_up;
    SubStep sub_step{};
};

/// The last two tiles of a line, their set-ups and the beginner's recipe for them. Every board given to it must have
/// the earlier stages' tiles at home.
class Pair {
public:
    /// The scope holds the next-to-last tile, then the last; `inward` leads from their line into the open cells.
    Pair(Scope scope, Direction inward);
    ~Pair();
    Pair(const Pair&) = delete;
    Pair& operator=(const Pair&) = delete;

    /// Down for a row, Right for a column.
    [[nodiscard]] Direction inward() const;
    [[nodiscard]] const std::array<SetUp, 2>& set_ups() const;
    [[nodiscard]] const SetUp& set_up(SetUpId id) const { return set_ups()[static_cast<std::size_t>(id)]; }

    [[nodiscard]] bool trapped(const Board& board, SetUpId id) const;
    [[nodiscard]] bool trapped(const Board& board) const;
    /// The fewest moves to the set-up's whole picture, blank included.
    [[nodiscard]] int distance_to(const Board& board, SetUpId id) const;
    /// Nothing when the two are equally far.
    [[nodiscard]] std::optional<SetUpId> nearer_set_up(const Board& board) const;
    /// The fewest moves to "P parked, Q not trapped".
    [[nodiscard]] int moves_to_park_freely(const Board& board, SetUpId id) const;

    [[nodiscard]] SubStep sub_step(const Board& board, SetUpId id) const;
    /// What a hint says: the set-up that is turning in, else the one sooner parked freely, else the first.
    [[nodiscard]] RecipeStep step(const Board& board) const;
    /// The moves that carry out that set-up's sub-step, in the order of `directions`.
    [[nodiscard]] std::vector<Tile> moves(const Board& board, SetUpId id) const;
    /// The moves that the recipe takes to finish the pair.
    [[nodiscard]] int recipe_length(const Board& board) const;
    /// The moves of `step` that shorten `recipe_length` by one.
    [[nodiscard]] std::vector<Tile> recipe_moves(const Board& board) const;
    /// Whether someone who follows the lessons, with either set-up, might make this legal move.
    [[nodiscard]] bool accepts(const Board& board, Tile move) const;

    /// The cells that the blank visits in the escape that lessons teach, from `door_cell` (not listed) back to it: a
    /// big lap round the six cells at the line's end, then a small lap the other way round the outer four.
    [[nodiscard]] std::vector<Cell> escape_route(SetUpId id) const;
    /// How many of that escape's moves lead to the case, if it occurs there. No case occurs twice.
    [[nodiscard]] std::optional<int> escape_progress(const Case& position, SetUpId id) const;
    /// That escape from this board, with the blank's walk to the door; no moves unless the set-up is trapped.
    [[nodiscard]] Path escape(const Board& board, SetUpId id) const;

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

}  // namespace fifteen::method
