#include "notation/entries.hpp"

#include <algorithm>

namespace fifteen::notation {
namespace {

constexpr Chars opening_brackets = U"([{<⟨";
constexpr Chars closing_brackets = U")]}>⟩";
constexpr Chars blank_marks = U"_?#×□■▢◻◼⬜⬛☐○●◯∅·•█░▒▓␣@";
constexpr Chars blank_words = U"x х o _ blank empty space gap hole none null nil nan na xx пусто";

bool is_word_part(char32_t c) { return is_letter(c) || is_digit(c); }

/// The length of `12.0` or `1.2e+01` at the start, and its value; nothing for a plain number or a fraction.
std::optional<std::pair<std::size_t, int>> decimal_at(Chars text) {
    std::size_t end = 0;
    const auto take_digits = [&] {
        const std::size_t from = end;
        while (end < text.size() && is_digit(text[end])) ++end;
        return text.substr(from, end - from);
    };
    const auto take_before_digit = [&](Chars mark) {
        const bool found = is_among(text.substr(end, mark.size()), mark) && end + mark.size() < text.size() &&
                           is_digit(text[end + mark.size()]);
        end += found ? mark.size() : 0;
        return found;
    };
    std::u32string digits(take_digits());
    const std::size_t whole = digits.size();
    if (whole > 0 && take_before_digit(U".")) digits += take_digits();
    const std::size_t point =
        whole + (whole > 0 && take_before_digit(U"e+") ? std::min(*to_number(take_digits()), 7) : 0);
    if (end == whole || take_before_digit(U".") || digits.find_first_not_of('0', point) != Chars::npos)
        return std::nullopt;
    digits.resize(point, '0');
    return std::pair{end, *to_number(digits)};
}

/// Leaves the data of `int b[2][2] = {{1, 2}, {3, 0}};` and of `array([[1, 2], [3, 0]], dtype=int8)`.
Line without_code(Line line) {
    if (const auto end = label_end(line.text)) line = line.from(*end + 1);
    line = line.before(line.text.find(U"dtype"));
    const auto open = line.text.find_first_of(U"([{");
    if (open == Chars::npos) return line;
    const Chars prefix = line.text.substr(0, open);
    const bool call = std::ranges::any_of(prefix, is_letter) && prefix.find_first_of(U",;|/\t") == Chars::npos &&
                      !is_digit(line.trimmed().text.front());
    return call && std::ranges::count_if(line.text.substr(open), is_digit) > 2 ? line.from(open) : line;
}

class EntryScanner {
public:
    explicit EntryScanner(const Line& line) : line_(line), text_(line.text) {}

    std::vector<Entry> scan() {
        while (at_ < text_.size() && entries_.size() < max_entries) step();
        if (expects_entry_ && !entries_.empty()) add(Entry::Kind::Empty, 0);
        return std::move(entries_);
    }

private:
    [[nodiscard]] char32_t peek(std::size_t index) const { return index < text_.size() ? text_[index] : U' '; }
    [[nodiscard]] char32_t previous() const { return at_ == 0 ? U' ' : text_[at_ - 1]; }
    [[nodiscard]] std::size_t run_length() const {
        return std::min(text_.find_first_not_of(text_[at_], at_), text_.size()) - at_;
    }

    void add(Entry::Kind kind, std::size_t length, int value = 0) {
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
        if (!field_has_entry_) add(Entry::Kind::Empty, 0);
        expects_entry_ = gap_ < Gap::Slash;
        field_has_entry_ = false;
        skip(1, gap);
    }
    void end_row(std::size_t length, Gap gap) {
        if (expects_entry_) add(Entry::Kind::Empty, 0);
        field_has_entry_ = gap == Gap::Bracket;
        skip(length, gap);
    }

    void word() {
        if (const auto decimal = previous() == '.' ? std::nullopt : decimal_at(text_.substr(at_)))
            return add(Entry::Kind::Number, decimal->first, decimal->second);
        std::size_t end = at_;
        while (is_word_part(peek(end))) ++end;
        const Chars name = text_.substr(at_, end - at_);
        if (const auto value = to_number(name)) return add(Entry::Kind::Number, name.size(), *value);
        if (is_among(name, blank_words)) return add(Entry::Kind::Blank, name.size());
        const std::size_t bang = peek(end) == '!' ? 1 : 0;
        if (name.size() > 1 && is_letter(name[0]) && is_one_of(peek(end + bang), U"(["))
            return skip(name.size() + bang, Gap::Dash);  // listOf(1, 2), vec![1, 2]
        add(Entry::Kind::Word, name.size());
    }

    void filler() {
        const std::size_t length = run_length();
        const char32_t next = peek(at_ + length);
        const bool after_entry = is_word_part(previous()) || is_one_of(previous(), blank_marks);
        const bool before_entry = is_word_part(next) || is_one_of(next, blank_marks);
        if (text_.substr(at_, 2) == U"-1" && !after_entry && !is_word_part(peek(at_ + 2)))
            return add(Entry::Kind::Blank, 2);
        if (text_[at_] == '-' && before_entry && !after_entry && at_ > 0 && !is_one_of(previous(), U"*."))
            return add(Entry::Kind::Word, length + 1);  // a negative number
        if (after_entry || before_entry || is_one_of(previous(), closing_brackets)) return skip(length, Gap::Dash);
        add(Entry::Kind::Filler, length);
    }

    void step() {
        const char32_t c = text_[at_];
        if (c == ' ') return skip(1, Gap::Space);
        if (is_word_part(c)) return word();
        if (c == ',' || c == '&') return separator(Gap::Comma);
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
                return add(Entry::Kind::Blank, static_cast<std::size_t>(inside.text.data() - text_.data()) + 1 - at_);
            expects_entry_ = empty;
            field_has_entry_ = false;
            return skip(1, Gap::Bracket);
        }
        if (is_one_of(c, closing_brackets)) return end_row(1, Gap::Bracket);
        if (is_one_of(c, U"\"'`+=") || (c >= 0x2500 && c < 0x2580)) return skip(1, Gap::Dash);
        if (is_one_of(c, U"-.*")) return filler();
        add(is_one_of(c, blank_marks) ? Entry::Kind::Blank : Entry::Kind::Word, run_length());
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

std::optional<std::size_t> label_end(Chars line) {
    const auto end = line.find_first_of(U":=");
    if (end == Chars::npos) return std::nullopt;
    const Chars label = line.substr(0, end);
    const auto first = std::ranges::find_if(label, is_word_part);
    if (first == label.end() || !is_letter(*first) || label.ends_with(U"dtype")) return std::nullopt;
    return end;
}

EntryLine scan_entries(const Line& line, Hash hash) {
    Line data = hash == Hash::Comment ? line.uncommented() : line.before(line.text.find(U"//"));
    if (data.trimmed().text.ends_with(U"*/")) data = data.before(data.text.rfind(U"/*"));
    return {line, EntryScanner(without_code(data)).scan()};
}

}  // namespace fifteen::notation
