#pragma once

#include <tuple>

#include "base/once_cache.hpp"
#include "engine/task/task_solver.hpp"
#include "features/learn/script/lesson.hpp"
#include "records/summary.hpp"

namespace fifteen::learn {

/// What could be worked out from a script, or why not.
template <class T>
using Worked = Result<T, ScriptProblem>;

/// A computed number, and how prose prints it.
struct Figure {
    double value = 0;
    int places = 0;
    /// From 0 to 1, printed as a percentage.
    bool share = false;
};
using FigureValues = std::map<std::string, Figure, std::less<>>;

/// One bar of a computed series: a stage, or else a distance.
struct SeriesBar {
    Group stage;
    int distance = 0;
    Figure figure;
};

/// Computes the numbers in lessons, and keeps the studies that several of them share. Any thread but the UI's may call
/// it.
class Figures {
public:
    explicit Figures(const TaskSolver& tasks) : tasks_(tasks) {}

    /// The named figures, and those that they are made from, for a step that starts from the board.
    [[nodiscard]] Worked<FigureValues> values(const Lesson& lesson, const Step& step, const Board& start,
                                              const std::set<std::string>& names,
                                              const std::stop_token& stop = {}) const;
    [[nodiscard]] Worked<std::vector<SeriesBar>> series(const BarSeries& series,
                                                        const std::stop_token& stop = {}) const;
    [[nodiscard]] const TaskSolver& tasks() const { return tasks_; }

private:
    class Evaluation;
    /// The deals, and the player by name; no name for the shortest play.
    using StudyKey = std::tuple<coach::StudyPlan, std::string, Ties>;
    using Played = std::vector<coach::PlayedDeal>;

    const TaskSolver& tasks_;
    mutable OnceCache<StudyKey, Played> studies_;
};

/// That player's moves from the task's start until its goal is met.
[[nodiscard]] TaskPath play_out(const Task& task, const Play& play, const TaskSolver& tasks,
                                const std::stop_token& stop);

[[nodiscard]] ScriptProblem problem_of(NoPath reason, int line);

}  // namespace fifteen::learn
