#include "engine/coach/incremental_review.hpp"

#include <algorithm>

#include "engine/coach/turned.hpp"

namespace fifteen::coach {
namespace {

constexpr int most_search_boards = 512;
constexpr std::chrono::milliseconds search_time_slice{100};

// On sizes that are not always exact: the time for one board, and for all of them after each change to the game.
constexpr std::chrono::milliseconds board_budget{400};
constexpr std::chrono::seconds game_budget{5};
/// With a lower bound beyond this, no search ends within the budget.
constexpr int hopeless_distance = 80;

Distance tighter(const Distance& a, const Distance& b) {
    const bool first_upper = a.upper && (!b.upper || *a.upper < *b.upper);
    return {std::max(a.lower, b.lower), first_upper ? a.upper : b.upper};
}

Distance one_move_from(const Distance& distance) {
    return {distance.lower - 1, distance.upper ? std::optional(*distance.upper + 1) : std::nullopt};
}

std::optional<Balance> balance_of(const Review& review) {
    if (!review.shortest.exact()) return std::nullopt;
    Balance balance{.moves = review.length(), .remaining = review.remaining().lower, .shortest = review.shortest.lower};
    for (const GradedMove& step : review.steps) {
        if (!step.grade.cost) return std::nullopt;
        balance.slip_loss += step.loss();
        balance.method_price += *step.grade.cost - step.loss();
    }
    return balance;
}

}  // namespace

void DistanceSearch::run(const Coach& coach, const std::stop_token& stop) {
    const auto began = std::chrono::steady_clock::now();
    for (const Board& board : boards) {
        const Distance distance = coach.find(board, stop, budget);
        spent = std::chrono::steady_clock::now() - began;
        if (!distance.exact() && stop.stop_requested()) return;
        found.push_back(distance);
        if (!distance.exact() || spent > search_time_slice) return;
    }
}

IncrementalReview::IncrementalReview(Coach coach, const Game& game)
    : coach_(std::move(coach)), start_(game.start), moves_(game.moves), time_left_(game_budget) {
    review_.size = start_.size();
    review_.solvable = coach_.covers(start_);
    if (!review_.solvable || !coach_.method()) return;
    review_.method = coach_.method_choice();
    review_.turned = !coach_.turning().changes_nothing();
    finds_order_ = order_stale_ = coach_.method()->leaves_order_open();
    lay_out_splits();
}

void IncrementalReview::lay_out_splits() {
    review_.splits.clear();
    for (const method::Stage& stage : coach_.method()->stages())
        review_.splits.push_back({.group = turned(coach_.turning().inverse(), group_of(stage))});
}

void IncrementalReview::follow_order() {
    order_stale_ = false;
    if (!tracker_) tracker_.emplace(coach_.turning()(start_), review_.method->order);
    while (tracker_->moves() < std::ssize(moves_)) tracker_->add(coach_.turning()(moves_[tracker_->moves()].tile));
    const method::Method played = tracker_->method();
    const int shared = played.stages_shared_with(*coach_.method());
    coach_ = coach_.with(played);
    lay_out_splits();

    while (!review_.steps.empty() && review_.steps.back().split >= shared) drop_step();
    if (boards_.empty()) return;
    const Visited last = boards_.back();
    boards_.pop_back();
    add_board(last.board);
    boards_.back().tried = last.tried;
}

void IncrementalReview::follow(const Game& game) {
    const auto kept = std::ranges::mismatch(moves_, game.moves).in1 - moves_.begin();
    while (review_.length() > kept) drop_step();
    if (tracker_ && tracker_->moves() > kept) tracker_.reset();
    order_stale_ = finds_order_;
    moves_ = game.moves;
    time_left_ = game_budget;
    update_totals();
}

void IncrementalReview::advance(int most) {
    if (!review_.solvable) return;
    if (order_stale_) follow_order();
    if (boards_.empty()) {
        add_board(start_);
        review_.shortest = coach_.distances().known(start_);
    }
    for (; most > 0 && !caught_up(); --most) add_step(moves_[review_.steps.size()]);
    update_totals();
}

void IncrementalReview::add_board(const Board& board) {
    Visited visited{.board = board, .furthest = boards_.empty() ? 0 : boards_.back().furthest};
    if (const auto& method = coach_.method()) {
        const Board standard = coach_.turning()(board);
        const int reached = method->stages_done(standard);
        if (boards_.empty() || reached > visited.furthest) {
            visited.furthest = reached;
            visited.par = method->par(standard);
        }
    }
    boards_.push_back(visited);
}

void IncrementalReview::add_step(const Move& move) {
    const Board board = boards_.back().board;
    GradedMove step;
    step.tile = move.tile;
    step.at = move.at;
    step.before = review_.remaining();
    if (standing_move() == move.tile) {
        step.undoes = standing_.back();
        review_.steps[standing_.back()].backed_out = true;
        standing_.pop_back();
    } else {
        standing_.push_back(review_.length());
    }
    if (const auto& method = coach_.method()) {
        const Turning& turning = coach_.turning();
        const Board standard = turning(board);
        const Tile tile = turning(move.tile);
        step.grade.method_cost = method->method_cost(standard, tile);
        const auto last_move = review_.steps.empty() ? std::nullopt : std::optional(turning(review_.steps.back().tile));
        const Undoing undoing = step.undoes ? Undoing::Yes : Undoing::No;
        step.reason = turned(turning.inverse(), reason_for(*method, standard, tile, undoing, last_move));
        const method::Stage* stage = method->stage(standard);
        step.taught = stage != nullptr && stage->teaches(standard, tile);
        step.split = std::min(boards_.back().furthest, static_cast<int>(review_.splits.size()) - 1);
    }
    review_.steps.push_back(std::move(step));
    add_board(board.after(move.tile));
    tighten(review_.length(), coach_.distances().known(boards_.back().board));
}

void IncrementalReview::drop_step() {
    if (const auto undone = review_.steps.back().undoes) {
        review_.steps[*undone].backed_out = false;
        standing_.push_back(*undone);
    } else {
        standing_.pop_back();
    }
    review_.steps.pop_back();
    boards_.pop_back();
}

void IncrementalReview::tighten(int move_count, const Distance& distance) {
    const Distance known = tighter(review_.distance_after(move_count), distance);
    (move_count == 0 ? review_.shortest : review_.steps[move_count - 1].after) = known;
    if (move_count < review_.length()) review_.steps[move_count].before = known;

    for (int i = std::max(move_count - 1, 0); i <= move_count && i < review_.length(); ++i) {
        GradedMove& step = review_.steps[i];
        if (step.grade.cost) continue;
        step.grade.cost = cost_between(step.before, step.after);
        if (coach_.method() || step.grade.cost != 2) continue;
        if (step.undoes) step.reason.kind = ReasonKind::TookBack;
        const auto path = coach_.distances().path(boards_[i].board);
        if (path && !path->empty() && path->size() == static_cast<std::size_t>(step.before.lower))
            step.reason.better = path->front();
    }
}

void IncrementalReview::update_totals() {
    if (boards_.empty()) return;
    if (!optimal::always_exact(review_.size)) {
        // Few boards get a search on these sizes, but each move changes the distance by one, which bounds the rest.
        for (int i = 1; i <= review_.length(); ++i) tighten(i, one_move_from(review_.distance_after(i - 1)));
        for (int i = review_.length(); i > 0; --i) tighten(i - 1, one_move_from(review_.distance_after(i)));
    }
    review_.balance = caught_up() ? balance_of(review_) : std::nullopt;

    const int stages = static_cast<int>(review_.splits.size());
    if (stages == 0) return;
    const int furthest = boards_.back().furthest;
    for (int i = 0; i < stages; ++i) {
        const SplitState open = i == furthest ? SplitState::Current : SplitState::Ahead;
        review_.splits[i] = {.group = std::move(review_.splits[i].group),
                             .state = i < furthest ? SplitState::Done : open};
    }
    for (const Visited& visited : boards_)
        if (visited.furthest < stages) review_.splits[visited.furthest].par += visited.par;
    Duration clock{};
    for (const GradedMove& step : review_.steps) {
        Split& split = review_.splits[step.split];
        ++split.moves;
        split.slips += step.grade.verdict() == Verdict::Slip ? 1 : 0;
        split.off_method += step.grade.off_method() ? 1 : 0;
        split.time += step.at - std::exchange(clock, step.at);
    }
}

bool IncrementalReview::beside_exact(int move_count) const {
    return (move_count > 0 && review_.distance_after(move_count - 1).exact()) ||
           (move_count < review_.length() && review_.distance_after(move_count + 1).exact());
}

DistanceSearch IncrementalReview::search_from(int move_count, int stride) const {
    DistanceSearch search;
    search.first = move_count;
    search.stride = stride;
    if (review_.distance_after(move_count).lower <= hopeless_distance) search.budget = board_budget;
    for (int i = move_count; i >= 0 && i <= review_.length() && std::ssize(search.boards) < most_search_boards;
         i += stride)
        search.boards.push_back(boards_[i].board);
    return search;
}

std::optional<DistanceSearch> IncrementalReview::next_search() const {
    if (boards_.empty()) return std::nullopt;
    const int last = review_.length();
    const auto open = [&](int i, Tried tried) {
        return !review_.distance_after(i).exact() && boards_[i].tried < tried;
    };
    const bool has_time = optimal::always_exact(review_.size) || time_left_.count() > 0;

    // A board beside an exact one needs only one pass, so work forwards from the start, then backwards from the end.
    if (open(0, Tried::Alone)) return search_from(0, 1);
    for (int i = 1; i <= last && has_time; ++i)
        if (open(i, Tried::BesideExact) && review_.distance_after(i - 1).exact()) return search_from(i, 1);
    if (!caught_up()) return std::nullopt;
    if (open(last, Tried::Alone)) return search_from(last, -1);
    for (int i = last - 1; i >= 0 && has_time; --i)
        if (open(i, Tried::BesideExact) && review_.distance_after(i + 1).exact()) return search_from(i, -1);
    return std::nullopt;
}

void IncrementalReview::record(const DistanceSearch& search) {
    time_left_ -= search.spent;
    for (int n = 0; n < std::ssize(search.found); ++n) {
        const int i = search.first + n * search.stride;
        if (i >= std::ssize(boards_) || boards_[i].board != search.boards[n]) continue;
        boards_[i].tried = beside_exact(i) ? Tried::BesideExact : Tried::Alone;
        tighten(i, search.found[n]);
    }
    update_totals();
}

void IncrementalReview::look_up(const Board& board) {
    const auto visited = std::ranges::find(boards_, board, &Visited::board);
    if (visited == boards_.end()) return;
    tighten(static_cast<int>(visited - boards_.begin()), coach_.distances().known(board));
    update_totals();
}

std::optional<Tile> IncrementalReview::standing_move() const {
    return standing_.empty() ? std::nullopt : std::optional(review_.steps[standing_.back()].tile);
}

}  // namespace fifteen::coach
