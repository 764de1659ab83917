#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "engine/coach/candidates.hpp"

namespace fifteen::coach {
namespace {

/// No one would spot a longer short cut.
constexpr int longest_short_cut = 12;
/// The most boards to look at in a whole game: the longer it is, the shorter the lines that are tried.
constexpr std::int64_t detour_budget = 4'000'000;
/// What that leaves short of the longest short cut is searched backwards, keeping at most so many boards, in a game of
/// no more moves than a beginner's on the largest board.
constexpr std::int64_t most_boards_kept = 400'000;
constexpr int longest_game_met_halfway = 4000;
/// Enough to see that a square was turned the long way round.
constexpr int shortest_look = 4;

/// Taking moves back is plain to see. A line of many moves is not.
double detour_weight(int line_length) { return line_length <= shortest_look ? 0.7 : 0.45; }

/// Tries every short line from a board of the game, for those that meet a later one.
class DetourSearch {
public:
    explicit DetourSearch(const Track& track) : track_(track), size_(track.boards.front().size()) {
        Random random(Seed{});
        keys_.resize(static_cast<std::size_t>(size_.cells()) * size_.cells());
        for (std::uint64_t& each : keys_) each = random.next();
        for (int cell = 0; cell < size_.cells(); ++cell)
            for (const Direction direction : directions)
                if (const auto next = size_.step(to_cell(cell), direction)) beside_[cell].push_back(index(*next));
        for (int moves = 0; moves <= track.length(); ++moves) latest_[hash_of(track.boards[moves])] = moves;

        const int middle = index(size_.cell(size_.height / 2, size_.width / 2));
        while (depth_ < longest_short_cut && lines_from(middle, -1, depth_ + 1) * track.length() <= detour_budget)
            ++depth_;
        while (track.length() <= longest_game_met_halfway && depth_ + back_depth_ < longest_short_cut &&
               lines_from(middle, -1, back_depth_ + 1) * track.length() <= most_boards_kept)
            ++back_depth_;
        for (int moves = 1; moves <= track.length() && back_depth_ > 0; ++moves) {
            const Board& board = track.boards[moves];
            std::ranges::copy(board.tiles(), tiles_.begin());
            walk_back(moves, index(board.blank()), -1, hash_of(board));
        }
    }

    [[nodiscard]] std::optional<Candidate> from(int moves) {
        const Board& board = track_.boards[moves];
        std::ranges::copy(board.tiles(), tiles_.begin());
        first_ = moves;
        best_ = {};
        walk(index(board.blank()), -1, hash_of(board));
        if (best_.worth == 0) return std::nullopt;
        // It is shown from where the two lines part.
        for (; best_.line.size() > 1 && best_.line.front() == track_.moves[first_]; ++first_)
            best_.line.erase(best_.line.begin());
        return Candidate{{.kind = FindingKind::Detour,
                          .first = first_,
                          .start = track_.boards[first_],
                          .aim = Pattern(track_.boards[best_.end]),
                          .better = {best_.line}},
                         best_.end,
                         detour_weight(static_cast<int>(best_.line.size()))};
    }

private:
    struct Best {
        Path line;
        int end = 0;
        double worth = 0;
    };

    /// A few moves that lead to a board of the game.
    struct Approach {
        int end = 0;
        int length = 0;
        std::array<Tile, longest_short_cut> moves{};
    };

    [[nodiscard]] std::uint64_t key(Tile tile, int cell) const { return keys_[number(tile) * size_.cells() + cell]; }

    [[nodiscard]] std::uint64_t hash_of(const Board& board) const {
        std::uint64_t hash = 0;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (const Tile tile = board.at(to_cell(cell)); tile != Tile::Blank) hash ^= key(tile, cell);
        return hash;
    }

    [[nodiscard]] std::int64_t lines_from(int blank, int came_from, int depth) const {
        std::int64_t lines = 1;
        for (const int next : beside_[blank])
            if (next != came_from && depth > 0) lines += lines_from(next, blank, depth - 1);
        return lines;
    }

