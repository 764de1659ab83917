#pragma once

#include "common/coached_game.hpp"
#include "engine/coach/study.hpp"

namespace fifteen::challenge {

/// From the typed seed if there is one, else from a fresh one.
struct Start {
    Level level;
};
struct StartDaily {};
struct TypeSeed {
    std::string text;
};
struct TryAgain {};
struct GiveUp {};
struct ShowLevels {};
using ChallengeCommand = std::variant<GameCommand, Start, StartDaily, TypeSeed, TryAgain, GiveUp, ShowLevels>;

/// A 4×4 deal against a move limit, with the coach silent.
class ChallengeSession {
public:
    enum class Phase { Choosing, Dealing, Playing };
    enum class Standing { WithinLimit, PastLimit, Won, SolvedTooLate, GaveUp };

    explicit ChallengeSession(Services& services);

    /// Deals at this level, unless a challenge is under way.
    void open(Level level);
    void apply(const ChallengeCommand& command);
    void update();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const CoachedGame& table() const { return table_; }
    [[nodiscard]] Standing standing() const;

    [[nodiscard]] const std::string& seed_text() const { return seed_text_; }
    /// Whether the typed seed is neither empty nor a number.
    [[nodiscard]] bool seed_unreadable() const;
    /// Nothing until they are worked out.
    [[nodiscard]] const std::optional<coach::LevelOdds>& odds(Level level) const {
        return odds_[static_cast<int>(level)];
    }
    [[nodiscard]] store::LevelRecord record(Level level) const;
    [[nodiscard]] Date today() const { return services_.clock.today(); }
    /// Null until today's deal has been played.
    [[nodiscard]] const store::GameEntry* todays_game() const;

private:
    void deal(Mode mode, Level level, Seed seed);
    void work_out_odds();

    Services& services_;
    CoachedGame table_;
    Phase phase_ = Phase::Choosing;
    /// The game with its limit, which needs a search.
    Job<Game> dealing_;
    std::string seed_text_;
    std::array<std::optional<coach::LevelOdds>, 4> odds_;
    Job<std::optional<coach::LevelOdds>> next_odds_;
    std::size_t odds_tried_ = 0;
};

}  // namespace fifteen::challenge
