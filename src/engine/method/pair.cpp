#include "engine/method/pair.hpp"

#include <algorithm>

#include "base/once_cache.hpp"
#include "engine/method/blank_walk.hpp"

namespace fifteen::method {
namespace {

SetUp set_up_parking(SetUpId id, Tile parked, Tile partner, Size size, Direction inward) {
    return {.id = id,
            .parked = parked,
            .partner = partner,
            .parked_cell = size.home(partner),
            .partner_cell = *size.step(size.home(partner), inward),
            .blank_cell = size.home(parked),
            .door_cell = *size.step(size.home(parked), inward)};
}

std::vector<Cell> with_cells(std::vector<Cell> cells, std::initializer_list<Cell> more) {
    cells.insert(cells.end(), more);
    return cells;
}

}  // namespace

/// The recipe works on cases and on the cells that the blank goes to, so that measuring its length moves no board.
struct Pair::Tables {
    struct SetUpTables {
        Once<const DistanceTable*> picture;
        Once<const DistanceTable*> park;
        Once<DistanceTable> park_freely;
        Once<const DistanceTable*> bring;
        Once<const DistanceTable*> turn_in;
    };

    Tables(Scope pair_scope, Direction pair_inward)
        : scope(std::move(pair_scope)),
          inward(pair_inward),
          cases(scope),
          set_ups{set_up_parking(SetUpId::First, scope.tiles[0], scope.tiles[1], scope.size, inward),
                  set_up_parking(SetUpId::Mirror, scope.tiles[1], scope.tiles[0], scope.size, inward)} {}

    SetUpTables& of(const SetUp& set_up) { return by_set_up[static_cast<std::size_t>(set_up.id)]; }

    const DistanceTable& target(Once<const DistanceTable*>& slot, std::initializer_list<Placement> placements,
                                std::initializer_list<Cell> fixed = {}) {
        return *slot.get([&] { return *DistanceTable::of({scope.size, placements, with_cells(scope.locked, fixed)}); });
    }
    const DistanceTable& picture(const SetUp& s) {
        return target(of(s).picture,
                      {{s.parked, s.parked_cell}, {s.partner, s.partner_cell}, {Tile::Blank, s.blank_cell}});
    }
    const DistanceTable& park(const SetUp& s) { return target(of(s).park, {{s.parked, s.parked_cell}}); }

    int to_park(const Case& position, const SetUp& s) {
        return park(s).distance(Case{{roles_in(position, s).p}, position.blank}).value_or(0);
    }
    int to_park_freely(const Case& position, const SetUp& s) {
        const DistanceTable& table = of(s).park_freely.get([&] {
            return DistanceTable(
                scope, [&](const Case& goal) { return roles_in(goal, s).p == s.parked_cell && !is_trapped(goal, s); });
        });
        return table.distance(position).value_or(0);
    }

    /// The moves left in the sub-step; nothing where it would move a tile that must stay.
    std::optional<int> left_of(SubStep sub_step, const Case& position, const SetUp& s) {
        const auto [p, q, blank] = roles_in(position, s);
        if (sub_step == SubStep::Bring)
            return target(of(s).bring, {{s.partner, s.partner_cell}}, {s.parked_cell}).distance(Case{{q}, blank});
        if (sub_step != SubStep::TurnIn) return to_park_freely(position, s);
        if (done(position)) return 0;
        if (is_half_in(position, s)) return 1;
        const auto walk = target(of(s).turn_in, {{Tile::Blank, s.blank_cell}}, {s.parked_cell, s.partner_cell})
                              .distance(Case{{}, blank});
        return walk ? std::optional(*walk + 2) : std::nullopt;
    }

    [[nodiscard]] bool done(const Case& position) const {
        return position.cells[0] == set_ups[0].blank_cell && position.cells[1] == set_ups[1].blank_cell;
    }

    const SetUp& chosen(const Case& position) {
        for (const SetUp& s : set_ups)
            if (is_turning_in(position, s)) return s;
        return set_ups[to_park_freely(position, set_ups[1]) < to_park_freely(position, set_ups[0]) ? 1 : 0];
    }

