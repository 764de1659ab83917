#pragma once

#include "common/services.hpp"
#include "features/drills/trainer.hpp"

namespace fifteen::drills {

/// What the archive says of the player's drills: how each stands, and what "Train now" would serve.
class DrillRecord {
public:
    explicit DrillRecord(Services& services) : services_(services) { read(); }

    void read();
    void read_if_stale();

    [[nodiscard]] const TrainingPlan& plan() const { return plan_; }
    [[nodiscard]] std::span<const Mastery> skills() const { return skills_; }

private:
    Services& services_;
    TrainingPlan plan_;
    std::vector<Mastery> skills_;
    MethodChoice method_;
    std::uint64_t revision_ = 0;
    Timestamp read_at_{};
};

}  // namespace fifteen::drills
