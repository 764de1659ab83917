#include "notation/entries.hpp"

#include <cmath>
#include <cstdlib>

namespace fifteen::notation {
namespace {

constexpr Chars opening_brackets = U"([{<⟨";
constexpr Chars closing_brackets = U")]}>⟩";
constexpr Chars blank_marks = U"_?#×□■▢◻◼⬜⬛☐○●◯∅·•█░▒▓␣@";
constexpr Chars blank_words = U"x х o _ blank empty space gap hole none null nil nan na xx пусто";

bool is_word_part(char32_t c) { return is_letter(c) || is_digit(c); }

/// The length of `12.0`, `1.2e+01` or the time `6.25` at the start, and its value if that is whole; else a length of 0.
std::pair<std::size_t, std::optional<int>> decimal_at(Chars text) {
    const Chars head = text.substr(0, text.substr(0, 80).find_first_not_of(U"0123456789.eE+"));
    const std::string figures(head.begin(), head.end());
    char* end = nullptr;
    const double value = std::strtod(figures.c_str(), &end);
    const Chars read = text.substr(0, end - figures.c_str());
    const bool dotted = end[0] == '.' && is_digit(end[1]);  // `1.2.3`
    if (read.find_first_of(U".+") == Chars::npos || !is_digit(read.back()) || dotted) return {};
    if (value == std::floor(value)) return {read.size(), static_cast<int>(std::min(value, 1e6))};
    // With one place it may be two cells, parted by a dot.
    return {read.size() > read.find('.') + 2 ? read.size() : 0, std::nullopt};
}

/// Leaves the data of `int b[2][2] = {{1, 2}, {3, 0}};` and of `array([[1, 2], [3, 0]], dtype=int8)`.
Line without_code(Line line) {
    line = line.before(line.text.find(U"dtype"));
    const auto nested = std::min(line.text.find(U"[["), line.text.find(U"{{"));
    const bool rows = nested < line.text.find_first_of(U"0123456789");
    auto open = rows ? nested : line.text.find_first_of(U"([{");
    if (open == Chars::npos) return line;
    const Chars prefix = line.text.substr(0, open);
    const bool call = std::ranges::any_of(prefix, is_letter) && prefix.find_first_of(U",;|/\t") == Chars::npos &&
                      !is_digit(line.trimmed().text.front());
    while (line.text.substr(open, 2) == U"[]") open += 2;
    return call && (rows || std::ranges::count_if(line.text.substr(open), is_digit) > 2) ? line.from(open) : line;
}

class EntryScanner {
public:
    explicit EntryScanner(const Line& line) : line_(line), text_(line.text) {}

    std::vector<Entry> scan() {
        while (at_ < text_.size() && entries_.size() < max_entries) step();
        if (expects_entry_ && !entries_.empty()) add(Kind::Empty, 0);
        return std::move(entries_);
    }

private:
    [[nodiscard]] char32_t peek(std::size_t index) const { return index < text_.size() ? text_[index] : U' '; }
    [[nodiscard]] char32_t previous() const { return at_ == 0 ? U' ' : text_[at_ - 1]; }
    [[nodiscard]] std::size_t run_length() const {
        return std::min(text_.find_first_not_of(text_[at_], at_), text_.size()) - at_;
    }

    void add(Kind kind, std::size_t length, int value = 0) {
        const int spaces = entries_.empty() ? 0 : line_.from(at_).start.column - entries_.back().right();
        entries_.push_back({kind, value, line_.from(at_).before(length), gap_, spaces});
        at_ += length;
        gap_ = Gap::Dash;
        expects_entry_ = false;
        field_has_entry_ = true;
    }
    void skip(std::size_t length, Gap gap) {
        at_ += length;
        gap_ = std::max(gap_, gap);
    }
    void separator(Gap gap, std::size_t length = 1) {
        // In `1,\t2` the tab only pads.
        if (gap == Gap::Tab && expects_entry_ && gap_ != Gap::Tab) return skip(1, Gap::Space);
        if (!field_has_entry_) add(Kind::Empty, 0);
        expects_entry_ = gap_ < Gap::Slash;
        field_has_entry_ = false;
        skip(length, gap);
    }
    void end_row(std::size_t length, Gap gap) {
        if (expects_entry_) add(Kind::Empty, 0);
        field_has_entry_ = gap == Gap::Bracket;
        skip(length, gap);
    }

