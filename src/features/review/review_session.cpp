#include "features/review/review_session.hpp"

#include <algorithm>

#include "features/review/focus_drill.hpp"
#include "notation/write.hpp"
#include "store/archive.hpp"

namespace fifteen::review {
namespace {

constexpr Duration review_steady_pace{380};

std::optional<int> moves_taken_in_game(const Game& game, int from, const Task& task) {
    Board board = task.start;
    for (int i = from; i < game.length(); ++i) {
        board.slide(game.moves[i].tile);
        if (meets(board, task.goal)) return i + 1 - from;
    }
    return std::nullopt;
}

/// Where the shortest path is not known, the best finish known may start with the player's own moves.
Path moves_worth_keeping(const coach::Review& review, int from) {
    if (from >= review.length() || optimal::always_exact(review.size) || review.distance_after(from).exact()) return {};
    Path moves;
    std::size_t kept = 0;
    std::optional<int> best = review.distance_after(from).upper;
    for (int i = from; i < review.length(); ++i) {
        moves.push_back(review.steps[i].tile);
        const auto rest = review.steps[i].after.upper;
        if (!rest || (best && *rest + std::ssize(moves) > *best)) continue;
        kept = moves.size();
        best = *rest + static_cast<int>(kept);
    }
    moves.resize(kept);
    return moves;
}

std::optional<ReviewSession::Line> best_line(const coach::Coach& grader, const Board& board, Path lead,
                                             const std::stop_token& stop) {
    if (!lead.empty()) {
        const Board reached = *board.after(lead);
        grader.find(reached, stop);
        const Path rest = grader.distances().path(reached).value_or(Path());
        lead.insert(lead.end(), rest.begin(), rest.end());
        grader.distances().offer(board, std::move(lead));
    }
    const bool proved = grader.find(board, stop).exact().has_value();
    auto path = grader.distances().path(board);
    return path ? std::optional(ReviewSession::Line{std::move(*path), proved}) : std::nullopt;
}

}  // namespace

bool ReviewSession::take(const Request& request) {
    const auto* wanted = std::get_if<OpenReview>(&request);
    if (wanted != nullptr) open(wanted->game);
    return wanted != nullptr;
}

void ReviewSession::enter() {
    if (!failed() && !cost_job_.failed()) return;
    coach_.try_again();
    grade_by(method_);
    ask_for_cost();
}

void ReviewSession::open(Game game) {
    game_ = std::move(game);
    pauses_ = coach::long_pauses(*game_);
    pace_ = game_->mode == Mode::Speed && game_->time() > Duration{} ? ReviewPace::Recorded : ReviewPace::Steady;
    source_ = coach::Advice::Shortest;
    table_ = ReviewTable::Stages;
    playback_.seek(0);
    branch_ = 0;
    grade_by(game_->method.value_or(MethodChoice{}));

    methods_ = review().method ? coach::methods_for(game_->start.size()) : std::vector<MethodChoice>();
    costs_.clear();
    ask_for_cost();
}

void ReviewSession::grade_by(MethodChoice method) {
    method_ = method;
    coach_.follow(*game_, method);
    ++revision_;
    graded_ = false;
    moments_.clear();
    focus_.reset();
    focus_known_ = false;
    focus_drill_.reset();
    followed_.reset();
    retry_.reset();
    followed_job_ = services_.jobs.start([game = *game_, graded_by = review().method](const std::stop_token& stop) {
        return graded_by ? coach::followed_method(game, *graded_by, stop) : std::nullopt;
    });
    branch_at(branch_);
}

void ReviewSession::ask_for_cost() {
    cost_job_.cancel();
    if (costs_.size() == methods_.size()) return;
    cost_job_ = services_.jobs.start([deal = game_->start, method = methods_[costs_.size()]](
                                         const std::stop_token& stop) { return coach::deal_cost(deal, method, stop); });
}

void ReviewSession::update() {
    if (!game_) return;
    take_results();
    if (playback_.update()) show_sides();
}

void ReviewSession::take_results() {
    coach_.update();
    if (!graded_) {
        ++revision_;
        graded_ = !coach_.thinking();
        if (graded_) moments_ = coach::costliest_moments(review());
        retries_.assign(moments_.size(), 0);
        if (graded_ && !optimal::always_exact(review().size)) ask_for_line();
    }
    if (const auto cost = cost_job_.take(); cost && *cost) {
        costs_.push_back(**cost);
        ask_for_cost();
    }
    if (!focus_known_ && graded_ && !(cost_job_.pending() && coach::focus_needs_costs(review()))) {
        focus_known_ = true;
        focus_ = coach::next_focus(review(), costs_);
        if (focus_) focus_drill_ = focus_drill_of(*focus_, review());
    }
    if (const auto followed = followed_job_.take()) followed_ = *followed;
    if (auto line = line_job_.take()) {
        line_ = std::move(*line);
        if (retry_ && line_) retry_->attempt.set_par(static_cast<int>(line_->path.size()));
        show_sides();
    }
}

void ReviewSession::ask_for_line() {
    line_job_ = services_.jobs.start([grader = *coach_.coach(), board = game_->board_after(branch_), source = source_,
                                      lead = moves_worth_keeping(review(), branch_), retrying = retry_.has_value()](
                                         const std::stop_token& stop) -> std::optional<Line> {
        if (!grader.covers(board)) return std::nullopt;
        if (grader.method() && retrying) return Line{grader.method()->stage_path(board)};
        grader.prepare(stop);
        if (stop.stop_requested()) return std::nullopt;
        if (grader.method() && source == coach::Advice::Method) return Line{grader.method()->solve(board).path};
        return best_line(grader, board, lead, stop);
    });
}

void ReviewSession::branch_at(int moves) {
    branch_ = std::clamp(moves, 0, game_->length());
    playback_.pause();
    line_.reset();
    ask_for_line();
    show_sides();
}

void ReviewSession::go_to(int moves) {
    playback_.seek(moves);
    show_sides();
}

void ReviewSession::show_sides() {
    const int computer_ends = branch_ + (line_ ? static_cast<int>(line_->path.size()) : 0);
    if (retry_)
        playback_.set_range(branch_, retry_->answer == Retry::Answer::Shown ? computer_ends : branch_);
    else
        playback_.set_range(0, std::max(game_->length(), computer_ends));
    const int cursor = playback_.position();
    const auto played = [&](int count) {
        return Side{game_->board_after(count), count,
                    count > 0 ? std::optional(game_->moves[count - 1].tile) : std::nullopt};
    };
    yours_ = played(std::min(cursor, game_->length()));
    computers_ = played(std::min(cursor, branch_));
    if (!line_) return;
    for (const Tile tile : line_->path) {
        if (computers_.moves == cursor) break;
        computers_ = {computers_.board.after(tile), computers_.moves + 1, tile};
    }
}

Duration ReviewSession::wait_at(int moves) const {
    if (pace_ == ReviewPace::Steady || retry_ || moves == 0 || moves >= game_->length()) return review_steady_pace;
    return game_->moves[moves].at - game_->moves[moves - 1].at;
}

bool ReviewSession::can_retry(int moment) const {
    return moment >= 0 && moment < std::ssize(moments_) && review().distance_after(moments_[moment].first).exact() != 0;
}

std::optional<int> ReviewSession::next_moment() const {
    std::optional<int> next;
    for (int i = 0; i < std::ssize(moments_); ++i)
        if (can_retry(i) && (!next || retries_[i] < retries_[*next])) next = i;
    return next;
}

void ReviewSession::start_retry(int moment) {
    if (!can_retry(moment)) return;
    const int first = moments_[moment].first;
    Task task{.start = game_->board_after(first), .goal = Pattern(game_->goal)};
    std::optional<Group> group;
    if (const auto& method = coach_.coach()->method()) {
        const method::Stage& stage = *method->stage(task.start);
        task = stage_task(stage, task.start);
        task.method = method->choice();
        group = group_of(stage);
    }
    ++retries_[moment];
    retry_ = Retry{moment, TaskAttempt(task), std::move(group), moves_taken_in_game(*game_, first, task)};
    branch_at(first);
}

void ReviewSession::end_retry() {
    if (!retry_) return;
    retry_.reset();
    playback_.seek(branch_);
    branch_at(branch_);
}

void ReviewSession::show_answer() {
    retry_->answer = Retry::Answer::Shown;
    go_to(branch_);
    playback_.play();
}

void ReviewSession::apply(const ReviewCommand& command) {
    if (!game_) return;
    std::visit(Overloaded{
                   [&](const PlaybackCommand& moved) {
                       playback_.apply(moved);
                       show_sides();
                   },
                   [&](ReviewPace pace) {
                       pace_ = pace;
                       if (playback_.playing()) playback_.play();
                   },
                   [&](coach::Advice source) {
                       source_ = source;
                       branch_at(branch_);
                   },
                   [&](const BranchAt& branch) {
                       retry_.reset();
                       branch_at(branch.moves);
                   },
                   [&](ReviewTable table) { table_ = table; },
                   [&](const GradeBy& grade) { grade_by(grade.method); },
                   [&](const AcceptFollowed&) {
                       if (!followed_) return;
                       game_->method = followed_->method;
                       services_.archive.change_method(*game_, followed_->method);
                       grade_by(*game_->method);
                   },
                   [&](const ShowMoment& show) {
                       if (show.moment < 0 || show.moment >= std::ssize(moments_)) return;
                       retry_.reset();
                       branch_at(moments_[show.moment].first);
                       go_to(moments_[show.moment].telling + 1);
                   },
                   [&](const RetryMoment& retry) { start_retry(retry.moment); },
                   [&](const SlideTo& slide) {
                       if (!retry_ || retry_->attempt.done()) return;
                       retry_->attempt.slide_to(slide.cell);
                       if (retry_->attempt.done()) show_answer();
                   },
                   [&](const TakeBack&) {
                       if (retry_) retry_->attempt.take_back();
                   },
                   [&](const Restart&) {
                       if (!retry_) return;
                       retry_->attempt.restart();
                       retry_->answer = Retry::Answer::Hidden;

                       go_to(branch_);
                   },
                   [&](const GiveUp&) {
                       if (retry_ && retry_->attempt.moves() > 0) show_answer();
                   },
                   [&](const EndRetry&) { end_retry(); },
                   [&](const CopyGame&) { services_.request(CopyText{notation::write_game(*game_)}); },
               },
               command);
}

}  // namespace fifteen::review
