#include <map>
#include <sstream>

#include "base/number.hpp"
#include "notation/source.hpp"
#include "notation/write.hpp"

// A game whose parts have labels: our own written game, or what people and solvers write.
namespace fifteen::notation {
namespace {

/// A field's name, then what else people write for it.
constexpr std::array<Chars, 7> field_synonyms{U"board start initial поле расклад",
                                              U"scramble shuffle",
                                              U"goal target цель",
                                              U"moves solution path letters ходы решение буквы",
                                              U"size размер",
                                              U"method метод",
                                              U"order"};
/// Under our own heading a field goes by its name alone, and there are more.
constexpr Chars written_fields =
    U"board scramble goal moves size method order mode help level seed limit basis started length times";

using FieldName = std::u32string;

struct Section {
    Place key;
    std::vector<Line> lines;

    [[nodiscard]] Line first() const { return lines.empty() ? Line{{}, key} : lines.front(); }
    [[nodiscard]] std::string value() const { return to_utf8(first().bare().text); }
};

/// A text cut at its `key: value` lines.
struct Document {
    /// Under `game_heading` every line must be a known field. Without it, other lines are remarks.
    bool has_heading = false;
    std::map<FieldName, Section> fields;
    /// Lines under no key.
    std::vector<Line> unlabelled;

