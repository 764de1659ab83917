#include "features/learn/search_race.hpp"

#include "engine/optimal/solver.hpp"

namespace fifteen::learn {
namespace {

void race_with_tables(const optimal::Query& query, const optimal::Solver& solver, SearchLane& lane,
                      const std::function<bool()>& go_on, const std::stop_token& stop) {
    for (int bound = solver.within(query, 0, stop).lower; go_on();) {
        const optimal::Answer answer = solver.within(query, bound, stop);
        // A bound below the tables' estimate of the start is refused without any search.
        if (answer.nodes > 0 || answer.upper) lane.rounds.push_back({bound, answer.nodes});
        if (answer.upper && *answer.upper <= bound) {
            lane.state = SearchLane::State::Solved;
            return;
        }
        if (answer.lower <= bound) return;
        bound = answer.lower;
    }
}

void race_without_tables(PlainSearch search, SearchLane& lane, const std::function<bool()>& go_on) {
    for (int bound = search.estimate(); go_on(); bound += 2) {
        const std::uint64_t before = search.nodes();
        lane.rounds.push_back({bound});
        const PlainSearch::Pass result = search.pass(bound, [&](std::uint64_t nodes) {
            lane.rounds.back().nodes = nodes - before;
            return go_on() && nodes < most_race_nodes;
        });
        lane.rounds.back().nodes = search.nodes() - before;
        if (result == PlainSearch::Pass::Found) lane.state = SearchLane::State::Solved;
        if (result != PlainSearch::Pass::Exhausted) return;
    }
}

}  // namespace

std::uint64_t SearchLane::nodes() const {
    std::uint64_t total = 0;
    for (const Round& round : rounds) total += round.nodes;
    return total;
}

SearchRace race_estimates(const Board& board, const Board& goal, const optimal::Solver& solver,
                          const std::function<void(const SearchRace&)>& report, const std::stop_token& stop) {
    SearchRace race;
    const auto go_on = [&] {
        report(race);
        return !stop.stop_requested();
    };
    for (const Estimate estimate : {Estimate::Tables, Estimate::LinearConflict, Estimate::TileDistance}) {
        SearchLane& lane = race[static_cast<std::size_t>(estimate)];
        lane.state = SearchLane::State::Running;
        if (estimate == Estimate::Tables)
            race_with_tables({board, goal}, solver, lane, go_on, stop);
        else
            race_without_tables(PlainSearch(board, goal, estimate), lane, go_on);
        if (lane.state == SearchLane::State::Running) lane.state = SearchLane::State::GaveUp;
    }
    return race;
}

}  // namespace fifteen::learn
