#include "hosts/web/keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fifteen::web {
namespace {

constexpr std::array<std::pair<std::string_view, Key>, 15> named_keys{{
    {"ArrowLeft", Key::Left},
    {"ArrowRight", Key::Right},
    {"ArrowUp", Key::Up},
    {"ArrowDown", Key::Down},
    {"Home", Key::Home},
    {"End", Key::End},
    {"PageUp", Key::PageUp},
    {"PageDown", Key::PageDown},
    {"Enter", Key::Enter},
    {" ", Key::Space},
    {"Tab", Key::Tab},
    {"Escape", Key::Escape},
    {"Backspace", Key::Backspace},
    {"Delete", Key::Delete},
    {"F1", Key::F1},
}};

/// The letter or digit that a US keyboard has there.
std::optional<Key> key_of_place(std::string_view code) {
    if (code.starts_with("Key")) return key_in_layout(std::nullopt, code.substr(3));
    if (code.starts_with("Digit")) return digit_key(code.back() - '0');
    return std::nullopt;
}

bool browser_keeps_with_control(Key key) {
    constexpr std::array editing{Key::A, Key::C, Key::X, Key::Y, Key::Z};
    // V too: only the paste event that follows has the clipboard's text.
    if (key <= Key::Z) return std::ranges::count(editing, key) == 0;
    return key == Key::Num0 || key == Key::Tab || key == Key::PageUp || key == Key::PageDown;
}

}  // namespace

std::optional<KeyPress> key_press(std::string_view key, std::string_view code, Held held) {
    const std::optional<Key> place = key_of_place(code);
    std::optional<Key> meant = key_in_layout(place, key);
    // The number pad's.
    if (!place && key.size() == 1 && key[0] >= '0' && key[0] <= '9') meant = digit_key(key[0] - '0');
    for (const auto& [name, named_key] : named_keys)
        if (name == key) meant = named_key;
    const bool control = held == Held::Control || held == Held::ControlShift;
    if (!meant || (control && browser_keeps_with_control(*meant))) return std::nullopt;
    KeyPress press{*meant, held};
    press.place = place;
    return press;
}

}  // namespace fifteen::web
