#pragma once

#include <filesystem>

#include "base/clock.hpp"
#include "base/jobs.hpp"
#include "common/requests.hpp"
#include "i18n/words.hpp"

namespace fifteen::optimal {
class Solver;
}
namespace fifteen::store {
class Archive;
}

namespace fifteen {

class TaskSolver;

/// How the user reaches files. In a browser our folders are out of sight, and no path means anything to them.
enum class FileAccess { Folders, Browser };

/// What all sessions share, for the UI thread. The two solvers and `jobs` outlive every job, so a job may hold them.
struct Services : Requests {
    const Clock& clock;
    Jobs& jobs;
    optimal::Solver& solver;
    TaskSolver& tasks;
    store::Archive& archive;
    /// Holds the database and the user's own lessons. Empty when nothing is to touch the disk.
    std::filesystem::path data_folder;
    Random random;
    /// Changed through a `ChangeSettings` request only.
    Settings settings;
    Words words{Language()};
    /// How long the best path known from a board is improved, where the shortest is out of reach.
    Duration search_time{3000};
    FileAccess files = FileAccess::Folders;

    /// When `update` must next run at the latest, by the steady clock. Cleared before each update.
    std::optional<Duration> next_update;

    /// For timers and playback: an idle app neither draws nor updates, unless there is input or a job ends.
    void update_after(Duration delay) {
        const Duration due = clock.steady() + delay;
        if (!next_update || due < *next_update) next_update = due;
    }
};

}  // namespace fifteen