    [[nodiscard]] const Section* find(const FieldName& name) const {
        return fields.contains(name) ? &fields.at(name) : nullptr;
    }
};

/// `Goal state`, `goal_board` and `Solution (22 moves)` go by their first word; `board_size` and `Path cost` do not.
/// Empty for a label that names no field.
FieldName field_of(const Document& document, Chars label, const Line& value) {
    constexpr std::size_t longest_label = 60;
    if (label.empty() || label.size() > longest_label) return {};
    if (document.has_heading) return is_among(label, written_fields) ? lower(label) : U"";
    // Solvers print a count as `Moves: 22`.
    if (is_among(label, U"moves ходы") && to_number(value.trimmed().text)) return U"count";
    std::vector<Chars> words;
    for (auto at = label.begin(); (at = std::find_if(at, label.end(), is_letter)) != label.end();
         at += words.back().size())
        words.emplace_back(at, std::find_if_not(at, label.end(), is_letter));
    if (is_among(words.back(), U"length count cost time date")) return {};
    for (const Chars synonyms : field_synonyms)
        if (is_among(words.front(), synonyms))
            return FieldName(is_among(words.back(), U"size") ? U"size" : Line{synonyms}.cut(U" ").text);
    // Alone, `tiles` names a board; under one, its moves.
    const bool tiles = document.find(U"board") && is_among(words.front(), U"tiles плитки");
    const bool steps = is_among(words.back(), U"moves steps solution") && directions_in(value) == Directions::Wholly;
    return (tiles || steps) && !document.find(U"moves") ? U"moves" : U"";
}

Read<Document> document_of(Lines lines) {
    const std::u32string heading(game_heading.begin(), game_heading.end());
    Document document;
    Section* open = nullptr;
    for (const Line& line : lines) {
        const Line shown = line.trimmed();
        if (shown.text.starts_with(U"```") || (document.has_heading && line.bare().text.empty())) continue;
        if (!document.has_heading && shown.text.starts_with(heading)) {
            const Line version = shown.from(heading.size()).trimmed();
            if (to_number(version.text) != game_format_version) return fault_at(Fault::NewerFormat, version);
            document = {.has_heading = true};
            open = nullptr;
            continue;
        }
        const Chars label = Line{line.uncommented().label()}.trimmed().text;
        const Line value = line.unlabelled();
        const FieldName field = field_of(document, label, value);
        if (field.empty()) {
            if (document.has_heading && (!label.empty() || !open)) return fault_at(Fault::Unexpected, line);
            // Another label, such as `Time: 12.3`, ends a field; a numbered one, such as `Row 2:`, goes on with it.
            if (!label.empty() && !has_digit(Line{label}.cut(U"([").text)) open = nullptr;
            (open ? open->lines : document.unlabelled).push_back(line);
            continue;
        }
        open = nullptr;
        const Chars text = value.trimmed().text;
        const auto [entry, fresh] = document.fields.try_emplace(field, Section{shown.start});
        const Fault twice = field == U"board" ? Fault::SeveralBoards : Fault::RepeatedField;
        if (!fresh && field != U"count")
            return ReadError{.fault = twice, .place = {line.start.line}, .field = to_utf8(field)};
        if (!text.empty()) entry->second.lines.push_back(value);
        // The lines that follow belong to a list, and so to a goal unless it is a name.
        const bool listed_goal =
            field == U"goal" && (text.empty() || text.find_first_of(U"0123456789([{") != Chars::npos);
        if (listed_goal || is_among(field, U"board scramble moves times")) open = &entry->second;
    }
    return document;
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

bool read_times(Lines lines, std::vector<Move>& moves) {
    std::stringstream figures;
    for (const Line& line : lines) figures << to_utf8(line.bare().text) << ' ';
    Duration last{};
    for (Move& move : moves) {
        Duration::rep time = 0;
        if (!(figures >> time) || Duration(time) < last || Duration(time) > std::chrono::years(100)) return false;
        move.at = last = Duration(time);
    }
    return (figures >> std::ws).eof();
}

/// Sets one of the fields that say how the game was played; false if its value is wrong.
bool set_detail(Game& game, Chars field, const Section& section) {
    const std::string value = section.value();
    const auto set = [](auto& member, const auto& read) {
        if (read) member = *read;
        return read.has_value();
    };
    if (field == U"method") return (game.method = method_from(value)).has_value();
    if (field == U"order")
        return game.method && !game.method->own() && set(game.method->order, order_names.find(value));
    if (field == U"mode") return set(game.mode, mode_names.find(value));
    if (field == U"help") return set(game.help, help_names.find(value));
    if (field == U"level") return (game.level = level_names.find(value)).has_value();
    if (field == U"seed") return parse_number<std::uint64_t>(value) && (game.seed = Seed{std::stoull(value)});
    if (field == U"limit") return (game.limit = parse_number<int>(value)) >= 0;
    if (field == U"basis") return set(game.limit_basis, limit_basis_names.find(value));
    if (field == U"started") return (game.started = read_timestamp(value)).has_value();
    if (field == U"length") return parse_number<int>(value) >= 0;
    return field != U"times" || read_times(section.lines, game.moves);
}

/// The start, and any moves that follow it without a key.
Read<Reading> start_of(const Document& document, const Section* labelled, const ReadOptions& options) {
    auto game = labelled ? unlabelled_game(labelled->lines, options, Alone::Scramble)
                         : unlabelled_game(document.unlabelled, options, Alone::ScrambleOrSolution);
    if (game || document.find(U"board")) return game;
    // Speed solvers call the board itself the scramble, so only now may its numbers be tiles to slide.
    if (labelled) {
        const auto start = scrambled_board(labelled->lines, options);
        return start && !labelled->lines.empty() ? start : game;
    }
    if (game.error().fault != Fault::NoBoard || !document.find(U"moves") || document.find(U"goal")) return game;
    const auto solution = solution_in(document.find(U"moves")->lines, options);
    return solution ? Reading{game_of(solution->game.start), solution->remarks} : game;
}

/// Moves under no key, below a board that has one, must not pass for remarks. Other numbers there are passed over.
Read<Reading> with_stray_moves(Reading reading, Lines unlabelled, Place board, Letters letters) {
    std::vector<Line> stray;
    for (const Line& line : unlabelled) {
        const Chars text = line.uncommented().text;
        const bool numbers = has_digit(text) && std::ranges::none_of(text, is_letter);
        if (line.start.line > board.line && (numbers || directions_in(line) == Directions::Wholly))
            stray.push_back(line);
        else if (has_digit(text) || directions_in(line.unlabelled()) == Directions::Wholly)
            pass_over(reading, line);
    }
    if (!stray.empty() && !reading.game.moves.empty()) return fault_at(Fault::Unexpected, stray.front());
    return with_moves(std::move(reading), stray, letters);
}

}  // namespace

Read<Reading> game_in(Lines lines, ReadOptions options) {
    const auto document = document_of(lines);
    if (!document) return document.error();
    if (document->has_heading) options.letters = Letters::Tile;
    if (const Section* section = document->find(U"size")) {
        const auto side = to_number(section->first().bare().text);
        const auto stated = side ? Size{*side, *side} : to_size(section->first().bare().text);
        if (!stated) return fault_at(Fault::BadField, section->first(), {.field = "size"});
        if (auto fault = size_fault(*stated, section->key, options.size)) return *fault;
        options.size = stated;
    }
    const Section* board = document->find(U"board");
    if (document->has_heading && !board) return ReadError{.fault = Fault::MissingField, .field = "board"};
    const Section* start = board ? board : document->find(U"scramble");
    if (start && board_in(document->unlabelled, {})) {
        if (!board || board_in(board->lines, options.size))
            return ReadError{.fault = Fault::SeveralBoards, .place = {start->key.line}};
        start = nullptr;  // `Start: 10:30` above a board is only a remark.
    }

    auto reading = start_of(*document, start, options);
    if (const Section* moves = document->find(U"moves"); moves && reading) {
        if (!reading->game.moves.empty()) return fault_at(Fault::RepeatedField, moves->first(), {.field = "moves"});
        reading = with_moves(reading, moves->lines, options.letters);
    }
    if (start && reading) reading = with_stray_moves(*reading, document->unlabelled, start->key, options.letters);
    if (!reading) return reading;
    Game& game = reading->game;
    if (const Section* count = document->find(U"count"))
        if (game.moves.empty() && moves_in({&count->lines.back(), 1}, game.start, options.letters))
            return fault_at(Fault::CountOrTile, count->lines.back());
    if (const Section* section = document->find(U"goal")) {
        const auto goal = goal_in(section->lines, game.start.size());
        if (!goal) return goal.error();
        game.goal = *goal;
    }
    if (const Section* section = document->find(U"length"))
        if (const auto length = parse_number<int>(section->value()); length >= 0 && length != game.length())
            return wrong_length(section->key, game.length(), *length);
    // In a text without our heading, `Method: A*` is only a remark.
    for (const auto& [field, section] : document->fields)
        if (!set_detail(game, field, section) && document->has_heading)
            return fault_at(Fault::BadField, section.first(), {.field = to_utf8(field)});
    return reading;
}

}  // namespace fifteen::notation
