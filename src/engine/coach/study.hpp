#pragma once

#include <functional>
#include <stop_token>

#include "engine/coach/players.hpp"
#include "engine/optimal/solver.hpp"
#include "records/game.hpp"
#include "records/summary.hpp"

namespace fifteen::coach {

/// How often each length came up. Its figures are 0 while it is empty.
class Tally {
public:
    void add(int length);

    [[nodiscard]] int count() const { return count_; }
    /// Indexed by length, up to the greatest.
    [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
    [[nodiscard]] double mean() const;
    /// The sample's standard deviation.
    [[nodiscard]] double deviation() const;
    /// The least length that this many in a hundred do not exceed; 0 gives the least of all, 100 the greatest.
    [[nodiscard]] int percentile(int percent) const;

    bool operator==(const Tally&) const = default;

private:
    std::vector<int> counts_;
    int count_ = 0;
};

struct StageTally {
    Group group;
    Tally moves;

    bool operator==(const StageTally&) const = default;
};

struct PlayerRecord {
    Player player{};
    Tally moves;
    int wins = 0;
    std::vector<StageTally> stages;

    void add(int length, int limit) {
        moves.add(length);
        wins += length <= limit ? 1 : 0;
    }
    /// From 0 to 1.
    [[nodiscard]] double win_rate() const { return moves.count() > 0 ? 1.0 * wins / moves.count() : 0; }

    bool operator==(const PlayerRecord&) const = default;
};

inline constexpr int default_study_deals = 1000;
inline constexpr int max_study_deals = 10'000'000;

/// Who plays: `compared_players` or `ladder_players`.
enum class Lineup { Methods, Ladder };

[[nodiscard]] std::span<const Player> players_of(Lineup lineup);

/// The deals are the first `deals` of the seed's series.
struct StudyPlan {
    Level level = Level::Easy;
    Seed seed{1};
    int deals = default_study_deals;
    Lineup lineup = Lineup::Methods;

    auto operator<=>(const StudyPlan&) const = default;
};

/// A way to solve a deal.
using Strategy = std::function<method::Solution(const Board&)>;

/// The size must be one that is always exact. Its games have no stages.
[[nodiscard]] Strategy shortest_play(const optimal::Solver& solver, const std::stop_token& stop);

struct PlayedDeal {
    Board board;
    /// One for each strategy.
    std::vector<method::Solution> games;
};

/// Plays each deal by every strategy and hands it to `count`: never two at once, and in order on one thread. A deal
/// during which it is stopped is not counted.
void play_deals(const StudyPlan& plan, Size size, const std::vector<Strategy>& strategies,
                const std::function<void(const PlayedDeal&)>& count, const std::stop_token& stop, int threads = 1);

/// What the players made of the deals played so far. It holds only counts, so threads cannot change the outcome.
struct Study {
    explicit Study(const StudyPlan& study_plan = {});

    StudyPlan plan;
    Tally shortest;
    /// In the order of the plan's lineup.
    std::vector<PlayerRecord> players;
    /// Deals on which `single` and `sideways` differ, and how many of them each `OrderGuess` got right.
    int orders_differ = 0;
    std::array<int, 2> right_guesses{};

    [[nodiscard]] int played() const { return shortest.count(); }
    [[nodiscard]] bool complete() const { return played() >= plan.deals; }
    /// The player must be in the lineup.
    [[nodiscard]] const PlayerRecord& of(Player player) const;
    /// From 0 to 1; nothing until the orders have differed.
    [[nodiscard]] std::optional<double> guess_rate(OrderGuess guess) const;

    bool operator==(const Study&) const = default;
};

struct StudyOptions {
    int threads = 1;
    /// Called after each deal, from any of the threads but never from two at once.
    std::function<void(const Study&)> on_progress;
};

/// On 4×4. If stopped, it returns the deals that it has finished.
[[nodiscard]] Study run_study(const StudyPlan& plan, const optimal::Solver& solver, const std::stop_token& stop = {},
                              const StudyOptions& options = {});

}  // namespace fifteen::coach
