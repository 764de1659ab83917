#include "engine/optimal/solver.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "engine/optimal/fast_search.hpp"
#include "engine/optimal/large_tables.hpp"
#include "engine/optimal/running_query.hpp"
#include "engine/optimal/small_tables.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::optimal {
namespace {

/// A millisecond or two: less than any table takes to build or load.
constexpr std::uint64_t nodes_without_tables = 50'000;
/// Some tenths of a second on the small tables, after which the large ones are worth their build.
constexpr std::uint64_t nodes_before_building = 20'000'000;

/// Up to this length the general search is as quick as the fast one, and its path is the same on any tables.
constexpr int longest_general_search = 32;

void search_without_tables(RunningQuery& running, const RunningQuery::GiveUp& give_up = {}) {
    running.run(
        [&](const SearchLimits& limits) {
            return search_by_lines(running.problem(), PlainEstimate::LinearConflict, limits);
        },
        give_up);
}

CachePlan large_plan(const SolverConfig& config) {
    CachePlan plan{{}, LargeTables::version, [] { return std::make_shared<LargeTables>(); }, config.on_change};
    if (config.cache_folder.empty()) return plan;
    const auto file_of = [&](int version) {
        return config.cache_folder / ("tables-4x4-v" + std::to_string(version) + ".bin");
    };
    plan.file = file_of(plan.version);
    for (int version = 1; version < plan.version; ++version) plan.outdated.push_back(file_of(version));
    return plan;
}

}  // namespace

class Solver::Impl {
public:
    explicit Impl(const SolverConfig& config) : cache(large_plan(config)), fast_(config.kernel) {
        cache.set_policy(config.policy);
    }

    Answer answer(const Query& query, std::optional<int> limit, const std::stop_token& stop,
                  const SearchOptions& options) {
        if (query.board.size() != query.goal.size() || !reaches(query.board, query.goal)) return {.solvable = false};
        RunningQuery running(query, limit, stop, options);
        // Each kind of search needs less memory than the one before, and takes over if that one runs out of it.
        const auto attempt = [&](bool applies, const auto& search) {
            try {
                if (applies && !running.over()) search();
            } catch (const std::bad_alloc&) {
                return;
            }
        };
        attempt(query.board.size() == classic_size, [&] { search_classic(running); });
        attempt(query.board.size().cells() <= max_grid_cells, [&] { search_small(running, {}); });
        if (!running.over()) search_without_tables(running);
        return running.answer();
    }

    TableCache cache;

private:
    void search_small(RunningQuery& running, const RunningQuery::GiveUp& give_up) {
        if (const auto tables = small_.tables_for(running.problem(), running.stop()))
            running.run(
                [&](const SearchLimits& limits) { return search_by_tables(running.problem(), *tables, limits); },
                give_up);
    }

    /// False if the large tables are not at hand.
    bool search_large(RunningQuery& running) {
        const auto large = std::static_pointer_cast<LargeTables>(cache.tables());
        if (!large) return false;
        const auto tables = large->tables_for(running.problem(), {running.stop(), core_count()});
        if (tables && running.answer().lower <= longest_general_search)
            running.run([&](SearchLimits limits) {
                limits.last_bound = std::min(limits.last_bound, longest_general_search);
                return search_by_tables(running.problem(), *tables, limits);
            });
        if (tables && !running.over())
            running.run([&](const SearchLimits& limits) { return fast_.search(running.problem(), *tables, limits); });
        return true;
    }

    /// Only node counts and the state of the cache choose the tables, never the clock, so that the same command gives
    /// the same path. The one exception is a search during a load or build that someone else asked for.
    void search_classic(RunningQuery& running) {
        const auto wait_until = [&](const auto& done) { cache.wait(done, running.stop(), running.deadline()); };
        const auto may_prepare = [&] {
            return cache.status().state == TableState::Absent && cache.policy() == TablePolicy::Large;
        };

        if (search_large(running)) return;
        std::atomic<std::uint64_t> spent = 0;
        search_without_tables(running, [&](std::uint64_t nodes) { return (spent += nodes) > nodes_without_tables; });
        if (running.over()) return;
        // Loading takes no longer than building the small tables would.
        wait_until([](const TableStatus& status) { return status.state != TableState::Loading; });
        if (std::error_code ignored; may_prepare() && std::filesystem::exists(cache.file(), ignored)) {
            cache.prepare();
            // If the file is damaged, this waits for its replacement, or a short command would exit before it is saved.
            wait_until([](const TableStatus& status) { return !status.busy(); });
        }
        while (!running.over() && !search_large(running)) {
            if (small_nodes_ > nodes_before_building && may_prepare()) {
                cache.prepare();
                wait_until([](const TableStatus& status) { return !status.busy(); });
                continue;
            }
            search_small(running, [&](std::uint64_t nodes) {
                return ((small_nodes_ += nodes) > nodes_before_building && may_prepare()) || cache.tables() != nullptr;
            });
        }
    }

    FastSearch fast_;
    SmallTables small_;
    std::atomic<std::uint64_t> small_nodes_ = 0;
};

int quick_lower_bound(const Query& query) { return plain_bound(CanonicalQuery(query.board, query.goal).problem()); }

Kernel best_kernel() {
    const char* forced = std::getenv("FIFTEEN_KERNEL");
    const bool portable = forced != nullptr && kernel_names.find(forced) == Kernel::Portable;
    return portable || avx512_kernel() == nullptr ? Kernel::Portable : Kernel::Avx512;
}

Solver::Solver(const SolverConfig& config) : impl_(std::make_unique<Impl>(config)) {}
Solver::~Solver() = default;

Answer Solver::solve(const Query& query, const std::stop_token& stop, const SearchOptions& options) const {
    return impl_->answer(query, std::nullopt, stop, options);
}

Answer Solver::within(const Query& query, int limit, const std::stop_token& stop, const SearchOptions& options) const {
    return impl_->answer(query, limit, stop, options);
}

void Solver::prepare_tables() const { impl_->cache.prepare(); }

TableStatus Solver::wait_for_tables(const std::stop_token& stop) const {
    prepare_tables();
    return impl_->cache.wait([](const TableStatus& status) { return !status.busy(); }, stop);
}

TableStatus Solver::table_status() const { return impl_->cache.status(); }
void Solver::set_policy(TablePolicy policy) { impl_->cache.set_policy(policy); }
std::filesystem::path Solver::cache_file() const { return impl_->cache.file(); }

}  // namespace fifteen::optimal
