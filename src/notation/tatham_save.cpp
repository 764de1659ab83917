#include <map>

#include "notation/source.hpp"

// A save file of Simon Tatham's puzzles is a list of `KEY:length:value` records, a line each.
namespace fifteen::notation {
namespace {

struct SaveRecord {
    Chars key;
    Line value;
};

std::optional<SaveRecord> save_record(const Line& source) {
    const Line line = source.trimmed();
    const auto first = line.text.find(':');
    const auto second = first == Chars::npos ? first : line.text.find(':', first + 1);
    if (second == Chars::npos) return std::nullopt;
    const Line value = line.from(second + 1);
    if (to_number(line.text.substr(first + 1, second - first - 1)) != std::ssize(value.text)) return std::nullopt;
    return SaveRecord{line.before(first).trimmed().text, value};
}

/// `Mx,y` names the cell that the blank goes to, which may be a whole run away.
Path saved_run(Chars move, const Board& board) {
    const auto comma = move.find(',');
    if (!move.starts_with('M') || comma == Chars::npos) return {};
    const auto column = to_number(move.substr(1, comma - 1));
    const auto row = to_number(move.substr(comma + 1));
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
            const Path run = saved_run(value.text, board);
            if (run.empty()) {
                ReadError error = fault_at(Fault::IllegalLetter, value);
                error.ordinal = game.length() + 1;
                return error;
            }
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
        const auto record = save_record(line);
        if (!record) return fault_at(Fault::BrokenSave, line);
        if (is_among(record->key, U"move restart solve"))
            entries.push_back(*record);
        else if (!header.emplace(record->key, record->value).second)
            return ReadError{.fault = Fault::RepeatedField, .place = {line.start.line}, .field = excerpt(record->key)};
    }
    if (header.contains(U"GAME") && header[U"GAME"].text != U"Fifteen")
        return fault_at(Fault::OtherPuzzle, header[U"GAME"]);
    for (const Chars key : {U"VERSION", U"GAME", U"CPARAMS", U"DESC", U"NSTATES", U"STATEPOS"})
        if (!header.contains(key)) return ReadError{.fault = Fault::MissingField, .field = to_utf8(key)};
    const auto bad_record = [&](Chars key) {
        ReadError error = fault_at(Fault::BadField, header[key]);
        error.field = to_utf8(key);
        return error;
    };
    if (header[U"VERSION"].text != U"1") return fault_at(Fault::NewerFormat, header[U"VERSION"]);

    const Line& parameters = header[U"CPARAMS"];
    const auto stated = to_size(parameters.text);
    if (!stated) return bad_record(U"CPARAMS");
    if (auto fault = size_fault(*stated, parameters.start, size)) return *fault;
    const auto dealt = board_in({&header[U"DESC"], 1}, stated);
    if (!dealt) return dealt.error();

    // The first state is the deal; those past STATEPOS were undone.
    const int states = to_number(header[U"NSTATES"].text).value_or(0);
    const int position = to_number(header[U"STATEPOS"].text).value_or(0);
    if (states < 1) return bad_record(U"NSTATES");
    if (position < 1 || position > states) return bad_record(U"STATEPOS");
    if (lines.size() == max_lines) return ReadError{.fault = Fault::GameTooLong};
    if (std::ssize(entries) != states - 1)
        return ReadError{.fault = Fault::WrongLength,
                         .place = {header[U"NSTATES"].start.line},
                         .found = static_cast<int>(entries.size()),
                         .expected = states - 1};
    return replay_save(*dealt, std::span(entries).first(position - 1));
}

}  // namespace fifteen::notation
