#include "features/drills/case_play.hpp"

#include <algorithm>

namespace fifteen::drills {

CasePlay::CasePlay(Services& services, DrillCase drill_case, Occasion occasion, std::span<const Tile> opening)
    : services_(services), case_(std::move(drill_case)), attempt_(case_.task), occasion_(occasion), hint_(services) {
    for (const Tile tile : opening) attempt_.slide(tile);
    update();
}

void CasePlay::slide_to(Cell cell) {
    const SlideResult result = attempt_.slide_to(cell);
    refused_ = result == SlideResult::Locked;
    if (result == SlideResult::Moved) follow_with_hint();
}

void CasePlay::take_back() {
    refused_ = false;
    if (attempt_.take_back()) follow_with_hint();
}

void CasePlay::ask_hint() {
    if (case_.question) return;
    refused_ = false;
    if (hint_level() != HintLevel::Route) attempt_.count_hint();
    if (hint_.next() == nullptr) follow_with_hint();
}

void CasePlay::follow_with_hint() {
    if (hint_level() != HintLevel::None && !attempt_.done()) hint_.follow(case_, attempt_);
}

void CasePlay::note_input() {
    update();
    last_input_ = services_.clock.steady();
}

void CasePlay::update() {
    // A longer silence is time away from the drill, and is not counted.
    constexpr Duration longest_thought = std::chrono::minutes{1};
    hint_.update();
    const Duration now = services_.clock.steady();
    if (!ticked_) ticked_ = last_input_ = now;
    time_ += std::max(std::min(now, last_input_ + longest_thought) - *ticked_, Duration{});
    ticked_ = now;
}

Attempt CasePlay::record(Outcome outcome) const {
    return {.at = services_.clock.wall(),
            .drill = case_.skill.drill,
            .family = case_.skill.family,
            .occasion = occasion_,
            .outcome = outcome,
            .par = case_.par(),
            .moves = case_.question ? 1 : attempt_.moves(),
            .hints = attempt_.hints(),
            .time = time_,
            .par_rule = par_rule_for(case_.skill.drill, case_.task.method.value_or(MethodChoice{}))};
}

}  // namespace fifteen::drills
