#include <algorithm>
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
    return line.count(Kind::Number) >= 3 && line.count(Kind::Number) <= 7 && std::ranges::any_of(line.entries, is_year);
}

/// A title, a heading or a remark, as against a row with a typing error in it.
bool is_prose(const EntryLine& line) {
    const int numbers = line.count(Kind::Number);
    const auto words = std::ranges::count_if(line.entries, is_real_word);
    const auto no_tile = [](const Entry& entry) { return entry.kind == Kind::Word && entry.value == 0; };
    // A list of one entry a line may have the blank's mark on a line of its own.
    if (line.written() == 1 && line.count(Kind::Blank) == 1 && line.source.trimmed().text.size() <= 5) return false;
    if (is_date(line) || (words > 0 && line.source.trimmed().text.ends_with(':'))) return true;
    if (numbers == 0) return line.count(Kind::Word) == 0 || std::ranges::any_of(line.entries, no_tile);
    if (label_end(line.source.text) && numbers == 1) return true;
    const auto first = std::ranges::find_if(
        line.entries, [](const Entry& e) { return e.kind == Kind::Number || e.kind == Kind::Word; });
    return words >= numbers || is_real_word(*first);
}

/// The stretches of numbers between the line's words.
std::vector<EntryLine> runs_in(const EntryLine& line) {
    std::vector<EntryLine> runs{{line.source}};
    for (const Entry& entry : line.entries)
        entry.kind == Kind::Word ? runs.push_back({line.source}) : runs.back().entries.push_back(entry);
    std::erase_if(runs, [](const EntryLine& run) { return run.count(Kind::Number) < 2; });
    return runs;
}

/// A character a cell, in rows as the line parts them; letters go on from 10, as in hexadecimal. Other signs are words.
std::vector<Row> packed_rows(const Line& source) {
    Line line = source.uncommented().unlabelled().trimmed().before(max_entries);
    if (line.text.starts_with(U"0x")) line = line.from(2);
    std::vector<Row> rows(1);
    for (std::size_t i = 0; i < line.text.size(); ++i) {
        const char32_t c = lower(line.text[i]);
        const auto value = Chars(U"0123456789abcdefghijklmno").find(c);
        const Kind kind = value != Chars::npos ? Kind::Number : is_one_of(c, U"x_*.-") ? Kind::Blank : Kind::Word;
        if (is_one_of(c, U" \t/|,;\"'`()[]"))
            rows.emplace_back();
        else
            rows.back().push_back({kind, kind == Kind::Number ? static_cast<int>(value) : 0, line.from(i).before(1)});
    }
    std::erase_if(rows, [](const Row& row) { return row.empty(); });
    return rows;
}

/// `123456780`, `1234/5678/9ABC/DEF0`, or letters alone, where A is 1. Nothing if the text is not of that form.
std::optional<Read<Reading>> packed_board(Lines lines, std::optional<Size> size) {
    std::vector<Row> rows;
    std::vector<EntryLine> prose;
    const bool alphabet =
        std::ranges::none_of(lines, [](const Line& line) { return has_digit(line.uncommented().text); });
    const auto is_word = [](const Entry& entry) { return entry.kind == Kind::Word; };
    for (const Line& line : lines) {
        const auto found = packed_rows(line);
        const bool digits = has_digit(line.uncommented().unlabelled().text);
        // A row of letters alone, `ABCD`, counts where it is as wide as the rows before.
        const bool lettered = found.size() == 1 && std::ranges::any_of(line.text, is_letter) &&
                              found[0].size() == (rows.empty() ? 4 : rows[0].size()) &&
                              (!rows.empty() || lower(line.text).find_first_of(U"ghijklmno.-") == Chars::npos);
        if (std::ranges::any_of(found | std::views::join, is_word) || !(digits || lettered || alphabet)) {
            prose.push_back(scan_entries(line));
            if (digits && !is_prose(prose.back())) return std::nullopt;
        } else {
            rows.insert(rows.end(), found.begin(), found.end());
        }
    }
    if (rows.empty()) return std::nullopt;
    for (Entry& entry : rows | std::views::join) entry.value -= alphabet && entry.value > 0 ? 9 : 0;
    auto board = passing_over(prose, size, board_of_rows(rows, size));
    if (alphabet) return board && board->game.start.size().cells() >= 9 ? std::optional(board) : std::nullopt;
    const auto packed = [&](const Row& row) {
        const auto odd = [](const Entry& entry) { return entry.value > 15 || is_one_of(entry.source.text[0], U".-"); };
        return row.size() >= (rows.size() == 1 ? 4 : 3) && std::ranges::count_if(row, odd) <= 1;
    };
    return board || std::ranges::all_of(rows, packed) ? std::optional(board) : std::nullopt;
}

