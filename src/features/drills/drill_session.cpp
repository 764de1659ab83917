#include "features/drills/drill_session.hpp"

#include <algorithm>
#include <utility>

#include "store/archive.hpp"

namespace fifteen::drills {
namespace {

constexpr std::string_view par_rule_key = "drill-par";
constexpr std::string_view other_tiles_key = "drill-other-tiles";

/// The exercise that holds a training's case, and the case's place in it.
std::pair<const Exercise*, int> exercise_at(const TrainingPlan& plan, int case_number) {
    for (const Exercise& exercise : plan.exercises) {
        if (case_number < exercise.cases) return {&exercise, case_number};
        case_number -= exercise.cases;
    }
    return {nullptr, 0};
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

ParRule DrillSession::par_rule() const {
    const bool beginner = rules_of(services_.settings.method.id).by_recipe();
    return par_rule_names.find(services_.archive.setting(par_rule_key).value_or(""))
        .value_or(beginner ? ParRule::Recipe : ParRule::Shortest);
}

OtherTiles DrillSession::other_tiles() const {
    return other_tiles_names.find(services_.archive.setting(other_tiles_key).value_or("")).value_or(OtherTiles::Greyed);
}

const Exercise* DrillSession::exercise() const {
    return training_ ? exercise_at(record_.plan(), case_number_).first : nullptr;
}

bool DrillSession::take(const Request& request) {
    const auto* drill = std::get_if<StartDrill>(&request);
    const bool training = std::holds_alternative<TrainNow>(request);
    if (drill != nullptr) start(drill->choice);
    if (training) start_training();
    return drill != nullptr || training;
}

void DrillSession::enter() {
    if (phase_ == DrillPhase::Dealing) deal();
}

void DrillSession::leave() {
    if (play_) play_->pause();
    if (comparison_) comparison_->playback.pause();
}

void DrillSession::update() {
    if (phase_ == DrillPhase::Dealing) take_dealt_case();
    if (phase_ == DrillPhase::Playing) play_->update();
    if (phase_ == DrillPhase::Picking) record_.read_if_stale();
    if (comparison_) comparison_->update();
}

void DrillSession::apply(const DrillCommand& command) {
    const bool playing = phase_ == DrillPhase::Playing;
    if (playing) play_->note_input();
    std::visit(
        Overloaded{
            [&](const StartDrill& wanted) { start(wanted.choice); },
            [&](TrainNow) { start_training(); },
            [&](LeaveDrill) {
                set_phase(DrillPhase::Picking);
                training_ = false;
                record_.read();
            },
            [&](SlideTo slide) {
                if (playing) slide_to(slide.cell);
            },
            [&](const DrillAnswer& given) {
                if (playing) answer(given);
            },
            [&](AskHint) {
                if (playing) play_->ask_hint();
            },
            [&](ShowParSolution) {
                if (!playing) return;
                end_case(Outcome::Failed);
                go_on_or_compare();
            },
            [&](LookBack) {
                if (playing && ended_) set_phase(DrillPhase::LookingBack);
            },
            [&](Restart) {
                if (phase_ == DrillPhase::Comparing) begin(ended_->drill_case, Occasion::Retry);
            },
            [&](NextCase) { skip(); },
            [&](const PlaybackCommand& moved) {
                if (comparison_) comparison_->playback.apply(moved);
            },
            [&](ParRule rule) { set_par_rule(rule); },
            [&](OtherTiles others) { services_.archive.put_setting(other_tiles_key, other_tiles_names[others]); },
        },
        command);
}

void DrillSession::set_phase(DrillPhase phase) {
    phase_ = phase;
    if (play_) play_->pause();
    comparison_.reset();
    if (phase == DrillPhase::Comparing || phase == DrillPhase::LookingBack) comparison_.emplace(services_, *ended_);
}

void DrillSession::start(const DrillChoice& choice) {
    if (phase_ == DrillPhase::Picking || training_ || choice.drill != choice_.drill) start_round();
    choice_ = choice;
    training_ = false;
    deal();
}

void DrillSession::start_training() {
    record_.read();
    start_round();
    training_ = true;
    deal();
}

void DrillSession::start_round() {
    case_number_ = 0;
    tally_ = {};
    ended_.reset();
    play_.reset();
    census_ = nullptr;
}

void DrillSession::set_par_rule(ParRule rule) {
    if (rule == par_rule()) return;
    services_.archive.put_setting(par_rule_key, par_rule_names[rule]);
    choice_.par.reset();
    if (phase_ == DrillPhase::Playing || phase_ == DrillPhase::Dealing) deal();
}

std::optional<CaseOrder> DrillSession::order_for(int case_number) const {
    CaseOrder order{choice_, par_rule()};
    if (training_) {
        const auto [exercise, place] = exercise_at(record_.plan(), case_number);
        if (exercise == nullptr) return std::nullopt;
        order.choice = exercise->choice;
        if (!exercise->cards.empty()) order.card = exercise->cards[place];
    }
    if (order.choice.drill == Drill::Finish) {
        // While a finishing case is being played, the next is made in the hope of success; a miss leaves time to redo
        // it.
        const bool hoping = phase_ == DrillPhase::Playing && play_->drill_case().skill.drill == Drill::Finish &&
                            play_->occasion() == Occasion::Fresh;
        const int distance =
            std::min(finish_distance(services_.archive.attempts()) + (hoping ? 1 : 0), finish_ladder.most);
        order.choice.par = {distance, distance};
    }
    return order;
}

void DrillSession::order_next() {
    if (const auto next = order_for(case_number_ + 1)) supply_.order(*next);
}

void DrillSession::deal() {
    set_phase(DrillPhase::Dealing);
    const std::optional<CaseOrder> order = order_for(case_number_);
    if (!order) return set_phase(DrillPhase::Trained);
    supply_.order(*order);
    take_dealt_case();
}

void DrillSession::next_case() {
    ++case_number_;
    deal();
}

void DrillSession::take_dealt_case() {
    std::optional<DealtCase> dealt = supply_.take();
    if (!dealt) return;
    if (!dealt->drill_case) return training_ ? next_case() : set_phase(DrillPhase::Picking);
    if (training_) choice_ = dealt->order.choice;
    census_ = dealt->census;
    card_ = dealt->order.card;
    begin(std::move(*dealt->drill_case), card_ ? Occasion::Card : Occasion::Fresh);
}

void DrillSession::begin(DrillCase drill_case, Occasion occasion) {
    set_phase(DrillPhase::Playing);
    play_.emplace(services_, std::move(drill_case), occasion);
    order_next();
}

void DrillSession::slide_to(Cell cell) {
    if (play_->drill_case().question) {
        if (const Path run = play_->attempt().board().run_to(cell); !run.empty()) answer(run.front());
        return;
    }
    play_->slide_to(cell);
    if (!play_->attempt().done()) return;
    end_case(Outcome::Solved);
    go_on_or_compare();
}

void DrillSession::answer(const DrillAnswer& given) {
    const auto& question = play_->drill_case().question;
    const auto outcome = question ? outcome_of(*question, given) : std::nullopt;
    if (!outcome) return;
    end_case(*outcome, given);
    go_on_or_compare();
}

void DrillSession::skip() {
    if (phase_ == DrillPhase::LookingBack) return set_phase(DrillPhase::Playing);
    if (phase_ == DrillPhase::Playing && play_->attempt().moves() + play_->attempt().hints() > 0)
        end_case(Outcome::Failed);
    if (phase_ == DrillPhase::Playing || phase_ == DrillPhase::Comparing) next_case();
}

void DrillSession::end_case(Outcome outcome, const std::optional<DrillAnswer>& given) {
    ended_ = play_->ended(outcome, given);
    const Attempt& attempt = ended_->attempt;
    services_.archive.add_attempt(attempt);
    if (attempt.occasion != Occasion::Retry) tally_.add(attempt);
    if (attempt.occasion != Occasion::Card) return;
    card_->memory = remember(card_->memory, rating_of(attempt), attempt.at);
    services_.archive.save_card(*card_);
}

void DrillSession::go_on_or_compare() {
    if (ended_->attempt.at_par()) return next_case();
    set_phase(DrillPhase::Comparing);
    order_next();
}

}  // namespace fifteen::drills
