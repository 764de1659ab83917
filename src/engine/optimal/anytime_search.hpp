#pragma once

#include "engine/optimal/five_tables.hpp"
#include "engine/optimal/running_query.hpp"

namespace fifteen::optimal {

/// What `search_anytime` needs of the solver.
struct AnytimeMeans {
    /// Raises the lower bound, and finds a shortest path if it gets that far, until told to give up.
    std::function<void(const RunningQuery::GiveUp&)> prove;
    /// Nothing while they are not at hand, or of no use to this board.
    std::function<std::shared_ptr<const FiveTables>()> tables;
    /// True while they are being loaded or built.
    std::function<bool()> tables_coming;
    /// For a beam, in bytes.
    std::size_t memory = 0;
};

/// Shares a query's time between ever wider beams, which shorten the path, and the search that proves the lower bound.
void search_anytime(RunningQuery& running, const AnytimeMeans& means);

/// One narrow beam, whatever the deadline: a millisecond's work on a small board.
void search_at_a_glance(RunningQuery& running);

}  // namespace fifteen::optimal