    void word() {
        if (const auto [length, value] = decimal_at(previous() == '.' ? Chars{} : text_.substr(at_)); length > 0)
            return add(value ? Kind::Number : Kind::Word, length, value.value_or(0));
        const Chars name = line_.from(at_).leading(is_word_part).text;
        if (const auto value = to_number(name)) return add(Kind::Number, name.size(), *value);
        if (is_among(name, blank_words)) return add(Kind::Blank, name.size());
        if (is_among(name, U"a b c d e f")) return add(Kind::Word, 1, static_cast<int>(lower(name[0]) - 'a') + 10);
        std::size_t end = at_ + name.size() + (peek(at_ + name.size()) == '!' ? 1 : 0);
        if (name.size() == 1 || is_digit(name[0]) || !is_one_of(peek(end), U"([")) return add(Kind::Word, name.size());
        while (text_.substr(end, 2) == U"[]") end += 2;
        skip(end - at_, Gap::Dash);  // listOf(1, 2), vec![1, 2], byte[] {1, 2}
    }

    void filler() {
        const std::size_t length = run_length();
        const Chars figures = line_.from(at_ + length).leading(is_word_part).text;
        const bool after_entry = gap_ != Gap::Comma && (is_word_part(previous()) || is_one_of(previous(), blank_marks));
        const bool before_entry = !figures.empty() || is_one_of(peek(at_ + length), blank_marks);
        if (text_.substr(at_, 2) == U"-1" && figures == U"1" && !after_entry) return add(Kind::Blank, 2);
        if (text_[at_] == '-' && before_entry && !after_entry && at_ > 0 && !is_one_of(previous(), U"*."))
            return add(Kind::Word, length + std::max<std::size_t>(figures.size(), 1));  // a negative number
        if (after_entry || before_entry || is_one_of(previous(), closing_brackets)) return skip(length, Gap::Dash);
        add(Kind::Filler, length);
    }

    void step() {
        const char32_t c = text_[at_];
        if (c == ' ') return skip(1, Gap::Space);
        if (is_word_part(c)) return word();
        if (c == ',' || c == '&') return separator(Gap::Comma);
        if (is_among(text_.substr(at_, 3), U"%2c")) return separator(Gap::Comma, 3);  // a comma in a link
        if (c == '%' && !is_digit(previous()) && count_of(entries_, Kind::Word) == 0)
            return skip(text_.size() - at_, Gap::Dash);  // a comment in MATLAB or Prolog
        for (const Chars tag : {U"<pre>", U"</pre>", U"<code>", U"</code>", U"[code]", U"[/code]", U"<br>"})
            if (text_.substr(at_).starts_with(tag)) return skip(tag.size(), tag == U"<br>" ? Gap::Slash : Gap::Dash);
        if (c == '\t') return separator(Gap::Tab);
        if (c == ';') return separator(Gap::Semicolon);
        if (c == '|') return separator(Gap::Bar);
        if (c == '/') return end_row(1, Gap::Slash);
        if (c == '\\' && peek(at_ + 1) == 'r') return skip(2, Gap::Space);
        if (c == '\\' && is_one_of(peek(at_ + 1), U"_*")) return skip(1, Gap::Dash);  // Markdown's escape
        if (c == '\\') return end_row(is_one_of(peek(at_ + 1), U"n\\") ? 2 : 1, Gap::Slash);
        if (is_one_of(c, opening_brackets)) {
            const Line inside = line_.from(at_ + 1).before(4).trimmed();
            const bool empty = !inside.text.empty() && is_one_of(inside.text.front(), closing_brackets);
            // Where no other cell has brackets, an empty pair is the blank's mark.
            if (empty && std::ranges::count(text_, c) == 1)
                return add(Kind::Blank, static_cast<std::size_t>(inside.text.data() - text_.data()) + 1 - at_);
            expects_entry_ = empty;
            field_has_entry_ = false;
            return skip(1, Gap::Bracket);
        }
        if (is_one_of(c, closing_brackets)) return end_row(1, Gap::Bracket);
        if (is_one_of(c, U"\"'`+=") || (c >= 0x2500 && c < 0x2580)) return skip(1, Gap::Dash);
        if (is_one_of(c, U"-.*")) return filler();
        add(is_one_of(c, blank_marks) ? Kind::Blank : Kind::Word, run_length());
    }

    Line line_;
    Chars text_;
    std::size_t at_ = 0;
    std::vector<Entry> entries_;
    Gap gap_ = Gap::Dash;
    bool field_has_entry_ = false;
    /// After a separator: if the row ends here, its last field is empty.
    bool expects_entry_ = false;
};

}  // namespace

EntryLine scan_entries(const Line& line, Hash hash) {
    Line data = hash == Hash::Comment ? line.uncommented() : line.before(line.text.find(U"//"));
    if (data.trimmed().text.ends_with(U"*/")) data = data.before(data.text.rfind(U"/*"));
    return {line, EntryScanner(without_code(data.unlabelled())).scan()};
}

}  // namespace fifteen::notation
