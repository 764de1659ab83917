#pragma once

#include <optional>
#include <vector>

#include "common/hint_ladder.hpp"
#include "engine/coach/habit_advice.hpp"
#include "engine/coach/hint.hpp"
#include "engine/coach/review.hpp"
#include "features/learn/step_run.hpp"

namespace fifteen::learn {

/// What the small picture beside a step's words shows.
struct StepAim {
    /// Any one of them will do.
    std::vector<Pattern> patterns;
    std::vector<Tile> lit;
};

/// What the coach says and shows in one case of a step. All of it is of the board in sight: the player's, or that of
/// a path being played out.
class StepCoach {
public:
    /// The lesson and the run must outlive it.
    StepCoach(Services& services, const Lesson& lesson, const StepRun& run);

    /// For when the case has arrived, and after each change of the board.
    void look_again();
    void update();
    /// Hints climb: words, where there are any; the route; the way on, played out. The first two follow the board
    /// until the phrase that they were asked about has met its aim.
    void climb();
    void play_out(const Board& from, const Path& path, coach::Plan plan);
    void end_preview() { hints_.end_demonstration(); }

    [[nodiscard]] std::optional<coach::Rung> rung() const { return hints_.rung(); }
    [[nodiscard]] bool seeking() const { return hint_path_.seeking(); }
    [[nodiscard]] bool failed() const { return hint_path_.failed(); }
    /// A solution that is being played out in place of the player's board.
    [[nodiscard]] const TaskAttempt* preview() const { return hints_.demonstration(); }
    /// Whether the coach names each phrase unasked.
    [[nodiscard]] bool guided() const;
    /// In a task with a method, until it is done.
    [[nodiscard]] const method::Stage* stage() const { return stage_; }
    /// The stage's countdown, where par is not known before the end.
    [[nodiscard]] std::optional<int> stage_left() const { return stage_left_; }
    /// Under `free`: why this stage and this route, on the player's own board.
    [[nodiscard]] std::optional<coach::HabitAdvice> habits() const { return played_out() ? std::nullopt : habits_; }

    /// The finished tile that the last move took from its home.
    [[nodiscard]] std::optional<Tile> disturbed() const { return disturbed_; }
    /// The last move, if it left the task's method in a way that has a plain name.
    [[nodiscard]] std::optional<coach::GradedMove> misstep() const;
    /// Whether the lessons' words did not call for the last move, and it brought the stage's end no nearer.
    [[nodiscard]] bool strayed() const { return stray_.has_value() && !played_out(); }
    /// What that move undid, if the way on is to take it back.
    [[nodiscard]] coach::Upset upset() const { return strayed() ? *stray_ : coach::Upset::None; }
    /// Once a pair is done over par under `beginner`: the nearer tile's set-up, if the player built the other.
    [[nodiscard]] std::optional<method::SetUp> nearer_set_up_missed() const;
    /// Whether the player is well past par and still astray, with no help in sight.
    [[nodiscard]] bool sees_floundering() const;

    /// Whether the words to show are the script's hint, which is so only while that is true.
    [[nodiscard]] bool tells_script_hint() const;
    /// The phrase to put into words: a hint's, a guide's, a new trap's, a demonstration's, or the way on from a stray
    /// move that has no name. Null for none.
    [[nodiscard]] const coach::Phrase* told() const;
    /// How many of that phrase's moves have been played out.
    [[nodiscard]] int moves_into_told() const;
    /// Whether that phrase is one that a later lesson teaches, so that its route must speak for it.
    [[nodiscard]] bool told_too_early() const;
    /// The plan from `told` on, for a warning of the trap; empty in a demonstration, and before the trap is taught.
    [[nodiscard]] std::span<const coach::Phrase> plan_to_warn_of() const;
    /// The moves to draw as the blank's route.
    [[nodiscard]] Path route() const;
    /// Whether a hint has put that route there.
    [[nodiscard]] bool shows_way() const;
    /// What the words on show speak of.
    [[nodiscard]] StepAim aim() const;

private:
    void judge_last_move(const method::Method& player);
    [[nodiscard]] bool hint_holds() const;
    [[nodiscard]] bool trap_formed() const;
    [[nodiscard]] bool fell_back() const;
    [[nodiscard]] Path way_on() const;
    /// The plan that is being played out, and how many of its moves are made.
    [[nodiscard]] std::optional<std::pair<const coach::Plan*, int>> played_out() const;
    void seek();
    void serve_hint();

    const Lesson& lesson_;
    const StepRun& run_;
    const Step& script_;
    HintLadder hints_;
    HintPath hint_path_;

    std::optional<method::Method> method_;
    const method::Stage* stage_ = nullptr;
    std::optional<Tile> disturbed_;
    std::optional<coach::Reason> misstep_;
    std::optional<coach::Upset> stray_;
    std::optional<int> stage_left_;
    std::optional<coach::HabitAdvice> habits_;
    /// From the player's board; with a method, only to the end of the stage.
    coach::Plan plan_;
    std::optional<Pattern> hint_aim_;
    /// Where the hint's next move leads.
    std::optional<Board> hinted_board_;
    bool followed_hint_ = false;
    coach::Plan preview_plan_;
};

/// The wait at each position of a path: slow enough to follow, yet a long path does not take minutes, and longer where
/// a new phrase is to be read.
[[nodiscard]] Duration lesson_pace(std::size_t moves, const coach::Plan& plan = {}, int position = 0);

}  // namespace fifteen::learn
