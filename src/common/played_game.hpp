#pragma once

#include "common/services.hpp"
#include "store/records.hpp"

namespace fifteen {

/// A fresh seed that is short enough to pass on to a friend.
[[nodiscard]] inline Seed short_seed(Random& random) { return Seed{random.next() % 1'000'000'000}; }

/// A game as it is played: timed, with take-back and redo, and saved after every change.
class PlayedGame {
public:
    explicit PlayedGame(Services& services) : services_(services) {}

    /// Ends the game that was under way.
    void start(Game game);
    /// Puts a game on show that takes no moves until it is started.
    void show(Game game);
    void resume(store::SavedGame saved);
    /// Finished or abandoned; it stays on show, and takes no more moves.
    void end();

    /// Each is false if it changed nothing.
    bool slide(Tile tile) { return slide(tile, time()); }
    /// At that playing time, which a run of tiles shares.
    bool slide(Tile tile, Duration at);
    bool take_back();
    bool redo();
    void mark_assisted();
    void set_method(MethodChoice method);
    /// The time until the next move is not counted.
    void pause() { clock_zero_.reset(); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Board& board() const { return board_; }
    /// Playing time since the first move.
    [[nodiscard]] Duration time() const { return clock_zero_ ? services_.clock.steady() - *clock_zero_ : played_; }
    [[nodiscard]] bool under_way() const { return id_.has_value(); }
    [[nodiscard]] bool solved() const { return board_ == game_.goal; }
    [[nodiscard]] bool can_take_back() const { return under_way() && !game_.moves.empty(); }
    [[nodiscard]] bool can_redo() const { return under_way() && !taken_back_.empty(); }

private:
    void save();
    void finish();

    Services& services_;
    Game game_;
    Board board_;
    std::optional<store::GameId> id_;
    /// The next to redo is last.
    Path taken_back_;
    /// As of the latest move, taken back or not.
    Duration played_{};
    /// When `time` was 0, by the steady clock; nothing while it stands still.
    std::optional<Duration> clock_zero_;
};

}  // namespace fifteen
