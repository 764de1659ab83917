#pragma once

#include <limits>

#include "engine/optimal/problem.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::optimal {

/// The state of one solvable query, which may take several searches, each on better tables. Each starts from the lower
/// bound that the last one proved.
class RunningQuery {
public:
    using Clock = std::chrono::steady_clock;
    using Search = std::function<SearchResult(const SearchLimits&)>;
    /// Asked now and then, from any thread, with the nodes since that thread last asked.
    using GiveUp = std::function<bool(std::uint64_t)>;

    /// With a limit, it is over as soon as it is known whether a path of at most that many moves exists.
    RunningQuery(const Query& query, std::optional<int> limit, std::stop_token stop, const SearchOptions& options);

    [[nodiscard]] const Problem& problem() const { return canonical_.problem(); }
    [[nodiscard]] const std::stop_token& stop() const { return stop_; }
    [[nodiscard]] Clock::time_point deadline() const { return deadline_; }
    [[nodiscard]] const Answer& answer() const { return answer_; }
    [[nodiscard]] bool over() const { return answer_.exact() || answer_.lower > last_bound_ || cancelled(); }

    void run(const Search& search, const GiveUp& give_up = {});
    /// For a search that proves nothing. It offers routes, from any thread, and the shortest is kept.
    using Offer = std::function<void(const Route&)>;
    void shorten(const std::function<void(const SearchLimits&, const Offer&)>& search);

private:
    [[nodiscard]] bool cancelled() const { return stop_.stop_requested() || Clock::now() >= deadline_; }
    void accept(Path path);

    CanonicalQuery canonical_;
    std::stop_token stop_;
    int threads_;
    std::function<void(const Path&)> on_path_;
    int last_bound_ = std::numeric_limits<int>::max();
    std::optional<Direction> not_first_;
    Clock::time_point deadline_ = Clock::time_point::max();
    Answer answer_;
};

}  // namespace fifteen::optimal
