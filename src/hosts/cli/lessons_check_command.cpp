#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/scripts.hpp"
#include "hosts/cli/command.hpp"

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

void print_script(Call& call, const learn::Script& script) {
    const Words& words = call.words();
    if (!call.json()) {
        call.print(script.ok() ? words(MSG("ok      {0}, {1} {1:step|steps}"), script.id, script.steps)
                               : words(MSG("FAILED  {0}"), script.id.empty() ? script.file : script.id));
        for (const auto& problem : script.problems) call.warn(describe(words, problem));
        return;
    }
    Record record;
    record.add("id", script.id.empty() ? std::nullopt : std::optional(script.id))
        .add("steps", script.steps)
        .add("ok", script.ok())
        .add("file", script.file);
    if (!script.ok()) record.add("error", describe(words, script.problems.front()));
    std::vector<Record> problems;
    problems.reserve(script.problems.size());
    for (const auto& problem : script.problems)
        problems.push_back(Record()
                               .add("line", problem.line > 0 ? std::optional(problem.line) : std::nullopt)
                               .add("kind", learn::script_fault_names[problem.fault])
                               .add("text", learn::cause(words, problem)));
    call.print(record.add("problems", problems));
}

Exit check_lessons(Call& call) {
    Exit highest = Exit::Done;
    learn::check_scripts(call.value("PATH"), call.solver(), [&](const learn::Script& script) {
        highest = std::max(highest, exit_for(script));
        print_script(call, script);
    });
    return highest;
}

}  // namespace

Command lessons_check_command() {
    return {"lessons check",
            MSG("Prove that lesson scripts work"),
            {{"PATH", "", MSG("A script or a folder; by default the course and your own lessons")},
             parameter::small_tables},
            check_lessons};
}

}  // namespace fifteen::cli
