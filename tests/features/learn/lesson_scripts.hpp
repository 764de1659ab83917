#pragma once

#include "engine/optimal/solver.hpp"
#include "features/learn/script/lesson_check.hpp"
#include "features/learn/script/scripts.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {

inline const learn::Figures& lesson_figures() {
    static const optimal::Solver solver({.cache_folder = cache_home() / "fifteen-coach"});
    static const TaskSolver tasks(solver);
    static const learn::Figures figures(tasks);
    return figures;
}

/// Five lines.
inline const std::string script_head =
    "format = 1\nid = 'mine'\nlanguages = ['en']\ntitle.en = 'T'\nsummary.en = 'S'\n";

/// A script whose one step starts on line 6 and has these keys from line 11 on.
inline std::string script_with(const std::string& kind, const std::string& keys) {
    return script_head + "[[step]]\nid = 's'\nkind = '" + kind + "'\ntitle.en = 'T'\ntext.en = 'X'\n" + keys + "\n";
}

inline std::shared_ptr<const learn::Lesson> lesson_with(const std::string& kind, const std::string& keys) {
    const learn::Script script = learn::read_script(script_with(kind, keys), "mine.toml");
    for (const auto& problem : script.problems) FAIL(learn::script_fault_names[problem.fault] << " " << problem.key);
    return script.lesson;
}

inline Pattern pattern(const std::string& text) {
    return lesson_with("explain", "board = '" + text + "'")->steps[0].board;
}

}  // namespace fifteen::test
