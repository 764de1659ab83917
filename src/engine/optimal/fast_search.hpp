#pragma once

#include <mutex>
#include <vector>

#include "engine/optimal/kernel.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::optimal {

/// IDA* for 4×4 on the large tables, many nodes at a time.
///
/// A pass keeps the nodes that its bound cut off, and the next pass goes on from those instead of from the root,
/// taking first the ones that seem nearest the goal. That halves the nodes, since the last pass ends early. Once there
/// are too many to keep, the last full list serves every later pass, and threads share it out.
class FastSearch {
public:
    explicit FastSearch(Kernel kernel);

    /// Any number of threads may call it at once.
    [[nodiscard]] SearchResult search(const Problem& problem, const TableSet& tables, const SearchLimits& limits);

private:
    class Passes;
    /// Gives a list back for the next search: touching fresh memory would take longer than most searches do.
    struct ReturnToPool {
        FastSearch* owner;
        void operator()(NodeList* list) const;
    };
    using BorrowedList = std::unique_ptr<NodeList, ReturnToPool>;
    [[nodiscard]] BorrowedList borrow_list();

    Expand* expand_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<NodeList>> lists_;
    std::vector<NodeList*> idle_lists_;
};

}  // namespace fifteen::optimal
