#include "features/learn/script/lesson_problem_words.hpp"

namespace fifteen::text {
namespace script_msg {
namespace {

constexpr Message<> no_such_file{"there is no such file or folder", "нет такого файла или папки"};
constexpr Message<> unreadable{"the file cannot be read", "файл не удаётся прочитать"};
constexpr Message<> no_scripts{"the folder has no .toml file", "в папке нет ни одного файла .toml"};
constexpr Message<> too_large{"a lesson may be at most 1 MiB", "урок не может быть больше 1 МиБ"};
constexpr Message<1> syntax{"this is not valid TOML: {0}", "это не TOML: {0}"};
constexpr Message<1> too_deep{"a line may have at most {0} dots", "точек в строке должно быть не больше {0}"};
constexpr Message<1> newer{"format {0} needs a newer Fifteen Coach",
                           "для формата {0} нужна более новая версия программы"};
constexpr Message<1> unknown_key{"the key “{0}” is not known here", "ключ «{0}» здесь неизвестен"};
constexpr Message<1> missing_key{"the key “{0}” is missing", "не хватает ключа «{0}»"};
constexpr Message<2> missing_language{"“{0}.{1}” is missing; write it, or leave that language out of “languages”",
                                      "не хватает «{0}.{1}»: добавьте текст или уберите язык из «languages»"};
constexpr Message<1> needs_text{"“{0}” must be a text in quotes, and not empty",
                                "«{0}»: нужен непустой текст в кавычках"};
constexpr Message<3> needs_number{"“{0}” must be a whole number from {1} to {2}",
                                  "«{0}»: нужно целое число от {1} до {2}"};
constexpr Message<1> needs_switch{"“{0}” must be true or false", "«{0}»: нужно true или false"};
constexpr Message<1> needs_list{"“{0}” must be a list", "«{0}»: нужен список"};
constexpr Message<1> needs_table{"“{0}” must be a table of keys", "«{0}»: нужна таблица ключей"};
constexpr Message<3> list_length{"“{0}” must have from {1} to {2} entries",
                                 "«{0}»: элементов должно быть от {1} до {2}"};
constexpr Message<3> unknown_value{"“{0}” cannot be “{1}”; use one of: {2}",
                                   "«{0}» не может быть «{1}»; допустимо: {2}"};
constexpr Message<1> bad_id{"“{0}” is no valid name: use up to 64 lower-case letters, digits and -",
                            "имя «{0}» не годится: нужны строчные латинские буквы, цифры и -, не больше 64"};
constexpr Message<1> repeated_id{"the name “{0}” is already taken", "имя «{0}» уже занято"};
constexpr Message<1> bad_size{"“{0}” is not a size from 2x2 to 10x10", "«{0}» — не размер от 2x2 до 10x10"};
constexpr Message<2> pattern_shape{"the rows of “{0}” do not fit a {1} board", "ряды «{0}» не подходят к полю {1}"};
constexpr Message<2> bad_tile{"“{0}” has “{1}”, which is no tile of this board",
                              "«{0}»: на этом поле нет плитки «{1}»"};
constexpr Message<2> repeated_tile{"“{0}” has {1} twice", "«{0}»: {1} встречается дважды"};
constexpr Message<1> bad_moves{"“{0}” must be a list of tiles, or letters such as \"U2LD\"",
                               "«{0}»: нужен список плиток или буквы вида \"U2LD\""};
constexpr Message<2> illegal_move{"move {1} of “{0}” is not possible: that tile is locked or not beside the blank",
                                  "«{0}»: ход {1} невозможен, плитка закреплена или стоит не рядом с пустой клеткой"};
constexpr Message<2> key_conflict{"“{0}” cannot go with “{1}”", "«{0}» нельзя сочетать с «{1}»"};
constexpr Message<2> needs_other{"“{0}” needs “{1}” too", "для «{0}» нужен ещё и «{1}»"};
constexpr Message<1> needs_whole{"“{0}” needs a goal that is one whole board",
                                 "для «{0}» целью должно быть одно целое поле"};
constexpr Message<> no_magic{"magic squares need a 3x3 or 4x4 board with no locked tile",
                             "для магических квадратов нужно поле 3x3 или 4x4 без закреплённых плиток"};
constexpr Message<1> bad_placeholder{"“{0}” is no valid placeholder; double a brace to show it",
                                     "«{0}» — неверная подстановка; чтобы показать скобку, удвойте её"};
constexpr Message<3> plural_forms{"“{0}” has {1} plural {1:form|forms}, but this language needs {2}",
                                  "в «{0}» {1} {1:форма|формы|форм} слова, а в этом языке нужно {2}"};
constexpr Message<1> unknown_figure{"no figure is called “{0}”", "нет величины с именем «{0}»"};
constexpr Message<1> circular{"the figure “{0}” is made from itself, or from too long a chain of others",
                              "величина «{0}» вычисляется через саму себя или слишком длинную цепочку"};
constexpr Message<1> by_zero{"the figure “{0}” divides by zero", "в величине «{0}» деление на ноль"};
constexpr Message<> no_stage{"no stage of that method is made of these tiles",
                             "у этого метода нет этапа из таких плиток"};
constexpr Message<> no_answer{"no answer to this question is right", "у этого вопроса нет верного ответа"};
constexpr Message<> tied{"two choices tie for the right answer", "два варианта ответа равны"};
constexpr Message<> no_move{"every tile beside the blank is locked", "все плитки рядом с пустой клеткой закреплены"};
constexpr Message<> already_done{"the board meets the goal before any move", "цель достигнута ещё до первого хода"};
constexpr Message<> unreachable{"no moves lead from this board to the goal", "с этого поля до цели дойти нельзя"};
constexpr Message<> reachable{"this goal can be reached, so the step is not impossible",
                              "эта цель достижима, поэтому шаг не невозможен"};
constexpr Message<> goal_too_large{
    "this is too large to work out exactly: name fewer tiles, lock more, or use a method that fits",
    "слишком велико для точного расчёта: назовите меньше плиток, закрепите больше или укажите подходящий метод"};
constexpr Message<> off_method{"the method’s play misses this goal or moves a locked tile",
                               "игра по методу не проходит через эту цель или двигает закреплённую плитку"};
constexpr Message<> misses_goal{"the moves do not end at the goal", "эти ходы не приводят к цели"};
constexpr Message<> no_case{"no random case fits these limits",
                            "под эти условия не подходит ни один случайный расклад"};
constexpr Message<> cancelled{"the check was stopped", "проверка остановлена"};

}  // namespace
}  // namespace script_msg

std::string cause(const Words& words, const training::ScriptProblem& problem) {
    using enum training::ScriptFault;
    const auto& [fault, line, key, detail, allowed, found, least, most, file] = problem;
    switch (fault) {
        case NoSuchFile: return words(script_msg::no_such_file);
        case Unreadable: return words(script_msg::unreadable);
        case NoScripts: return words(script_msg::no_scripts);
        case FileTooLarge: return words(script_msg::too_large);
        case Syntax: return words(script_msg::syntax, detail);
        case TooDeep: return words(script_msg::too_deep, most);
        case NewerFormat: return words(script_msg::newer, found);
        case UnknownKey: return words(script_msg::unknown_key, key);
        case MissingKey: return words(script_msg::missing_key, key);
        case MissingLanguage: return words(script_msg::missing_language, key, detail);
        case NeedsText: return words(script_msg::needs_text, key);
        case NeedsNumber: return words(script_msg::needs_number, key, least, most);
        case NeedsSwitch: return words(script_msg::needs_switch, key);
        case NeedsList: return words(script_msg::needs_list, key);
        case NeedsTable: return words(script_msg::needs_table, key);
        case ListLength: return words(script_msg::list_length, key, least, most);
        case UnknownValue: return words(script_msg::unknown_value, key, detail, allowed);
        case BadId: return words(script_msg::bad_id, detail);
        case RepeatedId: return words(script_msg::repeated_id, detail);
        case BadSize: return words(script_msg::bad_size, detail);
        case PatternShape: return words(script_msg::pattern_shape, key, detail);
        case BadTile: return words(script_msg::bad_tile, key, detail);
        case RepeatedTile: return words(script_msg::repeated_tile, key, detail);
        case BadMoves: return words(script_msg::bad_moves, key);
        case IllegalMove: return words(script_msg::illegal_move, key, found);
        case KeyConflict: return words(script_msg::key_conflict, key, detail);
        case NeedsOtherKey: return words(script_msg::needs_other, key, detail);
        case NeedsWholeGoal: return words(script_msg::needs_whole, key);
        case NoMagicSquares: return words(script_msg::no_magic);
        case BadPlaceholder: return words(script_msg::bad_placeholder, detail);
        case PluralForms: return words(script_msg::plural_forms, detail, found, least);
        case UnknownFigure: return words(script_msg::unknown_figure, detail);
        case CircularFigure: return words(script_msg::circular, detail);
        case DividesByZero: return words(script_msg::by_zero, detail);
        case NoSuchStage: return words(script_msg::no_stage);
        case NoRightAnswer: return words(script_msg::no_answer);
        case TiedAnswer: return words(script_msg::tied);
        case NoMove: return words(script_msg::no_move);
        case AlreadyDone: return words(script_msg::already_done);
        case Unreachable: return words(script_msg::unreachable);
        case Reachable: return words(script_msg::reachable);
        case GoalTooLarge: return words(script_msg::goal_too_large);
        case OffMethod: return words(script_msg::off_method);
        case MissesGoal: return words(script_msg::misses_goal);
        case NoRandomCase: return words(script_msg::no_case);
        case Cancelled: break;
    }
    return words(script_msg::cancelled);
}

std::string describe(const Words& words, const training::ScriptProblem& problem) {
    return problem.file + (problem.line > 0 ? ":" + std::to_string(problem.line) : "") + ": " + cause(words, problem);
}

}  // namespace fifteen::text
