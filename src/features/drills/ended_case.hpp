#pragma once

#include "common/playback.hpp"
#include "features/drills/drill_case.hpp"

namespace fifteen::drills {

/// The pace at which drills play a line out.
inline constexpr Duration line_pace{450};

/// A case that has ended: what the player did in it and, after a miss, two lines from one board to step through.
class EndedCase {
public:
    EndedCase(Services& services, DrillCase drill_case, const Attempt& attempt, Path path,
              std::optional<DrillAnswer> answer);

    /// Starts again the work of reading the moves, if it has failed.
    void resume();
    /// True when the moves have just been read.
    bool update();
    [[nodiscard]] Playback& playback() { return playback_; }

    [[nodiscard]] const DrillCase& drill_case() const { return case_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const std::optional<DrillAnswer>& answer() const { return answer_; }
    /// Its plan is empty until the moves have been read.
    [[nodiscard]] const coach::Line& played() const { return reading_.played; }
    /// Of a case that was finished over par, once the moves have been read.
    [[nodiscard]] const std::optional<coach::Finding>& miss() const { return reading_.miss; }
    [[nodiscard]] bool failed() const { return job_.failed(); }
    /// The player's moves up to the board where par was lost.
    [[nodiscard]] Path opening() const;
    [[nodiscard]] const Playback& playback() const { return playback_; }

private:
    struct Reading {
        coach::Line played;
        std::optional<coach::Finding> miss{};
    };

    void read();

    Services& services_;
    DrillCase case_;
    Attempt attempt_;
    std::optional<DrillAnswer> answer_;
    Reading reading_;
    Job<Reading> job_;
    Playback playback_;
};

}  // namespace fifteen::drills
