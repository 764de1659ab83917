#include "engine/task/ida_star.hpp"

#include <algorithm>
#include <cstdlib>

#include "puzzle/goal.hpp"

namespace fifteen {

PlainSearch::PlainSearch(const Board& start, const Board& goal, Estimate estimate)
    : size_(start.size()), conflicts_(estimate == Estimate::LinearConflict), estimate_(tile_distance(start, goal)) {
    const auto place_of = [&](Cell cell) {
        return Place{static_cast<std::int8_t>(size_.row(cell)), static_cast<std::int8_t>(size_.column(cell))};
    };
    std::ranges::copy(start.tiles(), tiles_.begin());
    for (int i = 0; i < size_.cells(); ++i) homes_[number(goal.at(to_cell(i)))] = place_of(to_cell(i));
    // The blank belongs in no line.
    homes_[0] = {-1, -1};
    blank_ = place_of(start.blank());
    if (!conflicts_) return;
    for (int row = 0; row < size_.height; ++row) estimate_ += 2 * must_leave(row_line(row));
    for (int column = 0; column < size_.width; ++column) estimate_ += 2 * must_leave(column_line(column));
}

PlainSearch::Line PlainSearch::row_line(int row) const {
    Line line;
    for (int column = 0; column < size_.width; ++column)
        if (const Place home = homes_[number(tiles_[row * size_.width + column])]; home.row == row)
            line.homes[line.count++] = home.column;
    return line;
}

PlainSearch::Line PlainSearch::column_line(int column) const {
    Line line;
    for (int row = 0; row < size_.height; ++row)
        if (const Place home = homes_[number(tiles_[row * size_.width + column])]; home.column == column)
            line.homes[line.count++] = home.row;
    return line;
}

/// All but a longest run of tiles in the right order, found by patience sorting with the piles' tops as bits.
int PlainSearch::must_leave(const Line& line) {
    unsigned tops = 0;
    int leaving = 0;
    for (int i = 0; i < line.count; ++i) {
        const unsigned home = 1U << static_cast<unsigned>(line.homes[i]);
        const unsigned above = tops & ~(home - 1);
        if (above != 0) ++leaving;
        tops = (tops ^ (above & (~above + 1))) | home;
    }
    return leaving;
}

int PlainSearch::reversed_pairs() const {
    int pairs = 0;
    const auto count = [&](const Line& line) {
        for (int i = 0; i < line.count; ++i)
            for (int j = 0; j < i; ++j) pairs += line.homes[j] > line.homes[i] ? 1 : 0;
    };
    for (int row = 0; row < size_.height; ++row) count(row_line(row));
    for (int column = 0; column < size_.width; ++column) count(column_line(column));
    return pairs;
}

int PlainSearch::slide(Place from, Place to) {
    const Place home = homes_[number(at(from))];
    const bool vertical = from.row != to.row;
    const int before = vertical ? from.row - home.row : from.column - home.column;
    const int after = vertical ? to.row - home.row : to.column - home.column;
    // Only the tile's own line can change its conflicts, and only when the tile enters or leaves it.
    const bool crosses = conflicts_ && (before == 0 || after == 0);
    const auto conflicts = [&] {
        return crosses ? 2 * must_leave(vertical ? row_line(home.row) : column_line(home.column)) : 0;
    };
    const int old_conflicts = conflicts();
    std::swap(at(from), at(to));
    return std::abs(after) - std::abs(before) + conflicts() - old_conflicts;
}

PlainSearch::Pass PlainSearch::visit(Place blank, Tile last, int estimate, int moves_left) {
    constexpr std::uint64_t report_every = 1U << 14U;
    constexpr std::array<Place, 4> steps{{{1, 0}, {0, 1}, {0, -1}, {-1, 0}}};
    if (estimate == 0) return Pass::Found;
    for (const Place step : steps) {
        const Place from{static_cast<std::int8_t>(blank.row + step.row),
                         static_cast<std::int8_t>(blank.column + step.column)};
        if (from.row < 0 || from.row >= size_.height || from.column < 0 || from.column >= size_.width) continue;
        const Tile tile = at(from);
        if (tile == last) continue;
        ++nodes_;
        if (nodes_ % report_every == 0 && !(*watcher_)(nodes_)) return Pass::Stopped;
        const int next = estimate + slide(from, blank);
        const Pass result = next < moves_left ? visit(from, tile, next, moves_left - 1) : Pass::Exhausted;
        std::swap(at(from), at(blank));
        if (result == Pass::Found) path_.insert(path_.begin(), tile);
        if (result != Pass::Exhausted) return result;
    }
    return Pass::Exhausted;
}

PlainSearch::Pass PlainSearch::pass(int bound, const Watcher& watcher) {
    watcher_ = &watcher;
    const Pass result = estimate_ > bound ? Pass::Exhausted : visit(blank_, Tile::Blank, estimate_, bound);
    watcher_ = nullptr;
    return result;
}

int linear_conflict(const Board& board, const Board& goal) {
    return PlainSearch(board, goal, Estimate::LinearConflict).estimate();
}

int pair_conflict(const Board& board, const Board& goal) {
    const PlainSearch search(board, goal, Estimate::TileDistance);
    return search.estimate() + 2 * search.reversed_pairs();
}

std::optional<Path> path_to_nearest(const Board& start, std::span<const Board> goals, const std::stop_token& stop) {
    std::vector<PlainSearch> searches;
    for (const Board& goal : goals)
        if (reaches(start, goal)) searches.emplace_back(start, goal, Estimate::LinearConflict);
    const PlainSearch::Watcher watcher = [&](std::uint64_t) { return !stop.stop_requested(); };
    // One bound rises over all goals together, so the far ones cost next to nothing. A goal's distance has the parity
    // of its estimate.
    for (int bound = 0; !searches.empty(); ++bound) {
        for (PlainSearch& search : searches) {
            if (stop.stop_requested()) return std::nullopt;
            if ((bound - search.estimate()) % 2 == 0 && search.pass(bound, watcher) == PlainSearch::Pass::Found)
                return search.path();
        }
    }
    return std::nullopt;
}

}  // namespace fifteen
