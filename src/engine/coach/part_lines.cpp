#include "engine/coach/part_lines.hpp"

#include <algorithm>

namespace fifteen::coach {
namespace {

constexpr int last_cells = 6;

bool is_ending(const SolvePart& part, Size size) { return size.cells() - std::ssize(part.finished) <= last_cells; }

/// The same parts, but the last square goes with the pair before it.
std::vector<SolvePart> with_one_ending(std::vector<SolvePart> parts, Size size) {
    const auto ending = std::ranges::find_if(parts, [&](const SolvePart& part) { return is_ending(part, size); });
    if (ending == parts.end()) return parts;
    ending->line = {LineKind::LastSquare, 0, {}};
    for (int n = 1; n < size.cells(); ++n)
        if (std::ranges::count(ending->finished, to_tile(n)) == 0) ending->line.tiles.push_back(to_tile(n));
    ending->end = parts.back().end;
    ending->done = parts.back().done;
    parts.erase(ending + 1, parts.end());
    return parts;
}

Group group_of_part(const SolvePart& part) {
    using enum method::StageKind;
    const std::size_t tiles = part.line.tiles.size();
    if (part.line.kind == LineKind::LastSquare) return {tiles > 3 ? Box : LastFour, part.line.tiles};
    return {.kind = tiles == 2 ? Pair : Row, .tiles = part.line.tiles, .sorted_only = part.sorts()};
}

/// From the end whose tile the player was done with first.
std::vector<Tile> in_order_built(const SolvePart& part, const Track& track) {
    std::vector<Tile> tiles = part.line.tiles;
    for (int move = part.end - 1; move >= part.first && track.moves[move] != tiles.back(); --move)
        if (track.moves[move] == tiles.front()) return {tiles.rbegin(), tiles.rend()};
    return tiles;
}

/// One tile at a time and the last two as a pair, or the ending as one box. Nothing where that would get stuck.
std::optional<Path> tile_by_tile(const SolvePart& part, std::span<const Tile> tiles, Board board) {
    const Size size = board.size();
    method::Target target{size, {}, {}};
    for (const Tile tile : part.finished) target.locked.push_back(size.home(tile));
    Path line;
    while (!tiles.empty()) {
        const std::size_t count = part.line.kind == LineKind::LastSquare || tiles.size() == 2 ? tiles.size() : 1;
        target.placements.clear();
        for (const Tile tile : tiles.first(count)) target.placements.push_back({tile, size.home(tile)});
        const auto table = method::DistanceTable::of(target);
        const auto moves = table ? (*table)->path(board) : std::nullopt;
        if (!moves) return std::nullopt;
        board = *board.after(*moves);
        line.insert(line.end(), moves->begin(), moves->end());
        for (const auto& placement : target.placements) target.locked.push_back(placement.cell);
        tiles = tiles.subspan(count);
    }
    return line;
}

}  // namespace

std::vector<Split> splits_of(const SolveParts& solve, const Track& track, const Game& game,
                             const std::stop_token& stop) {
    const auto time_at = [&](int moves) { return moves > 0 ? game.moves[moves - 1].at : Duration{}; };
    std::vector<SolvePart> parts = with_one_ending(solve.parts, game.start.size());
    // Moves made after the goal belong to the last stage.
    parts.back().end = track.length();
    std::vector<Split> splits;
    for (const SolvePart& part : parts) {
        const bool has_par = !part.sorts() && part.moves() > 0 && !stop.stop_requested();
        const auto par =
            has_par ? tile_by_tile(part, in_order_built(part, track), track.boards[part.first]) : std::nullopt;
        splits.push_back({.group = group_of_part(part),
                          .state = part.done ? SplitState::Done : SplitState::Current,
                          .moves = part.moves(),
                          .par = par ? static_cast<int>(par->size()) : 0,
                          .time = time_at(part.end) - time_at(part.first)});
    }
    return splits;
}

void add_part_lines(Candidates& all, const SolveParts& solve, const Track& track, const std::stop_token& stop) {
    const Size size = track.boards.front().size();
    for (const SolvePart& part : with_one_ending(solve.parts, size)) {
        if (part.sorts() || !part.done || part.moves() == 0 || stop.stop_requested()) continue;
        const std::vector<Tile> order = in_order_built(part, track);
        int first = part.first;
        auto line = tile_by_tile(part, order, track.boards[first]);
        if (!line || line->empty() || std::ssize(*line) >= part.moves()) continue;
        // The moves that lost nothing are left out.
        for (; line->size() > 1; ++first) {
            auto rest = tile_by_tile(part, order, track.boards[first + 1]);
            if (!rest || rest->empty() || rest->size() >= line->size()) break;
            line = std::move(rest);
        }
        const Board& start = track.boards[first];
        const Path played(track.moves.begin() + first, track.moves.begin() + part.end);
        const auto with_plan = [&](const Path& moves) {
            const bool ending = part.line.kind == LineKind::LastSquare;
            return Line{moves, ending ? plan_towards(Board(size), start, moves) : plan_of_part(part, start, moves)};
        };
        std::vector<Tile> placed = part.finished;
        placed.insert(placed.end(), order.begin(), order.end());
        all.push_back({{.kind = FindingKind::Stage,
                        .cause = Cause::ShorterWay,
                        .first = first,
                        .start = start,
                        .aim = Pattern::home(size, placed),
                        .played = with_plan(played),
                        .better = with_plan(*line),
                        .group = group_of_part(part)},
                       part.end});
    }
}

}  // namespace fifteen::coach
