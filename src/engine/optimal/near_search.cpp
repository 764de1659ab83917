#include "engine/optimal/near_search.hpp"

#include <numeric>

#include "engine/optimal/five_guide.hpp"
#include "engine/optimal/line_guide.hpp"

namespace fifteen::optimal {
namespace {

/// A line that is finished later often leaves a better board, so a beam goes on for this many moves after the first.
constexpr int line_linger = 30;

/// The guides want the blank's home in the last cell, so they aim for the goal as it is after a walk there.
struct CornerGoal {
    Problem problem;
    Route walk;
};

CornerGoal corner_goal(const Problem& problem, Random& random) {
    const Size size = problem.size;
    const Cell home = to_cell(problem.blank_home());
    Route walk(size.height - 1 - size.row(home), Direction::Down);
    walk.insert(walk.end(), size.width - 1 - size.column(home), Direction::Right);
    random.shuffle(walk);

    Problem goal{size, problem.blank_home()};
    std::iota(goal.homes.begin(), goal.homes.end(), 0);
    goal = goal.after(walk);
    std::array<std::uint8_t, max_cells> new_homes{};
    for (int cell = 0; cell < size.cells(); ++cell) new_homes[goal.homes[cell]] = cell;
    CornerGoal corner{problem, walk};
    for (int cell = 0; cell < size.cells(); ++cell) corner.problem.homes[cell] = new_homes[problem.homes[cell]];
    return corner;
}

/// Where one beam hands over to the next, and at the walk back, a move can undo the one before.
Route without_take_backs(const Route& route) {
    Route kept;
    for (const Direction way : route) {
        if (!kept.empty() && kept.back() == opposite(way))
            kept.pop_back();
        else
            kept.push_back(way);
    }
    return kept;
}

std::optional<Route> route_to_corner_goal(const Problem& problem, const FiveTables* tables, Random& random,
                                          const BeamControl& control) {
    Trail trail;
    std::vector<Arrival> boards{{problem, 0, {}}};
    for (Size size = problem.size; size.cells() > 2;) {
        if (tables != nullptr && size.width <= five_size.width && size.height <= five_size.height) {
            FiveGuide guide(*tables, size, random.seed());
            boards = Beam(guide, trail, control).run(boards, 0);
            return boards.empty() ? std::nullopt : std::optional(trail.route(boards.front().mark));
        }
        const bool by_row = size.width == size.height ? random.below(2) == 0 : size.width < size.height;
        LineGuide guide(size, by_row ? FirstLine::Row : FirstLine::Column, random.seed());
        boards = Beam(guide, trail, control).run(boards, line_linger);
        if (boards.empty()) return std::nullopt;
        --(by_row ? size.height : size.width);
        for (Arrival& board : boards) board.problem = board.problem.corner(size);
    }
    const Arrival& best =
        *std::ranges::min_element(boards, {}, [](const Arrival& board) { return board.depth - board.problem.blank; });
    Route route = trail.route(best.mark);
    if (best.problem.blank == 0) route.push_back(best.problem.size.width == 1 ? Direction::Down : Direction::Right);
    return route;
}

}  // namespace

std::optional<Route> near_route(const Problem& problem, const FiveTables* tables, Seed seed,
                                const BeamControl& control) {
    Random random(seed);
    const CornerGoal corner = corner_goal(problem, random);
    auto route = route_to_corner_goal(corner.problem, tables, random, control);
    if (!route) return std::nullopt;
    std::transform(corner.walk.rbegin(), corner.walk.rend(), std::back_inserter(*route), opposite);
    return without_take_backs(*route);
}

}  // namespace fifteen::optimal
