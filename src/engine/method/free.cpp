#include "engine/method/free.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/once_cache.hpp"

namespace fifteen::method {
namespace {

/// Beyond this many open cells, the tables for two tiles at once are too many to build for the asking.
constexpr int most_cells_for_two_tiles = 25;

Scope scope_within(const Remainder& remainder, std::span<const Tile> finished, std::vector<Tile> tiles) {
    const Size size = remainder.size;
    std::ranges::sort(tiles);
    Scope scope{size, std::move(tiles), {}};
    for (int i = 0; i < size.cells(); ++i) {
        const bool outside = size.row(to_cell(i)) < remainder.top || size.column(to_cell(i)) < remainder.left;
        if (outside || std::ranges::count(finished, to_tile(i + 1)) > 0) scope.locked.push_back(to_cell(i));
    }
    return scope;
}

/// Each finished line took one stage fewer than it has tiles.
int stages_before(const Remainder& remainder) {
    return remainder.size.cells() - remainder.shape().cells() - remainder.top - remainder.left;
}

Line line_on_tie(Order order) { return order == Order::Rows ? Line::Row : Line::Column; }

bool circles(Board board, Order order) {
    const Remainder remainder = Remainder::of(board);
    std::set<Board> seen;
    const Stage* stage = nullptr;
    Path ahead;
    while (Remainder::of(board) == remainder) {
        if (!seen.insert(board).second) return true;
        if (const Stage* now = &stage_by_habits(board, order); now != stage) {
            stage = now;
            ahead = stage->path(board);
        }
        if (ahead.empty()) break;
        board.slide(ahead.front());
        ahead.erase(ahead.begin());
    }
    return false;
}

}  // namespace

const Stage& stage_of(const LinePart& part, Order order) {
    // Never destroyed, like every other method's stages.
    static auto& stages = *new OnceCache<std::pair<LinePart, Order>, Stage>;
    return stages[{part, order}].get([&] {
        const auto& [course, built, count] = part;
        const std::vector<Tile> line = course.tiles();
        const auto first = line.begin() + built;
        const StageKind within = count == 1 ? StageKind::OneTile : StageKind::TwoTiles;
        return Stage({MethodId::Free, order}, stages_before(course.remainder) + built,
                     part.ends_line() ? StageKind::Pair : within,
                     scope_within(course.remainder, {line.begin(), first}, {first, first + count}),
                     course.line == Line::Row ? Direction::Down : Direction::Right, part);
    });
}

const Stage& box_of(const Remainder& remainder, Order order) {
    static auto& boxes = *new OnceCache<std::pair<Remainder, Order>, Stage>;
    return boxes[{remainder, order}].get([&] {
        return Stage({MethodId::Free, order}, stages_before(remainder),
                     remainder.shape().cells() == 4 ? StageKind::LastFour : StageKind::Box,
                     scope_within(remainder, {}, remainder.tiles()), Direction::Down);
    });
}

const Stage& next_single(const Course& course, int built, Order order) {
    return stage_of({course, built, course.length() - built == 2 ? 2 : 1}, order);
}

std::vector<const Stage*> stages_after(const Course& course, int built, Order order) {
    if (built == course.length()) return stages_opening(course.remainder.without(course.line), order);
    std::vector stages{&next_single(course, built, order)};
    if (course.length() - built >= 4 && course.remainder.shape().cells() <= most_cells_for_two_tiles)
        stages.push_back(&stage_of({course, built, 2}, order));
    return stages;
}

std::vector<const Stage*> stages_opening(const Remainder& remainder, Order order) {
    std::vector<const Stage*> stages;
    for (const Course& course : courses_of(remainder))
        std::ranges::copy(stages_after(course, 0, order), std::back_inserter(stages));
    if (stages.empty()) stages.push_back(&box_of(remainder, order));
    return stages;
}

Course course_by_habits(const Board& board, const Remainder& remainder, Order order) {
    const Line line = nearer_line(board, remainder).value_or(line_on_tie(order));
    return std::ranges::max(courses_of(remainder), {}, [&](const Course& course) {
        const int built = course.built(board);
        const LineEnd end = nearer_end(board, remainder, course.line).value_or(LineEnd::Shared);
        return std::tuple(built == course.length(), built >= tiles_under_way ? built : 0, course.line == line,
                          course.from == end);
    });
}

const Stage& stage_by_habits(const Board& board, Order order) {
    const Remainder remainder = Remainder::of(board);
    if (remainder.lines().empty()) return box_of(remainder, order);
    const Course course = course_by_habits(board, remainder, order);
    return next_single(course, course.built(board), order);
}

// From a board that does not circle the habits finish a line. From any other, each move either finishes a tile or
// brings the end of the furthest course nearer. So advice that sees only the board always ends.
const Stage& stage_without_circling(const Board& board, Order order) {
    const std::vector<Course> courses = courses_of(Remainder::of(board));
    if (courses.size() < 2 || !circles(board, order)) return stage_by_habits(board, order);
    const Course furthest = std::ranges::min(courses, {}, [&](const Course& course) {
        return std::pair(-course.built(board), next_single(course, course.built(board), order).moves_left(board));
    });
    return next_single(furthest, furthest.built(board), order);
}

bool serves_any_group(const Board& board, Tile move, Order order) {
    const Remainder remainder = Remainder::of(board);
    const auto serves = [&](const Stage* stage) { return stage->method_cost(board, move) == 0; };
    if (remainder.lines().empty()) return serves(&box_of(remainder, order));
    return std::ranges::any_of(courses_of(remainder), [&](const Course& course) {
        return std::ranges::any_of(stages_after(course, course.built(board), order), serves);
    });
}

}  // namespace fifteen::method
