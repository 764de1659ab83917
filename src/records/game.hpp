#pragma once

#include <chrono>

#include "base/names.hpp"
#include "puzzle/random.hpp"

namespace fifteen {

using Duration = std::chrono::milliseconds;
using Timestamp = std::chrono::sys_time<Duration>;
using Date = std::chrono::sys_days;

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

enum class Level { Easy, Hard, Expert, Master };
inline constexpr auto level_names = named<Level>("easy", "hard", "expert", "master");

enum class Mode { Practice, Challenge, Daily, Speed, Imported };
inline constexpr auto mode_names = named<Mode>("practice", "challenge", "daily", "speed", "imported");

/// A game in which a hint or a take-back was used stays out of the record.
enum class Help { Unassisted, Assisted };
inline constexpr auto help_names = named<Help>("unassisted", "assisted");

inline constexpr int max_game_moves = 100'000;

struct Move {
    Tile tile{};
    /// Playing time since the first move; zero throughout where a game came without times.
    Duration at{};

    bool operator==(const Move&) const = default;
};

/// The one record for play, review, storage and export. Its moves are always legal from `start`.
struct Game {
    Board start;
    Board goal{start.size()};
    std::vector<Move> moves;
    std::optional<MethodChoice> method;
    Mode mode = Mode::Imported;
    Help help = Help::Unassisted;
    std::optional<Level> level;
    std::optional<Seed> seed;
    /// The most moves that win a challenge.
    std::optional<int> limit;
    std::optional<Timestamp> started;

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    [[nodiscard]] Path path() const;
    [[nodiscard]] Board board_after(int move_count) const;
    [[nodiscard]] Board board() const { return board_after(length()); }
    [[nodiscard]] bool finished() const { return board() == goal; }
    [[nodiscard]] Duration time() const { return moves.empty() ? Duration{} : moves.back().at; }

    bool operator==(const Game&) const = default;
};

/// An untimed game towards the standard goal. The moves must be legal.
[[nodiscard]] Game game_of(const Board& start, std::span<const Tile> moves = {});

/// The multi-tile count: slides in a row in one direction are one move.
[[nodiscard]] int multi_tile_moves(const Game& game);

}  // namespace fifteen
