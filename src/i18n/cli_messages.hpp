#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::cli_msg {

// Help
inline constexpr Message<2> program_help{
    "Fifteen Coach teaches the 15-puzzle. Without a command it opens the app.\n\n"
    "Usage: fifteen-coach [COMMAND] [OPTIONS]\n\nCommands:\n{0}\n\nOptions:\n{1}\n\n"
    "INPUT is a board such as \"1 2 3/4 0 6/7 5 8\", a file, or - for the standard input.\n"
    "A move letter (U, D, L, R) is the direction of the tile.\n"
    "Exit codes: 0 done; 1 unsolvable, or a check failed; 2 bad input.\n"
    "For a command's own options: fifteen-coach COMMAND --help",
    "Fifteen Coach учит собирать «пятнашки». Без команды открывает приложение.\n\n"
    "Вызов: fifteen-coach [КОМАНДА] [ПАРАМЕТРЫ]\n\nКоманды:\n{0}\n\nПараметры:\n{1}\n\n"
    "INPUT — поле, например \"1 2 3/4 0 6/7 5 8\", файл или - для стандартного ввода.\n"
    "Буква хода (U, D, L, R) — направление плитки.\n"
    "Коды выхода: 0 — готово; 1 — собрать нельзя или проверка не пройдена; 2 — ошибка в данных.\n"
    "Параметры отдельной команды: fifteen-coach КОМАНДА --help"};
inline constexpr Message<3> command_help{"Usage: fifteen-coach {0} [OPTIONS]\n\n{1}.\n\n{2}",
                                         "Вызов: fifteen-coach {0} [ПАРАМЕТРЫ]\n\n{1}.\n\n{2}"};

inline constexpr Message<> open_summary{"Open a board or a game in the app", "Открыть поле или партию в приложении"};
inline constexpr Message<> check_summary{"Say whether a board can be solved, and why",
                                         "Узнать, можно ли собрать поле и почему"};
inline constexpr Message<> solve_summary{"Find the shortest solution, or a method's",
                                         "Найти кратчайшее решение или решение по методу"};
inline constexpr Message<> hint_summary{"Advise the next move and grade each option",
                                        "Подсказать следующий ход и оценить все возможные"};
inline constexpr Message<> review_summary{"Grade every move of a game", "Разобрать партию по ходам"};
inline constexpr Message<> deal_summary{"Deal boards with their move limits", "Выдать расклады с лимитами ходов"};
inline constexpr Message<> lessons_summary{"Prove that lesson scripts work", "Проверить сценарии уроков"};

inline constexpr Message<> json_help{"Print one JSON object a line", "Выводить по объекту JSON в строке"};
inline constexpr Message<> lang_help{"The language; by default the system's", "Язык; по умолчанию системный"};
inline constexpr Message<> help_help{"Print this help", "Показать эту справку"};
inline constexpr Message<> version_help{"Print the version", "Показать версию"};
inline constexpr Message<> input_help{"A board or a game: text, a file, or - for the standard input",
                                      "Поле или партия: текст, файл или - для стандартного ввода"};
inline constexpr Message<> batch_help{"Read a board a line, and answer each in order",
                                      "Читать по полю в строке и отвечать по порядку"};
inline constexpr Message<> size_help{"The board's width and height, such as 5x3", "Ширина и высота поля, например 5x3"};
inline constexpr Message<> goal_help{"standard, blank-first, spiral or a board",
                                     "Цель: standard, blank-first, spiral или поле"};
inline constexpr Message<> moves_help{"The game's moves: letters, tile numbers or a file",
                                      "Ходы партии: буквы, номера плиток или файл"};
inline constexpr Message<> after_help{"Keep only the game's first N moves", "Оставить только первые N ходов партии"};
inline constexpr Message<> blank_moves_help{"Letters are the blank's directions, not the tiles'",
                                            "Буквы — направления пустой клетки, а не плиток"};
inline constexpr Message<> method_help{"beginner, single, corner, pairs, rows, rows-box or fringe",
                                       "Метод: beginner, single, corner, pairs, rows, rows-box или fringe"};
