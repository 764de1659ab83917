#include "toolkit/gestures.hpp"

#include <cmath>
#include <utility>

namespace fifteen {
namespace {

/// How far a finger may wander in a tap.
constexpr float tap_slop = 9;
/// A glide's speed falls by a factor of e in this many milliseconds.
constexpr float glide_time = 325;
constexpr float least_glide = 0.05F;

}  // namespace

std::vector<InputEvent> Gestures::take(const InputEvent& event, std::span<const DragArea> claimed, float scale,
                                       Duration now) {
    if (const auto* moved = std::get_if<PointerMove>(&event)) return move(moved->to, claimed, scale, now);
    if (std::holds_alternative<PointerUp>(event)) return lift(scale, now);
    // A touch screen may have a mouse as well, whose wheel scrolls what it is over.
    if (std::holds_alternative<Wheel>(event)) return {PointerMove{at_ * scale}, event};
    if (!std::holds_alternative<PointerDown>(event)) return {event};
    if (state_ == State::Dragging) return {};
    state_ = gliding() ? State::Catching : State::Undecided;
    start_ = at_;
    speed_ = 0;
    mark_ = at_.y;
    marked_ = now;
    return {PointerMove{no_pointer}};
}

std::vector<InputEvent> Gestures::move(Point to, std::span<const DragArea> claimed, float scale, Duration now) {
    constexpr Duration least_measured{30};
    const Point before = std::exchange(at_, to * (1 / scale));
    if (state_ == State::Dragging) return {PointerMove{to}};
    if (to == no_pointer) cancel();
    if (state_ == State::Panning) {
        pulled_ += at_.y - before.y;
    } else {
        const Point way = at_ - start_;
        if ((state_ != State::Undecided && state_ != State::Catching) || std::hypot(way.x, way.y) < tap_slop) return {};
        const bool across = std::abs(way.x) > std::abs(way.y);
        for (const auto& [area, drags] : claimed)
            if (area.contains(start_) && (across || drags == Drags::AnyWay)) {
                state_ = State::Dragging;
                return {PointerMove{start_ * scale}, PointerDown{}, PointerMove{to}};
            }
        state_ = State::Panning;
        pulled_ = way.y;
    }
    if (now - marked_ >= least_measured) {
        const auto time = static_cast<float>((now - std::exchange(marked_, now)).count());
        speed_ = (at_.y - std::exchange(mark_, at_.y)) / time;
    }
    return {};
}

std::vector<InputEvent> Gestures::lift(float scale, Duration now) {
    constexpr Duration longest_pause{120};
    const State was = std::exchange(state_, State::Lifted);
    if (was == State::Undecided) return {PointerMove{start_ * scale}, PointerDown{}, PointerUp{}};
    if (was == State::Dragging) return {PointerUp{}};
    if (was == State::Panning && now - marked_ <= longest_pause && std::abs(speed_) > 4 * least_glide) {
        state_ = State::Gliding;
        marked_ = now;
    }
    return {};
}

std::optional<Pan> Gestures::pan(Duration now) {
    if (gliding()) {
        const float kept = std::exp(-static_cast<float>((now - std::exchange(marked_, now)).count()) / glide_time);
        pulled_ += speed_ * glide_time * (1 - kept);
        speed_ *= kept;
        if (std::abs(speed_) < least_glide) stop_gliding();
    }
    if (pulled_ == 0) return std::nullopt;
    return Pan{start_, std::exchange(pulled_, 0.0F)};
}

void Gestures::stop_gliding() {
    if (gliding()) state_ = State::Lifted;
}

void Gestures::cancel() {
    // A control that is being dragged still has to be let go.
    if (state_ != State::Dragging) state_ = State::Lifted;
}

}  // namespace fifteen
