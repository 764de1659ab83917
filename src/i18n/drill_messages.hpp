#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::drill_msg {

inline constexpr Message<> title{"Drills", "Упражнения"};
inline constexpr Message<> subtitle{"Endless cases, each against its exact par",
                                    "Бесконечные задачи, у каждой точная норма"};
inline constexpr Message<> chosen_for_you{"CHOSEN FOR YOU", "ПОДОБРАНО ДЛЯ ВАС"};
inline constexpr Message<> train_now{"Train now", "Тренировка"};
inline constexpr Message<2> plan_length{
    "{0} {0:case|cases}, about {1} {1:minute|minutes}: what is due, and what is weakest.",
    "{0} {0:задача|задачи|задач}, около {1} {1:минуты|минут|минут}: повторение и слабые места."};
inline constexpr Message<> start_training{"Start (T)", "Начать (T)"};
inline constexpr Message<> last_two_tiles{"The last two tiles", "Две последние плитки"};
inline constexpr Message<> other_stages{"The other stages", "Остальные этапы"};
inline constexpr Message<> reading_the_board{"Reading the board", "Чтение поля"};
inline constexpr Message<2> recent_at_par{"{0} of {1} at par", "{0} из {1} в норму"};
inline constexpr Message<2> recent_right{"{0} of {1} right", "{0} из {1} верно"};

inline constexpr Message<> leave{"All drills (Esc)", "К списку (Esc)"};
inline constexpr Message<> lesson{"The lesson", "Урок"};
inline constexpr Message<> dealing{"Dealing…", "Готовлю задачу…"};
inline constexpr Message<> moves{"Moves", "Ходы"};
inline constexpr Message<> par{"Par", "Норма"};
inline constexpr Message<> time{"Time", "Время"};
inline constexpr Message<> cases{"Cases", "Задачи"};
inline constexpr Message<> at_par{"At par", "В норму"};
inline constexpr Message<> right{"Right", "Верно"};
inline constexpr Message<> streak{"In a row", "Подряд"};
inline constexpr Message<> over_par{"Moves over par", "Ходов сверх нормы"};
inline constexpr Message<2> tally{"{0} of {1}", "{0} из {1}"};
inline constexpr Message<3> round_so_far{"{0} of {1} at par · {2} in a row", "в норму {0} из {1} · подряд {2}"};
inline constexpr Message<> hint{"Hint (H)", "Подсказка (H)"};
inline constexpr Message<> show_par{"Par solution (P)", "Решение (P)"};
inline constexpr Message<> show_answer{"Show the answer (P)", "Показать ответ (P)"};
inline constexpr Message<> skip{"Skip (N)", "Пропустить (N)"};
inline constexpr Message<> hint_move{"Slide the tile that the arrow marks.", "Сдвиньте плитку по стрелке."};
inline constexpr Message<> refused{"Tiles with a tick are finished: work round them.",
                                   "Плитки с галочкой уже собраны: обходите их."};
inline constexpr Message<> second_try{"A second try: it does not count towards mastery.",
                                      "Повторная попытка: в зачёт она не идёт."};
inline constexpr Message<> own_moment{"You had this very board in a game, and lost moves here.",
                                      "Это поле было в вашей партии, и здесь вы потеряли ходы."};
inline constexpr Message<> first_set_up{"First (←)", "Первая (←)"};
inline constexpr Message<> mirror_set_up{"Mirror (→)", "Зеркальная (→)"};
inline constexpr Message<> solvable{"Solvable (←)", "Решается (←)"};
inline constexpr Message<> unsolvable{"Not solvable (→)", "Не решается (→)"};

inline constexpr Message<> family_filter{"Family (F)", "Семейство (F)"};
inline constexpr Message<> par_filter{"Par (B)", "Норма (B)"};
inline constexpr Message<> every_family{"All", "Все"};
inline constexpr Message<> every_par{"Any", "Любая"};
inline constexpr Message<> exact_par{"exact", "точно"};
inline constexpr Message<1> case_count{"{0} {0:case|cases}", "{0} {0:задача|задачи|задач}"};
inline constexpr Message<> par_shortest{"Par: fewest moves", "Норма: минимум"};
inline constexpr Message<> par_recipe{"Par: the recipe", "Норма: по рецепту"};
inline constexpr Message<> show_others{"Show the other tiles (G)", "Показывать остальные плитки (G)"};
inline constexpr Message<2> case_of{"Case {0} of {1}", "Задача {0} из {1}"};

inline constexpr Message<> last_case{"The case before", "Предыдущая задача"};
inline constexpr Message<> no_last_case{
    "Use the arrow keys or the mouse. The next case comes as soon as this one ends.",
    "Играйте стрелками или мышью. Следующая задача появится сразу после этой."};
inline constexpr Message<> look_back{"See it (L)", "Посмотреть (L)"};

inline constexpr Message<1> your_moves{"Yours: {0} {0:move|moves}", "У вас: {0} {0:ход|хода|ходов}"};
inline constexpr Message<1> par_moves{"Par: {0} {0:move|moves}", "Норма: {0} {0:ход|хода|ходов}"};
inline constexpr Message<> your_answer{"Your answer", "Ваш ответ"};
inline constexpr Message<> the_board{"The board", "Поле"};
inline constexpr Message<1> nearer_way{"The nearer set-up: {0} {0:move|moves}",
                                       "Ближняя заготовка: {0} {0:ход|хода|ходов}"};
inline constexpr Message<1> shortest_way{"A shortest solution: {0} {0:move|moves}",
                                         "Кратчайший путь: {0} {0:ход|хода|ходов}"};
inline constexpr Message<> smaller_after{"Smaller numbers after each tile", "Меньших чисел после каждой плитки"};
inline constexpr Message<1> first_loss{"Par went out of reach at your move {0}, which is ringed below.",
                                       "Норма стала недостижима после вашего хода {0}: он обведён ниже."};
inline constexpr Message<> watch_then_retry{"Step through both, then try the same case again.",
                                            "Пройдите решение по шагам и попробуйте ту же задачу ещё раз."};
inline constexpr Message<> play{"Play (Space)", "Пуск (пробел)"};
inline constexpr Message<> pause{"Pause (Space)", "Пауза (пробел)"};
inline constexpr Message<> retry{"Retry (R)", "Ещё раз (R)"};
inline constexpr Message<> next{"Next case (Enter)", "Дальше (Enter)"};
inline constexpr Message<> go_on{"Go on (Enter)", "Продолжить (Enter)"};

inline constexpr Message<> trained{"Training done", "Тренировка окончена"};
inline constexpr Message<> trained_advice{
    "What you missed comes back sooner, and what you knew, later. Play a game or two: its costly moments become your next cards.",
    "То, что не вышло, вернётся раньше, а то, что вы знаете, — позже. Сыграйте партию-другую: их дорогие моменты станут новыми карточками."};
inline constexpr Message<> train_again{"Train again (T)", "Ещё тренировка (T)"};
inline constexpr Message<> play_a_game{"Play a game", "Сыграть партию"};

}  // namespace fifteen::text::drill_msg