    /// Makes each move but the way back, and goes on from there.
    template <class GoOn>
    void each_move(int blank, int came_from, std::uint64_t hash, const GoOn& go_on) {
        for (const int next : beside_[blank]) {
            if (next == came_from) continue;
            const Tile tile = tiles_[next];
            tiles_[blank] = tile;
            line_.push_back(tile);
            go_on(next, hash ^ key(tile, next) ^ key(tile, blank));
            line_.pop_back();
            tiles_[next] = tile;
        }
    }

    void walk_back(int end, int blank, int came_from, std::uint64_t hash) {
        const auto length = static_cast<int>(line_.size());
        if (length > 0)
            if (Approach& known = approaches_[hash]; known.length == 0 || end - length > known.end - known.length) {
                known = {end, length};
                std::ranges::reverse_copy(line_, known.moves.begin());
            }
        if (length < back_depth_)
            each_move(blank, came_from, hash,
                      [&](int next, std::uint64_t after) { walk_back(end, next, blank, after); });
    }

    void walk(int blank, int came_from, std::uint64_t hash) {
        const auto length = static_cast<int>(line_.size());
        if (const auto met = latest_.find(hash); met != latest_.end()) consider(met->second);
        if (length == depth_) return meet_halfway(hash);
        if (first_ + length + 2 < track_.length())
            each_move(blank, came_from, hash, [&](int next, std::uint64_t after) { walk(next, blank, after); });
    }

    void meet_halfway(std::uint64_t hash) {
        const auto met = approaches_.find(hash);
        if (met == approaches_.end() || met->second.moves.front() == line_.back()) return;
        const Approach& rest = met->second;
        line_.insert(line_.end(), rest.moves.begin(), rest.moves.begin() + rest.length);
        consider(rest.end);
        line_.resize(depth_);
    }

    void consider(int end) {
        // A line of no moves leaves nothing to try, so a loop is shown with a move beside it wherever there is one.
        if (line_.empty() && end - first_ < track_.length()) return;
        const auto length = static_cast<int>(line_.size());
        const double worth = detour_weight(length) * (end - first_ - length);
        const bool better = worth > best_.worth || (worth == best_.worth && end < best_.end);
        if (better && track_.boards[first_].after(line_) == track_.boards[end]) best_ = {line_, end, worth};
    }

    const Track& track_;
    Size size_;
    std::vector<std::uint64_t> keys_;
    std::array<std::vector<int>, max_cells> beside_;
    /// The last time that the game showed a board.
    std::unordered_map<std::uint64_t, int> latest_;
    /// For the boards near those: the way that gets furthest into the game for its length.
    std::unordered_map<std::uint64_t, Approach> approaches_;
    int depth_ = shortest_look;
    int back_depth_ = 0;

    int first_ = 0;
    /// What the blank's cell holds is never read.
    std::array<Tile, max_cells> tiles_{};
    Path line_;
    Best best_;
};

}  // namespace

Candidates detours_in(const Track& track, const std::stop_token& stop) {
    Candidates found;
    DetourSearch search(track);
    for (int moves = 0; moves < track.length() && !stop.stop_requested(); ++moves)
        if (auto candidate = search.from(moves)) found.push_back(std::move(*candidate));
    return found;
}

Path without_loops(const Board& start, std::span<const Tile> moves) {
    Path kept;
    std::vector boards{start};
    std::unordered_set<Board, BoardHash> seen{start};
    for (const Tile tile : moves) {
        const Board next = boards.back().after(tile);
        if (seen.insert(next).second) {
            boards.push_back(next);
            kept.push_back(tile);
        }
        for (; boards.back() != next; boards.pop_back(), kept.pop_back()) seen.erase(boards.back());
    }
    return kept;
}

void name_detour_cause(Finding& finding, const Board& goal) {
    const Path standing = standing_moves(finding.played.moves);
    const bool circles = without_loops(finding.start, standing) != standing;
    if ((finding.played.length() - std::ssize(standing)) * 2 >= finding.saving())
        finding.cause = Cause::BackAndForth;
    else if (circles)
        finding.cause = Cause::Circle;
    else
        finding.cause = finding.aim.matches(goal) ? Cause::NearFinish : Cause::ShortCut;
}

}  // namespace fifteen::coach
