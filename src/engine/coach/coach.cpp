#include "engine/coach/coach.hpp"

#include <algorithm>

#include "engine/coach/clearest_path.hpp"
#include "engine/coach/method_paths.hpp"
#include "engine/coach/turned.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// A finish is near when a player can follow it by eye, and the method's far when it is much longer by both measures.
constexpr int near_moves = 14;
constexpr int far_extra_moves = 10;
constexpr int far_factor = 2;

method::Method single_method(Size size, Order order) { return *method::Method::of({MethodId::Single, order}, size); }

std::optional<method::Method> method_towards(const Board& goal, MethodChoice choice) {
    if (!Turning::to_standard(goal)) return std::nullopt;
    const auto chosen = method_serving(goal, choice);
    return chosen ? *chosen : single_method(goal.size(), choice.order);
}

/// Lights the first phrase's tiles, and shows where it takes those that it moves.
void show_first_phrase(Hint& hint) {
    const Phrase& phrase = hint.plan.front();
    const Board after = phrase.after();
    hint.lit = phrase.train.empty() ? phrase.subjects : phrase.train;
    std::ranges::sort(hint.lit);
    for (const Tile tile : hint.lit)
        if (after.cell_of(tile) != phrase.before.cell_of(tile)) hint.ghosts.push_back({tile, after.cell_of(tile)});
    if (!hint.ghosts.empty()) return;
    for (const Tile tile : hint.lit) hint.ghosts.push_back({tile, after.cell_of(tile)});
}

void show_aim(Hint& hint, const method::Method& method, const Board& board) {
    const method::Stage& stage = *method.stage(board);
    const bool by_trains =
        stage.tiles().size() > 1 && !hint.plan.back().set_up && stage.kind() != method::StageKind::LastFour;
    if (by_trains) return show_first_phrase(hint);
    if (const auto recipe = method.recipe_step(board)) {
        hint.set_up = recipe->set_up;
        hint.sub_step = recipe->sub_step;
    } else {
        hint.set_up = hint.plan.back().set_up;
    }
    // With one move left the set-up is already behind the player.
    if (hint.set_up && hint.path.size() > 1) {
        hint.ghosts = {{hint.set_up->parked, hint.set_up->parked_cell},
                       {hint.set_up->partner, hint.set_up->partner_cell}};
        return;
    }
    for (const Tile tile : stage.tiles())
        if (!board.is_home(tile)) hint.ghosts.push_back({tile, board.size().home(tile)});
}

}  // namespace

Coach::Coach(const optimal::Solver& solver, const method::Method& method) : Coach(solver, Board(method.size())) {
    method_ = method;
}

Coach::Coach(const optimal::Solver& solver, const Board& goal)
    : solver_(&solver),
      distances_(std::make_shared<Distances>(solver, goal)),
      turning_(Turning::to_standard(goal).value_or(Turning(goal.size()))) {}

Coach::Coach(const optimal::Solver& solver, const Board& goal, MethodChoice choice) : Coach(solver, goal) {
    method_ = method_towards(goal, choice);
}

MethodChoice Coach::method_choice() const { return turned(turning_.inverse(), method_->choice()); }

Path Coach::method_path(const Board& board) const { return turning_.inverse()(method_->solve(turning_(board)).path); }

Coach Coach::on_standard_goal() const { return {*solver_, *method_}; }

Coach Coach::with(MethodChoice choice) const {
    Coach other = *this;
    other.method_ = method_towards(goal(), choice);
    return other;
}

Coach Coach::with(const method::Method& method) const {
    Coach other = *this;
    other.method_ = method;
    return other;
}

Coach Coach::without_method() const {
    Coach other = *this;
    other.method_.reset();
    return other;
}

Coach Coach::along(const Board& start, std::span<const Tile> moves) const {
    return leaves_order_open() && covers(start) ? with(method_->along(turning_(start), turning_(moves))) : *this;
}

bool Coach::covers(const Board& board) const { return board.size() == goal().size() && reaches(board, goal()); }

void Coach::prepare(const std::stop_token& stop) const {
    if (!method_) return;
    method_->prepare(stop);
    // Reasons also ask how far each set-up is.
    for (const method::Stage& stage : method_->stages())
        if (stage.pair() && !stop.stop_requested()) static_cast<void>(stage.pair()->nearer_set_up(turning_(goal())));
}

