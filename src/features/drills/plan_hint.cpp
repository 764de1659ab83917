#include "features/drills/plan_hint.hpp"

namespace fifteen::drills {

void PlanHint::follow(const DrillCase& drill_case, const TaskAttempt& attempt) {
    const Path& path = attempt.path();
    // One click may slide several tiles, past the end of a phrase.
    for (int made = moves_ + 1; made <= attempt.moves() && phrases_done() < std::ssize(plan_); ++made) {
        const std::optional<Pattern>& aim = plan_[phrases_done()].aim;
        if (aim && aim->matches(*drill_case.task.start.after(std::span(path).first(made)))) done_after_.push_back(made);
    }
    moves_ = attempt.moves();
    std::erase_if(done_after_, [&](int made) { return made > moves_; });

    const std::optional<Tile> last = path.empty() ? std::nullopt : std::optional(path.back());
    job_ = services_.jobs.start([&solver = services_.tasks, drill_case, board = attempt.board(),
                                 last](const std::stop_token& stop) -> std::optional<coach::Line> {
        auto way = way_on(solver, drill_case, board, last, stop);
        if (!way) return std::nullopt;
        return advised_line(drill_case, board, std::move(way->moves));
    });
}

void PlanHint::update() {
    const auto answer = job_.take();
    if (!answer) return;
    const std::optional<coach::Line>& rest = *answer;
    if (rest) done_after_.resize(coach::still_done(std::span(plan_).first(done_after_.size()), rest->plan));
    plan_.erase(plan_.begin() + phrases_done(), plan_.end());
    moves_left_.reset();
    if (!rest) return;
    plan_.insert(plan_.end(), rest->plan.begin(), rest->plan.end());
    moves_left_ = rest->length();
}

const coach::Phrase* PlanHint::next() const {
    return job_.pending() || job_.failed() || phrases_done() >= std::ssize(plan_) ? nullptr : &plan_[phrases_done()];
}

}  // namespace fifteen::drills
