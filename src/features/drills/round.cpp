#include "features/drills/round.hpp"

#include <algorithm>
#include <map>

#include "engine/coach/habit_losses.hpp"

namespace fifteen::drills {

Round::Round(const DrillChoice& choice, std::span<const Attempt> attempts, MethodChoice own) : own_(own) {
    const SetStart start = set_start(attempts, choice, own);
    for (int place = 0; place < cases_in_a_set; ++place) slots_.push_back({{choice, own, start, place}});
}

Round::Round(TrainingPlan plan, std::span<const Attempt> attempts, MethodChoice own)
    : own_(own), plan_(std::move(plan)) {
    for (int number = 0; number < std::ssize(plan_.exercises); ++number) {
        const Exercise& exercise = plan_.exercises[number];
        const SetStart start = set_start(attempts, exercise.choice, own);
        for (int place = 0; place < exercise.cases; ++place) {
            slots_.push_back({{exercise.choice, own, start, place, exercise.cases}, number});
            if (!exercise.cards.empty()) slots_.back().order.card = exercise.cards[place];
        }
    }
}

CaseOrder Round::next_order(std::span<const Attempt> attempts) const {
    CaseOrder next = slots_[results_.size()].order;
    if (next.choice.drill == Drill::Finish) next.start = {finish_distance(attempts)};
    return next;
}

const Exercise* Round::exercise(int place) const {
    return training() ? &plan_.exercises[slots_[place].exercise] : nullptr;
}

RoundTally Round::tally() const {
    RoundTally tally;
    for (const CaseResult& result : results_) {
        if (!result.attempt) continue;
        ++tally.tried;
        tally.clean += result.attempt->clean() ? 1 : 0;
        tally.hinted += result.attempt->at_par() && !result.attempt->clean() ? 1 : 0;
    }
    return tally;
}

std::optional<coach::Finding> Round::chief_miss() const {
    std::vector<coach::Finding> misses;
    for (const CaseResult& result : results_)
        if (result.miss) misses.push_back(*result.miss);
    const coach::Finding* chief = coach::chief_finding(misses);
    return chief != nullptr ? std::optional(*chief) : std::nullopt;
}

/// One miss may be chance, and "the rest" of a drill's cases are no subject to work on.
std::optional<DrillChoice> Round::missed_most() const {
    std::map<Skill, int> misses;
    for (const CaseResult& result : results_)
        if (result.attempt && !result.attempt->at_par()) ++misses[result.drill_case.skill];
    if (!training()) std::erase_if(misses, [](const auto& count) { return count.first.family == Family::General; });
    const auto most = std::ranges::max_element(misses, {}, [](const auto& count) { return count.second; });
    if (most == misses.end() || most->second < 2) return std::nullopt;
    return most->first.family == Family::General ? DrillChoice{most->first.drill} : choice_of(most->first);
}

NextStep Round::after_good_set(std::span<const Attempt> attempts, const CaseBook* book) const {
    using Kind = NextStep::Kind;
    const DrillChoice& choice = order(0).choice;
    if (choice.drill == Drill::Finish && finish_distance(attempts) < farthest_finish) return {Kind::Harder, choice};
    if (book != nullptr && book->count(choice.family) > 0) {
        const auto pars = [&](SetStart start) {
            return rising_pars(book->pars(choice.family), start, cases_in_a_set, method_for(choice.drill, own_).id);
        };
        if (pars(set_start(attempts, choice, own_)) > pars(order(0).start)) return {Kind::Harder, choice};
    }
    if (choice.family) return {Kind::NewDrill, {choice.drill}};
    // The next section has lessons of its own to take first.
    const auto next = std::ranges::find(drill_table(), choice.drill, &DrillInfo::drill) + 1;
    if (next == drill_table().end() || next->section != info(choice.drill).section) return {Kind::PlayGame};
    return {Kind::NewDrill, {next->drill}};
}

NextStep Round::next_step(std::span<const Attempt> attempts, const CaseBook* book) const {
    using Kind = NextStep::Kind;
    const std::optional<DrillChoice> weakest = missed_most();
    if (training()) return weakest ? NextStep{Kind::Weakest, *weakest} : NextStep{Kind::PlayGame};

    const DrillChoice& choice = order(0).choice;
    const auto [tried, clean, hinted] = tally();
    const int missed = tried - clean - hinted;
    if (went_well(clean, tried)) return after_good_set(attempts, book);
    if (went_well(missed, tried)) return {Kind::Lesson, choice};
    if (weakest && weakest != choice) return {Kind::Weakest, *weakest};
    return {hinted > missed ? Kind::WithoutHints : Kind::Again, choice};
}

}  // namespace fifteen::drills
