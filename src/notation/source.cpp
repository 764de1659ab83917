#include "notation/source.hpp"

#include <algorithm>

namespace fifteen::notation {

Line Line::trimmed() const {
    std::size_t end = text.size();
    while (end > 0 && is_space(text[end - 1])) --end;
    std::size_t first = 0;
    while (first < end && is_space(text[first])) ++first;
    return before(end).from(first);
}

Line Line::uncommented() const {
    constexpr std::array<Chars, 6> errors{U"#REF!", U"#DIV/0!", U"#N/A", U"#VALUE!", U"#NAME?", U"#NUM!"};
    auto hash = text.find('#');
    // A spreadsheet's error value is a bad cell, not a comment.
    if (hash != Chars::npos &&
        std::ranges::any_of(errors, [&](Chars error) { return text.substr(hash).starts_with(error); }))
        hash = Chars::npos;
    return before(std::min(text.find(U"//"), hash));
}

Line Line::unlabelled() const { return label_end(text) ? from(*label_end(text) + 1) : *this; }

std::optional<std::size_t> label_end(Chars line) {
    const Chars label = line.substr(0, line.find_first_of(U":="));
    const auto first = std::ranges::find_if(label, [](char32_t c) { return is_letter(c) || is_digit(c); });
    if (label == line || first == label.end() || !is_letter(*first) || label.ends_with(U"dtype")) return std::nullopt;
    return label.size();
}

std::vector<Line> split_lines(Chars text) {
    std::vector<Line> lines;
    for (int line_number = 1; !text.empty() && lines.size() < max_lines; ++line_number) {
        const auto end = std::min(text.find('\n'), text.size());
        const Line line{text.substr(0, end), {line_number, 1}};
        if (!line.trimmed().text.empty()) lines.push_back(line);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

bool is_letter(char32_t c) {
    if (c < 0x80) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    // The alphabets, then the East Asian scripts; symbols, arrows and box drawing lie between them.
    return (c >= 0xC0 && c < 0x2000 && c != U'×') || (c >= 0x3040 && c < 0xD800);
}

bool has_digit(Chars text) { return std::ranges::any_of(text, is_digit); }

char32_t lower(char32_t c) { return (c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я') ? c + 0x20 : c; }

std::u32string lower(Chars text) {
    std::u32string result(text);
    for (char32_t& c : result) c = lower(c);
    return result;
}

bool is_among(Chars word, Chars choices) {
    while (!choices.empty()) {
        const Chars choice = choices.substr(0, choices.find(' '));
        if (std::ranges::equal(word, choice, [](char32_t a, char32_t b) { return lower(a) == b; })) return true;
        choices.remove_prefix(std::min(choice.size() + 1, choices.size()));
    }
    return false;
}

std::optional<int> to_number(Chars digits) {
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
    int value = 0;
    for (const char32_t c : digits) value = std::min(value * 10 + static_cast<int>(c - '0'), 1'000'000);
    return value;
}

std::optional<Size> to_size(Chars text) {
    const auto cross = text.find_first_of(U"xX×хХ");
    if (cross == Chars::npos) return std::nullopt;
    const Line whole{text};
    const auto width = to_number(whole.before(cross).trimmed().text);
    const auto height = to_number(whole.from(cross + 1).trimmed().text);
    if (!width || !height) return std::nullopt;
    return Size{*width, *height};
}

std::optional<ReadError> size_fault(Size size, Place place, std::optional<Size> asked) {
    if (size.valid() && asked && *asked != size)
        return ReadError{.fault = Fault::WrongSize, .place = place, .sizes = {*asked, size}};
    if (size.valid()) return std::nullopt;
    const bool large = size.width > max_side || size.height > max_side;
    return ReadError{.fault = large ? Fault::BoardTooLarge : Fault::BoardTooSmall, .place = place, .sizes = {size}};
}

std::string excerpt(Chars text) {
    constexpr std::size_t longest = 40;
    std::u32string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](char32_t c) { return c < ' '; }, ' ');
    if (text.size() > longest) shown += U'…';
    return to_utf8(shown);
}

ReadError fault_at(Fault fault, const Line& line) {
    const Line shown = line.trimmed();
    return {.fault = fault, .place = shown.place(), .text = excerpt(shown.text)};
}

void pass_over(Reading& reading, const Line& line) {
    if (const Chars text = line.trimmed().text; !text.empty()) reading.remarks.push_back({.text = excerpt(text)});
}

Read<std::size_t> chosen_solve(std::size_t solves, const ReadOptions& options) {
    const auto index = static_cast<std::size_t>(options.solve.value_or(solves == 1 ? 1 : 0)) - 1;
    if (index < solves) return index;
    return ReadError{.fault = Fault::SeveralSolves, .found = static_cast<int>(solves)};
}

}  // namespace fifteen::notation
