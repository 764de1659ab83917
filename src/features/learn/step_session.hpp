#pragma once

#include "base/latest.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/learn/search_race.hpp"
#include "features/learn/step_coach.hpp"

namespace fifteen::learn {

/// One case of one step of a lesson, with the background work and the timers that it needs.
class StepSession {
public:
    StepSession(Services& services, CourseSession::LessonPtr lesson, int step_index,
                std::shared_ptr<const Figures> figures, const std::optional<Board>& last_dealt);

    void apply(const LessonCommand& command);
    void leave();
    void update();

    [[nodiscard]] const Step& script() const { return script_; }
    /// Null while a random case is being dealt.
    [[nodiscard]] const StepRun* run() const { return run_ ? &*run_ : nullptr; }
    [[nodiscard]] bool done() const { return run_ && run_->done(); }
    [[nodiscard]] std::optional<Rank> rank() const { return rank_; }
    [[nodiscard]] bool may_go_on() const { return done() || script_.kind == StepKind::Demo; }
    /// Why the step does not work, if its script is at fault.
    [[nodiscard]] const std::optional<ScriptProblem>& problem() const { return problem_; }

    [[nodiscard]] bool failed() const { return case_job_.failed() || numbers_job_.failed() || race_job_.failed(); }
    /// Those worked out so far, with `moves`.
    [[nodiscard]] FigureValues figures() const;
    [[nodiscard]] const std::vector<SeriesBar>& series() const { return numbers_.series; }
    /// An easy board is solved at once, so the rounds are let out one by one, at a pace that the eye can follow.
    [[nodiscard]] SearchRace race() const;
    [[nodiscard]] std::optional<std::int64_t> typed() const { return typed_; }
    /// Of a demonstration.
    [[nodiscard]] const Playback& playback() const { return playback_; }

    /// Null while a random case is being dealt.
    [[nodiscard]] const StepCoach* coach() const { return coach_ ? &*coach_ : nullptr; }

private:
    struct Numbers {
        FigureValues values;
        std::vector<SeriesBar> series;
    };

    void work_out_numbers();
    void take_case(StepCase made);
    void start_race();
    void play(const std::function<void()>& change);
    void board_changed();
    void begin_run(const Board& start);
    void climb_hint();
    void restart();
    void control_playback(const PlaybackCommand& command);

    Services& services_;
    CourseSession::LessonPtr lesson_;
    const Step& script_;
    std::shared_ptr<const Figures> figures_;

    std::optional<StepRun> run_;
    std::optional<StepCoach> coach_;
    std::optional<Rank> rank_;
    std::optional<ScriptProblem> problem_;
    Numbers numbers_;
    std::optional<std::int64_t> typed_;

    Playback playback_;
    Latest<SearchRace> race_;
    Duration race_began_{};

    Job<Worked<StepCase>> case_job_;
    Job<Worked<Numbers>> numbers_job_;

    Job<bool> race_job_;
};

}  // namespace fifteen::learn
