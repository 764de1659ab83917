#pragma once

#include "base/time.hpp"

namespace fifteen {

/// All time in the app comes from here, so that tests can set it.
class Clock {
public:
    virtual ~Clock() = default;
    /// Never goes back: for timers and animation.
    [[nodiscard]] virtual Duration steady() const = 0;
    [[nodiscard]] virtual Timestamp wall() const = 0;
    /// What the user's clocks showed at that time, by the offset from UTC that held then.
    [[nodiscard]] virtual Timestamp local(Timestamp time) const = 0;

    [[nodiscard]] Date today() const { return day_of(local(wall())); }
};

class SystemClock final : public Clock {
public:
    [[nodiscard]] Duration steady() const override;
    [[nodiscard]] Timestamp wall() const override;
    [[nodiscard]] Timestamp local(Timestamp time) const override;
};

}  // namespace fifteen
