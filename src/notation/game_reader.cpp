#include <algorithm>

#include "base/number.hpp"
#include "notation/document.hpp"
#include "notation/entries.hpp"

namespace fifteen::notation {
namespace {

/// Moves that solve the board may be followed by other things: a date after their one word, or lines of remarks.
Read<Reading> with_moves(Read<Reading> start, Lines moves, Letters letters) {
    if (!start || moves.empty()) return start;
    const auto path = moves_in(moves, start->game.start, letters);
    if (path) return Reading{game_of(start->game.start, *path), start->remarks};
    const auto faulty =
        std::ranges::find(moves, path.error().place.line, [](const Line& line) { return line.start.line; });
    if (path.error().fault != Fault::NotAMove || faulty == moves.end()) return path.error();
    std::vector<Line> kept(moves.begin(), faulty);
    std::vector<Line> rest(faulty, moves.end());
    if (kept.empty()) kept = {faulty->before(faulty->text.find_first_of(U" \t,;|\"", 1))};
    if (faulty == moves.begin()) rest[0] = faulty->from(kept[0].text.size());
    const auto solution = moves_in(kept, start->game.start, letters);
    if (!solution || solution->empty() || !start->game.start.after(*solution)->solved()) return path.error();
    if (boards_in(rest, {})) return ReadError{.fault = Fault::SeveralBoards, .place = {rest.back().start.line}};
    for (const Line& line : rest) pass_over(*start, line);
    return Reading{game_of(start->game.start, *solution), start->remarks};
}

Read<Reading> scrambled_board(Lines moves, const ReadOptions& options) {
    const Board solved(options.size.value_or(classic_size));
    const auto path = moves_in(moves, solved, options.letters);
    if (!path) return path.error();
    return Reading{game_of(*solved.after(*path))};
}

/// A board on some lines and tile numbers on the rest, where the two cannot be one grid; or else `fault`.
Read<Reading> board_then_tiles(Lines lines, const ReadOptions& options, const ReadError& fault) {
    // Each split is read anew, so only as much is tried as a board with its titles can take.
    std::size_t most = 0;
    for (std::size_t length = 0; most < std::min<std::size_t>(lines.size(), 40) && length < 5000; ++most)
        length += lines[most].trimmed().text.size();
    for (std::size_t split = most; split-- > 1;) {
        const auto start = boards_in(lines.first(split), options.size);
        if (!start) continue;
        const auto width = [](const Line& line) { return scan_entries(line).entries.size(); };
        if (!start->game.moves.empty() || (width(lines[split]) == width(lines[split - 1]) &&
                                           lines[split].start.line == lines[split - 1].start.line + 1 &&
                                           width(lines[split]) <= max_side && !is_one_of('/', lines[split - 1].text)))
            break;
        auto game = with_moves(start, lines.subspan(split), options.letters);
        if (game || (game.error().ordinal > 1 && fault.fault != Fault::SeveralBoards) ||
            game.error().fault == Fault::GameTooLong || game.error().fault == Fault::WrongLength)
            return game;
        break;
    }
    return fault;
}

/// The line's first word of directions after three digits, which is the least that a board has, and what follows it.
std::optional<Line> directions_after_board(const Line& line) {
    const Chars text = line.uncommented().text.substr(0, max_entries);
    for (std::size_t at = 1, digits = 0; at < text.size(); ++at) {
        digits += is_digit(text[at - 1]) ? 1 : 0;
        if (digits < 3 || is_letter(text[at - 1]) || text[at - 1] == '\'' ||
            directions_in(line.from(at).before(1)) == Directions::No)
            continue;
        if (directions_in(line.before(text.find_first_of(U" \t,;|", at)).from(at)) != Directions::No)
            return line.from(at);
    }
    return std::nullopt;
}

/// A board with its moves on the same line.
std::optional<Read<Reading>> game_in_row(Lines lines, const ReadOptions& options) {
    const auto row =
        std::ranges::find_if(lines, [](const Line& line) { return directions_after_board(line).has_value(); });
    if (row == lines.end() || boards_in({lines.begin(), row}, {})) return std::nullopt;
    const Line tail = *directions_after_board(*row);
    std::vector<Line> head(lines.begin(), row);
    std::vector<Line> moves(row, lines.end());
    head.push_back(row->before(row->text.size() - tail.text.size()));
    moves.front() = tail;
    const auto start = boards_in(head, options.size);
    // `D` is also a hexadecimal tile.
    if (!start || continues_board(scan_entries(tail).entries, start->game.start.size())) return std::nullopt;
    return with_moves(start, moves, options.letters);
}

/// A board, a board and its moves, a scramble or a solution, with no keys to say which.
Read<Reading> unlabelled_game(Lines lines, ReadOptions options) {
    if (auto game = game_in_row(lines, options)) return *game;
    const auto first_number =
        std::ranges::find_if(lines, [](const Line& line) { return has_digit(line.uncommented().text); });
    // Above the numbers, a word like "Rules" is a title.
    const auto first_move = std::ranges::find_if(lines, [&](const Line& line) {
        const bool may_be_title = first_number != lines.end() && &line < &*first_number;
        return directions_in(line) >= (may_be_title ? Directions::Wholly : Directions::Mostly);
    });
    const Lines before(lines.begin(), first_move);
    const Lines after(first_move, lines.end());
    const auto start = boards_in(before, options.size);
    auto game = with_moves(start, after, options.letters);
    if (game) return game;
    // `D` may be a tile, a title may be made of the four letters, and a path may name each move between its boards.
    auto whole = after.empty() ? start : boards_in(lines, options.size);
    if (whole && (!start || !whole->game.moves.empty())) return whole;
    if (start) return game;
    if (start.error().fault != Fault::NoBoard) return board_then_tiles(lines, options, start.error());
    if (after.empty() || whole.error().fault == Fault::WrongTiles) return whole;

    for (const Line& line : before)
        if (const auto stated = to_size(line.uncommented().text); stated && stated->valid()) options.size = stated;
    game = scrambled_board(after, options);
    const auto solution = game ? std::nullopt : solution_in(after, options);
    if (!solution) return game;
    // What would scramble a larger board, or this one as the blank's directions, has two readings.
    ReadError error = game.error();
    error.found = solution->game.length();
    const bool larger = !options.size && scrambled_board(after, {Size{max_side, max_side}, options.letters});
    return larger || error.fault != Fault::IllegalLetter ? Read<Reading>(error) : *solution;
}

std::optional<std::string> single_value(const Section& section) {
    if (section.lines.size() != 1) return std::nullopt;
    return to_utf8(section.lines.front().uncommented().trimmed().text);
}

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
    return text.starts_with('-') ? std::nullopt : parse_number<Number>(text);
}

/// `2026-01-31T18:05:09.250Z`
std::optional<Timestamp> read_timestamp(const std::string& text) {
    constexpr std::string_view pattern = "0000-00-00T00:00:00.000Z";
    if (!std::ranges::equal(text, pattern, [](char c, char p) { return p == '0' ? c >= '0' && c <= '9' : c == p; }))
        return std::nullopt;
    const auto part = [&](std::size_t at, std::size_t length) { return std::stoi(text.substr(at, length)); };
    const auto date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (!date.ok() || part(11, 2) > 23 || part(14, 2) > 59 || part(17, 2) > 59) return std::nullopt;
    return Date(date) + Duration(((part(11, 2) * 60 + part(14, 2)) * 60 + part(17, 2)) * 1000 + part(20, 3));
}

bool read_times(const Section& section, std::vector<Move>& moves) {
    constexpr Duration longest = std::chrono::years(100);
    std::size_t count = 0;
    for (const Line& line : section.lines)
        for (Line rest = line.uncommented().trimmed(); !rest.text.empty();) {
            const Chars word = rest.text.substr(0, rest.text.find_first_of(U" \t"));
            const auto value = whole_number<Duration::rep>(to_utf8(word));
            if (!value || count == moves.size() || Duration(*value) > longest) return false;
            if (count > 0 && Duration(*value) < moves[count - 1].at) return false;
            moves[count++].at = Duration(*value);
            rest.text.remove_prefix(word.size());
            while (!rest.text.empty() && is_space(rest.text.front())) rest.text.remove_prefix(1);
        }
    return count == moves.size();
}

/// Sets one of the fields that say how the game was played; false if its value is wrong.
bool set_detail(Game& game, Field field, const Section& section) {
    const std::string value = single_value(section).value_or("");
    const auto set = [](auto& member, const auto& read) {
        if (!read) return false;
        const auto& found = *read;
        member = found;
        return true;
    };
    switch (field) {
        case Field::Method: game.method = method_from(value); return game.method.has_value();
        case Field::Order:
            return game.method && !game.method->own() && set(game.method->order, order_names.find(value));
        case Field::Mode: return set(game.mode, mode_names.find(value));
        case Field::Help: return set(game.help, help_names.find(value));
        case Field::Level: game.level = level_names.find(value); return game.level.has_value();
        case Field::Seed:
            if (const auto seed = whole_number<std::uint64_t>(value)) game.seed = Seed{*seed};
            return game.seed.has_value();
        case Field::Limit: game.limit = whole_number<int>(value); return game.limit.has_value();
        case Field::Started: game.started = read_timestamp(value); return game.started.has_value();
        case Field::Length: return whole_number<int>(value).has_value();
        case Field::Times: return read_times(section, game.moves);
        default: return true;
    }
}

/// The scrambles of csTimer's rows: `1. (8.99)[note]   R D2   @date` in a time list, `1;8.99;note;R D2;date` in CSV.
std::vector<Line> timer_scrambles(Lines lines) {
    std::vector<Line> scrambles;
    for (const Line& line : lines) {
        Line rest = line.trimmed();
        const auto cut = [&](char32_t mark) {
            std::size_t end = 0;
            for (bool quoted = false; end < rest.text.size() && (quoted || rest.text[end] != mark); ++end)
                quoted = quoted != (rest.text[end] == '"');
            return std::exchange(rest, rest.from(std::min(end + 1, rest.text.size()))).before(end);
        };
        const auto first = rest.text.find_first_not_of(U"\"0123456789");
        if (first == 0 || first == Chars::npos || !is_one_of(rest.text[first], U".;,\t")) continue;
        const char32_t mark = rest.text[first] == '.' ? U' ' : rest.text[first];
        cut(mark);
        const Chars time = cut(mark).text;
        if (mark != ' ') cut(mark);
        if (mark == ' ') rest = rest.from(rest.text.rfind(']') + 1);
        const Line scramble = cut(mark == ' ' ? U'@' : mark);
        if (has_digit(time) && time.find_first_of(U".,") != Chars::npos &&
            directions_in(scramble) == Directions::Wholly && !has_digit(scramble.trimmed().text.substr(0, 1)) &&
            !game_in_row({&line, 1}, {}))
            scrambles.push_back(scramble);
    }
    return scrambles;
}

/// The start, and any moves that follow it without a key.
Read<Reading> start_of(const Document& document, const ReadOptions& options) {
    const Section* board = document.find(Field::Board);
    const Section* scramble = document.find(Field::Scramble);
    const Section* moves = document.find(Field::Moves);
    if (document.has_heading && !board) return field_fault(Fault::MissingField, Field::Board, nullptr);
    if (!board && !scramble) {
        auto game = unlabelled_game(document.unlabelled, options);
        if (game || game.error().fault != Fault::NoBoard || !moves || document.find(Field::Goal)) return game;
        const auto solution = solution_in(moves->lines, options);
        return solution ? Reading{game_of(solution->game.start), solution->remarks} : game;
    }
    if (board_in(document.unlabelled, {})) {
        // `Start: 10:30` above a board is only a remark.
        if (board && !board_in(board->lines, options.size)) return unlabelled_game(document.unlabelled, options);
        return ReadError{.fault = Fault::SeveralBoards, .place = {(board ? board : scramble)->key.line}};
    }
    // Speed solvers call the board itself the scramble.
    auto game = unlabelled_game((board ? board : scramble)->lines, options);
    const auto undone = [](const Remark& remark) { return remark.kind == Remark::Kind::SolutionUndone; };
    if (game && std::ranges::any_of(game->remarks, undone))
        return scrambled_board((board ? board : scramble)->lines, options);
    if (game || board || scramble->lines.empty()) return game;
    const auto start = scrambled_board(scramble->lines, options);
    return start ? start : game;
}

/// Moves under no key, below a board that has one: they must not pass for remarks. Other numbers there are passed over.
std::vector<Line> stray_moves(const Document& document, Reading& reading) {
    const Section* board = document.find(document.find(Field::Board) ? Field::Board : Field::Scramble);
    std::vector<Line> stray;
    if (!board || board_in(document.unlabelled, {})) return stray;
    for (const Line& line : document.unlabelled) {
        const Chars text = line.uncommented().text;
        const bool numbers = has_digit(text) && std::ranges::none_of(text, is_letter);
        if (line.start.line > board->key.line && (numbers || directions_in(line) == Directions::Wholly))
            stray.push_back(line);
        else if (has_digit(text) || directions_in(line.unlabelled()) == Directions::Wholly)
            pass_over(reading, line);
    }
    return stray;
}

}  // namespace