inline constexpr Message<> sideways_help{"Follow the method by columns", "Идти по методу столбцами"};
inline constexpr Message<> advice_help{"Whose advice: method (the default) or shortest",
                                       "Чей совет: method (по умолчанию) или shortest"};
inline constexpr Message<> budget_help{"Search no longer than this, then give bounds",
                                       "Искать не дольше этого, затем выдать границы"};
inline constexpr Message<> threads_help{"How many threads to use", "Сколько потоков использовать"};
inline constexpr Message<> small_tables_help{"Neither build nor load the large tables",
                                             "Не строить и не загружать большие таблицы"};
inline constexpr Message<> level_help{"easy, hard, expert or master", "Уровень: easy, hard, expert или master"};
inline constexpr Message<> seed_help{"A number that gives the same deals everywhere",
                                     "Число, дающее везде одни и те же расклады"};
inline constexpr Message<> count_help{"How many deals", "Сколько раскладов"};
inline constexpr Message<> lessons_path_help{"A script or a folder; by default the course and your own lessons",
                                             "Сценарий или папка; по умолчанию курс и ваши уроки"};

// Refusals and warnings
inline constexpr Message<1> unknown_command{"There is no command “{0}”. See fifteen-coach --help.",
                                            "Команды «{0}» нет. См. fifteen-coach --help."};
inline constexpr Message<1> did_you_mean{"The whole command is “{0}”.", "Команда целиком: «{0}»."};
inline constexpr Message<2> unknown_option{"There is no option {0} here. See {1}.",
                                           "Параметра {0} здесь нет. См. {1}."};
inline constexpr Message<2> extra_argument{"“{0}” is one argument too many. See {1}.",
                                           "«{0}» — лишний аргумент. См. {1}."};
inline constexpr Message<1> bad_arguments{"An option has a value that it does not take. See {0}.",
                                          "Параметру дано значение, которого он не принимает. См. {0}."};
inline constexpr Message<2> needs_parameter{"{0} is missing. See {1}.", "Не хватает {0}. См. {1}."};
inline constexpr Message<1> needs_value{"The option needs a value: {0}.", "Параметру нужно значение: {0}."};
inline constexpr Message<4> needs_number{"{0} takes a whole number from {1} to {2}, not “{3}”.",
                                         "Для {0} нужно целое число от {1} до {2}, а не «{3}»."};
inline constexpr Message<1> needs_seconds{"--budget takes seconds, such as 2.5, not “{0}”.",
                                          "Для --budget нужны секунды, например 2.5, а не «{0}»."};
inline constexpr Message<3> needs_choice{"{0} takes one of {1}, not “{2}”.",
                                         "Для {0} нужно одно из значений {1}, а не «{2}»."};
inline constexpr Message<1> input_twice{"INPUT and {0} cannot both be the standard input.",
                                        "INPUT и {0} не могут оба быть стандартным вводом."};
inline constexpr Message<2> after_too_far{"--after is {0}, but the game has {1} {1:move|moves}.",
                                          "В --after указано {0}, а в партии {1} {1:ход|хода|ходов}."};
inline constexpr Message<> method_needs_standard{"Methods aim at the standard goal. Leave out the method or the goal.",
                                                 "Методы ведут к обычной цели. Уберите метод или цель."};
inline constexpr Message<2> on_line{"Line {0}: {1}", "Строка {0}: {1}"};
inline constexpr Message<> cannot_write{"Cannot write the output.", "Не удаётся записать вывод."};
inline constexpr Message<> out_of_memory{"There is not enough memory.", "Не хватает памяти."};
inline constexpr Message<1> system_fault{"The system reports: {0}", "Система сообщает: {0}"};
inline constexpr Message<> building_tables{"Building the large tables, once", "Строятся большие таблицы (один раз)"};
inline constexpr Message<> awaiting_tables{"Another process is building the tables", "Таблицы строит другой процесс"};
inline constexpr Message<> no_memory_for_tables{
    "There is too little memory for the large tables. The small ones give the same lengths, more slowly.",
    "Для больших таблиц мало памяти. Малые дают те же длины, но медленнее."};
