#include <algorithm>

#include "base/number.hpp"
#include "notation/document.hpp"
#include "notation/entries.hpp"

namespace fifteen::notation {
namespace {

Read<Game> game_of_parts(const Read<Board>& start, Lines moves, Letters letters) {
    if (!start) return start.error();
    const auto path = moves_in(moves, *start, letters);
    if (!path) return path.error();
    return game_of(*start, *path);
}

Read<Board> scrambled_board(Lines moves, std::optional<Size> size, Letters letters) {
    if (size && !size->valid()) return *size_fault(*size, {});
    const Board solved(size.value_or(classic_size));
    const auto path = moves_in(moves, solved, letters);
    if (!path) return path.error();
    return *solved.after(*path);
}

/// A board on some lines and tile numbers on the rest, where the two cannot be one grid.
std::optional<Read<Game>> board_then_tiles(Lines lines, const ReadOptions& options) {
    for (std::size_t split = std::min<std::size_t>(lines.size(), 40); split-- > 1;) {
        const auto start = board_in(lines.first(split), options.size);
        if (!start) continue;
        const auto width = [](const Line& line) { return scan_entries(line, Hash::Comment).entries.size(); };
        if (width(lines[split]) == width(lines[split - 1]) &&
            lines[split].start.line == lines[split - 1].start.line + 1 && width(lines[split]) <= max_side &&
            !is_one_of('/', lines[split - 1].text))
            return std::nullopt;
        auto game = game_of_parts(start, lines.subspan(split), options.letters);
        if (game || game.error().ordinal > 1 || game.error().fault == Fault::GameTooLong) return game;
        return std::nullopt;
    }
    return std::nullopt;
}

/// A board, a board and its moves, or a scramble, with no keys to say which.
Read<Game> unlabelled_game(Lines lines, const ReadOptions& options) {
    const auto has_digit = [](const Line& line) { return std::ranges::any_of(line.uncommented().text, is_digit); };
    const auto first_number = std::ranges::find_if(lines, has_digit);
    // Above the numbers, a word like "Rules" is a title.
    const auto first_move = std::ranges::find_if(lines, [&](const Line& line) {
        const bool may_be_title = first_number != lines.end() && &line < &*first_number;
        return directions_in(line) >= (may_be_title ? Directions::Wholly : Directions::Mostly);
    });
    const Lines before(lines.begin(), first_move);
    const Lines after(first_move, lines.end());
    const auto start = board_in(before, options.size);
    if (start) return game_of_parts(start, after, options.letters);
    if (after.empty()) {
        if (start.error().fault == Fault::SeveralBoards && lines.size() > 1 && !board_in(lines.first(1), {}))
            return start.error();
        return board_then_tiles(lines, options).value_or(start.error());
    }
    // `D` is also a hexadecimal tile, and a title may be made of the four letters.
    if (const auto whole = board_in(lines, options.size)) return game_of(*whole);
    if (start.error().fault != Fault::NoBoard) return start.error();

    const Line& first = after.front();
    const auto letter =
        std::ranges::find_if(first.text, [](char32_t c) { return c > 0x7F || is_one_of(lower(c), U"udlr"); }) -
        first.text.begin();
    const Line head = first.before(letter);
    if (const auto inline_start = board_in({&head, 1}, options.size);
        inline_start || std::ranges::count_if(head.text, is_digit) > 3) {
        std::vector<Line> moves(after.begin(), after.end());
        moves.front() = first.from(letter);
        return game_of_parts(inline_start, moves, options.letters);
    }
    std::optional<Size> size = options.size;
    for (const Line& line : before)
        if (const auto stated = to_size(line.uncommented().text)) size = stated;
    return game_of_parts(scrambled_board(after, size, options.letters), {}, options.letters);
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
        case Field::Level: return set(game.level, level_names.find(value));
        case Field::Seed:
            if (const auto seed = whole_number<std::uint64_t>(value)) game.seed = Seed{*seed};
            return game.seed.has_value();
        case Field::Limit: return set(game.limit, whole_number<int>(value));
        case Field::Started: return set(game.started, read_timestamp(value));
        case Field::Length: return whole_number<int>(value).has_value();
        case Field::Times: return read_times(section, game.moves);
        default: return true;
    }
}

/// The start, and any moves that follow it without a key.
Read<Game> start_of(const Document& document, const ReadOptions& options) {
    const Section* board = document.find(Field::Board);
    const Section* scramble = document.find(Field::Scramble);
    if (document.has_heading && !board) return field_fault(Fault::MissingField, Field::Board, nullptr);
    if (!board && !scramble) return unlabelled_game(document.unlabelled, options);
    if (const auto other = board_in(document.unlabelled, {}); other && !document.unlabelled.empty()) {
        // `Start: 10:30` above a board is only a remark.
        if (board && !board_in(board->lines, options.size)) return unlabelled_game(document.unlabelled, options);
        return ReadError{.fault = Fault::SeveralBoards, .place = {(board ? board : scramble)->key.line}};
    }
    if (board) return unlabelled_game(board->lines, options);
    // Speed solvers call the board itself the scramble.
    auto game = unlabelled_game(scramble->lines, options);
    if (game) return game;
    const auto start = scrambled_board(scramble->lines, options.size, options.letters);
    return start && !scramble->lines.empty() ? game_of(*start) : game;
}

/// Moves under no key, below a board that has one: they must not pass for remarks.
std::vector<Line> stray_moves(const Document& document) {
    const Section* board = document.find(document.find(Field::Board) ? Field::Board : Field::Scramble);
    std::vector<Line> stray;
    if (!board || board_in(document.unlabelled, {})) return stray;
    for (const Line& line : document.unlabelled) {
        const Chars text = line.uncommented().text;
        const bool numbers = std::ranges::any_of(text, is_digit) && std::ranges::none_of(text, is_letter);
        if (line.start.line > board->key.line && (numbers || directions_in(line) == Directions::Wholly))
            stray.push_back(line);
    }
    return stray;
}

}  // namespace

Read<Game> game_in(Lines lines, const ReadOptions& asked) {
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

    auto game = start_of(*document, options);
    if (!game) return game;
    if (const Section* section = document->find(Field::Moves)) {
        if (!game->moves.empty()) return field_fault(Fault::RepeatedField, Field::Moves, section);
        game = game_of_parts(game->start, section->lines, options.letters);
        if (!game) return game;
    }
    if (const auto stray = stray_moves(*document); !stray.empty()) {
        if (!game->moves.empty()) return fault_at(Fault::Unexpected, stray.front());
        game = game_of_parts(game->start, stray, options.letters);
        if (!game) return game;
    }
    if (const auto& count = document->move_count;
        count && game->moves.empty() && moves_in({&*count, 1}, game->start, options.letters))
        return fault_at(Fault::CountOrTile, *count);
    if (const Section* section = document->find(Field::Goal)) {
        const auto goal = goal_in(section->lines, game->start.size());
        if (!goal) return goal.error();
        game->goal = *goal;
    }
    if (const Section* section = document->find(Field::Length))
        if (const auto length = whole_number<int>(single_value(*section).value_or(""));
            length && length != game->length())
            return ReadError{
                .fault = Fault::WrongLength, .place = section->key, .found = game->length(), .expected = *length};
    // In a text without our heading, `Method: A*` is only a remark.
    for (const auto& [field, section] : document->fields)
        if (!set_detail(*game, field, section) && document->has_heading)
            return field_fault(Fault::BadField, field, &section);
    return game;
}

}  // namespace fifteen::notation
