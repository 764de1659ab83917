#include "engine/coach/climb.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/coach/deal.hpp"
#include "engine/coach/method_paths.hpp"

namespace fifteen::coach {
namespace {

/// Games this much longer than the lowest rung's are not on the ladder. Its own free choices stay within it.
constexpr double off_the_ladder = 1.25;

}  // namespace

Player rung_taught_by(MethodChoice choice) {
    const MethodRules& rules = rules_of(choice.id);
    if (rules.by_recipe()) return rules.play == StagePlay::Taught ? Player::Basic : Player::Nearer;
    if (rules.split == LineSplit::Whole) return Player::Rows;
    return rules.lines == LineOrder::Free ? Player::Habits : Player::Single;
}

std::optional<Player> rung_after(std::optional<Player> rung) {
    const auto place = rung ? std::ranges::find(climb, *rung) - climb.begin() + 1 : 0;
    return place < std::ssize(climb) ? std::optional(climb[place]) : std::nullopt;
}

Foothold foothold_of(std::span<const SolvedDeal> games, MethodChoice own) {
    if (games.empty()) return {rung_taught_by(own)};
    int moves = 0;
    std::map<Player, int> totals;
    for (const SolvedDeal& game : games) {
        moves += game.moves;
        for (const Player rung : climb) totals[rung] += played_by(rung, game.start).length();
    }
    const Player nearest = std::ranges::min(climb, {}, [&](Player rung) { return std::abs(totals[rung] - moves); });
    const bool below = moves > off_the_ladder * totals[climb.front()];
    const auto count = static_cast<double>(games.size());
    return {.rung = below ? std::nullopt : std::optional(nearest),
            .games = static_cast<int>(games.size()),
            .mean_moves = moves / count,
            .rung_mean_moves = totals[below ? climb.front() : nearest] / count};
}

std::optional<LevelOdds> level_odds(Level level, const optimal::Solver& solver, const std::stop_token& stop,
                                    const OddsPlan& plan) {
    LevelOdds odds{level};
    const Strategy best_known = [&](const Board& board) {
        optimal::SearchOptions options;
        options.budget = plan.budget;
        options.known_path = plain_path(board, Board(plan.size));
        optimal::Answer answer = solver.solve({board}, stop, options);
        odds.proved = odds.proved && answer.exact();
        return method::Solution{std::move(answer.path), {}};
    };
    std::vector strategies{optimal::always_exact(plan.size) ? shortest_play(solver, stop) : best_known};
    for (const Player rung : climb)
        if (rung != Player::Rows || method::Method::of({MethodId::Rows}, plan.size)) odds.rungs[rung].player = rung;
    for (const auto& entry : odds.rungs) strategies.emplace_back(std::bind_front(played_by, entry.first));
    const auto count = [&](const PlayedDeal& played) {
        auto game = played.games.begin();
        odds.shortest.add(game->length());
        const int limit = move_limit(level, game->length());
        for (auto& entry : odds.rungs) entry.second.add((++game)->length(), limit);
    };
    play_deals({.level = level, .deals = plan.deals}, plan.size, strategies, count, stop);
    return odds.deals() < plan.deals ? std::nullopt : std::optional(odds);
}

}  // namespace fifteen::coach
