#pragma once

#include "common/commands.hpp"
#include "common/session.hpp"
#include "features/drills/case_supply.hpp"
#include "features/drills/comparison.hpp"
#include "features/drills/drill_record.hpp"

namespace fifteen::drills {

enum class OtherTiles { Greyed, Shown };
inline constexpr auto other_tiles_names = named<OtherTiles>("greyed", "shown");

struct LeaveDrill {};
/// Gives the case up, to see its par solution.
struct ShowParSolution {};
/// The par solution of the case before, which was no miss.
struct LookBack {};
/// Skips a case that is being played; once begun, it counts as given up.
struct NextCase {};

/// `StartDrill` also changes the filters. Where a move is asked for, `SlideTo` answers with the run's first tile.
using DrillCommand = std::variant<StartDrill, TrainNow, LeaveDrill, SlideTo, DrillAnswer, AskHint, ShowParSolution,
                                  LookBack, Restart, NextCase, PlaybackCommand, ParRule, OtherTiles>;

/// `LookingBack` compares the case before while the present one waits.
enum class DrillPhase { Picking, Dealing, Playing, Comparing, LookingBack, Trained };

/// The first tries since a drill or a training was started.
struct DrillTally {
    int cases = 0;
    int at_par = 0;
    int streak = 0;
    int moves_over_par = 0;
    Duration time{};

    void add(const Attempt& attempt);
};

/// Endless drills and "Train now": which case comes next, and what is kept of each.
class DrillSession : public Session {
public:
    using Session::Session;

    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;
    void apply(const DrillCommand& command);

    [[nodiscard]] DrillPhase phase() const { return phase_; }
    [[nodiscard]] bool failed() const { return supply_.failed(); }
    [[nodiscard]] ParRule par_rule() const;
    [[nodiscard]] OtherTiles other_tiles() const;
    /// Up to date while picking.
    [[nodiscard]] const DrillRecord& record() const { return record_; }

    [[nodiscard]] const DrillChoice& choice() const { return choice_; }
    /// Null until a stage drill's first case is dealt.
    [[nodiscard]] const CaseCensus* census() const { return census_; }
    /// Null in an endless drill.
    [[nodiscard]] const Exercise* exercise() const;
    /// The place in the training of the case on the board, from 0.
    [[nodiscard]] int case_number() const { return case_number_; }
    [[nodiscard]] const DrillTally& tally() const { return tally_; }

    /// Nothing until a case is dealt.
    [[nodiscard]] const std::optional<CasePlay>& play() const { return play_; }
    /// The latest case to end; while comparing, the one compared.
    [[nodiscard]] const std::optional<EndedCase>& ended() const { return ended_; }
    /// Only while comparing or looking back.
    [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }

private:
    void start(const DrillChoice& choice);
    void start_training();
    void start_round();
    void set_par_rule(ParRule rule);
    void set_phase(DrillPhase phase);

    [[nodiscard]] std::optional<CaseOrder> order_for(int case_number) const;
    void order_next();
    void deal();
    void next_case();
    void take_dealt_case();
    void begin(DrillCase drill_case, Occasion occasion);

    void slide_to(Cell cell);
    void answer(const DrillAnswer& given);
    void skip();
    void end_case(Outcome outcome, const std::optional<DrillAnswer>& given = {});
    void go_on_or_compare();

    DrillPhase phase_ = DrillPhase::Picking;
    DrillRecord record_{services_};
    CaseSupply supply_{services_};

    DrillChoice choice_;
    const CaseCensus* census_ = nullptr;
    bool training_ = false;
    int case_number_ = 0;
    DrillTally tally_;

    std::optional<CasePlay> play_;
    std::optional<Card> card_;
    std::optional<EndedCase> ended_;
    std::optional<Comparison> comparison_;
};

}  // namespace fifteen::drills
