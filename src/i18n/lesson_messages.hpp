#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::course_msg {

/// By `training::Chapter`.
inline constexpr std::array<Message<>, 5> chapters{{{"First solve", "Первая сборка"},
                                                    {"Fewer moves", "Меньше ходов"},
                                                    {"Why it works", "Почему это работает"},
                                                    {"Other sizes", "Другие размеры"},
                                                    {"Your lessons", "Ваши уроки"}}};
inline constexpr Message<2> finished_count{"{0} of {1} finished", "Пройдено {0} из {1}"};
inline constexpr Message<> start_here{"START HERE", "НАЧНИТЕ ЗДЕСЬ"};
inline constexpr Message<> up_next{"UP NEXT", "ДАЛЬШЕ"};
inline constexpr Message<1> minutes{"About {0} {0:minute|minutes}.", "Примерно {0} {0:минута|минуты|минут}."};
inline constexpr Message<1> short_minutes{"{0} min", "{0} мин"};
inline constexpr Message<2> at_step{"Step {0} of {1}", "Шаг {0} из {1}"};
inline constexpr Message<2> short_step{"{0} of {1}", "{0} из {1}"};
inline constexpr Message<> start{"Start (Enter)", "Начать (Enter)"};
inline constexpr Message<> resume{"Continue (Enter)", "Продолжить (Enter)"};
inline constexpr Message<> all_done{"COURSE FINISHED", "КУРС ПРОЙДЕН"};
inline constexpr Message<> all_done_title{"Now take on the computer", "Теперь бросьте вызов компьютеру"};
inline constexpr Message<> all_done_advice{"Any lesson can be played again for more stars.",
                                           "Любой урок можно пройти снова и получить больше звёзд."};
inline constexpr Message<> challenge{"Challenge (Enter)", "Вызов (Enter)"};
inline constexpr Message<1> problems{"{0} {0:problem|problems} in lesson scripts",
                                     "{0} {0:ошибка|ошибки|ошибок} в сценариях уроков"};
inline constexpr Message<1> more_problems{"And {0} more: see fifteen-coach lessons check",
                                          "И ещё {0}: см. fifteen-coach lessons check"};
inline constexpr Message<> own_folder{"Lessons of your own load from this folder, and reload when you save:",
                                      "Ваши собственные уроки загружаются из этой папки и обновляются при сохранении:"};

}  // namespace fifteen::text::course_msg

