#include "features/learn/script/early_terms.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "common/words/glossary.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/script/scripts.hpp"

namespace fifteen::learn {
namespace {

bool is_untaught(const Term& term, const Lesson& lesson, int step) {
    if (term.lesson == lesson.id) return step < lesson.step_index(term.step).value_or(0);
    return is_taught_later(term.lesson, lesson);
}

}  // namespace

std::vector<const Prose*> texts_of_step(const Step& step) {
    std::vector texts{&step.title, &step.text, &step.after, &step.hint};
    for (const Reply& reply : step.replies) texts.push_back(&reply.text);
    for (const Choice& choice : step.question.choices) texts.insert(texts.end(), {&choice.text, &choice.reply});
    for (const ScriptBar& bar : step.bars) texts.push_back(&bar.label);
    return texts;
}

bool is_taught_later(std::string_view lesson_id, const Lesson& lesson) {
    const auto found = std::ranges::find(course_scripts(), lesson_id, &Script::id);
    if (found == course_scripts().end() || !found->lesson) return false;
    return std::pair(lesson.chapter, lesson.order) < std::pair(found->lesson->chapter, found->lesson->order);
}

std::vector<ScriptProblem> early_terms(const Lesson& lesson) {
    std::vector<ScriptProblem> problems;
    const auto check = [&](const Prose& prose, int step, int line) {
        for (const auto& [language, unfilled] : prose.versions) {
            std::string text = prose_text(Words(language), prose);
            std::erase(text, '*');
            for (const auto& [place, from, length] : mentions(language, text)) {
                const Term& term = glossary()[place];
                const ScriptProblem problem{.fault = ScriptFault::EarlyTerm,
                                            .line = line,
                                            .key = std::string(term.lesson) + "/" + std::string(term.step),
                                            .detail = text.substr(from, length),
                                            .file = lesson.file};
                if (is_untaught(term, lesson, step) && std::ranges::count(problems, problem) == 0)
                    problems.push_back(problem);
            }
        }
    };
    const int count = static_cast<int>(lesson.steps.size());
    for (const Prose* prose : {&lesson.title, &lesson.summary}) check(*prose, count, lesson.line);
    for (int step = 0; step < count; ++step)
        for (const Prose* prose : texts_of_step(lesson.steps[step])) check(*prose, step, lesson.steps[step].line);
    return problems;
}

}  // namespace fifteen::learn
