#include "engine/coach/own_line.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/coach/candidates.hpp"
#include "engine/coach/habit_losses.hpp"
#include "engine/coach/hint.hpp"

namespace fifteen::coach {
namespace {

/// Makes a phrase begin after so many moves, and returns its index.
int cut_after(Plan& plan, int moves) {
    const auto [index, made] = place_after(plan, moves);
    if (made == 0) return index;
    Phrase& head = plan[index];
    Phrase rest = head.rest(made);
    head.moves.resize(made);
    if (head.aim) head.aim = Pattern(rest.before);
    head.finishes = head.finishes_line = false;
    if (head.kind == PhraseKind::TurnIn) head.kind = PhraseKind::Stage;
    plan.insert(plan.begin() + index + 1, std::move(rest));
    return index + 1;
}

/// Leaves of the phrase's meaning only that it belongs to its stage.
void make_plain(Phrase& phrase) {
    if (!phrase.aim) phrase.aim = Pattern(phrase.after());
    phrase.set_up.reset();
    phrase.escape_part.reset();
    phrase.kind = PhraseKind::Stage;
    phrase.subjects = phrase.group->tiles;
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

/// A trap looks the same from both set-ups, so the mirror's laps do not show which tile the player was parking.
void drop_guessed_parking(Plan& plan) {
    const auto escape = std::ranges::find_if(plan, frees_trapped_tile);
    if (escape == plan.end() || !ends_by_mirror(plan)) return;
    for (Phrase& phrase : std::span(plan.begin(), escape))
        if (phrase.kind == PhraseKind::Park) make_plain(phrase);
}

/// Makes one phrase of those from `first` up to `end`. It has the meaning of the last.
Phrase& join(Plan& plan, int first, int end) {
    Phrase& whole = plan[end - 1];
    whole.moves = moves_of(std::span(plan).subspan(first, end - first));
    whole.before = plan[first].before;
    return *plan.erase(plan.begin() + first, plan.begin() + end - 1);
}

/// Makes each slip one phrase, so that its words are said on the board where it begins.
void mark_slips(Finding& finding) {
    Plan& plan = finding.played.plan;
    for (const Lapse& slip : finding.slips) {
        const int first = cut_after(plan, slip.first - finding.first);
        Phrase& whole = join(plan, first, cut_after(plan, slip.end() - finding.first));
        whole.slip = slip;
        if (slip.changes_nothing) continue;
        whole.group = finding.group;
        make_plain(whole);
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
        const int index = cut_after(plan, slip.first - finding.first);
        const auto next = plan.begin() + index;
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

void keep_to_lessons_words(Plan& plan) {
    constexpr std::array untaught{PhraseKind::Hook, PhraseKind::Train, PhraseKind::Steer, PhraseKind::Gather,
                                  PhraseKind::MakeRoom};
    for (Phrase& phrase : plan) {
        if (!phrase.group) continue;
        const bool by_chance =
            phrase.kind == PhraseKind::Bring && std::ranges::count(phrase.group->tiles, phrase.subjects.front()) == 0;
        if (by_chance || std::ranges::count(untaught, phrase.kind) > 0) make_plain(phrase);
    }
    const auto plain = [&](int index) { return plan[index].kind == PhraseKind::Stage && !plan[index].slip; };
    for (auto last = static_cast<int>(plan.size()) - 1; last > 0; --last)
        if (plain(last - 1) && plain(last) && plan[last - 1].group == plan[last].group) join(plan, last - 1, last + 1);
}

void label_loops(Finding& finding) {
    if (finding.better.plan.empty() || without_loops(finding.start, finding.played.moves) != finding.better.moves)
        return;
    finding.slips = loops_in(finding);
    finding.cause = habit_behind(finding);
    cut_at_idle_slips(finding, finding.better.plan);
    mark_slips(finding);
}

void label_own_line(Finding& finding, const method::Method& played_by) {
    mark_slips(finding);
    for (Phrase& phrase : finding.played.plan) {
        if (!phrase.group) phrase.group = finding.group;
        // What was lost in such moves is the slips' to say.
        if (phrase.kind == PhraseKind::Wander && phrase.after() != phrase.before) make_plain(phrase);
    }
    if (!finding.opens_with_slip())
        finding.played.plan.front().slip =
            Lapse{.cause = Cause::ShorterWay, .first = finding.first, .length = 1, .better = finding.better.moves};
    if (!played_by.stage(finding.start)->by_recipe()) return;
    drop_guessed_parking(finding.played.plan);
    keep_to_lessons_words(finding.played.plan);
}

}  // namespace fifteen::coach
