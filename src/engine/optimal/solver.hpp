#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "base/names.hpp"
#include "platform/system.hpp"
#include "puzzle/board.hpp"

namespace fifteen::optimal {

struct Query {
    Board board;
    Board goal{board.size()};
};

/// What is proved about the shortest distance.
struct Answer {
    /// False, with nothing else set, when no slides lead from the board to the goal.
    bool solvable = true;
    int lower = 0;
    /// The length of `path`; nothing when no path is known.
    std::optional<int> upper;
    Path path;
    std::uint64_t nodes = 0;
    /// Without the time spent on tables.
    std::chrono::nanoseconds search_time{};

    [[nodiscard]] bool exact() const { return upper == lower; }
};

/// How long a search goes on, unless told otherwise, on a size that is not always exact.
inline constexpr std::chrono::milliseconds default_budget{1000};

/// Until the large tables are at hand, a short search with none comes first, so that an easy 4×4 board waits for no
/// table. Its nodes count too.
enum class WarmUp { WithoutTables, None };

struct SearchOptions {
    /// With one thread and the same tables, a size that is always exact gives the same path each time.
    int threads = 1;
    /// When it runs out, the answer is the bounds so far. Without one, sizes that are always exact take what they need.
    std::optional<std::chrono::milliseconds> budget;
    /// A lower bound that the caller has proved. It is trusted.
    int known_lower = 0;
    /// Moves that reach the goal, as an upper bound. Ignored if they do not.
    std::optional<Path> known_path;
    /// For `within`: a move that the caller has proved to start no path within the limit, such as the way back.
    std::optional<Tile> not_first;
    /// Told of each path that is shorter than the last, from any of the search's threads but one call at a time.
    std::function<void(const Path&)> on_path{};
    WarmUp warm_up = WarmUp::WithoutTables;
};

/// Whether every board of this size, with any goal, gets its exact distance: 4×4 and up to 12 cells.
[[nodiscard]] constexpr bool always_exact(Size size) { return size == classic_size || size.cells() <= 12; }

/// Tile distance and sound linear conflict: a lower bound in microseconds, with no tables.
[[nodiscard]] int quick_lower_bound(const Query& query);

/// The large tables, each set as big in memory as in the cache: about 200 MB that make 4×4 far faster, and 90 MB for
/// 5×5 that shorten the paths of every larger board too.
enum class TableKind { Classic, Five };
inline constexpr std::array table_kinds{TableKind::Classic, TableKind::Five};
[[nodiscard]] constexpr Size size_of(TableKind kind) { return kind == TableKind::Classic ? classic_size : five_size; }
/// The large tables that serve this size, if any do.
[[nodiscard]] constexpr std::optional<TableKind> tables_serving(Size size) {
    if (std::min(size.width, size.height) < classic_size.width) return std::nullopt;
    return size == classic_size ? TableKind::Classic : TableKind::Five;
}

enum class TablePolicy { Large, SmallOnly };
inline constexpr auto table_policy_names = named<TablePolicy>("large", "small");

/// `Portable` keeps to plain C++ even where the processor has AVX2. So does FIFTEEN_KERNEL=portable.
enum class Kernel { Portable, Avx2 };
inline constexpr auto kernel_names = named<Kernel>("portable", "avx2");
[[nodiscard]] Kernel best_kernel();

enum class TableState {
    /// Not asked for yet, or ruled out by the policy.
    Absent,
    Loading,
    /// Another process is building them.
    Waiting,
    Building,
    Ready,
    /// Too little memory. The small tables go on giving the same lengths, more slowly.
    NoMemory
};

struct TableStatus {
    TableState state = TableState::Absent;
    /// Of the build, from 0 to 1.
    double progress = 0;
    /// Why the tables, though ready, could not be cached for next time.
    std::optional<FileError> not_saved;
    /// In bytes, once they are ready and cached.
    std::optional<std::uint64_t> file_size;

    [[nodiscard]] bool busy() const {
        return state == TableState::Loading || state == TableState::Waiting || state == TableState::Building;
    }
};

using TableListener = std::function<void(const TableStatus&)>;

struct SolverConfig {
    /// Where the large tables are kept between runs, usually `user_folder(UserFolder::Cache)`. Empty for nowhere.
    std::filesystem::path cache_folder;
    TablePolicy policy = TablePolicy::Large;
    Kernel kernel = best_kernel();
    /// Called on a thread of the solver's whenever the status changes, about once a percent. It must not wait.
    TableListener on_change;
};

/// Shortest paths on any size, to any goal. Any thread may call any member at any time. Making one costs nothing and
/// destroying one does not wait for a build; searches must have returned by then.
///
/// Left to itself it answers an easy 4×4 board from small tables, and turns to the large ones, loading or building
/// them, once a search (or the sum of many) has proved hard. A search under way moves over when they arrive. On sizes
/// that are not always exact it finds a path at once, and shorter ones for as long as it is given.
class Solver {
public:
    explicit Solver(const SolverConfig& config = {});
    ~Solver();

    /// A search that is stopped or out of time returns the bounds that it has.
    [[nodiscard]] Answer solve(const Query& query, const std::stop_token& stop = {},
                               const SearchOptions& options = {}) const;

    /// Is there a path of at most `limit` moves? Yes if `upper` is at most the limit, no if `lower` is above it, and
    /// neither when stopped or out of time. For a neighbour of a board at distance d, ask with d − 1 as both the limit
    /// and `known_lower`: then one pass decides.
    [[nodiscard]] Answer within(const Query& query, int limit, const std::stop_token& stop = {},
                                const SearchOptions& options = {}) const;

    /// Starts to load or build the large tables in the background, if the policy allows. Never waits.
    void prepare_tables(TableKind kind = TableKind::Classic) const;
    /// Prepares them and waits until they are ready and cached, or have failed.
    TableStatus wait_for_tables(const std::stop_token& stop = {}, TableKind kind = TableKind::Classic) const;
    [[nodiscard]] TableStatus table_status(TableKind kind = TableKind::Classic) const;
    /// The status of whichever tables a user should hear of: those of 5×5 while they are built or if they failed.
    [[nodiscard]] TableStatus tables_news() const;
    /// `SmallOnly` stops a build and frees the large tables; `Large` allows them again. Never waits.
    void set_policy(TablePolicy policy);
    /// Empty without a cache folder.
    [[nodiscard]] std::filesystem::path cache_file(TableKind kind = TableKind::Classic) const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fifteen::optimal
