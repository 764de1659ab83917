#include "features/drills/case_play.hpp"

namespace fifteen::drills {

CasePlay::CasePlay(Services& services, DrillCase drill_case, Occasion occasion)
    : services_(services), case_(std::move(drill_case)), attempt_(case_.task), occasion_(occasion), hint_(services) {
    update();
}

void CasePlay::slide_to(Cell cell) {
    const SlideResult result = attempt_.slide_to(cell);
    refused_ = result == SlideResult::Locked;
    if (result == SlideResult::Moved) hint_.forget();
}

void CasePlay::ask_hint() {
    if (case_.question || hint() || hint_.seeking()) return;
    attempt_.count_hint();
    hint_.seek(attempt_);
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
    const Duration away_from = last_input_ + longest_thought;
    time_ += std::max(std::min(now, away_from) - *ticked_, Duration{});
    ticked_ = now;
    if (now < away_from) services_.update_after(std::chrono::seconds{1} - time_ % std::chrono::seconds{1});
}

EndedCase CasePlay::ended(Outcome outcome, const std::optional<DrillAnswer>& given) const {
    const Attempt attempt{.at = services_.clock.wall(),
                          .drill = case_.skill.drill,
                          .family = case_.skill.family,
                          .occasion = occasion_,
                          .outcome = outcome,
                          .par = case_.par(),
                          .moves = given ? 1 : attempt_.moves(),
                          .hints = attempt_.hints(),
                          .time = time_};
    const Tile* const tile = given ? std::get_if<Tile>(&*given) : nullptr;
    return {case_, attempt, tile != nullptr ? Path{*tile} : attempt_.path(), given};
}

}  // namespace fifteen::drills
