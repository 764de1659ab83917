#include "records/game.hpp"

namespace fifteen {

Path Game::path() const {
    Path tiles;
    tiles.reserve(moves.size());
    for (const Move& move : moves) tiles.push_back(move.tile);
    return tiles;
}

Board Game::board_after(int move_count) const {
    Board position = start;
    for (const Move& move : std::span(moves).first(move_count)) position.slide(move.tile);
    return position;
}

Game game_of(const Board& start, std::span<const Tile> moves) {
    Game game{.start = start};
    game.moves.reserve(moves.size());
    for (const Tile tile : moves) game.moves.push_back({tile});
    return game;
}

int multi_tile_moves(const Game& game) {
    Board board = game.start;
    std::optional<Direction> last;
    int count = 0;
    for (const Move& move : game.moves) {
        const auto direction = board.direction_of(move.tile);
        if (direction != last) ++count;
        last = direction;
        board.slide(move.tile);
    }
    return count;
}

}  // namespace fifteen
