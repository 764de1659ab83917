#include "shell/key_rules.hpp"

#include <algorithm>
#include <array>

namespace fifteen {
namespace {

bool letter_among(Key key, std::string_view letters) {
    return key <= Key::Z && letters.find(static_cast<char>('A' + static_cast<int>(key))) != std::string_view::npos;
}

}  // namespace

KeyPress with_slides_by_place(KeyPress press, const SlideKeys& slide_keys) {
    // G opens the glossary, but may also be chosen to slide.
    const bool named = letter_among(press.key, SlideKeys::taken) || press.key == Key::G;
    if (slide_keys == SlideKeys{} && press.held == Held::Nothing && !named && press.place &&
        letter_among(*press.place, slide_keys.letters()))
        press.key = *press.place;
    return press;
}

bool may_repeat(KeyPress press, const SlideKeys& slide_keys) {
    constexpr std::array steps{Key::Left,     Key::Right, Key::Up, Key::Down, Key::PageUp,
                               Key::PageDown, Key::Tab,   Key::Z,  Key::Y};
    return std::ranges::count(steps, press.key) > 0 ||
           (press.held == Held::Nothing && letter_among(press.key, slide_keys.letters()));
}

}  // namespace fifteen