Distance Coach::find(const Board& board, const std::stop_token& stop, std::chrono::milliseconds budget) const {
    if (!covers(board)) return {};
    if (optimal::always_exact(board.size())) return distances_->find(board, stop);
    if (const Distance known = distances_->known(board); known.exact() || stop.stop_requested()) return known;
    Path fallback = method_ ? method_path(board) : plain_path(board, goal());
    if (const auto upper = distances_->known(board).upper; !upper || std::ssize(fallback) < *upper)
        distances_->offer(board, std::move(fallback));
    return budget.count() > 0 ? distances_->find(board, stop, budget) : distances_->known(board);
}

void Coach::learn_from(const Game& game, const std::stop_token& stop) const {
    if (optimal::always_exact(goal().size()) || !covers(game.start) || game.moves.empty()) return;
    const auto offer_by_way_of = [&](const Board& from, Path moves, const Board& via) {
        const auto rest = distances_->path(via);
        if (!rest) return;
        moves.insert(moves.end(), rest->begin(), rest->end());
        distances_->offer(from, std::move(moves));
    };
    const Board last = game.board();
    const Path played = game.path();
    find(last, stop, {});
    offer_by_way_of(game.start, played, last);
    offer_by_way_of(last, Path(played.rbegin(), played.rend()), game.start);
}

Distance Coach::improve(const Board& board, const Game& game, std::chrono::milliseconds budget,
                        const std::stop_token& stop, const std::function<void()>& on_shorter) const {
    if (!covers(board) || optimal::always_exact(board.size())) return find(board, stop);
    learn_from(game, stop);
    find(board, stop, {});
    if (on_shorter) on_shorter();
    const Distance found =
        budget.count() > 0 ? distances_->find(board, stop, budget, on_shorter) : find(board, stop, {});
    if (!found.exact() && found.upper)
        if (auto path = shorter_by_methods(board, goal(), *found.upper, stop))
            distances_->offer(board, std::move(*path));
    learn_from(game, stop);
    return distances_->known(board);
}

void Coach::ponder(const Board& board, const std::stop_token& stop, std::chrono::milliseconds budget) const {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    if (!find(board, stop, budget).exact()) return;
    for (const Tile tile : board.movable()) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        find(board.after(tile), stop, left);
    }
}

std::optional<Path> Coach::clearest_path(const Board& board, std::span<const Tile> played,
                                         const std::stop_token& stop) const {
    if (!covers(board)) return std::nullopt;
    find(board, stop, {});
    return coach::clearest_path(*distances_, board, played, stop);
}

void Coach::choose_hint_path(const Board& board, const std::stop_token& stop) const {
    if (!covers(board) || board == goal() || !distances_->known(board).exact()) return;
    const auto known = distances_->path(board);
    if (!known) return;
    // A chosen path stands, unless the method has a move that is just as short and the path has not.
    if (distances_->has_chosen(board) && !best_instead_of(board, known->front())) return;
    std::optional<Path> path = coach::clearest_path(*distances_, board, {}, stop);
    if (const auto best = path ? best_instead_of(board, path->front()) : std::nullopt)
        path = coach::clearest_path(*distances_, board, {&*best, 1}, stop);
    if (path && !stop.stop_requested()) distances_->choose(board, std::move(*path));
}

std::optional<Tile> Coach::best_instead_of(const Board& board, Tile move) const {
    if (grade(board, move).verdict() != Verdict::Shortcut) return std::nullopt;
    for (const Tile tile : board.movable())
        if (grade(board, tile).verdict() == Verdict::Best) return tile;
    return std::nullopt;
}

Grade Coach::grade(const Board& board, Tile move) const {
    if (!covers(board)) return {};
    const Distance before = distances_->known(board);
    return {cost_between(before, distances_->known(board.after(move))),
            method_ ? std::optional(method_->method_cost(turning_(board), turning_(move))) : std::nullopt};
}

Position Coach::sketch(const Board& board) const {
    Position position;
    if (!covers(board)) return position;
    position.distance = distances_->known(board);
    if (!method_) return position;
    const Turning back = turning_.inverse();
    const Board standard = turning_(board);
    position.stages_done = method_->stages_done(standard);
    const method::Stage* stage = method_->stage(standard);
    position.finished = stage ? back(stage->finished()) : back(standard.tiles().first(board.size().cells() - 1));
    if (stage) position.group = turned(back, group_of(*stage));
    return position;
}

