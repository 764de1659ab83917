#include "common/words/notation_words.hpp"

#include <algorithm>

#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

std::string faulty_tile_list(const Words& words, std::vector<int> tiles) {
    constexpr std::size_t most_named = 6;
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    std::vector<std::string> names;
    names.reserve(tiles.size());
    for (const int tile : tiles) names.push_back(tile == 0 ? words(MSG("the blank")) : std::to_string(tile));
    if (names.size() <= most_named) return words.list(names);
    return words(MSG("{0} and {1} more"), names[0] + ", " + names[1] + ", " + names[2], names.size() - 3);
}

std::string wrong_tiles(const Words& words, const notation::ReadError& error, const std::string& size) {
    std::vector<std::string> faults;
    if (const auto& again = error.repeated; !again.empty()) {
        const std::string tiles = faulty_tile_list(words, again);
        if (std::ranges::count(again, again.front()) != std::ssize(again))
            faults.push_back(words(MSG("{0} are repeated"), tiles));
        else
            faults.push_back(again.size() == 1 ? words(MSG("{0} is there twice"), tiles)
                                               : words(MSG("{0} is there {1} times"), tiles, again.size() + 1));
    }
    if (!error.foreign.empty())
        faults.push_back(words(MSG("a {1} board has no tile {0}"), error.foreign.front(), size));
    if (!error.missing.empty())
        faults.push_back(words(error.missing.size() == 1 ? MSG("{0} is missing") : MSG("{0} are missing"),
                               faulty_tile_list(words, error.missing)));
    // One tile typed for another is one cause.
    if (error.repeated.size() == 1 && error.missing.size() == 1 && error.foreign.empty())
        return words.list(faults) + '.';
    std::string text;
    for (const std::string& fault : faults) text += text.empty() ? fault + '.' : ' ' + words(MSG("Also, {0}."), fault);
    return text;
}

std::string needs_size_text(const Words& words, const notation::ReadError& error) {
    std::string sizes;
    for (const Size size : error.sizes)
        sizes =
            sizes.empty() ? notation::write_size(size) : words(MSG("{0} or {1}"), sizes, notation::write_size(size));
    std::string text = words(MSG("a list of {0} cells could be {1}."), error.found, sizes);
    for (int side = min_side; side <= max_side; ++side)
        if (side * side == error.found + 1)
            text +=
                ' ' + words(MSG("If it is {0}, tile {1} is missing."), notation::write_size({side, side}), error.found);
    return text;
}

std::string size_line_text(const Words& words, const notation::ReadError& error) {
    const Size size = error.sizes.front();
    return error.text == std::to_string(size.width)
               ? words(MSG("the size line says {0}, but there {1:is|are} {1} {1:row|rows}."), error.text, size.height)
               : words(MSG("the size line says {0}, but the board is {1}."), error.text, notation::write_size(size));
}

std::string fix_for(const Words& words, Audience audience, const Message<>& by_flag, const Message<>& in_app) {
    return ' ' + words(audience == Audience::CommandLine ? by_flag : in_app);
}

std::string move_fault_text(const Words& words, const notation::ReadError& error, Audience audience) {
    using enum notation::Fault;
    switch (error.fault) {
        case NotAMove:
            return words(MSG("“{0}” is not a move. Use U, D, L and R (U2 is two moves), arrows, or tile numbers."),
                         error.text);
        case CountOrTile:
            return words(MSG("“{0}” could be a count or a tile. Write the moves as letters, with any count after "
                             "its letter (U2)."),
                         error.text);
        case IllegalLetter:
            return words(MSG("move {0} ({1}) is not legal: no tile can slide that way."), error.ordinal, error.text);
        case OtherLetters:
            return words(MSG("move {0} ({1}) is not legal as a tile’s direction, but all the moves are legal as "
                             "the blank’s."),
                         error.ordinal, error.text) +
                   fix_for(words, audience, MSG("Try --blank-moves."), MSG("Change what the letters move."));
        case TileLetters:
            return words(MSG("move {0} ({1}) is not legal as the blank’s direction, but all the moves are legal "
                             "as the tiles’."),
                         error.ordinal, error.text) +
                   fix_for(words, audience, MSG("Try without --blank-moves."), MSG("Change what the letters move."));
        default:
            return words(MSG("move {0} is not legal: tile {1} cannot slide there into the blank."), error.ordinal,
                         error.text);
    }
}

