#include "features/review/finding_try.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "common/skills/cards.hpp"

namespace fifteen::review {

FindingTry::FindingTry(const coach::Finding& finding, const Board& goal)
    : better_(finding.better), attempt_(task_of(finding.start, {finding.aim, finding.better.moves}, goal)) {}

void FindingTry::apply(const BoardCommand& command) {
    std::visit(Overloaded{
                   [&](const SlideTo& slide) { attempt_.slide_to(slide.cell); },
                   [&](const TakeBack&) { attempt_.take_back(); },
                   [&](const Redo&) {},
                   [&](const Restart&) {
                       attempt_ = TaskAttempt(attempt_.task());
                       hinted_until_ = 0;
                   },
                   [&](const AskHint&) {
                       if (attempt_.done()) return;
                       while (!phrase()) attempt_.take_back();
                       attempt_.count_hint();
                       hinted_until_ = 0;
                       for (const coach::Phrase& each : better_.plan)
                           if (hinted_until_ <= attempt_.moves()) hinted_until_ += static_cast<int>(each.moves.size());
                   },
               },
               command);
}

int FindingTry::moves_on_line() const {
    return static_cast<int>(std::ranges::mismatch(better_.moves, attempt_.path()).in1 - better_.moves.begin());
}

std::optional<int> FindingTry::phrase() const {
    if (moves_on_line() < attempt_.moves()) return std::nullopt;
    int passed = 0;
    int moves = 0;
    for (const coach::Phrase& each : better_.plan) {
        moves += static_cast<int>(each.moves.size());
        passed += moves <= attempt_.moves() ? 1 : 0;
    }
    return passed;
}

std::span<const Tile> FindingTry::hinted() const {
    if (!phrase() || hinted_until_ <= attempt_.moves()) return {};
    return std::span(better_.moves).first(hinted_until_).subspan(attempt_.moves());
}

}  // namespace fifteen::review
