#include "common/words/slip_words.hpp"

#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"

namespace fifteen {

using coach::Cause;

std::string slip_title(const Words& words, const coach::Lapse& slip) {
    switch (slip.cause) {
        case Cause::BrokeFinished: return words(MSG("Finished {0} moved"), slip.tile);
        case Cause::BackAndForth: return words(MSG("Back and forth"));
        case Cause::Circle: return words(MSG("Round in a circle"));
        case Cause::PlacedAlone: return words(MSG("{0} went home alone"), slip.tile);
        case Cause::Unparked: return words(MSG("Parked {0} moved"), slip.tile);
        case Cause::ReadySetUp: return words(slip.better.size() == 1 ? MSG("A step back") : MSG("The pair parted"));
        case Cause::IntoTrap: return words(MSG("Into the trap"));
        case Cause::PushedAway: return words(MSG("{0} went the wrong way"), slip.tile);
        case Cause::LongWalk: return words(MSG("A long walk to {0}"), slip.tile);
        case Cause::WrongTurn: return words(MSG("A wrong turn"));
        default: return words(MSG("The longer way"));
    }
}

std::string slip_moves(const coach::Lapse& slip) {
    return std::to_string(slip.first + 1) + "–" + std::to_string(slip.end());
}

std::string loop_text(const Words& words, Cause cause, const std::string& moves) {
    return words(cause == Cause::Circle ? MSG("Moves {0} went round and came back to the same board.")
                                        : MSG("Moves {0} only undid each other: look before you slide."),
                 moves);
}

std::string slip_text(const Words& words, const coach::Lapse& slip) {
    const int move = slip.first + 1;
    switch (slip.cause) {
        case Cause::BrokeFinished:
            return words(MSG("Move {0} took the finished {1} from its home, so it had to be put back."), move,
                         slip.tile);
        case Cause::BackAndForth:
        case Cause::Circle: return loop_text(words, slip.cause, slip_moves(slip));
        case Cause::PlacedAlone:
            return words(MSG("Move {0} took {1} home alone, where {2} cannot follow it."), move, slip.tile, slip.other);
        case Cause::Unparked:
            return words(MSG("Move {0} took {1} off its parking cell, where it was to wait for {2}."), move, slip.tile,
                         slip.other);
        case Cause::ReadySetUp:
            if (slip.better.size() == 1)
                return words(MSG("Move {0} took {1} back out, when only {2} had to slide home."), move, slip.tile,
                             slip.other);
            return words(MSG("Move {0} broke up the pair when {1} and {2} were ready to turn in."), move, slip.tile,
                         slip.other);
        case Cause::IntoTrap: return words(MSG("Move {0} led to the trap."), move);
        case Cause::PushedAway: return words(MSG("Move {0} pushed {1} away from where it was going."), move, slip.tile);
        case Cause::LongWalk: return words(MSG("Move {0} made the blank’s walk to {1} longer."), move, slip.tile);
        case Cause::WrongTurn: return words(MSG("Move {0} set off the long way round."), move);
        default: return words(MSG("Move {0} began the longer way."), move);
    }
}

std::string upset_text(const Words& words, coach::Upset upset, Tile moved) {
    if (upset == coach::Upset::SetUp)
        return words(MSG("The pair was ready, and that move parted it. Take it back (Z), and go round the two."));
    return words(MSG("{0} was parked, and has to wait there for its partner. Take that move back (Z)."), moved);
}

std::string own_phrase_text(const Words& words, const coach::Phrase& phrase) {
    if (const auto& slip = phrase.slip) {
        return join_sentences({slip_text(words, *slip),
                               slip->is_loop() ? "" : words(MSG("Sliding {0} was better."), slip->better.front())});
    }
    if (phrase.kind == coach::PhraseKind::Wander) return phrase_text(words, phrase);
    if (!coach::frees_trapped_tile(phrase)) return {};
    return words(MSG("The pair was in the wrong order, so these moves went on the escape."));
}

}  // namespace fifteen
