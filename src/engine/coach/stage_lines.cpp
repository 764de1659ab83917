#include "engine/coach/candidates.hpp"
#include "engine/coach/lapses.hpp"

namespace fifteen::coach {
namespace {

/// From a place in a stage to its end; nothing unless `by` takes fewer moves than the limit.
std::optional<Finding> stage_finding(const StagedTrack& game, const Milestone& to, const method::Method& by, int first,
                                     int limit) {
    const Board& start = game.track.boards[first];
    auto line = line_by(by, start, to.aim, limit);
    if (!line) return std::nullopt;
    return Finding{.kind = FindingKind::Stage,
                   .cause = Cause::ShorterWay,
                   .first = first,
                   .start = start,
                   .aim = to.aim,
                   .better = {std::move(*line)},
                   .conduct = game.track.conduct(first, to.moves),
                   .group = group_of(*by.stage(start)),
                   .method = by.choice()};
}

/// A finding begins with the move that it blames, so that its words are true of the board on show.
Candidate from_chief_loss(Finding whole, const StagedTrack& game, const Milestone& to, const method::Method& by,
                          double weight) {
    // A slip is to be held against the player's own rung, or it would be charged with what the next one saves too.
    constexpr double slip_by_next_rung = 0.45;
    const method::Stage* stage = game.method.stage(whole.start);
    if (whole.group == group_of(*stage)) {
        Finding with_moves = whole;
        with_moves.played.moves.assign(game.track.moves.begin() + whole.first, game.track.moves.begin() + to.moves);
        const std::vector<Lapse> lapses = lapses_in(with_moves, game.method, by);
        const Lapse& chief = chief_lapse(lapses);
        if (auto rest = stage_finding(game, to, by, chief.first, to.moves - chief.first)) {
            const Path own =
                without_loops(rest->start, std::span(with_moves.played.moves).subspan(chief.first - whole.first));
            if (chief.changes_nothing && std::ssize(own) < rest->better.length()) rest->better.moves = own;
            if (chief.cause != Cause::ShorterWay)
                return {std::move(*rest), to.moves, by.choice() == game.method.choice() ? weight : slip_by_next_rung};
            whole = std::move(*rest);
        }
    }
    // Moves that lost nothing are left out, even if they took another way than the line.
    for (int later = whole.first + 1; later - whole.first < whole.better.length(); ++later) {
        if (game.method.stage(game.track.boards[later]) != stage) continue;
        const int limit = whole.better.length() - (later - whole.first) + 1;
        if (auto rest = stage_finding(game, to, by, later, limit)) whole = std::move(*rest);
    }
    return {std::move(whole), to.moves, weight};
}

}  // namespace

void add_stage_lines(Candidates& all, const StagedTrack& game, const method::Method& by, double weight) {
    for (std::size_t i = 0; i + 1 < game.milestones.size(); ++i) {
        const int first = game.milestones[i].moves;
        const Milestone& to = game.milestones[i + 1];
        if (auto whole = stage_finding(game, to, by, first, to.moves - first))
            all.push_back(from_chief_loss(std::move(*whole), game, to, by, weight));
    }
}

}  // namespace fifteen::coach
