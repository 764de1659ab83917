#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

/// As scanned, a direction or a number. Once grouped, a run of slides one way, or one tile, or a tile with its way.
struct MoveToken {
    std::optional<Direction> direction;
    std::optional<int> number;
    Line source;
    /// Nothing stands between it and the token before.
    bool attached = false;
    /// It is followed by a stop and a space, as the numbers of a list are.
    bool stopped = false;
    int count = 1;
};

/// No move takes more than its number in the list, a tile and a direction.
constexpr std::size_t most_tokens = 3 * max_game_moves;

// Both in the order of `directions`.
constexpr std::array<Chars, 4> direction_marks{U"uU↑⬆▲⇧🠕￪", U"lL←⬅◀⇦🠔￩", U"rR→➡▶⇨🠖￫", U"dD↓⬇▼⇩🠗￬"};
constexpr std::array<Chars, 4> direction_words{U"up вверх", U"left влево налево", U"right вправо направо",
                                               U"down вниз"};
/// What a sentence such as `move tile 5 up` adds. Not `blank`, which would turn the direction round.
constexpr Chars filler_words = U"move slide tile ход сдвинуть плитка плитку";

/// Of a letter, an arrow or a word.
std::optional<Direction> direction_of(Chars name) {
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (name.size() == 1 ? is_one_of(name[0], direction_marks[i]) : is_among(name, direction_words[i]))
            return directions[i];
    return std::nullopt;
}

/// What the text begins with: a number, one of our words, or else a single character.
Chars next_token(Chars text) {
    if (is_digit(text[0])) return Line{text}.leading(is_digit).text;
    const Chars word = Line{text}.before(10).leading(is_letter).text;
    return direction_of(word) || is_among(word, filler_words) ? word : text.substr(0, 1);
}

/// Without its comment, or a closing remark such as `(22 moves)`.
Line moves_part(const Line& line) {
    const Line data = line.uncommented();
    const auto open = data.trimmed().text.ends_with(')') ? data.text.rfind('(') : Chars::npos;
    for (const Chars unit : {U"move", U"step", U"ход"})
        if (lower(data.from(open).text).find(unit) != Chars::npos) return data.before(open);
    return data;
}

/// Adds the line's tokens, or names the first thing that is none.
std::optional<ReadError> scan_moves(const Line& line, std::vector<MoveToken>& tokens) {
    bool attached = false;
    bool quoted = false;
    for (Line rest = line, word; !rest.text.empty();) {
        if (tokens.size() > most_tokens) return ReadError{.fault = Fault::GameTooLong};
        if (!is_letter(rest.text[0]) || word.text.empty()) word = rest.leading(is_letter);
        const Line token = rest.before(next_token(rest.text).size());
        rest = rest.from(token.text.size());
        if (const auto direction = direction_of(token.text); direction || is_digit(token.text[0])) {
            const bool stopped = rest.text.size() > 1 && is_one_of(rest.text[0], U".):") && is_space(rest.text[1]);
            tokens.push_back({direction, to_number(token.text), token, std::exchange(attached, true), stopped});
        } else if (token.text == U"'" && attached && !quoted) {
            // A cuber's inverse.
            return fault_at(Fault::NotAMove, line.from(token.text.data() - line.text.data() - 1).before(2));
        } else if (token.text.size() > 1 || is_one_of(token.text[0], U" \t,;|/-.:>()[]{}\"'`")) {
            attached = false;
            quoted = quoted != (token.text == U"'");
        } else {
            return fault_at(Fault::NotAMove,
                            !word.text.empty() && directions_in(word) == Directions::No ? word : token);
        }
    }
    return std::nullopt;
}

/// Drops the numbers of `1. R 2. D`, and the arrows of `10 → 13 → 9`.
void drop_layout(std::vector<MoveToken>& tokens) {
    if (int next = 1; tokens.size() > 1 && tokens[0].number == 1 && tokens[0].stopped)
        std::erase_if(tokens, [&](const MoveToken& token) {
            const bool ordinal = token.stopped && token.number == next;
            next += ordinal ? 1 : 0;
            return ordinal;
        });
    bool chain = tokens.size() % 2 == 1;
    for (std::size_t i = 0; i < tokens.size() && chain; ++i)
        chain = i % 2 == 0 ? !tokens[i].direction : tokens[i].source.text == U"→";
    if (chain) std::erase_if(tokens, [](const MoveToken& token) { return token.direction.has_value(); });
}

Read<std::vector<MoveToken>> tokens_in(Lines lines) {
    std::vector<MoveToken> tokens;
    for (const Line& line : lines) {
        const Line data = moves_part(line);
        // A phrase such as `Solved in 12 moves:` may lead the line, but `Length: 6` is no tile.
        const Line value = data.unlabelled();
        const bool phrase =
            directions_in(data.trimmed().leading(is_letter)) != Directions::Wholly &&
            (directions_in(value) != Directions::No || (&line == lines.data() && !to_number(value.trimmed().text)));
        if (auto fault = scan_moves(phrase ? value : data, tokens)) return *fault;
    }
    if (lines.size() == max_lines) return ReadError{.fault = Fault::GameTooLong};
    drop_layout(tokens);
    return tokens;
}

