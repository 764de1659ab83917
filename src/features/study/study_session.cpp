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
    const coach::StudyPlan plan = study_.plan;
    std::visit(Overloaded{
                   [&](const ChooseLevel& choose) { replan({choose.level, plan.seed, plan.deals}); },
                   [&](const ChooseDeals& choose) { replan({plan.level, plan.seed, choose.deals}); },
                   [&](const OtherDeals&) {
                       const auto seed = static_cast<std::uint64_t>(services_.random.below(study_seeds));
                       replan({plan.level, Seed{seed}, plan.deals});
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
