#include "engine/coach/method_paths.hpp"

#include "engine/coach/outlook.hpp"
#include "puzzle/turning.hpp"

namespace fifteen::coach {
namespace {

/// Beyond this size the tables of all the methods take seconds to build.
constexpr int most_cells_all_tried = 49;

Path better_single_path(const Board& board) {
    const auto by = [&](Order order) {
        return method::Method::of({MethodId::Single, order}, board.size())->solve(board).path;
    };
    Path rows = by(Order::Rows);
    Path sideways = by(Order::Sideways);
    return sideways.size() < rows.size() ? sideways : rows;
}

/// Over hundreds of moves luck evens out, and no method saves a quarter of what `single` takes.
bool beyond_all_methods(const Board& board, int length) {
    const int cells = board.size().cells();
    return cells > most_cells_all_tried && length > 4 * cells && length * 4 < std::ssize(better_single_path(board)) * 3;
}

std::optional<Path> solve_in_under(const method::Method& method, Board board, int limit, const std::stop_token& stop) {
    Path path;
    for (const method::Stage& stage : method.stages()) {
        if (stage.done(board)) continue;
        if (stop.stop_requested() || std::ssize(path) + optimal::quick_lower_bound({board}) >= limit) return {};
        for (const Tile tile : stage.path(board)) {
            board.slide(tile);
            path.push_back(tile);
        }
    }
    return std::ssize(path) < limit ? std::optional(path) : std::nullopt;
}

}  // namespace

Path plain_path(const Board& board, const Board& goal) {
    if (const auto turning = Turning::to_standard(goal))
        return turning->inverse()(better_single_path((*turning)(board)));
    // Walk the goal's blank to the last cell, solve towards that, and walk back.
    Board cornered = goal;
    Path walk;
    for (const Direction direction : {Direction::Left, Direction::Up})
        while (const auto tile = cornered.tile_moving(direction)) {
            cornered.slide(*tile);
            walk.push_back(*tile);
        }
    Path path = plain_path(board, cornered);
    for (; !walk.empty() && !path.empty() && walk.back() == path.back(); walk.pop_back()) path.pop_back();
    path.insert(path.end(), walk.rbegin(), walk.rend());
    return path;
}

std::optional<Path> shorter_by_methods(const Board& board, const Board& goal, int to_beat,
                                       const std::stop_token& stop) {
    const auto turning = Turning::to_standard(goal);
    if (!turning) return std::nullopt;
    const Board standard = (*turning)(board);
    if (stop.stop_requested() || beyond_all_methods(standard, to_beat)) return std::nullopt;
    std::optional<Path> best;
    for (const MethodChoice& choice : methods_for(board.size())) {
        if (stop.stop_requested()) break;
        const method::Method method = method::Method::of(choice, board.size())->planned(standard);
        if (const auto path = solve_in_under(method, standard, to_beat, stop)) {
            to_beat = static_cast<int>(path->size());
            best = turning->inverse()(*path);
        }
    }
    return best;
}

}  // namespace fifteen::coach
