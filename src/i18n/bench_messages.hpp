#pragma once

#include "i18n/message.hpp"

/// The `tables` and `bench` subcommands.
namespace fifteen::text::bench_msg {

inline constexpr Message<> tables_summary{"Build the solver's large tables, or check them, and say where they are",
                                          "Построить или проверить большие таблицы и сказать, где они лежат"};
inline constexpr Message<2> tables_ready{"The large tables are ready: {0} ({1} MB)",
                                         "Большие таблицы готовы: {0} ({1} МБ)"};

inline constexpr Message<> summary{"Measure the solver and the coach", "Измерить скорость решателя и тренера"};
inline constexpr Message<> file_help{
    "Solve these boards, one a line; in a table, the first column that is a board",
    "Решить эти расклады, по одному в строке; в таблице берётся первый столбец с раскладом"};
inline constexpr Message<> work_help{"Only random boards, or only the coach along whole games",
                                     "Только случайные расклады или только тренер на целых партиях"};
inline constexpr Message<> count_help{"How many random boards (1,000) or games (100)",
                                      "Сколько случайных раскладов (1000) или партий (100)"};
inline constexpr Message<> seed_help{"Deal from this seed instead of 1", "Раздавать с этим зерном вместо 1"};
inline constexpr Message<> threads_help{"Threads on each board (1); the coach always uses one",
                                        "Потоков на каждый расклад (1); тренер всегда использует один"};
inline constexpr Message<> boards_help{"Print the boards instead, to give another solver the same work",
                                       "Только напечатать расклады, чтобы дать ту же работу другому решателю"};
inline constexpr Message<> file_or_work{"Give either a file or --work, not both.",
                                        "Укажите либо файл, либо --work, но не то и другое."};
inline constexpr Message<2> no_board{"{0}, line {1}: no solvable board on this line.",
                                     "{0}, строка {1}: в этой строке нет решаемого расклада."};
inline constexpr Message<1> no_boards{"{0} holds no boards.", "В {0} нет раскладов."};
inline constexpr Message<> measuring{"Measuring", "Идёт измерение"};

inline constexpr Message<> work{"work", "работа"};
inline constexpr Message<> boards{"boards", "раскладов"};
inline constexpr Message<> moves{"moves", "ходов"};
inline constexpr Message<> nodes{"nodes", "узлов"};
inline constexpr Message<> total{"ms in all", "всего, мс"};
inline constexpr Message<> median{"p50", "p50"};
inline constexpr Message<> high{"p99", "p99"};
inline constexpr Message<> worst{"worst", "худшее"};
inline constexpr Message<4> setting{"Kernel: {0}. Tables: {1} MB on disk, ready in {2} ms. Peak memory: {3} MB.",
                                    "Ядро: {0}. Таблицы: {1} МБ на диске, готовы за {2} мс. Пик памяти: {3} МБ."};

}  // namespace fifteen::text::bench_msg
