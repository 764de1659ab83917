#include "engine/coach/solve_parts.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "engine/coach/method_paths.hpp"

namespace fifteen::coach {
namespace {

constexpr int never = INT_MAX;
/// A board that takes fewer moves a cell is all but solved, and its order is the deal's rather than the player's.
constexpr int least_moves_a_cell = 3;
/// A smaller half, or one that lacks fewer of its tiles, gets sorted by chance.
constexpr int least_half_cells = 8;
constexpr int least_tiles_sorted = 3;
/// A half counts as sorted with one stranger left in so many cells.
constexpr int cells_a_stranger = 10;

/// A rectangle of cells; the bottom and the right are just outside.
struct Area {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] int cells() const { return width() * height(); }
    /// How many lines of that kind it has.
    [[nodiscard]] int lines(LineKind kind) const { return kind == LineKind::Row ? height() : width(); }
    /// Its first so many rows or columns, and the others.
    [[nodiscard]] Area first(LineKind kind, int count) const {
        return kind == LineKind::Row ? Area{top, left, top + count, right} : Area{top, left, bottom, left + count};
    }
    [[nodiscard]] Area after(LineKind kind, int count) const {
        return kind == LineKind::Row ? Area{top + count, left, bottom, right} : Area{top, left + count, bottom, right};
    }
};

LineKind across(LineKind kind) { return kind == LineKind::Row ? LineKind::Column : LineKind::Row; }

/// Takes the board apart as the path finishes it: a line from the top or the left of what is open, or a half.
class PartReader {
public:
    explicit PartReader(const PathTrace& trace) : trace_(trace), size_(trace.goal().size()) {}

    std::optional<SolveParts> read() {
        read_area({0, 0, size_.height, size_.width});
        if (!halved_ && row_tiles_ + column_tiles_ < size_.width + size_.height - 1) return std::nullopt;
        const bool in_turn = std::min(row_tiles_, column_tiles_) * 4 >= row_tiles_ + column_tiles_;
        const SolveStyle by_lines = in_turn ? SolveStyle::Fringe : SolveStyle::Lines;
        return SolveParts{halved_ ? SolveStyle::Grids : by_lines, std::move(parts_)};
    }

private:
    /// The first rows or columns of an area, solved before the rest.
    struct Half {
        LineKind kind{};
        int lines = 0;
        /// The place where it held its own tiles, if that was a step of its own.
        int sorted = never;
    };

    [[nodiscard]] int place() const { return parts_.empty() ? 0 : parts_.back().end; }
    [[nodiscard]] bool stopped() const { return !parts_.empty() && !parts_.back().done; }
    [[nodiscard]] bool ends_board(const Area& area) const {
        return area.bottom == size_.height && area.right == size_.width;
    }
    [[nodiscard]] bool within(const Area& area, Cell cell) const {
        return size_.row(cell) >= area.top && size_.row(cell) < area.bottom && size_.column(cell) >= area.left &&
               size_.column(cell) < area.right;
    }

    [[nodiscard]] std::vector<Tile> tiles_of(const Area& area) const {
        std::vector<Tile> tiles;
        for (int row = area.top; row < area.bottom; ++row)
            for (int column = area.left; column < area.right; ++column)
                if (const Tile tile = trace_.goal().at(size_.cell(row, column)); tile != Tile::Blank)
                    tiles.push_back(tile);
        return tiles;
    }

    [[nodiscard]] int finish_of(const Area& area) const { return trace_.home_for_good(tiles_of(area)).value_or(never); }

    /// Of the top row and the left column, the one that is finished first or, failing that, left nearer home.
    [[nodiscard]] LineKind next_line(const Area& area) const {
        const int least_left = ends_board(area) ? min_side : 1;
        if (area.height() <= least_left) return ends_board(area) ? LineKind::Column : LineKind::Row;
        if (area.width() <= least_left) return ends_board(area) ? LineKind::Row : LineKind::Column;
        return std::ranges::min({LineKind::Row, LineKind::Column}, {}, [&](LineKind kind) {
            const Area line = area.first(kind, 1);
            double steps = 0;
            for (const Tile tile : tiles_of(line)) steps += trace_.steps_from_home(tile, trace_.end());
            return std::pair(finish_of(line), steps / line.cells());
        });
    }

    /// Where the half has fewest strangers before any line of it is finished, if it was sorted on purpose by then.
    [[nodiscard]] int sorting_end(const Area& half, int before) const {
        int strangers = 0;
        for (const Tile own : tiles_of(half)) {
            const Tile there = trace_.board(place()).at(size_.home(own));
            strangers += there != Tile::Blank && !within(half, size_.home(there)) ? 1 : 0;
        }
        const int at_first = strangers;
        std::pair fewest{strangers, place()};
        for (int at = place() + 1; at < before && at <= trace_.end(); ++at) {
            if (within(half, size_.home(trace_.moved_last(at)))) continue;
            strangers += static_cast<int>(within(half, trace_.board(at - 1).blank())) -
                         static_cast<int>(within(half, trace_.board(at).blank()));
            fewest = std::min(fewest, std::pair(strangers, at));
        }
        const int end = fewest.second;
        const auto placed = std::ranges::count_if(
            tiles_of(half), [&](Tile tile) { return trace_.home_for_good(tile).value_or(never) <= end; });
        const bool sorted = fewest.first * cells_a_stranger <= half.cells() &&
                            at_first - fewest.first >= least_tiles_sorted && placed * 4 <= half.cells();
        return sorted ? end : never;
    }

