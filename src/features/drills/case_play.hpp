#pragma once

#include "features/drills/plan_hint.hpp"

namespace fifteen::drills {

/// Each counts as one hint, and stays for the rest of the case.
enum class HintLevel { None, Plan, Route };

/// One go at one case, with its stopwatch and its hint.
class CasePlay {
public:
    /// It begins with the opening's moves made.
    CasePlay(Services& services, DrillCase drill_case, Occasion occasion, std::span<const Tile> opening = {});

    void slide_to(Cell cell);
    void take_back();
    void ask_hint();
    /// The player has done something, and so is still here.
    void note_input();
    /// Stops the stopwatch until the next `update`.
    void pause() { ticked_.reset(); }
    void update();
    /// What is kept of it, were it to end now.
    [[nodiscard]] Attempt record(Outcome outcome) const;

    [[nodiscard]] const DrillCase& drill_case() const { return case_; }
    [[nodiscard]] const TaskAttempt& attempt() const { return attempt_; }
    [[nodiscard]] Occasion occasion() const { return occasion_; }
    /// Since the case appeared, less any time away from it.
    [[nodiscard]] Duration time() const { return time_; }
    [[nodiscard]] HintLevel hint_level() const { return static_cast<HintLevel>(attempt_.hints()); }
    [[nodiscard]] const PlanHint& hint() const { return hint_; }
    /// The last slide was refused, because it would have moved a finished tile.
    [[nodiscard]] bool refused() const { return refused_; }

private:
    void follow_with_hint();

    Services& services_;
    DrillCase case_;
    TaskAttempt attempt_;
    Occasion occasion_;
    PlanHint hint_;
    bool refused_ = false;
    Duration time_{};
    /// When the stopwatch last ran.
    std::optional<Duration> ticked_;
    Duration last_input_{};
};

}  // namespace fifteen::drills
