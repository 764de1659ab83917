#include "engine/optimal/general_search.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "base/executor.hpp"

namespace fifteen::optimal {
namespace {

// An estimate follows the search: `slide` moves a tile and returns what `take_back` needs to restore it.

/// Tile distance, with or without linear conflict.
class LineEstimate {
public:
    struct Undo {
        int value;
        int line;
        int leavers;
    };

    LineEstimate(const Problem& problem, PlainEstimate kind)
        : size_(problem.size), conflicts_(kind == PlainEstimate::LinearConflict), homes_(problem.homes) {
        for (int cell = 0; cell < size_.cells(); ++cell) {
            rows_[cell] = size_.row(to_cell(cell));
            columns_[cell] = size_.column(to_cell(cell)) + max_side;
        }
        homes_[problem.blank] = nowhere;
        rows_[nowhere] = columns_[nowhere] = nowhere;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (cell != problem.blank) value_ += size_.distance(to_cell(cell), to_cell(homes_[cell]));
        for (int row = 0; row < size_.height; ++row) recount(row);
        for (int column = 0; column < size_.width; ++column) recount(max_side + column);
    }

    [[nodiscard]] int value() const { return value_; }

    Undo slide(int from, int to) {
        const int home = homes_[from];
        const auto& lines = rows_[from] == rows_[to] ? columns_ : rows_;
        const int line = lines[home];
        const Undo undo{value_, line, leavers_[line]};
        std::swap(homes_[from], homes_[to]);
        value_ += std::abs(lines[to] - line) - std::abs(lines[from] - line);
        if (line == lines[from] || line == lines[to]) recount(line);
        return undo;
    }
    void take_back(int from, int to, const Undo& undo) {
        std::swap(homes_[from], homes_[to]);
        value_ = undo.value;
        leavers_[undo.line] = undo.leavers;
    }

private:
    static constexpr int nowhere = max_cells;

    /// Of the tiles that are in their own line, all but a longest run in the right order must leave it.
    void recount(int line) {
        if (!conflicts_) return;
        const bool is_row = line < max_side;
        const auto& lines = is_row ? rows_ : columns_;
        const auto& places = is_row ? columns_ : rows_;
        int cell = is_row ? line * size_.width : line - max_side;
        // Patience sorting finds that run. For each run length, `ends` has a bit at the lowest place that ends one.
        std::uint32_t ends = 0;
        int leavers = 0;
        for (int left = is_row ? size_.width : size_.height; left > 0; --left, cell += is_row ? 1 : size_.width) {
            if (lines[homes_[cell]] != line) continue;
            const std::uint32_t place = 1U << places[homes_[cell]];
            const std::uint32_t later = ends & ~(place - 1);
            leavers += later != 0 ? 1 : 0;
            ends ^= (later & (0 - later)) | place;
        }
        value_ += 2 * (leavers - std::exchange(leavers_[line], leavers));
    }

    Size size_;
    bool conflicts_;
    std::array<std::uint8_t, max_cells> homes_;
    /// Each cell's two lines. Columns are numbered after the rows.
    std::array<std::uint8_t, max_cells + 1> rows_{};
    std::array<std::uint8_t, max_cells + 1> columns_{};
    std::array<int, 2 * max_side> leavers_{};
    int value_ = 0;
};

/// One board's states in a set of tables.
template <class Table, std::size_t Patterns>
class TableView {
public:
    struct Undo {
        int pattern = 0;
        PatternState state;
    };

    TableView(const Problem& problem, std::span<const Table> tables) : tables_(tables) {
        std::vector<typename Table::Lookup> lookups;
        for (const Table& table : tables) lookups.push_back({&table, &problem});
        std::ranges::copy(locate(lookups), states_.begin());
    }

    [[nodiscard]] int value() const {
        int sum = 0;
        for (const PatternState& state : states_) sum += state.distance;
        return sum;
    }

    Undo slide(int from, int to) {
        int pattern = 0;
        for (std::size_t i = 1; i < Patterns; ++i) pattern += (states_[i].occupied >> from & 1U) * i;
        return {pattern, std::exchange(states_[pattern], tables_[pattern].slide(states_[pattern], from, to))};
    }
    void take_back(int /*from*/, int /*to*/, const Undo& undo) { states_[undo.pattern] = undo.state; }

private:
    std::span<const Table> tables_;
    std::array<PatternState, Patterns> states_{};
};

template <class View>
class MirroredViews {
public:
    using Undo = std::pair<typename View::Undo, typename View::Undo>;

    template <class Tables>
    MirroredViews(const Problem& problem, const Tables& plain, const Tables& mirrored)
        : plain_(problem, plain), mirrored_(problem.transposed(), mirrored) {
        const int side = problem.size.width;
        for (int cell = 0; cell < side * side; ++cell) mirror_[cell] = cell % side * side + cell / side;
    }

    [[nodiscard]] int value() const { return std::max(plain_.value(), mirrored_.value()); }

