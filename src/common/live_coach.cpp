#include "common/live_coach.hpp"

#include <algorithm>

#include "common/services.hpp"
#include "engine/coach/incremental_review.hpp"

namespace fifteen {

/// The UI thread keeps the review and only looks things up. Jobs build the method's tables and fill the memo.
class LiveCoach::Work {
public:
    explicit Work(Services& services) : services_(services) {}

    void follow(const Game& game, MethodChoice method) {
        const bool new_goal = !coach || coach->goal() != game.goal;
        const bool new_method = new_goal || method != choice_;
        if (new_method)
            take_up(new_goal ? coach::Coach(services_.solver, game.goal, method) : coach->with(method), method);

        // A search outlives a move, so that fast play cannot starve it; only a game that it is no part of stops it.
        const bool new_start = new_goal || game.start != start_;
        if (new_start) search_.cancel();
        if (new_start || new_method)
            follower.emplace(*coach, game);
        else
            follower->follow(game);

        const Board board = game.board();
        if (new_start || board != board_) {
            pondering_.cancel();
            pondered_ = false;
        }
        start_ = game.start;
        board_ = board;
        length = game.length();
        stale_ = true;
        update();
    }

    void update() {
        if (!follower) return;
        if (preparing_.pending()) {
            static_cast<void>(preparing_.take());
            stale_ = stale_ || !preparing_.pending();
        }
        if (const auto search = search_.take()) {
            follower->record(*search);
            stale_ = true;
        }
        if (pondering_.take()) stale_ = true;
        if (!stale_) return;

        stale_ = false;
        if (preparing_.pending() || preparing_.failed()) return sketch();
        follower->advance(moves_a_frame);
        send_out();
        look();
        if (follower->caught_up()) return;
        stale_ = true;
        services_.update_after({});
        services_.jobs.wake();
    }

    [[nodiscard]] bool thinking() const {
        return stale_ || preparing_.pending() || search_.pending() || pondering_.pending();
    }

    [[nodiscard]] bool failed() const { return preparing_.failed() || search_.failed() || pondering_.failed(); }

    void try_again() {
        if (!failed()) return;
        search_.cancel();
        pondering_.cancel();
        pondered_ = false;
        stale_ = true;
        take_up(*coach, choice_);
    }

    std::optional<coach::Coach> coach;
    std::optional<coach::IncrementalReview> follower;
    std::optional<method::TooLarge> too_large;
    int length = 0;
    coach::Position position;
    std::array<std::optional<coach::Hint>, coach::advice_names.names.size()> hints;

private:
    /// A few milliseconds of look-ups.
    static constexpr int moves_a_frame = 400;

    void take_up(coach::Coach next, MethodChoice method) {
        coach = std::move(next);
        choice_ = method;
        const auto fit = method::Method::of(method, coach->goal().size());
        too_large = fit || !coach->method() ? std::nullopt : std::optional(fit.error());
        preparing_ = services_.jobs.start([coach = *coach](const std::stop_token& stop) {
            coach.prepare(stop);
            return true;
        });
    }

    void send_out() {
        if (search_.pending()) return;
        if (auto search = follower->next_search()) {
            search_ = services_.jobs.start([coach = *coach, search = *search](const std::stop_token& stop) mutable {
                search.run(coach, stop);
                return search;
            });
        } else if (!pondered_ && follower->caught_up() && follower->review().remaining().exact()) {
            pondered_ = true;
            pondering_ = services_.jobs.start([coach = *coach, board = board_](const std::stop_token& stop) {
                coach.ponder(board, stop);
                return true;
            });
        }
    }

    /// What can be said with no table.
    void sketch() {
        position = {};
        hints = {};
        if (!coach->method() || !coach->covers(board_)) return;
        position.distance = coach->distances().known(board_);
        position.stages_done = coach->method()->stages_done(board_);
        if (const method::Stage* stage = coach->method()->stage(board_)) {
            position.group = group_of(*stage);
            position.finished = stage->finished();
        }
    }

    void look() {
        position = coach->position(board_);
        const bool caught_up = follower->caught_up();
        if (caught_up && !position.distance.exact()) position.distance = follower->review().remaining();
        for (const coach::Advice advice : coach::advice_names.values())
            hints[static_cast<std::size_t>(advice)] =
                coach->hint(board_, advice, caught_up ? follower->standing_move() : std::nullopt);
    }

    Services& services_;
    MethodChoice choice_;
    Board start_;
    Board board_;
    /// Something has changed since the last look.
    bool stale_ = false;
    bool pondered_ = false;
    Job<bool> preparing_;
    Job<coach::DistanceSearch> search_;
    Job<bool> pondering_;
};

LiveCoach::LiveCoach(Services& services) : work_(std::make_unique<Work>(services)) {}
LiveCoach::~LiveCoach() = default;

void LiveCoach::follow(const Game& game, MethodChoice method) { work_->follow(game, method); }
void LiveCoach::try_again() { work_->try_again(); }
bool LiveCoach::failed() const { return work_->failed(); }
void LiveCoach::update() { work_->update(); }

const coach::Review& LiveCoach::review() const {
    static const coach::Review none;
    return work_->follower ? work_->follower->review() : none;
}

const coach::GradedMove* LiveCoach::last_step() const {
    return work_->length > 0 && review().length() == work_->length ? &review().steps.back() : nullptr;
}

const coach::Position& LiveCoach::position() const { return work_->position; }

const std::optional<coach::Hint>& LiveCoach::hint(coach::Advice advice) const {
    return work_->hints[static_cast<std::size_t>(advice)];
}

bool LiveCoach::thinking() const { return work_->thinking(); }

double LiveCoach::progress() const {
    if (!thinking() || work_->length == 0) return 1;
    const bool exact = optimal::always_exact(review().size);
    const auto graded =
        std::ranges::count_if(review().steps, [&](const coach::GradedMove& step) { return step.grade.cost || !exact; });
    return static_cast<double>(graded) / work_->length;
}

const coach::Coach* LiveCoach::coach() const { return work_->coach ? &*work_->coach : nullptr; }
std::optional<method::TooLarge> LiveCoach::too_large() const { return work_->too_large; }

}  // namespace fifteen
