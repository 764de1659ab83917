#pragma once

#include <optional>
#include <string_view>

#include "toolkit/input.hpp"

namespace fifteen::web {

/// From a `KeyboardEvent`'s `key` and `code`. Nothing for a key that the app has no use for, or that belongs to the
/// browser, as Ctrl+R does.
[[nodiscard]] std::optional<KeyPress> key_press(std::string_view key, std::string_view code, Held held);

}  // namespace fifteen::web
