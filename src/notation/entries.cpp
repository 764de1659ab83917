#include "notation/entries.hpp"

#include <algorithm>

namespace fifteen::notation {
namespace {

constexpr Chars opening_brackets = U"([{<⟨";
constexpr Chars closing_brackets = U")]}>⟩";
constexpr Chars blank_marks = U"_?#×□■▢◻◼⬜⬛☐○●◯∅·•█░▒▓␣@";
constexpr Chars blank_words = U"x х o _ blank empty space gap hole none null nil nan na xx пусто";

bool is_word_part(char32_t c) { return is_letter(c) || is_digit(c); }

/// The length of `12.0`, `1.2e+01` or the time `6.25` at the start, and its value if that is whole; else a length of 0.
std::pair<std::size_t, std::optional<int>> decimal_at(Chars text) {
    std::size_t end = 0;
    const auto digits_after = [&](Chars mark) {
        const std::size_t from = std::min(end + mark.size(), text.size());
        const Chars digits = text.substr(from, text.find_first_not_of(U"0123456789", from) - from);
        if (digits.empty() || lower(text.substr(end, mark.size())) != mark) return Chars{};
        end = from + digits.size();
        return digits;
    };
    std::u32string digits(digits_after(U""));
    const std::size_t whole = digits.size();
    if (whole == 0) return {};
    digits += digits_after(U".");
    const std::size_t point = whole + std::min(to_number(digits_after(U"e+")).value_or(0), 7);
    if (end == whole || !digits_after(U".").empty()) return {};
    // With one place it may be two cells, parted by a dot.
    if (digits.find_first_not_of('0', point) != Chars::npos) return {digits.size() > whole + 1 ? end : 0, std::nullopt};
    digits.resize(point, '0');
    return {end, to_number(digits)};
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
        entries_.push_back({kind, value, line_.from(at_).before(length), gap_});
        at_ += length;
        gap_ = Gap::Dash;
        expects_entry_ = false;
        field_has_entry_ = true;
    }
    void skip(std::size_t length, Gap gap) {
        at_ += length;
        gap_ = std::max(gap_, gap);
    }
    void separator(Gap gap) {
        // In `1,\t2` the tab only pads.
        if (gap == Gap::Tab && expects_entry_ && gap_ != Gap::Tab) return skip(1, Gap::Space);
        if (!field_has_entry_) add(Kind::Empty, 0);
        expects_entry_ = gap_ < Gap::Slash;
        field_has_entry_ = false;
        skip(1, gap);
    }
    void end_row(std::size_t length, Gap gap) {
        if (expects_entry_) add(Kind::Empty, 0);
        field_has_entry_ = gap == Gap::Bracket;
        skip(length, gap);
    }

    [[nodiscard]] std::size_t word_end(std::size_t from) const {
        while (is_word_part(peek(from))) ++from;
        return from;
    }

    void word() {
        if (const auto [length, value] = decimal_at(previous() == '.' ? Chars{} : text_.substr(at_)); length > 0)
            return add(value ? Kind::Number : Kind::Word, length, value.value_or(0));
        std::size_t end = word_end(at_);
        const Chars name = text_.substr(at_, end - at_);
        if (const auto value = to_number(name)) return add(Kind::Number, name.size(), *value);
        if (is_among(name, blank_words)) return add(Kind::Blank, name.size());
        if (is_among(name, U"a b c d e f")) return add(Kind::Word, 1, static_cast<int>(lower(name[0]) - 'a') + 10);
        end += peek(end) == '!' ? 1 : 0;
        if (name.size() == 1 || !is_letter(name[0]) || !is_one_of(peek(end), U"(["))
            return add(Kind::Word, name.size());
        while (text_.substr(end, 2) == U"[]") end += 2;
        skip(end - at_, Gap::Dash);  // listOf(1, 2), vec![1, 2], byte[] {1, 2}
    }

    void filler() {
        const std::size_t length = run_length();
        const char32_t next = peek(at_ + length);
        const bool after_entry = is_word_part(previous()) || is_one_of(previous(), blank_marks);
        const bool before_entry = is_word_part(next) || is_one_of(next, blank_marks);
        if (text_.substr(at_, 2) == U"-1" && !after_entry && !is_word_part(peek(at_ + 2))) return add(Kind::Blank, 2);
        if (text_[at_] == '-' && before_entry && !after_entry && at_ > 0 && !is_one_of(previous(), U"*."))
            return add(Kind::Word, std::max(word_end(at_ + length) - at_, length + 1));  // a negative number
        if (after_entry || before_entry || is_one_of(previous(), closing_brackets)) return skip(length, Gap::Dash);
        add(Kind::Filler, length);
    }

    void step() {
        const char32_t c = text_[at_];
        if (c == ' ') return skip(1, Gap::Space);
        if (is_word_part(c)) return word();
        if (c == ',' || c == '&') return separator(Gap::Comma);
        if (is_among(text_.substr(at_, 3), U"%2c")) {  // a comma in a link
            at_ += 2;
            return separator(Gap::Comma);
        }
        const auto is_word = [](const Entry& entry) { return entry.kind == Kind::Word; };
        if (c == '%' && !is_digit(previous()) && std::ranges::none_of(entries_, is_word))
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

int EntryLine::count(Kind kind) const { return static_cast<int>(std::ranges::count(entries, kind, &Entry::kind)); }

EntryLine scan_entries(const Line& line, Hash hash) {
    Line data = hash == Hash::Comment ? line.uncommented() : line.before(line.text.find(U"//"));
    if (data.trimmed().text.ends_with(U"*/")) data = data.before(data.text.rfind(U"/*"));
    return {line, EntryScanner(without_code(data.unlabelled())).scan()};
}

}  // namespace fifteen::notation
