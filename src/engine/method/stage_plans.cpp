#include "engine/method/stage_plans.hpp"

#include <algorithm>

#include "engine/method/own_groups.hpp"

namespace fifteen::method {
namespace {

void add_line(std::vector<StagePlan>& plans, LineSplit split, const std::vector<Tile>& line, Direction inward) {
    const std::size_t before_pair = line.size() - 2;
    if (before_pair > 0 && split == LineSplit::Whole) {
        plans.push_back({StageKind::Row, line});
        return;
    }
    for (std::size_t i = 0; i < before_pair; i += plans.back().tiles.size()) {
        if (split == LineSplit::Twos && i + 1 < before_pair)
            plans.push_back({StageKind::TwoTiles, {line[i], line[i + 1]}});
        else
            plans.push_back({StageKind::OneTile, {line[i]}});
    }
    plans.push_back({StageKind::Pair, {line[before_pair], line.back()}, inward});
}

/// The tiles whose homes lie in these rows and columns, ends excluded.
std::vector<Tile> tiles_within(Size size, int top, int bottom, int left, int right) {
    std::vector<Tile> tiles;
    for (int row = top; row < bottom; ++row)
        for (int column = left; column < right; ++column)
            if (const int n = index(size.cell(row, column)) + 1; n < size.cells()) tiles.push_back(to_tile(n));
    return tiles;
}

std::vector<StagePlan> plans_by_rows(const MethodRules& rules, Size size) {
    const int last_cells = rules.ending == Ending::LastFour ? 4 : 6;
    std::vector<StagePlan> plans;
    int top = 0;
    int left = 0;
    const auto rest = [&] { return Size{size.width - left, size.height - top}; };
    while (rest().cells() > last_cells && (rules.ending != Ending::TwoRows || rest().height > 2)) {
        if (rules.lines == LineOrder::Alternating ? rest().height >= rest().width : rest().height > 2) {
            add_line(plans, rules.split, tiles_within(size, top, top + 1, left, size.width), Direction::Down);
            ++top;
        } else {
            add_line(plans, rules.split, tiles_within(size, top, size.height, left, left + 1), Direction::Right);
            ++left;
        }
    }
    plans.push_back({rest().cells() == 4 ? StageKind::LastFour : StageKind::Box,
                     tiles_within(size, top, size.height, left, size.width)});
    return plans;
}

std::vector<StagePlan> plans_of(MethodChoice choice, Size size) {
    if (choice.order == Order::Rows) return plans_by_rows(rules_of(choice.id), size);
    std::vector<StagePlan> plans = plans_by_rows(rules_of(choice.id), size.transposed());
    for (StagePlan& plan : plans) {
        for (Tile& tile : plan.tiles) tile = transposed(tile, size.transposed());
        std::ranges::sort(plan.tiles);
        plan.inward = plan.inward == Direction::Down ? Direction::Right : Direction::Down;
    }
    return plans;
}

}  // namespace

Result<std::vector<StagePlan>, Misfit> stage_plans(const MethodChoice& choice, Size size) {
    if (choice.own()) return own_stage_plans(choice.groups.groups(), size);
    std::vector<StagePlan> plans = plans_of(choice, size);
    Scope scope{size, {}, {}};
    for (const StagePlan& plan : plans) {
        scope.tiles = plan.tiles;
        if (scope.entries() > max_table_entries) return Misfit{Misfit::Cause::TooLarge, scope.entries()};
        for (const Tile tile : plan.tiles) scope.locked.push_back(size.home(tile));
    }
    return plans;
}

}  // namespace fifteen::method
