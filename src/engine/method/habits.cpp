#include "engine/method/habits.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <set>

namespace fifteen::method {
namespace {

/// More than any stage of one tile or two needs on 4×4.
constexpr std::size_t most_steered_paths = 128;

using BoardScore = std::function<double(const Board&)>;

struct SteeredPath {
    Board board;
    Path moves;
};

/// Keeps the first path to each placing of the tiles that matter and, if they are still too many, the most promising.
/// It keeps their order, which is the tie-break's.
void thin_out(std::vector<SteeredPath>& paths, const std::array<bool, max_cells>& matters, const BoardScore& score) {
    std::set<std::array<Tile, max_cells>> seen;
    std::erase_if(paths, [&](const SteeredPath& path) {
        std::array<Tile, max_cells> placing{};
        std::ranges::transform(path.board.tiles(), placing.begin(),
                               [&](Tile tile) { return matters[number(tile)] ? tile : to_tile(max_cells); });
        return !seen.insert(placing).second;
    });
    if (paths.size() <= most_steered_paths) return;

    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(paths.size());
    for (const SteeredPath& path : paths) ranked.emplace_back(score(path.board), ranked.size());
    std::ranges::sort(ranked);
    ranked.resize(most_steered_paths);
    std::ranges::sort(ranked, {}, &std::pair<double, std::size_t>::second);
    std::vector<SteeredPath> kept;
    kept.reserve(ranked.size());
    for (const auto& rank : ranked) kept.push_back(std::move(paths[rank.second]));
    paths = std::move(kept);
}

/// Of the table's shortest paths, the first that leaves the least score. Only the listed tiles may bear on that.
Path least_scoring_path(const DistanceTable& table, const Board& board, const SteerFor& lists, Order order,
                        const BoardScore& score) {
    std::array<bool, max_cells> matters{true};
    for (const Tile tile : table.scope().tiles) matters[number(tile)] = true;
    for (const std::vector<Tile>& tiles : lists)
        for (const Tile tile : tiles) matters[number(tile)] = true;

    std::vector<SteeredPath> paths{{board, {}}};
    for (int left = table.distance(board).value_or(0); left > 0; --left) {
        std::vector<SteeredPath> longer;
        for (const SteeredPath& path : paths) {
            for (const Tile tile : in_tie_order(table.best_moves(path.board), path.board, order)) {
                longer.push_back({path.board.after(tile), path.moves});
                longer.back().moves.push_back(tile);
            }
        }
        if (longer.size() > 1) thin_out(longer, matters, score);
        paths = std::move(longer);
    }
    return std::ranges::min_element(paths, {}, [&](const SteeredPath& path) { return score(path.board); })->moves;
}

}  // namespace

int steps_home(const Board& board, Tile tile) {
    return board.size().distance(board.cell_of(tile), board.size().home(tile));
}

int steps_home(const Board& board, std::span<const Tile> tiles) {
    int steps = 0;
    for (const Tile tile : tiles) steps += steps_home(board, tile);
    return steps;
}

double mean_steps_home(const Board& board, std::span<const Tile> tiles) {
    return steps_home(board, tiles) / static_cast<double>(tiles.size());
}

std::optional<Line> nearer_line(const Board& board, const Remainder& remainder) {
    if (remainder.lines().size() < 2) return std::nullopt;
    // Cross-multiplied, so that equal means compare equal.
    const int row = steps_home(board, remainder.tiles(Line::Row)) * remainder.shape().height;
    const int column = steps_home(board, remainder.tiles(Line::Column)) * remainder.shape().width;
    if (row == column) return std::nullopt;
    return row < column ? Line::Row : Line::Column;
}

std::optional<LineEnd> nearer_end(const Board& board, const Remainder& remainder, Line line) {
    const std::vector<Tile> tiles = remainder.tiles(line);
    const int shared = steps_home(board, tiles.front());
    const int far = steps_home(board, tiles.back());
    if (tiles.size() <= 2 || shared == far) return std::nullopt;
    return shared < far ? LineEnd::Shared : LineEnd::Far;
}

SteerFor steer_for(const Course& course, int built) {
    const std::vector<Tile> line = course.tiles();
    if (built < course.length()) return {{line.begin() + built, line.end()}};
    const Remainder next = course.remainder.without(course.line);
    SteerFor lists;
    for (const Line either : next.lines()) lists.push_back(next.tiles(either));
    if (lists.empty()) lists.push_back(next.tiles());
    return lists;
}

double steer_score(const Board& board, const SteerFor& lists) {
    double least = std::numeric_limits<double>::max();
    for (const std::vector<Tile>& tiles : lists) least = std::min(least, mean_steps_home(board, tiles));
    return least;
}

Path steered_path(const DistanceTable& table, const Board& board, const SteerFor& lists, Order order) {
    return least_scoring_path(table, board, lists, order,
                              [&](const Board& after) { return steer_score(after, lists); });
}

Path worst_steered_path(const DistanceTable& table, const Board& board, const SteerFor& lists) {
    return least_scoring_path(table, board, lists, Order::Rows,
                              [&](const Board& after) { return -steer_score(after, lists); });
}

}  // namespace fifteen::method
