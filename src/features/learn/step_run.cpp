#include "features/learn/step_run.hpp"

#include <algorithm>
#include <numeric>

#include "features/learn/instruments.hpp"
#include "features/learn/script/step_plan.hpp"

namespace fifteen::learn {
namespace {

/// Only a task ends at its goal; on any other step the tiles go on sliding.
Task task_to_run(const Step& step, const Board& start) {
    return step.kind == StepKind::Task ? step.task_from(start) : Task{start, AnyOf{}, step.locked};
}

}  // namespace

StepRun::StepRun(const Step& step, const Board& start)
    : step_(&step), attempt_(task_to_run(step, start)), boards_seen_{start} {}

void StepRun::set_case(StepCase made) {
    if (made.task.par) attempt_.set_par(*made.task.par);
    made_ = std::move(made);
    settle_par();
}

/// Each stage's par depends on the board that the last one left, so under the lessons' words the whole is known last.
void StepRun::settle_par() {
    if (step_->kind == StepKind::Task && done() && has_taught_par(attempt_.task()))
        attempt_.set_par(taught_par(attempt_.task(), attempt_.path()));
}

bool StepRun::done() const {
    if (is_question(step_->kind)) return right_.has_value();
    if (step_->kind == StepKind::Task) return made_ && attempt_.done();
    return step_->kind == StepKind::Demo ? watched_ : tries_left() == 0;
}

std::optional<Rank> StepRun::rank() const {
    if (!is_ranked(step_->kind) || !done()) return std::nullopt;
    if (is_question(step_->kind)) return wrong_.empty() ? Rank::Par : wrong_.size() == 1 ? Rank::Good : Rank::Finished;
    // The recipe leaves choices open, and par is the length of only one of them.
    if (kept_to_method(attempt_.task(), attempt_.path()) && attempt_.hints() == 0) return Rank::Par;
    return attempt_.rank();
}

int StepRun::tries_left() const { return std::max(0, step_->tries - tries_made_); }

void StepRun::count_try(Tile tile) {
    if (tries_left() == 0) return;
    switch (step_->counted) {
        case Counted::Moves: ++tries_made_; break;
        case Counted::FirstMoves:
            if (attempt_.task().start != board().after(tile)) break;
            [[fallthrough]];
        case Counted::NewBoards: tries_made_ += boards_seen_.insert(board()).second ? 1 : 0; break;
        case Counted::UpAndDown:
            tries_made_ += read_jump(board(), tile) && boards_seen_.insert(board()).second ? 1 : 0;
            break;
        case Counted::Laps: tries_made_ = read_laps(attempt_.task().start, attempt_.path()).laps(); break;
    }
}

Path StepRun::arrows() const {
    if (!made_) return {};
    const auto [played, left] = std::ranges::mismatch(attempt_.path(), made_->arrows);
    if (played == attempt_.path().end()) return {left, made_->arrows.end()};
    return arrows_from(board());
}

Path StepRun::arrows_from(const Board& from) const {
    Board along = attempt_.task().start;
    for (auto next = made_->arrows.begin(); next != made_->arrows.end(); along.slide(*next++))
        if (along == from) return {next, made_->arrows.end()};
    return {};
}

bool StepRun::just_left_arrows() const {
    return made_ && attempt_.moves() > 0 && !arrows_from(board().after(attempt_.path().back())).empty();
}

bool StepRun::has_shown(const Pattern& pattern) const {
    Board along = attempt_.task().start;
    return std::ranges::any_of(attempt_.path(), [&](Tile tile) { return along.slide(tile) && pattern.matches(along); });
}

void StepRun::count_hint() {
    attempt_.count_hint();
    forget_reply();
}

void StepRun::forget_reply() {
    reply_ = nullptr;
    refused_.reset();
}

void StepRun::slide_to(Cell cell) {
    const Path run = board().run_to(cell);
    if (!is_played(step_->kind) || run.empty() || attempt_.done() || attempt_.moves() >= max_game_moves) return;
    forget_reply();
    const auto locked = std::ranges::find_if(run, [&](Tile tile) { return attempt_.task().is_locked(tile); });
    if (locked != run.end()) {
        refused_ = *locked;
        reply_to(*locked, SlideResult::Locked);
        return;
    }
    for (const Tile tile : run) {
        if (attempt_.slide(tile) != SlideResult::Moved) break;
        count_try(tile);
    }
    // Only the run's last move has left the board that is on show.
    reply_to(attempt_.path().back(), SlideResult::Moved);
    settle_par();
}

void StepRun::reply_to(Tile tile, SlideResult result) {
    const auto par = attempt_.task().par;
    const auto fits = [&](const Reply& reply) {
        return (reply.tile ? reply.tile == tile : result == SlideResult::Moved) &&
               (!reply.board || reply.board->matches(board())) &&
               (!reply.over_par || (par && attempt_.moves() > *par + *reply.over_par));
    };
    if (const auto found = std::ranges::find_if(step_->replies, fits); found != step_->replies.end())
        reply_ = &found->text;
    if (attempt_.done()) reply_ = nullptr;
}

void StepRun::take_back() {
    if (is_played(step_->kind) && !attempt_.done() && attempt_.take_back()) forget_reply();
    if (step_->counted == Counted::Laps) count_try(Tile::Blank);
}

void StepRun::restart() {
    if (!is_played(step_->kind)) return;
    // Having finished, the player starts with a clean slate; half way, hints still count.
    if (attempt_.done()) attempt_ = TaskAttempt(made_ ? made_->task : attempt_.task());
    attempt_.restart();
    if (step_->counted == Counted::Laps) count_try(Tile::Blank);
    forget_reply();
}

void StepRun::answer(std::int64_t given) {
    if (!is_question(step_->kind) || !made_ || right_) return;
    const auto& choices = step_->question.choices;
    if (step_->kind == StepKind::Choice && (given < 0 || given >= std::ssize(choices))) return;
    forget_reply();
    if (std::ranges::count(made_->right, given) > 0) {
        right_ = given;
        return;
    }
    std::erase(wrong_, given);
    wrong_.push_back(given);
    const auto found = std::ranges::find(step_->replies, given, &Reply::answer);
    if (found != step_->replies.end()) reply_ = &found->text;
    if (step_->kind == StepKind::Choice && !choices[given].reply.empty()) reply_ = &choices[given].reply;
    if (reply_ == nullptr && !step_->hint.empty()) reply_ = &step_->hint;
}

void StepRun::show(int moves) {
    if (step_->kind != StepKind::Demo || !made_) return;
    const int length = static_cast<int>(made_->path.size());
    moves = std::clamp(moves, 0, length);
    while (attempt_.moves() > moves) attempt_.take_back();
    for (int next = attempt_.moves(); next < moves; ++next) attempt_.slide(made_->path[next]);
    watched_ = watched_ || moves == length;
}

Rank mean_rank(std::span<const int> stars_earned) {
    if (stars_earned.empty()) return Rank::Par;
    const int count = static_cast<int>(stars_earned.size());
    const int total = std::accumulate(stars_earned.begin(), stars_earned.end(), 0);
    return static_cast<Rank>(std::clamp((2 * total + count) / (2 * count), stars(Rank::Finished), stars(Rank::Par)));
}

std::optional<Rank> lesson_rank(const Lesson& lesson, const std::map<std::string, int, std::less<>>& passed) {
    std::vector<int> earned;
    for (const Step& step : lesson.steps)
        if (is_ranked(step.kind)) earned.push_back(passed.contains(step.id) ? passed.at(step.id) : 0);
    const auto done = std::ranges::count_if(lesson.steps, [&](const Step& step) { return passed.contains(step.id); });
    if (2 * done < std::ssize(lesson.steps) || 2 * std::ranges::count(earned, 0) > std::ssize(earned))
        return std::nullopt;
    return mean_rank(earned);
}

}  // namespace fifteen::learn
