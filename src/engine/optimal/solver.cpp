#include "engine/optimal/solver.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "engine/optimal/anytime_search.hpp"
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

/// With both sets of large tables beside it, a search stays under 600 MB; with none, a browser's tab under 300 MB.
constexpr std::size_t beam_memory = std::size_t{180} << 20U;
constexpr std::size_t small_beam_memory = std::size_t{32} << 20U;

/// Up to this length the general search is as quick as the fast one, and its path is the same on any tables.
constexpr int longest_general_search = 32;

void search_without_tables(RunningQuery& running, const RunningQuery::GiveUp& give_up = {}) {
    running.run(
        [&](const SearchLimits& limits) {
            return search_by_lines(running.problem(), PlainEstimate::LinearConflict, limits);
        },
        give_up);
}

void search_briefly(RunningQuery& running) {
    std::atomic<std::uint64_t> spent = 0;
    search_without_tables(running, [&](std::uint64_t nodes) { return (spent += nodes) > nodes_without_tables; });
}

template <class Tables>
CachePlan plan_for(const SolverConfig& config, const std::string& size) {
    CachePlan plan{{}, Tables::version, [] { return std::make_shared<Tables>(); }, config.on_change};
    if (config.cache_folder.empty()) return plan;
    const auto file_of = [&](int version) {
        return config.cache_folder / ("tables-" + size + "-v" + std::to_string(version) + ".bin");
    };
    plan.file = file_of(plan.version);
    for (int version = 1; version < plan.version; ++version) plan.outdated.push_back(file_of(version));
    return plan;
}

}  // namespace

class Solver::Impl {
public:
    explicit Impl(const SolverConfig& config)
        : cache_(plan_for<LargeTables>(config, "4x4")),
          five_cache_(plan_for<FiveTables>(config, "5x5")),
          fast_(config.kernel) {
        for (const TableKind kind : table_kinds) cache_of(kind).set_policy(config.policy);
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
        const Size size = query.board.size();
        attempt(!always_exact(size) && !limit, [&] { search_big(running, options.budget.value_or(default_budget)); });
        attempt(size == classic_size, [&] { search_classic(running, options.warm_up); });
        attempt(true, [&] { prove(running, {}); });
        if (!running.over()) search_without_tables(running);
        const bool out_of_time =
            !running.answer().exact() && !stop.stop_requested() && options.budget > std::chrono::milliseconds{};
        if (out_of_time && always_exact(size) && !limit) search_at_a_glance(running);
        return running.answer();
    }

    TableCache& cache_of(TableKind kind) { return kind == TableKind::Classic ? cache_ : five_cache_; }

private:
    [[nodiscard]] std::shared_ptr<const FiveTables> five_tables(Size size) const {
        if (tables_serving(size) != TableKind::Five) return nullptr;
        return std::static_pointer_cast<const FiveTables>(five_cache_.tables());
    }

    /// By the best tables at hand, other than the large ones of 4×4.
    void prove(RunningQuery& running, const RunningQuery::GiveUp& give_up) {
        const Problem& problem = running.problem();
        if (problem.size.cells() <= max_grid_cells) return search_small(running, give_up);
        const auto five = five_tables(problem.size);
        if (!five || problem.size != five_size || problem.blank_home() != FiveTables::blank_home)
            return search_without_tables(running, give_up);
        running.run([&](const SearchLimits& limits) { return search_by_tables(problem, *five, limits); }, give_up);
    }

    void search_big(RunningQuery& running, std::chrono::milliseconds budget) {
        search_briefly(running);
        if (running.over()) return;
        const Size size = running.problem().size;
        std::error_code ignored;
        // Whoever gives less time than usual would not want to wait for a build before the program can end.
        const bool wants_tables = tables_serving(size) == TableKind::Five &&
                                  (budget >= default_budget || std::filesystem::exists(five_cache_.file(), ignored));
        if (wants_tables) five_cache_.prepare();
        const std::size_t memory = five_cache_.policy() == TablePolicy::Large ? beam_memory : small_beam_memory;
        search_anytime(
            running,
            {[&](const RunningQuery::GiveUp& give_up) { prove(running, give_up); }, [&] { return five_tables(size); },
             [&] { return wants_tables && five_cache_.status().busy() && !five_cache_.tables(); },
             static_cast<std::size_t>(std::min<std::uint64_t>(memory, available_memory().value_or(2 * memory) / 2))});
    }

