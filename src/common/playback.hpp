#pragma once

#include <functional>

#include "common/services.hpp"

namespace fifteen {

/// Stops at that many moves.
struct Seek {
    int position;
};
struct PlayOrPause {};

using PlaybackCommand = std::variant<Seek, PlayOrPause>;

/// A place in a run of moves, which can move on by itself. Its owner turns the place into a board.
class Playback {
public:
    /// The wait at a position, before the next move.
    using Pace = std::function<Duration(int position)>;

    /// `lead`, if given, is the wait before the first move whenever it is set playing.
    Playback(Services& services, Pace pace, std::optional<Duration> lead = {});
    Playback(Services& services, Duration pace, Duration lead);

    /// Keeps the position as far as it can.
    void set_range(int first, int last);
    void seek(int position);
    /// At the end, it starts over.
    void play(std::optional<Duration> lead = {});
    void pause() { next_move_.reset(); }
    void apply(const PlaybackCommand& command);
    /// True if the position has changed.
    bool update();

    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] int first() const { return first_; }
    [[nodiscard]] int last() const { return last_; }
    [[nodiscard]] bool playing() const { return next_move_.has_value(); }

private:
    Services& services_;
    Pace pace_;
    std::optional<Duration> lead_;
    int first_ = 0;
    int last_ = 0;
    int position_ = 0;
    std::optional<Duration> next_move_;
};

}  // namespace fifteen
