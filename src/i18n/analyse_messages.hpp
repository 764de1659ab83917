#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::analyse_msg {

inline constexpr Message<> title{"Analyse", "Анализ"};
inline constexpr Message<3> about{"{0}×{1} · goal: {2}", "{0}×{1} · цель: {2}"};
inline constexpr Message<> own_goal{"Your own", "Своя"};
inline constexpr Message<> write{"Type or paste (T)", "Ввести текст (T)"};
inline constexpr Message<> browse{"Open a file (O)", "Открыть файл (O)"};
inline constexpr Message<> undo{"Undo", "Отменить"};
inline constexpr Message<> tool_moves{"Moves", "Ходы"};
inline constexpr Message<> tool_board{"Arrange tiles", "Расставить"};
inline constexpr Message<> tool_goal{"Goal", "Цель"};

inline constexpr Message<> shortest{"Shortest from here", "Кратчайший путь"};
inline constexpr Message<> bounds{"Shortest: bounds", "Границы пути"};
inline constexpr Message<> thinking{"thinking…", "думаю…"};
inline constexpr Message<1> search_longer{"Search for {0} s more", "Искать ещё {0} с"};
inline constexpr Message<> ways_out{"What can be done", "Что можно сделать"};
inline constexpr Message<2> swap{"Swap {0} and {1}", "Поменять {0} и {1}"};
inline constexpr Message<> other_goals{"As it stands, it does reach:", "Без перестановки достижимы цели:"};
inline constexpr Message<> no_other_goal{"As it stands, it reaches none of the usual goals.",
                                         "Без перестановки ни одна из обычных целей недостижима."};

inline constexpr Message<> line_own{"Your moves", "Ваши ходы"};
inline constexpr Message<> line_shortest{"Shortest", "Кратчайший"};
inline constexpr Message<> line_method{"By the method", "По методу"};
inline constexpr Message<> no_moves{"Slide the tiles to try moves of your own. Each is graded here.",
                                    "Двигайте плитки, чтобы попробовать свои ходы. Здесь появится оценка каждого."};
inline constexpr Message<1> own_length{"{0} {0:move|moves}", "{0} {0:ход|хода|ходов}"};
inline constexpr Message<1> shortest_length{"{0} {0:move|moves}; no way is shorter",
                                            "{0} {0:ход|хода|ходов}; короче нельзя"};
inline constexpr Message<1> found_length{"{0} {0:move|moves}; a shorter way may exist",
                                         "{0} {0:ход|хода|ходов}; возможно, есть короче"};
inline constexpr Message<2> after_own{"Your {0}, then {1}", "Ваших — {0}, затем {1}"};
inline constexpr Message<2> place{"Move {0} of {1}", "Ход {0} из {1}"};
inline constexpr Message<> back{"Back (Z)", "Назад (Z)"};
inline constexpr Message<> next{"Next (Y)", "Вперёд (Y)"};
inline constexpr Message<> play{"Show (Space)", "Показ (пробел)"};
inline constexpr Message<> pause{"Pause (Space)", "Пауза (пробел)"};
inline constexpr Message<3> step_mark{"Move {0}, tile {1}: {2}", "Ход {0}, плитка {1}: {2}"};

inline constexpr Message<> play_board{"Play this board", "Играть этот расклад"};
inline constexpr Message<> review_game{"Review the game", "Разобрать партию"};
inline constexpr Message<> copy{"Copy", "Копировать"};
inline constexpr Message<> copy_board{"Board", "Поле"};
inline constexpr Message<> copy_letters{"Letters", "Буквы"};
inline constexpr Message<> copy_tiles{"Tiles", "Плитки"};
inline constexpr Message<> copy_game{"Game", "Партия"};

inline constexpr Message<> arrange_heading{"Match your own puzzle", "Повторите свою головоломку"};
inline constexpr Message<> goal_heading{"Choose or arrange the goal", "Выберите или расставьте цель"};
inline constexpr Message<> arrange_help{
    "Drag a tile to its place, or click two cells to swap them. The arrow keys and Space do the same.\n\n"
    "Or type the numbers row by row, with **0** for the blank. Press **Enter** after a number that could go on, such as 1.",
    "Перетащите плитку на её место или щёлкните две клетки, чтобы поменять их. То же делают стрелки и пробел.\n\n"
    "Или вводите числа ряд за рядом, **0** — пустая клетка. После числа, у которого может быть вторая цифра (например, 1), нажмите **Enter**."};
inline constexpr Message<> in_order{"Put in order", "По порядку"};
inline constexpr Message<> shuffle{"Shuffle", "Перемешать"};
inline constexpr Message<> done{"Done", "Готово"};

inline constexpr Message<> write_heading{"Type or paste a board or a game", "Введите или вставьте поле или партию"};
inline constexpr Message<> write_goal_heading{"Type or paste the goal", "Введите или вставьте цель"};
inline constexpr Message<> placeholder{"1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7",
                                       "1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7"};
inline constexpr Message<> forms{
    "A grid, a list or spreadsheet cells, with 0 or _ for the blank. Moves may follow, as letters (R D2 L) or tile numbers. "
    "Letters alone scramble the solved board. Simon Tatham’s game ids and saves work too.",
    "Таблица, список или ячейки, где пустая клетка — 0 или _. Дальше могут идти ходы: буквы (R D2 L) или номера плиток. "
    "Одни буквы перемешивают собранное поле. Подойдут и коды игр и сохранения Саймона Тэтхэма."};
inline constexpr Message<2> reads_as_board{"A {0}×{1} board.", "Поле {0}×{1}."};
inline constexpr Message<3> reads_as_game{"A {0}×{1} game of {2} {2:move|moves}.",
                                          "Партия {0}×{1}, {2} {2:ход|хода|ходов}."};
inline constexpr Message<> letters_move{"Letters move", "Буквы двигают"};
inline constexpr Message<> letters_tile{"the tile", "плитку"};
inline constexpr Message<> letters_blank{"the blank", "пустую клетку"};
inline constexpr Message<> accept{"Load (Ctrl+Enter)", "Загрузить (Ctrl+Enter)"};
inline constexpr Message<> cancel{"Cancel", "Отмена"};

inline constexpr Message<> files_heading{"Open a board or a game", "Открыть поле или партию"};
inline constexpr Message<> folder_up{"↑ Up", "↑ Выше"};
inline constexpr Message<> path_placeholder{"A name or a whole path", "Имя или полный путь"};
inline constexpr Message<> open_path{"Open (Enter)", "Открыть (Enter)"};
inline constexpr Message<> empty_folder{"This folder is empty.", "Эта папка пуста."};
inline constexpr Message<> drop_tip{"You can also drop a file on the window.",
                                    "Файл можно и просто перетащить в окно."};

}  // namespace fifteen::text::analyse_msg