/// `A B C D`, or a data frame's `0 1 2 3`.
bool counts_up(const EntryLine& line, char32_t from) {
    for (const Entry& entry : line.entries)
        if (entry.written() && (entry.source.text.size() != 1 || lower(entry.source.text[0]) != from++)) return false;
    return line.written() > 1;
}

/// The board under a row of column names, with or without a first column that numbers the rows.
std::optional<Reading> board_under_heading(EntryLines lines, std::optional<Size> size) {
    const bool lettered = counts_up(lines.front(), 'a');
    const bool headed = lettered || counts_up(lines.front(), '0') || counts_up(lines.front(), '1');
    std::vector<EntryLine> rest(lines.begin() + (headed ? 1 : 0), lines.end());
    if (rest.size() < 2) return std::nullopt;
    if (const auto board = board_of_entries(rest, size); headed && board)
        if (const auto [width, height] = board->game.start.size();
            width == lines.front().written() && (lettered || width == height))
            return *board;
    std::optional<int> next;
    for (EntryLine& line : rest) {
        const auto first = std::ranges::find(line.entries, Kind::Number, &Entry::kind);
        if (line.count(Kind::Number) < 2 || first->value != next.value_or(std::min(first->value, 1)))
            return std::nullopt;
        next = first->value + 1;
        line.entries.erase(line.entries.begin(), first + 1);
    }
    const auto board = board_of_entries(rest, size);
    return board && (headed || board->game.start.size().height > 2) ? std::optional(*board) : std::nullopt;
}

