#include "common/words/coach_words.hpp"
#include "common/words/habit_words.hpp"

namespace fifteen {
namespace {

/// A longer path is shown on the board, not read.
constexpr std::size_t most_tiles_spelt = 24;

std::string coach_paragraph(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences)
        if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
    return text;
}

std::string spelt_path(const Path& path) {
    std::string text;
    for (std::size_t i = 0; i < path.size() && i < most_tiles_spelt; ++i)
        text += (i == 0 ? "" : " ") + std::to_string(number(path[i]));
    return path.size() > most_tiles_spelt ? text + " …" : text;
}

/// The subject of an English sentence; in Russian, a genitive.
std::string stage_as_noun(const Words& words, const Group& group) {
    switch (group.kind) {
        case method::StageKind::OneTile: return words(MSG("Tile {0}"), group.tiles.front());
        case method::StageKind::Pair: return words(MSG("The pair {0}"), stage_name(words, group));
        case method::StageKind::Box:
        case method::StageKind::LastFour: return words(MSG("The ending"));
        default: return words(MSG("The group {0}"), stage_name(words, group));
    }
}

std::string cause_sentence(const Words& words, const coach::GradedMove& step) {
    using Kind = coach::ReasonKind;
    const coach::Reason& reason = step.reason;
    const auto [before, after] = reason.figures;
    switch (reason.kind) {
        case Kind::TookBack: return words(MSG("That takes back your last move."));
        case Kind::BrokeFinished: return words(MSG("{0} was finished, and now has to be put back."), step.tile);
        case Kind::PlacedAlone:
            return words(MSG("{0} went home alone, and {1} cannot follow without moving it."), step.tile,
                         reason.subject);
        case Kind::Reversed:
            return words(MSG("The pair is reversed: {0} is trapped, and needs the escape."), reason.subject);
        case Kind::PushedAway: return words(MSG("That pushed {0} away from where it is going."), step.tile);
        case Kind::LongWay:
            return before == 0
                       ? words(MSG("The blank was already in place for {0}, and walked away."), reason.subject)
                       : words(
                             MSG("The blank took the long way to {0}: it had {1} {1:step|steps} to go, and now has {2}."),
                             reason.subject, before, after);
        case Kind::MissedSetUp:
            return words(MSG("The set-up with {0} parked was nearer: {1} {1:move|moves} against {2}."), reason.subject,
                         before, after);
        case Kind::WrongSquare:
            return words(MSG("The square to turn was the one with {0}."), tile_list(words, reason.square));
        case Kind::WrongWay:
            return words(MSG("The square with {0} had to turn the other way."), tile_list(words, reason.square));
        case Kind::Counts: break;
    }
    return {};
}

std::string opening_sentence(const Words& words, const coach::GradedMove& step) {
    switch (step.mark()) {
        case coach::Mark::TakenBack: return words(MSG("That takes back your last move."));
        case coach::Mark::Shortcut: return words(MSG("Off the method, but on a shortest path."));
        case coach::Mark::Method:
            return words(step.loss() > 0
                             ? MSG("You took it back later, so its two moves count as lost.")
                             : MSG("Right by the method; the two extra moves are its price, not your fault."));
        case coach::Mark::Unknown: return words(MSG("The shortest path from here is not known."));
        default: return cause_sentence(words, step);
    }
}

std::string stage_sentence(const Words& words, const coach::GradedMove& step) {
    if (!step.reason.stage_left) return {};
    const auto [before, after] = *step.reason.stage_left;
    const std::string stage = stage_as_noun(words, *step.reason.group);
    if (after == 0) return words(MSG("{0} is done."), stage);
    // The recipe's length is no distance: a move off it can happen to shorten it, and one that it accepts to lengthen
    // it.
    if (!step.grade.off_method() || after < before)
        return words(MSG("{0} is now {1} {1:move|moves} away."), stage, after);
    return after == before ? words(MSG("{0} is still {1} {1:move|moves} away."), stage, after)
                           : words(MSG("{0} was {1} {1:move|moves} away and is now {2}."), stage, before, after);
}

std::string goal_sentence(const Words& words, const coach::Hint& hint) {
    if (hint.group)
        return coach_paragraph(
            {hint.habits ? choice_text(words, *hint.habits) : "", stage_goal(words, *hint.group) + "."});
    return words(hint.distance.exact()
                     ? MSG("The shortest finish takes {0} {0:move|moves}.")
                     : MSG("The best finish found takes {0} {0:move|moves}; there may be a shorter one."),
                 hint.path.size());
}

std::string set_up_sentences(const Words& words, const method::SetUp& set_up, std::optional<method::SubStep> sub_step) {
    const bool column = index(set_up.partner_cell) == index(set_up.parked_cell) + 1;
    std::string picture = words(column ? MSG("Aim for this set-up: {0} on {1}’s home, with {1} just to its right.")
                                       : MSG("Aim for this set-up: {0} on {1}’s home, with {1} just below it."),
                                set_up.parked, set_up.partner);
    if (!sub_step) return picture;
    constexpr std::array sub_steps{
        MSG("Turn in: walk the blank round both, then slide {0} and {1}."),
        MSG("Bring: leave {0} parked, and lead {1} up to it."), MSG("Park: take {0} to {1}’s home."),
        MSG("Escape: with {0} parked, {1} is trapped. Free it with a big lap, then a small lap back.")};
    std::string now = words(sub_steps.at(static_cast<std::size_t>(*sub_step)), set_up.parked, set_up.partner);
    return sub_step == method::SubStep::TurnIn ? now : picture + " " + now;
}

std::string aim_sentence(const Words& words, const coach::Hint& hint) {
    if (!hint.group) return {};
    if (hint.path.size() == 1) return words(MSG("One move is left: {0} goes home."), hint.tile);
    if (hint.set_up) return set_up_sentences(words, *hint.set_up, hint.sub_step);
    switch (hint.group->kind) {
        case method::StageKind::OneTile:
            return words(MSG("Walk the blank round to the side of {0} that faces its home, then slide it."),
                         hint.group->tiles.front());
        case method::StageKind::Box:
            return words(MSG("Turn one square at a time; each lap moves its three tiles one place on."));
        case method::StageKind::LastFour:
            return words(MSG("Lead the blank round the square, the shorter way, until all three are home."));
        default: return words(MSG("Gather these tiles near their homes, so that they slide in one after another."));
    }
}

}  // namespace

