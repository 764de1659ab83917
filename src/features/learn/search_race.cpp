#include "features/learn/search_race.hpp"

#include "engine/optimal/plain_search.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::learn {
namespace {

void race_with_tables(const optimal::Query& query, const optimal::Solver& solver, SearchLane& lane,
                      const std::function<bool()>& go_on, const std::stop_token& stop) {
    const optimal::SearchOptions options{.warm_up = optimal::WarmUp::None};
    for (int bound = solver.within(query, 0, stop, options).lower; go_on();) {
        const optimal::Answer answer = solver.within(query, bound, stop, options);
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

void race_without_tables(optimal::PlainSearch search, SearchLane& lane, const std::function<bool()>& go_on) {
    const auto interrupted = [&](std::uint64_t nodes) {
        lane.rounds.back().nodes += nodes;
        return !go_on() || lane.nodes() >= most_race_nodes;
    };
    while (lane.state == SearchLane::State::Running && lane.nodes() < most_race_nodes && go_on()) {
        lane.rounds.push_back({search.bound()});
        const optimal::PlainSearch::Pass pass = search.pass(interrupted);
        lane.rounds.back().nodes = pass.nodes;
        if (pass.path) lane.state = SearchLane::State::Solved;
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
    auto& [by_distance, by_conflict, by_tables] = race;
    for (SearchLane* lane : {&by_tables, &by_conflict, &by_distance}) {
        using enum optimal::PlainEstimate;
        lane->state = SearchLane::State::Running;
        if (lane == &by_tables)
            race_with_tables({board, goal}, solver, *lane, go_on, stop);
        else
            race_without_tables({board, goal, lane == &by_conflict ? LinearConflict : TileDistance}, *lane, go_on);
        if (lane->state == SearchLane::State::Running) lane->state = SearchLane::State::GaveUp;
    }
    return race;
}

}  // namespace fifteen::learn
