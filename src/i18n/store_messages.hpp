#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::store_msg {

inline constexpr Message<1> damaged{
    "Your saved data was damaged. All that could be read has been kept, and the old file is set aside as {0}",
    "Сохранённые данные были повреждены. Всё, что удалось прочитать, сохранено, а старый файл отложен: {0}"};
inline constexpr Message<> newer_version{
    "Your saved data comes from a newer version of Fifteen Coach and is left untouched. You can play on, but nothing is saved until you update.",
    "Данные сохранены более новой версией Fifteen Coach и останутся нетронутыми. Играть можно, но до обновления программы ничего не сохранится."};
inline constexpr Message<> disk_full{
    "The disk is full. You can play on: free some space before you close the window, and everything will be saved.",
    "На диске нет места. Играть можно: освободите место до закрытия окна, и всё будет сохранено."};
inline constexpr Message<1> read_only{
    "Nothing is being saved, because {0} cannot be written. You can play on, and make a backup on the Progress page.",
    "Ничего не сохраняется: запись в {0} запрещена. Играть можно, а резервную копию — сделать на странице «Успехи»."};
inline constexpr Message<1> locked{
    "Another program has locked {0}. You can play on: everything will be saved once it lets go.",
    "Другая программа заняла файл {0}. Играть можно: всё будет сохранено, как только он освободится."};
inline constexpr Message<2> unavailable{
    "Nothing is being saved, because {0} cannot be used ({1}). You can play on, and make a backup on the Progress page.",
    "Ничего не сохраняется: файл {0} недоступен ({1}). Играть можно, а резервную копию — сделать на странице «Успехи»."};

inline constexpr Message<2> exported{"Saved {0} {0:game|games} to {1}",
                                     "{0} {0:партия сохранена|партии сохранены|партий сохранено} в {1}"};
inline constexpr Message<1> restored{
    "The backup is restored: {0} {0:game|games} added.",
    "Копия восстановлена: {0:добавлена|добавлены|добавлено} {0} {0:партия|партии|партий}."};
inline constexpr Message<1> cannot_write{"Could not write {0}", "Не удалось записать {0}"};
inline constexpr Message<1> no_room{"There is no room on the disk for {0}", "На диске нет места для {0}"};
inline constexpr Message<1> cannot_read{"Could not read {0}", "Не удалось прочитать {0}"};
inline constexpr Message<1> not_a_backup{
    "Nothing was changed: {0} is not a Fifteen Coach backup, or is damaged.",
    "Ничего не изменилось: {0} — не резервная копия Fifteen Coach, или она повреждена."};
inline constexpr Message<1> newer_backup{"Nothing was changed: {0} comes from a newer version of Fifteen Coach.",
                                         "Ничего не изменилось: копия {0} создана более новой версией Fifteen Coach."};

}  // namespace fifteen::text::store_msg
