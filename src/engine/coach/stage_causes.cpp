#include <algorithm>
#include <ranges>

#include "engine/coach/candidates.hpp"
#include "engine/coach/hint.hpp"
#include "engine/coach/lapses.hpp"
#include "engine/coach/own_line.hpp"

namespace fifteen::coach {
namespace {

/// The set-up of the first phrase that has one.
std::optional<method::SetUp> set_up_begun(const auto& plan) {
    const auto first = std::ranges::find_if(plan, [](const Phrase& phrase) { return phrase.set_up.has_value(); });
    return first == plan.end() ? std::nullopt : first->set_up;
}

/// How near a line comes to the trap. From its brink, the rest of the big lap takes the partner clear.
enum class TrapMet { No, Brink, Trapped };

TrapMet trap_met(const method::Pair& pair, const Board& start, const Line& line, const method::SetUp& set_up) {
    if (meets_trap(pair, set_up.id, start, line.moves)) return TrapMet::Trapped;
    return has_big_lap(line.plan) ? TrapMet::Brink : TrapMet::No;
}

/// How the two lines of a finding go about a pair.
struct PairLines {
    method::SetUp played;
    method::SetUp better;
    Steps steps;
    TrapMet in_played{};
    TrapMet in_better{};
    /// The player came nearer the trap than the better line does, and was not in it to begin with.
    bool avoidable = false;
};

void blame(Finding& finding, Cause cause, Tile tile, Tile other) {
    finding.cause = cause;
    finding.tile = tile;
    finding.other = other;
}

bool partner_first(const Line& line, const method::SetUp& set_up) {
    return std::ranges::find(line.moves, set_up.partner) < std::ranges::find(line.moves, set_up.parked);
}

void name_trap_cause(Finding& finding, const method::Pair& pair, const PairLines& lines) {
    const method::SetUp& s = lines.played;
    const auto moves_from_trap = [&](const Line& line) {
        auto move = line.moves.begin();
        for (Board board = finding.start; move != line.moves.end() && !pair.trapped(board, s.id);) board.slide(*move++);
        return line.moves.end() - move;
    };
    const bool clears = lines.steps.played > 0 && partner_first(finding.better, s) && !partner_first(finding.played, s);
    if (lines.avoidable)
        blame(finding, clears ? Cause::EarlyParking : Cause::IntoTrap, s.partner, s.parked);
    else if (lines.in_better == TrapMet::Trapped && moves_from_trap(finding.played) > moves_from_trap(finding.better))
        blame(finding, Cause::SlowEscape, s.partner, s.parked);
}

void name_set_up_choice(Finding& finding, const method::Pair& pair, const PairLines& lines) {
    constexpr int turning_in = 2;
    const method::SetUp& s = lines.better;
    const bool nearer = lines.steps.better < lines.steps.played;
    const bool spares_escape = lines.avoidable && lines.in_better == TrapMet::No;
    if (spares_escape)
        blame(finding, Cause::Trap, s.parked, s.partner);
    else if (nearer)
        blame(finding, Cause::NearerTile, s.parked, s.partner);
    else if (pair.distance_to(finding.start, lines.played.id) + turning_in > finding.better.length())
        blame(finding, Cause::OtherSetUp, s.parked, s.partner);
    if (nearer || finding.cause == Cause::OtherSetUp) finding.steps = lines.steps;
}

/// `own_plan` is of the moves that were really played.
void name_pair_cause(Finding& finding, const method::Pair& pair, const Plan& own_plan) {
    // The lessons' words may set out for one set-up and come upon the other.
    const auto better = set_up_begun(finding.better.plan | std::views::reverse);
    if (!better || !set_up_begun(own_plan)) return;
    // A reversed pair belongs to both set-ups, so a player who was ever on the better one is not told to choose it.
    const bool one_set_up = std::ranges::count(own_plan, better, &Phrase::set_up) > 0;
    const method::SetUp played = one_set_up ? *better : *set_up_begun(own_plan);
    const Board& start = finding.start;
    PairLines lines{played,
                    *better,
                    {steps_to_park(start, *better), steps_to_park(start, played)},
                    trap_met(pair, start, finding.played, played),
                    trap_met(pair, start, finding.better, *better)};
    lines.avoidable = lines.in_played > lines.in_better && !pair.trapped(start, played.id);

    // The trap looks the same from both set-ups, so leaving it by the mirror's laps does not show which was meant.
    if (!one_set_up && lines.avoidable && lines.in_played == TrapMet::Trapped && ends_by_mirror(own_plan))
        return blame(finding, Cause::IntoTrap, played.partner, played.parked);

    const bool keeps_parked = stays_parked(*better, start, finding.better.moves);
    // The tile to park was home, and the player left it there to fetch its partner.
    const bool alone = finding.conduct == Conduct::Slipped && lines.avoidable && start.is_home(played.parked) &&
                       partner_first(finding.played, played) && !partner_first(finding.better, played);
    if (finding.better.plan.front().kind == PhraseKind::TurnIn) {
        blame(finding, Cause::ReadySetUp, better->parked, better->partner);
    } else if (alone) {
        blame(finding, Cause::EarlyFetch, played.partner, played.parked);
    } else if (keeps_parked && (!one_set_up || !partner_first(finding.played, *better))) {
        blame(finding, lines.steps.played > 0 ? Cause::NearerTile : Cause::Unparked, better->parked, better->partner);
        finding.steps = lines.steps;
    } else if (one_set_up) {
        name_trap_cause(finding, pair, lines);
    } else if (lines.steps.better > 0 && lines.steps.played > 0 && set_up_begun(finding.better.plan) == better) {
        name_set_up_choice(finding, pair, lines);
    } else if (lines.avoidable && lines.in_played == TrapMet::Trapped) {
        // The better line begins by leaving its set-up or only comes upon it, or the one played was parked already.
        blame(finding, Cause::IntoTrap, played.partner, played.parked);
    }
}

/// How often the tile slides the same way twice running. A pair's last two moves turn it in, and leave no choice.
int straight_steps(const method::Stage& stage, Board board, std::span<const Tile> moves, Tile tile) {
    int straight = 0;
    std::optional<Direction> last;
    const std::size_t turning_in = stage.pair() != nullptr ? std::min<std::size_t>(2, moves.size()) : 0;
    for (const Tile move : moves.first(moves.size() - turning_in)) {
        if (move == tile) {
            straight += board.direction_of(tile) == last ? 1 : 0;
            last = board.direction_of(tile);
        }
        board.slide(move);
    }
    return straight;
}

/// The partner's steps from its cell once the other tile is parked; nothing if it never is.
std::optional<int> partner_steps(Board board, const Path& moves, const method::SetUp& set_up) {
    for (const Tile move : moves) {
        board.slide(move);
        if (board.at(set_up.parked_cell) == set_up.parked)
            return board.size().distance(board.cell_of(set_up.partner), set_up.partner_cell);
    }
    return std::nullopt;
}

/// Whether the tile to park is slid away from its parking cell, and gets home before its partner is ready.
bool goes_home_first(Board board, const Path& moves, const method::SetUp& set_up) {
    bool turned_away = false;
    for (const Tile move : moves) {
        const int steps = steps_to_park(board, set_up);
        board.slide(move);
        if (steps_to_park(board, set_up) == 0) return false;
        turned_away = turned_away || steps_to_park(board, set_up) > steps;
        if (turned_away && move == set_up.parked && board.is_home(move)) return true;
    }
    return false;
}

/// Two lines that do the same thing, the better one by a trick of the route.
void name_route_cause(Finding& finding, const method::Stage& stage) {
    if (stage.kind() != method::StageKind::OneTile && stage.pair() == nullptr) return;
    if (std::ranges::count(finding.better.plan, PhraseKind::Escape, &Phrase::kind) > 0) return;
    const Board& start = finding.start;
    if (const auto set_up = set_up_begun(finding.better.plan)) {
        if (set_up_begun(finding.played.plan) == set_up && goes_home_first(start, finding.played.moves, *set_up) &&
            !goes_home_first(start, finding.better.moves, *set_up))
            return blame(finding, Cause::HomeFirst, set_up->parked, set_up->partner);
        const auto better = partner_steps(start, finding.better.moves, *set_up);
        const auto played = partner_steps(start, finding.played.moves, *set_up);
        const int at_first = start.size().distance(start.cell_of(set_up->partner), set_up->partner_cell);
        if (better && played && *better < std::min(*played, at_first) &&
            start.at(set_up->parked_cell) != set_up->parked) {
            finding.cause = Cause::FetchPartner;
            finding.tile = set_up->partner;
            finding.other = set_up->parked;
            return;
        }
    }
    for (const Tile tile : stage.tiles()) {
        // A straight step is two moves dearer, and they must account for half of the saving.
        const int fewer = straight_steps(stage, start, finding.played.moves, tile) -
                          straight_steps(stage, start, finding.better.moves, tile);
        if (fewer * 4 < finding.saving()) continue;
        finding.cause = Cause::Staircase;
        finding.tile = tile;
    }
}

/// For opening moves that were no slip. They are judged as if the player had made no loop and gone on flawlessly from
/// the first other slip, so that they are not blamed for what it did.
void name_choice_cause(Finding& finding, const method::Method& played_by, const method::Stage& stage) {
    Finding opening = finding;
    Path& moves = opening.played.moves;
    const auto slip = std::ranges::find(opening.slips, false, &Lapse::changes_nothing);
    if (slip != opening.slips.end()) {
        moves.resize(slip->first - finding.first);
        moves.insert(moves.end(), slip->better.begin(), slip->better.end());
    }
    opening.slips.erase(slip, opening.slips.end());
    moves = without_idle_slips(opening);
    if (!finding.slips.empty()) opening.played.plan = plan_of(played_by, finding.start, moves);
    if (opening.saving() <= 0) return;
    if (stage.kind() == method::StageKind::LastFour) opening.cause = Cause::WrongTurn;
    if (stage.pair() != nullptr) name_pair_cause(opening, *stage.pair(), finding.played.plan);
    if (opening.cause == Cause::ShorterWay) name_route_cause(opening, stage);
    if (speaks_of_trap(opening.cause)) {
        const auto& set_ups = stage.pair()->set_ups();
        const method::SetUp& s = *std::ranges::find(set_ups, opening.tile, &method::SetUp::partner);
        if (trap_met(*stage.pair(), finding.start, finding.played, s) == TrapMet::No) return;
    }
    blame(finding, opening.cause, opening.tile, opening.other);
    finding.steps = opening.steps;
}

/// The better line's set-up, if only the player's line needs an escape.
std::optional<method::SetUp> trap_walked_into(const Finding& finding, const method::Stage& stage) {
    const auto set_up = set_up_begun(finding.better.plan);
    if (!set_up || stage.pair() == nullptr) return std::nullopt;
    const auto met = [&](const Line& line) { return trap_met(*stage.pair(), finding.start, line, *set_up); };
    return met(finding.played) != TrapMet::No && met(finding.better) == TrapMet::No ? set_up : std::nullopt;
}

Cause gain_after_slip(const Finding& finding, bool spares_escape) {
    const auto better = finding.better.plan.back().set_up;
    const auto played = finding.played.plan.back().set_up;
    if (better && played && better != played) return spares_escape ? Cause::Trap : Cause::OtherSetUp;
    return spares_escape ? Cause::IntoTrap : Cause::ShorterWay;
}

}  // namespace

void name_stage_cause(Finding& finding, const method::Method& played_by, const method::Method& by) {
    const method::Stage& stage = *played_by.stage(finding.start);
    if (finding.group != group_of(stage)) {
        finding.cause = Cause::Box;
        return;
    }
    finding.slips = lapses_in(finding, played_by, by);
    // A walk to a tile that the better way does not want yet was too long only in passing.
    const auto beside_the_point = [&](const Lapse& lapse) {
        if (lapse.cause != Cause::LongWalk || lapse.first == finding.first) return false;
        const Board board = *finding.start.after(std::span(finding.played.moves).first(lapse.first - finding.first));
        return std::ranges::count(plan_of(played_by, board, lapse.better).front().subjects, lapse.tile) == 0;
    };
    std::erase_if(finding.slips,
                  [&](const Lapse& lapse) { return lapse.cause == Cause::ShorterWay || beside_the_point(lapse); });
    if (const Path rest = without_idle_slips(finding); rest != finding.played.moves)
        cut_at_idle_slips(finding, plan_of(played_by, finding.start, rest));
    const auto trap = trap_walked_into(finding, stage);
    if (finding.opens_with_slip()) {
        Lapse& slip = finding.slips.front();
        // The blank may pass through one tile of a pair on its way to the other.
        const std::vector<Tile>& wanted = finding.better.plan.front().subjects;
        if (slip.cause == Cause::LongWalk && wanted.size() == 1) slip.tile = wanted.front();
        blame(finding, slip.cause, slip.tile, slip.other);
        finding.after_slip = gain_after_slip(finding, trap.has_value());
    } else {
        name_choice_cause(finding, played_by, stage);
        if (trap && finding.cause == Cause::ShorterWay) blame(finding, Cause::IntoTrap, trap->partner, trap->parked);
    }
    if (!finding.slips.empty()) finding.conduct = Conduct::Slipped;
    label_own_line(finding, played_by);
}

}  // namespace fifteen::coach
