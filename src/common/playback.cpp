#include "common/playback.hpp"

#include <algorithm>

namespace fifteen {

Playback::Playback(Services& services, Pace pace, std::optional<Duration> lead)
    : services_(services), pace_(std::move(pace)), lead_(lead) {}

Playback::Playback(Services& services, Duration pace, Duration lead)
    : Playback(services, [pace](int) { return pace; }, lead) {}

void Playback::set_range(int first, int last) {
    first_ = first;
    last_ = last;
    position_ = std::clamp(position_, first, last);
}

void Playback::seek(int position) {
    pause();
    position_ = std::clamp(position, first_, last_);
}

void Playback::play(std::optional<Duration> lead) {
    if (position_ == last_) position_ = first_;
    if (!lead) lead = lead_;
    if (position_ < last_) next_move_ = services_.clock.steady() + (lead ? *lead : pace_(position_));
}

void Playback::apply(const PlaybackCommand& command) {
    if (const auto* to = std::get_if<Seek>(&command)) return seek(to->position);
    playing() ? pause() : play();
}

bool Playback::update() {
    if (!next_move_) return false;
    // Each move is timed from the one before and not from the frame, so that a fast solve keeps its true pace.
    const Duration now = services_.clock.steady();
    const int before = position_;
    while (*next_move_ <= now && position_ < last_) *next_move_ += pace_(++position_);
    if (position_ == last_)
        pause();
    else
        services_.update_after(*next_move_ - now);
    return position_ != before;
}

}  // namespace fifteen