    SubStep sub_step(const Case& position, const SetUp& s) {
        if (is_stacked(position, s) || is_half_in(position, set_ups[0]) || is_half_in(position, set_ups[1]))
            return SubStep::TurnIn;
        const int freely = to_park_freely(position, s);
        if (freely == 0) return SubStep::Bring;
        return freely == to_park(position, s) ? SubStep::Park : SubStep::Escape;
    }

    /// Where the blank goes to carry out the set-up's sub-step.
    std::vector<Cell> ways(const Case& position, const SetUp& s) {
        if (!cases.covers(position) || done(position)) return {};
        for (const SetUp& other : set_ups)
            if (is_half_in(position, other)) return {other.partner_cell};
        const SubStep now = sub_step(position, s);
        const auto left = left_of(now, position, s);
        std::vector<Cell> found;
        for (const Cell to : cases.beside(position.blank))
            if (left && left_of(now, cases.after(position, to), s) == *left - 1) found.push_back(to);
        return found;
    }

    /// The cells that hints may send the blank to, in tie-break order; only the taught escape's, if that is among them.
    std::vector<Cell> hinted_ways(const Case& position) {
        const SetUp& s = chosen(position);
        std::vector<Cell> found = ways(position, s);
        if (found.size() < 2) return found;
        const auto taught = escape_way(position, s);
        if (taught && std::ranges::find(found, *taught) != found.end()) return {*taught};
        // The order is by the line's own directions, so that a column's recipe is a row's on its side.
        const Direction along = inward == Direction::Down ? Direction::Right : Direction::Down;
        const std::array order{opposite(inward), inward, along, opposite(along)};
        std::ranges::sort(found, {}, [&](Cell to) {
            return std::ranges::find_if(order,
                                        [&](Direction way) { return scope.size.step(position.blank, way) == to; });
        });
        return found;
    }

    int length(Case position) {
        int moves = 0;
        for (auto next = hinted_ways(position); !next.empty(); next = hinted_ways(position)) {
            position = cases.after(position, next.front());
            ++moves;
        }
        return moves;
    }

    [[nodiscard]] std::array<Cell, escape_moves> escape_route(const SetUp& s) const {
        const Cell behind_partner = *scope.size.step(s.partner_cell, inward);
        const Cell behind_door = *scope.size.step(s.door_cell, inward);
        return {s.blank_cell, s.parked_cell,  s.partner_cell, behind_partner, behind_door,
                s.door_cell,  s.partner_cell, s.parked_cell,  s.blank_cell,   s.door_cell};
    }

    [[nodiscard]] std::optional<int> escape_progress(const Case& position, const SetUp& s) const {
        const auto route = escape_route(s);
        Case along{{set_ups[1].blank_cell, set_ups[0].blank_cell}, s.door_cell};
        for (int made = 0; made < escape_moves; ++made) {
            if (along == position) return made;
            along = cases.after(along, route[made]);
        }
        return along == position ? std::optional(escape_moves) : std::nullopt;
    }

    /// The blank's next cell on the taught escape.
    [[nodiscard]] std::optional<Cell> escape_way(const Case& position, const SetUp& s) const {
        const int made = escape_progress(position, s).value_or(escape_moves);
        return made < escape_moves ? std::optional(escape_route(s)[made]) : std::nullopt;
    }