    void search_small(RunningQuery& running, const RunningQuery::GiveUp& give_up) {
        if (const auto tables = small_.tables_for(running.problem(), running.stop()))
            running.run(
                [&](const SearchLimits& limits) { return search_by_tables(running.problem(), *tables, limits); },
                give_up);
    }

    /// False if the large tables are not at hand.
    bool search_large(RunningQuery& running) {
        const auto large = std::static_pointer_cast<LargeTables>(cache_.tables());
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
    void search_classic(RunningQuery& running, WarmUp warm_up) {
        const auto wait_until = [&](const auto& done) { cache_.wait(done, running.stop(), running.deadline()); };
        const auto may_prepare = [&] {
            return cache_.status().state == TableState::Absent && cache_.policy() == TablePolicy::Large;
        };

        if (search_large(running)) return;
        if (warm_up == WarmUp::WithoutTables) search_briefly(running);
        if (running.over()) return;
        // Loading takes no longer than building the small tables would.
        wait_until([](const TableStatus& status) { return status.state != TableState::Loading; });
        if (std::error_code ignored; may_prepare() && std::filesystem::exists(cache_.file(), ignored)) {
            cache_.prepare();
            // If the file is damaged, this waits for its replacement, or a short command would exit before it is saved.
            wait_until([](const TableStatus& status) { return !status.busy(); });
        }
        while (!running.over() && !search_large(running)) {
            if (small_nodes_ > nodes_before_building && may_prepare()) {
                cache_.prepare();
                wait_until([](const TableStatus& status) { return !status.busy(); });
                continue;
            }
            search_small(running, [&](std::uint64_t nodes) {
                return ((small_nodes_ += nodes) > nodes_before_building && may_prepare()) || cache_.tables() != nullptr;
            });
        }
    }

    TableCache cache_;
    TableCache five_cache_;
    FastSearch fast_;
    SmallTables small_;
    std::atomic<std::uint64_t> small_nodes_ = 0;
};

int quick_lower_bound(const Query& query) { return plain_bound(CanonicalQuery(query.board, query.goal).problem()); }

Kernel best_kernel() {
    const char* forced = std::getenv("FIFTEEN_KERNEL");
    const bool portable = forced != nullptr && kernel_names.find(forced) == Kernel::Portable;
    return portable || avx2_kernel() == nullptr ? Kernel::Portable : Kernel::Avx2;
}

Solver::Solver(const SolverConfig& config) : impl_(std::make_unique<Impl>(config)) {}
Solver::~Solver() = default;

Answer Solver::solve(const Query& query, const std::stop_token& stop, const SearchOptions& options) const {
    return impl_->answer(query, std::nullopt, stop, options);
}

Answer Solver::within(const Query& query, int limit, const std::stop_token& stop, const SearchOptions& options) const {
    return impl_->answer(query, limit, stop, options);
}

void Solver::prepare_tables(TableKind kind) const { impl_->cache_of(kind).prepare(); }

TableStatus Solver::wait_for_tables(const std::stop_token& stop, TableKind kind) const {
    prepare_tables(kind);
    return impl_->cache_of(kind).wait([](const TableStatus& status) { return !status.busy(); }, stop);
}

TableStatus Solver::table_status(TableKind kind) const { return impl_->cache_of(kind).status(); }
std::filesystem::path Solver::cache_file(TableKind kind) const { return impl_->cache_of(kind).file(); }

TableStatus Solver::tables_news() const {
    const TableStatus classic = table_status(TableKind::Classic);
    const TableStatus five = table_status(TableKind::Five);
    return !classic.busy() && (five.busy() || five.not_saved || five.state == TableState::NoMemory) ? five : classic;
}

void Solver::set_policy(TablePolicy policy) {
    for (const TableKind kind : table_kinds) impl_->cache_of(kind).set_policy(policy);
}

}  // namespace fifteen::optimal
