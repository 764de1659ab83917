#include "engine/optimal/running_query.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/optimal/general_search.hpp"

namespace fifteen::optimal {

RunningQuery::RunningQuery(const Query& query, std::optional<int> limit, std::stop_token stop,
                           const SearchOptions& options)
    : canonical_(query.board, query.goal),
      stop_(std::move(stop)),
      threads_(std::clamp(options.threads, 1, 256)),
      on_path_(options.on_path) {
    // Every estimate has the parity of the distance.
    const int bound = plain_bound(problem());
    answer_.lower = std::max(bound, options.known_lower + ((options.known_lower ^ bound) & 1));
    if (limit) last_bound_ = *limit;
    if (limit && options.not_first) not_first_ = canonical_.way_of(*options.not_first);
    if (bound == 0) {
        accept({});
    } else if (options.known_path && query.board.after(*options.known_path) == query.goal) {
        accept(*options.known_path);
        const bool meets_limit = limit && *answer_.upper <= *limit;
        last_bound_ = meets_limit ? -1 : std::min(last_bound_, *answer_.upper - 2);
    }
    if (options.budget || !always_exact(query.board.size())) {
        const std::chrono::milliseconds longest = std::chrono::years(1);
        deadline_ = Clock::now() + std::min(options.budget.value_or(default_budget), longest);
    }
}

void RunningQuery::run(const Search& search, const GiveUp& give_up) {
    const auto started = Clock::now();
    const auto interrupted = [&](std::uint64_t nodes) { return cancelled() || (give_up && give_up(nodes)); };
    const SearchResult result = search({answer_.lower, last_bound_, threads_, not_first_, interrupted});
    answer_.lower = result.lower;
    answer_.nodes += result.nodes;
    if (result.route) accept(canonical_.path(*result.route));
    if (result.route && on_path_) on_path_(answer_.path);
    answer_.search_time += Clock::now() - started;
}

void RunningQuery::shorten(const std::function<void(const SearchLimits&, const Offer&)>& search) {
    const auto started = Clock::now();
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<bool> exact = false;
    std::mutex mutex;
    const auto interrupted = [&](std::uint64_t more) {
        nodes += more;
        return exact || cancelled();
    };
    search({.threads = threads_, .interrupted = interrupted}, [&](const Route& route) {
        const std::lock_guard lock(mutex);
        // Another thread may finish a route before it sees the stop.
        if (answer_.upper && (stop_.stop_requested() || std::ssize(route) >= *answer_.upper)) return;
        accept(canonical_.path(route));
        last_bound_ = std::min(last_bound_, *answer_.upper - 2);
        exact = answer_.exact();
        if (on_path_) on_path_(answer_.path);
    });
    answer_.nodes += nodes;
    answer_.search_time += Clock::now() - started;
}

void RunningQuery::accept(Path path) {
    answer_.path = std::move(path);
    answer_.upper = static_cast<int>(answer_.path.size());
    answer_.lower = std::min(answer_.lower, *answer_.upper);
}

}  // namespace fifteen::optimal
