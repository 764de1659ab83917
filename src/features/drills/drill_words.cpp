#include "features/drills/drill_words.hpp"

#include "base/result.hpp"

namespace fifteen::text {
namespace {

constexpr std::array<Message<>, training::drill_names.names.size()> drill_titles{{
    {"Pair 3·4", "Пара 3·4"},
    {"Pair 7·8", "Пара 7·8"},
    {"Pair 9·13", "Пара 9·13"},
    {"Pair 10·14", "Пара 10·14"},
    {"The last six", "Последние шесть"},
    {"One tile", "Одна плитка"},
    {"Two at a time", "По две плитки"},
    {"A whole row", "Целый ряд"},
    {"Which set-up is nearer?", "Какая заготовка ближе?"},
    {"Find a shortest move", "Лучший ход"},
    {"Solvable or not?", "Решается или нет?"},
    {"Finish at par", "Финиш в норму"},
}};

constexpr std::array<Message<>, training::drill_names.names.size()> drill_blurbs{{
    {"Park one tile, bring its partner, and turn them in together.",
     "Припаркуйте одну плитку, подведите вторую и заведите их вместе."},
    {"The same corner, with one row less to work in.", "Тот же угол, но места на один ряд меньше."},
    {"The corner trick on its side.", "Тот же приём, только на боку."},
    {"The last column, inside the box of six.", "Последний столбец — внутри блока из шести клеток."},
    {"Choose the square and the way round, and count your laps.", "Выберите квадрат и направление и считайте круги."},
    {"Walk the blank round the tile by the short way.", "Обводите пустую клетку вокруг плитки коротким путём."},
    {"Let the second tile travel while the first one does.", "Пусть вторая плитка движется вместе с первой."},
    {"Read all four tiles first, and nudge them on the way.",
     "Сначала найдите все четыре плитки и подвигайте их по пути."},
    {"Count the moves to each picture, the blank included.",
     "Считайте ходы до каждой картинки, включая пустую клетку."},
    {"Make one move that begins a shortest solution.", "Сделайте один ход, с которого начинается кратчайший путь."},
    {"Count the inversions, and add the blank's row from the bottom.",
     "Сосчитайте инверсии и прибавьте номер ряда пустой клетки, считая снизу."},
    {"Each success starts the next board one move further out.",
     "После каждой удачи следующий расклад на один ход дальше."},
}};

constexpr std::array<Message<>, training::family_names.names.size()> family_titles{{
    {"Set-up ready", "Заготовка готова"},
    {"Mirror nearer", "Зеркальная ближе"},
    {"Trap: home alone", "Ловушка: одна дома"},
    {"Trap: reversed", "Ловушка: наоборот"},
    {"Far apart", "Далеко друг от друга"},
    {"The rest", "Остальные"},
}};

constexpr std::array<Message<>, training::standing_names.names.size()> standing_titles{{
    {"Not tried", "Не начато"},
    {"Learning", "Изучается"},
    {"Steady", "Уверенно"},
    {"Mastered", "Освоено"},
}};

std::string drill_tile_list(const Words& words, std::span<const Tile> tiles) {
    std::vector<std::string> numbers;
    for (const Tile tile : tiles) numbers.push_back(std::to_string(number(tile)));
    return words.list(numbers);
}

}  // namespace

std::string drill_name(const Words& words, training::Drill drill) {
    return words(drill_titles[static_cast<int>(drill)]);
}

std::string drill_blurb(const Words& words, training::Drill drill) {
    return words(drill_blurbs[static_cast<int>(drill)]);
}

std::string family_name(const Words& words, training::Family family) {
    return words(family_titles[static_cast<int>(family)]);
}

std::string choice_name(const Words& words, const training::DrillChoice& choice) {
    const std::string name = drill_name(words, choice.drill);
    return choice.family && is_pair(choice.drill) ? name + " — " + family_name(words, *choice.family) : name;
}

std::string standing_name(const Words& words, training::Standing standing) {
    return words(standing_titles[static_cast<int>(standing)]);
}

std::string weakness_text(const Words& words, const training::Weakness& weakness) {
    constexpr Message<2> lost{
        "{0} moves over par a game, in {1} recent {1:game|games}",
        "{0} хода сверх нормы за партию, по {1} {1:недавней партии|недавним партиям|недавним партиям}"};
    return words(lost, words.decimal(weakness.moves_over_par), weakness.games);
}

std::string why_chosen_text(const Words& words, const training::Exercise& exercise) {
    constexpr Message<2> moments{"From your own games: {0} {0:moment|moments} that cost {1} {1:move|moves}",
                                 "Из ваших партий: {0} {0:момент|момента|моментов} ценой в {1} {1:ход|хода|ходов}"};
    constexpr Message<2> due{"Due: last drilled {0} {0:day|days} ago, recall about {1}",
                             "Пора повторить: перерыв {0} {0:день|дня|дней}, помните примерно на {1}"};
    constexpr Message<2> missed{"Often missed: {0} of the last {1} at par",
                                "Часто не выходит: в норму {0} из последних {1}"};
    constexpr Message<> untried{"New to you, and next in the course", "Ещё не пробовали, а по курсу — пора"};
    constexpr Message<> stale{"Nothing is due; this has rested longest", "Повторять нечего, а это было давнее всего"};
    return std::visit(
        Overloaded{
            [&](const training::Weakness& weakness) { return weakness_text(words, weakness); },
            [&](const training::MomentsDue& why) { return words(moments, exercise.cases, why.loss); },
            [&](const training::SkillDue& why) { return words(due, why.days_since, words.percent(why.recall)); },
            [&](const training::OftenMissed& why) { return words(missed, why.at_par, why.of); },
            [&](const training::NotTriedYet&) { return words(untried); },
            [&](const training::LongestUnpractised&) { return words(stale); },
        },
        exercise.why);
}

std::string case_goal(const Words& words, const training::DrillCase& drill_case) {
    constexpr Message<1> bring{"Bring {0} home", "Поставьте на место {0}"};
    constexpr Message<> finish{"Finish the board", "Соберите поле до конца"};
    constexpr Message<1> move{"{0} {0:move|moves} to go. Which comes first?",
                              "До конца {0} {0:ход|хода|ходов}. Какой первый?"};
    const training::Drill drill = drill_case.skill.drill;
    if (drill == training::Drill::ShortestMove) return words(move, drill_case.solution.size());
    if (drill_case.question) return drill_name(words, drill);
    if (drill == training::Drill::Finish || drill == training::Drill::LastSix) return words(finish);
    return words(bring, drill_tile_list(words, drill_case.wanted));
}

std::string attempt_mark(const Words& words, const training::Attempt& attempt) {
    constexpr Message<> right{"Right", "Верно"};
    constexpr Message<> wrong{"Missed", "Мимо"};
    constexpr Message<> unfinished{"Not finished", "Не закончено"};
    constexpr Message<> at_par{"At par", "В норму"};
    constexpr Message<> under_par{"Under par", "Лучше нормы"};
    constexpr Message<1> over_par{"{0} over par", "+{0} к норме"};
    if (is_question(attempt.drill)) return words(attempt.at_par() ? right : wrong);
    if (attempt.outcome == training::Outcome::Failed) return words(unfinished);
    if (!attempt.at_par()) return words(over_par, attempt.moves - attempt.par);
    return words(attempt.moves < attempt.par ? under_par : at_par);
}

std::string attempt_text(const Words& words, const training::Attempt& attempt) {
    constexpr Message<2> moves{"{0} {0:move|moves}, par {1}", "{0} {0:ход|хода|ходов}, норма {1}"};
    constexpr Message<1> hints{"{0} {0:hint|hints}", "{0} {0:подсказка|подсказки|подсказок}"};
    constexpr Message<1> seconds{"{0} s", "{0} с"};
    std::string text;
    if (!is_question(attempt.drill)) text += words(moves, attempt.moves, attempt.par) + " · ";
    if (attempt.hints > 0) text += words(hints, attempt.hints) + " · ";
    return text + words(seconds, words.decimal(std::chrono::duration<double>(attempt.time).count()));
}

std::string right_answer_text(const Words& words, const training::DrillCase& drill_case) {
    constexpr Message<2> set_ups{"The first set-up is {0} {0:move|moves} away, and its mirror {1}.",
                                 "До первой заготовки {0} {0:ход|хода|ходов}, до зеркальной — {1}."};
    constexpr Message<1> one_move{"Only tile {0} begins a shortest solution.",
                                  "Кратчайший путь начинается только с плитки {0}."};
    constexpr Message<1> moves{"Tiles {0} each begin a shortest solution.",
                               "Кратчайший путь можно начать с плиток {0}."};
    constexpr Message<3> odd{"{0} {0:inversion|inversions} + row {1} = {2}: odd, so it is solvable.",
                             "{0} {0:инверсия|инверсии|инверсий} + ряд {1} = {2}: нечётно, значит, решается."};
    constexpr Message<3> even{"{0} {0:inversion|inversions} + row {1} = {2}: even, so it is not solvable.",
                              "{0} {0:инверсия|инверсии|инверсий} + ряд {1} = {2}: чётно, значит, не решается."};
    if (!drill_case.question) return {};
    return std::visit(Overloaded{
                          [&](const training::SetUpQuestion& asked) {
                              return words(set_ups, asked.distances[0], asked.distances[1]);
                          },
                          [&](const training::MoveQuestion& asked) {
                              return words(asked.shortest_moves.size() == 1 ? one_move : moves,
                                           drill_tile_list(words, asked.shortest_moves));
                          },
                          [&](const training::ParityQuestion& asked) {
                              return words(asked.truth == training::Solvability::Solvable ? odd : even,
                                           asked.inversions, asked.blank_row, asked.inversions + asked.blank_row);
                          },
                      },
                      *drill_case.question);
}

}  // namespace fifteen::text