Read<Reading> game_in(Lines lines, const ReadOptions& asked) {
    if (const auto scrambles = timer_scrambles(lines); !scrambles.empty()) {
        const auto chosen = chosen_solve(scrambles.size(), asked);
        return chosen ? scrambled_board({&scrambles[*chosen], 1}, asked) : chosen.error();
    }
    const auto document = document_of(lines);
    if (!document) return document.error();
    ReadOptions options = asked;
    if (document->has_heading) options.letters = Letters::Tile;
    if (const Section* section = document->find(Field::Size)) {
        const Chars value = section->lines.empty() ? Chars{} : section->lines.front().uncommented().trimmed().text;
        const auto side = to_number(value);
        const auto stated = side ? Size{*side, *side} : to_size(value);
        if (!stated) return field_fault(Fault::BadField, Field::Size, section);
        if (auto fault = size_fault(*stated, section->key, asked.size)) return *fault;
        options.size = stated;
    }

    auto reading = start_of(*document, options);
    if (!reading) return reading;
    if (const Section* section = document->find(Field::Moves)) {
        if (!reading->game.moves.empty()) return field_fault(Fault::RepeatedField, Field::Moves, section);
        reading = with_moves(reading, section->lines, options.letters);
        if (!reading) return reading;
    }
    const auto stray = stray_moves(*document, *reading);
    if (!stray.empty() && !reading->game.moves.empty()) return fault_at(Fault::Unexpected, stray.front());
    reading = with_moves(reading, stray, options.letters);
    if (!reading) return reading;
    Game& game = reading->game;
    if (const auto& count = document->move_count;
        count && game.moves.empty() && moves_in({&*count, 1}, game.start, options.letters))
        return fault_at(Fault::CountOrTile, *count);
    if (const Section* section = document->find(Field::Goal)) {
        const auto goal = goal_in(section->lines, game.start.size());
        if (!goal) return goal.error();
        game.goal = *goal;
    }
    if (const Section* section = document->find(Field::Length))
        if (const auto length = whole_number<int>(single_value(*section).value_or(""));
            length && length != game.length())
            return ReadError{
                .fault = Fault::WrongLength, .place = section->key, .found = game.length(), .expected = *length};
    // In a text without our heading, `Method: A*` is only a remark.
    for (const auto& [field, section] : document->fields)
        if (!set_detail(game, field, section) && document->has_heading)
            return field_fault(Fault::BadField, field, &section);
    return reading;
}

}  // namespace fifteen::notation
