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

/// Stands still until it is advanced.
class ManualClock final : public Clock {
public:
    explicit ManualClock(Timestamp start = Date(std::chrono::year(2027) / 1 / 15)) : start_(start) {}
    void advance(Duration step) { elapsed_ += step; }

    [[nodiscard]] Duration steady() const override { return elapsed_; }
    [[nodiscard]] Timestamp wall() const override { return start_ + elapsed_; }
    [[nodiscard]] Timestamp local(Timestamp time) const override { return time; }

private:
    Timestamp start_;
    Duration elapsed_{};
};

}  // namespace fifteen
