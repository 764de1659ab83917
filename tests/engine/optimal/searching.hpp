#pragma once

#include <algorithm>
#include <unordered_map>

#include "engine/optimal/solver.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {

struct Known {
    Board board;
    int distance;
};

/// By plain breadth-first search: every board up to that depth, nearest first.
inline std::vector<Known> boards_around(const Board& goal, int depth) {
    std::vector<Known> found{{goal, 0}};
    std::unordered_map<Board, int, BoardHash> seen{{goal, 0}};
    for (std::size_t i = 0; i < found.size() && found[i].distance < depth; ++i)
        for (const Tile tile : found[i].board.movable()) {
            const Known next{found[i].board.after(tile), found[i].distance + 1};
            if (seen.emplace(next.board, next.distance).second) found.push_back(next);
        }
    return found;
}

/// About `count` of them, evenly spread and with the last.
inline std::vector<Known> spread(const std::vector<Known>& all, std::size_t count) {
    std::vector<Known> some{all.back()};
    for (std::size_t i = 0; i < all.size(); i += all.size() / count + 1) some.push_back(all[i]);
    return some;
}

/// Lines of id, board and length.
inline std::vector<Known> known_boards(const std::filesystem::path& file) {
    std::vector<Known> boards;
    for (const std::string& line : lines(file)) {
        const std::size_t first = line.find('\t') + 1;
        const std::size_t last = line.rfind('\t');
        boards.push_back({board(line.substr(first, last - first)), std::stoi(line.substr(last))});
    }
    return boards;
}

/// Uniformly random, with the lengths that the baseline solver finds.
inline std::vector<Known> random_boards() {
    return known_boards(source_folder() / "tests/engine/optimal/random-boards.tsv");
}

/// One of the 17 that need 80 moves.
inline Board hardest_board() { return board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"); }

inline void check_shortest(const optimal::Answer& answer, const optimal::Query& query, int distance) {
    INFO(query.board, " to ", query.goal);
    CHECK(answer.exact());
    CHECK(answer.lower == distance);
    CHECK(std::ssize(answer.path) == distance);
    CHECK((query.board.after(answer.path) == query.goal));
}

inline optimal::SolverConfig shared_cache(optimal::Kernel kernel = optimal::best_kernel()) {
    return {.cache_folder = cache_home() / "fifteen-coach", .kernel = kernel};
}

inline const optimal::Solver& large_solver() {
    static const optimal::Solver solver(shared_cache());
    REQUIRE(solver.wait_for_tables().state == optimal::TableState::Ready);
    return solver;
}

/// With the 5×5 tables ready.
inline const optimal::Solver& five_solver() {
    static const optimal::Solver solver(shared_cache());
    REQUIRE(solver.wait_for_tables({}, optimal::TableKind::Five).state == optimal::TableState::Ready);
    return solver;
}

inline const optimal::Solver& small_solver() {
    static const optimal::Solver solver({.policy = optimal::TablePolicy::SmallOnly});
    return solver;
}

}  // namespace fifteen::test
