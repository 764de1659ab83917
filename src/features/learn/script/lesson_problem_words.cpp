#include "features/learn/script/lesson_problem_words.hpp"

namespace fifteen::learn {

std::string cause(const Words& words, const ScriptProblem& problem) {
    using enum ScriptFault;
    const auto& [fault, line, key, detail, allowed, found, least, most, file] = problem;
    switch (fault) {
        case NoSuchFile: return words(MSG("there is no such file or folder"));
        case Unreadable: return words(MSG("the file cannot be read"));
        case NoScripts: return words(MSG("the folder has no .toml file"));
        case FileTooLarge: return words(MSG("a lesson may be at most 1 MiB"));
        case Syntax: return words(MSG("this is not valid TOML: {0}"), detail);
        case TooDeep: return words(MSG("keys and lists may nest at most {0} deep"), most);
        case NewerFormat: return words(MSG("format {0} needs a newer Fifteen Coach"), found);
        case UnknownKey: return words(MSG("the key “{0}” is not known here"), key);
        case MissingKey: return words(MSG("the key “{0}” is missing"), key);
        case MissingLanguage:
            return words(MSG("“{0}.{1}” is missing; write it, or leave that language out of “languages”"), key, detail);
        case NeedsText: return words(MSG("“{0}” must be a text in quotes, and not empty"), key);
        case NeedsNumber: return words(MSG("“{0}” must be a whole number from {1} to {2}"), key, least, most);
        case NeedsSwitch: return words(MSG("“{0}” must be true or false"), key);
        case NeedsList: return words(MSG("“{0}” must be a list"), key);
        case NeedsTable: return words(MSG("“{0}” must be a table of keys"), key);
        case ListLength: return words(MSG("“{0}” must have from {1} to {2} entries"), key, least, most);
        case UnknownValue: return words(MSG("“{0}” cannot be “{1}”; use one of: {2}"), key, detail, allowed);
        case BadId: return words(MSG("“{0}” is no valid name: use up to 64 lower-case letters, digits and -"), detail);
        case RepeatedId: return words(MSG("the name “{0}” is already taken"), detail);
        case BadSize: return words(MSG("“{0}” is not a size from 2x2 to 10x10"), detail);
        case PatternShape: return words(MSG("the rows of “{0}” do not fit a {1} board"), key, detail);
        case BadTile: return words(MSG("“{0}” has “{1}”, which is no tile of this board"), key, detail);
        case RepeatedTile: return words(MSG("“{0}” has {1} twice"), key, detail);
        case BadMoves: return words(MSG("“{0}” must be a list of tiles, or letters such as \"U2LD\""), key);
        case IllegalMove:
            return words(MSG("move {1} of “{0}” is not possible: that tile is locked or not beside the blank"), key,
                         found);
        case KeyConflict: return words(MSG("“{0}” cannot go with “{1}”"), key, detail);
        case NeedsOtherKey: return words(MSG("“{0}” needs “{1}” too"), key, detail);
        case NeedsWholeGoal: return words(MSG("“{0}” needs a goal that is one whole board"), key);
        case NoMagicSquares: return words(MSG("magic squares need a 3x3 or 4x4 board with no locked tile"));
        case BadPlaceholder: return words(MSG("“{0}” is no valid placeholder; double a brace to show it"), detail);
        case PluralForms:
            return words(MSG("“{0}” has {1} plural {1:form|forms}, but this language needs {2}"), detail, found, least);
        case UnknownFigure: return words(MSG("no figure is called “{0}”"), detail);
        case CircularFigure:
            return words(MSG("the figure “{0}” is made from itself, or from too long a chain of others"), detail);
        case DividesByZero: return words(MSG("the figure “{0}” divides by zero"), detail);
        case NoSuchStage: return words(MSG("no stage of that method is made of these tiles"));
        case NoRightAnswer: return words(MSG("no answer to this question is right"));
        case TiedAnswer: return words(MSG("two choices tie for the right answer"));
        case NoMove: return words(MSG("every tile beside the blank is locked"));
        case AlreadyDone: return words(MSG("the board meets the goal before any move"));
        case Unreachable: return words(MSG("no moves lead from this board to the goal"));
        case Reachable: return words(MSG("this goal can be reached, so the step is not impossible"));
        case GoalTooLarge:
            return words(
                MSG("this is too large to work out exactly: name fewer tiles, lock more, or use a method "
                    "that fits"));
        case OffMethod: return words(MSG("the method’s play misses this goal or moves a locked tile"));
        case MissesGoal: return words(MSG("the moves do not end at the goal"));
        case NoRandomCase: return words(MSG("no random case fits these limits"));
        case TooManyTries: return words(MSG("the unlocked tiles do not allow that many tries of this kind"));
        case EarlyTerm: return words(MSG("“{0}” is used before the step {1} teaches it"), detail, key);
        case CannotDraw: return words(MSG("the window cannot draw “{0}”"), detail);
        case Cancelled: break;
    }
    return words(MSG("the check was stopped"));
}

std::string describe(const Words& words, const ScriptProblem& problem) {
    return problem.file + (problem.line > 0 ? ":" + std::to_string(problem.line) : "") + ": " + cause(words, problem);
}

}  // namespace fifteen::learn
