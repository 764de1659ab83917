#include "features/learn/script/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/coach/deal.hpp"
#include "engine/coach/players.hpp"
#include "engine/method/method.hpp"
#include "engine/optimal/solver.hpp"
#include "engine/task/magic.hpp"
#include "features/learn/script/script_value.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

[[noreturn]] void fail_figure(const FigureRecipe& recipe, ScriptFault fault, std::string detail = {}) {
    throw ScriptFailure({.fault = fault, .line = recipe.line, .key = "of", .detail = std::move(detail)});
}

Figure count_figure(auto count) { return {static_cast<double>(count)}; }

Figure mean_figure(const std::vector<int>& values) {
    return {std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()), 1};
}

/// Tile distance plus 2 for each reversed pair in a line. It can overestimate, and a lesson shows it doing so.
int pair_conflict(const Board& board, const Board& goal) {
    const Size size = board.size();
    const auto home = [&](Cell cell) { return goal.cell_of(board.at(cell)); };
    int pairs = 0;
    for (int i = 0; i < size.cells(); ++i)
        for (int j = i + 1; j < size.cells(); ++j) {
            const std::array cells{to_cell(i), to_cell(j), home(to_cell(i)), home(to_cell(j))};
            if (cells[0] == board.blank() || cells[1] == board.blank() || cells[2] < cells[3]) continue;
            const auto in_row = [&](Cell cell) { return size.row(cell) == size.row(cells[0]); };
            const auto in_column = [&](Cell cell) { return size.column(cell) == size.column(cells[0]); };
            pairs += std::ranges::all_of(cells, in_row) || std::ranges::all_of(cells, in_column) ? 1 : 0;
        }
    return tile_distance(board, goal) + 2 * pairs;
}

Board whole_goal_of(const FigureRecipe& recipe) {
    const auto board = whole_board_of(recipe.goal);
    if (!board) fail_figure(recipe, ScriptFault::NeedsWholeGoal);
    return *board;
}

Figure tile_distance_figure(const FigureRecipe& recipe, const Board& board) {
    const Board goal = whole_goal_of(recipe);
    if (recipe.tiles.empty()) return count_figure(tile_distance(board, goal));
    int steps = 0;
    for (const Tile tile : recipe.tiles) steps += board.size().distance(board.cell_of(tile), goal.cell_of(tile));
    return count_figure(steps);
}

method::Method method_for_figure(const FigureRecipe& recipe, MethodChoice choice, Size size) {
    const auto player = method::Method::of(choice, size);
    if (!player) fail_figure(recipe, ScriptFault::GoalTooLarge);
    return *player;
}

/// Of a solve's moves, those in the stages made of the recipe's tiles.
int moves_in_stages(const FigureRecipe& recipe, const method::Method& player, const std::vector<int>& stage_moves) {
    std::optional<int> moves;
    for (const method::Stage& stage : player.stages())
        if (std::ranges::all_of(stage.tiles(), [&](Tile tile) { return std::ranges::count(recipe.tiles, tile) > 0; }))
            moves = moves.value_or(0) + stage_moves[stage.position()];
    if (!moves) fail_figure(recipe, ScriptFault::NoSuchStage);
    return *moves;
}

std::vector<int> stage_moves_of(const method::Method& player, Board board, const Path& path) {
    std::vector<int> moves(player.stages().size());
    for (const Tile tile : path) {
        ++moves.at(player.stages_done(board));
        board.slide(tile);
    }
    return moves;
}

