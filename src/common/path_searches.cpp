#include "common/path_searches.hpp"

#include <algorithm>
#include <utility>

namespace fifteen {

void PathSearches::want(const coach::Coach& coach, const Game& game, std::span<const Board> boards) {
    searches_.remove_if([&](const Search& each) { return std::ranges::count(boards, each.board) == 0; });
    if (optimal::always_exact(coach.goal().size())) return;
    for (const Board& board : boards) {
        if (searched_.contains(board) || std::ranges::count(searches_, board, &Search::board) > 0) continue;
        if (coach.covers(board) && !coach.distances().known(board).exact())
            search(coach, game, board, services_.search_time);
    }
}

void PathSearches::search(const coach::Coach& coach, const Game& game, const Board& board, Duration time) {
    searches_.remove_if([&](const Search& each) { return each.board == board; });
    auto job = services_.jobs.start([coach, game, board, time, &jobs = services_.jobs](const std::stop_token& stop) {
        return coach.improve(board, game, time, stop, [&] { jobs.wake(); });
    });
    searches_.push_back({board, {}, std::move(job)});
}

std::vector<Board> PathSearches::take_news(const coach::Coach& coach) {
    std::vector<Board> news;
    for (Search& each : searches_) {
        if (each.job.take()) searched_.insert(each.board);
        const coach::Distance now = coach.distances().known(each.board);
        if (std::exchange(each.seen, now) != now) news.push_back(each.board);
    }
    searches_.remove_if([](const Search& each) { return !each.job.pending() && !each.job.failed(); });
    return news;
}

void PathSearches::clear() {
    searches_.clear();
    searched_.clear();
}

bool PathSearches::busy() const {
    return std::ranges::any_of(searches_, [](const Search& each) { return each.job.pending(); });
}

bool PathSearches::failed() const {
    return std::ranges::any_of(searches_, [](const Search& each) { return each.job.failed(); });
}

}  // namespace fifteen
