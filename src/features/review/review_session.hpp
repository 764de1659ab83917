#pragma once

#include <variant>

#include "common/commands.hpp"
#include "common/live_coach.hpp"
#include "common/playback.hpp"
#include "common/session.hpp"
#include "engine/coach/outlook.hpp"
#include "engine/task/task.hpp"

namespace fifteen::review {

enum class ReviewPace { Steady, Recorded };
enum class ReviewTable { Stages, Methods };

/// The computer takes over after that many of the player's moves.
struct BranchAt {
    int moves;
};

struct GradeBy {
    MethodChoice method;
};
/// Grades by the method that the game followed, and makes it the stored game's own.
struct AcceptFollowed {};
struct ShowMoment {
    int moment;
};
struct RetryMoment {
    int moment;
};
struct GiveUp {};
struct EndRetry {};
struct CopyGame {};

using ReviewCommand =
    std::variant<PlaybackCommand, ReviewPace, coach::Advice, BranchAt, ReviewTable, GradeBy, AcceptFollowed, ShowMoment,
                 RetryMoment, SlideTo, TakeBack, Restart, GiveUp, EndRetry, CopyGame>;

/// A game beside the computer's, on one timeline: the two sides are the same up to the branch.
class ReviewSession : public Session {
public:
    /// The computer's moves from the branch.
    struct Line {
        Path path;
        /// False for the best path found where the shortest is not known.
        bool proved = true;
    };
    /// One of the two boards.
    struct Side {
        Board board;
        int moves = 0;
        std::optional<Tile> last_move;
    };
    /// Another go at the stage of a costly moment; with no method, at the rest of the game.
    struct Retry {
        enum class Answer { Hidden, Shown };

        int moment = 0;
        TaskAttempt attempt;
        std::optional<Group> group;
        /// The moves that the same task took in the game, if it was finished there.
        std::optional<int> in_game;
        Answer answer = Answer::Hidden;
    };

    using Session::Session;

    void apply(const ReviewCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override { playback_.pause(); }
    void update() override;

    /// Nothing until a game is opened.
    [[nodiscard]] const std::optional<Game>& game() const { return game_; }
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }
    [[nodiscard]] const coach::Review& review() const { return coach_.review(); }
    /// Changes whenever the review may have.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] MethodChoice chosen_method() const { return method_; }

    /// Empty until the game is graded.
    [[nodiscard]] const std::vector<coach::Moment>& moments() const { return moments_; }
    /// The costliest that has not been retried; after the last, they come round again.
    [[nodiscard]] std::optional<int> next_moment() const;
    /// A slip on the solved board leaves nothing to try.
    [[nodiscard]] bool can_retry(int moment) const;
    [[nodiscard]] const std::vector<coach::Pause>& pauses() const { return pauses_; }
    [[nodiscard]] const std::vector<MethodChoice>& methods() const { return methods_; }
    /// Fills up in the order of `methods`.
    [[nodiscard]] const std::vector<coach::DealCost>& costs() const { return costs_; }
    [[nodiscard]] const std::optional<coach::Followed>& followed() const { return followed_; }
    [[nodiscard]] const std::optional<coach::Focus>& focus() const { return focus_; }
    /// False while the coach is still deciding what to work on.
    [[nodiscard]] bool focus_known() const { return focus_known_; }
    [[nodiscard]] std::optional<Drill> focus_drill() const { return focus_drill_; }
    [[nodiscard]] ReviewTable table() const { return table_; }

    /// Counts the moves of the game; during a retry it runs over the computer's answer alone.
    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] int branch() const { return branch_; }
    [[nodiscard]] coach::Advice source() const { return source_; }

    [[nodiscard]] ReviewPace pace() const { return pace_; }
    /// Nothing while the computer thinks, or if there is no way to the goal.
    [[nodiscard]] const std::optional<Line>& line() const { return line_; }
    [[nodiscard]] bool failed() const { return coach_.failed() || line_job_.failed(); }
    [[nodiscard]] const Side& yours() const { return yours_; }
    [[nodiscard]] const Side& computers() const { return computers_; }
    [[nodiscard]] const std::optional<Retry>& retry() const { return retry_; }

private:
    void open(Game game);
    void grade_by(MethodChoice method);
    void take_results();
    void ask_for_cost();
    void ask_for_line();
    void branch_at(int moves);
    void go_to(int moves);
    void show_sides();
    [[nodiscard]] Duration wait_at(int moves) const;
    void start_retry(int moment);
    void end_retry();
    void show_answer();

    LiveCoach coach_{services_};
    std::optional<Game> game_;
    MethodChoice method_;
    int revision_ = 0;
    bool graded_ = false;

    std::vector<coach::Moment> moments_;
    std::vector<int> retries_;
    std::vector<coach::Pause> pauses_;
    std::vector<MethodChoice> methods_;
    std::vector<coach::DealCost> costs_;
    std::optional<coach::Followed> followed_;
    std::optional<coach::Focus> focus_;
    bool focus_known_ = false;
    std::optional<Drill> focus_drill_;
    ReviewTable table_ = ReviewTable::Stages;

    Playback playback_{services_, [this](int moves) { return wait_at(moves); }};
    int branch_ = 0;
    coach::Advice source_ = coach::Advice::Shortest;
    ReviewPace pace_ = ReviewPace::Steady;

    std::optional<Line> line_;
    Side yours_{Board(), 0, std::nullopt};
    Side computers_{Board(), 0, std::nullopt};
    std::optional<Retry> retry_;

    Job<std::optional<Line>> line_job_;
    Job<std::optional<coach::DealCost>> cost_job_;
    Job<std::optional<coach::Followed>> followed_job_;
};

}  // namespace fifteen::review