inline constexpr Message<2> tables_not_saved{
    "The large tables could not be saved to {0} ({1}), so they will be built again next time.",
    "Большие таблицы не удалось сохранить в {0} ({1}); в следующий раз они будут построены заново."};

// Answers
inline constexpr Message<> board_label{"Board:", "Поле:"};
inline constexpr Message<> goal_label{"Goal:", "Цель:"};
inline constexpr Message<> method_label{"Method:", "Метод:"};
inline constexpr Message<> length_label{"Length:", "Длина:"};
inline constexpr Message<> letters_label{"Letters:", "Буквы:"};
inline constexpr Message<> tiles_label{"Tiles:", "Плитки:"};
inline constexpr Message<> search_label{"Search:", "Поиск:"};
inline constexpr Message<> shortest_label{"Shortest:", "Кратчайший путь:"};
inline constexpr Message<> stage_label{"Stage:", "Этап:"};
inline constexpr Message<1> after_moves{"after the game's {0} {0:move|moves}", "после {0} {0:хода|ходов|ходов} партии"};
inline constexpr Message<1> try_goal{"It does reach another goal: --goal {0}",
                                     "Зато достижима другая цель: --goal {0}"};
inline constexpr Message<1> move_count{"{0} {0:move|moves}", "{0} {0:ход|хода|ходов}"};
inline constexpr Message<1> proved_shortest{"{0} {0:move|moves}, the shortest",
                                            "{0} {0:ход|хода|ходов}, короче нельзя"};
inline constexpr Message<2> not_proved{
    "{0} {0:move|moves}, not proved shortest: at least {1} are needed (--budget searches longer)",
    "{0} {0:ход|хода|ходов}; возможно, есть короче, но не меньше {1} (--budget продлит поиск)"};
inline constexpr Message<1> none_found{
    "none found in time: at least {0} {0:move|moves} (--budget searches longer)",
    "за отведённое время не найдено: не меньше {0} {0:хода|ходов|ходов} (--budget продлит поиск)"};
inline constexpr Message<2> search_effort{"{0} {0:node|nodes} in {1} ms", "{0} {0:узел|узла|узлов} за {1} мс"};
inline constexpr Message<> no_moves_given{"There are no moves to review. Give them with --moves.",
                                          "Разбирать нечего: ходов нет. Передайте их через --moves."};
inline constexpr Message<> already_solved{"The board is solved.", "Поле собрано."};
inline constexpr Message<> no_hint_yet{"No path was found in time. --budget searches longer.",
                                       "За отведённое время путь не найден. --budget продлит поиск."};
inline constexpr Message<> stage_heading{"Stage", "Этап"};
inline constexpr Message<> moves_heading{"Moves", "Ходы"};
inline constexpr Message<> par_heading{"Par", "Норма"};
inline constexpr Message<> slips_heading{"Slips", "Промахи"};
inline constexpr Message<> tile_heading{"Tile", "Плитка"};
inline constexpr Message<> tiles_heading{"Tiles", "Плитки"};
inline constexpr Message<> letter_heading{"Letter", "Буква"};
inline constexpr Message<> cost_heading{"Cost", "Цена"};
inline constexpr Message<> method_cost_heading{"By the method", "По методу"};
inline constexpr Message<> verdict_heading{"Verdict", "Оценка"};
inline constexpr Message<> unfinished{"unfinished", "не окончен"};
inline constexpr Message<3> moment_line{"{0} (+{1}): {2}", "{0} (+{1}): {2}"};
inline constexpr Message<3> deal_note{"shortest {0}, limit {1}, seed {2}", "кратчайший путь {0}, лимит {1}, зерно {2}"};
inline constexpr Message<2> open_deal_note{"shortest {0}, no limit, seed {1}",
                                           "кратчайший путь {0}, без лимита, зерно {1}"};
inline constexpr Message<2> lesson_sound{"ok      {0}, {1} {1:step|steps}", "готов   {0}, {1} {1:шаг|шага|шагов}"};
inline constexpr Message<1> lesson_broken{"FAILED  {0}", "ОШИБКА  {0}"};

}  // namespace fifteen::text::cli_msg
