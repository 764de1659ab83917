#pragma once

#include "common/live_coach.hpp"
#include "common/played_game.hpp"

namespace fifteen {

/// The blank goes to this cell, a move a tile.
struct SlideTo {
    Cell cell;
};
struct TakeBack {};
struct Redo {};
struct AskHint {};
using GameCommand = std::variant<SlideTo, TakeBack, Redo, AskHint>;

/// What practice and the challenge share: a game, the coach that follows it, and the ladder of hints.
class CoachedGame {
public:
    explicit CoachedGame(Services& services) : services_(services), played_(services), coach_(services) {}

    void start(Game game);
    void resume(store::SavedGame saved);
    void end() { played_.end(); }
    void apply(const GameCommand& command);
    /// `home` is the page on which this game shows.
    void update(Page home);

    [[nodiscard]] const PlayedGame& played() const { return played_; }
    [[nodiscard]] const Game& game() const { return played_.game(); }
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }

    /// The rung that the player has asked for, if any.
    [[nodiscard]] std::optional<coach::Rung> rung() const { return rung_; }
    /// Null unless one was asked for and is known.
    [[nodiscard]] const coach::Hint* hint() const;
    /// The board to draw: the game's, or a moment of the top rung's demonstration.
    [[nodiscard]] Board shown_board() const;
    [[nodiscard]] bool demonstrating() const { return demonstration_.has_value(); }

private:
    struct Demonstration {
        Path path;
        Duration start;
    };

    void follow();
    void climb();
    [[nodiscard]] int moves_demonstrated() const;

    Services& services_;
    PlayedGame played_;
    LiveCoach coach_;
    std::optional<coach::Rung> rung_;
    std::optional<Demonstration> demonstration_;
};

}  // namespace fifteen
