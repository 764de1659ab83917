#include <algorithm>

#include "notation/entries.hpp"
#include "puzzle/goal.hpp"

// A text is tried in several layouts. A reading is accepted only if it uses every line of numbers and gives each tile
// exactly once.
namespace fifteen::notation {
namespace {

using Kind = Entry::Kind;
using EntryLines = std::span<const EntryLine>;

int count_of(const EntryLine& line, Kind kind) {
    return static_cast<int>(std::ranges::count(line.entries, kind, &Entry::kind));
}
int written_entries(const EntryLine& line) {
    return static_cast<int>(line.entries.size()) - count_of(line, Kind::Empty);
}

bool is_hex_letter(const Entry& entry) {
    return entry.kind == Kind::Word && entry.source.text.size() == 1 &&
           is_one_of(lower(entry.source.text[0]), U"abcdef");
}

bool is_real_word(const Entry& entry) {
    return entry.kind == Kind::Word && std::ranges::count_if(entry.source.text, is_letter) >= 2;
}

bool is_date(const EntryLine& line) {
    const int numbers = count_of(line, Kind::Number);
    return numbers >= 3 && numbers <= 7 && std::ranges::any_of(line.entries, [](const Entry& entry) {
               return entry.value >= 1900 && entry.value < 2200;
           });
}

/// A title, a heading or a remark, as against a row with a typing error in it.
bool is_prose(const EntryLine& line) {
    const int numbers = count_of(line, Kind::Number);
    const auto words = std::ranges::count_if(line.entries, is_real_word);
    if (is_date(line) || (words > 0 && line.source.trimmed().text.ends_with(':'))) return true;
    if (numbers == 0)
        return count_of(line, Kind::Word) > std::ranges::count_if(line.entries, is_hex_letter) ||
               count_of(line, Kind::Word) == 0;
    if (label_end(line.source.text) && numbers == 1) return true;
    const auto first = std::ranges::find_if(
        line.entries, [](const Entry& e) { return e.kind == Kind::Number || e.kind == Kind::Word; });
    return words >= numbers || is_real_word(*first);
}

/// `A B C D`, or a data frame's `0 1 2 3`.
bool counts_up(const EntryLine& line, char32_t from) {
    for (const Entry& entry : line.entries)
        if (entry.kind != Kind::Empty && (entry.source.text.size() != 1 || lower(entry.source.text[0]) != from++))
            return false;
    return written_entries(line) > 1;
}

struct Scanned {
    std::vector<EntryLine> data;
    std::vector<EntryLine> prose;
    /// From a line such as `4x4`.
    std::optional<Line> size_line;
};

Scanned scan_lines(Lines lines, Hash hash) {
    Scanned scanned;
    std::size_t total = 0;
    bool opened = false;
    for (const Line& source : lines) {
        if (total >= max_entries) break;
        if (const Line bare = source.uncommented();
            scanned.data.empty() && to_size(bare.text) && bare.text.size() < 12) {
            scanned.size_line = bare;
            continue;
        }
        EntryLine line = scan_entries(source, hash);
        // A list of one entry a line may have the blank's mark on a line of its own.
        const bool lone_blank =
            written_entries(line) == 1 && count_of(line, Kind::Blank) == 1 && source.trimmed().text.size() <= 5;
        if (is_prose(line) && !lone_blank) {
            const Chars ending = source.uncommented().trimmed().text;
            opened = opened || (!ending.empty() && is_one_of(ending.back(), U"([{"));
            if (count_of(line, Kind::Number) > 0 && scanned.prose.size() < 50) scanned.prose.push_back(std::move(line));
            continue;
        }
        if (std::exchange(opened, false)) line.entries.front().before = Gap::Bracket;
        total += line.entries.size();
        scanned.data.push_back(std::move(line));
    }
    return scanned;
}

/// Drops the fillers that are decoration and gives hexadecimal letters their values. Any other word is an error.
std::optional<ReadError> resolve_entries(std::vector<EntryLine>& lines) {
    std::array<int, 128> fillers{};
    bool blank = false;
    bool two_digits = false;
    int hex_letters = 0;
    for (const EntryLine& line : lines)
        for (const Entry& entry : line.entries) {
            if (entry.kind == Kind::Filler) ++fillers[entry.source.text[0]];
            blank = blank || entry.kind == Kind::Blank || (entry.kind == Kind::Number && entry.value == 0);
            two_digits = two_digits || entry.value > 9;
            hex_letters += is_hex_letter(entry) ? 1 : 0;
        }
    for (EntryLine& line : lines) {
        Row kept;
        Gap gap = Gap::Dash;
        for (Entry entry : line.entries) {
            entry.before = gap = std::max(gap, entry.before);
            if (entry.kind == Kind::Filler && (blank || fillers[entry.source.text[0]] > 1)) continue;
            if (is_hex_letter(entry) && hex_letters > 1 && !two_digits)
                entry.value = static_cast<int>(lower(entry.source.text[0]) - 'a') + 10;
            else if (entry.kind == Kind::Word && !is_among(entry.source.text, U"b e"))  // "blank", "empty"
                return fault_at(Fault::Unexpected, entry.source);
            kept.push_back(entry);
            gap = Gap::Dash;
        }
        line.entries = std::move(kept);
    }
    return std::nullopt;
}

Read<Board> spaced_board(EntryLines source, std::optional<Size> size) {
    std::vector<EntryLine> lines(source.begin(), source.end());
    if (auto fault = resolve_entries(lines)) return *fault;
    const auto rows = rows_of(lines, size);
    if (!rows) return rows.error();
    return board_of_rows(*rows, size);
}

/// A character a cell: `123456780`, or `1234/5678/9ABC/DEF0`. Nothing if the text is not of that form.
std::optional<Read<Board>> packed_board(Lines lines, std::optional<Size> size) {
    std::vector<Row> rows;
    std::size_t total = 0;
    for (const Line& source : lines) {
        Line line = source.uncommented();
        if (const auto end = label_end(line.text)) line = line.from(*end + 1);
        std::vector<Row> found(1);
        bool digits = false;
        bool other = false;
        for (std::size_t i = 0; i < line.text.size() && i < max_entries; ++i) {
            const char32_t c = lower(line.text[i]);
            const int value = is_digit(c)            ? static_cast<int>(c - '0')
                              : c >= 'a' && c <= 'o' ? static_cast<int>(c - 'a') + 10
                                                     : 0;
            digits = digits || is_digit(c);
            if (value > 0 || is_one_of(c, U"0x_*.-"))
                found.back().push_back({.value = value, .source = line.from(i).before(1)});
            else if (is_one_of(c, U" \t/|,;\"'`()[]"))
                found.emplace_back();
            else
                other = true;
        }
        std::erase_if(found, [](const Row& row) { return row.empty(); });
        // A row of letters alone, `ABCD`, counts where it is as wide as the rows before.
        const bool lettered =
            found.size() == 1 &&
            (rows.empty() ? found[0].size() == 4 && lower(line.text).find_first_of(U"ghijklmno.-") == Chars::npos
                          : found[0].size() == rows[0].size());
        if (other || (!digits && !lettered)) {
            if (digits && !is_prose(scan_entries(source, Hash::Comment))) return std::nullopt;
            continue;
        }
        for (Row& row : found) {
            total += row.size();
            rows.push_back(std::move(row));
        }
        if (total > max_entries) return std::nullopt;
    }
    if (rows.empty()) return std::nullopt;
    auto board = board_of_rows(rows, size);
    const auto long_row = [&](const Row& row) { return row.size() >= (rows.size() == 1 ? 4 : 3); };
    const auto numeric = [](const Row& row) {
        return std::ranges::count_if(
                   row, [](const Entry& e) { return e.value > 15 || is_one_of(e.source.text[0], U".-"); }) <= 1;
    };
    if (board || (std::ranges::all_of(rows, long_row) && std::ranges::all_of(rows, numeric))) return board;
    return std::nullopt;
}

/// The board under a line that gives its side (`4`), its tiles (`15`) or both sides in either order (`3 4`).
std::optional<Read<Board>> board_under_size(EntryLines lines, std::optional<Size> size) {
    const EntryLine& head = lines.front();
    const int numbers = count_of(head, Kind::Number);
    if (lines.size() < 2 || numbers != written_entries(head) || numbers > 2) return std::nullopt;
    Row sides = head.entries;
    std::erase_if(sides, [](const Entry& entry) { return entry.kind != Kind::Number; });
    const Size stated{sides.front().value, sides.back().value};
    auto board = spaced_board(lines.subspan(1), size);
    if (!board) {
        const bool surely_size = written_entries(lines[1]) > 2 && (numbers == 1 || stated.width == stated.height);
        return surely_size ? std::optional(board) : std::nullopt;
    }
    const Size read = board->size();
    if (read == stated || read == stated.transposed() || (numbers == 1 && stated.width == read.cells() - 1))
        return board;
    return std::nullopt;
}

/// The board under a row of column names, with or without a first column that numbers the rows.
std::optional<Board> board_under_heading(EntryLines lines, std::optional<Size> size) {
    const EntryLine& head = lines.front();
    const bool lettered = counts_up(head, 'a');
    const bool headed = lettered || counts_up(head, '0') || counts_up(head, '1');
    std::vector<EntryLine> rest(lines.begin() + (headed ? 1 : 0), lines.end());
    if (rest.size() < 2) return std::nullopt;
    if (const auto board = spaced_board(rest, size); headed && board && board->size().width == written_entries(head))
        if (lettered || board->size().width == board->size().height) return *board;

    std::optional<int> next;
    for (EntryLine& line : rest) {
        const auto first = std::ranges::find(line.entries, Kind::Number, &Entry::kind);
        if (first == line.entries.end() || first->value != next.value_or(std::min(first->value, 1)))
            return std::nullopt;
        next = first->value + 1;
        line.entries.erase(line.entries.begin(), first + 1);
        if (count_of(line, Kind::Number) == 0) return std::nullopt;
    }
    const auto board = spaced_board(rest, size);
    return board && (headed || board->size().height > 2) ? std::optional(*board) : std::nullopt;
}

/// The board among other things on its line: in a sentence, or as one field of a record such as `7<tab>board<tab>57`.
std::optional<Board> board_within(const EntryLine& line, std::optional<Size> size) {
    std::vector<EntryLine> parts(1);
    const bool record = std::ranges::count(line.entries, Gap::Space, &Entry::before) >= 4;
    for (const Entry& entry : line.entries) {
        if (is_real_word(entry) && directions_in(entry.source) != Directions::No) return std::nullopt;
        const bool field_ends = record && entry.before >= Gap::Comma && entry.before <= Gap::Bar;
        if (is_real_word(entry) || (field_ends && count_of(line, Kind::Word) == 0) || entry.before == Gap::Tab)
            parts.emplace_back();
        if (!is_real_word(entry)) parts.back().entries.push_back(entry);
    }
    std::erase_if(parts, [](const EntryLine& part) { return count_of(part, Kind::Number) < 2; });
    if (parts.size() != 1) return std::nullopt;
    const auto board = spaced_board(parts, size);
    const bool has_rows = std::ranges::any_of(parts[0].entries, [](const Entry& e) { return e.before >= Gap::Slash; });
    return board && (has_rows || board->size().cells() >= 9) ? std::optional(*board) : std::nullopt;
}

/// Where a second board starts, if the lines begin with two.
std::optional<Place> second_board(EntryLines lines) {
    for (std::size_t first = 1; first <= max_side && first < lines.size(); ++first) {
        const auto board = spaced_board(lines.first(first), {});
        for (std::size_t second = 1; board && second <= max_side && first + second <= lines.size(); ++second)
            if (spaced_board(lines.subspan(first, second), {})) return Place{lines[first].source.start.line};
    }
    return std::nullopt;
}

/// The one word that made a further row of the board pass for prose.
const Entry* mistyped_row_word(EntryLines prose, Size size) {
    for (const EntryLine& line : prose) {
        const auto beyond = std::ranges::count_if(line.entries, [&](const Entry& entry) {
            return entry.value >= size.cells() && entry.value < size.cells() + size.width;
        });
        const auto word = std::ranges::find(line.entries, Kind::Word, &Entry::kind);
        if (beyond == size.width - 1 && written_entries(line) == size.width && word != line.entries.end())
            return &*word;
    }
    return nullptr;
}

Read<Board> board_of_lines(Lines lines, std::optional<Size> size, Hash hash) {
    const Scanned scanned = scan_lines(lines, hash);
    if (scanned.size_line) {
        const Size stated = *to_size(scanned.size_line->text);
        if (auto fault = size_fault(stated, scanned.size_line->start, size)) return *fault;
        size = stated;
        lines = lines.subspan(std::ranges::find(lines, scanned.size_line->start, &Line::start) - lines.begin() + 1);
    }
    const auto packed = hash == Hash::Comment ? packed_board(lines, size) : std::nullopt;
    if (packed && *packed) return *packed;
    const EntryLines data = scanned.data;
    if (data.empty()) {
        std::optional<Board> found;
        for (const EntryLine& line : scanned.prose)
            if (const auto board = board_within(line, size); board && std::exchange(found, board))
                return ReadError{.fault = Fault::SeveralBoards, .place = {line.source.start.line}};
        if (found) return *found;
        return packed ? *packed : ReadError{.fault = Fault::NoBoard};
    }

    auto board = spaced_board(data, size);
    if (board) {
        if (const Entry* word = mistyped_row_word(scanned.prose, board->size()))
            return fault_at(Fault::Unexpected, word->source);
        return board;
    }
    if (const auto place = second_board(data)) return ReadError{.fault = Fault::SeveralBoards, .place = *place};
    const auto sized = board_under_size(data, size);
    if (sized && *sized) return *sized;
    if (const auto headed = board_under_heading(data, size)) return *headed;
    if (const auto field = data.size() == 1 ? board_within(data[0], size) : std::nullopt) return *field;
    // A row that begins with a word was passed over as a title; the word is the cause, not the tiles that it hid.
    for (const EntryLine& line : scanned.prose) {
        const auto word = std::ranges::find(line.entries, Kind::Word, &Entry::kind);
        const int numbers = count_of(line, Kind::Number);
        if (word != line.entries.end() && numbers > 1 && numbers >= written_entries(data[0]) - 1 && !is_date(line))
            return fault_at(Fault::Unexpected, word->source);
    }
    return packed ? *packed : sized.value_or(board);
}

/// `4x4:1,2,…` or `4x4#12345`, alone or as the end of a link. Nothing if the line is neither.
std::optional<Read<Board>> board_of_game_id(Line line, std::optional<Size> size) {
    std::u32string unescaped;
    if (const auto page = line.text.find(U"fifteen.html#"); page != Chars::npos) {
        line = line.from(line.text.find('#', page) + 1);
        for (std::size_t i = 0; i < line.text.size(); ++i) {
            const bool escaped = is_among(line.text.substr(i, 3), U"%2c %3a %23");
            unescaped += !escaped                  ? line.text[i]
                         : line.text[i + 1] == '3' ? U':'
                         : line.text[i + 2] == '3' ? U'#'
                                                   : U',';
            i += escaped ? 2 : 0;
        }
        line.text = unescaped;
    } else if (const auto end = label_end(line.text)) {
        line = line.from(*end + 1);
    }
    line = line.from(std::min(line.text.find_first_not_of(U" \t\"'`"), line.text.size()));
    const auto mark = line.text.find_first_of(U":#");
    if (mark == Chars::npos || mark + 1 == line.text.size()) return std::nullopt;
    auto stated = to_size(line.text.substr(0, mark));
    if (const auto side = to_number(line.text.substr(0, mark));
        side && *side <= max_side && line.text[mark] == ':' &&
        std::ranges::count(line.text, ',') == *side * *side - 1 && *side > 1)
        stated = Size{*side, *side};
    if (!stated) return std::nullopt;
    if (line.text[mark] == '#') {
        if (is_space(line.text[mark - 1]) || is_space(line.text[mark + 1])) return std::nullopt;
        return fault_at(Fault::RandomSeed, line);
    }
    if (auto fault = size_fault(*stated, line.start, size)) return *fault;
    const Line cells = line.from(mark + 1);
    return board_of_lines({&cells, 1}, stated, Hash::Comment);
}

Read<Board> board_among(Lines lines, std::optional<Size> size) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        auto board = board_of_game_id(lines[i], size);
        if (!board || (!*board && board->error().fault == Fault::NoBoard)) continue;
        for (const Line& other : lines)
            if (*board && &other != &lines[i] && count_of(scan_entries(other, Hash::Comment), Kind::Number) > 0 &&
                (board_of_game_id(other, {}) || !is_prose(scan_entries(other, Hash::Comment))))
                return ReadError{.fault = Fault::SeveralBoards,
                                 .place = {std::max(other.start.line, lines[i].start.line)}};
        return *board;
    }
    // `1 2 3 4 # 5 6 7 8` would also read as a small board with a comment, so the whole text is tried first.
    if (std::ranges::any_of(lines, [](const Line& line) { return is_one_of('#', line.text); }))
        if (auto board = board_of_lines(lines, size, Hash::Blank)) return board;
    return board_of_lines(lines, size, Hash::Comment);
}

}  // namespace

