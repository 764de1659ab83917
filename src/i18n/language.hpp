#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fifteen {

struct Catalog;

/// English, or one of the languages that have a PO file.
class Language {
public:
    /// English.
    constexpr Language() = default;

    /// English first.
    [[nodiscard]] static std::vector<Language> all();
    /// `en`, `ru`: the codes of `all`, which files and the command line use.
    [[nodiscard]] static std::vector<std::string_view> codes();
    [[nodiscard]] static std::optional<Language> find(std::string_view code);

    [[nodiscard]] std::string_view code() const;
    [[nodiscard]] const Catalog& catalog() const;
    [[nodiscard]] std::string_view translate(std::string_view context, std::string_view english) const;

    auto operator<=>(const Language&) const = default;

private:
    explicit Language(std::size_t place) : place_(place) {}

    std::size_t place_ = 0;
};

/// The first that we have of a list such as `uk:ru_RU.UTF-8`, or else English.
[[nodiscard]] Language language_for(const std::string& locales);
/// The language that the user's locale asks for, or else English.
[[nodiscard]] Language system_language();

}  // namespace fifteen
