#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::review_msg {

inline constexpr Message<> title{"Review", "Разбор"};
inline constexpr Message<> no_game{"No game to review yet", "Разбирать пока нечего"};
inline constexpr Message<> no_game_advice{"Pick one of your games, and see where its moves went.",
                                          "Выберите одну из своих партий и посмотрите, куда ушли ходы."};
inline constexpr Message<1> grading{"Grading your moves… {0}", "Тренер оценивает ходы… {0}"};
inline constexpr Message<> thinking{"Thinking…", "Тренер думает…"};
inline constexpr Message<> no_moves{"No move was made in this game.", "В этой партии не сделано ни одного хода."};
inline constexpr Message<1> drill{"Drill: {0}", "Упражнение: {0}"};
inline constexpr Message<> grade_by_it{"Grade by it", "Оценить по нему"};

inline constexpr Message<1> you_at{"You, move {0}", "Вы, ход {0}"};
inline constexpr Message<1> computer_at{"Computer, move {0}", "Компьютер, ход {0}"};
inline constexpr Message<1> out_of{"of {0}", "из {0}"};

inline constexpr Message<2> out_of_from{"of {0}, from {1}", "из {0}, с хода {1}"};
inline constexpr Message<> no_way{"There is no way to the goal.", "Пути к цели нет."};
inline constexpr Message<> back{"Back", "Назад"};
inline constexpr Message<> play{"Play", "Пуск"};
inline constexpr Message<> pause{"Pause", "Пауза"};
inline constexpr Message<> next{"Next", "Дальше"};
inline constexpr Message<> next_moment{"Next costly moment: try it", "Переиграть дорогой момент"};
inline constexpr Message<> recorded_pace{"Recorded pace", "В темпе партии"};
inline constexpr Message<> shortest{"Shortest", "Кратчайший"};
inline constexpr Message<> best_found{"Best found", "Найденный"};
inline constexpr Message<> method{"Method", "Метод"};
inline constexpr Message<> from_start{"From start", "С начала"};
inline constexpr Message<> from_here{"From here", "Отсюда"};

inline constexpr Message<> stages{"Stages", "Этапы"};
inline constexpr Message<> methods{"This deal by method", "Расклад по методам"};
inline constexpr Message<> stage{"Stage", "Этап"};
inline constexpr Message<> you{"You", "Вы"};
inline constexpr Message<> par{"Par", "Норма"};
inline constexpr Message<> slips{"Slips", "Промахи"};
inline constexpr Message<> off_method{"Off", "Мимо"};
inline constexpr Message<> time{"Time", "Время"};
inline constexpr Message<1> graded_by{"Graded by: {0}", "Оценка: {0}"};
inline constexpr Message<> costs_note{
    "Moves by flawless play: plain / best case. Pick one to grade the game by it.",
    "Ходы при игре без ошибок: обычно / в лучшем случае. Выберите метод, чтобы оценить партию по нему."};
inline constexpr Message<> pending{"…", "…"};
inline constexpr Message<> no_fit{"does not fit", "не подходит"};
inline constexpr Message<> no_method{
    "Methods aim at the standard goal, so this game is graded by the shortest path alone.",
    "Методы ведут к стандартной цели, поэтому эта партия оценена только по кратчайшему пути."};
inline constexpr Message<> no_stages{"A board that cannot be solved has no stages.",
                                     "У нерешаемой позиции нет этапов."};
inline constexpr Message<> copy_game{"Copy the game", "Копировать"};
inline constexpr Message<> analyse{"Analyse", "В анализ"};
inline constexpr Message<> all_games{"All games", "Все партии"};

inline constexpr Message<> graph{"Moves still needed", "Осталось ходов"};
inline constexpr Message<> graph_of_bounds{"Moves still needed, at least", "Осталось не меньше"};
inline constexpr Message<> pause_key{"long pause", "пауза"};
inline constexpr Message<1> long_pause{"A long pause: {0} s", "Долгая пауза: {0} с"};
inline constexpr Message<1> paused{"You paused for {0} s before it.", "Перед ним вы думали {0} с."};
inline constexpr Message<> how_to_step{
    "Step through the game with ← and →, play it with Space, or drag along the graph.",
    "Листайте партию клавишами ← и →, запустите её пробелом или ведите мышью по графику."};

inline constexpr Message<> dashed{"The dashed line is the shortest path.", "Пунктир — кратчайший путь."};

inline constexpr Message<> moments{"Costliest moments", "Самые дорогие моменты"};
inline constexpr Message<> no_moments{"No slips in this game.", "В этой партии нет промахов."};
inline constexpr Message<1> in_stage{"stage {0}", "этап {0}"};
inline constexpr Message<> retry{"Retry this moment", "Переиграть"};
inline constexpr Message<> lesson{"Lesson", "Урок"};

inline constexpr Message<1> your_try{"Your try, move {0}", "Ваша попытка, ход {0}"};
inline constexpr Message<> computer{"Computer", "Компьютер"};
inline constexpr Message<> hidden{"Hidden until you have tried", "Скрыто, пока вы не попробуете"};
inline constexpr Message<> reach_goal{"Now: reach the goal", "Сейчас: дойдите до цели"};
inline constexpr Message<1> par_is{"Par is {0} {0:move|moves}.", "Норма — {0} {0:ход|хода|ходов}."};
inline constexpr Message<1> took_in_game{"In the game it took you {0}.", "В партии у вас ушло {0}."};
inline constexpr Message<1> done_in{"Done in {0} {0:move|moves}", "Готово за {0} {0:ход|хода|ходов}"};
inline constexpr Message<> take_back{"Take back (Z)", "Ход назад (Z)"};
inline constexpr Message<> start_again{"Restart (R)", "Заново (R)"};
inline constexpr Message<> give_up{"Show the answer (H)", "Показать ответ (H)"};
inline constexpr Message<> end_retry{"Back to the review (Esc)", "К разбору (Esc)"};

}  // namespace fifteen::text::review_msg
