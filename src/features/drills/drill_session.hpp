#pragma once

#include "common/services.hpp"
#include "features/drills/drill_dealer.hpp"
#include "features/drills/trainer.hpp"

namespace fifteen::drills {

enum class OtherTiles { Greyed, Shown };
inline constexpr auto other_tiles_names = named<OtherTiles>("greyed", "shown");

/// Starts a drill, or changes its filters.
struct ChooseDrill {
    DrillChoice choice;
};
struct BeginTraining {};
struct LeaveDrill {};
/// Slides the run up to the cell; where a move is asked for, answers with the run's first tile.
struct DrillSlide {
    Cell cell;
};
struct AnswerDrill {
    DrillAnswer answer;
};
struct AskDrillHint {};
/// Gives the case up, to see its par solution.
struct ShowParSolution {};
/// The par solution of the case before, which was no miss.
struct LookBack {};
struct RetryCase {};
/// Skips a case that is being played; once begun, it counts as given up.
struct NextCase {};
/// Moves a comparison on or back, or to a move, and stops its playback.
struct StepComparison {
    int by;
};
struct SeekComparison {
    int step;
};
struct PlayComparison {};
using DrillCommand =
    std::variant<ChooseDrill, BeginTraining, LeaveDrill, DrillSlide, AnswerDrill, AskDrillHint, ShowParSolution,
                 LookBack, RetryCase, NextCase, StepComparison, SeekComparison, PlayComparison, ParRule, OtherTiles>;

enum class DrillPhase { Picking, Dealing, Playing, Comparing, Trained };

/// A case that has ended, and what the player did in it.
struct EndedCase {
    DrillCase drill_case;
    Attempt attempt;
    Path path;
    std::optional<DrillAnswer> answer;
};

/// An ended case's moves and its par solution, stepped together.
struct Comparison {
    int step = 0;
    /// When playback takes its next step.
    std::optional<Duration> next_step;
    /// The index of the first move after which par was out of reach, once that is known.
    std::optional<int> first_loss;
};

/// The first tries since a drill or a training was started.
struct DrillTally {
    int cases = 0;
    int at_par = 0;
    int streak = 0;
    int moves_over_par = 0;
    Duration time{};

    void add(const Attempt& attempt);
};

/// Endless drills and "Train now". The next case is always being made while this one is played.
class DrillSession {
public:
    explicit DrillSession(Services& services);

    void apply(const DrillCommand& command);
    void update();

    [[nodiscard]] DrillPhase phase() const { return phase_; }
    [[nodiscard]] ParRule par_rule() const;
    [[nodiscard]] OtherTiles other_tiles() const;

    /// What "Train now" would serve, and how the drills stand; both up to date while picking.
    [[nodiscard]] const TrainingPlan& plan() const { return plan_; }
    [[nodiscard]] std::span<const Mastery> mastery() const { return mastery_; }

    [[nodiscard]] const DrillChoice& choice() const { return choice_; }
    /// Null until a stage drill's first case is dealt.
    [[nodiscard]] const CaseCensus* census() const { return census_; }
    /// Null in an endless drill.
    [[nodiscard]] const Exercise* exercise() const;
    /// The place in the training of the case on the board, from 0.
    [[nodiscard]] int case_number() const { return case_number_; }
    [[nodiscard]] const DrillTally& tally() const { return tally_; }

    /// Both null until a case is dealt.
    [[nodiscard]] const DrillCase* drill_case() const { return case_ ? &*case_ : nullptr; }
    [[nodiscard]] const TaskAttempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    [[nodiscard]] Occasion occasion() const { return occasion_; }
    /// Since the case appeared, less any time away from it.
    [[nodiscard]] Duration time() const { return time_; }
    [[nodiscard]] std::optional<Tile> hint() const { return hint_; }
    /// The last slide was refused, because it would have moved a finished tile.
    [[nodiscard]] bool refused() const { return refused_; }

    /// The latest case to end; while comparing, the one compared.
    [[nodiscard]] const std::optional<EndedCase>& ended() const { return ended_; }
    [[nodiscard]] const Comparison& comparison() const { return comparison_; }
    [[nodiscard]] bool looking_back() const { return looking_back_; }

private:
    /// Everything that decides which case is dealt.
    struct CaseOrder {
        DrillChoice choice;
        ParRule rule{};
        std::optional<Card> card{};

        bool operator==(const CaseOrder&) const = default;
    };
    struct Dealt {
        std::optional<DrillCase> drill_case;
        const CaseCensus* census = nullptr;
    };

    void start(const DrillChoice& choice);
    void start_training();
    void set_par_rule(ParRule rule);
    void read_record();

    [[nodiscard]] std::optional<CaseOrder> order_for(int case_number) const;
    void prepare(const CaseOrder& order);
    void deal();
    void next_case();
    void take_dealt_case();
    void begin(DrillCase drill_case, Occasion occasion);

    void slide_to(Cell cell);
    void answer(const DrillAnswer& given);
    void ask_hint();
    void skip();
    void run_stopwatch();
    void end_case(Outcome outcome, const std::optional<DrillAnswer>& given = {});
    void go_on_or_compare();

    void compare();
    [[nodiscard]] int comparison_length() const;
    void seek(int step);
    void toggle_playback();
    void run_playback();

    Services& services_;
    /// Shared with the jobs, which may outlive the session.
    std::shared_ptr<const DrillDealer> dealer_;
    DrillPhase phase_ = DrillPhase::Picking;

    TrainingPlan plan_;
    std::vector<Mastery> mastery_;
    std::uint64_t revision_read_ = 0;
    Timestamp record_read_{};

    DrillChoice choice_;
    const CaseCensus* census_ = nullptr;
    bool training_ = false;
    int case_number_ = 0;
    DrillTally tally_;

    std::optional<CaseOrder> ordered_;
    Job<Dealt> dealing_;
    std::optional<Dealt> dealt_;

    std::optional<DrillCase> case_;
    std::optional<TaskAttempt> attempt_;
    std::optional<Card> card_;
    Occasion occasion_ = Occasion::Fresh;
    Duration time_{};
    /// When the stopwatch last ran; nothing while the case is out of sight.
    std::optional<Duration> ticked_;
    Duration last_input_{};
    Job<std::optional<Tile>> hinting_;
    std::optional<Tile> hint_;
    bool refused_ = false;

    std::optional<EndedCase> ended_;
    Comparison comparison_;
    /// The comparison is a look back, so the case after it has been dealt already.
    bool looking_back_ = false;
    Job<std::optional<int>> finding_loss_;
};

}  // namespace fifteen::drills
