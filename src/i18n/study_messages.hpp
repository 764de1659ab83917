#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::study_msg {

inline constexpr Message<> title{"Study", "Исследование"};
inline constexpr Message<> subtitle{"Nine strategies play the same deals",
                                    "Девять стратегий играют одни и те же расклады"};
inline constexpr Message<> summary{"Play nine strategies over the same deals, and compare them",
                                   "Сыграть одни и те же расклады девятью стратегиями и сравнить их"};
inline constexpr Message<> back{"← Progress", "← Успехи"};
inline constexpr Message<> deals{"Deals", "Раскладов"};
inline constexpr Message<> other_deals{"Other deals (N)", "Другие расклады (N)"};
inline constexpr Message<> stop{"Stop", "Стоп"};
inline constexpr Message<> start{"Start", "Запустить"};

inline constexpr Message<2> playing{"Playing: {0} of {1}", "Сыграно {0} из {1}"};
inline constexpr Message<2> stopped{"Stopped at {0} of {1}", "Остановлено: {0} из {1}"};
inline constexpr Message<3> finished{"{0} {1:deal|deals}, seed {2}", "{0} {1:расклад|расклада|раскладов}, зерно {2}"};

inline constexpr Message<> player{"Strategy", "Стратегия"};
inline constexpr Message<> bars{"Mean moves, stage by stage; the dashes mark the shortest path",
                                "Ходов в среднем, по этапам; пунктир — кратчайший путь"};
inline constexpr Message<> mean{"Mean", "Среднее"};
inline constexpr Message<> deviation{"Spread", "Разброс"};
inline constexpr Message<> middle{"80% take", "80% партий"};
inline constexpr Message<> wins{"Wins", "Победы"};
inline constexpr Message<> by_stage{"Mean moves by stage", "Ходов в среднем по этапам"};
inline constexpr Message<> lengths{"Games by their number of moves", "Партии по числу ходов"};
inline constexpr Message<> games{"games", "партий"};
inline constexpr Message<> findings{"What it shows", "Выводы"};
inline constexpr Message<> nothing_yet{"The figures appear with the first deal.",
                                       "Цифры появятся после первого расклада."};

inline constexpr Message<> sideways{"Sideways", "По столбцам"};
inline constexpr Message<> better_order{"The better order", "Лучший порядок"};
inline constexpr Message<> greedy{"Greedy", "Жадная игра"};
inline constexpr Message<> sideways_blurb{"One tile at a time, with columns first.",
                                          "По одной плитке, но сначала столбцы."};
inline constexpr Message<> better_order_blurb{"Plays each deal by rows and sideways, and keeps the shorter game.",
                                              "Играет каждый расклад по рядам и по столбцам и берёт партию покороче."};
inline constexpr Message<1> greedy_blurb{
    "Looks {0} {0:move|moves} ahead for the least tile distance, and turns to the method when nothing improves it.",
    "Смотрит на {0} {0:ход|хода|ходов} вперёд, приближая плитки к их местам, а зайдя в тупик, переходит на метод."};

inline constexpr Message<3> shortest_finding{
    "The shortest path averages {0} moves; the median is {1}, with a limit of {2}.",
    "Кратчайший путь в среднем — {0} хода; медиана — {1}, и лимит при ней — {2}."};
inline constexpr Message<2> rows_finding{
    "Reading whole rows saves {0} moves a game over going tile by tile, and wins {1}.",
    "Игра целыми рядами короче игры по одной плитке на {0} хода; побед — {1}."};
inline constexpr Message<3> order_finding{
    "The better of the two orders saves {0} moves. A guess at it is right {1} of the time by tiles at home, and {2} by "
    "their distances.",
    "Лучший из двух порядков экономит {0} хода. Угадать его по плиткам на местах удаётся в {1} случаев, по "
    "расстояниям — в {2}."};
inline constexpr Message<2> greed_finding{"Greed wins {0}, against {1} for the plain method.",
                                          "У жадной игры {0} побед, у простого метода — {1}."};

}  // namespace fifteen::text::study_msg
