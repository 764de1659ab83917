#include "common/words/notation_words.hpp"

#include <algorithm>

#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::text {
namespace read_msg {
namespace {

constexpr Message<2> at_line{"Line {0}: {1}", "Строка {0}: {1}"};
constexpr Message<3> at_column{"Line {0}, column {1}: {2}", "Строка {0}, позиция {1}: {2}"};
constexpr Message<2> in_field{"In “{0}”: {1}", "В «{0}»: {1}"};
constexpr Message<2> either{"{0} or {1}", "{0} или {1}"};
constexpr Message<2> and_more{"{0} and {1} more", "{0} и ещё {1}"};

constexpr Message<> no_board{"there is no board here. Write one row by row, like 1 2 3/4 5 6/7 0 8.",
                             "здесь нет поля. Запишите его по рядам, например 1 2 3/4 5 6/7 0 8."};
constexpr Message<> not_text{"this is not a text file. Save a spreadsheet as CSV, or copy its cells.",
                             "это не текстовый файл. Сохраните таблицу как CSV или скопируйте её ячейки."};
constexpr Message<1> unexpected{"“{0}” is neither a tile nor the blank.", "«{0}» — не плитка и не пустая клетка."};
constexpr Message<3> ragged{"row {0} has {1} {1:cell|cells}, but should have {2}.",
                            "в ряду {0} — {1} {1:клетка|клетки|клеток}, а должно быть {2}."};
constexpr Message<> the_blank{"the blank", "пустая клетка"};
constexpr Message<1> twice{"{0} is there twice", "{0} встречается дважды"};
constexpr Message<2> many_times{"{0} is there {1} times", "{0} встречается {1} {1:раз|раза|раз}"};
constexpr Message<1> several_repeated{"{0} are repeated", "{0} повторяются"};
constexpr Message<1> one_missing{"{0} is missing", "{0} отсутствует"};
constexpr Message<1> several_missing{"{0} are missing", "{0} отсутствуют"};
constexpr Message<2> foreign{"a {1} board has no tile {0}", "на поле {1} нет плитки {0}"};
constexpr Message<2> needs_size{"a list of {0} cells could be {1}.", "список из {0} клеток может быть полем {1}."};
constexpr Message<> size_by_flag{"Say which with --size (width x height), or put / between the rows.",
                                 "Укажите размер через --size (ширина x высота) или разделите ряды знаком /."};
constexpr Message<> size_by_rows{"Put / between the rows, or write each on its own line.",
                                 "Разделите ряды знаком / или запишите каждый с новой строки."};
constexpr Message<1> cell_count{
    "no board has {0} {0:cell|cells}. Is a tile or the blank (0) left out?",
    "не бывает поля, в котором {0} {0:клетка|клетки|клеток}. Не пропущена ли плитка или пустая клетка (0)?"};
constexpr Message<3> wrong_count{"a {0} board has {1} cells, but here there {2:is|are} {2}.",
                                 "клеток на поле {0} должно быть {1}, а здесь их {2}."};
constexpr Message<2> wrong_size{"the size should be {0}, but this board is {1}.",
                                "задан размер {0}, а у этого поля размер {1}."};
constexpr Message<1> bad_size{"“{0}” is not a size. Write the width and the height, like 4x4.",
                              "«{0}» — не размер. Укажите ширину и высоту, например 4x4."};
constexpr Message<2> too_small{"a {0} board is too small: the least is {1}.",
                               "поле {0} слишком мало: наименьшее — {1}."};
constexpr Message<2> too_large{"a {0} board is too large: the limit is {1}.", "поле {0} слишком велико: предел — {1}."};
constexpr Message<1> too_many_cells{"the board is too large: the limit is {0}.", "поле слишком велико: предел — {0}."};
constexpr Message<> several_boards{"a second board starts here.", "здесь начинается второе поле."};
constexpr Message<> one_by_flag{"Give one, or use --batch for a board a line.",
                                "Оставьте одно или используйте --batch: по полю в строке."};
constexpr Message<> one_by_label{"Keep one, or put “goal:” before the goal.",
                                 "Оставьте одно или напишите «цель:» перед целью."};
constexpr Message<1> random_seed{
    "“{0}” is a random seed, not a board. In Simon Tatham’s Fifteen, copy the game id from Game > Specific instead.",
    "«{0}» — зерно случайных чисел, а не поле. В Fifteen Саймона Тэтхэма скопируйте код игры (game id) из меню Game > Specific."};
constexpr Message<1> not_a_move{
    "“{0}” is not a move. Use U, D, L and R (U2 is two moves), arrows, or tile numbers.",
    "«{0}» — не ход. Подойдут буквы U, D, L и R (U2 — два хода), стрелки или номера плиток."};
constexpr Message<1> count_or_tile{
    "“{0}” could be a count or a tile. Write the moves as letters, with any count after its letter (U2).",
    "«{0}» может быть и числом ходов, и плиткой. Запишите ходы буквами, а число ставьте после буквы (U2)."};
constexpr Message<2> illegal_letter{"move {0} ({1}) is not legal: no tile can slide that way.",
                                    "ход {0} ({1}) невозможен: ни одна плитка так не сдвигается."};
constexpr Message<2> not_as_tiles{
    "move {0} ({1}) is not legal as a tile’s direction, but all the moves are legal as the blank’s.",
    "ход {0} ({1}) невозможен как направление плитки, но все ходы возможны как направления пустой клетки."};
constexpr Message<2> not_as_blank{
    "move {0} ({1}) is not legal as the blank’s direction, but all the moves are legal as the tiles’.",
    "ход {0} ({1}) невозможен как направление пустой клетки, но все ходы возможны как направления плиток."};
constexpr Message<> add_blank_flag{"Try --blank-moves.", "Попробуйте --blank-moves."};
constexpr Message<> drop_blank_flag{"Try without --blank-moves.", "Попробуйте без --blank-moves."};
constexpr Message<> switch_letters{"Change what the letters move.", "Переключите, что двигают буквы."};
constexpr Message<2> illegal_tile{"move {0} is not legal: tile {1} cannot slide there into the blank.",
                                  "ход {0} невозможен: плитку {1} нельзя сдвинуть в пустую клетку."};
constexpr Message<1> game_too_long{"the game is too long: the limit is {0} moves.",
                                   "партия слишком длинная: предел — {0} {0:ход|хода|ходов}."};
constexpr Message<1> input_too_large{"the input is too large: the limit is {0} MiB.",
                                     "данных слишком много: предел — {0} МиБ."};
constexpr Message<2> goal_size{"the board is {0}, but the goal is {1}.", "размер поля — {0}, а цели — {1}."};
constexpr Message<2> unknown_goal{"“{0}” is not a goal. Use {1} or a board.",
                                  "«{0}» — не цель. Подойдут {1} или поле."};
constexpr Message<2> bad_field{"“{1}” is not a valid value of “{0}”.", "«{1}» — недопустимое значение для «{0}»."};
constexpr Message<1> repeated_field{"“{0}” is given twice.", "«{0}» указано дважды."};
constexpr Message<1> missing_field{"“{0}” is missing.", "не указано «{0}»."};
constexpr Message<2> wrong_length{"the game should have {0} {0:move|moves}, but has {1}. Was it cut short?",
                                  "в партии должно быть ходов: {0}, а записано {1}. Не обрезана ли она?"};
constexpr Message<1> newer_format{
    "format “{0}” is unknown to this version of Fifteen Coach. A newer one may read it.",
    "формат «{0}» этой версии Fifteen Coach неизвестен. Возможно, его прочтёт более новая."};
constexpr Message<> bad_json{"this is not valid JSON.", "это неправильный JSON."};
constexpr Message<1> broken_save{"the save file is damaged at “{0}”.", "файл сохранения повреждён: «{0}»."};
constexpr Message<1> other_puzzle{"this is a saved game of {0}, not of Fifteen.",
                                  "это сохранение игры {0}, а не Fifteen."};
constexpr Message<1> no_such_file{"there is no file “{0}”.", "файла «{0}» нет."};
constexpr Message<1> is_folder{"“{0}” is a folder, not a file.", "«{0}» — папка, а не файл."};
constexpr Message<1> unreadable{"cannot read “{0}”. Check its permissions.",
                                "не удаётся прочитать «{0}». Проверьте права доступа."};

std::string tile_list(const Words& words, std::vector<int> tiles) {
    constexpr std::size_t most_named = 6;
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    std::vector<std::string> names;
    names.reserve(tiles.size());
    for (const int tile : tiles) names.push_back(tile == 0 ? words(the_blank) : std::to_string(tile));
    if (names.size() <= most_named) return words.list(names);
    return words(and_more, names[0] + ", " + names[1] + ", " + names[2], names.size() - 3);
}

std::string wrong_tiles(const Words& words, const notation::ReadError& error, const std::string& size) {
    std::vector<std::string> faults;
    if (const auto& again = error.repeated; !again.empty()) {
        const std::string tiles = tile_list(words, again);
        if (std::ranges::count(again, again.front()) != std::ssize(again))
            faults.push_back(words(several_repeated, tiles));
        else
            faults.push_back(again.size() == 1 ? words(twice, tiles) : words(many_times, tiles, again.size() + 1));
    }
    if (!error.foreign.empty()) faults.push_back(words(foreign, error.foreign.front(), size));
    faults.push_back(words(error.missing.size() == 1 ? one_missing : several_missing, tile_list(words, error.missing)));
    return words.list(faults) + '.';
}

std::string cause(const Words& words, const notation::ReadError& error, Audience audience) {
    using enum notation::Fault;
    const auto size = [&](std::size_t i) { return i < error.sizes.size() ? notation::write_size(error.sizes[i]) : ""; };
    const auto fix = [&](const Message<>& by_flag, const Message<>& in_app) {
        return ' ' + words(audience == Audience::CommandLine ? by_flag : in_app);
    };
    const std::string largest = notation::write_size({max_side, max_side});
    switch (error.fault) {
        case NoBoard: return words(no_board);
        case NotText: return words(not_text);
        case Unexpected: return words(unexpected, error.text);
        case Ragged: return words(ragged, error.ordinal, error.found, error.expected);
        case WrongTiles: return wrong_tiles(words, error, size(0));
        case NeedsSize: {
            std::string sizes = size(0);
            for (std::size_t i = 1; i < error.sizes.size(); ++i) sizes = words(either, sizes, size(i));
            return words(needs_size, error.found, sizes) + fix(size_by_flag, size_by_rows);
        }
        case CellCount: return words(cell_count, error.found);
        case WrongSize:
            if (error.sizes.size() == 1) return words(wrong_count, size(0), error.sizes[0].cells(), error.found);
            return words(wrong_size, size(0), size(1));
        case BadSize: return words(bad_size, error.text);
        case BoardTooSmall: return words(too_small, size(0), notation::write_size({min_side, min_side}));
        case BoardTooLarge:
            return error.sizes.empty() ? words(too_many_cells, largest) : words(too_large, size(0), largest);
        case SeveralBoards: return words(several_boards) + fix(one_by_flag, one_by_label);
        case RandomSeed: return words(random_seed, error.text);
        case NotAMove: return words(not_a_move, error.text);
        case CountOrTile: return words(count_or_tile, error.text);
        case IllegalLetter: return words(illegal_letter, error.ordinal, error.text);
        case OtherLetters: return words(not_as_tiles, error.ordinal, error.text) + fix(add_blank_flag, switch_letters);
        case TileLetters: return words(not_as_blank, error.ordinal, error.text) + fix(drop_blank_flag, switch_letters);
        case IllegalTile: return words(illegal_tile, error.ordinal, error.text);
        case GameTooLong: return words(game_too_long, max_game_moves);
        case InputTooLarge: return words(input_too_large, notation::max_input_bytes >> 20U);
        case GoalSize: return words(goal_size, size(0), size(1));
        case UnknownGoal: {
            std::string names;
            for (const std::string_view name : goal_names.names) names.append(names.empty() ? "" : ", ").append(name);
            return words(unknown_goal, error.text, names);
        }
        case BadField: return words(bad_field, error.field, error.text);
        case RepeatedField: return words(repeated_field, error.field);
        case MissingField: return words(missing_field, error.field);
        case WrongLength: return words(wrong_length, error.expected, error.found);
        case NewerFormat: return words(newer_format, error.text);
        case BadJson: return words(bad_json);
        case BrokenSave: return words(broken_save, error.text);
        case OtherPuzzle: return words(other_puzzle, error.text);
        case NoSuchFile: return words(no_such_file, error.text);
        case IsFolder: return words(is_folder, error.text);
        case Unreadable: return words(unreadable, error.text);
    }
    return {};
}

/// Raises a first letter, Latin or Russian.
std::string as_sentence(std::string text) {
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    const unsigned letter =
        (static_cast<unsigned char>(text[0]) & 0x1FU) << 6U | (static_cast<unsigned char>(text[1]) & 0x3FU);
    if ((text[0] == '\xD0' || text[0] == '\xD1') && letter >= U'а' && letter <= U'я') {
        text[0] = '\xD0';
        text[1] = static_cast<char>(0x80U | ((letter - 0x20) & 0x3FU));
    }
    return text;
}

}  // namespace
}  // namespace read_msg

std::string describe(const Words& words, const notation::ReadError& error, Audience audience) {
    using enum notation::Fault;
    const std::string cause = read_msg::cause(words, error, audience);
    if (error.place.column > 0) return words(read_msg::at_column, error.place.line, error.place.column, cause);
    if (error.place.line > 0) return words(read_msg::at_line, error.place.line, cause);
    const bool names_field = error.fault == BadField || error.fault == RepeatedField || error.fault == MissingField;
    if (!error.field.empty() && !names_field) return words(read_msg::in_field, error.field, cause);
    return read_msg::as_sentence(cause);
}

}  // namespace fifteen::text
