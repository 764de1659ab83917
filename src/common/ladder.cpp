#include "common/ladder.hpp"

#include "common/skills/mastery.hpp"
#include "store/archive.hpp"

namespace fifteen {

std::vector<store::GameEntry> ladder_games(std::span<const store::GameEntry> games) {
    std::vector<store::GameEntry> latest;
    for (auto game = games.rbegin(); game != games.rend() && std::ssize(latest) < recent_games; ++game) {
        const bool unaided = game->finished() && game->help == Help::Unassisted;
        const bool for_moves = game->shows_skill() && game->mode != Mode::Speed;
        // Only a game towards the standard goal has a method in its summary.
        if (unaided && for_moves && game->size() == classic_size && game->summary && game->summary->method)
            latest.insert(latest.begin(), *game);
    }
    return latest;
}

void FootholdWatch::enter() {
    if (job_.failed()) grounds_.reset();
}

void FootholdWatch::update() {
    if (const auto found = job_.take()) foothold_ = found;
    const MethodChoice own = services_.settings.method;
    if (grounds_ && grounds_->method == own && revision_ == services_.archive.revision()) return;
    revision_ = services_.archive.revision();

    Grounds grounds{{}, own};
    std::vector<coach::SolvedDeal> solved;
    for (const store::GameEntry& game : ladder_games(services_.archive.games())) {
        grounds.games.push_back(game.id);
        solved.push_back({game.start, game.moves});
    }
    if (grounds == grounds_) return;
    grounds_ = std::move(grounds);
    job_ = services_.jobs.start([solved, own](const std::stop_token&) { return coach::foothold_of(solved, own); });
}

}  // namespace fifteen