Read<Board> board_in(Lines lines, std::optional<Size> size) {
    if (size && !size->valid()) return *size_fault(*size, {});
    // Far more than any board with its remarks takes. Reading no further makes the refusal of a huge text quick.
    constexpr std::size_t most_characters = 100'000;
    std::vector<Line> first;
    std::size_t room = most_characters;
    for (const Line& line : lines) {
        const Line shown = line.before(line.text.find_last_not_of(' ') + 1);
        first.push_back(shown.before(room));
        if (shown.text.size() > room) {
            const auto board = board_among(first, size);
            return board ? fault_at(Fault::Unexpected, line.from(room)) : board.error();
        }
        room -= shown.text.size();
    }
    return board_among(first, size);
}

Read<Board> goal_in(Lines lines, Size size) {
    if (lines.empty()) return ReadError{.fault = Fault::UnknownGoal};
    const Line name = lines.front().uncommented().trimmed();
    if (const auto named = goal_names.find(to_utf8(lower(name.text))); named && lines.size() == 1)
        return goal_board(*named, size);
    if (auto goal = board_in(lines, size)) return goal;
    const auto other = board_in(lines, {});
    if (other) return ReadError{.fault = Fault::GoalSize, .place = name.start, .sizes = {size, other->size()}};
    if (other.error().fault == Fault::NoBoard) return fault_at(Fault::UnknownGoal, name);
    return board_in(lines, size);
}

}  // namespace fifteen::notation
