#pragma once

#include "base/names.hpp"
#include "base/time.hpp"
#include "engine/method/methods.hpp"
#include "puzzle/random.hpp"
#include "records/level.hpp"

namespace fifteen {

enum class Mode { Practice, Challenge, Daily, Speed, Imported };
inline constexpr auto mode_names = named<Mode>("practice", "challenge", "daily", "speed", "imported");

/// A game in which a hint or a take-back was used stays out of the record.
enum class Help { Unassisted, Assisted };
inline constexpr auto help_names = named<Help>("unassisted", "assisted");

/// What a challenge's limit was worked out from.
enum class LimitBasis { Shortest, BestKnown };
inline constexpr auto limit_basis_names = named<LimitBasis>("shortest", "best-known");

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
    LimitBasis limit_basis = LimitBasis::Shortest;
    std::optional<Timestamp> started;

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    [[nodiscard]] Path path() const;
    [[nodiscard]] Board board_after(int move_count) const;
    [[nodiscard]] Board board() const { return board_after(length()); }
    [[nodiscard]] bool finished() const { return board() == goal; }
    /// It cannot be won any more: the last move that the limit allows is spent, and did not finish it.
    [[nodiscard]] bool over_limit() const {
        return limit && (length() > *limit || (length() == *limit && !finished()));
    }
    [[nodiscard]] Duration time() const { return moves.empty() ? Duration{} : moves.back().at; }

    bool operator==(const Game&) const = default;
};

/// An untimed game towards the standard goal. The moves must be legal.
[[nodiscard]] Game game_of(const Board& start, std::span<const Tile> moves = {});

/// The multi-tile count: slides in a row in one direction are one move.
[[nodiscard]] int multi_tile_moves(const Game& game);

}  // namespace fifteen
