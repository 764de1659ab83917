#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

#include "engine/coach/coach.hpp"
#include "engine/coach/deal.hpp"
#include "hosts/cli/commands.hpp"
#include "notation/read.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

using BenchClock = std::chrono::steady_clock;
using BenchTime = std::chrono::duration<double, std::milli>;

struct BenchRow {
    std::string_view work;
    /// The sum of the lengths found for the boards that `--boards` prints, and of their lower bounds.
    std::int64_t moves = 0;
    std::int64_t lower = 0;
    std::int64_t proved = 0;
    /// The longest wait for a first path.
    BenchTime first{};
    std::uint64_t nodes = 0;
    /// In milliseconds, for each board.
    std::vector<double> times;

    [[nodiscard]] double total() const { return std::accumulate(times.begin(), times.end(), 0.0); }
    /// By nearest rank, once the times are sorted.
    [[nodiscard]] double percentile(std::size_t percent) const {
        return times[(times.size() * percent + 99) / 100 - 1];
    }
};

std::vector<Board> bench_file_boards(const Call& call, const std::string& name) {
    const auto board_in = [](const std::string& line) -> std::optional<Board> {
        std::istringstream cells(line);
        for (std::string cell; std::getline(cells, cell, '\t');)
            if (const auto board = notation::read_board(cell)) return *board;
        return std::nullopt;
    };
    std::vector<Board> boards;
    std::istringstream lines(value_or_refuse(call.words(), notation::decode(call.read_file(name))));
    int line_number = 1;
    for (std::string line; std::getline(lines, line); ++line_number) {
        if (line.find_first_not_of(" \t") == std::string::npos) continue;
        const auto board = board_in(line);
        if (!board || !solvable(*board))
            throw Refusal(call.words()(MSG("{0}, line {1}: no solvable board on this line."), notation::printable(name),
                                       line_number));
        boards.push_back(*board);
    }
    if (boards.empty()) throw Refusal(call.words()(MSG("{0} holds no boards."), notation::printable(name)));
    return boards;
}

std::vector<Board> bench_deals(const Call& call, BenchWork work) {
    const Size size = call.options().size.value_or(classic_size);
    const int usual = work == BenchWork::Random ? 1000 : 100;
    std::vector<Board> deals(call.options().count.value_or(optimal::always_exact(size) ? usual : 20));
    std::int64_t dealt = 0;
    for (Board& board : deals)
        board = coach::deal(Level::Master, coach::nth_seed(call.options().seed.value_or(Seed{1}), dealt++), size);
    return deals;
}

/// Each board on which a flawless player of `single` has a move to choose.
std::vector<Board> bench_game(Board board) {
    std::vector<Board> positions;
    for (const Tile tile : method::Method::of({})->solve(board).path) {
        positions.push_back(board);
        board.slide(tile);
    }
    return positions;
}

/// What another solver must solve to cost every legal move of the game: each board once.
std::set<Board> bench_neighbours(const std::vector<Board>& positions) {
    std::set<Board> neighbours;
    for (const Board& board : positions)
        for (const Tile tile : board.movable()) neighbours.insert(board.after(tile));
    return neighbours;
}

void measure_solving(Call& call, const Board& board, BenchRow& row) {
    const auto started = BenchClock::now();
    std::optional<BenchTime> first;
    const optimal::Answer answer = call.solver().solve(
        {board}, {},
        {.threads = call.threads().value_or(1), .budget = call.options().budget, .on_path = [&](const Path&) {
             if (!first) first = BenchClock::now() - started;
         }});
    if (!answer.upper) throw Refusal(call.words()(MSG("No path was found in time. --budget searches longer.")));
    row.moves += *answer.upper;
    row.lower += answer.lower;
    row.proved += answer.exact() ? 1 : 0;
    row.first = std::max(row.first, first.value_or(BenchTime{}));
    row.nodes += answer.nodes;
    row.times.push_back(BenchTime(answer.search_time).count());
}

/// The app's own code, with a coach that starts knowing nothing. The first board's time includes solving the deal.
void measure_coaching(Call& call, const Board& deal, BenchRow& row) {
    const std::vector<Board> positions = bench_game(deal);
    const coach::Coach adviser(call.solver(), Board());
    for (const Board& board : positions) {
        const auto started = BenchClock::now();
        adviser.ponder(board, {}, std::chrono::hours(1));
        row.times.push_back(BenchTime(BenchClock::now() - started).count());
    }
    row.nodes += adviser.distances().stats().nodes;
    for (const Board& board : bench_neighbours(positions)) row.moves += adviser.distances().known(board).lower;
    row.lower = row.moves;
    row.proved = std::ssize(row.times);
}

