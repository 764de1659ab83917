#pragma once

#include <variant>

#include "common/live_coach.hpp"
#include "common/session.hpp"
#include "engine/coach/outlook.hpp"
#include "features/review/finding_try.hpp"
#include "features/review/side_by_side.hpp"
#include "features/review/story.hpp"

namespace fifteen::review {

enum class ReviewTab { Findings, Computer, Details };
enum class ReviewPace { Steady, Recorded };
enum class ReviewTable { Stages, Methods };

struct ShowFinding {
    int finding;
};
/// The finding on show.
struct TryFinding {};
struct EndTry {};
/// Shows the computer taking over after that many of the player's moves.
struct ShowComputer {
    int from;
    Rival rival;
};
struct GradeBy {
    MethodChoice method;
};
/// Grades by the method that the game followed, and makes it the stored game's own.
struct AcceptFollowed {};
struct CopyGame {};

/// A `PlaybackCommand` or a `PlayPhrase` is for the tab on show, and a `BoardCommand` for the try.
using ReviewCommand = std::variant<ReviewTab, PlaybackCommand, PlayPhrase, ShowFinding, TryFinding, BoardCommand,
                                   EndTry, ShowComputer, ReviewPace, ReviewTable, GradeBy, AcceptFollowed, CopyGame>;

/// One game under review. The findings are worked out first; the other tabs' work waits until they are opened.
class ReviewSession : public Session {
public:
    using Session::Session;

    void apply(const ReviewCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;

    /// Nothing until a game is opened.
    [[nodiscard]] const std::optional<Game>& game() const { return game_; }
    [[nodiscard]] ReviewTab tab() const { return tab_; }
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }
    [[nodiscard]] const coach::Review& review() const { return coach_.review(); }
    /// Changes whenever the review may have.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] MethodChoice chosen_method() const { return method_; }
    [[nodiscard]] const std::optional<coach::Followed>& followed() const { return followed_; }
    [[nodiscard]] bool failed() const { return coach_.failed() || findings_job_.failed() || story_job_.failed(); }

    /// Nothing while the coach is looking for them.
    [[nodiscard]] const std::optional<coach::Findings>& findings() const { return findings_; }
    /// Set where the game went a way of its own; `splits` are then by that, and otherwise by the method.
    [[nodiscard]] std::optional<coach::SolveStyle> style() const { return findings_ ? findings_->style : std::nullopt; }
    [[nodiscard]] const std::vector<Split>& splits() const { return style() ? findings_->stages : review().splits; }
    [[nodiscard]] int shown() const { return shown_; }
    /// The one on show; null if there is none.
    [[nodiscard]] const coach::Finding* finding() const;
    [[nodiscard]] const SideBySide& finding_lines() const { return finding_lines_; }
    [[nodiscard]] const std::optional<FindingTry>& own_try() const { return try_; }

    [[nodiscard]] int branch() const { return branch_; }
    [[nodiscard]] const Rival& rival() const { return rival_; }
    /// Nothing while the computer thinks, or if there is no way to the goal.
    [[nodiscard]] const std::optional<Story>& story() const { return story_; }
    /// The length of a shorter way than the story's, which takes its place once the playback is at its start.
    [[nodiscard]] std::optional<int> shorter_than_story() const;
    [[nodiscard]] const SideBySide& story_lines() const { return story_lines_; }

    /// Of the game itself, in Details.
    [[nodiscard]] const Playback& replay() const { return replay_; }
    [[nodiscard]] const Board& replayed_board() const { return replayed_; }
    [[nodiscard]] ReviewPace pace() const { return pace_; }
    [[nodiscard]] const std::vector<coach::Pause>& pauses() const { return pauses_; }
    [[nodiscard]] ReviewTable table() const { return table_; }
    [[nodiscard]] const std::vector<MethodChoice>& methods() const { return methods_; }
    /// Fills up in the order of `methods`.
    [[nodiscard]] const std::vector<coach::DealCost>& costs() const { return costs_; }

private:
    void open(Game game);
    void grade_by(MethodChoice method);
    void take_results();
    void show_tab(ReviewTab tab);
    void show_finding(int finding);
    void pause();
    void ask_for_story();
    void start_story();
    [[nodiscard]] bool story_outdated() const;
    void ask_for_cost();
    void play(const PlaybackCommand& command);
    [[nodiscard]] SideBySide& lines_on_show() { return tab_ == ReviewTab::Computer ? story_lines_ : finding_lines_; }
    [[nodiscard]] Duration wait_at(int moves) const;

    LiveCoach coach_{services_};
    std::optional<Game> game_;
    MethodChoice method_;
    ReviewTab tab_ = ReviewTab::Findings;
    int revision_ = 0;
    bool graded_ = false;
    std::optional<coach::Followed> followed_;

    std::optional<coach::Findings> findings_;
    int shown_ = 0;
    SideBySide finding_lines_{services_};
    std::optional<FindingTry> try_;

    int branch_ = 0;
    Board branch_board_;
    Rival rival_;
    std::optional<Story> story_;
    SideBySide story_lines_{services_};

    Playback replay_{services_, [this](int moves) { return wait_at(moves); }};
    Board replayed_;
    ReviewPace pace_ = ReviewPace::Steady;
    std::vector<coach::Pause> pauses_;
    ReviewTable table_ = ReviewTable::Stages;
    std::vector<MethodChoice> methods_;
    std::vector<coach::DealCost> costs_;

    Job<coach::Findings> findings_job_;
    Job<std::optional<Story>> story_job_;
    Job<std::optional<coach::DealCost>> cost_job_;
    Job<std::optional<coach::Followed>> followed_job_;
};

}  // namespace fifteen::review
