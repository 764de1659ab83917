#include <algorithm>
#include <map>
#include <ranges>

#include "engine/coach/candidates.hpp"
#include "engine/coach/reason.hpp"

namespace fifteen::coach {
namespace {

/// The set-up of the first phrase that has one.
std::optional<method::SetUp> set_up_begun(const auto& plan) {
    const auto first = std::ranges::find_if(plan, [](const Phrase& phrase) { return phrase.set_up.has_value(); });
    return first == plan.end() ? std::nullopt : first->set_up;
}

/// How near a line comes to the trap. At its brink, the end of the escape takes the partner clear.
enum class TrapMet { No, Brink, Trapped };

TrapMet trap_met(const method::Pair& pair, Board board, const Line& line, const method::SetUp& set_up) {
    const auto traps = [&](Tile tile) { return board.slide(tile) && pair.trapped(board, set_up.id); };
    if (pair.trapped(board, set_up.id) || std::ranges::any_of(line.moves, traps)) return TrapMet::Trapped;
    return std::ranges::count(line.plan, PhraseKind::Escape, &Phrase::kind) > 0 ? TrapMet::Brink : TrapMet::No;
}

/// Whether the set-up's tile is parked from the start, and moves only to turn in.
bool stays_parked(const Board& start, const Line& line, const method::SetUp& set_up) {
    return start.at(set_up.parked_cell) == set_up.parked && std::ranges::count(line.moves, set_up.parked) == 1;
}

bool name_set_up_cause(Finding& finding, const method::Pair& pair) {
    const auto played = set_up_begun(finding.played.plan);
    // The lessons' words may set out for one set-up and come upon the other.
    const auto better = set_up_begun(finding.better.plan | std::views::reverse);
    if (!played || !better) return false;
    const Board& start = finding.start;
    const TrapMet in_played = trap_met(pair, start, finding.played, *played);
    const TrapMet in_better = trap_met(pair, start, finding.better, *better);
    const bool avoidable = in_played > in_better && !pair.trapped(start, played->id);
    if (played->id == better->id && in_played == TrapMet::No) return false;

    const Steps steps{steps_to_park(start, *better), steps_to_park(start, *played)};
    const bool ready = finding.better.plan.front().kind == PhraseKind::TurnIn;
    if (ready || stays_parked(start, finding.better, *better)) {
        finding.tile = better->parked;
        finding.other = better->partner;
        finding.steps = steps;
        finding.cause = steps.played > 0 ? Cause::NearerTile : Cause::Unparked;
        if (ready) finding.cause = Cause::ReadySetUp;
        return true;
    }
    finding.tile = played->partner;
    finding.other = played->parked;
    if (played->id == better->id) {
        finding.cause = Cause::SlowEscape;
        if (!avoidable) return in_played == TrapMet::Trapped && in_better == TrapMet::Trapped;
        const auto partner_first = [&](const Line& line) {
            return std::ranges::find(line.moves, played->partner) < std::ranges::find(line.moves, played->parked);
        };
        const bool clears = steps.played > 0 && partner_first(finding.better) && !partner_first(finding.played);
        finding.cause = clears ? Cause::EarlyParking : Cause::IntoTrap;
        return true;
    }
    // The choice of set-up is not to blame where the better line begins by leaving it, or only comes upon it, or the
    // one played was parked already or within as few moves.
    if (steps.better == 0 || steps.played == 0 || set_up_begun(finding.better.plan) != better) {
        finding.cause = Cause::IntoTrap;
        finding.tile = better->partner;
        finding.other = better->parked;
        return avoidable;
    }
    const bool nearer = steps.better < steps.played;
    const bool spares_escape = avoidable && in_better == TrapMet::No;
    if (nearer || !spares_escape) finding.steps = steps;
    finding.cause = nearer ? Cause::NearerTile : Cause::OtherSetUp;
    if (spares_escape) finding.cause = Cause::Trap;
    constexpr int turning_in = 2;
    return finding.cause != Cause::OtherSetUp ||
           pair.distance_to(start, played->id) + turning_in > finding.better.length();
}

/// What the moves off the method have most in common. Of those that matter, breaking finished work comes first.
void name_slip_cause(Finding& finding, const method::Method& method) {
    struct Slips {
        int count = 0;
        Tile tile{};
        Tile other{};
    };
    std::map<Cause, Slips> by_cause;
    Board board = finding.start;
    Tile last = Tile::Blank;
    const method::Stage& stage = *method.stage(board);
    int mending = 0;
    for (const Tile move : finding.played.moves) {
        const auto add = [&](Cause cause, Tile tile, Tile other = {}) {
            ++by_cause.try_emplace(cause, Slips{0, tile, other}).first->second.count;
        };
        const Reason reason = reason_for(method, board, move);
        if (method.method_cost(board, move) > 0 && !method.stage(board)->teaches(board, move)) {
            if (reason.kind == ReasonKind::BrokeFinished) add(Cause::BrokeFinished, move);
            if (reason.kind == ReasonKind::PlacedAlone) add(Cause::PlacedAlone, move, reason.subject);
            if (reason.kind == ReasonKind::PushedAway) add(Cause::PushedAway, move);
            if (reason.kind == ReasonKind::LongWay) add(Cause::LongWalk, reason.subject);
            if (reason.kind == ReasonKind::WrongWay || reason.kind == ReasonKind::WrongSquare)
                add(Cause::WrongTurn, move);
        }
        if (move == last && finding.conduct == Conduct::Slipped) add(Cause::BackAndForth, move);
        mending += stage.is_finished(move) || !stage.moves_left(board) ? 1 : 0;
        last = move;
        board.slide(move);
    }
    // A slip costs two moves, but a step away also has to be made good, which takes at least three.
    const auto lost = [&](const auto& entry) {
        if (entry.first == Cause::BrokeFinished) return mending;
        return entry.second.count * (entry.first == Cause::PushedAway ? 4 : 2);
    };
    // A cause must account for half of the saving.
    std::erase_if(by_cause, [&](const auto& entry) {
        return entry.first != Cause::PlacedAlone && lost(entry) * 2 < finding.saving();
    });
    const auto chief = std::ranges::max_element(by_cause, {}, [&](const auto& entry) {
        return std::tuple(entry.first == Cause::BrokeFinished, lost(entry), entry.first == Cause::BackAndForth);
    });
    if (chief == by_cause.end()) return;
    finding.cause = chief->first;
    finding.tile = chief->second.tile;
    finding.other = chief->second.other;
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

/// Two lines that do the same thing, the better one by a trick of the route.
void name_route_cause(Finding& finding, const method::Stage& stage) {
    if (stage.kind() != method::StageKind::OneTile && stage.pair() == nullptr) return;
    const Board& start = finding.start;
    if (const auto set_up = set_up_begun(finding.better.plan)) {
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

}  // namespace

void add_stage_lines(Candidates& all, const StagedTrack& game, const method::Method& by, double weight) {
    for (std::size_t i = 0; i + 1 < game.milestones.size(); ++i) {
        const Milestone& from = game.milestones[i];
        const Milestone& to = game.milestones[i + 1];
        int first = from.moves;
        auto line = line_by(by, game.track.boards[first], to.aim, to.moves - first);
        if (!line) continue;
        // Moves that lost nothing are left out, even if they took another way than the line.
        for (int later = first + 1; later - first < std::ssize(*line); ++later) {
            const Board& board = game.track.boards[later];
            if (game.method.stage(board) != from.next) continue;
            auto rest = line_by(by, board, to.aim, static_cast<int>(line->size()) - (later - first) + 1);
            if (!rest) continue;
            first = later;
            line = std::move(rest);
        }
        const Board& start = game.track.boards[first];
        all.push_back({{.kind = FindingKind::Stage,
                        .cause = Cause::ShorterWay,
                        .first = first,
                        .start = start,
                        .aim = to.aim,
                        .better = {std::move(*line)},
                        .group = group_of(*by.stage(start)),
                        .method = by.choice()},
                       to.moves,
                       weight});
    }
}

void name_stage_cause(Finding& finding, const method::Method& played_by) {
    const method::Stage& stage = *played_by.stage(finding.start);
    if (finding.group != group_of(stage)) {
        finding.cause = Cause::Box;
        return;
    }
    if (stage.kind() == method::StageKind::LastFour) finding.cause = Cause::WrongTurn;
    name_slip_cause(finding, played_by);
    if (finding.cause == Cause::BrokeFinished) return;
    if (Finding by_set_up = finding; stage.pair() != nullptr && name_set_up_cause(by_set_up, *stage.pair())) {
        // These two only say how the lines differ; a slip says why.
        const bool guessed = by_set_up.cause == Cause::OtherSetUp || by_set_up.cause == Cause::SlowEscape;
        if (!guessed || finding.cause == Cause::ShorterWay) finding = std::move(by_set_up);
    }
    if (finding.cause == Cause::ShorterWay) name_route_cause(finding, stage);
}

}  // namespace fifteen::coach
