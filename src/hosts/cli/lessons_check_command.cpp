#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/scripts.hpp"
#include "hosts/cli/commands.hpp"

namespace fifteen::cli {
namespace {

/// A path that gives no script to check is bad input; a script that is wrong is a failed check.
Exit exit_for(const learn::Script& script) {
    using enum learn::ScriptFault;
    if (script.ok()) return Exit::Done;
    const auto fault = script.problems.front().fault;
    return fault == NoSuchFile || fault == Unreadable || fault == NoScripts || fault == FileTooLarge ? Exit::BadInput
                                                                                                     : Exit::Failed;
}

Json script_problems_json(const Words& words, const std::vector<learn::ScriptProblem>& problems) {
    Json list = Json::array();
    for (const auto& problem : problems)
        list.push_back({{"line", problem.line > 0 ? Json(problem.line) : Json()},
                        {"kind", learn::script_fault_names[problem.fault]},
                        {"text", learn::cause(words, problem)}});
    return list;
}

void print_script(Call& call, const learn::Script& script) {
    const Words& words = call.words();
    if (!call.json()) {
        call.print(script.ok() ? words(MSG("ok      {0}, {1} {1:step|steps}"), script.id, script.steps)
                               : words(MSG("FAILED  {0}"), script.id.empty() ? script.file : script.id));
        for (const auto& problem : script.problems) call.warn(describe(words, problem));
        for (const auto& warning : script.warnings) call.warn(words(MSG("warning: {0}"), describe(words, warning)));
        return;
    }
    Json record{{"id", script.id.empty() ? Json() : Json(script.id)},
                {"steps", script.steps},
                {"ok", script.ok()},
                {"file", script.file}};
    if (!script.ok()) record["error"] = describe(words, script.problems.front());
    record["problems"] = script_problems_json(words, script.problems);
    record["warnings"] = script_problems_json(words, script.warnings);
    call.print(json_line(record));
}

}  // namespace

Exit run_lessons_check(Call& call) {
    Exit highest = Exit::Done;
    learn::check_scripts(call.options().operand, call.solver(), [&](const learn::Script& script) {
        highest = std::max(highest, exit_for(script));
        print_script(call, script);
    });
    return highest;
}

}  // namespace fifteen::cli
