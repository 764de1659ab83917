#include "common/words/coach_lessons.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"

namespace fifteen {
namespace {

std::string_view stage_lesson(const Group& group, Size size) {
    using enum method::StageKind;
    const int first = number(group.tiles.front());
    switch (group.kind) {
        case OneTile:
            if (size.cells() > classic_size.cells()) return "bigger-boards";
            return first <= size.width ? "one-and-two" : "second-row";
        case TwoTiles: return "two-at-a-time";
        case Pair: return number(group.tiles.back()) == first + 1 ? "corner" : "column";
        case Row: return "whole-row";
        case Box: return group.tiles.size() > 5 ? "bottom-box" : "last-six";
        case LastFour: break;
    }
    return "last-six";
}

}  // namespace

std::string_view lesson_for(const coach::Phrase& phrase) {
    if (!phrase.group || phrase.kind == coach::PhraseKind::Direct || phrase.kind == coach::PhraseKind::Wander)
        return {};
    if (phrase.kind == coach::PhraseKind::Escape) return "corner-trap";
    if (const auto& set_up = phrase.set_up) {
        // The lessons first park a row's earlier tile, but a column's later one.
        const Size size = phrase.before.size();
        const bool in_a_row = size.row(set_up->parked_cell) == size.row(set_up->blank_cell);
        if (in_a_row == (set_up->id == method::SetUpId::Mirror)) return "mirror-setup";
    }
    return stage_lesson(*phrase.group, phrase.before.size());
}

std::string_view lesson_for(const coach::Reason& off_method, Size size) {
    if (off_method.kind == coach::ReasonKind::BrokeFinished || !off_method.group) return "put-back";
    if (off_method.kind == coach::ReasonKind::PlacedAlone || off_method.kind == coach::ReasonKind::Reversed)
        return "corner-trap";
    if (off_method.kind == coach::ReasonKind::LongWay) return "walk-the-blank";
    if (off_method.kind == coach::ReasonKind::MissedSetUp) return "nearer-setup";
    return stage_lesson(*off_method.group, size);
}

std::string_view lesson_for(const coach::GradedMove& move, Size size) {
    if (move.grade.off_method()) return lesson_for(move.reason, size);
    return move.grade.verdict() == coach::Verdict::Slip ? "where-moves-go" : "";
}

std::string_view lesson_for(const coach::Moment& moment, const coach::Review& review) {
    const coach::GradedMove& move = review.steps[moment.telling];
    const std::string_view lesson = lesson_for(move, review.size);
    return lesson.empty() && move.reason.group ? stage_lesson(*move.reason.group, review.size) : lesson;
}

std::string_view lesson_for(const coach::Finding& finding) {
    using enum coach::Cause;
    switch (finding.cause) {
        case Trap:
        case NearerTile: return finding.steps ? "mirror-setup" : "nearer-setup";
        case OtherSetUp: return "nearer-setup";
        case ReadySetUp: return "mirror-setup";
        case HomeFirst:
        case Unparked: return "corner";
        case EarlyFetch:
        case IntoTrap:
        case SlowEscape:
        case PlacedAlone: return "corner-trap";
        case LongWalk: return "walk-the-blank";
        case EarlyParking:
        case Staircase:
        case FetchPartner: return "short-ways";
        case Steer:
        case OtherWay: return "steer";
        case OtherEnd: return "either-end";
        case OtherLine: return "either-line";
        case Together: return "hooks";
        case BrokeFinished:
        case ShortCut:
        case NearFinish: return "put-back";
        default: break;
    }
    if (!finding.group) return "where-moves-go";
    // Someone who kept to a stage's lesson has nothing more to learn from it.
    const method::StageKind kind = finding.group->kind;
    const bool next_step = finding.conduct == coach::Conduct::OnMethod &&
                           (kind == method::StageKind::OneTile || kind == method::StageKind::Pair);
    return next_step ? "short-ways" : stage_lesson(*finding.group, finding.start.size());
}

}  // namespace fifteen
