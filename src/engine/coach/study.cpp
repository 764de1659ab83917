#include "engine/coach/study.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

#include "base/executor.hpp"
#include "engine/coach/deal.hpp"

namespace fifteen::coach {
namespace {

/// The deal's games are its shortest, then each player's in the order of the lineup.
void count_deal(Study& study, const PlayedDeal& played) {
    const auto game_by = [&](Player player) -> const auto& {
        return played.games[1 + (&study.of(player) - study.players.data())];
    };
    const int shortest = played.games.front().length();
    study.shortest.add(shortest);
    for (PlayerRecord& record : study.players) {
        const method::Solution& game = game_by(record.player);
        record.add(game.length(), move_limit(study.plan.level, shortest));
        for (std::size_t stage = 0; stage < record.stages.size(); ++stage)
            record.stages[stage].moves.add(game.stage_moves[stage]);
    }

    if (study.plan.lineup != Lineup::Methods) return;
    const int by_rows = game_by(Player::Single).length();
    const int sideways = game_by(Player::Sideways).length();
    if (by_rows == sideways) return;
    ++study.orders_differ;
    for (const OrderGuess guess : order_guess_names.values())
        if (guesses_order(guess, played.board, by_rows, sideways) == true)
            ++study.right_guesses[static_cast<std::size_t>(guess)];
}

}  // namespace

void Tally::add(int length) {
    if (length >= std::ssize(counts_)) counts_.resize(length + 1);
    ++counts_[length];
    ++count_;
}

double Tally::mean() const {
    double total = 0;
    for (int length = 0; length < std::ssize(counts_); ++length) total += 1.0 * length * counts_[length];
    return count_ > 0 ? total / count_ : 0;
}

double Tally::deviation() const {
    const double middle = mean();
    double squares = 0;
    for (int length = 0; length < std::ssize(counts_); ++length)
        squares += (length - middle) * (length - middle) * counts_[length];
    return count_ > 1 ? std::sqrt(squares / (count_ - 1)) : 0;
}

int Tally::percentile(int percent) const {
    std::int64_t reached = 0;
    for (int length = 0; length < std::ssize(counts_); ++length) {
        reached += counts_[length];
        if (reached > 0 && reached * 100 >= std::int64_t{count_} * percent) return length;
    }
    return 0;
}

std::span<const Player> players_of(Lineup lineup) {
    return lineup == Lineup::Ladder ? std::span<const Player>(ladder_players) : compared_players;
}

const PlayerRecord& Study::of(Player player) const {
    return *std::ranges::find(players, player, &PlayerRecord::player);
}

Study::Study(const StudyPlan& study_plan) : plan(study_plan) {
    for (const Player player : players_of(plan.lineup)) {
        PlayerRecord& record = players.emplace_back();
        record.player = player;
        for (const method::Method by = stages_counted_for(player); const method::Stage& stage : by.stages())
            record.stages.push_back({group_of(stage), {}});
    }
}

std::optional<double> Study::guess_rate(OrderGuess guess) const {
    if (orders_differ == 0) return std::nullopt;
    return 1.0 * right_guesses[static_cast<std::size_t>(guess)] / orders_differ;
}

Strategy shortest_play(const optimal::Solver& solver, const std::stop_token& stop) {
    return [&solver, stop](const Board& board) { return method::Solution{solver.solve({board}, stop).path, {}}; };
}

void play_deals(const StudyPlan& plan, Size size, const std::vector<Strategy>& strategies,
                const std::function<void(const PlayedDeal&)>& count, const std::stop_token& stop, int threads) {
    std::mutex counting;
    std::atomic<std::int64_t> next_deal = 0;
    run_together(std::min(threads, plan.deals), [&] {
        for (std::int64_t n = next_deal++; n < plan.deals; n = next_deal++) {
            PlayedDeal played{deal(plan.level, nth_seed(plan.seed, n), size), {}};
            for (const Strategy& strategy : strategies) {
                played.games.push_back(strategy(played.board));
                if (stop.stop_requested()) return;
            }
            const std::scoped_lock lock(counting);
            count(played);
        }
    });
}

Study run_study(const StudyPlan& plan, const optimal::Solver& solver, const std::stop_token& stop,
                const StudyOptions& options) {
    std::vector strategies{shortest_play(solver, stop)};
    for (const Player player : players_of(plan.lineup)) strategies.emplace_back(std::bind_front(played_by, player));
    Study study(plan);
    const auto count = [&](const PlayedDeal& played) {
        count_deal(study, played);
        if (options.on_progress) options.on_progress(study);
    };
    play_deals(plan, classic_size, strategies, count, stop, options.threads);
    return study;
}

}  // namespace fifteen::coach
