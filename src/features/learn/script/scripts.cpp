#include "features/learn/script/scripts.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "features/learn/script/early_terms.hpp"
#include "features/learn/script/lesson_check.hpp"
#include "features/learn/script/undrawn_signs.hpp"
#include "platform/system.hpp"

namespace fifteen::learn {
namespace {

Script refused_script(const std::filesystem::path& path, ScriptFault fault) {
    return {.file = path.string(), .problems = {{.fault = fault, .file = path.string()}}};
}

Script script_in_file(const std::filesystem::path& path) {
    const auto bytes = read_file(path, max_lesson_bytes);
    if (bytes) return read_script(*bytes, path.string());
    if (bytes.error().fault == FileFault::TooLarge) return refused_script(path, ScriptFault::FileTooLarge);
    return refused_script(
        path, bytes.error().fault == FileFault::Missing ? ScriptFault::NoSuchFile : ScriptFault::Unreadable);
}

/// Editors leave hidden lock and draft files beside the one being written; a pipe would never finish reading.
std::vector<std::filesystem::path> script_files_in(const std::filesystem::path& folder, std::error_code& error) {
    std::vector<std::filesystem::path> files;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const std::filesystem::path& path = entry->path();
        if (path.extension() == ".toml" && !path.filename().string().starts_with('.') &&
            entry->is_regular_file(ignored))
            files.push_back(path);
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Script> scripts_in_folder(const std::filesystem::path& folder, std::set<std::string> taken) {
    std::error_code error;
    std::vector<Script> scripts;
    for (const auto& file : script_files_in(folder, error)) {
        Script& script = scripts.emplace_back(script_in_file(file));
        if (!script.lesson || taken.insert(script.id).second) continue;
        script.problems.push_back(
            {.fault = ScriptFault::RepeatedId, .line = script.lesson->line, .detail = script.id, .file = script.file});
        script.lesson.reset();
    }
    if (error && error != std::errc::no_such_file_or_directory)
        scripts.push_back(refused_script(folder, ScriptFault::Unreadable));
    return scripts;
}

std::vector<Script> embedded_scripts() {
    std::vector<Script> scripts;
    for (const embedded::File& file : embedded::lessons())
        scripts.push_back(read_script(file.bytes, std::string(file.name)));
    std::ranges::stable_sort(scripts, {}, [](const Script& script) {
        return script.lesson ? std::pair(script.lesson->chapter, script.lesson->order) : std::pair(Chapter::Own, 0);
    });
    return scripts;
}

}  // namespace

const std::vector<Script>& course_scripts() {
    static const std::vector<Script> scripts = embedded_scripts();
    return scripts;
}

std::vector<Script> scripts_at(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) return {script_in_file(path)};
    std::vector<Script> scripts = scripts_in_folder(path, {});
    if (scripts.empty()) scripts.push_back(refused_script(path, ScriptFault::NoScripts));
    return scripts;
}

std::vector<Script> own_scripts(const std::filesystem::path& folder, const std::vector<Script>& course) {
    std::set<std::string> taken;
    for (const Script& script : course) taken.insert(script.id);
    return scripts_in_folder(folder, std::move(taken));
}

std::filesystem::path own_lessons_folder(const std::filesystem::path& data_folder) { return data_folder / "lessons"; }

std::string folder_stamp(const std::filesystem::path& folder) {
    std::error_code error;
    std::string stamp;
    for (const auto& file : script_files_in(folder, error)) {
        const auto written = std::filesystem::last_write_time(file, error).time_since_epoch().count();
        stamp += file.filename().string() + '/' + std::to_string(std::filesystem::file_size(file, error)) + '/' +
                 std::to_string(static_cast<std::int64_t>(written)) + '/';
    }
    return stamp;
}

void check_scripts(const std::optional<std::filesystem::path>& path, const optimal::Solver& solver,
                   const std::function<void(const Script&)>& report) {
    std::vector<Script> scripts = path ? scripts_at(*path) : course_scripts();
    const std::size_t of_course = path ? 0 : scripts.size();
    if (!path)
        std::ranges::move(own_scripts(own_lessons_folder(user_folder(UserFolder::Data)), scripts),
                          std::back_inserter(scripts));
    const TaskSolver tasks(solver);
    const Figures figures(tasks);
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        Script& script = scripts[i];
        if (script.lesson) {
            script.problems = check_lesson(*script.lesson, figures);
            for (const auto find : {early_terms, undrawn_signs})
                std::ranges::move(find(*script.lesson),
                                  std::back_inserter(i < of_course ? script.problems : script.warnings));
        }
        report(script);
    }
}

}  // namespace fifteen::learn
