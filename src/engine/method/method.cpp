#include "engine/method/method.hpp"

#include <algorithm>
#include <tuple>

#include "base/once_cache.hpp"
#include "engine/method/free.hpp"
#include "engine/method/order_tracker.hpp"

namespace fifteen::method {
namespace {

Result<std::shared_ptr<const std::vector<Stage>>, Misfit> stages_of(MethodChoice choice, Size size) {
    const auto plans = stage_plans(choice, size);
    if (!plans) return plans.error();
    std::vector<Stage> stages;
    Scope scope{size, {}, {}};
    for (const StagePlan& plan : *plans) {
        scope.tiles = plan.tiles;
        stages.emplace_back(choice, static_cast<int>(stages.size()), plan.kind, scope, plan.inward);
        for (const Tile tile : plan.tiles) scope.locked.push_back(size.home(tile));
        std::ranges::sort(scope.locked);
    }
    return std::make_shared<const std::vector<Stage>>(std::move(stages));
}

void prepare_every_order(Size size, Order order, const std::stop_token& stop) {
    for (int top = 0; top + 2 <= size.height; ++top)
        for (int left = 0; left + 2 <= size.width; ++left)
            for (const Course& course : courses_of({size, top, left}))
                for (int built = 0; built + 2 <= course.length() && !stop.stop_requested(); ++built)
                    for (const Stage* stage : stages_after(course, built, order)) std::ignore = stage->table();
}

}  // namespace

Result<Method, Misfit> Method::of(MethodChoice choice, Size size) {
    // Never destroyed: handles point into it, and a background thread may hold one while the process exits.
    static auto& methods = *new OnceCache<std::pair<MethodChoice, Size>, Result<Stages, Misfit>>;
    const auto& stages = methods[{choice, size}].get([&] { return stages_of(choice, size); });
    if (!stages) return stages.error();
    return Method(choice, *stages);
}

Method Method::in_order(MethodChoice choice, std::span<const Stage* const> stages, int settled) {
    std::vector<Stage> copies;
    copies.reserve(stages.size());
    for (const Stage* stage : stages) copies.push_back(stage->at_position(static_cast<int>(copies.size())));
    return {choice, std::make_shared<const std::vector<Stage>>(std::move(copies)), settled};
}

Method Method::along(const Board& start, std::span<const Tile> moves) const {
    if (!leaves_order_open()) return *this;
    OrderTracker tracker(start, choice_.order);
    for (const Tile tile : moves) tracker.add(tile);
    return tracker.method();
}

Method Method::planned(const Board& board) const {
    return leaves_order_open() ? OrderTracker(board, choice_.order).played_out() : *this;
}

int Method::stages_shared_with(const Method& other) const {
    const auto same = [](const Stage& a, const Stage& b) {
        return a.tiles() == b.tiles() && a.line_part() == b.line_part();
    };
    const auto shared = static_cast<int>(std::ranges::mismatch(stages(), other.stages(), same).in1 - stages().begin());
    return settled_ == other.settled_ ? shared : std::min({shared, settled_.value_or(0), other.settled_.value_or(0)});
}

const Stage* Method::stage_with(Tile tile) const {
    for (const Stage& candidate : stages())
        if (std::ranges::count(candidate.tiles(), tile) > 0) return &candidate;
    return nullptr;
}

void Method::prepare(const std::stop_token& stop) const {
    if (leaves_order_open() && size().cells() <= most_cells_prepared) prepare_every_order(size(), choice_.order, stop);
    Random any(Seed{});
    for (const Stage& each : stages()) {
        if (stop.stop_requested()) return;
        const Board board = each.random_board(any);
        if (!each.by_recipe() || each.pair() == nullptr) continue;
        // The recipe's other tables follow one tile or none, and take under a millisecond.
        for (const SetUpId id : set_up_names.values()) std::ignore = each.pair()->moves_to_park_freely(board, id);
    }
}

int Method::stages_done(const Board& board) const {
    if (leaves_order_open() && !board.solved()) return stage(board)->position();
    const auto open = std::ranges::find_if(stages(), [&](const Stage& each) { return !each.done(board); });
    return static_cast<int>(open - stages().begin());
}

const Stage* Method::stage(const Board& board) const {
    if (leaves_order_open()) return board.solved() ? nullptr : &stage_by_habits(board, choice_.order);
    const int done = stages_done(board);
    return done < std::ssize(stages()) ? &stages()[done] : nullptr;
}

int Method::moves_left(const Board& board) const {
    const Stage* now = stage(board);
    return now != nullptr ? now->moves_left(board).value_or(0) : 0;
}

int Method::par(const Board& board) const {
    const Stage* now = stage(board);
    return now != nullptr ? now->par(board).value_or(0) : 0;
}

int Method::method_cost(const Board& board, Tile move) const {
    const Stage* now = stage(board);
    if (now == nullptr) return 2;
    const int cost = now->method_cost(board, move);
    const bool may_choose =
        leaves_order_open() || (settled_ && now->position() >= *settled_ && !now->is_finished(move));
    return cost > 0 && may_choose && serves_any_group(board, move, choice_.order) ? 0 : cost;
}

std::vector<Tile> Method::advice(const Board& board) const {
    if (leaves_order_open()) return stage_without_circling(board, choice_.order).advice(board);
    const Stage* now = stage(board);
    return now != nullptr ? now->advice(board) : std::vector<Tile>{};
}

Path Method::stage_path(const Board& board) const {
    if (leaves_order_open()) return stage_without_circling(board, choice_.order).path(board);
    const Stage* now = stage(board);
    return now != nullptr ? now->path(board) : Path{};
}

std::optional<RecipeStep> Method::recipe_step(const Board& board) const {
    const Stage* now = stage(board);
    return now != nullptr ? now->recipe_step(board) : std::nullopt;
}

Solution Method::solve(const Board& board) const {
    if (leaves_order_open()) return planned(board).solve(board);
    Solution solution;
    Board now = board;
    for (const Stage& each : stages()) {
        // A stage that is already home needs no table, which spares an easy deal on a big board nearly all of them.
        const Path moves = each.done(now) ? Path{} : each.path(now);
        now = *now.after(moves);
        solution.path.insert(solution.path.end(), moves.begin(), moves.end());
        solution.stage_moves.push_back(static_cast<int>(moves.size()));
    }
    return solution;
}

}  // namespace fifteen::method