/// Why no board was found, where something says more than `whole`, the fault of all the data taken as one board.
ReadError likeliest_fault(EntryLines data, EntryLines prose, std::optional<Size> size, const ReadError& whole) {
    std::map<int, int> copies;
    for (const EntryLine& line : data)
        for (const Entry& entry : line.entries)
            if (entry.kind == Kind::Number && entry.value > 0) ++copies[entry.value];
    if (copies.size() > 2 && copies[1] > 1 &&
        std::ranges::count(copies | std::views::values, copies[1]) == copies.rbegin()->first)
        return {.fault = Fault::SideBySide, .place = {data[0].source.start.line}, .found = copies[1]};
    // A row that begins with a word was taken for a title; the word is the cause, not the tiles that it hid.
    for (const EntryLine& line : data.empty() ? data : prose)
        if (line.count(Kind::Word) > 0 && line.count(Kind::Number) >= std::max(2, data[0].written() - 1) &&
            !is_date(line))
            return fault_at(Fault::Unexpected, std::ranges::find(line.entries, Kind::Word, &Entry::kind)->source);
    if (data.size() > 1 && data[0].written() <= 2 && data[1].written() > 2 && data[0].count(Kind::Number) > 0 &&
        (data[0].count(Kind::Number) == 1 || data[0].entries.front().value == data[0].entries.back().value)) {
        const auto rest = board_of_entries({data.begin() + 1, data.end()}, size);
        if (!rest && rest.error().fault != Fault::WrongTiles) return rest.error();
        ReadError error = fault_at(Fault::SizeLine, data[0].source.uncommented());
        error.sizes = {rest ? rest->game.start.size() : rest.error().sizes[0]};
        return !rest && (error.text == "1" || states_size(data[0].entries, error.sizes[0])) ? rest.error() : error;
    }
    for (const EntryLine& line : data.empty() ? prose : data.first(data.size() == 1 ? 1 : 0))
        for (const EntryLine& run : runs_in(line))
            if (const auto board = board_of_entries({run}, size); run.written() >= 8 && !board)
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
        const Line bare = source.uncommented().trimmed();
        // Not the row `1 x 3` of a padded grid, nor a hexadecimal number.
        const bool brief = source.uncommented().text.size() < 12 || std::ranges::none_of(bare.text, is_space);
        if (const auto stated = to_size(bare.text); stated && stated->width > 0 && data.empty() && brief) {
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
    auto whole = passing_over(prose, size, board_of_entries(data, size));
    if (whole) return whole;
    if (const auto headed = data.empty() ? std::nullopt : board_under_heading(data, size))
        return passing_over(prose, size, *headed);
    for (const Search where : {Search::Data, Search::ProseToo})
        if (auto found = board_among(all, size, where)) return *found;
    return packed ? packed->error() : likeliest_fault(data, prose, size, whole.error());
}

/// Parts Simon Tatham's game id `4x4:1,2,…`, alone or as the end of a link, into a line of its size and one of its
/// cells.
Read<std::vector<Line>> parted_game_id(const Line& whole) {
    const auto page = whole.text.find(U"fifteen.html#");
    Line line = page == Chars::npos ? whole.unlabelled() : whole.from(whole.text.find('#', page) + 1);
    line = line.from(std::min(line.text.find_first_not_of(U" \t\"'`"), line.text.size()));
    const Line size = line.before(line.text.find_first_of(U":#%"));
    const Line rest = line.from(size.text.size());
    const std::size_t mark = rest.text.starts_with('%') ? 3 : 1;
    if (rest.text.size() <= mark) return std::vector{whole};
    if (is_among(rest.text.substr(0, mark), U"# %23") && to_size(size.text) && is_digit(size.text.back()) &&
        !is_space(rest.text[mark]))
        return fault_at(Fault::RandomSeed, line);
    const bool sized = to_size(size.text) || (size.text == U"2" && std::ranges::count(rest.text, ',') == 3);
    if (!sized || !is_among(rest.text.substr(0, mark), U": %3a") || !has_digit(rest.text.substr(mark)))
        return std::vector{whole};
    return std::vector{size, rest.from(mark)};
}

}  // namespace

Read<Reading> passing_over(EntryLines prose, std::optional<Size> stated, Read<Reading> reading) {
    for (const EntryLine& line : reading ? prose : EntryLines{}) {
        const Size size = reading->game.start.size();
        const auto label = line.source.text.substr(0, label_end(line.source.text).value_or(0));
        const auto continues = [&](const EntryLine& part) { return continues_board(part.entries, size); };
        const auto packed = line.written() == 1 && size.cells() >= 9 ? packed_rows(line.source) : std::vector<Row>{};
        const bool short_word = packed.size() == 1 && std::ssize(packed[0]) <= size.width + 1;
        if (!stated && !is_date(line) && (label.empty() || has_digit(label)) &&
            (continues(line) || std::ranges::any_of(runs_in(line), continues) ||
             (short_word && continues({{}, packed[0]})))) {
            const auto word = std::ranges::find(line.entries, Kind::Word, &Entry::kind);
            return fault_at(Fault::Unexpected, word == line.entries.end() ? line.source : word->source);
        }
        if (line.count(Kind::Number) > 0) pass_over(*reading, line.source);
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
    if (!whole || !board) return whole ? whole : board;
    const auto merit = [](const Reading& r) { return std::pair(r.game.start.size().cells(), -std::ssize(r.remarks)); };
    return merit(*whole) >= merit(*board) ? whole : board;
}

Read<Board> board_in(Lines lines, std::optional<Size> size) {
    const auto reading = boards_in(lines, size);
    if (!reading) return reading.error();
    if (!reading->game.moves.empty()) return ReadError{.fault = Fault::SeveralBoards};
    return reading->game.start;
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
