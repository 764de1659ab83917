#include "features/drills/drill_record.hpp"

#include "store/archive.hpp"

namespace fifteen::drills {

void DrillRecord::read() {
    const store::Archive& archive = services_.archive;
    revision_ = archive.revision();
    read_at_ = services_.clock.wall();
    method_ = services_.settings.method;
    skills_ = mastery(archive.attempts(), method_);
    plan_ = plan_training(archive.attempts(), archive.cards(), weaknesses(archive.recent_summaries(recent_games)),
                          method_, read_at_);
}

void DrillRecord::read_if_stale() {
    // Time alone makes things due.
    const bool old = std::chrono::abs(services_.clock.wall() - read_at_) > std::chrono::minutes{10};
    if (old || method_ != services_.settings.method || revision_ != services_.archive.revision()) read();
}

}  // namespace fifteen::drills