    Undo slide(int from, int to) { return {plain_.slide(from, to), mirrored_.slide(mirror_[from], mirror_[to])}; }
    void take_back(int from, int to, const Undo& undo) {
        plain_.take_back(from, to, undo.first);
        mirrored_.take_back(from, to, undo.second);
    }

private:
    View plain_;
    View mirrored_;
    std::array<std::uint8_t, five_size.cells()> mirror_{};
};

/// What the threads of one pass share. Each walks the top of the tree, and claims the subtrees at `split_depth` in
/// turn.
struct SharedPass {
    static constexpr std::size_t split_depth = 12;

    std::atomic<std::uint64_t> unclaimed = 0;
    std::atomic<bool> over = false;
    std::mutex mutex;
};

template <class Estimate>
class DepthFirstSearch {
public:
    DepthFirstSearch(Size size, const Estimate& estimate, MoveFilter filter, const SearchLimits& limits,
                     SharedPass& pass)
        : estimate_(estimate), filter_(filter), limits_(limits), pass_(pass), claimed_(pass.unclaimed++) {
        for (int cell = 0; cell < size.cells(); ++cell)
            for (int way = 0; way < 4; ++way) {
                const auto next = size.step(to_cell(cell), directions[way]);
                neighbours_[cell][way] = next ? index(*next) : off_board;
            }
    }

    /// Whether `route` now leads to the goal.
    bool visit(int blank, MoveFilter::State state, int left) {
        if (estimate_.value() == 0) return true;
        const bool splits = route.size() == SharedPass::split_depth;
        if (splits && subtrees_++ != claimed_) return false;
        for (int way = 0; way < 4 && !over_; ++way) {
            const int from = neighbours_[blank][way];
            const MoveFilter::State next = filter_.after(state, way);
            if (next == 0 || from == off_board) continue;
            if (route.empty() && limits_.not_first == directions[way]) continue;
            if (++nodes % check_every == 0) check();
            const auto undo = estimate_.slide(from, blank);
            if (estimate_.value() < left) {
                route.push_back(directions[way]);
                if (visit(from, next, left - 1)) return true;
                route.pop_back();
            }
            estimate_.take_back(from, blank, undo);
        }
        if (splits) claimed_ = pass_.unclaimed++;
        return false;
    }

    Route route;
    std::uint64_t nodes = 0;

private:
    static constexpr int off_board = max_cells;
    static constexpr std::uint64_t check_every = 4096;

    void check() {
        if (limits_.interrupted(check_every)) pass_.over = true;
        over_ = pass_.over;
    }

    Estimate estimate_;
    MoveFilter filter_;
    const SearchLimits& limits_;
    SharedPass& pass_;
    std::array<std::array<std::uint8_t, 4>, max_cells> neighbours_{};
    std::uint64_t claimed_;
    std::uint64_t subtrees_ = 0;
    bool over_ = false;
};

template <class Estimate>
SearchResult deepen(const Problem& problem, const Estimate& root, MoveFilter filter, const SearchLimits& limits) {
    constexpr std::uint64_t worth_threads = 10'000;
    SearchResult result{std::max(limits.lower, root.value())};
    for (; result.lower <= limits.last_bound; result.lower += 2) {
        SharedPass pass;
        const bool may_be_long = result.nodes > worth_threads || (result.nodes == 0 && result.lower > root.value());
        run_together(may_be_long ? limits.threads : 1, [&] {
            DepthFirstSearch<Estimate> search(problem.size, root, filter, limits, pass);
            const bool found = search.visit(problem.blank, filter.start(problem.blank), result.lower);
            const std::lock_guard lock(pass.mutex);
            result.nodes += search.nodes;
            if (!found) return;
            result.route = std::move(search.route);
            pass.over = true;
        });
        if (pass.over) break;
    }
    return result;
}

}  // namespace

int plain_bound(const Problem& problem, PlainEstimate estimate) { return LineEstimate(problem, estimate).value(); }

SearchResult search_by_lines(const Problem& problem, PlainEstimate estimate, const SearchLimits& limits) {
    return deepen(problem, LineEstimate(problem, estimate), MoveFilter::no_take_backs(), limits);
}

SearchResult search_by_tables(const Problem& problem, const TableSet& tables, const SearchLimits& limits) {
    using View = TableView<PatternTable, TableSet::most_patterns>;
    if (tables.mirrored.empty()) return deepen(problem, View(problem, tables.plain), tables.filter, limits);
    return deepen(problem, MirroredViews<View>(problem, tables.plain, tables.mirrored), tables.filter, limits);
}

SearchResult search_by_tables(const Problem& problem, const FiveTables& tables, const SearchLimits& limits) {
    const MirroredViews<TableView<FiveTable, FiveTables::patterns>> views(problem, tables.tables(), tables.tables());
    return deepen(problem, views, MoveFilter::no_take_backs(), limits);
}

}  // namespace fifteen::optimal