namespace fifteen::text::lesson_msg {

inline constexpr Message<3> place{"Lesson {0} · step {1} of {2}", "Урок {0} · шаг {1} из {2}"};
inline constexpr Message<> back{"← Back", "← Назад"};
inline constexpr Message<> skip{"Skip →", "Пропустить →"};
inline constexpr Message<> all_lessons{"All lessons", "Все уроки"};

inline constexpr Message<> aim_for{"Aim for", "Цель"};
inline constexpr Message<> aim_for_any{"Aim for any of these", "Цель: любое из этих полей"};
inline constexpr Message<> the_board{"The board", "Поле"};
inline constexpr Message<2> round{"Case {0} of {1}", "Расклад {0} из {1}"};

inline constexpr Message<> working{"Working it out…", "Считаю…"};

inline constexpr Message<> hint{"Hint (H)", "Подсказка (H)"};
inline constexpr Message<> hint_move{"Show the move (H)", "Показать ход (H)"};
inline constexpr Message<> hint_path{"Show the way (H)", "Показать путь (H)"};
inline constexpr Message<> take_back{"Take back (Z)", "Ход назад (Z)"};
inline constexpr Message<> restart{"Restart (R)", "Заново (R)"};
inline constexpr Message<> watch_par{"Watch par (P)", "Решение (P)"};
inline constexpr Message<> go_on{"Continue (Enter)", "Дальше (Enter)"};
inline constexpr Message<> next_case{"Next case (Enter)", "Ещё расклад (Enter)"};
inline constexpr Message<> finish{"Finish (Enter)", "Завершить (Enter)"};
inline constexpr Message<1> tries_left{"Try {0} more {0:move|moves}", "Сделайте ещё {0} {0:ход|хода|ходов}"};
inline constexpr Message<> play{"Play (Space)", "Пуск (пробел)"};
inline constexpr Message<> pause{"Pause (Space)", "Пауза (пробел)"};
inline constexpr Message<> replay{"Replay (Space)", "Повтор (пробел)"};
inline constexpr Message<> search_again{"Search again (R)", "Искать снова (R)"};
inline constexpr Message<> check{"Check (Enter)", "Проверить (Enter)"};
inline constexpr Message<> type_number{"Type a number", "Введите число"};
inline constexpr Message<> erase{"Erase", "Стереть"};
inline constexpr Message<> pick_tile{"Click a tile, or pick it with the arrow keys and Space.",
                                     "Щёлкните по плитке или выберите её стрелками и пробелом."};

inline constexpr Message<> slide_hinted{"Slide the tile with the arrow.", "Сдвиньте плитку со стрелкой."};
inline constexpr Message<> watching{"Watch. Your own board comes back afterwards, or at a click.",
                                    "Смотрите. Ваше поле вернётся после показа или по щелчку."};
inline constexpr Message<1> locked{"Tile {0} stays where it is in this step.",
                                   "На этом шаге плитка {0} остаётся на месте."};
inline constexpr Message<> wrong{"Not that one. Try again.", "Не то. Попробуйте ещё раз."};
inline constexpr Message<1> wrong_number{"Not {0}. Try again.", "Нет, не {0}. Попробуйте ещё раз."};
inline constexpr Message<> right{"Right", "Верно"};
inline constexpr Message<1> right_number{"Right: {0}", "Верно: {0}"};
inline constexpr Message<> at_par{"At par", "В норму"};
inline constexpr Message<1> under_par{"{0} under par", "На {0} лучше нормы"};
inline constexpr Message<> by_method{"By the method", "По методу"};
inline constexpr Message<> with_hint{"Done, with a hint", "Готово, с подсказкой"};
inline constexpr Message<1> over_par{"Done, {0} over par", "Готово, на {0} больше нормы"};

inline constexpr Message<> moves{"Moves", "Ходы"};
inline constexpr Message<> par{"Par", "Норма"};
inline constexpr Message<2> of{"{0} of {1}", "{0} из {1}"};
inline constexpr Message<> inversions{"Inversions", "Инверсии"};
inline constexpr Message<> blank_row{"Blank’s row", "Ряд пустой"};
inline constexpr Message<> parity{"Inversions + row", "Инверсии + ряд"};
inline constexpr Message<1> odd{"{0}, odd", "{0}, нечёт"};
inline constexpr Message<1> even{"{0}, even", "{0}, чёт"};
inline constexpr Message<> swaps{"Swaps", "Обмены"};
inline constexpr Message<> blank_on{"The blank’s cell", "Пустая клетка"};
inline constexpr Message<> light{"light", "светлая"};
inline constexpr Message<> dark{"dark", "тёмная"};
inline constexpr Message<> laps{"Laps", "Круги"};
inline constexpr Message<> lap_way{"The blank goes", "Пустая идёт"};
inline constexpr Message<> clockwise{"clockwise", "по часовой"};
inline constexpr Message<> anticlockwise{"anticlockwise", "против часовой"};
inline constexpr Message<> tile_distance{"Tile distance", "Сумма расстояний"};
inline constexpr Message<1> lines_at{"Lines that make {0}", "Линий с суммой {0}"};

/// By `training::Estimate`.
inline constexpr std::array<Message<>, 3> estimates{{{"Tile distance", "Сумма расстояний"},
                                                     {"Linear conflict", "Линейный конфликт"},
                                                     {"Pattern tables", "Таблицы шаблонов"}}};
inline constexpr Message<> bound{"Bound", "Порог"};
inline constexpr Message<> nodes{"Nodes", "Узлы"};
inline constexpr Message<> waiting{"Waiting", "Ждёт"};
inline constexpr Message<> searching{"Searching…", "Ищет…"};
inline constexpr Message<1> found{"Found: {0} {0:move|moves}", "Найдено: {0} {0:ход|хода|ходов}"};
inline constexpr Message<> gave_up{"Too slow: stopped", "Слишком долго"};
inline constexpr Message<> log_scale{"A bar grows by one step for ten times the nodes.",
                                     "Полоса растёт на одно деление, когда узлов вдесятеро больше."};
inline constexpr Message<> cases{"Cases", "Случаи"};
inline constexpr Message<> cases_by_moves{"Cases, by the moves that they take", "Случаи по числу ходов"};
inline constexpr Message<> moves_by_stage{"Mean moves, by stage", "Среднее число ходов по этапам"};

inline constexpr Message<> finished{"Lesson finished", "Урок пройден"};
inline constexpr Message<> unfinished{"Not finished yet", "Урок ещё не пройден"};
inline constexpr Message<> mostly_skipped{"Most steps were skipped. Open one below to go on.",
                                          "Большая часть шагов пропущена. Откройте любой из них ниже."};
inline constexpr Message<> top_rank{"The top rank. Well played.", "Высшая оценка. Отлично!"};
inline constexpr Message<> more_stars{
    "Open a step below and finish it at par, with no hint, for more stars.",
    "Чтобы получить больше звёзд, откройте шаг ниже и уложитесь в норму без подсказок."};
inline constexpr Message<> next_lesson{"Next lesson (Enter)", "Следующий урок (Enter)"};
inline constexpr Message<1> drill{"Drill: {0}", "Упражнение: {0}"};
inline constexpr Message<1> game{"Play with the coach: {0}", "Игра с тренером: {0}"};
inline constexpr Message<1> challenge{"Challenge: {0}", "Вызов: {0}"};
inline constexpr Message<> again{"Play the lesson again", "Пройти урок снова"};

}  // namespace fifteen::text::lesson_msg
