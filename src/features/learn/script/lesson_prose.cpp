#include "features/learn/script/lesson_prose.hpp"

#include <cmath>

namespace fifteen::text {
namespace {

bool too_long_to_read(const training::Figure& figure) { return std::abs(figure.value) > training::largest_answer; }

std::string power_of_ten_text(const Words& words, double value) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(value))));
    std::string text = words.decimal(value / std::pow(10.0, exponent)) + "\u00A0×\u00A010";
    for (const char digit : std::to_string(exponent)) text += raised[digit - '0'];
    return text;
}

std::size_t plural_form_of(const Words& words, const training::Figure* figure, std::size_t forms) {
    if (figure == nullptr || too_long_to_read(*figure)) return forms - 1;
    // A fraction takes the second form in both languages: 12.6 moves, 12,6 хода.
    if (figure->places > 0) return 1;
    return words.plural_form(std::llround(figure->share ? 100 * figure->value : figure->value));
}

}  // namespace

std::string figure_text(const Words& words, const training::Figure& figure) {
    if (too_long_to_read(figure)) return power_of_ten_text(words, figure.value);
    if (figure.share)
        return figure.places > 0 ? words.decimal(100 * figure.value, figure.places) + "%" : words.percent(figure.value);
    return figure.places > 0 ? words.decimal(figure.value, figure.places) : words.count(std::llround(figure.value));
}

std::string prose_text(const Words& words, const training::Prose& prose, const training::FigureValues& figures) {
    const Words own(prose.language_for(words.language()));
    std::string text;
    for (const training::ProsePiece& piece : prose.version(words.language())) {
        text += piece.literal;
        if (piece.figure.empty()) continue;
        const auto found = figures.find(piece.figure);
        const training::Figure* figure = found != figures.end() ? &found->second : nullptr;
        if (!piece.forms.empty())
            text += piece.forms[plural_form_of(own, figure, piece.forms.size())];
        else
            text += figure != nullptr ? figure_text(own, *figure) : "…";
    }
    return text;
}

}  // namespace fifteen::text
