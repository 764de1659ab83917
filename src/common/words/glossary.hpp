#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "i18n/words.hpp"

namespace fifteen {

/// A word of the puzzle that a player must be taught.
struct Term {
    Message<> name;
    /// How it reads in a sentence, with `|` between the forms and `*` for any ending. Nothing for a word so common
    /// that it is only listed.
    std::optional<Message<>> forms;
    Message<> meaning;
    /// The ids of the lesson and the step that teach it.
    std::string_view lesson;
    std::string_view step;
};

/// In the order in which the course teaches them.
[[nodiscard]] std::span<const Term> glossary();

struct Mention {
    /// Its place in the glossary.
    int term = 0;
    /// In bytes of the text.
    std::size_t from = 0;
    std::size_t length = 0;
};

/// The whole words of a text that name a term, in order. Where forms overlap, the longest counts.
[[nodiscard]] std::vector<Mention> mentions(Language language, std::string_view text);

}  // namespace fifteen