/// How many cases take each number of moves.
std::vector<int> cases_by_moves(const FigureRecipe& recipe, const TaskSolver& tasks, const std::stop_token& stop) {
    constexpr int most_played_cases = 600'000;
    const auto* goal = std::get_if<Pattern>(&recipe.goal);
    if (goal == nullptr) fail_figure(recipe, ScriptFault::GoalTooLarge);
    Pattern fixed(recipe.size);
    std::vector<Cell> locked;
    for (const Tile tile : recipe.locked) {
        locked.push_back(goal->cell_of(tile).value_or(recipe.size.home(tile)));
        if (fixed.at(locked.back()) || goal->at(locked.back()).value_or(tile) != tile)
            fail_figure(recipe, ScriptFault::Unreachable);
        fixed.place(tile, locked.back());
    }
    const auto table = method::DistanceTable::of(target_of(*goal, locked));
    const bool played = std::holds_alternative<MethodPlay>(recipe.play);
    if (!table || (played && (*table)->cases().count() > most_played_cases))
        fail_figure(recipe, ScriptFault::GoalTooLarge);

    std::vector<int> cases;
    for (int n = 0; n < (*table)->cases().count(); ++n) {
        const method::Case position = (*table)->cases().at(n);
        std::optional<int> moves = (*table)->distance(position);
        if (!moves) continue;
        if (played) {
            Pattern start = fixed;
            start.place(Tile::Blank, position.blank);
            for (int i = 0; const Tile tile : (*table)->scope().tiles) start.place(tile, position.cells[i++]);
            const Board board = start.filled();
            const TaskPath path = tasks.solve(task_for(board, recipe.goal, recipe.locked, recipe.play), board, stop);
            if (!path) throw ScriptFailure(problem_of(path.error(), recipe.line));
            moves = static_cast<int>(path->size());
        }
        cases.resize(std::max<std::size_t>(cases.size(), *moves + 1));
        ++cases[*moves];
    }
    if (cases.empty()) fail_figure(recipe, ScriptFault::Unreachable);
    return cases;
}

Figure cases_figure(FigureKind kind, const std::vector<int>& cases) {
    const double count = std::accumulate(cases.begin(), cases.end(), 0.0);
    if (kind == FigureKind::Cases) return {count};
    if (kind == FigureKind::Worst) return count_figure(cases.size() - 1);
    double moves = 0;
    for (int distance = 0; const int at_distance : cases) moves += 1.0 * distance++ * at_distance;
    return {moves / count, 1};
}

Figure fillings_figure(const FigureRecipe& recipe) {
    double fillings = recipe.kind == FigureKind::Fillings ? 1 : 0.5;
    for (int n = 2; n <= recipe.cells; ++n) fillings *= n;
    return {fillings};
}

/// The method whose stages a player's moves are counted by.
method::Method stages_of_player(const FigureRecipe& recipe) {
    if (const auto player = coach::player_names.find(recipe.player)) return coach::stages_counted_for(*player);
    return method_for_figure(recipe, {*method_names.find(recipe.player)}, classic_size);
}

}  // namespace

/// Works out figures one recipe at a time; throws `ScriptFailure`.
class Figures::Evaluation {
public:
    Evaluation(const Figures& figures, const std::stop_token& stop) : figures_(figures), stop_(stop) {}

    FigureValues values;

    Figure named(const Lesson& lesson, const Step& step, const Board& start, const std::string& name, int depth = 0) {
        constexpr int deepest = 32;
        if (const auto known = values.find(name); known != values.end()) return known->second;
        const FigureRecipe& recipe = *lesson.figure(step, name);
        if (depth > deepest) fail_figure(recipe, ScriptFault::CircularFigure, name);
        std::vector<Figure> parts;
        for (const Quantity& part : recipe.parts) {
            const auto* other = std::get_if<std::string>(&part);
            if (other != nullptr && lesson.figure(step, *other) == nullptr)
                fail_figure(recipe, ScriptFault::UnknownFigure, *other);
            parts.push_back(other != nullptr ? named(lesson, step, start, *other, depth + 1)
                                             : count_figure(std::get<std::int64_t>(part)));
        }
        Figure figure = parts.empty() ? plain(recipe, recipe.board.value_or(start)) : combined(recipe, name, parts);
        figure.places = recipe.places.value_or(figure.places);
        return values[name] = figure;
    }

