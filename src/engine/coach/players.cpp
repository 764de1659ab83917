#include "engine/coach/players.hpp"

#include <algorithm>

#include "engine/coach/rule_players.hpp"

namespace fifteen::coach {
namespace {

/// A few moves ahead, and what they do to the tile distance. Of two that gain as much the shorter wins, so each move of
/// the greedy player either shortens its plan or finds a better one, and it cannot loop.
struct Lookahead {
    int distance_change = 0;
    int moves = 0;
    Tile first = Tile::Blank;
};

void look_ahead(const Board& board, Tile last, const Lookahead& so_far, Lookahead& best) {
    if (std::pair(so_far.distance_change, so_far.moves) < std::pair(best.distance_change, best.moves)) best = so_far;
    if (so_far.moves == greedy_lookahead) return;
    for (const Direction direction : directions) {
        const auto tile = board.tile_moving(direction);
        if (!tile || *tile == last) continue;
        const Size size = board.size();
        const int change =
            size.distance(board.blank(), size.home(*tile)) - size.distance(board.cell_of(*tile), size.home(*tile));
        look_ahead(board.after(*tile), *tile,
                   {so_far.distance_change + change, so_far.moves + 1, so_far.moves == 0 ? *tile : so_far.first}, best);
    }
}

method::Solution play_greedily(Board board) {
    const method::Method fallback = stages_counted_for(Player::Greedy);
    method::Solution game{.path = {}, .stage_moves = std::vector<int>(fallback.stages().size())};
    int furthest = 0;
    const auto slide = [&](Tile tile) {
        furthest = std::max(furthest, fallback.stages_done(board));
        ++game.stage_moves[furthest];
        game.path.push_back(tile);
        board.slide(tile);
    };
    while (!board.solved()) {
        Lookahead best;
        look_ahead(board, Tile::Blank, {}, best);
        if (best.moves == 0) break;
        slide(best.first);
    }
    for (const Tile tile : fallback.solve(board).path) slide(tile);
    return game;
}

/// A player that has a method's name plays it. The others are built on `single`.
MethodChoice method_played_by(Player player) {
    if (player == Player::Nearer) return {MethodId::Basic};
    if (player == Player::TwoHabits) return {MethodId::Pairs};
    return {method_names.find(player_names[player]).value_or(MethodId::Single),
            player == Player::Sideways ? Order::Sideways : Order::Rows};
}

int top_row_score(OrderGuess guess, const Board& board) {
    int score = 0;
    for (int n = 1; n <= board.size().width; ++n) {
        const int steps = board.size().distance(board.cell_of(to_tile(n)), board.size().home(to_tile(n)));
        score += guess == OrderGuess::TileDistance ? steps : std::min(steps, 1);
    }
    return score;
}

}  // namespace

method::Method stages_counted_for(Player player, Size size) {
    return *method::Method::of(method_played_by(player), size);
}

method::Solution played_by(Player player, const Board& board) {
    switch (player) {
        case Player::Greedy: return play_greedily(board);
        case Player::BetterOrder:
            return std::ranges::min({played_by(Player::Single, board), played_by(Player::Sideways, board)}, {},
                                    &method::Solution::length);
        case Player::Basic: return play_by_words(board, Parking::AsTaught);
        case Player::Nearer: return play_by_words(board, Parking::Nearer);
        case Player::EitherLine: return play_by_habits(board, {.either_line = true});
        case Player::Steer: return play_by_habits(board, {.steer = true});
        case Player::EitherEnd: return play_by_habits(board, {.either_end = true});
        case Player::Habits: return play_by_habits(board, {.either_line = true, .either_end = true, .steer = true});
        case Player::TwoHabits:
            return play_by_habits(board,
                                  {.either_line = true, .either_end = true, .steer = true, .two_at_a_time = true});
        default: return stages_counted_for(player, board.size()).solve(board);
    }
}

std::optional<bool> guesses_order(OrderGuess guess, const Board& deal, int by_rows, int sideways) {
    if (by_rows == sideways) return std::nullopt;
    const bool picks_sideways = top_row_score(guess, deal.transposed()) < top_row_score(guess, deal);
    return picks_sideways == (sideways < by_rows);
}

}  // namespace fifteen::coach
