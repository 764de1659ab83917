#include "engine/method/taught.hpp"

#include <algorithm>
#include <limits>

#include "engine/method/blank_walk.hpp"

namespace fifteen::method {

TaughtPlay::TaughtPlay(const Scope& scope) : scope_(scope), cases_(scope) {}

TaughtPlay::TaughtPlay(const Scope& scope, const Pair& pair, SetUpId first)
    : scope_(scope), cases_(scope), pair_(&pair), first_(first) {}

/// The first steps of the shortest walks to the nearest of the goals, which must be open and not the blank's cell.
TaughtPlay::Ways TaughtPlay::walk_ways(Cell blank, const std::vector<Cell>& goals, std::vector<Cell> closed) const {
    closed.insert(closed.end(), scope_.locked.begin(), scope_.locked.end());
    const DistanceTable walk = blank_walk(scope_.size, goals, std::move(closed));
    const auto steps = walk.distance(Case{.blank = blank});
    Ways found;
    for (const Cell to : cases_.beside(blank))
        if (steps && walk.distance(Case{.blank = to}) == *steps - 1) found.push_back(to);
    return found;
}

TaughtPlay::Ways TaughtPlay::tile_ways(Cell blank, Cell tile, Cell target, std::optional<Cell> parked) const {
    std::vector<Cell> ahead;
    for (const Cell cell : cases_.beside(tile)) {
        if (cell == parked || scope_.size.distance(cell, target) > scope_.size.distance(tile, target)) continue;
        if (cell == blank) return {tile};
        ahead.push_back(cell);
    }
    return walk_ways(blank, ahead, parked ? std::vector{tile, *parked} : std::vector{tile});
}

/// Park, bring, go round and turn in, with no eye for a trap until it has closed.
TaughtPlay::Ways TaughtPlay::set_up_ways(const Case& position, const SetUp& set_up) const {
    for (const SetUp& either : pair_->set_ups())
        if (is_half_in(position, either)) return {either.partner_cell};
    const auto [p, q, blank] = roles_in(position, set_up);
    if (p != set_up.parked_cell) return tile_ways(blank, p, set_up.parked_cell);
    if (is_trapped(position, set_up)) {
        if (blank == set_up.blank_cell) return {p};
        return blank == set_up.door_cell ? Ways{q} : walk_ways(blank, {set_up.door_cell}, {p, q});
    }
    if (q != set_up.partner_cell) return tile_ways(blank, q, set_up.partner_cell, p);
    return blank == set_up.blank_cell ? Ways{p} : walk_ways(blank, {set_up.blank_cell}, {p, q});
}

bool TaughtPlay::done(const Case& position) const {
    return std::equal(scope_.tiles.begin(), scope_.tiles.end(), position.cells.begin(),
                      [&](Tile tile, Cell cell) { return cell == scope_.size.home(tile); });
}

TaughtPlay::Ways TaughtPlay::ways(const Case& position, SetUpId id) const {
    if (done(position)) return {};
    if (pair_ == nullptr) return tile_ways(position.blank, position.cells[0], scope_.size.home(scope_.tiles[0]));
    if (const int made = pair_->escape_progress(position, id).value_or(escape_moves); made < escape_moves)
        return {pair_->escape_route(id)[made]};
    return set_up_ways(position, pair_->set_up(id));
}

std::atomic<std::uint16_t>& TaughtPlay::entry_in(Counts& counts, const Case& position) const {
    const auto& known = counts.get([&] { return std::make_unique<std::atomic<std::uint16_t>[]>(cases_.count()); });
    return known[cases_.number_of(position)];
}

// The rules never come back to a case, so the recursion ends.
int TaughtPlay::most_moves(const Case& position) const {
    std::atomic<std::uint16_t>& entry = entry_in(most_, position);
    int most = entry.load(std::memory_order_relaxed);
    if (most > 0) return most;
    for (const Cell to : ways(position, first_)) most = std::max(most, 1 + most_moves(cases_.after(position, to)));
    entry.store(static_cast<std::uint16_t>(most), std::memory_order_relaxed);
    return most;
}

bool TaughtPlay::escaping(const Case& position, const SetUp& set_up) const {
    return pair_->escape_progress(position, set_up.id).value_or(escape_moves) < big_lap_moves ||
           is_trapped(position, set_up);
}

int TaughtPlay::least_effort(const Case& position) const {
    constexpr int in_trap = 1000;
    if (done(position)) return 0;
    std::atomic<std::uint16_t>& entry = entry_in(least_, position);
    if (const int known = entry.load(std::memory_order_relaxed); known > 0) return known;
    const SetUpId id = hinted_id(position);
    int least = std::numeric_limits<int>::max();
    for (const Cell to : ways(position, id)) least = std::min(least, 1 + least_effort(cases_.after(position, to)));
    const bool trapped =
        pair_ != nullptr && !is_turning_in(position, pair_->set_up(id)) && escaping(position, pair_->set_up(id));
    if (trapped && least < in_trap) least += in_trap;
    entry.store(static_cast<std::uint16_t>(least), std::memory_order_relaxed);
    return least;
}

SetUpId TaughtPlay::hinted_id(const Case& position) const {
    return pair_ != nullptr ? hinted_set_up(position).id : first_;
}

const SetUp& TaughtPlay::hinted_set_up(const Case& position) const {
    for (const SetUp& set_up : pair_->set_ups())
        if (is_turning_in(position, set_up)) return set_up;
    return pair_->set_up(first_);
}

std::vector<Tile> TaughtPlay::advice(const Board& board) const {
    return moves(board, hinted_id(scope_.case_of(board)));
}

std::vector<Tile> TaughtPlay::moves(const Board& board, SetUpId id) const {
    std::vector<Tile> found;
    for (const Cell to : ways(scope_.case_of(board), id)) found.push_back(board.at(to));
    return found;
}

std::optional<RecipeStep> TaughtPlay::step(const Board& board) const {
    if (pair_ == nullptr) return std::nullopt;
    const Case position = scope_.case_of(board);
    const SetUp& set_up = hinted_set_up(position);
    if (is_turning_in(position, set_up)) return RecipeStep{set_up, SubStep::TurnIn};
    if (escaping(position, set_up)) return RecipeStep{set_up, SubStep::Escape};
    return RecipeStep{set_up, board.at(set_up.parked_cell) == set_up.parked ? SubStep::Bring : SubStep::Park};
}

bool TaughtPlay::went_round_other(const Board& board, Tile last_move) const {
    if (pair_ == nullptr) return false;
    const SetUp& set_up = hinted_set_up(scope_.case_of(board));
    return set_up.id != first_ && board.blank() == set_up.blank_cell && board.at(set_up.door_cell) == last_move;
}

bool TaughtPlay::calls_for(const Board& board, Tile move) const {
    const Case position = scope_.case_of(board);
    const auto has_move = [&](const Ways& found) { return std::ranges::count(found, board.cell_of(move)) > 0; };
    if (pair_ == nullptr || done(position)) return has_move(ways(position, first_));
    return std::ranges::any_of(pair_->set_ups(), [&](const SetUp& set_up) {
        return has_move(ways(position, set_up.id)) || has_move(set_up_ways(position, set_up));
    });
}

}  // namespace fifteen::method
