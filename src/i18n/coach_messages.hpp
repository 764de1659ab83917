#pragma once

#include "i18n/message.hpp"

/// The arrays are in the order of their enums.
namespace fifteen::text::coach_msg {

inline constexpr std::array<Message<>, 7> method_titles{{
    {"Beginner’s recipe", "Рецепт новичка"},
    {"One tile at a time", "По одной плитке"},
    {"Corner ending", "С угловой концовкой"},
    {"Two at a time", "По две плитки"},
    {"Whole rows", "Целыми рядами"},
    {"Rows and a box", "Ряды и блок"},
    {"Fringe", "Каёмка"},
}};
inline constexpr std::array<Message<>, 7> methods{{
    {"beginner’s recipe", "рецепт новичка"},
    {"one tile at a time", "по одной плитке"},
    {"corner ending", "с угловой концовкой"},
    {"two at a time", "по две плитки"},
    {"whole rows", "целыми рядами"},
    {"rows and a box", "ряды и блок"},
    {"fringe", "каёмка"},
}};
inline constexpr std::array<Message<>, 7> method_blurbs{{
    {"Just what the first lessons teach: park, bring, turn in.",
     "Ровно то, чему учат первые уроки: припарковать, подвести, завести."},
    {"Tile by tile, each line’s last two as a pair, then the last six cells at once.",
     "Плитка за плиткой, две последние в ряду — парой, затем последние шесть клеток разом."},
    {"Tile by tile and pair by pair, down to the last four cells.",
     "Плитка за плиткой и пара за парой, до последних четырёх клеток."},
    {"Two tiles travel home together.", "Две плитки идут на места вместе."},
    {"Read a whole row first, and nudge its tiles on the way.",
     "Сначала оцените весь ряд и подталкивайте его плитки по пути."},
    {"Whole rows, then the bottom two rows as one box.", "Целые ряды, затем два нижних ряда как один блок."},
    {"A row, then a column, and so on, as speed solvers do.",
     "Ряд, затем столбец и так далее, как в скоростной сборке."},
}};
inline constexpr std::array<Message<>, 2> orders{{{"by rows", "по рядам"}, {"sideways", "по столбцам"}}};
inline constexpr Message<4> too_large{
    "The method “{0}” does not fit a {1}×{2} board: one of its tables would need more than {3} entries.",
    "Метод «{0}» не подходит для поля {1}×{2}: число записей в одной из его таблиц превысило бы {3}."};

inline constexpr Message<> last_four{"last four", "квадрат"};
inline constexpr Message<> last_six{"last six", "шестёрка"};
inline constexpr Message<1> last_cells{"last {0}", "блок из {0}"};

inline constexpr Message<1> goal_one{"Now: bring {0} home", "Сейчас: поставьте {0} на место"};
inline constexpr Message<1> goal_two{"Now: bring {0} home together", "Сейчас: поставьте {0} на места вместе"};
inline constexpr Message<1> goal_pair{"Now: bring {0} in as a pair", "Сейчас: заведите {0} парой"};
inline constexpr Message<1> goal_row{"Now: build the row {0}", "Сейчас: соберите ряд {0}"};
inline constexpr Message<1> goal_column{"Now: build the column {0}", "Сейчас: соберите столбец {0}"};
inline constexpr Message<1> goal_four{"Now: turn {0} into place", "Сейчас: проверните {0} на места"};
inline constexpr Message<> goal_six{"Now: solve the last six cells", "Сейчас: соберите последние шесть клеток"};
inline constexpr Message<1> goal_box{"Now: solve the last {0} {0:cell|cells} as one box",
                                     "Сейчас: соберите последние {0} {0:клетку|клетки|клеток} как один блок"};
inline constexpr Message<1> at_best{"{0} {0:move|moves} at best", "В лучшем случае {0} {0:ход|хода|ходов}"};
inline constexpr Message<1> by_recipe{"{0} {0:move|moves} by the recipe", "По рецепту {0} {0:ход|хода|ходов}"};

inline constexpr std::array<Message<>, 8> marks{{
    {"best", "лучший"},
    {"shortcut", "срезка"},
    {"method", "по методу"},
    {"slip", "промах"},
    {"taken back", "ход назад"},
    {"on the method", "по методу"},
    {"off the method", "не по методу"},
    {"unknown", "неизвестно"},
}};
inline constexpr std::array<Message<>, 8> mark_titles{{
    {"Best", "Лучший"},
    {"Shortcut", "Срезка"},
    {"Method +2", "По методу +2"},
    {"Slip +2", "Промах +2"},
    {"Taken back", "Ход назад"},
    {"On the method", "По методу"},
    {"Off the method", "Не по методу"},
    {"Not graded", "Без оценки"},
}};
inline constexpr std::array<Message<>, 10> remedies{{
    {"Plan a stage before you start it", "Продумывайте этап, прежде чем начать его"},
    {"Look before you slide, rather than going back and forth", "Сначала смотрите, потом ходите, а не туда и обратно"},
    {"Keep the blank out of finished tiles", "Не заводите пустую клетку в собранную часть"},
    {"Bring a line’s last two tiles in together", "Заводите две последние плитки ряда вместе"},
    {"Practise the escape for a reversed pair", "Отработайте выход из ловушки, когда пара стоит наоборот"},
    {"Slide the wanted tile only towards its place", "Двигайте нужную плитку только к её месту"},
    {"Walk the blank by the shortest route", "Ведите пустую клетку кратчайшей дорогой"},
    {"Compare both set-ups before you start a pair", "Сравнивайте обе заготовки, прежде чем браться за пару"},
    {"In the ending, choose the square before you turn", "В концовке сначала выбирайте квадрат, потом крутите"},
    {"In the ending, check which way round is shorter", "В концовке проверяйте, в какую сторону крутить ближе"},
}};

inline constexpr Message<1> exactly{"{0} {0:move|moves}", "{0} {0:ход|хода|ходов}"};
inline constexpr Message<1> at_least{"at least {0} {0:move|moves}", "не меньше {0} {0:хода|ходов|ходов}"};
inline constexpr Message<2> between{"at least {0} and at most {1} {1:move|moves}",
                                    "не меньше {0} и не больше {1} {1:хода|ходов|ходов}"};
inline constexpr Message<1> still_needed{"{0} still needed", "{0} до конца"};
inline constexpr Message<3> books{"{0} shortest + {1} price of the method + {2} lost to slips",
                                  "{0} (кратчайший путь) + {1} (цена метода) + {2} (промахи)"};
inline constexpr Message<> unsolvable{"No slides lead from this board to its goal, so no move can be graded.",
                                      "Из этой позиции цель недостижима, поэтому ходы оценить нельзя."};
inline constexpr Message<1> off_method_count{"{0} off the method", "из них {0} не по методу"};
inline constexpr Message<1> shortest_is{"the shortest path takes {0}", "кратчайший путь — {0}"};
inline constexpr Message<1> one_move{"Move {0}", "Ход {0}"};
inline constexpr Message<2> move_run{"Moves {0}–{1}", "Ходы {0}–{1}"};

inline constexpr Message<4> followed{
    "This game looks like “{0}”: {1} of {2} {2:move|moves} fit it, and only {3} the chosen method.",
    "Похоже на метод «{0}»: ему отвечают {1} из {2} {2:хода|ходов|ходов}, а выбранному — только {3}."};

inline constexpr Message<2> focus_habit{"{0}: that would have saved {1} {1:move|moves} here.",
                                        "{0}: здесь это сберегло бы {1} {1:ход|хода|ходов}."};
inline constexpr Message<2> focus_stage{"Practise the stage “{0}”: you lost {1} {1:move|moves} there.",
                                        "Потренируйте этап «{0}»: на нём вы потеряли {1} {1:ход|хода|ходов}."};
inline constexpr Message<1> focus_slips{
    "Retry the costliest moments: slips lost you {0} {0:move|moves}.",
    "Переиграйте самые дорогие моменты: на промахах вы потеряли {0} {0:ход|хода|ходов}."};
inline constexpr Message<2> focus_method{
    "You know your method. Learn “{0}” next: it would have saved {1} {1:move|moves} here.",
    "Своим методом вы владеете. Освойте метод «{0}»: здесь он сберёг бы {1} {1:ход|хода|ходов}."};
inline constexpr Message<2> focus_order{
    "You know your method. Weigh both orders first: going {0} would have saved {1} {1:move|moves} here.",
    "Своим методом вы владеете. Сравнивайте оба порядка: сборка {0} сберегла бы здесь {1} {1:ход|хода|ходов}."};
inline constexpr Message<1> focus_shortcuts{
    "A clean game. Look for shortcuts next: the computer needs {0} {0:move|moves} fewer.",
    "Чистая партия. Теперь ищите срезки: компьютеру нужно на {0} {0:ход|хода|ходов} меньше."};
inline constexpr Message<> focus_finish{"No slips so far. Next time, play on to the end.",
                                        "Пока ни одного промаха. В следующий раз доиграйте до конца."};
inline constexpr Message<> focus_flawless{"Flawless: the computer found nothing shorter. Try a harder deal.",
                                          "Безупречно: компьютер не нашёл пути короче. Возьмите расклад потруднее."};

// Why a move got its mark.
inline constexpr Message<1> you_moved{"You moved {0}", "Вы сдвинули {0}"};
inline constexpr Message<> took_back{"That takes back your last move.", "Это отменяет ваш последний ход."};
inline constexpr Message<> backed_out{"You took it back later, so its two moves count as lost.",
                                      "Позже вы его отменили, поэтому два хода считаются потерянными."};
inline constexpr Message<1> broke_finished{"{0} was finished, and now has to be put back.",
                                           "Плитка {0} уже стояла на месте, и теперь её придётся вернуть."};
inline constexpr Message<2> placed_alone{"{0} went home alone, and {1} cannot follow without moving it.",
                                         "Плитка {0} встала на место одна, и {1} не войдёт, пока её не сдвинуть."};
inline constexpr Message<1> reversed{"The pair is reversed: {0} is trapped, and needs the escape.",
                                     "Пара стоит наоборот: {0} в ловушке, и её нужно оттуда вывести."};
inline constexpr Message<1> pushed_away{"That pushed {0} away from where it is going.",
                                        "Плитка {0} отодвинулась от своей цели."};
inline constexpr Message<3> long_way{
    "The blank took the long way to {0}: it had {1} {1:step|steps} to go, and now has {2}.",
    "Пустая клетка пошла к плитке {0} в обход: до неё {1:был|было|было} {1} {1:шаг|шага|шагов}, а теперь {2}."};
inline constexpr Message<1> walked_off{"The blank was already in place for {0}, and walked away.",
                                       "Пустая клетка уже стояла где нужно для плитки {0}, но ушла."};
inline constexpr Message<3> missed_set_up{
    "The set-up with {0} parked was nearer: {1} {1:move|moves} against {2}.",
    "Заготовка с припаркованной плиткой {0} была ближе: {1} {1:ход|хода|ходов} против {2}."};
inline constexpr Message<1> wrong_square{"The square to turn was the one with {0}.",
                                         "Крутить нужно было квадрат с плитками {0}."};
inline constexpr Message<1> wrong_way{"The square with {0} had to turn the other way.",
                                      "Квадрат с плитками {0} нужно было крутить в другую сторону."};

inline constexpr Message<1> the_tile{"Tile {0}", "плитки {0}"};
inline constexpr Message<1> the_tiles{"The group {0}", "плиток {0}"};
inline constexpr Message<1> the_pair{"The pair {0}", "пары {0}"};
inline constexpr Message<> the_ending{"The ending", "концовки"};
inline constexpr Message<3> stage_change{
    "{0} was {1} {1:move|moves} away and is now {2}.",
    "Для {0} {1:оставался|оставалось|оставалось} {1} {1:ход|хода|ходов}, теперь {2}."};
inline constexpr Message<2> stage_same{"{0} is still {1} {1:move|moves} away.",
                                       "Для {0} по-прежнему {1:нужен|нужно|нужно} {1} {1:ход|хода|ходов}."};
inline constexpr Message<2> stage_now{"{0} is now {1} {1:move|moves} away.",
                                      "Для {0} {1:остался|осталось|осталось} {1} {1:ход|хода|ходов}."};
inline constexpr Message<1> stage_done{"{0} is done.", "Сборка {0} завершена."};
inline constexpr Message<> solved{"That solves the board.", "Головоломка собрана."};
inline constexpr Message<1> kept_on_method{"Moving {0} would have kept you on the method.",
                                           "По методу нужно было сдвинуть {0}."};
inline constexpr Message<1> was_shortest{"Moving {0} was on a shortest path.",
                                         "На кратчайшем пути был ход плиткой {0}."};
inline constexpr Message<2> shortest_change{"The shortest finish went from {0} to {1}.",
                                            "Кратчайший путь до конца: было {0}, стало {1}."};
inline constexpr Message<> method_price{"Right by the method; the two extra moves are its price, not your fault.",
                                        "По методу всё верно; два лишних хода — его цена, а не ваша ошибка."};
inline constexpr Message<> shortcut{"Off the method, but on a shortest path.",
                                    "Не по методу, зато по кратчайшему пути."};
inline constexpr Message<> not_graded{"The shortest path from here is not known.",
                                      "Кратчайший путь отсюда неизвестен."};

// Hints.
inline constexpr Message<1> hint_shortest{"The shortest finish takes {0} {0:move|moves}.",
                                          "Кратчайший путь до конца — {0} {0:ход|хода|ходов}."};
inline constexpr Message<1> hint_best_known{
    "The best finish found takes {0} {0:move|moves}; there may be a shorter one.",
    "Лучший найденный путь — {0} {0:ход|хода|ходов}; возможно, есть и короче."};
inline constexpr Message<2> set_up_row{"Aim for this set-up: {0} on {1}’s home, with {1} just below it.",
                                       "Стройте заготовку: {0} на месте плитки {1}, а {1} прямо под ней."};
inline constexpr Message<2> set_up_column{"Aim for this set-up: {0} on {1}’s home, with {1} just to its right.",
                                          "Стройте заготовку: {0} на месте плитки {1}, а {1} справа от неё."};
inline constexpr Message<2> park{"Park: take {0} to {1}’s home.", "Припаркуйте: приведите {0} на место плитки {1}."};
inline constexpr Message<2> bring{"Bring: leave {0} parked, and lead {1} up to it.",
                                  "Подведите: не трогая припаркованную {0}, приведите к ней {1}."};
inline constexpr Message<2> turn_in{"Turn in: walk the blank round both, then slide {0} and {1}.",
                                    "Заведите пару: обойдите обе плитки пустой клеткой и сдвиньте {0}, затем {1}."};
inline constexpr Message<2> escape{
    "Escape: with {0} parked, {1} is trapped. Free it with a big lap, then a small lap back.",
    "Выйдите из ловушки: припаркованная {0} запирает {1}. Сделайте большой круг, потом малый обратно."};
inline constexpr Message<1> last_move_in{"One move is left: {0} goes home.", "Остался один ход: {0} встаёт на место."};
inline constexpr Message<1> aim_one{"Walk the blank round to the side of {0} that faces its home, then slide it.",
                                    "Подведите пустую клетку к плитке {0} со стороны её места и сдвиньте плитку."};
inline constexpr Message<> aim_several{"Gather these tiles near their homes, so that they slide in one after another.",
                                       "Соберите эти плитки возле их мест, чтобы они вошли одна за другой."};
inline constexpr Message<> aim_box{"Turn one square at a time; each lap moves its three tiles one place on.",
                                   "Крутите по одному квадрату: каждый круг сдвигает три его плитки на одно место."};
inline constexpr Message<> aim_four{"Lead the blank round the square, the shorter way, until all three are home.",
                                    "Ведите пустую клетку по кругу в ближнюю сторону, пока все три плитки не встанут."};
inline constexpr Message<1> move_tile{"Move {0}.", "Сдвиньте {0}."};
inline constexpr Message<2> whole_stage{"The stage in {0} {0:move|moves}: {1}.",
                                        "Весь этап за {0} {0:ход|хода|ходов}: {1}."};
inline constexpr Message<2> whole_path{"The finish in {0} {0:move|moves}: {1}.",
                                       "До конца за {0} {0:ход|хода|ходов}: {1}."};
inline constexpr Message<3> near_finish{
    "A finish is only {0} {0:move|moves} away, starting with {1}; the method would take {2}.",
    "До конца всего {0} {0:ход|хода|ходов}, начиная с плитки {1}; по методу выйдет {2}."};
inline constexpr Message<3> undoes_shortcut{
    "That undoes your shortcut. Or go on with {1}: the short line takes {0} {0:move|moves}, the method {2}.",
    "Это отменит вашу срезку. Можно продолжить плиткой {1}: кратчайший путь — {0} {0:ход|хода|ходов}, по методу — {2}."};

}  // namespace fifteen::text::coach_msg
