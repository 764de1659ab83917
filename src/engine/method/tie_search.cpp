#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

#include "engine/method/method.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::method {
namespace {

/// Follows every advised move at once, stage by stage. Branches with the same countdown advance together, so those that
/// reach the same board meet, and only the one that is best for the aim goes on.
class TieSearch {
public:
    /// A layer keeps at most `width` boards; the whole search gives up after `most_boards`.
    struct Limits {
        std::size_t width = SIZE_MAX;
        std::size_t most_boards = SIZE_MAX;
    };

    TieSearch(TieAim aim, const BoardTest& is_goal, Limits limits, const std::stop_token& stop)
        : sign_(aim == TieAim::Shortest ? 1 : -1), is_goal_(is_goal), limits_(limits), stop_(stop) {}

    Result<BestCase, TieFault> run(std::span<const Stage> stages, const Board& start) {
        add({start}, open_);
        for (const Stage& stage : stages)
            if (const auto fault = finish(stage)) return *fault;
        if (!open_.empty()) return TieFault::MissesGoal;

        Solution solution{.path = {}, .stage_moves = std::vector<int>(stages.size())};
        for (int at = best_->last; at >= 0; at = tree_[at].parent) {
            solution.path.push_back(tree_[at].tile);
            ++solution.stage_moves[tree_[at].stage];
        }
        std::ranges::reverse(solution.path);
        return BestCase{solution, exact_};
    }

private:
    struct Branch {
        Board board;
        /// Its moves so far; negated where the aim is the longest, so that less is always better.
        int cost = 0;
        /// Its last move, in `tree_`.
        int last = -1;
    };
    struct TreeMove {
        int parent;
        Tile tile;
        std::uint8_t stage;
    };

    void add(const Branch& branch, std::vector<Branch>& layer) {
        if (!is_goal_(branch.board))
            layer.push_back(branch);
        else if (!best_ || branch.cost < best_->cost)
            best_ = branch;
    }

    std::optional<TieFault> finish(const Stage& stage) {
        if (open_.empty()) return std::nullopt;
        std::map<int, std::vector<Branch>> by_par{{0, {}}};
        for (const Branch& branch : open_)
            by_par[stage.done(branch.board) ? 0 : stage.par(branch.board).value_or(0)].push_back(branch);
        for (int par = by_par.rbegin()->first; par > 0; par = by_par.rbegin()->first) {
            std::vector<Branch> layer = std::move(by_par.extract(par).mapped());
            prune(layer);
            for (const Branch& branch : layer) {
                if (stop_.stop_requested()) return TieFault::Stopped;
                if (++boards_ > limits_.most_boards) return TieFault::TooMany;
                for (const Tile tile : stage.equal_moves(branch.board)) {
                    const Board next = branch.board.after(tile);
                    const int left = stage.play() == StagePlay::Taught ? *stage.countdown(next, tile) : par - 1;
                    add({next, branch.cost + sign_, static_cast<int>(tree_.size())}, by_par[left]);
                    tree_.push_back({branch.last, tile, static_cast<std::uint8_t>(stage.position())});
                }
            }
        }
        open_ = std::move(by_par[0]);
        prune(open_);
        return std::nullopt;
    }

    /// Keeps the best branch to each board and, if they are still too many, those that promise the shortest solve.
    void prune(std::vector<Branch>& layer) {
        std::ranges::sort(layer, {}, [](const Branch& each) { return std::tie(each.board, each.cost, each.last); });
        layer.erase(std::ranges::unique(layer, {}, &Branch::board).begin(), layer.end());
        if (layer.size() <= limits_.width) return;

        exact_ = false;
        const Board goal(layer.front().board.size());
        std::vector<std::pair<int, std::size_t>> ranked;
        ranked.reserve(layer.size());
        for (const Branch& branch : layer)
            ranked.emplace_back(branch.cost + 2 * tile_distance(branch.board, goal), ranked.size());
        std::ranges::sort(ranked);
        std::vector<Branch> kept;
        kept.reserve(limits_.width);
        for (std::size_t i = 0; i < limits_.width; ++i) kept.push_back(layer[ranked[i].second]);
        layer = std::move(kept);
    }

    int sign_;
    const BoardTest& is_goal_;
    Limits limits_;
    const std::stop_token& stop_;
    std::vector<Branch> open_;
    std::optional<Branch> best_;
    std::vector<TreeMove> tree_;
    std::size_t boards_ = 0;
    bool exact_ = true;
};

}  // namespace

std::optional<BestCase> Method::best_case(const Board& board, const std::stop_token& stop) const {
    if (leaves_order_open()) return planned(board).best_case(board, stop);
    // On a big board, building the tables is most of the wait, and only `prepare` can be stopped between them.
    prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    const Solution plain = solve(board);
    // Up to 4×4 this many boards should cover every tie. On larger sizes no number would, so speed comes first.
    const std::size_t boards = size().cells() <= classic_size.cells() ? 4'000'000 : 100'000;
    const BoardTest solved = [goal = Board(size())](const Board& each) { return each == goal; };
    const auto best =
        TieSearch(TieAim::Shortest, solved, {.width = boards / (plain.path.size() + 1) + 1}, stop).run(stages(), board);
    // Only an unsolvable board misses the goal.
    if (!best) return best.error() == TieFault::MissesGoal ? std::optional(BestCase{plain}) : std::nullopt;
    return BestCase{plain.length() <= best->solution.length() ? plain : best->solution, best->exact};
}

Result<Path, TieFault> Method::search_ties(const Board& board, TieAim aim, const BoardTest& is_goal,
                                           const std::stop_token& stop) const {
    if (leaves_order_open()) return planned(board).search_ties(board, aim, is_goal, stop);
    const auto found = TieSearch(aim, is_goal, {.most_boards = 400'000}, stop).run(stages(), board);
    if (!found) return found.error();
    return found->solution.path;
}

}  // namespace fifteen::method
