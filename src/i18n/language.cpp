#include "i18n/language.hpp"

#include <map>
#include <sstream>

#include "i18n/catalog.hpp"
#include "platform/system.hpp"

namespace fifteen {

std::vector<Language> Language::all() {
    std::vector<Language> languages;
    for (std::size_t place = 0; place <= embedded_catalogs().size(); ++place) languages.push_back(Language(place));
    return languages;
}

std::vector<std::string_view> Language::codes() {
    std::vector<std::string_view> codes;
    for (const Language language : all()) codes.push_back(language.code());
    return codes;
}

std::optional<Language> Language::find(std::string_view code) {
    for (const Language language : all())
        if (language.code() == code) return language;
    return std::nullopt;
}

std::string_view Language::code() const { return catalog().code; }

const Catalog& Language::catalog() const {
    static constexpr Catalog english{"en", english_plural_forms, [](std::uint64_t n) { return n == 1 ? 0 : 1; }, 1};
    return place_ == 0 ? english : embedded_catalogs()[place_ - 1];
}

std::string_view Language::translate(std::string_view context, std::string_view english) const {
    static const auto index = [] {
        std::map<std::tuple<Language, std::string_view, std::string_view>, std::string_view> texts;
        for (const Language language : all())
            for (const Translation& entry : language.catalog().translations)
                texts[{language, entry.english, entry.context}] = entry.text;
        return texts;
    }();
    const auto found = index.find({*this, english, context});
    return found != index.end() ? found->second : english;
}

Language language_for(const std::string& locales) {
    std::istringstream list(locales);
    for (std::string locale; std::getline(list, locale, ':');) {
        const std::string code = locale.substr(0, locale.find_first_of("_.@-"));
        if (code == "C" || code == "POSIX") break;
        if (const auto language = Language::find(code)) return *language;
    }
    return {};
}

Language system_language() { return language_for(preferred_locales()); }

}  // namespace fifteen
