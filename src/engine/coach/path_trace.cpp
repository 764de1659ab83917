#include "engine/coach/path_trace.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// Enough to carry every tile across the board and back: far more than a shortest path takes.
int generous_length(Size size) { return 2 * size.cells() * (size.width + size.height); }

}  // namespace

PathTrace::PathTrace(const Board& goal, const method::Method* method, const Board& start, std::span<const Tile> path)
    : goal_(goal), boards_{start}, scatter_{tile_distance(start, goal)} {
    for (const Tile tile : goal.tiles()) homes_[number(tile)] = goal.cell_of(tile);
    boards_.reserve(path.size() + 1);
    int place = 0;
    for (; place < std::ssize(path) && boards_.back() != goal; ++place) {
        const Tile tile = path[place];
        const bool off = method == nullptr || method->method_cost(boards_.back(), tile) > 0;
        off_method_.push_back(off_method_.back() + (off ? 1 : 0));
        boards_.push_back(boards_.back().after(tile));
        scatter_.push_back(scatter_.back() + steps_from_home(tile, place + 1) - steps_from_home(tile, place));
        still_from_[number(tile)] = place + 1;
    }
    moves_ = path.first(place);
    economical_ = boards_.back() == goal && std::ranges::adjacent_find(moves_) == moves_.end() &&
                  end() <= (method != nullptr ? method->solve(start).length() : generous_length(goal.size()));
}

bool PathTrace::all_home(std::span<const Tile> tiles, int place) const {
    return std::ranges::all_of(tiles, [&](Tile tile) { return is_home(tile, place); });
}

int PathTrace::steps_from_home(Tile tile, int place) const {
    return goal_.size().distance(board(place).cell_of(tile), home(tile));
}

int PathTrace::steps_apart(Tile a, Tile b, int place) const {
    return goal_.size().distance(board(place).cell_of(a), board(place).cell_of(b));
}

bool PathTrace::together(Tile a, Tile b, int place) const {
    return steps_apart(a, b, place) == 1 || (board(place).can_slide(a) && board(place).can_slide(b));
}

std::optional<int> PathTrace::home_for_good(std::span<const Tile> tiles) const {
    if (!all_home(tiles, end())) return std::nullopt;
    int place = 0;
    for (const Tile tile : tiles) place = std::max(place, still_from_[number(tile)]);
    return place;
}

}  // namespace fifteen::coach
