#include "engine/optimal/fast_search.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "base/executor.hpp"

namespace fifteen::optimal {
namespace {

Node root_node(const Problem& problem, const TableSet& tables, std::optional<Direction> not_first) {
    const Problem mirrored = problem.transposed();
    const std::vector<PatternState> states = locate(std::array<TableLookup, 4>{{{&tables.plain.front(), &problem},
                                                                                {&tables.plain.back(), &problem},
                                                                                {&tables.mirrored.front(), &mirrored},
                                                                                {&tables.mirrored.back(), &mirrored}}});
    Node root{};
    root[field::TopCells] = states[0].occupied | states[2].occupied << 16U;
    root[field::PlainOrders] = states[0].order | states[1].order << 16U;
    root[field::MirrorOrders] = states[2].order | states[3].order << 16U;
    for (int i = 0; i < 4; ++i) root[field::Distances] |= states[i].distance << i * 8;
    root[field::Progress] = tables.filter.start(problem.blank);
    if (not_first) root[field::Progress] &= ~(1U << (MoveFilter::moves_shift + static_cast<int>(*not_first)));
    return root;
}

/// The lower and the higher of the two views' estimates.
std::pair<int, int> view_estimates(std::uint32_t distances) {
    add_patterns(distances);
    const int plain = static_cast<int>(distances & 0xFFFFU);
    const int mirror = static_cast<int>(distances >> 16U);
    return {std::min(plain, mirror), std::max(plain, mirror)};
}

/// A node remembers only its first moves. The rest is short, and is soon found again.
void complete_route(const Problem& problem, const TableSet& tables, const Node& goal, SearchResult& result) {
    const int length = static_cast<int>(goal[field::Progress] >> depth_shift);
    Route route;
    for (int move = 0; move < std::min(length, remembered_moves); ++move)
        route.push_back(directions[goal[field::EarlyMoves + move / 16] >> move % 16 * 2 & 3U]);
    if (const int left = length - remembered_moves; left > 0) {
        const SearchLimits limits{
            .lower = left, .last_bound = left, .interrupted = [](std::uint64_t) { return false; }};
        const SearchResult rest = search_by_tables(problem.after(route), tables, limits);
        route.insert(route.end(), rest.route.value().begin(), rest.route.value().end());
        result.nodes += rest.nodes;
    }
    result.route = std::move(route);
}

}  // namespace

KernelTables::KernelTables(const TableSet& tables)
    : grid(&tables.plain[0].grid()),
      filter(tables.filter),
      bits(tables.plain[0].bits()),
      row_bits{tables.plain[0].row_bits(), tables.plain[1].row_bits()},
      first_bottom_entry{static_cast<std::uint32_t>((tables.plain[1].bits() - bits) * 8),
                         static_cast<std::uint32_t>((tables.mirrored[1].bits() - bits) * 8)} {}

class FastSearch::Passes {
public:
    Passes(FastSearch& owner, const TableSet& tables, const Node& root, const SearchLimits& limits)
        : owner_(owner), tables_(tables), limits_(limits), frontier_(owner.borrow_list()), cut_(owner.borrow_list()) {
        for (int i = 0; i < field::Count; ++i) frontier_->fields[i][0] = root[i];
        frontier_->size = 1;
    }

    /// Whether each pass still starts where the one before it stopped.
    [[nodiscard]] bool resumes() const { return resumes_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] const std::optional<Node>& goal() const { return goal_; }

    /// False if it found the goal or was interrupted.
    bool run(int bound) {
        // A pass cuts off several times as many nodes as it starts from.
        const bool large = !resumes_ || frontier_->size > NodeList::capacity / 4;
        resumes_ = !large && bound < limits_.last_bound;
        cut_->size = 0;
        unclaimed_ = 0;
        run_together(large ? limits_.threads : 1, [&] { work(bound); });
        if (over_) return false;
        if (resumes_) {
            std::swap(frontier_, cut_);
            sort_frontier();
        }
        return true;
    }

private:
    void work(int bound) {
        constexpr std::uint64_t check_every = 8192;
        const BorrowedList open = owner_.borrow_list();
        NodeList* cut = resumes_ ? cut_.get() : nullptr;
        std::uint64_t nodes = 0;
        std::uint64_t checked = 0;
        while (true) {
            const std::uint32_t batch = batch_size(nodes, open->size);
            if (open->size < batch) claim(batch - open->size, *open);
            if (open->size == 0) break;
            const Expansion expansion = owner_.expand_(tables_, bound, std::min(batch, open->size), *open, cut);
            nodes += expansion.children;
            if (expansion.goal) {
                if (!over_.exchange(true)) goal_ = expansion.goal;
                break;
            }
            if (cut != nullptr && cut->size > NodeList::capacity) {
                cut = nullptr;
                resumes_ = false;
            }
            if (nodes - checked < check_every) continue;
            if (limits_.interrupted(nodes - std::exchange(checked, nodes))) over_ = true;
            if (over_) break;
        }
        nodes_ += nodes;
    }

