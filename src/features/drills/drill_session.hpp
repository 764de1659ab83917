#pragma once

#include "common/commands.hpp"
#include "common/session.hpp"
#include "features/drills/case_browser.hpp"
#include "features/drills/case_play.hpp"
#include "features/drills/drill_record.hpp"
#include "features/drills/ended_case.hpp"
#include "features/drills/round.hpp"

namespace fifteen::drills {

/// To the list of drills; from the browser, to where it was opened.
struct LeaveDrill {};
/// After a miss, shows the two lines.
struct ExplainMiss {};
/// Skips a case that is being played; once begun, it counts as not finished.
struct NextCase {};

/// Opens the browser on the drill in hand, or changes its family.
struct Browse {
    std::optional<Family> family;
};
struct TurnToPage {
    int page;
};
struct SelectCase {
    int place;
};
struct PlaySelected {};

/// Where a move is asked for, `SlideTo` answers with the run's first tile. `Restart` goes back to where par was lost.
using DrillCommand =
    std::variant<StartDrill, TrainNow, LeaveDrill, SlideTo, TakeBack, DrillAnswer, AskHint, ExplainMiss, Restart,
                 NextCase, PlaybackCommand, Browse, TurnToPage, SelectCase, PlaySelected>;

/// `Ended` shows the board as the player left it, and `Explaining` the two lines.
enum class DrillPhase { Picking, Dealing, Playing, Ended, Explaining, Summary, Browsing };

/// Leads from the list of drills through a round's cases to its summary, and keeps the attempts.
class DrillSession : public Session {
public:
    using Session::Session;

    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;
    void apply(const DrillCommand& command);

    [[nodiscard]] DrillPhase phase() const { return phase_; }
    [[nodiscard]] bool failed() const { return dealing_.failed(); }
    /// Up to date while picking.
    [[nodiscard]] const DrillRecord& record() const { return record_; }

    /// Nothing while picking.
    [[nodiscard]] const std::optional<Round>& round() const { return round_; }
    /// The place in the round of the case in hand, from 0.
    [[nodiscard]] int place() const { return place_; }
    /// The drill of that case.
    [[nodiscard]] const DrillChoice& choice() const { return choice_; }
    /// Only in the summary.
    [[nodiscard]] const NextStep& next_step() const { return next_step_; }

    /// Nothing until a case is dealt.
    [[nodiscard]] const std::optional<CasePlay>& play() const { return play_; }
    /// The latest case to end.
    [[nodiscard]] const std::optional<EndedCase>& ended() const { return ended_; }
    /// While browsing, and while a case from there is played, which is no part of the round.
    [[nodiscard]] const std::optional<CaseBrowser>& browser() const { return browser_; }

private:
    struct DealtCase {
        std::optional<DrillCase> drill_case;
        const CaseBook* book = nullptr;
    };

    void set_phase(DrillPhase phase);
    void start(Round round);
    void start_training();
    void go_back();
    void browse(const DrillCommand& command);

    void order_next();
    void go_on();
    void take_dealt_case();
    void begin(DrillCase drill_case, Occasion occasion, const Path& opening = {});

    void play(const DrillCommand& command);
    void answer(const DrillAnswer& given);
    void skip();
    void end_case(Outcome outcome, const std::optional<DrillAnswer>& given = {});
    void keep(const Attempt& attempt);

    DrillPhase phase_ = DrillPhase::Picking;
    DrillRecord record_{services_};
    /// Shared with the jobs, which may outlive the session.
    std::shared_ptr<const DrillDealer> dealer_ = std::make_shared<DrillDealer>(services_.tasks);

    std::optional<Round> round_;
    int place_ = 0;
    DrillChoice choice_;
    NextStep next_step_;
    /// The round's next case is made while the player looks at the last.
    Job<DealtCase> dealing_;
    const CaseBook* book_ = nullptr;

    std::optional<CasePlay> play_;
    std::optional<EndedCase> ended_;
    std::optional<CaseBrowser> browser_;
    /// What the browser was opened from, until a case of its own takes the board.
    std::optional<DrillPhase> interrupted_;
};

}  // namespace fifteen::drills
