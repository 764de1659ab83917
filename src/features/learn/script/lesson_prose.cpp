#include "features/learn/script/lesson_prose.hpp"

#include <cmath>

#include "i18n/catalog.hpp"

namespace fifteen::learn {
namespace {

bool too_long_to_read(const Figure& figure) { return std::abs(figure.value) > largest_answer; }

std::string power_of_ten_text(const Words& words, double value) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(value))));
    std::string text = words.decimal(value / std::pow(10.0, exponent)) + "\u00A0×\u00A010";
    for (const char digit : std::to_string(exponent)) text += raised[digit - '0'];
    return text;
}

Filling figure_filling(const Words& words, const Figure* figure) {
    const int last_form = words.language().catalog().plural_forms - 1;
    if (figure == nullptr) return {"…", last_form};
    const std::string text = figure_text(words, *figure);
    if (too_long_to_read(*figure)) return {text, last_form};
    if (figure->places > 0) return words.fraction(text);
    return {text, words.whole(std::llround(figure->share ? 100 * figure->value : figure->value)).plural_form};
}

}  // namespace

std::string figure_text(const Words& words, const Figure& figure) {
    if (too_long_to_read(figure)) return power_of_ten_text(words, figure.value);
    if (figure.share)
        return figure.places > 0 ? words.decimal(100 * figure.value, figure.places) + "%" : words.percent(figure.value);
    return figure.places > 0 ? words.decimal(figure.value, figure.places) : words.count(std::llround(figure.value));
}

std::string prose_text(const Words& words, const Prose& prose, const FigureValues& figures) {
    const Words own(prose.language_for(words.language()));
    return Words::fill(prose.version(words.language()), [&](std::string_view name) {
        const auto found = figures.find(name);
        return figure_filling(own, found != figures.end() ? &found->second : nullptr);
    });
}

}  // namespace fifteen::learn
