#pragma once

#include "common/commands.hpp"
#include "common/hint_ladder.hpp"
#include "common/live_coach.hpp"
#include "common/played_game.hpp"

namespace fifteen {

/// What practice and the challenge share: a game, the coach that follows it, and the ladder of hints.
class CoachedGame {
public:
    explicit CoachedGame(Services& services)
        : services_(services), played_(services), coach_(services), hints_(services) {}

    void start(Game game);
    void resume(store::SavedGame saved);
    void end() { played_.end(); }

    /// `Restart` is the owner's to carry out.
    void apply(const BoardCommand& command);
    /// Plays these phrases out in place of the player's board, or stops doing so.
    void demonstrate(coach::Plan plan);
    void drop_hint() { hints_.lower_to(std::nullopt); }
    void mark_assisted() { played_.mark_assisted(); }
    /// As a session's.
    void enter() { coach_.try_again(); }
    void leave();
    void update();

    [[nodiscard]] const PlayedGame& played() const { return played_; }
    [[nodiscard]] const Game& game() const { return played_.game(); }
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }

    /// The rung that the player has asked for, if any.
    [[nodiscard]] std::optional<coach::Rung> rung() const { return hints_.rung(); }
    [[nodiscard]] coach::Rung next_rung() const { return hints_.next(rungs()); }
    /// Null unless one was asked for and is known.
    [[nodiscard]] const coach::Hint* hint() const;
    /// The board to draw: the game's, or a moment of the top rung's demonstration.
    [[nodiscard]] const Board& shown_board() const;
    [[nodiscard]] bool demonstrating() const { return hints_.demonstration() != nullptr; }
    /// The phrase that is being played out; null if none is.
    [[nodiscard]] const coach::Phrase* shown_phrase() const;

private:
    void follow();
    void climb();
    [[nodiscard]] Rungs rungs() const;

    Services& services_;
    PlayedGame played_;
    LiveCoach coach_;
    HintLadder hints_;
    coach::Plan shown_plan_;
};

}  // namespace fifteen
