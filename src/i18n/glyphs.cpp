#include "i18n/glyphs.hpp"

#include <md4c-html.h>

#include <algorithm>
#include <bit>
#include <map>

#include "i18n/words.hpp"

namespace fifteen {

std::string undrawable(std::string_view text) {
    std::string known;
    for (const Language language : Language::all()) known += Words(language).alphabet();
    std::string missing;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::string_view character = text.substr(0, std::max(1, std::countl_one(lead)));
        text.remove_prefix(character.size());
        if (character.size() == 1) continue;
        char32_t code = lead & (0x7FU >> character.size());
        for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
        const auto holds = [&](GlyphRange range) { return code >= range.first && code <= range.last; };
        if (std::ranges::any_of(drawn_glyphs, holds) || known.find(character) != std::string::npos) continue;
        known += character;
        missing += character;
    }
    return missing;
}

std::string entity_text(std::string_view entity) {
    // md4c keeps its table of entities to its HTML writer, which escapes these four again.
    static const std::map<std::string_view, std::string_view> escaped{
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    std::string html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(piece, size);
    };
    md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), append, &html, MD_FLAG_NOHTML, 0);
    constexpr std::string_view opening = "<p>";
    if (!html.starts_with(opening)) return std::string(entity);
    const std::string text = html.substr(opening.size(), html.rfind("</p>") - opening.size());
    return escaped.contains(text) ? std::string(escaped.at(text)) : text;
}

}  // namespace fifteen
