#pragma once

#include "engine/coach/hint.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/learn/search_race.hpp"
#include "features/learn/step_run.hpp"

namespace fifteen::learn {

/// One case of one step of a lesson, with the background work and the timers that it needs.
class StepSession {
public:
    /// Hints climb on request: words, where there are any; the next move; the way on, played out.
    enum class Rung { None, Words, Move, Path };

    StepSession(Services& services, CourseSession::LessonPtr lesson, int step_index,
                std::shared_ptr<const Figures> figures);

    void apply(const LessonCommand& command);
    void update();

    [[nodiscard]] const Step& script() const { return script_; }
    /// Null while a random case is being dealt.
    [[nodiscard]] const StepRun* run() const { return run_ ? &*run_ : nullptr; }
    [[nodiscard]] bool done() const { return run_ && run_->done(); }
    [[nodiscard]] std::optional<Rank> rank() const { return rank_; }
    [[nodiscard]] bool may_go_on() const { return done() || script_.kind == StepKind::Demo; }
    /// Why the step does not work, if its script is at fault.
    [[nodiscard]] const std::optional<ScriptProblem>& problem() const { return problem_; }

    /// Those worked out so far, with `moves`.
    [[nodiscard]] FigureValues figures() const;
    [[nodiscard]] const std::vector<SeriesBar>& series() const { return numbers_.series; }
    /// An easy board is solved at once, so the rounds are let out one by one, at a pace that the eye can follow.
    [[nodiscard]] SearchRace race() const;
    [[nodiscard]] std::optional<std::int64_t> typed() const { return typed_; }
    [[nodiscard]] bool playing() const { return next_frame_.has_value(); }

    [[nodiscard]] Rung rung() const { return rung_; }
    /// The way on from this board, once it is asked for and found.
    [[nodiscard]] std::optional<Tile> hinted_move() const;
    [[nodiscard]] bool seeking_hint() const { return hint_job_.pending(); }
    /// What the coach says of this board, in a task with a method.
    [[nodiscard]] const std::optional<coach::Hint>& advice() const { return advice_; }
    /// Whether the coach names each stage unasked.
    [[nodiscard]] bool guided() const { return spans_stages_ && script_.guide; }
    /// A solution that is being played out in place of the player's board.
    [[nodiscard]] const TaskAttempt* preview() const { return preview_ ? &preview_->shown : nullptr; }

private:
    struct Numbers {
        FigureValues values;
        std::vector<SeriesBar> series;
    };
    struct Preview {
        TaskAttempt shown;
        Path path;
    };
    struct LiveRace;

    void work_out_numbers();
    void take_case(StepCase made);
    void start_race();
    void play(const std::function<void()>& change);
    void board_changed();
    void ask_coach();
    void climb_hint();
    void seek_hint();
    void restart();
    void start_preview(const Board& from, Path path);
    void start_playback();
    void advance_playback();

    Services& services_;
    CourseSession::LessonPtr lesson_;
    const Step& script_;
    std::shared_ptr<const Figures> figures_;

    std::optional<StepRun> run_;
    std::optional<Rank> rank_;
    std::optional<ScriptProblem> problem_;
    Numbers numbers_;
    std::optional<std::int64_t> typed_;

    Rung rung_ = Rung::None;
    /// The rung that the next request starts from, once the words have been read.
    Rung first_rung_ = Rung::Words;
    Path hint_path_;
    std::optional<coach::Hint> advice_;
    bool spans_stages_ = false;

    std::optional<Preview> preview_;
    std::optional<Duration> next_frame_;
    std::shared_ptr<LiveRace> race_;
    Duration race_began_{};

    Job<Worked<StepCase>> case_job_;
    Job<Worked<Numbers>> numbers_job_;
    Job<TaskPath> hint_job_;
    Job<bool> race_job_;
};

}  // namespace fifteen::learn