    /// What each deal takes the recipe's player, or only its stages made of the recipe's tiles.
    [[nodiscard]] std::vector<int> lengths(const FigureRecipe& recipe) const {
        const method::Method player = stages_of_player(recipe);
        const auto studied = coach::player_names.find(recipe.player);
        const auto play = [&](const Board& board) {
            if (recipe.player_ties == Ties::Best)
                return player.best_case(board, stop_).value_or(method::BestCase{}).solution;
            return studied ? coach::played_by(*studied, board) : player.solve(board);
        };
        std::vector<int> moves;
        for (const coach::PlayedDeal& played : study(recipe, {recipe.study, recipe.player, recipe.player_ties}, play)) {
            const method::Solution& game = played.games.front();
            moves.push_back(recipe.tiles.empty() ? game.length() : moves_in_stages(recipe, player, game.stage_moves));
        }
        return moves;
    }

private:
    [[nodiscard]] const Played& study(const FigureRecipe& recipe, const StudyKey& key,
                                      const coach::Strategy& strategy) const {
        const Played* played = figures_.studies_[key].get(stop_, [&] {
            Played deals;
            const auto keep = [&](const coach::PlayedDeal& deal) { deals.push_back(deal); };
            coach::play_deals(recipe.study, classic_size, {strategy}, keep, stop_);
            return stop_.stop_requested() ? std::nullopt : std::optional(std::move(deals));
        });
        if (played == nullptr) fail_figure(recipe, ScriptFault::Cancelled);
        return *played;
    }

    [[nodiscard]] Path path_of(const FigureRecipe& recipe, const Task& task, const Play& play) const {
        TaskPath path = play_out(task, play, figures_.tasks_, stop_);
        if (!path) throw ScriptFailure(problem_of(path.error(), recipe.line));
        return std::move(*path);
    }

    [[nodiscard]] Figure moves_of(const FigureRecipe& recipe, const Board& board) const {
        const Task task = task_for(board, recipe.goal, recipe.locked, recipe.play);
        const Path path = path_of(recipe, task, recipe.play);
        if (recipe.tiles.empty()) return count_figure(path.size());
        const method::Method player = method_for_figure(recipe, *task.method, board.size());
        return count_figure(moves_in_stages(recipe, player, stage_moves_of(player, board, path)));
    }

    [[nodiscard]] Figure reaches_goal(const FigureRecipe& recipe, const Board& board) const {
        if (const auto goal = whole_board_of(recipe.goal)) return count_figure(reaches(board, *goal));
        const TaskPath path = figures_.tasks_.solve({board, recipe.goal, recipe.locked}, board, stop_);
        if (!path && path.error() != NoPath::Unreachable) throw ScriptFailure(problem_of(path.error(), recipe.line));
        return count_figure(static_cast<bool>(path));
    }

    [[nodiscard]] Figure study_figure(const FigureRecipe& recipe) const {
        std::vector<int> moves = recipe.kind == FigureKind::AverageShortest ? std::vector<int>{} : lengths(recipe);
        if (recipe.kind == FigureKind::Average) return mean_figure(moves);
        if (recipe.kind == FigureKind::Percentile) {
            coach::Tally tally;
            for (const int length : moves) tally.add(length);
            return count_figure(tally.percentile(recipe.percent));
        }
        std::vector<int> shortest;
        for (const coach::PlayedDeal& played :
             study(recipe, {recipe.study, "", Ties::Plain}, coach::shortest_play(figures_.tasks_.optimal(), stop_)))
            shortest.push_back(played.games.front().length());
        if (recipe.kind == FigureKind::AverageShortest) return mean_figure(shortest);
        for (std::size_t n = 0; n < moves.size(); ++n)
            moves[n] = moves[n] <= coach::move_limit(recipe.study.level, shortest[n]) ? 1 : 0;
        return {.value = mean_figure(moves).value, .share = true};
    }

    /// Of the deals on which one order is shorter than the other.
    [[nodiscard]] Figure guess_rate(const FigureRecipe& recipe) const {
        const auto lengths_by = [&](coach::Player player) {
            return lengths({.player = std::string(coach::player_names[player]), .study = recipe.study});
        };
        const std::vector<int> by_rows = lengths_by(coach::Player::Single);
        const std::vector<int> sideways = lengths_by(coach::Player::Sideways);
        std::vector<int> right;
        for (int n = 0; n < recipe.study.deals; ++n) {
            const Board deal = coach::deal(recipe.study.level, coach::nth_seed(recipe.study.seed, n));
            if (const auto guessed = coach::guesses_order(recipe.guess, deal, by_rows[n], sideways[n]))
                right.push_back(*guessed ? 1 : 0);
        }
        return {.value = right.empty() ? 0 : mean_figure(right).value, .share = true};
    }

