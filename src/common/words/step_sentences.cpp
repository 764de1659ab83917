#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"

namespace fifteen {
namespace {

std::string carrying_purpose(const Words& words, Tile moved, const coach::Phrase& served) {
    const Tile tile = served.subjects.front();
    if (moved != tile) return words(MSG("That takes the blank to where {0} can slide on."), tile);
    const bool arrived = served.moves.size() == 1;
    if (!served.set_up) return words(arrived ? MSG("{0} is home.") : MSG("That takes {0} on its way home."), tile);
    const method::SetUp& s = *served.set_up;
    if (served.kind == coach::PhraseKind::Bring)
        return words(
            arrived ? MSG("{0} has joined {1}, so the two can turn in.") : MSG("That takes {0} on its way to {1}."),
            tile, s.parked);
    if (coach::parking_end(served) != coach::ParkingEnd::Parked)
        return words(MSG("That serves the step “{0}”."), phrase_title(words, served));
    return words(
        arrived ? MSG("{0} is parked, to wait for {1}.") : MSG("That takes {0} on its way to park on {1}’s home."),
        tile, s.partner);
}

/// What a move on the method is for.
std::string purpose_sentence(const Words& words, const coach::GradedMove& step, const StepSetting& setting) {
    if (!step.reason.group) return {};
    const std::string tiles = tile_list(words, step.reason.group->tiles);
    if (step.reason.stage_left && step.reason.stage_left->after == 0)
        return words(MSG("That finishes {0}. Keep the blank away from there now."), tiles);
    if (step.sets_plan_back())
        return words(MSG("That leaves the coach’s plan for {0}. It is no slip, but pays only if you have another way "
                         "in mind."),
                     tiles);
    if (!setting.served) return words(MSG("That is a step towards placing {0}."), tiles);
    const coach::Phrase& served = *setting.served;
    switch (served.kind) {
        case coach::PhraseKind::Bring:
        case coach::PhraseKind::Park:
            if (served.subjects.size() == 1) return carrying_purpose(words, step.tile, served);
            break;
        case coach::PhraseKind::Escape:
            return words(MSG("That is part of the escape, which frees {0}."), served.set_up->partner);
        case coach::PhraseKind::TurnIn: return words(MSG("That is part of turning {0} in."), tiles);
        default: break;
    }
    return words(MSG("That serves the step “{0}”."), phrase_title(words, served));
}

std::string better_move_sentence(const Words& words, const coach::GradedMove& step) {
    if (!step.reason.better) return {};
    return words(
        step.grade.method_cost ? MSG("Your method slides {0} there.") : MSG("Moving {0} was on a shortest path."),
        *step.reason.better);
}

std::string off_method_sentence(const Words& words, const coach::GradedMove& step) {
    std::string cause = cause_text(words, step);
    if (!cause.empty() || !step.reason.group) return cause;
    return words(MSG("That does not help to place {0}."), tile_list(words, step.reason.group->tiles));
}

std::vector<std::string> graded_sentences(const Words& words, const coach::GradedMove& step,
                                          const StepSetting& setting) {
    if (step.broke_finished()) return {cause_text(words, step), better_move_sentence(words, step)};
    switch (step.mark()) {
        case coach::Mark::TakenBack:
            if (step.grade.off_method()) break;
            return {words(MSG("That takes an earlier move back."))};
        case coach::Mark::Unknown: return {words(MSG("The shortest path from here is not known."))};
        case coach::Mark::Best:
        case coach::Mark::OnMethod:
            return {step.reason.group ? purpose_sentence(words, step, setting)
                                      : words(MSG("That is on a shortest path."))};
        case coach::Mark::Method:
            if (step.sets_plan_back()) return {purpose_sentence(words, step, setting)};
            return {purpose_sentence(words, step, setting),
                    words(step.loss() > 0 ? MSG("You took it back later, so its two moves count as lost.")
                                          : MSG("It is the right move; only the computer has a shorter way."))};
        case coach::Mark::Shortcut:
            return {words(MSG("That leaves your method. It is on a shortest path, but pays only if you can see that "
                              "path to its end.")),
                    better_move_sentence(words, step)};
        case coach::Mark::Slip:
        case coach::Mark::OffMethod: break;
    }
    const std::string fault = off_method_sentence(words, step);
    return {fault.empty() ? words(MSG("That leads away from the goal.")) : fault, better_move_sentence(words, step)};
}

}  // namespace

std::string step_title(const Words& words, const coach::GradedMove& step) {
    return words(MSG("You moved {0}"), step.tile);
}

std::string cause_text(const Words& words, const coach::GradedMove& step) {
    using Kind = coach::ReasonKind;
    const coach::Reason& reason = step.reason;
    const auto [before, after] = reason.figures;
    switch (step.broke_finished() ? Kind::BrokeFinished : reason.kind) {
        case Kind::TookBack: return words(MSG("That only undoes an earlier move: going back and forth gains nothing."));
        case Kind::BrokeFinished:
            return words(MSG("{0} was finished. Put it back, and keep the blank away from finished tiles."), step.tile);
        case Kind::PlacedAlone:
            return words(MSG("{0} went home alone, and {1} cannot follow without moving it."), step.tile,
                         reason.subject);
        case Kind::Reversed: return words(MSG("That traps {0}, and only the escape will free it."), reason.subject);
        case Kind::PushedAway:
            return words(MSG("That pushed {0} away from where it is going. Next time, lead the blank round it."),
                         step.tile);
        case Kind::LongWay:
            return words(before == 0 ? MSG("The blank was already in place for {0}, and walked away.")
                                     : MSG("That is the long way for the blank to get in front of {0}."),
                         reason.subject);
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

std::vector<std::string> step_sentences(const Words& words, const coach::GradedMove& step, const StepSetting& setting) {
    if (step.after.exact() == 0) return {words(MSG("That solves the board."))};
    std::vector<std::string> sentences = graded_sentences(words, step, setting);
    if (setting.next && coach::frees_trapped_tile(*setting.next) && !step.broke_finished())
        sentences = {phrase_text(words, *setting.next),
                     step.grade.off_method() ? better_move_sentence(words, step) : ""};
    std::erase(sentences, std::string());
    return sentences;
}

std::string step_text(const Words& words, const coach::GradedMove& step, const StepSetting& setting) {
    return join_sentences(step_sentences(words, step, setting));
}

}  // namespace fifteen
