#include "features/learn/script/prose.hpp"

#include <algorithm>

namespace fifteen::training {
namespace {

std::vector<std::string> plural_forms_in(std::string_view text) {
    std::vector<std::string> forms(1);
    for (const char c : text) {
        if (c == '|')
            forms.emplace_back();
        else
            forms.back() += c;
    }
    return forms;
}

/// The start of a text, cut between characters.
std::string opening_of(std::string_view text) {
    std::size_t end = std::min({text.size(), text.find('\n'), std::size_t{40}});
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
    return std::string(text.substr(0, end));
}

}  // namespace

Language Prose::language_for(Language wanted) const {
    if (!versions[static_cast<std::size_t>(wanted)].empty()) return wanted;
    return wanted == Language::English ? Language::Russian : Language::English;
}

bool is_script_id(std::string_view text) {
    constexpr std::size_t longest = 64;
    return !text.empty() && text.size() <= longest &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

Result<std::vector<ProsePiece>, ScriptProblem> split_prose(std::string_view text, Language language) {
    std::vector<ProsePiece> pieces(1);
    while (!text.empty()) {
        const bool doubled = text.starts_with("{{") || text.starts_with("}}");
        if (doubled || (text[0] != '{' && text[0] != '}')) {
            pieces.back().literal += text[0];
            text.remove_prefix(doubled ? 2 : 1);
            continue;
        }
        const std::size_t close = text.find('}');
        if (close == 0 || close == std::string_view::npos)
            return ScriptProblem{.fault = ScriptFault::BadPlaceholder, .detail = opening_of(text)};
        const std::string whole = opening_of(text.substr(0, close + 1));
        const std::string_view inside = text.substr(1, close - 1);
        const std::size_t colon = inside.find(':');
        ProsePiece& piece = pieces.back();
        piece.figure = inside.substr(0, colon);
        if (!is_script_id(piece.figure)) return ScriptProblem{.fault = ScriptFault::BadPlaceholder, .detail = whole};
        if (colon != std::string_view::npos) {
            piece.forms = plural_forms_in(inside.substr(colon + 1));
            const int needed = language == Language::Russian ? 3 : 2;
            if (std::ssize(piece.forms) != needed)
                return ScriptProblem{.fault = ScriptFault::PluralForms,
                                     .detail = whole,
                                     .found = std::ssize(piece.forms),
                                     .least = needed};
        }
        pieces.emplace_back();
        text.remove_prefix(close + 1);
    }
    return pieces;
}

}  // namespace fifteen::training
