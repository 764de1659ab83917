#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/time.hpp"
#include "toolkit/input.hpp"

namespace fifteen {

/// Which drags of a finger a control takes for itself. The others scroll.
enum class Drags { Across, AnyWay };

struct DragArea {
    Rect area;
    Drags drags;
};

/// A finger's pull on whatever scrolls at `from`, in layout units. Positive is down.
struct Pan {
    Point from;
    float by;
};

/// Tells a finger's taps and drags from its scrolling. A press is held back until it is clear which of them it is, so
/// that scrolling never presses the control on which it began.
class Gestures {
public:
    /// The events that a mouse would have sent to do the same. `scale` is pixels to a layout unit.
    [[nodiscard]] std::vector<InputEvent> take(const InputEvent& event, std::span<const DragArea> claimed, float scale,
                                               Duration now);
    /// The scrolling since the last call. After a flick it glides on.
    [[nodiscard]] std::optional<Pan> pan(Duration now);
    [[nodiscard]] bool gliding() const { return state_ == State::Gliding; }
    /// For when the glide has met an end.
    void stop_gliding();
    /// The touch under way will do nothing more.
    void cancel();

private:
    /// `Catching` is a touch that has stopped a glide, and so is no tap.
    enum class State { Lifted, Undecided, Catching, Dragging, Panning, Gliding };

    std::vector<InputEvent> move(Point to, std::span<const DragArea> claimed, float scale, Duration now);
    std::vector<InputEvent> lift(float scale, Duration now);

    State state_ = State::Lifted;
    /// In layout units.
    Point at_;
    Point start_;
    float pulled_ = 0;
    /// In units a millisecond, measured since the finger was at `mark_`.
    float speed_ = 0;
    float mark_ = 0;
    Duration marked_{};
};

}  // namespace fifteen
