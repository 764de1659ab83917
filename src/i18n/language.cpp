#include "i18n/language.hpp"

#include <cstdlib>

namespace fifteen {

Language system_language() {
    // In gettext's order of precedence.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        const std::string_view locale = value;
        return language_names.find(locale.substr(0, locale.find_first_of("_.:@-"))).value_or(Language::English);
    }
    return Language::English;
}

}  // namespace fifteen
