#include "engine/coach/own_line.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/coach/habit_losses.hpp"
#include "engine/coach/hint.hpp"
#include "engine/method/habits.hpp"

namespace fifteen::coach {
namespace {

/// Leaves the phrase its first moves, and returns the rest.
Phrase split_off(Phrase& phrase, int made) {
    Phrase rest = phrase.rest(made);
    phrase.moves.resize(made);
    phrase.aim = Pattern(rest.before);
    phrase.finishes = phrase.finishes_line = false;
    if (phrase.kind == PhraseKind::TurnIn) phrase.kind = PhraseKind::Stage;
    return rest;
}

/// Every run of the line that comes back to a board, as far as it goes.
std::vector<Lapse> loops_in(const Finding& finding) {
    const Path& moves = finding.played.moves;
    std::vector boards{finding.start};
    std::unordered_map<Board, int, BoardHash> last_seen{{finding.start, 0}};
    for (const Tile move : moves) {
        boards.push_back(boards.back().after(move));
        last_seen[boards.back()] = static_cast<int>(boards.size()) - 1;
    }
    std::vector<Lapse> loops;
    for (int place = 0; place < std::ssize(moves); place = last_seen[boards[place]] + 1) {
        const int length = last_seen[boards[place]] - place;
        if (length == 0) continue;
        const bool undone = standing_moves(std::span(moves).subspan(place, length)).empty();
        loops.push_back({.cause = undone ? Cause::BackAndForth : Cause::Circle,
                         .first = finding.first + place,
                         .length = length,
                         .loss = length,
                         .changes_nothing = true});
    }
    return loops;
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
        // It may have left the stage no shorter, but a beginner goes by how near the tiles are.
        const auto came_nearer = [&](Tile tile) {
            return method::steps_home(phrase.after(), tile) < method::steps_home(phrase.before, tile);
        };
        const bool gained = phrase.kind == PhraseKind::Wander && std::ranges::any_of(finding.group->tiles, came_nearer);
        if (!guess && !gained && std::ranges::count(untaught, phrase.kind) == 0) continue;
        if (gained) phrase.aim = Pattern(phrase.after());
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

Path without_idle_slips(const Finding& finding) {
    Path moves = finding.played.moves;
    for (auto slip = finding.slips.rbegin(); slip != finding.slips.rend(); ++slip)
        if (slip->changes_nothing)
            moves.erase(moves.begin() + (slip->first - finding.first), moves.begin() + (slip->end() - finding.first));
    return moves;
}

void cut_at_idle_slips(Finding& finding, Plan plan) {
    for (const Lapse& slip : finding.slips) {
        if (!slip.changes_nothing) continue;
        const auto [index, made] = place_after(plan, slip.first - finding.first);
        auto next = plan.begin() + index;
        if (made > 0) next = plan.insert(next + 1, split_off(*next, made));
        const bool last = next == plan.end();
        const Phrase& beside = last ? plan.back() : *next;
        const auto moves = finding.played.moves.begin() + (slip.first - finding.first);
        plan.insert(next, {.kind = PhraseKind::Wander,
                           .before = last ? beside.after() : beside.before,
                           .moves = {moves, moves + slip.length},
                           .group = beside.group,
                           .line = beside.line});
    }
    finding.played.plan = std::move(plan);
}

void label_loops(Finding& finding) {
    finding.slips = loops_in(finding);
    if (finding.better.plan.empty() || without_idle_slips(finding) != finding.better.moves)
        return finding.slips.clear();
    finding.cause = habit_behind(finding);
    cut_at_idle_slips(finding, finding.better.plan);
    mark_slips(finding);
}

void label_own_line(Finding& finding, const method::Method& played_by) {
    mark_slips(finding);
    if (!finding.opens_with_slip())
        finding.played.plan.front().slip =
            Lapse{.cause = Cause::ShorterWay, .first = finding.first, .length = 1, .better = finding.better.moves};
    if (played_by.stage(finding.start)->by_recipe()) keep_to_lessons_words(finding);
}

}  // namespace fifteen::coach
