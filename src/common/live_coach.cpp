#include "common/live_coach.hpp"

#include <algorithm>
#include <utility>

#include "engine/coach/turned.hpp"

namespace fifteen {

void LiveCoach::follow(const Game& game, MethodChoice method) {
    const bool new_goal = !coach_ || coach_->goal() != game.goal;
    const bool new_method = new_goal || method != choice_;
    if (new_method)
        take_up(new_goal ? coach::Coach(services_.solver, game.goal, method) : coach_->with(method), method);

    // A search outlives a move, so that fast play cannot starve it; only a game that it is no part of stops it.
    const bool new_start = new_goal || game.start != game_.start;
    if (new_start) {
        search_.cancel();
        paths_.clear();
    }
    if (new_start || new_method)
        review_.emplace(*coach_, game);
    else
        review_->follow(game);

    const Board board = game.board();
    if (new_start || board != board_) {
        pondering_.cancel();
        pondered_ = false;
    }
    game_ = game;
    board_ = board;
    stale_ = true;
    update();
}

void LiveCoach::update() {
    // A few milliseconds of look-ups.
    constexpr int moves_a_frame = 400;
    if (!review_) return;
    if (preparing_.pending()) {
        static_cast<void>(preparing_.take());
        stale_ = stale_ || !preparing_.pending();
    }
    if (const auto search = search_.take()) {
        review_->record(*search);
        stale_ = true;
    }
    if (pondering_.take()) stale_ = true;
    for (const Board& board : paths_.take_news(*coach_)) {
        review_->look_up(board);
        stale_ = true;
    }
    if (!stale_) return;

    stale_ = false;
    if (preparing_.pending() || preparing_.failed()) return sketch();
    review_->advance(moves_a_frame);
    send_out();
    look();
    if (review_->caught_up()) return;
    stale_ = true;
    services_.update_after({});
    services_.jobs.wake();
}

bool LiveCoach::thinking() const { return stale_ || preparing_.pending() || search_.pending() || pondering_.pending(); }

bool LiveCoach::failed() const {
    return preparing_.failed() || search_.failed() || pondering_.failed() || paths_.failed();
}

void LiveCoach::try_again() {
    if (!failed()) return;
    search_.cancel();
    pondering_.cancel();
    paths_.clear();
    pondered_ = false;
    stale_ = true;
    take_up(*coach_, choice_);
}

void LiveCoach::improve(std::initializer_list<Board> boards) {
    if (coach_) paths_.want(*coach_, game_, {boards.begin(), boards.end()});
}

void LiveCoach::search_longer(const Board& board, Duration time) {
    if (coach_) paths_.search(*coach_, game_, board, time);
}

void LiveCoach::take_up(coach::Coach next, MethodChoice method) {
    coach_ = std::move(next);
    choice_ = method;
    too_large_.reset();
    if (coach_->method())
        if (const auto fit = coach::method_serving(coach_->goal(), method); !fit) too_large_ = fit.error();
    preparing_ = services_.jobs.start([coach = *coach_](const std::stop_token& stop) {
        coach.prepare(stop);
        return true;
    });
}

void LiveCoach::send_out() {
    if (search_.pending()) return;
    if (auto search = review_->next_search()) {
        search_ = services_.jobs.start([coach = *coach_, search = *search](const std::stop_token& stop) mutable {
            search.run(coach, stop);
            return search;
        });
    } else if (!pondered_ && review_->caught_up() && review_->review().remaining().exact()) {
        pondered_ = true;
        pondering_ = services_.jobs.start([coach = *coach_, board = board_](const std::stop_token& stop) {
            coach.ponder(board, stop);
            coach.choose_hint_path(board, stop);
            return true;
        });
    }
}

void LiveCoach::sketch() {
    position_ = coach_->sketch(board_);
    method_hint_.reset();
    shortest_hint_.reset();
    shortest_hint_due_ = false;
    last_phrase_.reset();
}

void LiveCoach::look() {
    const bool caught_up = review_->caught_up();
    const auto& steps = review_->review().steps;
    const coach::Coach& following = review_->coach();
    position_ =
        following.position(board_, caught_up && !steps.empty() ? std::optional(steps.back().tile) : std::nullopt);
    if (caught_up && !position_.distance.exact()) position_.distance = review_->review().remaining();
    method_hint_ = following.hint(board_, coach::Advice::Method, caught_up ? review_->standing_move() : std::nullopt);
    shortest_hint_due_ = true;

    last_phrase_.reset();
    const auto& advised = hint(coach::Advice::Method);
    if (!caught_up || steps.empty() || !advised) return;
    Path path = advised->path;
    path.insert(path.begin(), steps.back().tile);
    last_phrase_ = plan(board_.after(path.front()), path).front();
}

const std::optional<coach::Hint>& LiveCoach::hint(coach::Advice advice) const {
    if (advice == coach::Advice::Method) return method_hint_;
    if (std::exchange(shortest_hint_due_, false))
        shortest_hint_ =
            review_->coach().hint(board_, advice, review_->caught_up() ? review_->standing_move() : std::nullopt);
    return shortest_hint_;
}

coach::Plan LiveCoach::plan(const Board& board, const Path& path) const { return review_->coach().plan(board, path); }

const coach::Review& LiveCoach::review() const {
    static const coach::Review none;
    return review_ ? review_->review() : none;
}

const coach::GradedMove* LiveCoach::last_step() const {
    return game_.length() > 0 && review().length() == game_.length() ? &review().steps.back() : nullptr;
}

double LiveCoach::progress() const {
    if (!thinking() || game_.length() == 0) return 1;
    const bool exact = optimal::always_exact(review().size);
    const auto graded =
        std::ranges::count_if(review().steps, [&](const coach::GradedMove& step) { return step.grade.cost || !exact; });
    return static_cast<double>(graded) / game_.length();
}

}  // namespace fifteen
