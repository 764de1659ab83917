#pragma once

#include "base/clock.hpp"

namespace fifteen {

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
