#pragma once

#include "i18n/message.hpp"

/// The sidebar, and labels that several screens share.
namespace fifteen::text::shell_msg {

inline constexpr Message<> product{"Fifteen Coach", "Fifteen Coach"};
inline constexpr Message<> learn{"Learn", "Уроки"};
inline constexpr Message<> play{"Play", "Игра"};
inline constexpr Message<> challenge{"Challenge", "Вызов"};
inline constexpr Message<> speed{"Speed", "На скорость"};
inline constexpr Message<> drills{"Drills", "Упражнения"};
inline constexpr Message<> review{"Review", "Разбор"};
inline constexpr Message<> analyse{"Analyse", "Анализ"};
inline constexpr Message<> progress{"Progress", "Успехи"};
inline constexpr Message<> settings{"Settings", "Настройки"};
inline constexpr Message<> shortcuts{"Shortcuts", "Клавиши"};

inline constexpr Message<> copied{"Copied to the clipboard", "Скопировано в буфер обмена"};
inline constexpr Message<> close{"Close", "Закрыть"};
inline constexpr Message<> thinking{"Thinking…", "Думаю…"};
inline constexpr Message<> width{"Width", "Ширина"};
inline constexpr Message<> height{"Height", "Высота"};
inline constexpr Message<2> size{"{0}×{1}", "{0}×{1}"};

inline constexpr Message<1> building_tables{"Building the solver's tables, just this once: {0}",
                                            "Строятся таблицы решателя (только один раз): {0}"};
inline constexpr Message<> waiting_for_tables{"Another window is building the solver's tables",
                                              "Таблицы решателя строит другое окно"};
inline constexpr Message<> no_memory_for_tables{"Little memory: the coach will think more slowly",
                                                "Мало памяти: тренер будет думать дольше"};
inline constexpr Message<> tables_not_saved{"The solver's tables could not be saved for next time",
                                            "Не удалось сохранить таблицы решателя"};

inline constexpr Message<1> no_display{
    "Fifteen Coach cannot open a window: no display was found ({0}).\n"
    "The solver and the coach also work on the command line: see fifteen-coach --help",
    "Fifteen Coach не может открыть окно: дисплей не найден ({0}).\n"
    "Решатель и тренер работают и в командной строке: см. fifteen-coach --help"};
inline constexpr Message<1> no_opengl{
    "Fifteen Coach cannot open a window: it needs OpenGL 3.3 ({0}).\n"
    "The solver and the coach also work on the command line: see fifteen-coach --help",
    "Fifteen Coach не может открыть окно: нужен OpenGL 3.3 ({0}).\n"
    "Решатель и тренер работают и в командной строке: см. fifteen-coach --help"};

}  // namespace fifteen::text::shell_msg
