#include "engine/method/own_groups.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen::method {
namespace {

/// The cells that the blank may still enter.
class OpenCells {
public:
    explicit OpenCells(const Scope& scope) : size_(scope.size) {
        for (int i = 0; i < size_.cells(); ++i)
            if (std::ranges::count(scope.locked, to_cell(i)) == 0) cells_.push_back(to_cell(i));
    }

    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] bool has(std::optional<Cell> cell) const { return cell && std::ranges::binary_search(cells_, *cell); }
    [[nodiscard]] int neighbours(Cell cell) const {
        return static_cast<int>(
            std::ranges::count_if(directions, [&](Direction way) { return has(size_.step(cell, way)); }));
    }
    /// Whether the other cells hang together without this one.
    [[nodiscard]] bool joined_without(Cell closed) const {
        std::vector<Cell> reached{cells_.front() == closed ? cells_.back() : cells_.front()};
        for (std::size_t i = 0; i < reached.size(); ++i)
            for (const Direction way : directions)
                if (const auto to = size_.step(reached[i], way);
                    has(to) && *to != closed && std::ranges::count(reached, *to) == 0)
                    reached.push_back(*to);
        return reached.size() + 1 == cells_.size();
    }

private:
    Size size_;
    std::vector<Cell> cells_;
};

DistanceTable table_home(const Scope& scope) {
    return {scope, [&](const Case& position) {
                return std::equal(scope.tiles.begin(), scope.tiles.end(), position.cells.begin(),
                                  [&](Tile tile, Cell cell) { return cell == scope.size.home(tile); });
            }};
}

/// One tile's table is small on any board.
bool stuck_alone(const Scope& scope) {
    const DistanceTable table = table_home(scope);
    for (int n = 0; n < table.cases().count(); ++n)
        if (!table.distance(table.cases().at(n))) return true;
    return false;
}

/// Tries every solvable filling of the open cells. With so few, parity may rule out just those that would be stuck.
bool stuck_among_few(const Scope& scope, const OpenCells& open) {
    const DistanceTable table = table_home(scope);
    const Board goal(scope.size);
    std::vector<Cell> places = open.cells();
    do {
        Board board = goal;
        for (std::size_t i = 0; i < places.size(); ++i)
            board.swap_cells(board.cell_of(goal.at(open.cells()[i])), places[i]);
        if (solvable(board) && !table.distance(board)) return true;
    } while (std::ranges::next_permutation(places).found);
    return false;
}

/// By Wilson's theorem on sliding puzzles: tiles can take every order that parity allows, unless one cell cuts the
/// open ones in two, which no tile can then cross, or they form a ring, where tiles keep their order.
bool can_get_stuck(const Scope& scope) {
    constexpr std::size_t few_cells = 6;
    const OpenCells open(scope);
    if (open.cells().size() <= few_cells) return stuck_among_few(scope, open);
    // A single tile may still get home where that is the very cell that cuts.
    if (!std::ranges::all_of(open.cells(), [&](Cell cell) { return open.joined_without(cell); }))
        return scope.tiles.size() > 1 || stuck_alone(scope);
    return scope.tiles.size() > 1 &&
           std::ranges::all_of(open.cells(), [&](Cell cell) { return open.neighbours(cell) == 2; });
}

/// Two neighbours are a pair where they fill the end of a corridor: two cells wide, and long enough for the escape.
std::optional<Direction> pair_inward(const Scope& scope) {
    const Size size = scope.size;
    const OpenCells open(scope);
    const std::array homes{size.home(scope.tiles[0]), size.home(scope.tiles[1])};
    if (size.distance(homes[0], homes[1]) != 1) return std::nullopt;
    const Direction inward = size.row(homes[0]) == size.row(homes[1]) ? Direction::Down : Direction::Right;
    const bool ends_corridor = std::ranges::all_of(homes, [&](Cell home) {
        const auto door = size.step(home, inward);
        return open.neighbours(home) == 2 && open.has(door) && open.has(size.step(*door, inward));
    });
    return ends_corridor ? std::optional(inward) : std::nullopt;
}

StagePlan plan_for(const Scope& scope) {
    const auto open = scope.size.cells() - std::ssize(scope.locked);
    const auto count = std::ssize(scope.tiles);
    if (count == 1) return {StageKind::OneTile, scope.tiles};
    if (count == 2) {
        const auto inward = pair_inward(scope);
        return inward ? StagePlan{StageKind::Pair, scope.tiles, *inward} : StagePlan{StageKind::TwoTiles, scope.tiles};
    }
    if (count + 1 < open) return {StageKind::Row, scope.tiles};
    return {open == 4 ? StageKind::LastFour : StageKind::Box, scope.tiles};
}

}  // namespace

Result<std::vector<StagePlan>, Misfit> own_stage_plans(std::vector<std::vector<Tile>> groups, Size size) {
    std::vector<Tile> left_out = Remainder{size}.tiles();
    for (const std::vector<Tile>& group : groups) {
        if (number(group.back()) >= size.cells()) return Misfit{.cause = Misfit::Cause::NoSuchTile, .group = group};
        for (const Tile tile : group) std::erase(left_out, tile);
    }
    if (!left_out.empty()) groups.push_back(left_out);

    std::vector<StagePlan> plans;
    Scope scope{size, {}, {}};
    for (const std::vector<Tile>& group : groups) {
        scope.tiles = group;
        if (scope.entries() > max_table_entries) return Misfit{Misfit::Cause::TooLarge, scope.entries(), group};
        if (can_get_stuck(scope)) return Misfit{.cause = Misfit::Cause::Stuck, .group = group};
        plans.push_back(plan_for(scope));
        for (const Tile tile : group) scope.locked.push_back(size.home(tile));
    }
    return plans;
}

}  // namespace fifteen::method