Position Coach::position(const Board& board, std::optional<Tile> last_move) const {
    if (!covers(board)) return {};
    if (leaves_order_open()) return along(board, {}).position(board, last_move);
    Position position = sketch(board);
    for (const Tile tile : board.movable()) position.options.push_back({tile, grade(board, tile)});
    if (!method_) return position;

    const Board standard = turning_(board);
    const method::Stage* stage = method_->stage(standard);
    if (last_move) last_move = turning_(*last_move);
    position.stage_left = stage ? stage->countdown(standard, last_move) : 0;
    if (stage) position.near_finish = short_line(board, ShortLine::Cause::NearFinish);
    return position;
}

std::optional<ShortLine> Coach::short_line(const Board& board, ShortLine::Cause cause) const {
    const auto shortest = distances_->known(board).exact();
    const bool near_finish = cause == ShortLine::Cause::NearFinish;
    if (!shortest || (near_finish && *shortest > near_moves)) return std::nullopt;
    const int by_method = method_->solve(turning_(board)).length();
    if (near_finish && by_method < std::max(*shortest + far_extra_moves, *shortest * far_factor)) return std::nullopt;
    auto path = distances_->path(board);
    if (!path) return std::nullopt;
    return ShortLine{cause, std::move(*path), by_method};
}

Plan Coach::plan(const Board& board, const Path& path) const {
    if (!method_) return plan_towards(goal(), board, path);
    return turned(turning_.inverse(), plan_of(*method_, turning_(board), turning_(path)));
}

Hint Coach::method_hint(const Board& board, std::optional<Tile> last_move) const {
    const Turning back = turning_.inverse();
    const Board standard = turning_(board);
    const method::Stage& stage = *method_->stage(standard);
    const auto known = [&](const Board& turned_board) { return distances_->known(back(turned_board)); };
    Hint hint;
    hint.group = group_of(stage);
    hint.lit = stage.tiles();
    hint.distance = distances_->known(board);

    // Of the method's equal moves, prefer one on a shortest path, for as long as exact distances are known.
    // The moves that basic's words allow are not equal: one can lead into a trap that the stage's own path avoids.
    const bool has_ties = stage.play() != StagePlay::Taught;
    Board along = standard;
    for (Distance here = hint.distance; has_ties && here.exact() && !stage.done(along); here = known(along)) {
        const std::vector<Tile> equal = stage.advice(along);
        const auto best =
            std::ranges::find_if(equal, [&](Tile tile) { return cost_between(here, known(along.after(tile))) == 0; });
        hint.path.push_back(best == equal.end() ? equal.front() : *best);
        along.slide(hint.path.back());
    }
    const Path rest = stage.path(along);
    hint.path.insert(hint.path.end(), rest.begin(), rest.end());
    hint.tile = hint.path.front();
    hint.plan = plan_of(*method_, standard, hint.path);
    hint.habits = habit_advice(stage, standard, hint.path);
    show_aim(hint, *method_, standard);
    hint = turned(back, std::move(hint));

    const bool undoes_shortcut =
        hint.tile == last_move && grade(board.after(hint.tile), hint.tile).verdict() == Verdict::Shortcut;
    hint.short_line =
        short_line(board, undoes_shortcut ? ShortLine::Cause::UndoesShortcut : ShortLine::Cause::NearFinish);
    return hint;
}

std::optional<Hint> Coach::hint(const Board& board, Advice advice, std::optional<Tile> last_move) const {
    if (!covers(board) || board == goal()) return std::nullopt;
    const Distance distance = distances_->known(board);
    const bool has_path =
        optimal::always_exact(board.size()) ? distance.exact().has_value() : distance.upper.has_value();
    if (method_ && (advice == Advice::Method || !has_path)) return along(board, {}).method_hint(board, last_move);

    Hint hint;
    hint.path = distances_->path(board).value_or(Path{});
    if (hint.path.empty()) return std::nullopt;
    const auto best = best_instead_of(board, hint.path.front());
    if (const auto rest = best ? distances_->path(board.after(*best)) : std::nullopt) {
        hint.path.assign(1, *best);
        hint.path.insert(hint.path.end(), rest->begin(), rest->end());
    }
    hint.advice = Advice::Shortest;
    hint.distance = distance;
    hint.tile = hint.path.front();
    hint.plan = plan_towards(goal(), board, hint.path);
    show_first_phrase(hint);
    return hint;
}

}  // namespace fifteen::coach
