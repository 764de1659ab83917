#include "engine/method/stage.hpp"

#include <algorithm>

#include "base/once_cache.hpp"
#include "engine/method/blank_walk.hpp"
#include "engine/method/taught.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::method {
namespace {

bool all_home(const Board& board, std::span<const Tile> tiles) {
    return std::ranges::all_of(tiles, [&](Tile tile) { return board.is_home(tile); });
}

/// The blank goes to its corner, and then makes a lap if one is needed. The twelve boards of the last four cells form
/// a ring, so from two or three moves out the way to the corner may lead away from the solved board.
int most_moves_in_last_four(int fewest) {
    constexpr int lap_moves = 4;
    return fewest == 2 || fewest == 3 ? (lap_moves - fewest) + lap_moves : fewest;
}

template <class Measure>
StageFigures figures_over(const std::vector<Case>& cases, const Measure& measure) {
    StageFigures figures{.cases = static_cast<int>(cases.size())};
    for (const Case& position : cases) {
        const int moves = measure(position);
        figures.worst = std::max(figures.worst, moves);
        figures.mean += moves;
    }
    figures.mean /= figures.cases;
    return figures;
}

}  // namespace

struct Stage::Tables {
    Once<const DistanceTable*> shortest;
    std::optional<Pair> pair;
    /// For one tile or a pair, under the methods that go by the recipe.
    std::optional<TaughtPlay> taught;
};

Stage::Stage(MethodChoice method, int position, StageKind kind, Scope scope, Direction inward,
             std::optional<LinePart> line_part)
    : method_(method),
      position_(position),
      kind_(kind),
      scope_(std::move(scope)),
      line_part_(line_part),
      tables_(std::make_shared<Tables>()) {
    for (const Cell cell : scope_.locked) finished_.push_back(to_tile(index(cell) + 1));
    if (kind == StageKind::Pair) tables_->pair.emplace(scope_, inward);
    if (!by_recipe()) return;
    // The lessons park 3 and 7 in the rows, but 13 and 14 in the columns; sideways, all is transposed.
    const bool early_line = (inward == Direction::Down) == (method.order == Order::Rows);
    if (kind == StageKind::Pair)
        tables_->taught.emplace(scope_, *pair(), early_line ? SetUpId::First : SetUpId::Mirror);
    if (kind == StageKind::OneTile) tables_->taught.emplace(scope_);
}

Stage Stage::at_position(int position) const {
    Stage moved = *this;
    moved.position_ = position;
    return moved;
}

bool Stage::is_finished(Tile tile) const { return std::ranges::find(finished_, tile) != finished_.end(); }

const Pair* Stage::pair() const { return tables_->pair ? &*tables_->pair : nullptr; }

const DistanceTable& Stage::table() const {
    return *tables_->shortest.get([&] {
        Target target{size(), {}, locked()};
        for (const Tile tile : tiles()) target.placements.push_back({tile, size().home(tile)});
        return *DistanceTable::of(target);
    });
}

bool Stage::done(const Board& board) const { return all_home(board, tiles()); }

std::optional<int> Stage::moves_left(const Board& board) const {
    if (board.size() != size() || !all_home(board, finished_)) return std::nullopt;
    return table().distance(board);
}

std::optional<int> Stage::par(const Board& board) const {
    const auto shortest = moves_left(board);
    if (!shortest || !by_recipe()) return shortest;
    if (play() == StagePlay::Recipe) return pair() != nullptr ? pair()->recipe_length(board) : shortest;
    return tables_->taught ? tables_->taught->most_moves(board) : most_moves_in_last_four(*shortest);
}

std::optional<int> Stage::countdown(const Board& board, std::optional<Tile> last_move) const {
    const auto shortest = moves_left(board);
    if (!shortest || !last_move || play() != StagePlay::Taught) return par(board);
    const bool under_way = tables_->taught ? tables_->taught->went_round_other(board, *last_move)
                                           : moves_left(board.after(*last_move)) > shortest;
    return under_way ? shortest : par(board);
}

bool Stage::teaches(const Board& board, Tile move) const {
    if (!by_recipe() || moves_left(board).value_or(0) == 0) return false;
    // In the last four cells, every accepted move is on the way to the corner or part of the lap.
    return tables_->taught ? tables_->taught->calls_for(board, move) : method_cost(board, move) == 0;
}

