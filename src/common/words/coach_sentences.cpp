#include "common/words/coach_words.hpp"
#include "common/words/habit_words.hpp"
#include "common/words/plan_words.hpp"

namespace fifteen {
namespace {

/// A longer path is shown on the board, not read.
constexpr std::size_t most_tiles_spelt = 24;

std::string spelt_path(const Path& path) {
    std::string text;
    for (std::size_t i = 0; i < path.size() && i < most_tiles_spelt; ++i)
        text += (i == 0 ? "" : " ") + std::to_string(number(path[i]));
    return path.size() > most_tiles_spelt ? text + " …" : text;
}

std::string goal_sentence(const Words& words, const coach::Hint& hint) {
    if (hint.group)
        return join_sentences(
            {hint.habits ? choice_text(words, *hint.habits) : "", stage_goal(words, *hint.group) + "."});
    return words(hint.distance.exact()
                     ? MSG("The shortest finish takes {0} {0:move|moves}.")
                     : MSG("The best finish known takes {0} {0:move|moves}; there may be a shorter one."),
                 hint.path.size());
}

/// Such a stage's name is the same on every deal, and does not say why these tiles are lit.
bool goes_by_trains(const coach::Hint& hint) {
    using enum method::StageKind;
    return !hint.group || hint.group->kind == TwoTiles || hint.group->kind == Row || hint.group->kind == Box;
}

/// What to do now, and how it begins.
std::string aim_sentence(const Words& words, const coach::Hint& hint) {
    const coach::Phrase& now = hint.plan.front();
    return join_sentences(
        {phrase_text(words, now), phrase_opening(words, now), route_note(words, now), plan_notes(words, hint.plan)});
}

}  // namespace

std::string short_line_text(const Words& words, const coach::ShortLine& line) {
    const bool near_finish = line.cause == coach::ShortLine::Cause::NearFinish;
    return words(
        near_finish
            ? MSG("A finish of only {0} {0:move|moves} starts with {1}, against the method’s {2}. Take it only if you see it to the end.")
            : MSG("That undoes your shortcut. Or go on with {1}: the short line takes {0} "
                  "{0:move|moves}, the method {2}."),
        line.path.size(), line.path.front(), line.by_method);
}

std::string hint_text(const Words& words, const coach::Hint& hint, coach::Rung rung) {
    if (rung == coach::Rung::Goal)
        return join_sentences(
            {goal_sentence(words, hint), goes_by_trains(hint) ? phrase_text(words, hint.plan.front()) : ""});
    if (rung == coach::Rung::SetUp) return aim_sentence(words, hint);
    const std::string moves =
        rung == coach::Rung::Move
            ? words(MSG("{0}: slide {1} next."), phrase_title(words, hint.plan.front()), hint.tile)
            : words(hint.group ? MSG("The stage in {0} {0:move|moves}: {1}.")
                               : MSG("The finish in {0} {0:move|moves}: {1}."),
                    hint.path.size(), spelt_path(hint.path));
    return join_sentences({moves, hint.habits ? steering_text(words, *hint.habits) : "",
                           hint.short_line ? short_line_text(words, *hint.short_line) : ""});
}

std::string hint_text(const Words& words, const coach::Hint& hint) {
    // The phrase of a one-tile stage would only say the goal again.
    const bool one_tile = hint.group && hint.group->kind == method::StageKind::OneTile;
    return join_sentences({goal_sentence(words, hint),
                           (one_tile ? phrase_opening : phrase_text)(words, hint.plan.front()),
                           words(MSG("Move {0}."), hint.tile), hint.habits ? steering_text(words, *hint.habits) : "",
                           hint.short_line ? short_line_text(words, *hint.short_line) : ""});
}

}  // namespace fifteen
