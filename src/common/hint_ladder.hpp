#pragma once

#include <set>

#include "common/playback.hpp"
#include "engine/coach/hint.hpp"
#include "engine/task/task_solver.hpp"

namespace fifteen {

/// The rungs that a board has something to say on.
using Rungs = std::set<coach::Rung>;

struct DemonstrationPace {
    /// Before the first move, between moves, and after the last.
    Duration lead, move, closing;
};

/// Hints that climb on request. The top rung plays a path out in place of the player's board, and then steps down.
class HintLadder {
public:
    explicit HintLadder(Services& services) : services_(services) {}

    /// The rung that the next request leads to: the top one again once it is reached.
    [[nodiscard]] coach::Rung next(const Rungs& rungs) const;
    void climb(const Rungs& rungs) { rung_ = next(rungs); }
    /// Also ends a demonstration.
    void lower_to(std::optional<coach::Rung> highest);
    void demonstrate(const Board& from, Path path, DemonstrationPace pace);
    void end_demonstration() { lower_to(coach::Rung::Move); }
    void update();

    /// Nothing until a hint is asked for.
    [[nodiscard]] std::optional<coach::Rung> rung() const { return rung_; }
    /// The moves shown so far; null unless a path is being played out.
    [[nodiscard]] const TaskAttempt* demonstration() const { return demonstration_ ? &demonstration_->shown : nullptr; }

private:
    struct Demonstration {
        TaskAttempt shown;
        Path path;
        Playback playback;
    };

    Services& services_;
    std::optional<coach::Rung> rung_;
    std::optional<Demonstration> demonstration_;
};

/// The way on in a task, for its hints, found in the background.
class HintPath {
public:
    /// To the task's goal, or only to the end of its method's present stage.
    enum class Reach { Goal, Stage };

    explicit HintPath(Services& services) : services_(services) {}

    /// Does nothing if it is known or being looked for.
    void seek(const TaskAttempt& attempt, Reach reach = Reach::Goal);
    /// For when the board has changed.
    void forget();
    /// True when it has just been found.
    bool update();

    [[nodiscard]] bool seeking() const { return job_.pending(); }
    [[nodiscard]] bool failed() const { return job_.failed(); }
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::optional<Tile> first_move() const;

private:
    Services& services_;
    Job<Path> job_;
    Path path_;
};

}  // namespace fifteen
