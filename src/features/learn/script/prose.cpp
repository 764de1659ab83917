#include "features/learn/script/prose.hpp"

#include <algorithm>

#include "i18n/catalog.hpp"

namespace fifteen::learn {
namespace {

/// The start of a text, cut between characters.
std::string opening_of(std::string_view text) {
    std::size_t end = std::min({text.size(), text.find('\n'), std::size_t{40}});
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
    return std::string(text.substr(0, end));
}

}  // namespace

Language Prose::language_for(Language wanted) const {
    return empty() || versions.contains(wanted) ? wanted : versions.begin()->first;
}

std::string_view Prose::version(Language wanted) const {
    return empty() ? std::string_view() : versions.at(language_for(wanted));
}

bool is_script_id(std::string_view text) {
    constexpr std::size_t longest = 64;
    return !text.empty() && text.size() <= longest &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

Result<std::vector<std::string>, ScriptProblem> figures_named(std::string_view text, Language language) {
    std::vector<Placeholder> placeholders;
    const std::string_view stray = scan_placeholders(
        text, [](std::string_view) {}, [&](const Placeholder& found) { placeholders.push_back(found); });
    const int needed = language.catalog().plural_forms;
    std::vector<std::string> names;
    for (const auto& [whole, name, forms, form_count] : placeholders) {
        if (!is_script_id(name))
            return ScriptProblem{.fault = ScriptFault::BadPlaceholder, .detail = opening_of(whole)};
        if (form_count != 0 && form_count != needed)
            return ScriptProblem{
                .fault = ScriptFault::PluralForms, .detail = opening_of(whole), .found = form_count, .least = needed};
        names.emplace_back(name);
    }
    if (!stray.empty()) return ScriptProblem{.fault = ScriptFault::BadPlaceholder, .detail = opening_of(stray)};
    return names;
}

}  // namespace fifteen::learn