    [[nodiscard]] Figure plain(const FigureRecipe& recipe, const Board& board) const {
        using enum FigureKind;
        switch (recipe.kind) {
            case Moves: return moves_of(recipe, board);
            case Limit:
                return count_figure(coach::move_limit(
                    recipe.study.level, static_cast<int>(path_of(recipe, {board}, ShortestPlay{}).size())));
            case Inversions: return count_figure(inversions(board));
            case BlankRow: return count_figure(board.size().height - board.size().row(board.blank()));
            case Solvable: return reaches_goal(recipe, board);
            case TileDistance: return tile_distance_figure(recipe, board);
            case LinearConflict: return count_figure(optimal::quick_lower_bound({board, whole_goal_of(recipe)}));
            case PairConflict: return count_figure(pair_conflict(board, whole_goal_of(recipe)));
            case Cases:
            case Worst:
            case Mean: return cases_figure(recipe.kind, cases_by_moves(recipe, figures_.tasks_, stop_));
            case Fillings:
            case SolvableFillings: return fillings_figure(recipe);
            case MagicSquares: return count_figure(magic_squares(board.size()).size());
            case ReachableMagicSquares:
                return count_figure(std::ranges::count_if(magic_squares(board.size()),
                                                          [&](const Board& square) { return reaches(board, square); }));
            case GuessRate: return guess_rate(recipe);
            case Walk: return count_figure(coach::level_rules(recipe.study.level).walk.value_or(0));
            default: return study_figure(recipe);
        }
    }

    static Figure combined(const FigureRecipe& recipe, const std::string& name, const std::vector<Figure>& parts) {
        if (recipe.kind == FigureKind::Ratio || recipe.kind == FigureKind::Share) {
            const double ratio = parts[0].value / parts[1].value;
            if (!std::isfinite(ratio)) fail_figure(recipe, ScriptFault::DividesByZero, name);
            return recipe.kind == FigureKind::Share ? Figure{.value = ratio, .share = true} : Figure{ratio, 1};
        }
        Figure result = parts[0];
        for (const Figure& part : std::span(parts).subspan(1)) {
            result.value += recipe.kind == FigureKind::Sum ? part.value : -part.value;
            result.places = std::max(result.places, part.places);
        }
        return result;
    }

    const Figures& figures_;
    const std::stop_token& stop_;
};

Worked<FigureValues> Figures::values(const Lesson& lesson, const Step& step, const Board& start,
                                     const std::set<std::string>& names, const std::stop_token& stop) const {
    try {
        Evaluation evaluation(*this, stop);
        for (const std::string& name : names) evaluation.named(lesson, step, start, name);
        return std::move(evaluation.values);
    } catch (const ScriptFailure& failure) {
        return failure.problem;
    }
}

Worked<std::vector<SeriesBar>> Figures::series(const BarSeries& series, const std::stop_token& stop) const {
    try {
        std::vector<SeriesBar> bars;
        FigureRecipe recipe = series.recipe;
        if (series.kind == SeriesKind::Distances) {
            for (int distance = 0; const int cases : cases_by_moves(recipe, tasks_, stop))
                bars.push_back({{}, distance++, count_figure(cases)});
            return bars;
        }
        const method::Method player = stages_of_player(recipe);
        const auto& wanted = series.recipe.tiles;
        for (const method::Stage& stage : player.stages()) {
            if (!wanted.empty() && std::ranges::count(wanted, stage.tiles().front()) == 0) continue;
            recipe.tiles = stage.tiles();
            Figure mean = mean_figure(Evaluation(*this, stop).lengths(recipe));
            mean.places = recipe.places.value_or(mean.places);
            bars.push_back({group_of(stage), 0, mean});
        }
        if (bars.empty()) fail_figure(recipe, ScriptFault::NoSuchStage);
        return bars;
    } catch (const ScriptFailure& failure) {
        return failure.problem;
    }
}

}  // namespace fifteen::learn
