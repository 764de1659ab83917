#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "features/learn/script/script_problem.hpp"
#include "i18n/language.hpp"

namespace fifteen::learn {

/// A lesson's text in each language that it has, with its placeholders unfilled.
struct Prose {
    std::map<Language, std::string> versions;

    [[nodiscard]] bool empty() const { return versions.empty(); }
    /// The language asked for, or else the first that is there.
    [[nodiscard]] Language language_for(Language wanted) const;
    [[nodiscard]] std::string_view version(Language wanted) const;
};

/// The names in a text's placeholders. A problem comes without its line.
[[nodiscard]] Result<std::vector<std::string>, ScriptProblem> figures_named(std::string_view text, Language language);

/// Lower-case letters, digits and `-`: the form of every id and figure name.
[[nodiscard]] bool is_script_id(std::string_view text);

}  // namespace fifteen::learn
