#include "features/progress/trends.hpp"

#include <algorithm>

#include "engine/coach/deal.hpp"

namespace fifteen::progress {
namespace {

class TrendSums {
public:
    explicit TrendSums(std::size_t points) : points_(points) {}

    void add(std::size_t point, double value) {
        points_[point].add(value);
        all_.add(value);
    }

    [[nodiscard]] Trend trend() const {
        Trend means{.mean = all_.mean()};
        for (const Sum& point : points_) means.values.push_back(point.mean());
        return means;
    }

private:
    struct Sum {
        double total = 0;
        int count = 0;

        void add(double value) {
            total += value;
            ++count;
        }
        [[nodiscard]] std::optional<double> mean() const {
            return count == 0 ? std::nullopt : std::optional(total / count);
        }
    };

    std::vector<Sum> points_;
    Sum all_;
};

}  // namespace

Trends trends_of(std::span<const store::GameEntry> games) {
    Trends trends{.games = static_cast<int>(games.size())};
    trends.games_a_point = std::max(1, (trends.games + most_trend_points - 1) / most_trend_points);
    const std::size_t points = (trends.games + trends.games_a_point - 1) / trends.games_a_point;
    trends.times.resize(points);
    TrendSums over_par(points);
    TrendSums slips(points);
    TrendSums ratio(points);
    TrendSums moves(points);
    TrendSums limit(points);
    std::vector<std::pair<Group, TrendSums>> stages;

    // From the latest back, so that the short run, if there is one, is the oldest.
    for (int age = 0; age < trends.games; ++age) {
        const store::GameEntry& game = games[games.size() - 1 - age];
        const Summary& summary = *game.summary;
        const std::size_t point = points - 1 - age / trends.games_a_point;
        if (age % trends.games_a_point == 0) trends.times[point] = game.started;

        int game_over_par = 0;
        for (const Split& split : summary.splits) {
            // A stage that fell into place by itself shows no skill.
            if (split.state != SplitState::Done || split.par == 0) continue;
            auto stage = std::ranges::find_if(stages, [&](const auto& known) { return known.first == split.group; });
            if (stage == stages.end()) stage = stages.emplace(stage, split.group, TrendSums(points));
            const int over = std::max(0, split.moves - split.par);
            stage->second.add(point, over);
            game_over_par += over;
        }
        if (!game.finished()) continue;
        if (!summary.splits.empty()) over_par.add(point, game_over_par);
        if (summary.balance) slips.add(point, summary.slips);
        if (summary.shortest > 0) ratio.add(point, static_cast<double>(summary.moves) / *summary.shortest);
        if (!game.level || !summary.shortest) continue;
        moves.add(point, summary.moves);
        limit.add(point, game.limit.value_or(coach::move_limit(*game.level, *summary.shortest)));
    }

    trends.over_par = over_par.trend();
    trends.slips = slips.trend();
    trends.ratio_to_shortest = ratio.trend();
    trends.moves = moves.trend();
    trends.limit = limit.trend();
    for (const auto& [group, sums] : stages) trends.stages.push_back({group, sums.trend()});
    std::ranges::sort(trends.stages, {}, [](const StageTrend& stage) { return stage.group.tiles; });
    return trends;
}

}  // namespace fifteen::progress
