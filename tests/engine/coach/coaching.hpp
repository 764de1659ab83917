#pragma once

#include "engine/coach/review.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {

inline const optimal::Solver& coach_solver() {
    static const optimal::Solver solver([] {
        optimal::SolverConfig config;
        config.cache_folder = cache_home() / "fifteen-coach";
        return config;
    }());
    return solver;
}

inline coach::Coach coach_by(MethodId id, Size size = classic_size, Order order = Order::Rows) {
    return {coach_solver(), *method::Method::of({id, order}, size)};
}

/// Plays the method to the end, but makes a random move about once in `odds` moves.
inline Game careless_game(const method::Method& method, const Board& start, int odds, Random& random) {
    Path moves;
    for (Board board = start; !board.solved(); board.slide(moves.back()))
        moves.push_back(random.pick(random.below(odds) == 0 ? board.movable() : method.advice(board)));
    return game_of(start, moves);
}

}  // namespace fifteen::test
