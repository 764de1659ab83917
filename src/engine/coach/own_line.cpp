#include "engine/coach/own_line.hpp"

#include <algorithm>

#include "engine/coach/hint.hpp"

namespace fifteen::coach {
namespace {

/// The same loop can be read from any of its moves, and the plan has to cut it where the finding's words do.
void cut_opening_loop(Finding& finding, const method::Method& played_by) {
    const Lapse& loop = finding.slips.front();
    if (!loop.is_loop() || !loop.changes_nothing) return;
    const Path& moves = finding.played.moves;
    Plan plan = plan_of(played_by, finding.start, {moves.begin() + loop.length, moves.end()});
    plan.insert(plan.begin(), {.kind = PhraseKind::Wander,
                               .before = finding.start,
                               .moves = {moves.begin(), moves.begin() + loop.length},
                               .group = finding.group,
                               .line = plan.front().line});
    finding.played.plan = std::move(plan);
}

/// The first lessons know no hooks or trains, and a beginner did not mean whatever happened to other tiles.
void keep_to_lessons_words(Finding& finding) {
    constexpr std::array untaught{PhraseKind::Hook, PhraseKind::Train, PhraseKind::Steer, PhraseKind::Gather,
                                  PhraseKind::MakeRoom};
    Plan& plan = finding.played.plan;
    const auto escape = std::ranges::find_if(plan, frees_trapped_tile);
    const bool may_have_parked_other = escape != plan.end() && ends_by_mirror(plan);
    for (Phrase& phrase : plan) {
        const bool guess = may_have_parked_other && phrase.kind == PhraseKind::Park && &phrase < &*escape;
        if (!guess && std::ranges::count(untaught, phrase.kind) == 0) continue;
        phrase.set_up.reset();
        phrase.kind = PhraseKind::Stage;
        phrase.group = finding.group;
        phrase.subjects = finding.group->tiles;
    }
}

void mark_slips(Finding& finding) {
    int first = finding.first;
    for (Phrase& phrase : finding.played.plan) {
        const int end = first + static_cast<int>(phrase.moves.size());
        for (const Lapse& slip : finding.slips) {
            // The one that the finding is about is never hidden by a later one.
            const bool dearer = !phrase.slip || (phrase.slip->first > finding.first && slip.loss > phrase.slip->loss);
            const bool begins = first <= slip.first && slip.first < end;
            const int shared = std::min(end, slip.end()) - std::max(first, slip.first);
            // A loop that only clips a phrase says nothing of it.
            const bool tells = slip.is_loop() ? shared == slip.length || shared * 2 >= end - first : begins;
            if ((tells || (begins && slip.first == finding.first)) && dearer) phrase.slip = slip;
            if (slip.cause == Cause::BrokeFinished && !begins && shared > 0) phrase.while_broken = true;
        }
        first = end;
    }
}

}  // namespace

bool ends_by_mirror(const Plan& plan) { return std::ranges::any_of(plan, &Phrase::other_way_round); }

void label_own_line(Finding& finding, const method::Method& played_by) {
    if (finding.opens_with_slip()) cut_opening_loop(finding, played_by);
    mark_slips(finding);
    if (!finding.opens_with_slip())
        finding.played.plan.front().slip =
            Lapse{.cause = Cause::ShorterWay, .first = finding.first, .length = 1, .better = finding.better.moves};
    if (played_by.stage(finding.start)->by_recipe()) keep_to_lessons_words(finding);
}

}  // namespace fifteen::coach
