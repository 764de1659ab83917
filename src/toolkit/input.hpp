#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "toolkit/rect.hpp"

namespace fifteen {

/// A letter is the one on the key (see `key_in_layout`). `Sign` has none, in a place where a US keyboard has one.
// clang-format off
enum class Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Space, Tab, Escape, Backspace, Delete, Sign, F1
};
// clang-format on
inline constexpr int key_count = static_cast<int>(Key::F1) + 1;

constexpr Key digit_key(int digit) { return static_cast<Key>(static_cast<int>(Key::Num0) + digit); }

/// The key in this `place` of a US keyboard that types `label` (UTF-8, unshifted). Letters of another script stand for
/// the US letter of their place, so that shortcuts work in a Russian layout too; digits always go by place.
[[nodiscard]] constexpr std::optional<Key> key_in_layout(std::optional<Key> place, std::string_view label) {
    constexpr unsigned first_greek_byte = 0xCE;
    const unsigned first = label.empty() ? 0 : static_cast<unsigned char>(label.front());
    const unsigned small = first | 0x20U;
    if (label.size() == 1 && small >= 'a' && small <= 'z') return static_cast<Key>(small - 'a');
    return place && *place <= Key::Z && !label.empty() && first < first_greek_byte ? Key::Sign : place;
}

enum class Held { Nothing, Shift, Control, ControlShift };

struct KeyPress {
    constexpr KeyPress(Key pressed, Held with = Held::Nothing) : key(pressed), held(with) {}
    Key key;
    Held held;
    /// The key that a US keyboard has there, if the host knows.
    std::optional<Key> place;
    /// By the system, because the key is being held down.
    bool repeated = false;

    bool operator==(const KeyPress& other) const { return key == other.key && held == other.held; }
};
struct Typed {
    char32_t character;
};
struct PointerMove {
    /// In pixels.
    Point to;
};
struct PointerDown {};
struct PointerUp {};
struct Wheel {
    /// Positive scrolls up.
    float notches;
};

/// Where the pointer is while it is not over the window.
inline constexpr Point no_pointer{-1e6F, -1e6F};

using InputEvent = std::variant<KeyPress, Typed, PointerMove, PointerDown, PointerUp, Wheel>;

}  // namespace fifteen
