#pragma once

#include "base/names.hpp"

namespace fifteen {

enum class Language { English, Russian };
inline constexpr auto language_names = named<Language>("en", "ru");

/// The language that the user's locale asks for; English unless that is Russian.
[[nodiscard]] Language system_language();

}  // namespace fifteen
