#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::speed_msg {

inline constexpr Message<> title{"Speed", "На скорость"};
inline constexpr Message<> ready{"The clock starts with your first move", "Время пойдёт с первого хода"};
inline constexpr Message<> running{"Time", "Время"};
inline constexpr Message<> solved{"Solved", "Собрано"};
inline constexpr Message<> record{"Solved: a new best", "Собрано: новый рекорд"};
inline constexpr Message<> moves{"Moves", "Ходы"};
inline constexpr Message<> multi_tile{"Multi-tile", "Сдвиги"};
inline constexpr Message<> multi_tile_tip{"Slides in a row in one direction count as one",
                                          "Ходы подряд в одну сторону считаются за один"};
inline constexpr Message<> tiles_a_second{"Tiles a second", "Плиток в секунду"};
inline constexpr Message<> new_deal{"New deal (Space)", "Новый расклад (пробел)"};
inline constexpr Message<> review{"Review (R)", "Разбор (R)"};
inline constexpr Message<> stage{"Stage", "Этап"};
inline constexpr Message<> pace{"Tiles/s", "Плиток/с"};
inline constexpr Message<> no_solves{"Your latest solves will be listed here.", "Здесь появятся последние сборки."};
inline constexpr Message<> single{"Single", "Сборка"};
inline constexpr Message<1> average_of{"ao{0}", "ao{0}"};
inline constexpr Message<1> average_tip{"The mean of {0} solves in a row, without the best and worst 5%",
                                        "Среднее из {0} сборок подряд без 5% лучших и худших"};
inline constexpr Message<> latest{"Latest", "Сейчас"};
inline constexpr Message<> best{"Best", "Рекорд"};
inline constexpr Message<> unfinished{"DNF", "DNF"};
inline constexpr Message<1> solves{"{0} {0:solve|solves} of this size", "{0} {0:сборка|сборки|сборок} этого размера"};
inline constexpr Message<> open_tip{"Open in Review", "Открыть разбор"};
inline constexpr Message<> cannot_open{"That solve could not be read", "Не удалось прочитать эту сборку"};
inline constexpr Message<> hover{"Hover control (H)", "Наведением (H)"};
inline constexpr Message<> animation{"Animation (M)", "Анимация (M)"};
inline constexpr Message<> colours{"Colour (C)", "Цвет (C)"};
inline constexpr Message<> by_home{"Tiles at home", "По месту"};
inline constexpr Message<> by_rows{"By rows", "По рядам"};
inline constexpr Message<> by_fringe{"By fringe", "По каёмке"};

}  // namespace fifteen::text::speed_msg
