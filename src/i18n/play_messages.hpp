#pragma once

#include "i18n/message.hpp"

/// Practice and the challenge.
namespace fifteen::text::play_msg {

inline constexpr Message<> practice{"Practice", "Практика"};
inline constexpr Message<> new_deal{"New deal (N)", "Новый расклад (N)"};
inline constexpr Message<> moves{"Moves", "Ходы"};
inline constexpr Message<> shortest{"Shortest", "Минимум"};
inline constexpr Message<> shortest_bounds{"Shortest: bounds", "Минимум: оценка"};
inline constexpr Message<> best_finish{"Best finish now", "Лучший итог"};
inline constexpr Message<> best_finish_bounds{"Best finish: bounds", "Итог: оценка"};
inline constexpr Message<> still_needed{"Moves still needed", "Осталось ходов"};
inline constexpr Message<> still_needed_at_least{"Moves still needed, at least", "Осталось ходов, не меньше"};
inline constexpr Message<> graph_hidden{"The graph is hidden while the coach says nothing.",
                                        "Пока тренер молчит, график скрыт."};

inline constexpr Message<> your_move{"Your move", "Ваш ход"};
inline constexpr Message<> how_to_move{
    "Click a tile in the blank's row or column, or use the arrow keys. Stuck? Ask for a hint.",
    "Щёлкните плитку в одном ряду или столбце с пустой клеткой или нажмите стрелку. Если трудно — возьмите подсказку."};
inline constexpr Message<> coach_silent{"The coach says nothing until you have finished.",
                                        "Тренер молчит, пока вы не закончите."};
inline constexpr Message<> coach_on_slips{"The coach speaks only when you slip.",
                                          "Тренер вмешается, только если будет промах."};
inline constexpr Message<> see_lesson{"Open the lesson →", "Открыть урок →"};
inline constexpr Message<> rethink{"Rethink (Z)", "Подумать ещё (Z)"};
inline constexpr Message<> play_on{"Play on (Enter)", "Играть дальше (Enter)"};
inline constexpr Message<1> solved_in{"Solved in {0} {0:move|moves}", "Собрано за {0} {0:ход|хода|ходов}"};
inline constexpr Message<> all_done{"Every tile is home", "Все плитки на местах"};
inline constexpr Message<> reach_goal{"Now: reach the goal", "Сейчас: дойти до цели"};
inline constexpr Message<> demonstration{"Just watch: these moves do not count", "Показ: ходы не засчитываются"};

inline constexpr Message<> hint{"Hint (H)", "Подсказка (H)"};
inline constexpr Message<> more_hint{"Tell me more (H)", "Подробнее (H)"};
inline constexpr Message<> next_move_hint{"Next move (H)", "Какой ход? (H)"};
inline constexpr Message<> show_path{"Show me (H)", "Показать (H)"};
inline constexpr Message<> stop_showing{"Stop (H)", "Стоп (H)"};
inline constexpr Message<> take_back{"Take back (Z)", "Ход назад (Z)"};
inline constexpr Message<> redo{"Redo (Y)", "Вперёд (Y)"};
inline constexpr Message<> restart{"Restart (R)", "Заново (R)"};
inline constexpr Message<> review{"Review", "Разбор"};
inline constexpr Message<> review_game{"Review (Enter)", "Разбор (Enter)"};

inline constexpr Message<> badges{"Cost badges (B)", "Цена ходов (B)"};
inline constexpr Message<> says_nothing{"Coach: says nothing", "Тренер: молчит"};
inline constexpr Message<> says_slips{"Coach: slips only", "Тренер: только промахи"};
inline constexpr Message<> says_all{"Coach: every move", "Тренер: каждый ход"};
inline constexpr Message<> says_stop{"Coach: stop me at a slip", "Тренер: стоп при промахе"};
inline constexpr Message<> method_hints{"Hints: the method", "Советы: по методу"};
inline constexpr Message<> shortest_hints{"Hints: shortest path", "Советы: кратчайшие"};

inline constexpr Message<1> walk_rule{"Shuffled by {0} random {0:move|moves}", "Перемешано за {0} {0:ход|хода|ходов}"};
inline constexpr Message<> uniform_rule{"Any solvable board", "Любой решаемый расклад"};
inline constexpr Message<1> limit_rule{"Limit: the shortest × {0}", "Лимит: минимум × {0}"};
inline constexpr Message<1> typical_shortest{"Shortest: about {0} {0:move|moves}",
                                             "Минимум: примерно {0} {0:ход|хода|ходов}"};
inline constexpr Message<> lobby_subtitle{"Solve within the move limit, with no help",
                                          "Уложитесь в лимит ходов без подсказок"};
inline constexpr Message<> flawless_wins{"Wins with flawless play", "Побед при точной игре"};
inline constexpr Message<1> odds_note{"Win rates are worked out from {0} {0:deal|deals} at each level.",
                                      "Доля побед посчитана по {0} {0:раскладу|раскладам|раскладам} на каждом уровне."};
inline constexpr Message<2> record{"{0} {0:win|wins} · {1} {1:loss|losses}",
                                   "{0} {0:победа|победы|побед} · {1} {1:поражение|поражения|поражений}"};
inline constexpr Message<1> play_level{"Play ({0})", "Играть ({0})"};
inline constexpr Message<> daily{"Daily deal", "Расклад дня"};
inline constexpr Message<2> daily_note{"{0} · {1} · the same board for everyone", "{0} · {1} · одно поле для всех"};
inline constexpr Message<> play_daily{"Play (D)", "Играть (D)"};
inline constexpr Message<> daily_won{"Won today", "Сегодня победа"};
inline constexpr Message<> daily_played{"Played today", "Сегодня сыгран"};
inline constexpr Message<> seed_placeholder{"Seed, to replay a friend's deal", "Номер расклада, если он есть"};
inline constexpr Message<> seed_unreadable{"A seed is a whole number of up to 19 digits.",
                                           "Номер расклада — целое число, до 19 цифр."};
inline constexpr Message<2> level_and_seed{"{0} · seed {1}", "{0} · расклад № {1}"};
inline constexpr Message<> levels{"Levels", "К уровням"};
inline constexpr Message<> limit{"Limit", "Лимит"};
inline constexpr Message<> moves_left{"Moves left", "Осталось ходов"};
inline constexpr Message<> over_limit{"Over the limit", "Сверх лимита"};
inline constexpr Message<1> challenge_aim{"Solve it in {0} {0:move|moves}", "Соберите за {0} {0:ход|хода|ходов}"};
inline constexpr Message<> challenge_rules{
    "Each tile moved is one move, and the coach is silent. A hint or a take-back marks the game as assisted, and it stays out of your record.",
    "Каждая сдвинутая плитка — один ход. Тренер молчит. Подсказка или отмена хода считается помощью, и такая партия в счёт не идёт."};
inline constexpr Message<> won{"You won!", "Победа!"};
inline constexpr Message<2> won_note{"Solved in {0} {0:move|moves}, with a limit of {1}.",
                                     "Собрано за {0} {0:ход|хода|ходов} при лимите {1}."};
inline constexpr Message<> lost{"The computer wins this one", "На этот раз победил компьютер"};
inline constexpr Message<> past_limit_note{
    "You are past the limit. You may play on to the end; the review then shows where the moves went.",
    "Лимит превышен. Можно доиграть до конца, а разбор покажет, на что ушли ходы."};
inline constexpr Message<> review_invite{"The review shows where the moves went.", "Разбор покажет, на что ушли ходы."};
inline constexpr Message<> gave_up{"Game abandoned", "Партия прервана"};
inline constexpr Message<> gave_up_note{"An abandoned game is no loss.", "Прерванная партия — не поражение."};
inline constexpr Message<> give_up{"Give up and review", "Прервать и разобрать"};
inline constexpr Message<> assisted{"Assisted or replayed: not in the record", "Помощь или повтор: не в счёт"};

}  // namespace fifteen::text::play_msg
