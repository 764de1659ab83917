#include "notation/source.hpp"

namespace fifteen::notation {

Line Line::cut(Chars marks) {
    const Line head = before(text.find_first_of(marks));
    *this = from(head.text.size() + 1);
    return head;
}

Line Line::trimmed() const {
    const Line head = before(text.find_last_not_of(U" \t") + 1);
    return head.from(head.text.find_first_not_of(U" \t"));
}

Line Line::uncommented() const {
    const auto hash = text.find('#');
    // A spreadsheet's error value is a bad cell, not a comment.
    for (const Chars error : {U"#REF!", U"#DIV/0!", U"#N/A", U"#VALUE!", U"#NAME?", U"#NUM!"})
        if (from(hash).text.starts_with(error)) return before(text.find(U"//"));
    return before(std::min(text.find(U"//"), hash));
}

Chars Line::label() const {
    const Chars head = text.substr(0, text.find_first_of(U":="));
    const auto first = std::ranges::find_if(head, [](char32_t c) { return is_letter(c) || is_digit(c); });
    return head == text || first == head.end() || !is_letter(*first) || head.ends_with(U"dtype") ? Chars{} : head;
}

std::vector<Line> split_lines(Chars text) {
    std::vector<Line> lines;
    Line rest{text};
    for (int row = 1; !rest.text.empty() && lines.size() < max_lines; ++row)
        if (const Line line{rest.cut(U"\n").text, {row, 1}}; !line.trimmed().text.empty()) lines.push_back(line);
    return lines;
}

bool is_letter(char32_t c) {
    if (c < 0x80) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    // The alphabets, then the East Asian scripts; symbols, arrows and box drawing lie between them.
    return (c >= 0xC0 && c < 0x2000 && c != U'×') || (c >= 0x3040 && c < 0xD800);
}

std::u32string lower(Chars text) {
    std::u32string result(text);
    for (char32_t& c : result) c = lower(c);
    return result;
}

bool is_among(Chars word, Chars choices) {
    for (Line rest{choices}; !rest.text.empty();)
        if (std::ranges::equal(word, rest.cut(U" ").text, {}, [](char32_t c) { return lower(c); })) return true;
    return false;
}

std::optional<int> to_number(Chars digits) {
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
    int value = 0;
    for (const char32_t c : digits) value = std::min(value * 10 + static_cast<int>(c - '0'), 1'000'000);
    return value;
}

std::optional<Size> to_size(Chars text) {
    Line rest{text};
    const auto width = to_number(rest.cut(U"xX×хХ").trimmed().text);
    const auto height = to_number(rest.trimmed().text);
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<ReadError> size_fault(Size size, Place place, std::optional<Size> asked) {
    if (size.valid() && asked.value_or(size) == size) return std::nullopt;
    if (size.valid()) return ReadError{.fault = Fault::WrongSize, .place = place, .sizes = {*asked, size}};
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

ReadError fault_at(Fault fault, const Line& line, ReadError details) {
    details.fault = fault;
    details.place = line.trimmed().start;
    details.text = excerpt(line.trimmed().text);
    return details;
}

ReadError wrong_length(Place place, std::ptrdiff_t found, int expected) {
    return {.fault = Fault::WrongLength, .place = place, .found = static_cast<int>(found), .expected = expected};
}

bool nests_too_deep(std::string_view json) {
    int depth = 0;
    return std::ranges::any_of(json,
                               [&](char c) { return (depth += is_one_of(c, U"[{") - is_one_of(c, U"]}")) > 100; });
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
