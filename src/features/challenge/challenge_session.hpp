#pragma once

#include <map>

#include "common/coached_game.hpp"
#include "common/ladder.hpp"
#include "common/session.hpp"

namespace fifteen::challenge {

inline constexpr std::array challenge_sizes{Size{3, 3}, classic_size, five_size};

/// From the typed seed if there is one, else from a fresh one.
struct Start {
    Level level;
    Size size;
};
struct StartDaily {};
struct TypeSeed {
    std::string text;
};

struct GiveUp {};
struct ShowLevels {};
using ChallengeCommand = std::variant<BoardCommand, Start, StartDaily, TypeSeed, GiveUp, ShowLevels>;

/// A deal against a move limit, with the coach silent.
class ChallengeSession : public Session {
public:
    enum class Phase { Choosing, Dealing, Playing };
    enum class Standing { WithinLimit, PastLimit, Won, SolvedTooLate, GaveUp };

    explicit ChallengeSession(Services& services);

    void apply(const ChallengeCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const CoachedGame& coached() const { return coached_; }
    /// The deal on show, or on its way; null while the player is choosing.
    [[nodiscard]] const Game* dealt() const {
        return phase_ == Phase::Choosing ? nullptr : phase_ == Phase::Dealing ? &dealt_ : &coached_.game();
    }
    [[nodiscard]] Standing standing() const;

    [[nodiscard]] const std::string& seed_text() const { return seed_text_; }
    /// Whether the typed seed is neither empty nor a number.
    [[nodiscard]] bool seed_unreadable() const;
    /// Of the game on show, or else the one chosen for the next.
    [[nodiscard]] Size size() const;
    /// On that size; null until they are worked out.
    [[nodiscard]] const coach::LevelOdds* odds(Level level) const;
    [[nodiscard]] const std::optional<coach::Foothold>& foothold() const { return ladder_.foothold(); }
    /// Whether the deal, or else the odds, will not come.
    [[nodiscard]] bool failed() const { return dealing_.failed() || next_odds_.failed() || ladder_.failed(); }
    [[nodiscard]] store::LevelRecord record(Level level) const;
    [[nodiscard]] Date today() const { return services_.clock.today(); }
    /// Null until today's deal has been played.
    [[nodiscard]] const store::GameEntry* todays_game() const;

private:
    struct Limit {
        int moves = 0;
        LimitBasis basis{};
    };
    using OddsKey = std::pair<Size, Level>;

    void deal(Mode mode, Level level, Seed seed, Size board_size);
    void begin(Limit limit);
    void find_limit();
    void work_out_odds();

    CoachedGame coached_;
    FootholdWatch ladder_;
    Phase phase_ = Phase::Choosing;
    /// It starts once its limit is known, which needs a search.
    Game dealt_;
    Job<Limit> dealing_;
    std::string seed_text_;
    std::map<OddsKey, coach::LevelOdds> odds_;
    Job<std::optional<coach::LevelOdds>> next_odds_;
    OddsKey next_odds_key_;
};

}  // namespace fifteen::challenge
