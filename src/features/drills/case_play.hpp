#pragma once

#include "common/hint_ladder.hpp"
#include "features/drills/drill_case.hpp"

namespace fifteen::drills {

/// A case that has ended, and what the player did in it.
struct EndedCase {
    DrillCase drill_case;
    Attempt attempt;
    Path path;
    std::optional<DrillAnswer> answer;
};

/// One go at one case, with its stopwatch and its hint.
class CasePlay {
public:
    CasePlay(Services& services, DrillCase drill_case, Occasion occasion);

    void slide_to(Cell cell);
    void ask_hint();
    /// The player has done something, and so is still here.
    void note_input();
    /// Stops the stopwatch until the next `update`.
    void pause() { ticked_.reset(); }
    void update();
    [[nodiscard]] EndedCase ended(Outcome outcome, const std::optional<DrillAnswer>& given) const;

    [[nodiscard]] const DrillCase& drill_case() const { return case_; }
    [[nodiscard]] const TaskAttempt& attempt() const { return attempt_; }
    [[nodiscard]] Occasion occasion() const { return occasion_; }
    /// Since the case appeared, less any time away from it.
    [[nodiscard]] Duration time() const { return time_; }
    [[nodiscard]] std::optional<Tile> hint() const { return hint_.first_move(); }
    /// The last slide was refused, because it would have moved a finished tile.
    [[nodiscard]] bool refused() const { return refused_; }

private:
    Services& services_;
    DrillCase case_;
    TaskAttempt attempt_;
    Occasion occasion_;
    HintPath hint_;
    bool refused_ = false;
    Duration time_{};
    /// When the stopwatch last ran.
    std::optional<Duration> ticked_;
    Duration last_input_{};
};

}  // namespace fifteen::drills
