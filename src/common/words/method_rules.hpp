#pragma once

#include "engine/method/method.hpp"
#include "i18n/words.hpp"
#include "puzzle/pattern.hpp"

namespace fifteen {

/// One thing that a method asks for, told with the tiles of the first stage that needs it.
struct MethodRule {
    std::string title;
    std::string text;
    Pattern picture;
    std::vector<Tile> wanted;
    /// The blank's, on the picture.
    std::vector<Cell> route{};
};

/// In the order in which a game meets them. It needs no table.
[[nodiscard]] std::vector<MethodRule> rules_in_words(const Words& words, const method::Method& method);

}  // namespace fifteen
