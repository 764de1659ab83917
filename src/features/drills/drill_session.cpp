#include "features/drills/drill_session.hpp"

#include <algorithm>
#include <utility>

#include "records/summary.hpp"
#include "store/archive.hpp"

namespace fifteen::drills {
namespace {

constexpr std::string_view par_rule_key = "drill-par";
constexpr std::string_view other_tiles_key = "drill-other-tiles";

/// A longer silence is time away from the drill, and is not counted.
constexpr Duration longest_thought = std::chrono::minutes{1};
constexpr Duration comparison_pace{450};

/// The exercise that holds a training's case, and the case's place in it.
std::pair<const Exercise*, int> exercise_at(const TrainingPlan& plan, int case_number) {
    for (const Exercise& exercise : plan.exercises) {
        if (case_number < exercise.cases) return {&exercise, case_number};
        case_number -= exercise.cases;
    }
    return {nullptr, 0};
}

std::optional<int> first_move_off_par(const TaskSolver& solver, const Task& task, const Path& path,
                                      const std::stop_token& stop) {
    Board board = task.start;
    for (int i = 0; i < std::ssize(path); ++i) {
        board.slide(path[i]);
        const TaskPath rest = solver.solve(task, board, stop);
        if (!rest) break;
        if (i + 1 + std::ssize(*rest) > task.par) return i;
    }
    return std::nullopt;
}

}  // namespace

void DrillTally::add(const Attempt& attempt) {
    const bool clean = attempt.at_par() && attempt.hints == 0;
    ++cases;
    at_par += clean ? 1 : 0;
    streak = clean ? streak + 1 : 0;
    moves_over_par += std::max(0, attempt.moves - attempt.par);
    time += attempt.time;
}

DrillSession::DrillSession(Services& services)
    : services_(services), dealer_(std::make_shared<DrillDealer>(services.tasks)) {
    read_record();
}

ParRule DrillSession::par_rule() const {
    const bool beginner = services_.settings.method.id == MethodId::Beginner;
    return par_rule_names.find(services_.archive.setting(par_rule_key).value_or(""))
        .value_or(beginner ? ParRule::Recipe : ParRule::Shortest);
}

OtherTiles DrillSession::other_tiles() const {
    return other_tiles_names.find(services_.archive.setting(other_tiles_key).value_or("")).value_or(OtherTiles::Greyed);
}

const Exercise* DrillSession::exercise() const { return training_ ? exercise_at(plan_, case_number_).first : nullptr; }

void DrillSession::apply(const DrillCommand& command) {
    run_stopwatch();
    last_input_ = services_.clock.steady();
    const bool playing = phase_ == DrillPhase::Playing;
    const bool comparing = phase_ == DrillPhase::Comparing;
    std::visit(
        Overloaded{
            [&](const ChooseDrill& choose) { start(choose.choice); },
            [&](const BeginTraining&) { start_training(); },
            [&](const LeaveDrill&) {
                phase_ = DrillPhase::Picking;
                read_record();
            },
            [&](const DrillSlide& slide) {
                if (playing) slide_to(slide.cell);
            },
            [&](const AnswerDrill& given) {
                if (playing) answer(given.answer);
            },
            [&](const AskDrillHint&) {
                if (playing) ask_hint();
            },
            [&](const ShowParSolution&) {
                if (!playing) return;
                end_case(Outcome::Failed);
                compare();
            },
            [&](const LookBack&) {
                if (!playing || !ended_) return;
                compare();
                looking_back_ = true;
            },
            [&](const RetryCase&) {
                if (comparing && !looking_back_) begin(ended_->drill_case, Occasion::Retry);
            },
            [&](const NextCase&) { skip(); },
            [&](const StepComparison& step) {
                if (comparing) seek(comparison_.step + step.by);
            },
            [&](const SeekComparison& to) {
                if (comparing) seek(to.step);
            },
            [&](const PlayComparison&) {
                if (comparing) toggle_playback();
            },
            [&](ParRule rule) { set_par_rule(rule); },
            [&](OtherTiles others) { services_.archive.put_setting(other_tiles_key, other_tiles_names[others]); },
        },
        command);
}

void DrillSession::update() {
    if (auto dealt = dealing_.take()) dealt_ = std::move(dealt);
    if (const auto tile = hinting_.take()) hint_ = *tile;
    if (const auto loss = finding_loss_.take()) comparison_.first_loss = *loss;
    if (services_.page != Page::Drills) {
        ticked_.reset();
        return;
    }
    if (phase_ == DrillPhase::Dealing) take_dealt_case();
    if (phase_ == DrillPhase::Comparing) run_playback();
    run_stopwatch();
    // Time alone makes things due.
    const bool stale = std::chrono::abs(services_.clock.wall() - record_read_) > std::chrono::minutes{10};
    if (phase_ == DrillPhase::Picking && (stale || revision_read_ != services_.archive.revision())) read_record();
}

void DrillSession::read_record() {
    const store::Archive& archive = services_.archive;
    revision_read_ = archive.revision();
    record_read_ = services_.clock.wall();
    training_ = false;
    mastery_ = fifteen::mastery(archive.attempts());
    plan_ = plan_training(archive.attempts(), archive.cards(), weaknesses(archive.recent_summaries(recent_games)),
                          record_read_);
}

void DrillSession::start(const DrillChoice& choice) {
    if (phase_ == DrillPhase::Picking || training_ || choice.drill != choice_.drill) {
        tally_ = {};
        ended_.reset();
        case_.reset();
        attempt_.reset();
        census_ = nullptr;
    }
    choice_ = choice;
    training_ = false;
    deal();
}

void DrillSession::start_training() {
    read_record();
    training_ = true;
    case_number_ = 0;
    tally_ = {};
    ended_.reset();
    case_.reset();
    attempt_.reset();
    deal();
}

void DrillSession::set_par_rule(ParRule rule) {
    if (rule == par_rule()) return;
    services_.archive.put_setting(par_rule_key, par_rule_names[rule]);
    choice_.par.reset();
    if (phase_ == DrillPhase::Playing || phase_ == DrillPhase::Dealing) deal();
}

std::optional<DrillSession::CaseOrder> DrillSession::order_for(int case_number) const {
    CaseOrder order{choice_, par_rule()};
    if (training_) {
        const auto [exercise, place] = exercise_at(plan_, case_number);
        if (exercise == nullptr) return std::nullopt;
        order.choice = exercise->choice;
        if (!exercise->cards.empty()) order.card = exercise->cards[place];
    }
    if (order.choice.drill == Drill::Finish) {
        // While a finishing case is being played, the next is made in the hope of success; a miss leaves time to redo
        // it.
        const bool hoping =
            phase_ == DrillPhase::Playing && case_->skill.drill == Drill::Finish && occasion_ == Occasion::Fresh;
        const int distance =
            std::min(finish_distance(services_.archive.attempts()) + (hoping ? 1 : 0), finish_ladder.most);
        order.choice.par = {distance, distance};
    }
    return order;
}

void DrillSession::prepare(const CaseOrder& order) {
    if (ordered_ == order) return;
    ordered_ = order;
    dealt_.reset();
    dealing_ =
        services_.jobs.start([dealer = dealer_, order, seed = services_.random.seed()](const std::stop_token& stop) {
            if (order.card) return Dealt{case_of(*order.card)};
            Random random(seed);
            Dealt dealt{dealer->deal(order.choice, order.rule, random, stop)};
            if (is_stage_drill(order.choice.drill))
                dealt.census = &dealer->book(order.choice.drill, order.rule).census();
            return dealt;
        });
}

void DrillSession::deal() {
    phase_ = DrillPhase::Dealing;
    const std::optional<CaseOrder> order = order_for(case_number_);
    if (!order) {
        phase_ = DrillPhase::Trained;
        return;
    }
    prepare(*order);
    take_dealt_case();
}

void DrillSession::next_case() {
    ++case_number_;
    deal();
}

void DrillSession::take_dealt_case() {
    if (auto dealt = dealing_.take()) dealt_ = std::move(dealt);
    if (dealing_.pending()) return;
    const CaseOrder order = *std::exchange(ordered_, std::nullopt);
    Dealt dealt = std::exchange(dealt_, std::nullopt).value_or(Dealt{});
    if (!dealt.drill_case) {
        phase_ = DrillPhase::Picking;
        if (training_) next_case();
        return;
    }
    if (training_) choice_ = order.choice;
    census_ = dealt.census;
    card_ = order.card;
    begin(std::move(*dealt.drill_case), card_ ? Occasion::Card : Occasion::Fresh);
}

void DrillSession::begin(DrillCase drill_case, Occasion occasion) {
    phase_ = DrillPhase::Playing;
    attempt_.emplace(drill_case.task);
    case_ = std::move(drill_case);
    occasion_ = occasion;
    time_ = {};
    ticked_ = last_input_ = services_.clock.steady();
    hinting_.cancel();
    hint_.reset();
    refused_ = false;
    if (const auto next = order_for(case_number_ + 1)) prepare(*next);
}

void DrillSession::run_stopwatch() {
    if (phase_ != DrillPhase::Playing) {
        ticked_.reset();
        return;
    }
    const Duration now = services_.clock.steady();
    if (!ticked_) ticked_ = last_input_ = now;
    const Duration away_from = last_input_ + longest_thought;
    time_ += std::max(std::min(now, away_from) - *ticked_, Duration{});
    ticked_ = now;
    if (now < away_from) services_.update_after(std::chrono::seconds{1} - time_ % std::chrono::seconds{1});
}

void DrillSession::slide_to(Cell cell) {
    if (case_->question) {
        if (const Path run = attempt_->board().run_to(cell); !run.empty()) answer(run.front());
        return;
    }
    const SlideResult result = attempt_->slide_to(cell);
    refused_ = result == SlideResult::Locked;
    if (result != SlideResult::Moved) return;
    hinting_.cancel();
    hint_.reset();
    if (!attempt_->done()) return;
    end_case(Outcome::Solved);
    go_on_or_compare();
}

void DrillSession::answer(const DrillAnswer& given) {
    const auto outcome = case_->question ? outcome_of(*case_->question, given) : std::nullopt;
    if (!outcome) return;
    end_case(*outcome, given);
    go_on_or_compare();
}

void DrillSession::ask_hint() {
    if (case_->question || hint_ || hinting_.pending()) return;
    attempt_->count_hint();
    hinting_ = services_.jobs.start(
        [&solver = services_.tasks, task = case_->task, board = attempt_->board()](const std::stop_token& stop) {
            const TaskPath path = solver.solve(task, board, stop);
            return path && !path->empty() ? std::optional(path->front()) : std::nullopt;
        });
}

void DrillSession::skip() {
    if (phase_ == DrillPhase::Comparing && looking_back_) {
        phase_ = DrillPhase::Playing;
        return;
    }
    if (phase_ == DrillPhase::Playing && attempt_->moves() + attempt_->hints() > 0) end_case(Outcome::Failed);
    if (phase_ == DrillPhase::Playing || phase_ == DrillPhase::Comparing) next_case();
}

void DrillSession::end_case(Outcome outcome, const std::optional<DrillAnswer>& given) {
    const Attempt attempt{.at = services_.clock.wall(),
                          .drill = case_->skill.drill,
                          .family = case_->skill.family,
                          .occasion = occasion_,
                          .outcome = outcome,
                          .par = case_->par(),
                          .moves = given ? 1 : attempt_->moves(),
                          .hints = attempt_->hints(),
                          .time = time_};
    services_.archive.add_attempt(attempt);
    if (occasion_ != Occasion::Retry) tally_.add(attempt);
    if (occasion_ == Occasion::Card) {
        card_->memory = remember(card_->memory, rating_of(attempt), attempt.at);
        services_.archive.save_card(*card_);
    }
    ended_ = {*case_, attempt, attempt_->path(), given};
    if (const Tile* tile = given ? std::get_if<Tile>(&*given) : nullptr) ended_->path = {*tile};
}

void DrillSession::go_on_or_compare() {
    if (ended_->attempt.at_par())
        next_case();
    else
        compare();
}

void DrillSession::compare() {
    phase_ = DrillPhase::Comparing;
    looking_back_ = false;
    comparison_ = {};
    finding_loss_.cancel();
    if (services_.settings.motion != Motion::Off) toggle_playback();
    if (const auto next = order_for(case_number_ + 1); next && !ended_->attempt.at_par()) prepare(*next);
    if (ended_->path.empty() || ended_->attempt.at_par()) return;
    finding_loss_ =
        services_.jobs.start([&solver = services_.tasks, task = ended_->drill_case.task, path = ended_->path](
                                 const std::stop_token& stop) { return first_move_off_par(solver, task, path, stop); });
}

int DrillSession::comparison_length() const {
    return static_cast<int>(std::max(ended_->path.size(), ended_->drill_case.solution.size()));
}

void DrillSession::seek(int step) {
    comparison_.step = std::clamp(step, 0, comparison_length());
    comparison_.next_step.reset();
}

void DrillSession::toggle_playback() {
    if (comparison_.next_step || comparison_length() == 0) return seek(comparison_.step);
    if (comparison_.step == comparison_length()) comparison_.step = 0;
    // A longer first wait, to take in the start.
    comparison_.next_step = services_.clock.steady() + 2 * comparison_pace;
}

void DrillSession::run_playback() {
    if (!comparison_.next_step) return;
    const Duration now = services_.clock.steady();
    if (now >= *comparison_.next_step) {
        seek(comparison_.step + 1);
        if (comparison_.step == comparison_length()) return;
        comparison_.next_step = now + comparison_pace;
    }
    services_.update_after(*comparison_.next_step - now);
}

}  // namespace fifteen::drills
