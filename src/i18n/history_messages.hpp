#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::history_msg {

inline constexpr Message<> pick{"Pick a game", "Выберите партию"};
inline constexpr Message<> all{"All", "Все"};
inline constexpr Message<> practice{"Practice", "Практика"};
inline constexpr Message<> daily{"Daily deal", "Расклад дня"};
inline constexpr Message<> imported{"Imported", "Загруженная"};

inline constexpr Message<> no_games{"No games yet", "Партий пока нет"};
inline constexpr Message<> no_games_advice{
    "Every game that you play is kept here. Open one to see where the moves went and what to practise.",
    "Здесь хранится каждая ваша партия. Откройте её, чтобы увидеть, на что ушли ходы и над чем поработать."};
inline constexpr Message<> none_of_kind{"No games of this kind yet", "Таких партий пока нет"};
inline constexpr Message<> play{"Play a game", "Сыграть партию"};
inline constexpr Message<> challenge_first{"Finish this challenge or give it up to see its review",
                                           "Разбор откроется, когда вы доиграете или прервёте вызов"};
inline constexpr Message<> unreadable{"That game could not be read", "Не удалось прочитать эту партию"};

inline constexpr Message<> game{"Game", "Партия"};
inline constexpr Message<> result{"Result", "Итог"};
inline constexpr Message<> moves{"Moves", "Ходы"};
inline constexpr Message<> shortest{"Shortest", "Минимум"};
inline constexpr Message<> slips{"Slips", "Промахи"};
inline constexpr Message<> time{"Time", "Время"};

inline constexpr Message<> won{"Won", "Победа"};
inline constexpr Message<> lost{"Lost", "Поражение"};
inline constexpr Message<> solved{"Solved", "Собрано"};
inline constexpr Message<> assisted{"Solved with help", "Собрано, была помощь"};
inline constexpr Message<> unfinished{"Unfinished", "Не доиграна"};
inline constexpr Message<> in_progress{"In progress", "Идёт"};

inline constexpr Message<> newer{"← Newer", "← Назад"};
inline constexpr Message<> older{"Older →", "Дальше →"};
inline constexpr Message<3> range{"{0}–{1} of {2}", "{0}–{1} из {2}"};
inline constexpr Message<> keys{"↑ ↓ choose · Enter opens", "↑ ↓ выбрать · Enter открыть"};

inline constexpr Message<> months{"Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
                                  "янв. февр. марта апр. мая июня июля авг. сент. окт. нояб. дек."};

}  // namespace fifteen::text::history_msg
