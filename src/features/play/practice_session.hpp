#pragma once

#include "common/coached_game.hpp"

namespace fifteen::play {

struct NewDeal {
    Level level;
    Size size;
};
struct Restart {};
/// The two answers when the coach has stopped play at a slip.
struct Rethink {};
struct PlayOn {};
using PracticeCommand = std::variant<GameCommand, NewDeal, Restart, Rethink, PlayOn>;

/// Free play beside the coach.
class PracticeSession {
public:
    explicit PracticeSession(Services& services);

    /// Goes on from the game's last board.
    void open(Game game);
    void apply(const PracticeCommand& command);
    void update();

    [[nodiscard]] const CoachedGame& table() const { return table_; }
    /// The slip at which the coach has stopped play, if it has.
    [[nodiscard]] const coach::GradedMove* stopped_at() const;
    /// The step that the coach speaks of now, as far as the player wants to hear; null for none.
    [[nodiscard]] const coach::GradedMove* remark() const;

private:
    void deal(Level level, Size size);
    void begin(Game game);

    Services& services_;
    CoachedGame table_;
    bool dealt_ = false;
    /// No slip among this many first moves stops play any more.
    int moves_accepted_ = 0;
};

}  // namespace fifteen::play
