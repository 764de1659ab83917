#include <map>

#include "notation/source.hpp"

// A save file of Simon Tatham's puzzles is a list of `KEY:length:value` records, a line each.
namespace fifteen::notation {
namespace {

/// A key and its value.
using SaveRecord = std::pair<Chars, Line>;

/// `Mx,y` names the cell that the blank goes to, which may be a whole run away.
Path saved_run(Line move, const Board& board) {
    const auto column = move.cut(U"M").text.empty() ? to_number(move.cut(U",").text) : std::nullopt;
    const auto row = to_number(move.text);
    if (!column || !row || *column >= board.size().width || *row >= board.size().height) return {};
    return board.run_to(board.size().cell(*row, *column));
}

/// The attempt since the last restart. The Solve button is no move: it ends the attempt, as an assisted one.
Read<Reading> replay_save(const Board& dealt, std::span<const SaveRecord> entries) {
    Game game = game_of(dealt);
    Board board = dealt;
    for (const auto& [key, value] : entries) {
        if (key == U"RESTART") {
            const auto start = board_in({&value, 1}, dealt.size());
            if (!start) return start.error();
            game = game_of(board = *start);
        } else if (key == U"SOLVE" || value.text == U"S") {
            game.help = Help::Assisted;
        } else if (game.help == Help::Unassisted) {
            const Path run = saved_run(value, board);
            if (run.empty()) return fault_at(Fault::IllegalLetter, value, {.ordinal = game.length() + 1});
            board = *board.after(run);
            for (const Tile tile : run) game.moves.push_back({tile});
            if (game.length() > max_game_moves) return ReadError{.fault = Fault::GameTooLong};
        }
    }
    return Reading{game};
}

}  // namespace

Read<Reading> game_in_save(Lines lines, std::optional<Size> size) {
    std::map<Chars, Line> header;
    std::vector<SaveRecord> entries;
    for (const Line& line : lines) {
        Line value = line.trimmed();
        const Chars key = value.cut(U":").trimmed().text;
        const auto length = is_one_of(':', value.text) ? to_number(value.cut(U":").text) : std::nullopt;
        if (length != std::ssize(value.text)) return fault_at(Fault::BrokenSave, line);
        if (is_among(key, U"move restart solve"))
            entries.emplace_back(key, value);
        else if (!header.emplace(key, value).second)
            return ReadError{.fault = Fault::RepeatedField, .place = {line.start.line}, .field = excerpt(key)};
    }
    if (header.contains(U"GAME") && header[U"GAME"].text != U"Fifteen")
        return fault_at(Fault::OtherPuzzle, header[U"GAME"]);
    for (const Chars key : {U"VERSION", U"GAME", U"CPARAMS", U"DESC", U"NSTATES", U"STATEPOS"})
        if (!header.contains(key)) return ReadError{.fault = Fault::MissingField, .field = to_utf8(key)};
    const auto bad_record = [&](Chars key) { return fault_at(Fault::BadField, header[key], {.field = to_utf8(key)}); };
    if (header[U"VERSION"].text != U"1") return fault_at(Fault::NewerFormat, header[U"VERSION"]);

    const auto stated = to_size(header[U"CPARAMS"].text);
    if (!stated) return bad_record(U"CPARAMS");
    if (auto fault = size_fault(*stated, header[U"CPARAMS"].start, size)) return *fault;
    const auto dealt = board_in({&header[U"DESC"], 1}, stated);
    if (!dealt) return dealt.error();

    // The first state is the deal; those past STATEPOS were undone.
    const int states = to_number(header[U"NSTATES"].text).value_or(0);
    const int position = to_number(header[U"STATEPOS"].text).value_or(0);
    if (position < 1 || position > states) return bad_record(states < 1 ? U"NSTATES" : U"STATEPOS");
    if (lines.size() == max_lines) return ReadError{.fault = Fault::GameTooLong};
    if (std::ssize(entries) != states - 1)
        return wrong_length({header[U"NSTATES"].start.line}, std::ssize(entries), states - 1);
    return replay_save(*dealt, std::span(entries).first(position - 1));
}

}  // namespace fifteen::notation
