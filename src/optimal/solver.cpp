#include "optimal/solver.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>

#include "optimal/fast_search.hpp"
#include "optimal/large_tables.hpp"
#include "optimal/small_tables.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::optimal {
namespace {

using SearchClock = std::chrono::steady_clock;

constexpr std::uint64_t no_node_limit = std::numeric_limits<std::uint64_t>::max();
constexpr int no_move_limit = std::numeric_limits<int>::max() / 2;

/// A millisecond or two: less than any table takes to build or load.
constexpr std::uint64_t nodes_without_tables = 50'000;
/// Some tenths of a second on the small tables, after which the large ones are worth their build.
constexpr std::uint64_t nodes_before_building = 20'000'000;

/// Up to here the plain search is as quick on the large tables, and its path is the same on any tables.
constexpr int longest_plain_search = 32;

/// One query on its way through ever better tables. Each search starts from the bound that the last one proved.
class Inquiry {
public:
    Inquiry(const Query& query, int limit, std::stop_token stop, const SearchOptions& options)
        : turned_(query.board, query.goal), stop_(std::move(stop)), threads_(std::clamp(options.threads, 1, 256)) {
        const Size size = query.board.size();
        const int bound = conflict_bound(problem());
        answer_.lower = std::max(bound, options.known_lower + ((options.known_lower ^ bound) & 1));
        last_bound_ = std::clamp(limit, -1, no_move_limit);
        if (options.not_first && limit != no_move_limit) not_first_ = turned_.way_of(*options.not_first);
        if (bound == 0) {
            accept({});
        } else if (options.known_path && query.board.after(*options.known_path) == query.goal) {
            accept(*options.known_path);
            const bool settles_limit = limit != no_move_limit && *answer_.upper <= limit;
            last_bound_ = settles_limit ? -1 : std::min(last_bound_, *answer_.upper - 2);
        }
        if (options.budget || !always_exact(size)) {
            const std::chrono::milliseconds longest = std::chrono::years(1);
            deadline_ = SearchClock::now() + std::min(options.budget.value_or(default_budget), longest);
        }
    }

    [[nodiscard]] const Problem& problem() const { return turned_.problem(); }
    [[nodiscard]] const std::stop_token& stop() const { return stop_; }
    [[nodiscard]] SearchClock::time_point deadline() const { return deadline_; }
    [[nodiscard]] const Answer& answer() const { return answer_; }
    [[nodiscard]] bool over() const { return answer_.exact() || answer_.lower > last_bound_ || called_off(); }

    /// `give_up` is asked now and then with the nodes since it was last asked.
    template <class Search>
    void run(const Search& search, const std::function<bool(std::uint64_t)>& give_up = {}) {
        const auto started = SearchClock::now();
        const auto interrupted = [&](std::uint64_t nodes) { return called_off() || (give_up && give_up(nodes)); };
        const Finding finding = search(Effort{answer_.lower, last_bound_, threads_, not_first_, interrupted});
        answer_.lower = finding.lower;
        answer_.nodes += finding.nodes;
        if (finding.route) accept(turned_.path(*finding.route));
        answer_.search_time += SearchClock::now() - started;
    }

    void run_without_tables(std::uint64_t node_limit) {
        std::atomic<std::uint64_t> spent = 0;
        run([&](const Effort& effort) { return search_by_conflicts(problem(), effort); },
            [&](std::uint64_t nodes) { return (spent += nodes) > node_limit; });
    }

private:
    [[nodiscard]] bool called_off() const { return stop_.stop_requested() || SearchClock::now() >= deadline_; }

    void accept(Path path) {
        answer_.path = std::move(path);
        answer_.upper = static_cast<int>(answer_.path.size());
        answer_.lower = std::min(answer_.lower, *answer_.upper);
    }

    Turned turned_;
    std::stop_token stop_;
    int threads_;
    int last_bound_ = 0;
    std::optional<Direction> not_first_;
    SearchClock::time_point deadline_ = SearchClock::time_point::max();
    Answer answer_;
};

CachePlan large_plan(const SolverConfig& config) {
    const std::string name = "tables-4x4-v" + std::to_string(LargeTables::version) + ".bin";
    return {config.cache_folder.empty() ? std::filesystem::path() : config.cache_folder / name, LargeTables::version,
            [] { return std::make_shared<LargeTables>(); }, config.on_change};
}

}  // namespace

class Solver::Engine {
public:
    explicit Engine(const SolverConfig& config) : cache(large_plan(config)), fast_(config.kernel) {
        cache.set_policy(config.policy);
    }

