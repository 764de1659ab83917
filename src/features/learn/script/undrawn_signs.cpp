#include "features/learn/script/undrawn_signs.hpp"

#include "features/learn/script/early_terms.hpp"
#include "i18n/glyphs.hpp"

namespace fifteen::learn {
namespace {

/// The text, followed by what its entities stand for.
std::string with_entities(const std::string& text) {
    constexpr std::size_t longest_entity = 32;
    std::string all = text;
    for (auto from = text.find('&'); from != std::string::npos; from = text.find('&', from + 1))
        if (const auto end = std::string_view(text).substr(from, longest_entity).find(';'); end != std::string::npos)
            all += entity_text(text.substr(from, end + 1));
    return all;
}

}  // namespace

std::vector<ScriptProblem> undrawn_signs(const Lesson& lesson) {
    std::vector<ScriptProblem> problems;
    const auto check = [&](const std::vector<const Prose*>& texts, int line) {
        std::string all;
        for (const Prose* prose : texts)
            for (const auto& [language, text] : prose->versions) all += with_entities(text);
        if (std::string missing = undrawable(all); !missing.empty())
            problems.push_back(
                {.fault = ScriptFault::CannotDraw, .line = line, .detail = std::move(missing), .file = lesson.file});
    };
    check({&lesson.title, &lesson.summary}, lesson.line);
    for (const Step& step : lesson.steps) check(texts_of_step(step), step.line);
    return problems;
}

}  // namespace fifteen::learn
