#pragma once

#include "common/services.hpp"
#include "features/drills/way_on.hpp"

namespace fifteen::drills {

/// A case's plan from the board on show, kept up to date in the background, with the phrases already carried out.
class PlanHint {
public:
    explicit PlanHint(Services& services) : services_(services) {}

    /// For the first board, and after every change to it.
    void follow(const DrillCase& drill_case, const TaskAttempt& attempt);
    void update();

    /// Those carried out, and then those to come. Until `next` is known, it is the plan of the board before.
    [[nodiscard]] const coach::Plan& plan() const { return plan_; }
    [[nodiscard]] int phrases_done() const { return static_cast<int>(done_after_.size()); }
    /// The phrase that starts from the board on show; null while it is being worked out, or if no way is known.
    [[nodiscard]] const coach::Phrase* next() const;
    /// In the plan, so that the count agrees with the list beside it.
    [[nodiscard]] std::optional<int> moves_left() const { return moves_left_; }
    [[nodiscard]] bool failed() const { return job_.failed(); }

private:
    Services& services_;
    Job<std::optional<coach::Line>> job_;
    coach::Plan plan_;
    /// For each phrase carried out, how many moves had then been made.
    std::vector<int> done_after_;
    int moves_ = 0;
    std::optional<int> moves_left_;
};

}  // namespace fifteen::drills
