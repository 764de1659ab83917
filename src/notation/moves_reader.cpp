#include <algorithm>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

/// A direction or a number.
struct MoveToken {
    std::optional<Direction> direction;
    int value = 0;
    Line source;
    /// Nothing stands between it and the token before.
    bool attached = false;
};

/// A run of slides one way, or one tile, or a tile with its way.
struct WrittenMove {
    std::optional<Direction> direction;
    std::optional<int> tile;
    int count = 1;
    Line source;
};

/// No move takes more than its number in the list, a tile and a direction.
constexpr std::size_t most_tokens = 3 * max_game_moves;

// Both in the order of `directions`.
constexpr std::array<Chars, 4> direction_marks{U"uU↑⬆▲⇧🠕￪", U"lL←⬅◀⇦🠔￩", U"rR→➡▶⇨🠖￫", U"dD↓⬇▼⇩🠗￬"};
constexpr std::array<Chars, 4> direction_words{U"up вверх", U"left влево налево", U"right вправо направо",
                                               U"down вниз"};
/// What a sentence such as `move tile 5 up` adds. Not `blank`, which would turn the direction round.
constexpr Chars filler_words = U"move slide tile ход сдвинуть плитка плитку";

std::optional<Direction> direction_of_mark(char32_t c) {
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (is_one_of(c, direction_marks[i])) return directions[i];
    return std::nullopt;
}

std::optional<Direction> direction_of_word(Chars word) {
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (is_among(word, direction_words[i])) return directions[i];
    return std::nullopt;
}

template <class Predicate>
Chars leading(Chars text, Predicate predicate) {
    return text.substr(0, std::ranges::find_if_not(text, predicate) - text.begin());
}

