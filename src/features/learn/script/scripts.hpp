#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "features/learn/script/script_problem.hpp"

namespace fifteen::optimal {
class Solver;
}

namespace fifteen::learn {

struct Lesson;

/// One file, sound or not.
struct Script {
    std::string file;
    /// Empty, and 0, where the file is too broken to tell.
    std::string id{};
    int steps = 0;
    /// Null if the script could not be read as a lesson.
    std::shared_ptr<const Lesson> lesson{};
    std::vector<ScriptProblem> problems{};
    /// What would be a problem in the course, but does not fail a user's script.
    std::vector<ScriptProblem> warnings{};

    [[nodiscard]] bool ok() const { return problems.empty(); }
};

/// Finds every fault that needs no search, the first of each step.
[[nodiscard]] Script read_script(std::string_view bytes, const std::string& file);

/// The course's own scripts, in the order of the course.
[[nodiscard]] const std::vector<Script>& course_scripts();
/// A file, or each `.toml` file of a folder, by name. A path that gives no script yields one that says why.
[[nodiscard]] std::vector<Script> scripts_at(const std::filesystem::path& path);
/// The folder's scripts; none if it is missing. One that reuses an id of `course` is refused.
[[nodiscard]] std::vector<Script> own_scripts(const std::filesystem::path& folder, const std::vector<Script>& course);

/// Where a user keeps lessons of their own.
[[nodiscard]] std::filesystem::path own_lessons_folder(const std::filesystem::path& data_folder);
/// Changes whenever a script in the folder is added, saved or removed.
[[nodiscard]] std::string folder_stamp(const std::filesystem::path& folder);

/// `lessons check`: reports each script as soon as its tasks are solved, its demonstrations replayed and its figures
/// and answers computed. Without a path, the course and then the user's folder.
void check_scripts(const std::optional<std::filesystem::path>& path, const optimal::Solver& solver,
                   const std::function<void(const Script&)>& report);

}  // namespace fifteen::learn
