#include "features/review/reviewer.hpp"

#include <algorithm>

#include "common/skills/cards.hpp"
#include "engine/coach/review.hpp"
#include "platform/system.hpp"
#include "store/archive.hpp"

namespace fifteen::review {

Reviewer::Reviewer(Services& services) : services_(services), background_(2 * core_count(), run_in_background) {}

void Reviewer::update() {
    store::Archive& archive = services_.archive;
    if (!loading_.pending() && !job_.pending()) {
        if (revision_ != archive.revision()) load_next();
        return;
    }
    const store::GameEntry* const entry = archive.find_game(reviewing_);
    if (auto game = loading_.take().value_or(std::nullopt); game && entry != nullptr)
        review(std::move(*game), entry->shows_skill());
    const std::optional<Reviewed> reviewed = job_.take();
    if (loading_.pending() || job_.pending()) return;
    // A game whose method has changed meanwhile is left without a summary, and so comes up again.
    if (!reviewed)
        failed_.insert(reviewing_);
    else if (entry != nullptr && entry->method == reviewing_by_)
        archive.put_review(reviewing_, reviewed->summary, reviewed->cards);
    load_next();
}

void Reviewer::load_next() {
    store::Archive& archive = services_.archive;
    revision_ = archive.revision();
    const auto games = archive.games();
    const auto next = std::find_if(games.rbegin(), games.rend(), [this](const store::GameEntry& entry) {
        return entry.ended() && !entry.summary && !failed_.contains(entry.id);
    });
    if (next == games.rend()) return;
    reviewing_ = next->id;
    reviewing_by_ = next->method;
    loading_ = archive.load_game(services_.jobs, next->id);
}

void Reviewer::review(Game game, bool makes_cards) {
    const auto work = [game = std::move(game), makes_cards, &solver = services_.solver,
                       now = services_.clock.wall()](const std::stop_token& stop) -> Reviewed {
        const coach::Coach grader(solver, game.goal, game.method.value_or(MethodChoice{}));
        const coach::Review review = coach::review(grader, game, stop);
        if (stop.stop_requested()) return {};
        Reviewed reviewed{coach::summary_of(review)};
        // The review of an unsolvable board has no steps to count.
        reviewed.summary.moves = game.length();
        if (!makes_cards || !review.method || review.turned) return reviewed;
        const coach::Findings findings = coach::findings_of(grader, game, stop);
        reviewed.cards = cards_from(findings, *review.method, now);
        // Stages that were not played say nothing of the player's skill at them.
        if (findings.style) reviewed.summary.splits.clear();
        return reviewed;
    };
    job_ = services_.jobs.start(work, [this](const Executor::Work& job) {
        if (!background_.try_post(job)) run_soon(job);
    });
}

}  // namespace fifteen::review