    /// A wide batch hides more of the wait for memory, and wastes more nodes on the way down to the goal. One node at
    /// a time is plain depth-first search, which adds at most three nodes a level: so the list cannot overflow.
    static std::uint32_t batch_size(std::uint64_t nodes, std::uint32_t open_nodes) {
        if (open_nodes > NodeList::capacity / 2) return 1;
        constexpr std::uint64_t long_pass = 10'000;
        return nodes < long_pass ? block_nodes : max_batch;
    }

    void claim(std::uint32_t wanted, NodeList& open) {
        const std::uint32_t first = unclaimed_.fetch_add(wanted, std::memory_order_relaxed);
        const std::uint32_t end = std::min(first + wanted, frontier_->size);
        if (first >= end) return;
        const auto chosen = std::span(best_first_).subspan(first, end - first);
        for (int i = 0; i < field::Count; ++i)
            std::ranges::transform(chosen, &open.fields[i][open.size],
                                   [&](std::uint32_t at) { return frontier_->fields[i][at]; });
        open.size += chosen.size();
    }

    /// A counting sort by the lower of each node's two estimates, since by the higher one all exceed the bound alike.
    void sort_frontier() {
        const auto distances = std::span(frontier_->fields[field::Distances]).first(frontier_->size);
        std::vector<std::uint8_t> keys(distances.size());
        std::ranges::transform(distances, keys.begin(), [](std::uint32_t word) { return view_estimates(word).first; });
        std::array<std::uint32_t, 128> starts{};
        for (const std::uint8_t key : keys) ++starts[key];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        best_first_.resize(keys.size());
        for (std::uint32_t i = 0; i < keys.size(); ++i) best_first_[starts[keys[i]]++] = i;
    }

    FastSearch& owner_;
    const KernelTables tables_;
    const SearchLimits& limits_;
    BorrowedList frontier_;
    BorrowedList cut_;
    std::vector<std::uint32_t> best_first_{0};
    bool resumes_ = true;
    std::optional<Node> goal_;
    /// On a cache line of their own, since all threads write them.
    alignas(64) std::atomic<std::uint32_t> unclaimed_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> over_ = false;
};

FastSearch::FastSearch(Kernel kernel)
    : expand_(kernel == Kernel::Avx2 && avx2_kernel() != nullptr ? avx2_kernel() : expand_portable) {}

SearchResult FastSearch::search(const Problem& problem, const TableSet& tables, const SearchLimits& limits) {
    const Node root = root_node(problem, tables, limits.not_first);
    int bound = view_estimates(root[field::Distances]).second;
    if (bound == 0) return {0, Route{}};
    if (bound > limits.last_bound) return {std::max(bound, limits.lower)};

    // Passes below a bound that is already proved cost no extra nodes as long as each resumes the last.
    Passes passes(*this, tables, root, limits);
    while (bound <= limits.last_bound && passes.run(bound))
        bound = passes.resumes() ? bound + 2 : std::max(bound + 2, limits.lower);
    SearchResult result{std::max(bound, limits.lower), std::nullopt, passes.nodes()};
    if (passes.goal()) complete_route(problem, tables, *passes.goal(), result);
    return result;
}

FastSearch::BorrowedList FastSearch::borrow_list() {
    const std::lock_guard lock(mutex_);
    if (idle_lists_.empty()) {
        // So that giving back never needs memory.
        idle_lists_.reserve(lists_.size() + 1);
        idle_lists_.push_back(lists_.emplace_back(std::make_unique_for_overwrite<NodeList>()).get());
    }
    BorrowedList list(idle_lists_.back(), ReturnToPool{this});
    idle_lists_.pop_back();
    list->size = 0;
    return list;
}

void FastSearch::ReturnToPool::operator()(NodeList* list) const {
    const std::lock_guard lock(owner->mutex_);
    owner->idle_lists_.push_back(list);
}

}  // namespace fifteen::optimal