std::string step_title(const Words& words, const coach::GradedMove& step) {
    return words(MSG("You moved {0}"), step.tile);
}

std::vector<std::string> step_sentences(const Words& words, const coach::GradedMove& step) {
    if (step.after.exact() == 0) return {words(MSG("That solves the board."))};
    std::vector<std::string> sentences{opening_sentence(words, step), stage_sentence(words, step)};
    const bool amiss = step.mark() == coach::Mark::Slip || step.mark() == coach::Mark::OffMethod;
    if (amiss && step.reason.better)
        sentences.push_back(words(step.grade.method_cost ? MSG("Moving {0} would have kept you on the method.")
                                                         : MSG("Moving {0} was on a shortest path."),
                                  *step.reason.better));
    if (step.grade.cost)
        sentences.push_back(
            words(MSG("The shortest finish went from {0} to {1}."), step.before.lower, step.after.lower));
    std::erase(sentences, std::string());
    return sentences;
}

std::string step_text(const Words& words, const coach::GradedMove& step) {
    return coach_paragraph(step_sentences(words, step));
}

std::string short_line_text(const Words& words, const coach::ShortLine& line) {
    const bool near_finish = line.cause == coach::ShortLine::Cause::NearFinish;
    return words(near_finish
                     ? MSG("A finish is only {0} {0:move|moves} away, starting with {1}; the method would take {2}.")
                     : MSG("That undoes your shortcut. Or go on with {1}: the short line takes {0} "
                           "{0:move|moves}, the method {2}."),
                 line.path.size(), line.path.front(), line.by_method);
}

std::string hint_text(const Words& words, const coach::Hint& hint, coach::Rung rung) {
    if (rung == coach::Rung::Goal || (rung == coach::Rung::SetUp && !hint.group)) return goal_sentence(words, hint);
    if (rung == coach::Rung::SetUp) return aim_sentence(words, hint);
    const std::string moves = rung == coach::Rung::Move
                                  ? words(MSG("Move {0}."), hint.tile)
                                  : words(hint.group ? MSG("The stage in {0} {0:move|moves}: {1}.")
                                                     : MSG("The finish in {0} {0:move|moves}: {1}."),
                                          hint.path.size(), spelt_path(hint.path));
    return coach_paragraph({moves, hint.habits ? steering_text(words, *hint.habits) : "",
                            hint.short_line ? short_line_text(words, *hint.short_line) : ""});
}

std::string hint_text(const Words& words, const coach::Hint& hint) {
    return coach_paragraph(
        {goal_sentence(words, hint), aim_sentence(words, hint), hint_text(words, hint, coach::Rung::Move)});
}

}  // namespace fifteen