    Scope scope;
    Direction inward;
    CaseIndex cases;
    std::array<SetUp, 2> set_ups;
    std::array<SetUpTables, 2> by_set_up;
};

Pair::Pair(Scope scope, Direction inward) : tables_(std::make_unique<Tables>(std::move(scope), inward)) {}
Pair::~Pair() = default;

Direction Pair::inward() const { return tables_->inward; }
const std::array<SetUp, 2>& Pair::set_ups() const { return tables_->set_ups; }

bool Pair::trapped(const Board& board, SetUpId id) const {
    return is_trapped(tables_->scope.case_of(board), set_up(id));
}

bool Pair::trapped(const Board& board) const {
    return trapped(board, SetUpId::First) || trapped(board, SetUpId::Mirror);
}

int Pair::distance_to(const Board& board, SetUpId id) const {
    return tables_->picture(set_up(id)).distance(board).value_or(0);
}

std::optional<SetUpId> Pair::nearer_set_up(const Board& board) const {
    const int first = distance_to(board, SetUpId::First);
    const int mirror = distance_to(board, SetUpId::Mirror);
    if (first == mirror) return std::nullopt;
    return first < mirror ? SetUpId::First : SetUpId::Mirror;
}

int Pair::moves_to_park_freely(const Board& board, SetUpId id) const {
    return tables_->to_park_freely(tables_->scope.case_of(board), set_up(id));
}

SubStep Pair::sub_step(const Board& board, SetUpId id) const {
    return tables_->sub_step(tables_->scope.case_of(board), set_up(id));
}

RecipeStep Pair::step(const Board& board) const {
    const Case position = tables_->scope.case_of(board);
    const SetUp& chosen = tables_->chosen(position);
    return {chosen, tables_->sub_step(position, chosen)};
}

std::vector<Tile> Pair::moves(const Board& board, SetUpId id) const {
    std::vector<Tile> found;
    for (const Cell to : tables_->ways(tables_->scope.case_of(board), set_up(id))) found.push_back(board.at(to));
    return found;
}

int Pair::recipe_length(const Board& board) const { return tables_->length(tables_->scope.case_of(board)); }

std::vector<Tile> Pair::recipe_moves(const Board& board) const {
    const Case position = tables_->scope.case_of(board);
    const auto ways = tables_->hinted_ways(position);
    const auto left_after = [&](Cell to) { return tables_->length(tables_->cases.after(position, to)); };
    std::vector<Tile> found;
    for (const Cell to : ways)
        if (to == ways.front() || left_after(to) == left_after(ways.front())) found.push_back(board.at(to));
    return found;
}

bool Pair::accepts(const Board& board, Tile move) const {
    const Case position = tables_->scope.case_of(board);
    const std::vector<Cell>& locked = tables_->scope.locked;
    const Cell to = board.cell_of(move);
    return std::ranges::any_of(set_ups(), [&](const SetUp& s) {
        if (std::ranges::count(tables_->ways(position, s), to) > 0 || tables_->escape_way(position, s) == to)
            return true;
        const SubStep now = tables_->sub_step(position, s);
        if (now == SubStep::TurnIn) return false;
        if (now == SubStep::Bring)
            return advances_tile(board, move, s.partner, s.partner_cell, with_cells(locked, {s.parked_cell}));
        if (is_trapped(position, s))
            return walks_blank_to(board, move, s.door_cell, with_cells(locked, {s.parked_cell, s.blank_cell}));
        return std::ranges::count(tables_->park(s).best_moves(board), move) > 0 ||
               advances_tile(board, move, s.parked, s.parked_cell, locked);
    });
}

std::vector<Cell> Pair::escape_route(SetUpId id) const {
    const auto route = tables_->escape_route(set_up(id));
    return {route.begin(), route.end()};
}

std::optional<int> Pair::escape_progress(const Case& position, SetUpId id) const {
    return tables_->escape_progress(position, set_up(id));
}

Path Pair::escape(const Board& board, SetUpId id) const {
    const SetUp& s = set_up(id);
    if (!trapped(board, id) || !tables_->cases.covers(tables_->scope.case_of(board))) return {};
    const auto closed = with_cells(tables_->scope.locked, {s.parked_cell, s.blank_cell});
    // With the blank on P's home there is no walk to the door, and the route's first move is already made.
    Path path = blank_walk(board.size(), {s.door_cell}, closed).path(board).value_or(Path{});
    Board now = *board.after(path);
    for (const Cell to : escape_route(id)) {
        if (to == now.blank()) continue;
        path.push_back(now.at(to));
        now.slide(path.back());
    }
    return path;
}

}  // namespace fifteen::method
