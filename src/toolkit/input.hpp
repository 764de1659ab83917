#pragma once

#include <string>
#include <variant>

#include "toolkit/rect.hpp"

namespace fifteen {

/// Letters and digits name a key's place on a US keyboard, so that shortcuts also work in a Russian layout.
// clang-format off
enum class Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Space, Tab, Escape, Backspace, Delete, F1
};
// clang-format on
inline constexpr int key_count = static_cast<int>(Key::F1) + 1;

constexpr Key digit_key(int digit) { return static_cast<Key>(static_cast<int>(Key::Num0) + digit); }

enum class Held { Nothing, Shift, Control, ControlShift };

struct KeyPress {
    constexpr KeyPress(Key pressed, Held with = Held::Nothing) : key(pressed), held(with) {}
    Key key;
    Held held;

    bool operator==(const KeyPress&) const = default;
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

using InputEvent = std::variant<KeyPress, Typed, PointerMove, PointerDown, PointerUp, Wheel>;

}  // namespace fifteen