std::optional<RecipeStep> Stage::recipe_step(const Board& board) const {
    if (!by_recipe() || pair() == nullptr) return std::nullopt;
    return play() == StagePlay::Taught ? tables_->taught->step(board) : pair()->step(board);
}

int Stage::method_cost(const Board& board, Tile move) const {
    const auto before = moves_left(board);
    const auto after = moves_left(board.after(move));
    if (!before || !after || !board.can_slide(move)) return 2;
    const int cost = 1 + *after - *before;
    if (cost == 0 || !by_recipe() || *before == 0) return cost;

    bool accepted = false;
    if (kind_ == StageKind::Pair)
        accepted = pair()->accepts(board, move);
    else if (kind_ == StageKind::OneTile)
        accepted = advances_tile(board, move, tiles().front(), size().home(tiles().front()), locked());
    else if (kind_ == StageKind::LastFour)
        accepted = walks_blank_to(board, move, size().home(Tile::Blank), locked());
    return accepted ? 0 : cost;
}

std::vector<Tile> Stage::advice(const Board& board) const {
    std::vector<Tile> moves = equal_moves(board);
    if (line_part_ && moves.size() > 1) return {path(board).front()};
    return moves;
}

std::vector<Tile> Stage::taught_moves(const Board& board, SetUpId id) const {
    return tables_->taught->moves(board, id);
}

std::vector<Tile> Stage::equal_moves(const Board& board) const {
    if (!moves_left(board)) return {};
    if (play() == StagePlay::Recipe && pair() != nullptr) return pair()->recipe_moves(board);
    if (play() != StagePlay::Taught || !tables_->taught)
        return in_tie_order(table().best_moves(board), board, method_.order);
    // Where the words leave a choice, a hint must be neither the one into the trap nor the longer one.
    std::vector<Tile> moves = in_tie_order(tables_->taught->advice(board), board, method_.order);
    std::ranges::stable_sort(moves, {}, [&](Tile move) { return tables_->taught->least_effort(board.after(move)); });
    return moves;
}

Path Stage::path(const Board& board) const {
    if (line_part_ && moves_left(board)) return steered_path(table(), board, line_part_->steers_for(), method_.order);
    Path moves;
    Board now = board;
    for (auto next = advice(now); !next.empty(); next = advice(now)) {
        moves.push_back(next.front());
        now.slide(next.front());
    }
    return moves;
}

std::vector<Case> Stage::cases() const {
    std::vector<Case> found;
    for (int n = 0; n < table().cases().count(); ++n)
        if (const Case position = table().cases().at(n); table().distance(position)) found.push_back(position);
    return found;
}

Board Stage::board_of(const Case& position, Random& random) const {
    Board board(size());
    for (std::size_t i = 0; i < tiles().size(); ++i) board.swap_cells(board.cell_of(tiles()[i]), position.cells[i]);
    board.swap_cells(board.blank(), position.blank);

    std::vector<Cell> rest;
    for (int i = 0; i < size().cells(); ++i) {
        const Tile tile = board.at(to_cell(i));
        if (tile != Tile::Blank && !is_finished(tile) && std::ranges::count(tiles(), tile) == 0)
            rest.push_back(to_cell(i));
    }
    for (int n = static_cast<int>(rest.size()); n > 1; --n) board.swap_cells(rest[n - 1], rest[random.below(n)]);
    // Only the last stage leaves no two tiles to exchange, and its cases are solvable already.
    if (rest.size() > 1 && !solvable(board)) board.swap_cells(rest[0], rest[1]);
    return board;
}

Board Stage::random_board(Random& random) const {
    while (true) {
        const Case position = table().cases().at(random.below(table().cases().count()));
        if (table().distance(position).value_or(0) > 0) return board_of(position, random);
    }
}

StageFigures Stage::figures() const {
    return figures_over(cases(), [&](const Case& position) { return *table().distance(position); });
}

StageFigures Stage::par_figures() const {
    if (!by_recipe()) return figures();
    Random any(Seed{});
    return figures_over(cases(), [&](const Case& position) { return *par(board_of(position, any)); });
}

}  // namespace fifteen::method
