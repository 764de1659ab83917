#include "engine/coach/habit_advice.hpp"

#include <algorithm>

namespace fifteen::coach {
namespace {

std::optional<HabitAdvice::Steering> steering_of(const method::Stage& stage, const Board& board, const Path& path) {
    const Board steered = *board.after(path);
    const std::vector<Tile> watched = std::ranges::min(stage.line_part()->steers_for(), {}, [&](const auto& tiles) {
        return method::mean_steps_home(steered, tiles);
    });
    const Board worst = *board.after(method::worst_steered_path(stage.table(), board, {watched}));
    HabitAdvice::Steering steering{.tiles = {},
                                   .steps = method::steps_home(worst, watched) - method::steps_home(steered, watched)};
    if (steering.steps <= 0) return std::nullopt;
    for (const Tile tile : watched)
        if (method::steps_home(steered, tile) < method::steps_home(worst, tile)) steering.tiles.push_back(tile);
    std::ranges::sort(steering.tiles);
    return steering;
}

}  // namespace

std::optional<HabitAdvice> habit_advice(const method::Stage& stage, const Board& board, const Path& path) {
    if (!stage.line_part()) return std::nullopt;
    const auto& [course, built, count] = *stage.line_part();
    const method::Remainder& remainder = course.remainder;
    const std::vector<Tile> tiles = course.tiles();
    HabitAdvice advice{.course = course, .steering = steering_of(stage, board, path)};
    if (built > 1) return advice;

    if (remainder.lines().size() == 2 && method::nearer_line(board, remainder) != other(course.line))
        advice.line = {method::mean_steps_home(board, tiles),
                       method::mean_steps_home(board, remainder.tiles(other(course.line))),
                       remainder.tiles(course.line)};
    if (built == 0 && tiles.size() > 2 && method::nearer_end(board, remainder, course.line) != other(course.from))
        advice.end = {tiles.front(), method::steps_home(board, tiles.front()), tiles.back(),
                      method::steps_home(board, tiles.back())};
    return advice;
}

}  // namespace fifteen::coach
