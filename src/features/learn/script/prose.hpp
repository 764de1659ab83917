#pragma once

#include <string>
#include <vector>

#include "i18n/language.hpp"
#include "base/result.hpp"
#include "features/learn/script/script_problem.hpp"

namespace fifteen::training {

/// A stretch of a text and the placeholder, if any, that ends it.
struct ProsePiece {
    std::string literal;
    /// Empty for none.
    std::string figure{};
    /// The plural forms to choose from; with none, the figure itself is inserted.
    std::vector<std::string> forms{};
};

/// A lesson's text in each language that it has.
struct Prose {
    std::array<std::vector<ProsePiece>, language_names.names.size()> versions;

    [[nodiscard]] bool empty() const { return version(Language::English).empty(); }
    /// The language asked for, unless only the other is there.
    [[nodiscard]] Language language_for(Language wanted) const;
    [[nodiscard]] const std::vector<ProsePiece>& version(Language wanted) const {
        return versions[static_cast<std::size_t>(language_for(wanted))];
    }
};

/// Splits a text at its placeholders. A problem comes without its line.
[[nodiscard]] Result<std::vector<ProsePiece>, ScriptProblem> split_prose(std::string_view text, Language language);

/// Lower-case letters, digits and `-`: the form of every id and figure name.
[[nodiscard]] bool is_script_id(std::string_view text);

}  // namespace fifteen::training
