#include <algorithm>
#include <map>
#include <tuple>

#include "engine/method/method.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::method {
namespace {

/// One way of playing, as far as it has got.
struct Line {
    Board board;
    int moves = 0;
    /// Its last move, in the trail.
    int last = -1;
};

struct Footprint {
    int previous;
    Tile tile;
    std::uint8_t stage;
};

/// Follows every advised move at once. Lines with the same par left advance together, so those that reach the same
/// board meet, and only the cheapest goes on.
class EqualPaths {
public:
    EqualPaths(const Board& start, std::size_t width) : width_(width), lines_{{start}} {}

    /// False if stopped.
    bool finish(const Stage& stage, const std::stop_token& stop) {
        std::map<int, std::vector<Line>> by_par;
        for (const Line& line : lines_)
            by_par[stage.done(line.board) ? 0 : stage.par(line.board).value_or(0)].push_back(line);
        for (int par = by_par.rbegin()->first; par > 0; --par) {
            std::vector<Line> layer = std::move(by_par.extract(par).mapped());
            std::vector<Line>& next = by_par[par - 1];
            thin(layer);
            for (const Line& line : layer) {
                if (stop.stop_requested()) return false;
                for (const Tile tile : stage.advice(line.board)) {
                    next.push_back({line.board.after(tile), line.moves + 1, static_cast<int>(trail_.size())});
                    trail_.push_back({line.last, tile, static_cast<std::uint8_t>(stage.position())});
                }
            }
        }
        lines_ = std::move(by_par[0]);
        thin(lines_);
        return true;
    }

    [[nodiscard]] BestCase best(std::size_t stages) const {
        Solution solution{.path = {}, .stage_moves = std::vector<int>(stages)};
        for (int at = std::ranges::min(lines_, {}, &Line::moves).last; at >= 0; at = trail_[at].previous) {
            solution.path.push_back(trail_[at].tile);
            ++solution.stage_moves[trail_[at].stage];
        }
        std::ranges::reverse(solution.path);
        return {solution, exact_};
    }

private:
    /// Keeps the cheapest line to each board and, if they are still too many, the most promising of those.
    void thin(std::vector<Line>& lines) {
        std::ranges::sort(lines, {}, [](const Line& line) { return std::tie(line.board, line.moves, line.last); });
        lines.erase(std::ranges::unique(lines, {}, &Line::board).begin(), lines.end());
        if (lines.size() <= width_) return;

        exact_ = false;
        const Board goal(lines.front().board.size());
        std::vector<std::pair<int, std::size_t>> outlook;
        outlook.reserve(lines.size());
        for (const Line& line : lines)
            outlook.emplace_back(line.moves + 2 * tile_distance(line.board, goal), outlook.size());
        std::ranges::sort(outlook);
        std::vector<Line> kept;
        kept.reserve(width_);
        for (std::size_t i = 0; i < width_; ++i) kept.push_back(lines[outlook[i].second]);
        lines = std::move(kept);
    }

    std::size_t width_;
    std::vector<Line> lines_;
    std::vector<Footprint> trail_;
    bool exact_ = true;
};

}  // namespace

std::optional<BestCase> Method::best_case(const Board& board, const std::stop_token& stop) const {
    // On a big board the tables are most of the wait, so they are built where a stop is heard.
    prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    const Solution plain = solve(board);
    // Boards to look at in all. Up to 4×4 it is meant to leave none out; beyond, none could, so it is meant to be
    // quick.
    const int effort = size().cells() <= classic_size.cells() ? 4'000'000 : 100'000;
    EqualPaths paths(board, effort / (plain.length() + 1) + 1);
    for (const Stage& each : stages_)
        if (stop.stop_requested() || !paths.finish(each, stop)) return std::nullopt;
    BestCase best = paths.best(stages_.size());
    if (plain.length() <= best.solution.length()) best.solution = plain;
    return best;
}

}  // namespace fifteen::method
