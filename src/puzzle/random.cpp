#include "puzzle/random.hpp"

#include <random>

#include "puzzle/goal.hpp"

namespace fifteen {

std::uint64_t Random::next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
}

int Random::below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t uneven = (0 - range) % range;
    std::uint64_t draw = next();
    while (draw < uneven) draw = next();
    return static_cast<int>(draw % range);
}

Seed fresh_seed() {
    std::random_device device;
    return Seed{std::uint64_t{device()} << 32U | device()};
}

Path random_walk(const Board& from, int length, Random& random) {
    Board board = from;
    Path walk;
    while (std::ssize(walk) < length) {
        auto choices = board.movable();
        if (!walk.empty()) std::erase(choices, walk.back());
        walk.push_back(random.pick(choices));
        board.slide(walk.back());
    }
    return walk;
}

Board random_board(Size size, Random& random) {
    const Board goal(size);
    std::vector<Tile> tiles(goal.tiles().begin(), goal.tiles().end());
    random.shuffle(tiles);
    Board board = *Board::from_tiles(size, tiles);
    // Swapping two fixed tiles pairs the classes one to one, so the draw stays uniform.
    if (!solvable(board)) board.swap_cells(board.cell_of(Tile{1}), board.cell_of(Tile{2}));
    return board;
}

}  // namespace fifteen
