#pragma once

#include <algorithm>
#include <string_view>

namespace fifteen {

/// `{n}` stands for a value, and `{n:move|moves}` for the plural form that goes with it. Messages number their values
/// and lessons name theirs.
struct Placeholder {
    /// With its braces.
    std::string_view whole;
    std::string_view name;
    std::string_view forms;
    /// 0 where it stands for the value itself.
    int form_count = 0;

    [[nodiscard]] constexpr std::string_view form(int place) const {
        std::string_view rest = forms;
        for (; place > 0; --place) rest.remove_prefix(rest.find('|') + 1);
        return rest.substr(0, rest.find('|'));
    }
};

/// Hands over a text's plain stretches and its placeholders in order; `{{` and `}}` are plain braces. Returns the text
/// from the first stray brace on, which is empty if there is none.
template <class OnText, class OnPlaceholder>
constexpr std::string_view scan_placeholders(std::string_view text, OnText on_text, OnPlaceholder on_placeholder) {
    while (true) {
        const std::size_t brace = std::min(text.find_first_of("{}"), text.size());
        on_text(text.substr(0, brace));
        text.remove_prefix(brace);
        if (text.starts_with("{{") || text.starts_with("}}")) {
            on_text(text.substr(0, 1));
            text.remove_prefix(2);
            continue;
        }
        const std::size_t close = text.find('}');
        if (close == 0 || close == std::string_view::npos) return text;
        const std::string_view inside = text.substr(1, close - 1);
        Placeholder placeholder{.whole = text.substr(0, close + 1), .name = inside.substr(0, inside.find(':'))};
        if (placeholder.name.size() < inside.size()) {
            placeholder.forms = inside.substr(placeholder.name.size() + 1);
            placeholder.form_count = static_cast<int>(std::ranges::count(placeholder.forms, '|')) + 1;
        }
        on_placeholder(placeholder);
        text.remove_prefix(close + 1);
    }
}

}  // namespace fifteen
