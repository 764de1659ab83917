#pragma once

#include "features/drills/drill_dealer.hpp"
#include "features/drills/trainer.hpp"

namespace fifteen::drills {

/// How a case of a round went, at its first try.
struct CaseResult {
    DrillCase drill_case;
    /// Nothing if it was skipped untouched.
    std::optional<Attempt> attempt{};
    std::optional<coach::Finding> miss{};
};

struct RoundTally {
    /// Skipped cases are left out.
    int tried = 0;
    int clean = 0;
    int hinted = 0;
};

/// What to do after a round.
struct NextStep {
    enum class Kind {
        /// A set of `choice`: with higher pars; the same without hints; or simply another.
        Harder,
        WithoutHints,
        Again,
        /// A set of `choice`, which is what comes after this drill, or what was missed most.
        NewDrill,
        Weakest,
        /// The lesson of `choice`.
        Lesson,
        PlayGame
    };

    Kind kind{};
    DrillChoice choice{};
};

/// A run of cases that ends in a summary: a set of one drill, or the trainer's exercises.
class Round {
public:
    /// Attempts come oldest first.
    Round(const DrillChoice& choice, std::span<const Attempt> attempts, MethodChoice own);
    Round(TrainingPlan plan, std::span<const Attempt> attempts, MethodChoice own);

    /// Of the next case to end. There must be one.
    [[nodiscard]] CaseOrder next_order(std::span<const Attempt> attempts) const;
    void add(CaseResult result) { results_.push_back(std::move(result)); }
    /// Leaves out the next case, which could not be dealt.
    void drop_next() { slots_.erase(slots_.begin() + std::ssize(results_)); }
    /// Of the latest case.
    void explain(const coach::Finding& miss) { results_.back().miss = miss; }

    [[nodiscard]] bool training() const { return !plan_.exercises.empty(); }
    [[nodiscard]] MethodChoice method() const { return own_; }
    [[nodiscard]] int cases() const { return static_cast<int>(slots_.size()); }
    [[nodiscard]] bool over() const { return results_.size() == slots_.size(); }
    [[nodiscard]] const CaseOrder& order(int place) const { return slots_[place].order; }
    /// Null in a set.
    [[nodiscard]] const Exercise* exercise(int place) const;
    [[nodiscard]] std::span<const CaseResult> results() const { return results_; }
    [[nodiscard]] RoundTally tally() const;
    /// The miss that stands for the habit that cost most; nothing if none is explained.
    [[nodiscard]] std::optional<coach::Finding> chief_miss() const;
    /// Once it is over. The book is a set's, if its drill has one.
    [[nodiscard]] NextStep next_step(std::span<const Attempt> attempts, const CaseBook* book) const;

private:
    struct Slot {
        CaseOrder order;
        int exercise = 0;
    };

    [[nodiscard]] std::optional<DrillChoice> missed_most() const;
    [[nodiscard]] NextStep after_good_set(std::span<const Attempt> attempts, const CaseBook* book) const;

    MethodChoice own_;
    TrainingPlan plan_;
    std::vector<Slot> slots_;
    std::vector<CaseResult> results_;
};

}  // namespace fifteen::drills