struct BenchJob {
    std::string_view work;
    std::vector<Board> boards;
    bool coached = false;
};

std::vector<BenchJob> bench_jobs(const Call& call) {
    const auto chosen = call.options().work;
    if (const auto file = call.options().operand) {
        if (chosen) throw Refusal(call.words()(MSG("Give either a file or --work, not both.")));
        return {{"file", bench_file_boards(call, *file)}};
    }
    if (call.options().size.value_or(classic_size) != classic_size) {
        if (chosen == BenchWork::Coach) throw Refusal(call.words()(MSG("The coach is measured only on 4×4.")));
        return {{bench_work_names[BenchWork::Random], bench_deals(call, BenchWork::Random)}};
    }
    std::vector<BenchJob> jobs;
    for (const BenchWork work : bench_work_names.values())
        if (chosen.value_or(work) == work)
            jobs.push_back({bench_work_names[work], bench_deals(call, work), work == BenchWork::Coach});
    return jobs;
}

void print_bench_boards(Call& call, const BenchJob& job) {
    for (const Board& given : job.boards)
        for (const Board& board : job.coached ? bench_neighbours(bench_game(given)) : std::set{given}) {
            const std::string line = to_string(board);
            if (!call.print(call.json() ? json_line({{"work", job.work}, {"board", line}}) : line)) return;
        }
}

void print_bench_rows(Call& call, const std::vector<BenchRow>& rows, const optimal::TableStatus& tables,
                      BenchTime tables_time) {
    const Words& words = call.words();
    const std::string_view kernel =
        tables.state == optimal::TableState::Ready ? optimal::kernel_names[optimal::best_kernel()] : "none";
    if (call.json()) {
        for (const BenchRow& row : rows)
            call.print(json_line({{"work", row.work},
                                  {"boards", row.times.size()},
                                  {"moves", row.moves},
                                  {"lower", row.lower},
                                  {"proved", row.proved},
                                  {"first_ms", row.first.count()},
                                  {"nodes", row.nodes},
                                  {"ms", row.total()},
                                  {"p50_ms", row.percentile(50)},
                                  {"p99_ms", row.percentile(99)},
                                  {"worst_ms", row.percentile(100)},
                                  {"kernel", kernel},
                                  {"table_bytes", tables.file_size},
                                  {"tables_ms", tables_time.count()},
                                  {"peak_memory_bytes", peak_memory()}}));
        return;
    }
    Table table{{words(MSG("work")), words(MSG("boards")), words(MSG("moves")), words(MSG("mean")), words(MSG("nodes")),
                 words(MSG("ms in all")), words(MSG("p50")), words(MSG("p99")), words(MSG("worst"))}};
    for (const BenchRow& row : rows)
        table.push_back({std::string(row.work), words.count(std::ssize(row.times)), words.count(row.moves),
                         row.work == bench_work_names[BenchWork::Coach]
                             ? "-"
                             : words.decimal(static_cast<double>(row.moves) / static_cast<double>(row.times.size())),
                         words.count(row.nodes), words.decimal(row.total()), words.decimal(row.percentile(50), 3),
                         words.decimal(row.percentile(99), 3), words.decimal(row.percentile(100), 3)});
    call.print(columns(table));
    call.print(words(MSG("Kernel: {0}. Tables: {1} MB on disk, ready in {2} ms. Peak memory: {3} MB."), kernel,
                     tables.file_size.value_or(0) / 1'000'000, std::lround(tables_time.count()),
                     peak_memory() / 1'000'000));
}

}  // namespace

Exit run_bench(Call& call) {
    const std::vector<BenchJob> jobs = bench_jobs(call);
    if (call.options().boards) {
        for (const BenchJob& job : jobs) print_bench_boards(call, job);
        return Exit::Done;
    }
    const auto started = BenchClock::now();
    const optimal::TableStatus tables = call.wait_for_tables(jobs.front().boards.front().size());
    for (const Board& board : jobs.front().boards) call.wait_for_tables(board.size());
    const BenchTime tables_time = BenchClock::now() - started;

    const std::string label = call.words()(MSG("Measuring"));
    std::vector<BenchRow> rows;
    for (const BenchJob& job : jobs) {
        BenchRow& row = rows.emplace_back(BenchRow{job.work});
        for (std::size_t done = 0; done < job.boards.size(); ++done) {
            call.progress(label, static_cast<double>(done) / static_cast<double>(job.boards.size()));
            (job.coached ? measure_coaching : measure_solving)(call, job.boards[done], row);
        }
        std::ranges::sort(row.times);
    }
    print_bench_rows(call, rows, tables, tables_time);
    return Exit::Done;
}

}  // namespace fifteen::cli
