#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::settings_msg {

inline constexpr Message<> appearance{"Appearance", "Внешний вид"};
inline constexpr Message<> language{"Language", "Язык"};
inline constexpr Message<> system_language{"System", "Как в системе"};
/// A language names itself, so that it can be found from the other.
inline constexpr Message<> english{"English", "English"};
inline constexpr Message<> russian{"Русский", "Русский"};
inline constexpr Message<> theme{"Theme", "Тема"};
inline constexpr Message<> dark{"Dark", "Тёмная"};
inline constexpr Message<> light{"Light", "Светлая"};
inline constexpr Message<> colours{"Colours", "Цвета"};
inline constexpr Message<> standard_colours{"Standard", "Обычные"};
inline constexpr Message<> colour_blind{"Colour-blind safe", "Для дальтоников"};
inline constexpr Message<> text_size{"Text size", "Размер текста"};
inline constexpr Message<> normal_text{"Normal", "Обычный"};
inline constexpr Message<> large_text{"Large", "Крупнее"};
inline constexpr Message<> larger_text{"Larger", "Ещё крупнее"};
inline constexpr Message<> motion{"Motion", "Анимация"};
inline constexpr Message<> motion_note{"With reduced motion, tiles jump straight to their cells.",
                                       "Без анимации плитки сразу встают в свои клетки."};
inline constexpr Message<> smooth{"Smooth", "Плавная"};
inline constexpr Message<> fast{"Fast", "Быстрая"};
inline constexpr Message<> reduced{"Reduced", "Выключена"};

inline constexpr Message<> playing{"Playing", "Игра"};
inline constexpr Message<> arrow_keys{"An arrow key moves", "Стрелки двигают"};
inline constexpr Message<> the_tile{"The tile", "Плитку"};
inline constexpr Message<> the_blank{"The blank", "Пустую клетку"};
inline constexpr Message<> tables{"Solver's tables", "Таблицы решателя"};
inline constexpr Message<> tables_note{
    "Large ones make the coach instant; small ones save memory and disk. The answers are the same.",
    "С большими тренер отвечает мгновенно, малые берегут память и диск. Ответы одинаковые."};
inline constexpr Message<> large_tables{"Large", "Большие"};
inline constexpr Message<> small_tables{"Small only", "Только малые"};
inline constexpr Message<> preview{"Preview", "Образец"};

inline constexpr Message<> shortcuts_title{"Keyboard shortcuts", "Горячие клавиши"};

struct Shortcut {
    Message<> keys;
    Message<> meaning;
};

inline constexpr Message<> everywhere{"Everywhere", "Везде"};
inline constexpr Shortcut everywhere_keys[]{
    {{"Ctrl+1 … 9", "Ctrl+1 … 9"}, {"Go to a page", "Перейти в раздел"}},
    {{"Tab, Shift+Tab", "Tab, Shift+Tab"}, {"Move between controls", "Выбрать кнопку"}},
    {{"Enter", "Enter"}, {"Press it, or go on", "Нажать её или продолжить"}},
    {{"Esc", "Esc"}, {"Close, or go back", "Закрыть или вернуться"}},
    {{"PgUp, PgDn", "PgUp, PgDn"}, {"Scroll", "Прокрутить"}},
    {{"F1", "F1"}, {"This list", "Этот список"}},
};
inline constexpr Message<> on_a_board{"On a board", "На поле"};
inline constexpr Shortcut board_keys[]{
    {{"← ↑ → ↓, WASD", "← ↑ → ↓, WASD"}, {"Slide a tile", "Сдвинуть плитку"}},
    {{"H", "H"}, {"Hint; again for more", "Подсказка; ещё раз — подробнее"}},
    {{"Z, Y", "Z, Y"}, {"Take back, redo", "Ход назад, ход вперёд"}},
    {{"R", "R"}, {"Restart", "Начать заново"}},
    {{"N", "N"}, {"New deal", "Новый расклад"}},
    {{"B", "B"}, {"Cost badges on or off", "Показать или скрыть цену ходов"}},
};
inline constexpr Message<> in_lessons{"Lessons", "Уроки"};
inline constexpr Shortcut lesson_keys[]{
    {{"1 … 6", "1 … 6"}, {"Answer", "Ответить"}},
    {{"P", "P"}, {"Watch the par solution", "Показать решение по норме"}},
};
inline constexpr Message<> in_drills{"Drills", "Упражнения"};
inline constexpr Shortcut drill_keys[]{
    {{"T", "T"}, {"Train now", "Начать тренировку"}},
    {{"P, N", "P, N"}, {"Par solution, skip the case", "Решение по норме, пропустить"}},
    {{"L", "L"}, {"Look at the last case", "Вернуться к прошлой задаче"}},
    {{"F, B", "F, B"}, {"Filter by family, by par", "Отбор по семейству, по норме"}},
    {{"G", "G"}, {"Grey or show other tiles", "Скрыть или показать прочие плитки"}},
};
inline constexpr Message<> in_review{"Review and analysis", "Разбор и анализ"};
inline constexpr Shortcut review_keys[]{
    {{"← →, Z Y", "← →, Z Y"}, {"Step: in review, in analysis", "Шаг: в разборе, в анализе"}},
    {{"Home, End", "Home, End"}, {"To the start, to the end", "В начало, в конец"}},
    {{"Space", "Пробел"}, {"Play or pause", "Пуск или пауза"}},
    {{"N", "N"}, {"Retry the next costly moment", "Переиграть следующий момент"}},
    {{"T, O", "T, O"}, {"Type a board, open a file", "Ввести расклад, открыть файл"}},
    {{"Ctrl+C, Ctrl+V", "Ctrl+C, Ctrl+V"}, {"Copy, paste", "Скопировать, вставить"}},
};
inline constexpr Message<> in_speed{"Speed play", "Игра на скорость"};
inline constexpr Shortcut speed_keys[]{
    {{"Space", "Пробел"}, {"New deal", "Новый расклад"}},
    {{"R", "R"}, {"Review the last solve", "Разобрать последнюю сборку"}},
    {{"H, M, C", "H, M, C"}, {"Hover, animation, colours", "Наведение, анимация, цвета"}},
};

}  // namespace fifteen::text::settings_msg
