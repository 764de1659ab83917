#include <map>
#include <ranges>

#include "notation/entries.hpp"
#include "puzzle/goal.hpp"

// A text's lines are sorted into data and prose. The data is tried as one board, then searched for one, and then the
// prose is too. Failing that, the likeliest cause is named.
namespace fifteen::notation {
namespace {

bool is_real_word(const Entry& entry) {
    return entry.kind == Kind::Word && std::ranges::count_if(entry.source.text, is_letter) >= 2;
}

bool is_date(const EntryLine& line) {
    const auto is_year = [](const Entry& entry) { return entry.value >= 1900 && entry.value < 2200; };
    return count_of(line, Kind::Number) >= 3 && count_of(line, Kind::Number) <= 7 && std::ranges::any_of(line, is_year);
}

/// A title, a heading or a remark, as against a row with a typing error in it.
bool is_prose(const EntryLine& line) {
    const int numbers = count_of(line, Kind::Number);
    const auto words = std::ranges::count_if(line, is_real_word);
    const auto no_tile = [](const Entry& entry) { return entry.kind == Kind::Word && entry.value == 0; };
    // A list of one entry a line may have the blank's mark on a line of its own.
    if (written(line) == 1 && count_of(line, Kind::Blank) == 1 && line.source.trimmed().text.size() <= 5) return false;
    if (is_date(line) || (words > 0 && line.source.trimmed().text.ends_with(':'))) return true;
    if (numbers == 0) return count_of(line, Kind::Word) == 0 || std::ranges::any_of(line, no_tile);
    if (!line.source.label().empty() && numbers == 1) return true;
    const auto first =
        std::ranges::find_if(line, [](const Entry& e) { return e.kind == Kind::Number || e.kind == Kind::Word; });
    return words >= numbers || is_real_word(*first);
}

/// The stretches between the line's words.
std::vector<Row> runs_in(const EntryLine& line) {
    std::vector<Row> runs(1);
    for (const Entry& entry : line.entries)
        entry.kind == Kind::Word ? runs.push_back({}) : runs.back().push_back(entry);
    std::erase_if(runs, [](const Row& run) { return count_of(run, Kind::Number) < 2; });
    return runs;
}

/// A character a cell, in rows as the line parts them; letters go on from 10, as in hexadecimal. Other signs are words.
std::vector<Row> packed_rows(const Line& source) {
    Line rest = source.uncommented().unlabelled().trimmed().before(max_entries);
    std::vector<Row> rows;
    for (rest = rest.from(rest.text.starts_with(U"0x") ? 2 : 0); !rest.text.empty();) {
        const Line word = rest.cut(U" \t/|,;\"'`()[]");
        if (!word.text.empty()) rows.emplace_back();
        for (std::size_t i = 0; i < word.text.size(); ++i) {
            const auto value = static_cast<int>(Chars(U"0123456789abcdefghijklmno").find(lower(word.text[i])));
            const Kind kind = value >= 0 ? Kind::Number : is_one_of(word.text[i], U"xX_*.-") ? Kind::Blank : Kind::Word;
            rows.back().push_back({kind, std::max(value, 0), word.from(i).before(1)});
        }
    }
    return rows;
}

/// `123456780`, `1234/5678/9ABC/DEF0`, or letters alone, where A is 1. Nothing if the text is not of that form.
std::optional<Read<Reading>> packed_board(Lines lines, std::optional<Size> size) {
    std::vector<Row> rows;
    std::vector<EntryLine> prose;
    const bool alphabet = std::ranges::none_of(lines, [](const Line& line) { return has_digit(line.bare().text); });
    for (const Line& line : lines) {
        const auto found = packed_rows(line);
        const bool digits = has_digit(line.uncommented().unlabelled().text);
        // A row of letters alone, `ABCD`, counts where it is as wide as the rows before.
        const bool lettered = found.size() == 1 && std::ranges::any_of(line.text, is_letter) &&
                              found[0].size() == (rows.empty() ? 4 : rows[0].size()) &&
                              (!rows.empty() || lower(line.text).find_first_of(U"ghijklmno.-") == Chars::npos);
        if (count_of(joined(found), Kind::Word) == 0 && (digits || lettered || alphabet)) {
            rows.insert(rows.end(), found.begin(), found.end());
            continue;
        }
        prose.push_back(scan_entries(line));
        if (digits && !is_prose(prose.back())) return std::nullopt;
        // A short word below the rows may be a further one, with a fault.
        const Size above{rows.size() > 1 ? written(rows[0]) : 0, static_cast<int>(rows.size())};
        if (above.width > 2 && found.size() == 1 && written(found[0]) <= above.width + 1 &&
            continues_board(found[0], above))
            return fault_at(Fault::Unexpected, line);
    }
    if (rows.empty()) return std::nullopt;
    for (Entry& entry : rows | std::views::join) entry.value -= alphabet && entry.value > 0 ? 9 : 0;
    auto board = passing_over(prose, /*size_stated=*/true, board_of_rows(rows, size));
    if (alphabet) return board && board->size().cells() >= 9 ? std::optional(board) : std::nullopt;
    const auto odd = [](const Entry& entry) { return entry.value > 15 || is_one_of(entry.source.text[0], U".-"); };
    const std::size_t least = rows.size() == 1 ? 4 : 3;
    const auto packed = [&](const Row& row) { return row.size() >= least && std::ranges::count_if(row, odd) <= 1; };
    return board || std::ranges::all_of(rows, packed) ? std::optional(board) : std::nullopt;
}

/// `A B C D`, or a data frame's `0 1 2 3`.
bool counts_up(Entries names, char32_t from) {
    for (const Entry& entry : names)
        if (entry.written() && lower(entry.source.text) != std::u32string{from++}) return false;
    return written(names) > 1;
}

/// The board under a row of column names, with or without a first column that numbers the rows.
std::optional<Reading> board_under_heading(std::vector<EntryLine> lines, std::optional<Size> size) {
    const bool lettered = counts_up(lines[0], 'a');
    const int names = lettered || counts_up(lines[0], '0') || counts_up(lines[0], '1') ? written(lines[0]) : 0;
    if (names > 0) lines.erase(lines.begin());
    auto board = board_of_entries(joined(lines), size);
    if (board && board->size().width == names && (lettered || board->size().height == names)) return *board;
    for (std::optional<int> last; EntryLine & line : lines) {
        const auto first = std::ranges::find(line, Kind::Number, &Entry::kind);
        if (count_of(line, Kind::Number) < 2 || (last ? first->value != *last + 1 : first->value > 1))
            return std::nullopt;
        last = first->value;
        line.entries.erase(line.begin(), first + 1);
    }
    board = board_of_entries(joined(lines), size);
    return board && lines.size() > (names > 0 ? 1U : 2U) ? std::optional(*board) : std::nullopt;
}

/// Why no board was found, where something says more than `whole`, the fault of all the data taken as one board.
ReadError likeliest_fault(EntryLines data, EntryLines prose, std::optional<Size> size, const ReadError& whole) {
    std::map<int, int> copies;
    for (const Entry& entry : joined(data))
        if (entry.kind == Kind::Number && entry.value > 0) ++copies[entry.value];
    if (copies.size() > 2 && copies[1] > 1 &&
        std::ranges::count(copies | std::views::values, copies[1]) == copies.rbegin()->first)
        return {.fault = Fault::SideBySide, .place = {data[0].source.start.line}, .found = copies[1]};
    // A row that begins with a word was taken for a title; the word is the cause, not the tiles that it hid.
    for (const EntryLine& line : data.empty() ? data : prose)
        if (count_of(line, Kind::Word) > 0 && count_of(line, Kind::Number) >= std::max(2, written(data[0]) - 1) &&
            !is_date(line))
            return fault_at(Fault::Unexpected, std::ranges::find(line, Kind::Word, &Entry::kind)->source);
    const int side = data.size() > 1 && written(data[0]) <= 2 ? data[0].entries.front().value : -1;
    if (side >= 0 && (written(data[1]) > 2 || (side > 2 && std::ssize(data) == 1LL * side * side + 1)) &&
        count_of(data[0], Kind::Number) > 0 &&
        (count_of(data[0], Kind::Number) == 1 || side == data[0].entries.back().value)) {
        const auto rest = board_of_entries(joined(data.subspan(1)), size);
        if (!rest && rest.error().fault != Fault::WrongTiles) return rest.error();
        const Size read = rest ? rest->size() : rest.error().sizes[0];
        if (!rest && (data[0].source.bare().text == U"1" || states_size(data[0], read))) return rest.error();
        return fault_at(Fault::SizeLine, data[0].source.bare(), {.sizes = {read}});
    }
    for (const EntryLine& line : data.empty() ? prose : data.first(data.size() == 1 ? 1 : 0))
        for (const Row& run : runs_in(line))
            if (const auto board = board_of_entries(run, size); written(run) >= 8 && !board)
                if (data.empty() || board.error().fault == Fault::WrongTiles) return board.error();
    return whole;
}

Read<Reading> board_of_lines(Lines lines, std::optional<Size> size, Hash hash) {
    std::vector<EntryLine> all;
    std::vector<EntryLine> data;
    std::vector<EntryLine> prose;
    Lines under_size = lines;
    bool opened = false;
    for (const Line& source : lines) {
        const Line bare = source.bare();
        const bool numbered = !data.empty() && count_of(data.back(), Kind::Number) > 0;
        // Not the row `1 x 3` of a padded grid, nor a hexadecimal number.
        const bool brief = source.uncommented().text.size() < 12 || std::ranges::none_of(bare.text, is_space);
        if (const auto stated = to_size(bare.text); stated && stated->width > 0 && brief && !numbered) {
            if (auto fault = size_fault(*stated, bare.start, size)) return *fault;
            size = stated;
            under_size = lines.subspan(&source - lines.data() + 1);
            continue;
        }
        EntryLine& line = all.emplace_back(scan_entries(source, hash));
        line.prose = is_prose(line);
        if (!line.prose && opened) line.entries.front().before = Gap::Bracket;
        opened = line.prose && (opened || (!bare.text.empty() && is_one_of(bare.text.back(), U"([{")));
        (line.prose ? prose : data).push_back(line);
    }
    const auto packed = hash == Hash::Comment ? packed_board(under_size, size) : std::nullopt;
    if (packed && *packed) return *packed;
    const Row entries = joined(data);
    auto whole = passing_over(prose, size.has_value(), board_of_entries(entries, size));
    if (whole) return whole;
    if (const auto headed = data.size() < 2 ? std::nullopt : board_under_heading(data, size))
        return passing_over(prose, size.has_value(), *headed);
    const auto may_hold_row = [](const EntryLine& line) { return !line.prose || count_of(line, Kind::Number) > 1; };
    for (const Row& searched : {entries, joined(all | std::views::filter(may_hold_row))})
        if (auto found = board_among(all, searched, size)) return *found;
    return packed ? packed->error() : likeliest_fault(data, prose, size, whole.error());
}

/// Parts Simon Tatham's game id `4x4:1,2,…`, alone or as the end of a link, into a line of its size and one of its
/// cells.
Read<std::vector<Line>> parted_game_id(const Line& whole) {
    const auto page = whole.text.find(U"fifteen.html#");
    Line line = page == Chars::npos ? whole.unlabelled() : whole.from(whole.text.find('#', page) + 1);
    line = line.from(line.text.find_first_not_of(U" \t\"'`"));
    Line size = line.before(line.text.find_first_of(U":#%"));
    const Line rest = line.from(size.text.size());
    // A square's id may give one side only.
    for (const Chars square : {U"2x2", U"3x3", U"4x4", U"5x5", U"6x6", U"7x7", U"8x8", U"9x9", U"10x10"})
        if (Line{square}.cut(U"x").text == size.text && rest.text.starts_with(':') &&
            std::ranges::count(rest.text, ',') + 1 == to_size(square)->cells())
            size.text = square;
    const std::size_t mark = rest.text.starts_with('%') ? 3 : 1;
    if (rest.text.size() <= mark || !to_size(size.text)) return std::vector{whole};
    if (is_among(rest.text.substr(0, mark), U"# %23") && is_digit(size.text.back()) && !is_space(rest.text[mark]))
        return fault_at(Fault::RandomSeed, line);
    const bool id = is_among(rest.text.substr(0, mark), U": %3a") && has_digit(rest.text.substr(mark));
    return id ? std::vector{size, rest.from(mark)} : std::vector{whole};
}

}  // namespace

Read<Reading> passing_over(EntryLines prose, bool size_stated, Read<Reading> reading) {
    for (const EntryLine& line : reading ? prose : EntryLines{}) {
        const Chars label = line.source.label();
        const auto word = std::ranges::find(line, Kind::Word, &Entry::kind);
        // No tile is mistyped as a word such as the first of `Puzzle 7`.
        const Chars first = word == line.begin() && written(line) > 0 ? word->source.text : U"";
        const int faults = first.size() > 3 && lower(first[0]) != first[0] ? 0 : 1;
        const auto continues = [&](Entries part) { return continues_board(part, reading->size(), faults); };
        if (!size_stated && !is_date(line) && (label.empty() || has_digit(label)) &&
            (continues(line) || std::ranges::any_of(runs_in(line), continues)))
            return fault_at(Fault::Unexpected, word == line.end() ? line.source : word->source);
        if (count_of(line, Kind::Number) > 0) pass_over(*reading, line.source);
    }
    return reading;
}

Read<Reading> boards_in(Lines lines, std::optional<Size> size) {
    if (size && !size->valid()) return *size_fault(*size, {});
    // Far more than any board with its remarks takes. Reading no further makes the refusal of a huge text quick.
    std::size_t room = 100'000;
    std::vector<Line> first;
    for (const Line& line : lines) {
        const Line shown = line.before(line.text.find_last_not_of(' ') + 1);
        const auto parts = parted_game_id(shown.before(room));
        if (!parts) return parts.error();
        first.insert(first.end(), parts->begin(), parts->end());
        if (shown.text.size() > room) {
            const auto board = board_of_lines(first, size, Hash::Comment);
            return board ? fault_at(Fault::Unexpected, line.from(room)) : board.error();
        }
        room -= shown.text.size();
    }
    auto board = board_of_lines(first, size, Hash::Comment);
    if (std::ranges::none_of(first, [](const Line& line) { return is_one_of('#', line.text); })) return board;
    // `1 2 3 4 # 5 6 7 8` also reads as a small board with a comment.
    auto whole = board_of_lines(first, size, Hash::Blank);
    const auto merit = [](const Reading& r) { return std::pair(r.size().cells(), -std::ssize(r.remarks)); };
    return whole && (!board || merit(*whole) >= merit(*board)) ? whole : board;
}

Read<Board> board_in(Lines lines, std::optional<Size> size) {
    const auto reading = boards_in(lines, size);
    if (!reading) return reading.error();
    if (!reading->game.moves.empty()) return ReadError{.fault = Fault::SeveralBoards};
    return reading->game.start;
}

Read<Board> goal_in(Lines lines, Size size) {
    const Line name = lines.empty() ? Line{} : lines.front().bare();
    if (const auto named = goal_names.find(to_utf8(lower(name.text))); named && lines.size() == 1)
        return goal_board(*named, size);
    auto goal = board_in(lines, size);
    const auto other = goal ? goal : board_in(lines, {});
    if (!goal && other) return ReadError{.fault = Fault::GoalSize, .place = name.start, .sizes = {size, other->size()}};
    return other || other.error().fault != Fault::NoBoard ? goal : fault_at(Fault::UnknownGoal, name);
}

}  // namespace fifteen::notation