std::string read_fault_text(const Words& words, const notation::ReadError& error, Audience audience) {
    using enum notation::Fault;
    const auto size = [&](std::size_t i) { return i < error.sizes.size() ? notation::write_size(error.sizes[i]) : ""; };
    const std::string largest = notation::write_size({max_side, max_side});
    switch (error.fault) {
        case NoBoard: return words(MSG("there is no board here. Write one row by row, like 1 2 3/4 5 6/7 0 8."));
        case NotText: return words(MSG("this is not a text file. Save a spreadsheet as CSV, or copy its cells."));
        case Unexpected: return words(MSG("“{0}” is neither a tile nor the blank."), error.text);
        case Ragged:
            return words(MSG("row {0} has {1} {1:cell|cells}, but should have {2}."), error.ordinal, error.found,
                         error.expected);
        case WrongTiles: return wrong_tiles(words, error, size(0));
        case NeedsSize:
            return needs_size_text(words, error) +
                   fix_for(words, audience, MSG("Say which with --size (width x height), or put / between the rows."),
                           MSG("Put / between the rows, or write each on its own line."));
        case CellCount:
            return words(MSG("no board has {0} {0:cell|cells}. Is a tile or the blank (0) left out?"), error.found);
        case WrongSize:
            if (error.sizes.size() == 1)
                return words(MSG("a {0} board has {1} cells, but here there {2:is|are} {2}."), size(0),
                             error.sizes[0].cells(), error.found);
            return words(MSG("the size should be {0}, but this board is {1}."), size(0), size(1));
        case BadSize: return words(MSG("“{0}” is not a size. Write the width and the height, like 4x4."), error.text);
        case BoardTooSmall:
            return words(MSG("a {0} board is too small: the least is {1}."), size(0),
                         notation::write_size({min_side, min_side}));
        case BoardTooLarge:
            return error.sizes.empty() ? words(MSG("the board is too large: the limit is {0}."), largest)
                                       : words(MSG("a {0} board is too large: the limit is {1}."), size(0), largest);
        case SizeLine: return size_line_text(words, error);
        case SeveralBoards:
            return (error.found > 1
                        ? words(MSG("there are {0} {0:board|boards}, and the second starts here."), error.found)
                        : words(MSG("a second board starts here."))) +
                   fix_for(words, audience, MSG("Give one, or use --batch for a board a line."),
                           MSG("Keep one, or put “goal:” before the goal."));
        case SideBySide:
            return words(MSG("there are {0} {0:board|boards} side by side. Keep one, or put them one under another."),
                         error.found);
        case SeveralSolves:
            return words(MSG("there are {0} {0:solve|solves} here."), error.found) +
                   fix_for(words, audience, MSG("Choose one with --pick N, or use --batch for a timer’s whole list."),
                           MSG("Choose one."));
        case RandomSeed:
            return words(MSG("“{0}” is a random seed, not a board. In Simon Tatham’s Fifteen, copy the game id "
                             "from Game > Specific instead."),
                         error.text);
        case NotAMove:
        case CountOrTile:
        case IllegalLetter:
        case OtherLetters:
        case TileLetters:
        case IllegalTile: return move_fault_text(words, error, audience);
        case GameTooLong: return words(MSG("the game is too long: the limit is {0} moves."), max_game_moves);
        case InputTooLarge:
            return words(MSG("the input is too large: the limit is {0} MiB."), notation::max_input_bytes >> 20U);
        case GoalSize: return words(MSG("the board is {0}, but the goal is {1}."), size(0), size(1));
        case UnknownGoal: {
            std::string names;
            for (const std::string_view name : goal_names.names) names.append(names.empty() ? "" : ", ").append(name);
            return words(MSG("“{0}” is not a goal. Use {1} or a board."), error.text, names);
        }
        case BadField: return words(MSG("“{1}” is not a valid value of “{0}”."), error.field, error.text);
        case RepeatedField: return words(MSG("“{0}” is given twice."), error.field);
        case MissingField: return words(MSG("“{0}” is missing."), error.field);
        case WrongLength:
            return words(MSG("the game should have {0} {0:move|moves}, but has {1}. Was it cut short?"), error.expected,
                         error.found);
        case NewerFormat:
            return words(MSG("format “{0}” is unknown to this version of Fifteen Coach. A newer one may read it."),
                         error.text);
        case BadJson: return words(MSG("this is not valid JSON."));
        case BrokenSave: return words(MSG("the save file is damaged at “{0}”."), error.text);
        case BrokenLink: return words(MSG("the replay link is damaged or cut short. Copy it again, whole."));
        case LinkTooLarge:
            return words(MSG("the link unpacks to more than the limit of {0} MiB."), notation::max_link_bytes >> 20U);
        case OtherPuzzle: return words(MSG("this is a saved game of {0}, not of Fifteen."), error.text);
        case NoSuchFile: return words(MSG("there is no file “{0}”."), error.text);
        case IsFolder: return words(MSG("“{0}” is a folder, not a file."), error.text);
        case Unreadable: return words(MSG("cannot read “{0}”. Check its permissions."), error.text);
    }
    return {};
}

}  // namespace

std::string describe(const Words& words, const notation::ReadError& error, Audience audience) {
    using enum notation::Fault;
    std::string cause = read_fault_text(words, error, audience);
    if (error.found > 0 && (error.fault == IllegalLetter || error.fault == OtherLetters || error.fault == TileLetters))
        cause += ' ' + words(MSG("If these moves are a solution, put “solution:” before them."));
    if (error.place.column > 0)
        return words(MSG("Line {0}, column {1}: {2}"), error.place.line, error.place.column, cause);
    if (error.place.line > 0) return words(MSG("Line {0}: {1}"), error.place.line, cause);
    const bool names_field = error.fault == BadField || error.fault == RepeatedField || error.fault == MissingField;
    if (!error.field.empty() && !names_field) return words(MSG("In “{0}”: {1}"), error.field, cause);
    return words.capitalised(cause);
}

std::string describe(const Words& words, std::span<const notation::Remark> remarks) {
    constexpr std::size_t most_quoted = 4;
    std::string text;
    std::vector<std::string> passed;
    for (const notation::Remark& remark : remarks) switch (remark.kind) {
            case notation::Remark::Kind::PassedOver: passed.push_back(words(MSG("“{0}”"), remark.text)); break;
            case notation::Remark::Kind::TilesFromZero:
                text += words(MSG("The tiles count from 0, with -1 for the blank, so each was raised by one.")) + ' ';
                break;
            case notation::Remark::Kind::SolutionUndone:
                text += words(MSG("The moves were taken as a solution, and undone to give the board.")) + ' ';
        }
    if (passed.empty()) return text.substr(0, text.find_last_not_of(' ') + 1);
    const std::string quoted = passed.size() <= most_quoted
                                   ? words.list(passed)
                                   : words(MSG("{0} and {1} more"), passed[0] + ", " + passed[1], passed.size() - 2);
    return text + words(MSG("Passed over: {0}."), quoted);
}

}  // namespace fifteen
