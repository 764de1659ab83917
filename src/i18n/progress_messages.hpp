#pragma once

#include "i18n/message.hpp"

namespace fifteen::text::progress_msg {

inline constexpr Message<> games_tab{"Games", "Партии"};
inline constexpr Message<> data_tab{"Your data", "Ваши данные"};
inline constexpr Message<> study{"Compare methods", "Сравнить методы"};
inline constexpr Message<1> games{"{0} {0:game|games}", "{0} {0:партия|партии|партий}"};

inline constexpr Message<2> record{"{0} won, {1} lost", "Побед: {0}, поражений: {1}"};
inline constexpr Message<> no_record{"Take the challenge", "Примите вызов"};

inline constexpr Message<> no_games{"Your charts start with your first game", "Графики появятся после первой партии"};
inline constexpr Message<> no_games_advice{
    "Solve a board, and the coach will chart your moves over par, your slips and how near you came to the shortest path.",
    "Соберите поле, и тренер покажет ваши ходы сверх нормы, промахи и то, насколько вы близки к кратчайшему пути."};
inline constexpr Message<> reviewing{"The coach is reviewing your games…", "Тренер разбирает ваши партии…"};
inline constexpr Message<1> still_reviewing{"{0} still to be reviewed", "Ещё не разобрано: {0}"};

inline constexpr Message<> month{"30 days", "30 дней"};
inline constexpr Message<> year{"A year", "Год"};
inline constexpr Message<> all_time{"All time", "Всё время"};
inline constexpr Message<> over_par{"Moves over par", "Ходы сверх нормы"};
inline constexpr Message<> whole_game{"Whole game", "Вся партия"};
inline constexpr Message<> a_game_a_point{"A point for each game", "Каждая точка — одна партия"};
inline constexpr Message<1> games_a_point{"Each point is the mean of {0} {0:game|games}",
                                          "Каждая точка — среднее за {0} {0:партию|партии|партий}"};
inline constexpr Message<> slips{"Slips a game", "Промахов за партию"};
inline constexpr Message<> ratio{"Ratio to shortest", "Отношение к минимуму"};
inline constexpr Message<1> times{"×{0}", "×{0}"};
inline constexpr Message<> none_in_span{"No games in this period. Choose a longer one, or play.",
                                        "За этот срок партий нет. Выберите срок побольше или сыграйте."};
inline constexpr Message<> none_finished{"Solve a board to the end to start this chart.",
                                         "Соберите поле до конца, и график появится."};
inline constexpr Message<> none_exact{"This needs a solved board whose shortest path is known, such as a 4×4.",
                                      "Нужно собранное поле, для которого известен кратчайший путь, например 4×4."};

inline constexpr Message<> weaknesses{"What to practise", "Над чем поработать"};
inline constexpr Message<1> weakness{"+{0} over par", "+{0} сверх нормы"};
inline constexpr Message<> drill_it{"Drill →", "Начать →"};
inline constexpr Message<> no_weakness{
    "No stage stands out in your latest 4×4 games. Play on: those that cost you moves will show here.",
    "В последних партиях 4×4 слабых этапов не видно. Играйте: те, где вы теряете ходы, появятся здесь."};

inline constexpr Message<2> mastered{"{0} of {1} mastered", "Освоено {0} из {1}"};
inline constexpr Message<> map_advice{
    "Pick any square to drill it. Meet par again and again, without hints, to master it.",
    "Выберите любую клетку. Укладывайтесь в норму раз за разом без подсказок, чтобы освоить её."};
inline constexpr Message<2> at_par{"{0} of {1} at par", "{0} из {1} в норму"};
inline constexpr Message<> train_now{"Train now", "Тренироваться"};

inline constexpr Message<> folder{"Folder for exports and backups", "Папка для экспорта и резервных копий"};
inline constexpr Message<> folder_advice{"Type the folder's whole path, starting with / or ~",
                                         "Введите полный путь к папке, начиная с / или ~"};
inline constexpr Message<1> kept_in{"Your data is kept in {0}", "Ваши данные хранятся в {0}"};
inline constexpr Message<> save_heading{"Save a copy", "Сохранить копию"};
inline constexpr Message<> backup{"Back up", "Резервная копия"};
inline constexpr Message<> backup_detail{
    "Games, lessons, drills and settings, in a file that restores.",
    "Партии, уроки, упражнения и настройки в файле, из которого их можно восстановить."};
inline constexpr Message<> csv{"Export CSV", "Экспорт в CSV"};
inline constexpr Message<> csv_detail{"A line for each game, for a spreadsheet.",
                                      "По строке на партию, для электронных таблиц."};
inline constexpr Message<> json{"Export JSON", "Экспорт в JSON"};
inline constexpr Message<> json_detail{"Everything, with each move's time, for your own programs.",
                                       "Всё, включая время каждого хода, для ваших программ."};
inline constexpr Message<> restore_heading{"Restore a backup", "Восстановить из копии"};
inline constexpr Message<> restore_detail{
    "A backup is added to what you have now: nothing is lost, and nothing counts twice.",
    "Копия добавится к вашим данным: ничего не пропадёт и не удвоится."};
inline constexpr Message<> no_backups{
    "There is no backup in this folder. Make one, or type the folder that holds yours.",
    "В этой папке копий нет. Создайте копию или укажите папку, где лежит ваша."};
inline constexpr Message<> restore{"Restore", "Восстановить"};
inline constexpr Message<> working{"Working…", "Минуту…"};
inline constexpr Message<> copy_path{"Copy the path", "Скопировать путь"};

}  // namespace fifteen::text::progress_msg
