#include "engine/coach/study.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

#include "base/executor.hpp"
#include "engine/coach/deal.hpp"

namespace fifteen::coach {
namespace {

struct PlayedDeal {
    Board board;
    int shortest = 0;
    /// In the order of `Player`.
    std::vector<method::Solution> games;

    [[nodiscard]] int moves_of(Player player) const { return games[static_cast<std::size_t>(player)].length(); }
};

std::optional<int> shortest_of_deal(const Board& board, const optimal::Solver& solver, const std::stop_token& stop) {
    const optimal::Answer answer = solver.solve({board}, stop);
    return answer.exact() && !stop.stop_requested() ? answer.upper : std::nullopt;
}

void count_deal(Study& study, const PlayedDeal& played) {
    study.shortest.add(played.shortest);
    const int limit = move_limit(study.plan.level, played.shortest);
    for (std::size_t i = 0; i < study.players.size(); ++i) {
        PlayerRecord& record = study.players[i];
        const method::Solution& game = played.games[i];
        record.moves.add(game.length());
        record.wins += game.length() <= limit ? 1 : 0;
        for (std::size_t stage = 0; stage < record.stages.size(); ++stage)
            record.stages[stage].moves.add(game.stage_moves[stage]);
    }

    const int by_rows = played.moves_of(Player::Single);
    const int sideways = played.moves_of(Player::Sideways);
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

Study::Study(const StudyPlan& study_plan) : plan(study_plan) {
    for (const Player player : player_names.values()) {
        PlayerRecord& record = players.emplace_back();
        record.player = player;
        for (const method::Stage& stage : stages_counted_for(player).stages())
            record.stages.push_back({group_of(stage), {}});
    }
}

std::optional<double> Study::guess_rate(OrderGuess guess) const {
    if (orders_differ == 0) return std::nullopt;
    return 1.0 * right_guesses[static_cast<std::size_t>(guess)] / orders_differ;
}

Study run_study(const StudyPlan& plan, const optimal::Solver& solver, const std::stop_token& stop,
                const StudyOptions& options) {
    Study study(plan);
    std::mutex counting;
    std::atomic<std::int64_t> next_deal = 0;
    run_together(std::min(options.threads, plan.deals), [&] {
        for (std::int64_t n = next_deal++; n < plan.deals; n = next_deal++) {
            const Board board = deal(plan.level, nth_seed(plan.seed, n));
            const auto shortest = shortest_of_deal(board, solver, stop);
            if (!shortest) return;
            PlayedDeal played{board, *shortest, {}};
            for (const Player player : player_names.values()) played.games.push_back(played_by(player, board));
            const std::scoped_lock lock(counting);
            count_deal(study, played);
            if (options.on_progress) options.on_progress(study);
        }
    });
    return study;
}

std::optional<LevelOdds> level_odds(Level level, Size size, const optimal::Solver& solver, const std::stop_token& stop,
                                    int deals) {
    if (!optimal::always_exact(size)) return std::nullopt;
    std::vector<method::Method> methods;
    for (const MethodId id : method_names.values())
        if (const auto fits = method::Method::of({id}, size)) methods.push_back(*fits);

    LevelOdds odds;
    std::map<MethodId, int> wins;
    for (; odds.deals < deals; ++odds.deals) {
        const Board board = deal(level, nth_seed(StudyPlan{}.seed, odds.deals), size);
        const auto shortest = shortest_of_deal(board, solver, stop);
        if (!shortest) return std::nullopt;
        odds.shortest.add(*shortest);
        for (const method::Method& each : methods)
            wins[each.choice().id] += each.solve(board).length() <= move_limit(level, *shortest) ? 1 : 0;
    }
    for (const auto& [id, won] : wins) odds.win_rate[id] = 1.0 * won / odds.deals;
    return odds;
}

}  // namespace fifteen::coach
