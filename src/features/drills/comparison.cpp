#include "features/drills/comparison.hpp"

namespace fifteen::drills {
namespace {

constexpr Duration comparison_pace{450};

std::optional<int> first_move_off_par(const TaskSolver& solver, const Task& task, const Path& path,
                                      const std::stop_token& stop) {
    Board board = task.start;
    for (int i = 0; i < std::ssize(path); ++i) {
        board.slide(path[i]);
        const TaskPath rest = solver.solve(task, board, stop);
        if (!rest) break;
        if (i + 1 + std::ssize(*rest) > task.par) return i;
    }
    return std::nullopt;
}

}  // namespace

// A longer first wait, to take in the start.
Comparison::Comparison(Services& services, const EndedCase& ended)
    : playback(services, comparison_pace, 2 * comparison_pace) {
    playback.set_range(0, static_cast<int>(std::max(ended.path.size(), ended.drill_case.solution.size())));
    if (services.settings.motion != Motion::Off) playback.play();
    if (ended.path.empty() || ended.attempt.at_par()) return;
    finding_loss_ =
        services.jobs.start([&solver = services.tasks, task = ended.drill_case.task, path = ended.path](
                                const std::stop_token& stop) { return first_move_off_par(solver, task, path, stop); });
}

void Comparison::update() {
    if (const auto loss = finding_loss_.take()) first_loss = *loss;
    playback.update();
}

}  // namespace fifteen::drills
