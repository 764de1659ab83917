#include "features/study/study_session.hpp"

#include <algorithm>
#include <utility>

namespace fifteen::study {
namespace {

constexpr Duration study_refresh{80};
/// Short enough to type into `study --seed`.
constexpr int study_seeds = 1'000'000;

}  // namespace

void StudySession::apply(const StudyCommand& command) {
    coach::StudyPlan plan = study_.plan;
    const auto change = [&](auto& part, auto value) {
        part = value;
        replan(plan);
    };
    std::visit(Overloaded{
                   [&](coach::Lineup lineup) {
                       shown_ = coach::Player::Single;
                       change(plan.lineup, lineup);
                   },
                   [&](const ChooseLevel& choose) { change(plan.level, choose.level); },
                   [&](const ChooseDeals& choose) { change(plan.deals, choose.deals); },
                   [&](const OtherDeals&) {
                       change(plan.seed, Seed{static_cast<std::uint64_t>(services_.random.below(study_seeds))});
                   },
                   [&](const Start&) { replan(plan); },
                   [&](const Stop&) {
                       job_.cancel();
                       due_ = false;
                   },
                   [&](const ShowPlayer& show) { shown_ = show.player; },
               },
               command);
    if (entered_) update();
}

void StudySession::leave() {
    entered_ = false;
    if (job_.pending() || job_.failed()) replan(study_.plan);
}

void StudySession::update() {
    if (auto finished = job_.take()) study_ = std::move(*finished);

    if (std::exchange(due_, false)) start();
    if (!job_.pending()) return;

    study_ = so_far_.get();
    services_.update_after(study_refresh);
}

void StudySession::replan(const coach::StudyPlan& plan) {
    job_.cancel();
    study_ = coach::Study(plan);
    due_ = true;
}

void StudySession::start() {
    so_far_ = Latest(study_);
    job_ = services_.jobs.start(
        [plan = study_.plan, so_far = so_far_, &solver = services_.solver](const std::stop_token& stop) {
            const auto post = [&](const coach::Study& study) { so_far.set(study); };
            // One core is left for drawing.
            return coach::run_study(plan, solver, stop, {std::max(1, core_count() - 1), post});
        });
}

}  // namespace fifteen::study
