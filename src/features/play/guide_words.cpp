#include "features/play/guide_words.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/slip_words.hpp"

namespace fifteen::play {
namespace {

using coach::Phrase;
using coach::PhraseKind;

/// Why the blank cannot go straight to where the phrase's tile is to slide, if it cannot.
std::string way_round(const Words& words, const Phrase& phrase) {
    const Tile tile = phrase.subjects.front();
    const auto slide = std::ranges::find(phrase.moves, tile);
    const Board ready = *phrase.before.after({phrase.moves.begin(), slide});
    if (slide - phrase.moves.begin() <= ready.size().distance(phrase.before.blank(), ready.blank())) return {};
    return words(MSG("Go round {0}, so as not to push it back."), tile);
}

std::string carrying_text(const Words& words, const Phrase& phrase, const std::string& purpose) {
    const std::string opening = phrase_opening(words, phrase);
    if (opening.empty()) return phrase_text(words, phrase);
    return join_sentences({purpose, opening, way_round(words, phrase)});
}

std::string parking_purpose(const Words& words, const Phrase& phrase) {
    const method::SetUp& s = *phrase.set_up;
    if (phrase.before.at(s.blank_cell) == s.parked)
        return words(MSG("{0} is home, but {1} cannot get in beside it. So {0} goes to wait on {1}’s home."), s.parked,
                     s.partner);
    return words(MSG("{0} and {1} can only go in together, so {0} first waits on {1}’s home."), s.parked, s.partner);
}

GuideSaying escape_saying(const Words& words, const Phrase& phrase) {
    const method::SetUp& s = *phrase.set_up;
    const std::string heading =
        words(coach::frees_trapped_tile(phrase) ? MSG("{0} is trapped. Free it.") : MSG("Take {0} clear."), s.partner);
    const std::string tiles = tiles_in_turn(phrase.moves);
    switch (*phrase.escape_part) {
        case coach::EscapePart::Approach:
            return {heading, words(MSG("It happens to everyone: {0} cannot come out while {1} stays parked. First "
                                       "take the blank next to {0}."),
                                   s.partner, s.parked)};
        case coach::EscapePart::BigLap:
            if (!coach::frees_trapped_tile(phrase)) break;
            return {heading, words(std::ssize(phrase.moves) == method::big_lap_moves
                                       ? MSG("A big lap round six cells parts {0} from {1}. Slide {2}.")
                                       : MSG("The rest of a big lap parts {0} from {1}. Slide {2}."),
                                   s.partner, s.parked, tiles)};
        case coach::EscapePart::SmallLap:
            return {phrase_title(words, phrase) + ".",
                    words(MSG("This parks {1} without trapping {0}. Slide {2}."), s.partner, s.parked, tiles)};
        case coach::EscapePart::Untaught: break;
    }
    return {heading, phrase_text(words, phrase)};
}

GuideSaying phrase_saying(const Words& words, const Phrase& phrase) {
    const std::string heading = phrase_title(words, phrase) + ".";
    if (phrase.kind == PhraseKind::Escape) return escape_saying(words, phrase);
    if (phrase.kind == PhraseKind::Park && coach::parking_end(phrase) != coach::ParkingEnd::Parked)
        return {heading, join_sentences({phrase_text(words, phrase), phrase_opening(words, phrase)})};
    if (phrase.kind == PhraseKind::Park) return {heading, carrying_text(words, phrase, parking_purpose(words, phrase))};
    if (phrase.kind != PhraseKind::Bring) return {heading, phrase_text(words, phrase)};
    const std::string purpose =
        phrase.set_up ? words(MSG("Leave {0} parked: the two will go in together."), phrase.set_up->parked) : "";
    return {heading, carrying_text(words, phrase, purpose)};
}

GuideSaying repair_saying(const Words& words, const Phrase& back, Guidance guidance) {
    const std::string tiles = tile_list(words, back.subjects);
    const std::string why = words(MSG("Mend this first. After that, keep the blank away from finished tiles."));
    const std::string how = guidance == Guidance::OnRequest ? "" : words(MSG("Slide {0}."), tiles_in_turn(back.moves));
    return {words(MSG("Put {0} back."), tiles), join_sentences({why, how})};
}

/// Of a move that lengthened the plan, and has no plainer name.
std::string departure_text(const Words& words, const Guide& guide) {
    const Phrase& next = *guide.next();
    if (guide.departure() == Departure::IntoTrap)
        return words(MSG("That move closed the trap, and adds {0} {0:move|moves}. You can take it back (Z)."),
                     guide.moves_added());
    if (guide.heads_for_mirror()) {
        // With no words on show, there is no plan to choose against.
        if (guide.guidance() == Guidance::OnRequest) return {};
        return words(MSG("Building the mirror? Then go on to park {0} on {1}’s home. If not:"), next.set_up->partner,
                     next.set_up->parked);
    }
    if (next.moves.front() == guide.last_move())
        return words(MSG("The plan was to slide {0}, not {1}, so the way on begins by undoing that move."),
                     guide.move_missed(), guide.last_move());
    return words(
        MSG("The plan was to slide {0}, not {1}: this way is {2} {2:move|moves} longer. You can take it back (Z)."),
        guide.move_missed(), guide.last_move(), guide.moves_added());
}

/// Empty if it has no name, or none that agrees with the next phrase.
std::string mistake_text(const Words& words, const coach::GradedMove& step, const Phrase& next) {
    if (step.reason.kind == coach::ReasonKind::LongWay && std::ranges::count(next.subjects, step.reason.subject) == 0)
        return {};
    if (step.reason.kind == coach::ReasonKind::Reversed && coach::frees_trapped_tile(next)) return {};
    return cause_text(words, step);
}

}  // namespace

GuideSaying guide_saying(const Words& words, const Guide& guide) {
    const Phrase& phrase = *guide.next();
    if (guide.repairing()) return repair_saying(words, phrase, guide.guidance());
    if (guide.guidance() != Guidance::OnRequest && guide.lap_under_way())
        return {words(MSG("Go on with the big lap.")),
                words(MSG("The rest of a big lap parts {0} from {1}. Slide {2}."), phrase.set_up->partner,
                      phrase.set_up->parked, tiles_in_turn(phrase.moves))};
    if (guide.guidance() != Guidance::OnRequest) {
        const GuideSaying said = phrase_saying(words, phrase);
        const auto ahead = std::span(guide.plan()).subspan(guide.ticked());
        // The remark has spoken of the mirror already.
        const std::string notes = guide.heads_for_mirror() ? trap_warning(words, ahead) : plan_notes(words, ahead);
        return {said.heading, join_sentences({said.text, notes})};
    }
    const std::string why =
        words(MSG("You have done this well before, so try it on your own. The coach steps in if "
                  "you ask, or if you lose the way."));
    if (coach::frees_trapped_tile(phrase)) return {words(MSG("{0} is trapped. Free it."), phrase.set_up->partner), why};
    return {(phrase.group ? stage_goal(words, *phrase.group) : words(MSG("Now: reach the goal"))) + ".", why};
}

std::string guide_remark(const Words& words, const Guide& guide) {
    if (guide.repairing()) return {};
    if (guide.departure() == Departure::FromSetUp) return upset_text(words, coach::Upset::SetUp, guide.last_move());
    if (guide.departure() == Departure::FromParking) return upset_text(words, coach::Upset::Parking, guide.last_move());
    const coach::GradedMove* step = guide.mistake();
    const Phrase* next = guide.next();
    const bool departed = guide.left_route() || guide.took_another_way();
    if (next == nullptr || (step == nullptr && !departed)) return {};
    if (next->group && next->group->kind == method::StageKind::LastFour)
        return words(next->moves.front() == guide.last_move()
                         ? MSG("That was the longer way round the square. Turn it the other way.")
                         : MSG("That was the longer way round the square, but by now it is as quick to carry on."));
    std::string named = step != nullptr ? mistake_text(words, *step, *next) : "";
    return named.empty() && departed ? departure_text(words, guide) : named;
}

}  // namespace fifteen::play
