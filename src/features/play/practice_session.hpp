#pragma once

#include "common/coached_game.hpp"
#include "common/pasted_board.hpp"
#include "common/session.hpp"
#include "features/play/guide.hpp"

namespace fifteen::play {

struct NewDeal {
    Level level;
    Size size;
};
/// The two answers when the coach has stopped play at a slip.
struct Rethink {};
struct PlayOn {};
/// A seed, for the level and size in the settings, or a board.
struct PlayText {
    std::string text;
};
using PracticeCommand = std::variant<BoardCommand, NewDeal, Rethink, PlayOn, PlayText>;

/// Free play beside the coach.
class PracticeSession : public Session {
public:
    explicit PracticeSession(Services& services);

    void apply(const PracticeCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override { coached_.leave(); }
    void update() override;

    [[nodiscard]] bool dealt() const { return dealt_; }
    [[nodiscard]] const CoachedGame& coached() const { return coached_; }
    [[nodiscard]] const Guide& guide() const { return guide_; }
    /// The slip at which the coach has stopped play, if it has.
    [[nodiscard]] const coach::GradedMove* stopped_at() const;
    /// The step that the coach speaks of now, as far as the player wants to hear; null for none.
    [[nodiscard]] const coach::GradedMove* remark() const;

private:
    void deal(Level level, Size size, Seed seed);
    void play_text(const std::string& text);
    void begin(Game game);
    void restart();
    void play(const BoardCommand& move);
    [[nodiscard]] bool guided() const { return services_.settings.play_view == PlayView::Guide; }

    CoachedGame coached_;
    Guide guide_{services_, coached_};
    PastedBoard pasted_{services_};
    bool dealt_ = false;
    /// No slip among this many first moves stops play any more.
    int moves_accepted_ = 0;
};

}  // namespace fifteen::play