/// Without its comment, or a closing remark such as `(22 moves)`.
Line moves_part(const Line& line) {
    const Line data = line.uncommented().trimmed();
    const auto open = data.text.ends_with(')') ? data.text.rfind('(') : Chars::npos;
    if (open == Chars::npos) return data;
    for (Chars rest = data.text.substr(open); !rest.empty();) {
        const Chars word = leading(rest, is_letter);
        if (is_among(word, U"move moves step steps ход хода ходов")) return data.before(open);
        rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return data;
}

/// Adds the line's tokens, or names the first thing that is none.
std::optional<ReadError> scan_moves(const Line& line, std::vector<MoveToken>& tokens) {
    bool attached = false;
    bool quoted = false;
    const auto add = [&](std::optional<Direction> direction, int value, std::size_t at, std::size_t length) {
        tokens.push_back({direction, value, line.from(at).before(length), std::exchange(attached, true)});
    };
    for (std::size_t at = 0; at < line.text.size();) {
        if (tokens.size() > most_tokens) return ReadError{.fault = Fault::GameTooLong};
        const Chars rest = line.text.substr(at);
        const Chars digits = leading(rest, is_digit);
        const Chars word = leading(rest, is_letter);
        if (!digits.empty()) {
            add(std::nullopt, *to_number(digits), at, digits.size());
        } else if (const auto named = direction_of_word(word)) {
            add(named, 0, at, word.size());
        } else if (is_among(word, filler_words)) {
            attached = false;
        } else if (!word.empty()) {
            for (std::size_t i = 0; i < word.size(); ++i) {
                const auto direction = direction_of_mark(word[i]);
                if (!direction) {
                    const Line whole = line.from(at).before(word.size());
                    return fault_at(Fault::NotAMove,
                                    directions_in(whole) == Directions::No ? whole : whole.from(i).before(1));
                }
                if (tokens.size() > most_tokens) return ReadError{.fault = Fault::GameTooLong};
                add(direction, 0, at + i, 1);
            }
        } else if (const auto arrow = direction_of_mark(rest[0])) {
            add(arrow, 0, at, 1);
        } else if (rest[0] == '\'' && attached && !quoted) {
            return fault_at(Fault::NotAMove, line.from(at - 1).before(2));  // a cuber's inverse
        } else if (is_one_of(rest[0], U" \t,;|/-.:>()[]{}\"'`")) {
            attached = false;
            quoted = quoted != (rest[0] == '\'');
        } else {
            return fault_at(Fault::NotAMove, line.from(at).before(1));
        }
        at += std::max<std::size_t>({digits.size(), word.size(), 1});
    }
    return std::nullopt;
}

/// Drops the numbers of `1. R 2. D`, and the arrows of `10 → 13 → 9`.
void drop_layout(std::vector<MoveToken>& tokens, Lines lines) {
    const auto followed_by_stop = [&](const MoveToken& token) {
        const Line& line =
            *std::ranges::lower_bound(lines, token.source.start.line, {}, [](const Line& l) { return l.start.line; });
        const Chars rest = line.text.substr(token.source.text.data() - line.text.data() + token.source.text.size());
        return rest.size() > 1 && is_one_of(rest[0], U".):") && is_space(rest[1]);
    };
    int next = 1;
    if (tokens.size() > 1 && tokens[0].value == 1 && followed_by_stop(tokens[0]))
        std::erase_if(tokens, [&](const MoveToken& token) {
            const bool ordinal = token.value == next && followed_by_stop(token);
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
        const Line value = data.unlabelled().trimmed();
        const bool phrase =
            directions_in(data.before(leading(data.text, is_letter).size())) != Directions::Wholly &&
            (directions_in(value) != Directions::No || (&line == lines.data() && !to_number(value.text)));
        if (auto fault = scan_moves(phrase ? value : data, tokens)) return *fault;
    }
    drop_layout(tokens, lines);
    return tokens;
}

/// What the numbers among directions mean: `U2`, `2U`, or `13U`.
enum class Numbers { CountAfter, CountBefore, TileBefore };

Read<std::vector<WrittenMove>> group_moves(std::span<const MoveToken> tokens, Numbers numbers) {
    const bool lettered =
        std::ranges::any_of(tokens, [](const MoveToken& token) { return token.direction.has_value(); });
    std::vector<WrittenMove> moves;
    moves.reserve(tokens.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const MoveToken& token = tokens[i];
        const MoveToken* next = i + 1 < tokens.size() && tokens[i + 1].direction ? &tokens[i + 1] : nullptr;
        if (token.direction) {
            moves.push_back({.direction = token.direction, .source = token.source});
        } else if (!lettered) {
            moves.push_back({.tile = token.value, .source = token.source});
        } else if (numbers == Numbers::CountAfter && token.attached && token.value > 0) {
            moves.back().count = token.value;
        } else if (numbers == Numbers::CountBefore && next && next->attached && token.value > 0) {
            moves.push_back({.direction = next->direction, .count = token.value, .source = next->source});
            ++i;
        } else if (numbers == Numbers::TileBefore && next) {
            moves.push_back({.direction = next->direction, .tile = token.value, .source = token.source});
            ++i;
        } else {
            return fault_at(Fault::NotAMove, token.source);
        }
    }
    return moves;
}

Read<Path> play_moves(std::span<const WrittenMove> moves, Board board, Letters letters) {
    if (moves.size() > max_game_moves) return ReadError{.fault = Fault::GameTooLong};
    Path path;
    for (const WrittenMove& move : moves)
        for (int n = 0; n < move.count; ++n) {
            std::optional<Tile> tile;
            if (move.direction)
                tile = board.tile_moving(letters == Letters::Tile ? *move.direction : opposite(*move.direction));
            else if (*move.tile < board.size().cells())
                tile = to_tile(*move.tile);
            if (!tile || move.tile.value_or(number(*tile)) != number(*tile) || !board.slide(*tile)) {
                ReadError error = fault_at(move.tile ? Fault::IllegalTile : Fault::IllegalLetter, move.source);
                error.ordinal = static_cast<int>(path.size()) + 1;
                return error;
            }
            if (path.size() == max_game_moves) return ReadError{.fault = Fault::GameTooLong};
            path.push_back(*tile);
        }
    return path;
}

Read<Path> path_of(std::span<const MoveToken> tokens, const Board& from, Letters letters) {
    const auto read_as = [&](Numbers numbers) -> Read<Path> {
        const auto moves = group_moves(tokens, numbers);
        if (!moves) return moves.error();
        return play_moves(*moves, from, letters);
    };
    auto usual = read_as(Numbers::CountAfter);
    if (usual || usual.error().fault != Fault::NotAMove) return usual;
    auto counted = read_as(Numbers::CountBefore);
    auto named = read_as(Numbers::TileBefore);
    if (counted && named && *counted != *named) {
        ReadError error = usual.error();
        error.fault = Fault::CountOrTile;
        return error;
    }
    if (counted || named) return counted ? counted : named;
    // The reading that got further is the one that was meant.
    const ReadError& further = named.error().ordinal > counted.error().ordinal ? named.error() : counted.error();
    return further.ordinal > 0 ? further : usual.error();
}

}  // namespace

Directions directions_in(const Line& line) {
    const Chars text = moves_part(line.before(200)).text;
    int moves = 0;
    int others = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const Chars word = leading(text.substr(at), is_letter);
        if (direction_of_word(word) || is_among(word, filler_words)) {
            moves += direction_of_word(word) ? static_cast<int>(word.size()) : 0;
            at += word.size() - 1;
        } else if (direction_of_mark(text[at])) {
            ++moves;
        } else if (is_letter(text[at])) {
            ++others;
        }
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
        if (path && std::ssize(*path) != count)
            return ReadError{.fault = Fault::WrongLength,
                             .place = lines[0].start,
                             .found = static_cast<int>(path->size()),
                             .expected = *count};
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
