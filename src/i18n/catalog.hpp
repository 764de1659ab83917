#pragma once

#include <cstdint>
#include <span>

#include "i18n/message.hpp"

/// What translations.cmake makes of the PO files.
namespace fifteen {

struct Translation {
    consteval Translation(int plural_forms, std::string_view in_context, std::string_view in_english,
                          std::string_view translated)
        : context(in_context), english(in_english), text(translated) {
        if (arguments_used(text, plural_forms) != arguments_used(english, english_plural_forms))
            throw std::logic_error("a translation needs the placeholders of its English");
    }

    std::string_view context;
    std::string_view english;
    std::string_view text;
};

struct Catalog {
    std::string_view code;
    int plural_forms;
    int (*plural_form)(std::uint64_t n);
    /// The form that follows a number such as 12.6.
    int fraction_form;
    std::span<const Translation> translations;
};

/// By the name of the file.
[[nodiscard]] std::span<const Catalog> embedded_catalogs();

}  // namespace fifteen
