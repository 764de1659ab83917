#include "hosts/cli/command.hpp"
#include "i18n/cli_messages.hpp"
#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/scripts.hpp"

namespace fifteen::cli {
namespace {

/// A path that gives no script to check is bad input; a script that is wrong is a failed check.
Exit exit_for(const training::Script& script) {
    using enum training::ScriptFault;
    if (script.ok()) return Exit::Done;
    const auto fault = script.problems.front().fault;
    return fault == NoSuchFile || fault == Unreadable || fault == NoScripts || fault == FileTooLarge ? Exit::BadInput
                                                                                                     : Exit::Failed;
}

void print_script(Call& call, const training::Script& script) {
    const text::Words& words = call.words();
    if (!call.json()) {
        call.print(script.ok() ? words(text::cli_msg::lesson_sound, script.id, script.steps)
                               : words(text::cli_msg::lesson_broken, script.id.empty() ? script.file : script.id));
        for (const auto& problem : script.problems) call.warn(text::describe(words, problem));
        return;
    }
    Record record;
    record.add("id", script.id.empty() ? std::nullopt : std::optional(script.id))
        .add("steps", script.steps)
        .add("ok", script.ok())
        .add("file", script.file);
    if (!script.ok()) record.add("error", text::describe(words, script.problems.front()));
    std::vector<Record> problems;
    problems.reserve(script.problems.size());
    for (const auto& problem : script.problems)
        problems.push_back(Record()
                               .add("line", problem.line > 0 ? std::optional(problem.line) : std::nullopt)
                               .add("kind", training::script_fault_names[problem.fault])
                               .add("text", text::cause(words, problem)));
    call.print(record.add("problems", problems));
}

Exit check_lessons(Call& call) {
    Exit highest = Exit::Done;
    training::check_scripts(call.value("PATH"), call.solver(), [&](const training::Script& script) {
        highest = std::max(highest, exit_for(script));
        print_script(call, script);
    });
    return highest;
}

}  // namespace

Command lessons_check_command() {
    return {"lessons check",
            text::cli_msg::lessons_summary,
            {{"PATH", "", text::cli_msg::lessons_path_help}, parameter::small_tables},
            check_lessons};
}

}  // namespace fifteen::cli
