#include "notation/entries.hpp"

// Where no key says so, the lines themselves must show where a board ends and its moves begin.
namespace fifteen::notation {
namespace {

/// A board on some lines and tile numbers on the rest, where the two cannot be one grid; or else `fault`.
Read<Reading> board_then_tiles(Lines lines, const ReadOptions& options, const ReadError& fault) {
    // Each split is read anew, so only as much is tried as a board with its titles can take.
    const auto fits = [&](std::size_t end) { return lines[end].text.data() - lines[0].text.data() < 10'000; };
    std::size_t split = std::clamp<std::size_t>(lines.size(), 1, 40) - 1;
    while (split > 0 && !(fits(split) && boards_in(lines.first(split), options.size))) --split;
    if (split == 0) return fault;
    const auto width = [&](std::size_t i) { return scan_entries(lines[i]).entries.size(); };
    const bool next_row = width(split) == width(split - 1) && width(split) <= max_side &&
                          lines[split].start.line == lines[split - 1].start.line + 1 &&
                          !is_one_of('/', lines[split - 1].text);
    const auto start = boards_in(lines.first(split), options.size);
    if (next_row || !start->game.moves.empty()) return fault;
    auto game = with_moves(start, lines.subspan(split), options.letters);
    if (game || game.error().fault == Fault::GameTooLong || game.error().fault == Fault::WrongLength) return game;
    return game.error().ordinal > 1 && fault.fault != Fault::SeveralBoards ? game : fault;
}

/// Where the line's first word of directions begins after three digits, which is the least that a board has; or else 0.
std::size_t directions_after_board(const Line& line) {
    const Chars text = line.uncommented().text.substr(0, max_entries);
    for (std::size_t at = 1, digits = 0; at < text.size(); ++at) {
        digits += is_digit(text[at - 1]) ? 1 : 0;
        if (digits < 3 || is_letter(text[at - 1]) || text[at - 1] == '\'') continue;
        if (directions_in(line.from(at).before(1)) != Directions::No &&
            directions_in(line.from(at).cut(U" \t,;|")) != Directions::No)
            return at;
    }
    return 0;
}

using Halves = std::pair<std::vector<Line>, std::vector<Line>>;

/// Parts the lines before `line`, or within it.
Halves parted(Lines lines, Lines::iterator line, std::size_t at = 0) {
    Halves halves{{lines.begin(), line}, {line, lines.end()}};
    if (at > 0) halves.first.push_back(line->before(at));
    if (at > 0) halves.second.front() = line->from(at);
    return halves;
}

/// Directions begin after a board on its own line, or else with a line of them.
Halves parted_at_directions(Lines lines, std::optional<Size> size) {
    if (const auto row = std::ranges::find_if(lines, directions_after_board);
        row != lines.end() && !boards_in({lines.begin(), row}, {})) {
        Halves halves = parted(lines, row, directions_after_board(*row));
        const auto start = boards_in(halves.first, size);
        // `D` is also a hexadecimal tile.
        if (start && !continues_board(scan_entries(halves.second[0]), start->size())) return halves;
    }
    const auto numbers = std::ranges::find_if(lines, [](const Line& line) { return has_digit(line.bare().text); });
    // Above the numbers, a word like "Rules" is a title.
    const auto has_moves = [&](const Line& line) {
        const bool may_be_title = numbers != lines.end() && &line < &*numbers;
        return directions_in(line) >= (may_be_title ? Directions::Wholly : Directions::Mostly);
    };
    return parted(lines, std::ranges::find_if(lines, has_moves));
}

/// The fields of a row of csTimer's: `1. (8.99)[note]   R D2   @date` in a time list, `1;8.99;note;R D2;date` in CSV.
std::vector<Line> timer_fields(Line row) {
    if (Line rest = row; to_number(rest.cut(U".").text) && rest.cut(U" ").text.empty())
        return {row.cut(U"."), rest.cut(U" "), {}, rest.from(rest.text.rfind(']') + 1).cut(U"@")};
    const char32_t mark =
        std::ranges::max(Chars(U";\t,"), {}, [&](char32_t c) { return std::ranges::count(row.text, c); });
    std::vector<Line> fields;
    while (!row.text.empty() && fields.size() < max_entries) {
        std::size_t end = 0;
        for (bool quoted = false; end < row.text.size() && (quoted || row.text[end] != mark); ++end)
            quoted = quoted != (row.text[end] == '"');
        fields.push_back(std::exchange(row, row.from(end + 1)).before(end));
    }
    return fields;
}

}  // namespace

Read<Reading> with_moves(Read<Reading> start, Lines moves, Letters letters) {
    if (!start || moves.empty()) return start;
    const auto path = moves_in(moves, start->game.start, letters);
    if (path) return Reading{game_of(start->game.start, *path), start->remarks};
    const auto faulty =
        std::ranges::find(moves, path.error().place.line, [](const Line& line) { return line.start.line; });
    if (path.error().fault != Fault::NotAMove || faulty == moves.end()) return path.error();
    const auto [kept, rest] =
        parted(moves, faulty, faulty == moves.begin() ? faulty->text.find_first_of(U" \t,;|\"", 1) : 0);
    const auto solution = moves_in(kept, start->game.start, letters);
    if (!solution || solution->empty() || !start->game.start.after(*solution)->solved()) return path.error();
    if (boards_in(rest, {})) return ReadError{.fault = Fault::SeveralBoards, .place = {rest.back().start.line}};
    for (const Line& line : rest) pass_over(*start, line);
    return Reading{game_of(start->game.start, *solution), start->remarks};
}

Read<Reading> scrambled_board(Lines moves, const ReadOptions& options) {
    const Board solved(options.size.value_or(classic_size));
    const auto path = moves_in(moves, solved, options.letters);
    return path ? Read<Reading>(Reading{game_of(*solved.after(*path))}) : path.error();
}

Read<Reading> unlabelled_game(Lines lines, ReadOptions options, Alone alone) {
    const auto [before, after] = parted_at_directions(lines, options.size);
    const auto start = boards_in(before, options.size);
    auto game = with_moves(start, after, options.letters);
    if (game) return game;
    // `D` may be a tile, a title may be made of the four letters, and a path may name each move between its boards.
    auto whole = after.empty() ? start : boards_in(lines, options.size);
    if (whole && (!start || !whole->game.moves.empty() || whole->size().cells() > start->size().cells())) return whole;
    if (start) return game;
    if (start.error().fault != Fault::NoBoard) return board_then_tiles(lines, options, start.error());
    if (after.empty()) return whole;

    for (const Line& line : before)
        if (const auto stated = to_size(line.uncommented().text); stated && stated->valid()) options.size = stated;
    game = scrambled_board(after, options);
    const auto solution = game || alone == Alone::Scramble ? std::nullopt : solution_in(after, options);
    if (!solution) return !game && game.error().ordinal == 0 && whole.error().fault == Fault::WrongTiles ? whole : game;
    // What would scramble a larger board, or this one as the blank's directions, has two readings.
    ReadError error = game.error();
    error.found = solution->game.length();
    const bool larger = !options.size && scrambled_board(after, {Size{max_side, max_side}, options.letters});
    return larger || error.fault != Fault::IllegalLetter ? Read<Reading>(error) : *solution;
}

std::optional<Read<Reading>> game_in_timer_list(Lines lines, const ReadOptions& options) {
    std::vector<Line> scrambles;
    // Without a heading to name it, the scramble is the fourth field, after a number, a time and a note.
    std::optional<std::size_t> column;
    const auto splits_quote = [](const Line& line) { return std::ranges::count(line.text, '"') % 2 == 1; };
    for (auto next = lines.begin(); next != lines.end(); ++next) {
        Line line = *next;
        // A quoted note may hold line breaks.
        for (bool open = column && splits_quote(line); open && next + 1 != lines.end(); open = !splits_quote(*next))
            line.text = {line.text.begin(), (++next)->text.end()};
        const std::vector<Line> fields = timer_fields(line.trimmed());
        for (std::size_t i = 0; i < fields.size() && fields.size() > 3; ++i)
            if (is_among(fields[i].text, U"scramble \"scramble\"")) column = i;
        if (fields.size() <= column.value_or(3)) continue;
        const Line scramble = fields[column.value_or(3)].trimmed();
        const bool row =
            column || (to_number(fields[0].from(fields[0].text.starts_with('"') ? 1 : 0).cut(U"\"").text) &&
                       has_digit(fields[1].text) && fields[1].text.find_first_of(U".,") != Chars::npos);
        if (row && directions_in(scramble) == Directions::Wholly && !is_digit(scramble.text[0]) &&
            !boards_in({&line, 1}, {}))
            scrambles.push_back(scramble);
    }
    if (scrambles.empty()) return std::nullopt;
    const auto chosen = chosen_solve(scrambles.size(), options);
    return chosen ? scrambled_board({&scrambles[*chosen], 1}, options) : chosen.error();
}

}  // namespace fifteen::notation
