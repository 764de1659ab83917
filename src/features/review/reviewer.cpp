#include "features/review/reviewer.hpp"

#include <algorithm>

#include "common/skills/cards.hpp"
#include "engine/coach/review.hpp"
#include "platform/system.hpp"
#include "store/archive.hpp"

namespace fifteen::review {

void Reviewer::update() {
    store::Archive& archive = services_.archive;
    if (job_.pending()) {
        const std::optional<Findings> findings = job_.take().value_or(std::nullopt);
        if (job_.pending()) return;
        // A game whose method has changed meanwhile is left without a summary, and so comes up again.
        const store::GameEntry* const entry = archive.find_game(reviewing_);
        if (!findings)
            failed_.insert(reviewing_);
        else if (entry != nullptr && entry->method == reviewing_by_)
            archive.put_review(reviewing_, findings->summary, findings->cards);
    } else if (revision_ == archive.revision()) {
        return;
    }
    revision_ = archive.revision();
    const auto games = archive.games();
    const auto next = std::find_if(games.rbegin(), games.rend(), [this](const store::GameEntry& entry) {
        return entry.ended() && !entry.summary && !failed_.contains(entry.id);
    });
    if (next != games.rend()) start(*next);
}

void Reviewer::start(const store::GameEntry& entry) {
    reviewing_ = entry.id;
    reviewing_by_ = entry.method;
    job_ = services_.jobs.start([loading = services_.archive.load_game(entry.id), makes_cards = entry.shows_skill(),
                                 &solver = services_.solver,
                                 now = services_.clock.wall()](const std::stop_token& stop) -> std::optional<Findings> {
        run_in_background();
        const std::optional<Game>& game = loading.get();
        if (!game) return std::nullopt;
        const coach::Coach grader(solver, game->goal, game->method.value_or(MethodChoice{}));
        const coach::Review review = coach::review(grader, *game, stop);
        if (stop.stop_requested()) return std::nullopt;
        Findings findings{coach::summary_of(review)};
        // The review of an unsolvable board has no steps to count.
        findings.summary.moves = game->length();
        if (makes_cards) findings.cards = cards_from(*game, review, now);
        return findings;
    });
}

}  // namespace fifteen::review
