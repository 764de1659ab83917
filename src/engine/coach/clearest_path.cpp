#include "engine/coach/clearest_path.hpp"

#include <algorithm>
#include <utility>

#include "engine/coach/plan.hpp"

namespace fifteen::coach {
namespace {

constexpr int most_paths_read = 64;
constexpr int most_passes = 600;
constexpr std::uint64_t most_pass_nodes = 2'000'000;
/// For one pass, on a size where it might never end.
constexpr std::chrono::milliseconds pass_budget{25};

int reading_effort(const Plan& plan) {
    constexpr int moves_at_a_glance = 8;
    int effort = 0;
    for (const Phrase& phrase : plan) {
        using enum PhraseKind;
        const bool plain = phrase.kind == Hook || phrase.kind == Train || phrase.kind == Bring || phrase.kind == Lap;
        effort += (plain ? 2 : 5) + std::max(0, static_cast<int>(phrase.moves.size()) - moves_at_a_glance);
    }
    return effort;
}

/// Walks the shortest paths depth first, the known one first. So it tries the forks nearest the goal, whose passes are
/// by far the cheapest, before its allowance can run out.
class PathChooser {
public:
    PathChooser(Distances& distances, const Board& start, const std::stop_token& stop)
        : distances_(distances), start_(start), stop_(stop) {}

    std::optional<Path> choose(std::span<const Tile> played) {
        Board board = start_;
        for (const Tile tile : played) {
            if (!board.can_slide(tile) || !leads_nearer(board, tile)) break;
            path_.push_back(tile);
            board.slide(tile);
        }
        nodes_before_ = distances_.stats().nodes;
        explore(board);
        return best_ ? std::optional(best_->second) : std::nullopt;
    }

private:
    bool leads_nearer(const Board& board, Tile tile) {
        const int here = distances_.known(board).lower;
        const Board next = board.after(tile);
        if (distances_.known(next).lower >= here) return false;
        const auto budget = optimal::always_exact(board.size()) ? std::nullopt : std::optional(pass_budget);
        return distances_.find(next, stop_, budget).exact() == here - 1;
    }

    [[nodiscard]] bool spent() const {
        return stop_.stop_requested() || paths_read_ >= most_paths_read || passes_ >= most_passes ||
               distances_.stats().nodes - nodes_before_ >= most_pass_nodes;
    }

    void step(const Board& board, Tile tile) {
        path_.push_back(tile);
        explore(board.after(tile));
        path_.pop_back();
    }

    void explore(const Board& board) {
        const auto known = distances_.path(board);
        if (!known) return;
        if (known->empty()) {
            ++paths_read_;
            std::pair read{reading_effort(plan_towards(distances_.goal(), start_, path_)), path_};
            if (!best_ || read < *best_) best_ = std::move(read);
            return;
        }
        step(board, known->front());
        for (const Tile tile : board.movable()) {
            if (tile == known->front() || (!path_.empty() && tile == path_.back()) || spent()) continue;
            ++passes_;
            if (leads_nearer(board, tile)) step(board, tile);
        }
    }

    Distances& distances_;
    Board start_;
    const std::stop_token& stop_;
    Path path_;
    /// With its effort. Ties go by the tiles' numbers, so that the choice does not hang on the order of finding.
    std::optional<std::pair<int, Path>> best_;
    int paths_read_ = 0;
    int passes_ = 0;
    std::uint64_t nodes_before_ = 0;
};

}  // namespace

std::optional<Path> clearest_path(Distances& distances, const Board& board, std::span<const Tile> played,
                                  const std::stop_token& stop) {
    auto chosen = distances.known(board).exact() ? PathChooser(distances, board, stop).choose(played) : std::nullopt;
    return chosen ? std::move(chosen) : distances.path(board);
}

}  // namespace fifteen::coach
