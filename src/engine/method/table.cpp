#include "engine/method/table.hpp"

#include <algorithm>
#include <limits>

#include "base/once_cache.hpp"

namespace fifteen::method {
namespace {

constexpr std::uint8_t unreached = std::numeric_limits<std::uint8_t>::max();

bool is_locked(std::span<const Cell> locked, Cell cell) { return std::ranges::find(locked, cell) != locked.end(); }

/// Targets that mean the same must compare equal, so that they share a table.
Target tidied(Target target) {
    std::ranges::sort(target.locked);
    target.locked.erase(std::unique(target.locked.begin(), target.locked.end()), target.locked.end());
    std::erase_if(target.placements, [&](const Placement& wanted) { return is_locked(target.locked, wanted.cell); });
    std::ranges::sort(target.placements);
    return target;
}

}  // namespace

double Scope::entries() const {
    const int open = size.cells() - static_cast<int>(locked.size());
    double product = 1;
    for (int i = 0; i <= std::ssize(tiles); ++i) product *= std::max(open - i, 0);
    return product;
}

Case Scope::case_of(const Board& board) const {
    Case position{.blank = board.blank()};
    for (std::size_t i = 0; i < tiles.size(); ++i) position.cells.at(i) = board.cell_of(tiles[i]);
    return position;
}

CaseIndex::CaseIndex(const Scope& scope)
    : tracked_(static_cast<int>(scope.tiles.size())), count_(static_cast<int>(scope.entries())) {
    std::fill(place_.begin() + scope.size.cells(), place_.end(), -1);
    for (const Cell cell : scope.locked) place_[index(cell)] = -1;
    for (int i = 0; i < scope.size.cells(); ++i) {
        if (place_[i] < 0) continue;
        place_[i] = static_cast<std::int8_t>(open_.size());
        open_.push_back(to_cell(i));
    }
    for (const Cell cell : open_) {
        for (const Direction direction : directions) {
            const auto from = scope.size.step(cell, opposite(direction));
            if (from && place_[index(*from)] >= 0) beside_[index(cell)][beside_count_[index(cell)]++] = *from;
        }
    }
}

bool CaseIndex::covers(const Case& position) const {
    const auto open = [&](Cell cell) { return index(cell) < max_cells && place_[index(cell)] >= 0; };
    return open(position.blank) && std::ranges::all_of(std::span(position.cells).first(tracked_), open);
}

// Each digit counts only the open cells that earlier tiles have left free. The blank is the last digit, so a move
// that shifts no followed tile stays near in memory.
int CaseIndex::number_of(const Case& position) const {
    const int open = static_cast<int>(open_.size());
    int total = 0;
    for (int i = 0; i <= tracked_; ++i) {
        const Cell cell = i < tracked_ ? position.cells[i] : position.blank;
        int digit = static_cast<std::uint8_t>(place_[index(cell)]);
        for (int j = 0; j < i; ++j) digit -= position.cells[j] < cell ? 1 : 0;
        total = total * (open - i) + digit;
    }
    return total;
}

Case CaseIndex::at(int case_number) const {
    const int open = static_cast<int>(open_.size());
    std::array<int, max_tracked + 1> places{};
    for (int i = tracked_; i >= 0; --i) {
        places[i] = case_number % (open - i);
        case_number /= open - i;
        for (int later = i + 1; later <= tracked_; ++later) places[later] += places[later] >= places[i] ? 1 : 0;
    }
    Case position{.blank = open_[places[tracked_]]};
    for (int i = 0; i < tracked_; ++i) position.cells[i] = open_[places[i]];
    return position;
}

Result<const DistanceTable*, TooLarge> DistanceTable::of(const Target& target) {
    const Target key = tidied(target);
    Scope scope{key.size, {}, key.locked};
    std::vector<Cell> cells;
    std::optional<Cell> blank;
    for (const auto& [tile, cell] : key.placements) {
        if (tile == Tile::Blank) {
            blank = cell;
        } else {
            scope.tiles.push_back(tile);
            cells.push_back(cell);
        }
    }
    if (scope.entries() > max_table_entries || std::ssize(cells) > max_tracked) return TooLarge{scope.entries()};
    // Never destroyed: a background thread may still be reading a table while the process exits.
    static auto& tables = *new OnceCache<Target, DistanceTable>;
    return &tables[key].get([&] {
        return DistanceTable(scope, [&](const Case& position) {
            return (!blank || position.blank == *blank) &&
                   std::equal(cells.begin(), cells.end(), position.cells.begin());
        });
    });
}

DistanceTable::DistanceTable(Scope scope, const std::function<bool(const Case&)>& is_goal)
    : scope_(std::move(scope)), cases_(scope_), distances_(cases_.count(), unreached) {
    std::vector<Case> front;
    for (int n = 0; n < cases_.count(); ++n) {
        const Case position = cases_.at(n);
        if (!is_goal(position)) continue;
        distances_[n] = 0;
        front.push_back(position);
    }
    std::vector<Case> next;
    for (std::uint8_t depth = 1; !front.empty() && depth < unreached; ++depth) {
        for (const Case& position : front) {
            for (const Cell to : cases_.beside(position.blank)) {
                const Case moved = cases_.after(position, to);
                std::uint8_t& entry = distances_[cases_.number_of(moved)];
                if (entry != unreached) continue;
                entry = depth;
                next.push_back(moved);
            }
        }
        front.swap(next);
        next.clear();
    }
}

std::optional<int> DistanceTable::distance(const Case& position) const {
    if (!cases_.covers(position)) return std::nullopt;
    const std::uint8_t entry = distances_[cases_.number_of(position)];
    return entry == unreached ? std::nullopt : std::optional<int>(entry);
}

std::vector<Tile> DistanceTable::best_moves(const Board& board) const {
    const Case position = scope_.case_of(board);
    const auto now = distance(position);
    std::vector<Tile> moves;
    if (!now) return moves;
    for (const Cell to : cases_.beside(position.blank))
        if (distance(cases_.after(position, to)) == *now - 1) moves.push_back(board.at(to));
    return moves;
}

std::optional<Path> DistanceTable::path(const Board& board) const {
    const auto length = distance(board);
    if (!length) return std::nullopt;
    Path moves;
    for (Board now = board; std::ssize(moves) < *length; now.slide(moves.back()))
        moves.push_back(best_moves(now).front());
    return moves;
}

}  // namespace fifteen::method