    /// Whether most of the half's short lines are built before any whole line of the area.
    [[nodiscard]] bool built_crosswise(const Area& half, LineKind kind, int before) const {
        const int lines = half.lines(across(kind));
        int built = 0;
        for (int line = 0; line < lines; ++line) {
            const int finish = finish_of(half.after(across(kind), line).first(across(kind), 1));
            built += finish > place() && finish < before ? 1 : 0;
        }
        return built * 2 >= lines;
    }

    /// The half that was sorted first, or else the largest that was built crosswise.
    [[nodiscard]] std::optional<Half> first_half(const Area& area) const {
        const int first_line = finish_of(area.first(next_line(area), 1));
        std::optional<Half> best;
        for (const LineKind kind : {LineKind::Row, LineKind::Column})
            for (int lines = area.lines(kind) - min_side; lines >= min_side; --lines) {
                const Area half = area.first(kind, lines);
                if (half.cells() < least_half_cells || half.lines(across(kind)) <= min_side) continue;
                if (finish_of(half) > finish_of(area.first(across(kind), 1))) continue;
                const int first_own_line = std::min(first_line, finish_of(half.first(across(kind), 1)));
                const int sorted = sorting_end(half, first_own_line);
                if (sorted == never && !built_crosswise(half, kind, first_line)) continue;
                if (!best || sorted < best->sorted) best = Half{kind, lines, sorted};
            }
        return best;
    }

    void add(GoalLine line, int end) {
        const bool done = end != never;
        const SolvePart& part = parts_.emplace_back(
            SolvePart{std::move(line), finished_, place(), done ? std::max(end, place()) : trace_.end(), done});
        if (!part.sorts()) finished_.insert(finished_.end(), part.line.tiles.begin(), part.line.tiles.end());
    }

    void read_area(Area area) {
        while (area.cells() > 0 && !stopped()) {
            if (ends_board(area) && area.cells() == min_side * min_side)
                return add({LineKind::LastSquare, 0, tiles_of(area)}, finish_of(area));
            if (const auto half = first_half(area)) {
                const Area own = area.first(half->kind, half->lines);
                halved_ = halved_ || area.cells() * 2 > size_.cells();
                if (half->sorted != never) add({LineKind::Half, 0, tiles_of(own)}, half->sorted);
                read_area(own);
                area = area.after(half->kind, half->lines);
                continue;
            }
            const LineKind kind = next_line(area);
            const Area line = area.first(kind, 1);
            add({kind, kind == LineKind::Row ? area.top : area.left, tiles_of(line)}, finish_of(line));
            const bool chosen = std::min(area.width(), area.height()) > min_side;
            if (chosen && parts_.back().done && parts_.back().moves() > 0)
                (kind == LineKind::Row ? row_tiles_ : column_tiles_) += line.cells();
            area = area.after(kind, 1);
        }
    }

    const PathTrace& trace_;
    Size size_;
    std::vector<SolvePart> parts_;
    std::vector<Tile> finished_;
    bool halved_ = false;
    /// Of the lines that were built where the other kind could have been.
    int row_tiles_ = 0;
    int column_tiles_ = 0;
};

}  // namespace

std::optional<SolveParts> parts_of(const PathTrace& trace) {
    const int cells = trace.goal().size().cells();
    if (cells <= classic_size.cells() || !trace.goal().solved() || trace.end() < least_moves_a_cell * cells) return {};
    return PartReader(trace).read();
}

bool goes_its_own_way(const SolveParts& solve, const PathTrace& trace, const method::Method& method) {
    int strays = 0;
    for (const SolvePart& part : solve.parts) {
        const method::Stage* next = method.stage(trace.board(part.end));
        const auto in_order = [&](Tile tile) { return next == nullptr || next->is_finished(tile); };
        // A line can also come out of turn because a slip disturbed an earlier one, but then its moves keep to the
        // method.
        const bool on_purpose = trace.moves_off_method(part.first, part.end) * 5 > part.moves();
        if (part.done && on_purpose && !std::ranges::all_of(part.line.tiles, in_order)) strays += part.moves();
    }
    if (strays * 10 >= trace.end()) return true;
    return trace.moves_off_method(0, trace.end()) * 10 > trace.end() && trace.board(trace.end()) == trace.goal() &&
           trace.end() < std::ssize(plain_path(trace.board(0), trace.goal()));
}

}  // namespace fifteen::coach
