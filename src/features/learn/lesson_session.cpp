#include "features/learn/lesson_session.hpp"

#include <algorithm>

#include "common/played_game.hpp"
#include "engine/coach/deal.hpp"
#include "features/learn/step_session.hpp"
#include "store/archive.hpp"

namespace fifteen::learn {

LessonSession::LessonSession(Services& services, CourseSession& course) : Session(services), course_(course) {}
LessonSession::~LessonSession() = default;

bool LessonSession::open(std::string_view id) {
    auto found = course_.find(id);
    if (!found) return false;
    if (found == lesson_ && step_) return true;
    lesson_ = std::move(found);
    go_to(course_.resume_at(*lesson_));
    return true;
}

bool LessonSession::take(const Request& request) {
    const auto* wanted = std::get_if<OpenLesson>(&request);
    if (wanted == nullptr) return false;
    if (open(wanted->id)) {
        if (const auto step = lesson_->step_index(wanted->step)) go_to(*step);
        return true;
    }
    services_.request(Show{Page::Course});
    return false;
}

void LessonSession::enter() {
    course_.enter();
    if (step_ && step_->failed()) go_to(index_);
}

void LessonSession::leave() {
    course_.leave();
    if (step_) step_->leave();
}

void LessonSession::apply(const LessonCommand& command) {
    if (!lesson_) return;
    if (const auto* jump = std::get_if<GoTo>(&command)) return go_to(jump->step);
    if (std::holds_alternative<StartGame>(command)) return start_game();
    if (!step_) return;
    if (std::holds_alternative<GoOn>(command)) return go_on();
    step_->apply(command);
    keep_stars();
}

void LessonSession::update() {
    course_.update();
    if (!lesson_) return services_.request(Show{Page::Course});
    if (!step_) return;
    // An author who saves the script sees the same step anew.
    if (const auto saved = course_.find(lesson_->id); saved && saved != lesson_) open(saved->id);
    step_->update();
    keep_stars();
}

void LessonSession::go_to(int step) {
    const int count = static_cast<int>(lesson_->steps.size());
    index_ = std::clamp(step, 0, count);
    round_stars_.clear();
    step_.reset();
    services_.archive.reach_step(lesson_->id, index_ < count ? lesson_->steps[index_].id : "");
    if (index_ < count) return begin_round();
    finish();
}

void LessonSession::finish() {
    const auto rank = lesson_rank(*lesson_, course_.progress(*lesson_).steps);
    if (!rank) return;
    const Chapter chapter = lesson_->chapter;
    const bool was_open = !course_.finished(chapter);
    services_.archive.finish_lesson(lesson_->id, stars(*rank));
    if (!was_open || !course_.finished(chapter) || chapter == Chapter::Own) return;
    const Words& words = services_.words;
    services_.request(
        Celebrate{words(MSG("Chapter finished")),
                  chapter == Chapter::FirstSolve
                      ? words(MSG("You can now solve any deal of the fifteen puzzle."))
                      : words(MSG("You have done every lesson of “{0}”."), words(chapter_name(chapter)))});
}

void LessonSession::go_on() {
    if (!step_->may_go_on()) return;
    const Step& step = lesson_->steps[index_];
    if (round() + 1 < step.rounds) return begin_round();
    if (!is_ranked(step.kind) && step_->done()) services_.archive.pass_step(lesson_->id, step.id, 0);
    go_to(index_ + 1);
}

void LessonSession::start_game() {
    const Seed seed = short_seed(services_.random);
    const Level level = lesson_->play.value_or(Level::Easy);
    Game game = game_of(coach::deal(level, seed));
    game.level = level;
    game.seed = seed;
    services_.request(PlayGame{std::move(game)});
}

void LessonSession::begin_round() {
    round_stars_.push_back(0);
    const auto last = step_ && step_->done() ? std::optional(step_->run()->attempt().task().start) : std::nullopt;
    step_ = std::make_unique<StepSession>(services_, lesson_, index_, course_.figures(), last);
}

void LessonSession::keep_stars() {
    const auto rank = step_->rank();
    if (!rank || stars(*rank) <= round_stars_.back()) return;
    round_stars_.back() = stars(*rank);
    const Step& step = lesson_->steps[index_];
    if (round() + 1 == step.rounds) services_.archive.pass_step(lesson_->id, step.id, stars(mean_rank(round_stars_)));
}

}  // namespace fifteen::learn