    Answer answer(const Query& query, int limit, const std::stop_token& stop, const SearchOptions& options) {
        if (query.board.size() != query.goal.size() || !reaches(query.board, query.goal)) return {.solvable = false};
        Inquiry inquiry(query, limit, stop, options);
        // Each way needs less memory than the one before, and takes over if that runs out.
        const auto attempt = [&](bool applies, const auto& search) {
            try {
                if (applies && !inquiry.over()) search();
            } catch (const std::bad_alloc&) {
                return;
            }
        };
        attempt(query.board.size() == classic_size, [&] { search_classic(inquiry); });
        attempt(query.board.size().cells() <= max_grid_cells, [&] { search_small(inquiry, {}); });
        if (!inquiry.over()) inquiry.run_without_tables(no_node_limit);
        return inquiry.answer();
    }

    TableCache cache;

private:
    void search_small(Inquiry& inquiry, const std::function<bool(std::uint64_t)>& give_up) {
        if (const auto tables = small_.tables_for(inquiry.problem(), inquiry.stop()))
            inquiry.run([&](const Effort& effort) { return search_by_tables(inquiry.problem(), *tables, effort); },
                        give_up);
    }

    /// False if the large tables are not at hand.
    bool search_large(Inquiry& inquiry) {
        const auto large = std::static_pointer_cast<LargeTables>(cache.tables());
        if (!large) return false;
        const auto tables = large->tables_for(inquiry.problem(), {inquiry.stop(), core_count()});
        if (tables && inquiry.answer().lower <= longest_plain_search)
            inquiry.run([&](Effort effort) {
                effort.last_bound = std::min(effort.last_bound, longest_plain_search);
                return search_by_tables(inquiry.problem(), *tables, effort);
            });
        if (tables && !inquiry.over())
            inquiry.run([&](const Effort& effort) { return fast_.search(inquiry.problem(), *tables, effort); });
        return true;
    }

    /// Only node counts and the state of the cache choose the tables, never the clock, so that the same command gives
    /// the same path. The one exception is a search during a build that someone else asked for.
    void search_classic(Inquiry& inquiry) {
        const auto wait_until = [&](const auto& done) { cache.wait(done, inquiry.stop(), inquiry.deadline()); };
        const auto loaded = [](const TableStatus& status) { return status.state != TableState::Loading; };
        const auto unasked = [&] {
            return cache.status().state == TableState::Absent && cache.policy() == TablePolicy::Large;
        };

        wait_until(loaded);
        if (search_large(inquiry)) return;
        inquiry.run_without_tables(nodes_without_tables);
        if (std::error_code ignored; !inquiry.over() && unasked() && std::filesystem::exists(cache.file(), ignored)) {
            cache.prepare();
            // If the file is damaged, this waits for its replacement, which a short command would else abandon.
            wait_until([](const TableStatus& status) { return !status.busy(); });
        }
        while (!inquiry.over() && !search_large(inquiry)) {
            if (small_nodes_ > nodes_before_building && unasked()) {
                cache.prepare();
                wait_until([](const TableStatus& status) { return !status.busy(); });
                continue;
            }
            search_small(inquiry, [&](std::uint64_t nodes) {
                return ((small_nodes_ += nodes) > nodes_before_building && unasked()) || cache.tables() != nullptr;
            });
        }
    }

    FastSearch fast_;
    SmallTables small_;
    std::atomic<std::uint64_t> small_nodes_ = 0;
};

int quick_lower_bound(const Query& query) { return conflict_bound(Turned(query.board, query.goal).problem()); }

Kernel best_kernel() {
    const char* forced = std::getenv("FIFTEEN_KERNEL");
    const bool portable = forced != nullptr && kernel_names.find(forced) == Kernel::Portable;
    return portable || avx512_kernel() == nullptr ? Kernel::Portable : Kernel::Avx512;
}

Solver::Solver(const SolverConfig& config) : engine_(std::make_unique<Engine>(config)) {}
Solver::~Solver() = default;

Answer Solver::solve(const Query& query, const std::stop_token& stop, const SearchOptions& options) const {
    return engine_->answer(query, no_move_limit, stop, options);
}

Answer Solver::within(const Query& query, int limit, const std::stop_token& stop, const SearchOptions& options) const {
    return engine_->answer(query, std::min(limit, no_move_limit - 1), stop, options);
}

void Solver::prepare_tables() const { engine_->cache.prepare(); }

TableStatus Solver::wait_for_tables(const TableListener& report, const std::stop_token& stop) const {
    prepare_tables();
    const auto done = [&](const TableStatus& status) {
        if (report) report(status);
        return !status.busy();
    };
    return engine_->cache.wait(done, stop);
}

TableStatus Solver::table_status() const { return engine_->cache.status(); }
void Solver::set_policy(TablePolicy policy) { engine_->cache.set_policy(policy); }
std::filesystem::path Solver::cache_file() const { return engine_->cache.file(); }

}  // namespace fifteen::optimal