/// What the numbers among directions mean: `U2`, `2U`, or `13U`.
enum class Numbers { CountAfter, CountBefore, TileBefore };

Read<std::vector<MoveToken>> group_moves(std::span<const MoveToken> tokens, Numbers numbers) {
    const bool lettered = std::ranges::any_of(tokens, [](const MoveToken& token) { return !token.number; });
    std::vector<MoveToken> moves;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const MoveToken& token = tokens[i];
        const bool leads = i + 1 < tokens.size() && tokens[i + 1].direction;
        if (token.direction || !lettered) {
            moves.push_back(token);
        } else if (numbers == Numbers::CountAfter && token.attached && token.number > 0) {
            moves.back().count = *token.number;
        } else if (numbers == Numbers::CountBefore && leads && tokens[i + 1].attached && token.number > 0) {
            moves.emplace_back(tokens[++i]).count = *token.number;
        } else if (numbers == Numbers::TileBefore && leads) {
            moves.emplace_back(token).direction = tokens[++i].direction;
        } else {
            return fault_at(Fault::NotAMove, token.source);
        }
    }
    return moves;
}

Read<Path> play_moves(std::span<const MoveToken> moves, Board board, Letters letters) {
    if (moves.size() > max_game_moves) return ReadError{.fault = Fault::GameTooLong};
    Path path;
    for (const MoveToken& move : moves)
        for (int n = 0; n < move.count; ++n) {
            std::optional<Tile> tile;
            if (move.direction)
                tile = board.tile_moving(letters == Letters::Tile ? *move.direction : opposite(*move.direction));
            else if (*move.number < board.size().cells())
                tile = to_tile(*move.number);
            if (!tile || move.number.value_or(number(*tile)) != number(*tile) || !board.slide(*tile))
                return fault_at(move.number ? Fault::IllegalTile : Fault::IllegalLetter, move.source,
                                {.ordinal = static_cast<int>(path.size()) + 1});
            if (path.size() == max_game_moves) return ReadError{.fault = Fault::GameTooLong};
            path.push_back(*tile);
        }
    return path;
}

Read<Path> path_of(std::span<const MoveToken> tokens, const Board& from, Letters letters) {
    const auto read_as = [&](Numbers numbers) -> Read<Path> {
        const auto moves = group_moves(tokens, numbers);
        return moves ? play_moves(*moves, from, letters) : moves.error();
    };
    auto usual = read_as(Numbers::CountAfter);
    if (usual || usual.error().fault != Fault::NotAMove) return usual;
    auto counted = read_as(Numbers::CountBefore);
    auto named = read_as(Numbers::TileBefore);
    if (counted && named && *counted != *named)
        return ReadError{.fault = Fault::CountOrTile, .place = usual.error().place, .text = usual.error().text};
    if (counted || named) return counted ? counted : named;
    // The reading that got further is the one that was meant.
    const ReadError& further = named.error().ordinal > counted.error().ordinal ? named.error() : counted.error();
    return further.ordinal > 0 ? further : usual.error();
}

}  // namespace

Directions directions_in(const Line& line) {
    std::size_t moves = 0;
    std::size_t others = 0;
    for (Chars rest = moves_part(line.before(200)).text, token; !rest.empty(); rest.remove_prefix(token.size())) {
        token = next_token(rest);
        if (direction_of(token)) moves += token.size();
        if (!direction_of(token) && token.size() == 1 && is_letter(token[0])) ++others;
    }
    if (moves > 0 && others == 0) return Directions::Wholly;
    return moves > 2 * others ? Directions::Mostly : Directions::No;
}

Read<Path> moves_in(Lines lines, const Board& from, Letters letters) {
    const auto tokens = tokens_in(lines);
    if (!tokens) return tokens.error();
    auto path = path_of(*tokens, from, letters);
    // Solvers print the number of moves on a line above their directions.
    if (const auto count = lines.size() > 1 ? to_number(lines[0].trimmed().text) : std::nullopt;
        count && !path && directions_in(lines[1]) != Directions::No) {
        path = path_of(std::span(*tokens).subspan(1), from, letters);
        if (path && std::ssize(*path) != count) return wrong_length(lines[0].start, std::ssize(*path), *count);
    }
    if (path || path.error().fault != Fault::IllegalLetter) return path;
    ReadError error = path.error();
    if (path_of(*tokens, from, letters == Letters::Tile ? Letters::Blank : Letters::Tile))
        error.fault = letters == Letters::Tile ? Fault::OtherLetters : Fault::TileLetters;
    return error;
}

std::optional<Reading> solution_in(Lines lines, const ReadOptions& options) {
    const auto tokens = tokens_in(lines);
    auto moves = tokens ? group_moves(*tokens, Numbers::CountAfter) : tokens.error();
    if (!moves || moves->empty() || !moves->front().direction) return std::nullopt;
    std::ranges::reverse(*moves);
    for (int side = min_side; side <= max_side; ++side) {
        const Board solved(options.size.value_or(Size{side, side}));
        if (auto back = play_moves(*moves, solved, options.letters == Letters::Tile ? Letters::Blank : Letters::Tile))
            return Reading{game_of(*solved.after(*back), Path(back->rbegin(), back->rend())),
                           {{Remark::Kind::SolutionUndone}}};
    }
    return std::nullopt;
}

}  // namespace fifteen::notation
