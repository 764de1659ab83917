#include "features/drills/drill_session.hpp"

#include <utility>

#include "store/archive.hpp"

namespace fifteen::drills {

bool DrillSession::take(const Request& request) {
    const auto* drill = std::get_if<StartDrill>(&request);
    const bool training = std::holds_alternative<TrainNow>(request);
    if (drill != nullptr) apply(*drill);
    if (training) start_training();
    return drill != nullptr || training;
}

void DrillSession::enter() {
    // The round's pars are those of the method that it began with.
    if (round_ && round_->method() != services_.settings.method) {
        browser_.reset();
        go_back();
    }
    if (phase_ == DrillPhase::Dealing) go_on();
    if (ended_) ended_->resume();
    if (browser_) browser_->resume();
}

void DrillSession::leave() { set_phase(phase_); }

void DrillSession::update() {
    if (phase_ == DrillPhase::Dealing) take_dealt_case();
    if (phase_ == DrillPhase::Playing) play_->update();
    if (phase_ == DrillPhase::Picking) record_.read_if_stale();
    if (phase_ == DrillPhase::Browsing) browser_->update();
    if (ended_ && ended_->update() && ended_->miss() && ended_->attempt().occasion != Occasion::Retry)
        round_->explain(*ended_->miss());
}

void DrillSession::apply(const DrillCommand& command) {
    const bool ended = phase_ == DrillPhase::Ended || phase_ == DrillPhase::Explaining;
    if (phase_ == DrillPhase::Playing) play_->note_input();
    std::visit(Overloaded{
                   [&](const StartDrill& wanted) {
                       start({wanted.choice, services_.archive.attempts(), services_.settings.method});
                   },
                   [&](TrainNow) { start_training(); },
                   [&](LeaveDrill) { go_back(); },
                   [&](NextCase) {
                       if (phase_ == DrillPhase::Playing) skip();
                       if (ended) go_on();
                   },
                   [&](ExplainMiss) {
                       if (ended && !ended_->attempt().at_par()) set_phase(DrillPhase::Explaining);
                   },
                   [&](Restart) {
                       if (ended) begin(ended_->drill_case(), Occasion::Retry, ended_->opening());
                   },
                   [&](const PlaybackCommand& moved) {
                       if (phase_ == DrillPhase::Explaining) ended_->playback().apply(moved);
                       if (phase_ == DrillPhase::Browsing) browser_->playback().apply(moved);
                   },
                   [&](Browse wanted) {
                       if (!round_ || !has_case_book(choice_.drill)) return;
                       if (phase_ == DrillPhase::Browsing) return browser_->show(wanted.family);
                       if (!browser_) {
                           browser_.emplace(services_, dealer_, DrillChoice{choice_.drill, wanted.family});
                           interrupted_ = phase_;
                       }
                       set_phase(DrillPhase::Browsing);
                   },
                   [&](const auto&) {
                       if (phase_ == DrillPhase::Playing)
                           play(command);
                       else if (phase_ == DrillPhase::Browsing)
                           browse(command);
                   },
               },
               command);
}

void DrillSession::set_phase(DrillPhase phase) {
    phase_ = phase;
    if (play_) play_->pause();
    if (ended_) ended_->playback().pause();
    if (browser_) browser_->playback().pause();
}

void DrillSession::start(Round round) {
    round_ = std::move(round);
    play_.reset();
    ended_.reset();
    browser_.reset();
    dealing_.cancel();
    go_on();
}

void DrillSession::start_training() {
    record_.read();
    start({record_.plan(), services_.archive.attempts(), services_.settings.method});
}

void DrillSession::go_back() {
    if (browser_ && phase_ != DrillPhase::Browsing) return set_phase(DrillPhase::Browsing);
    if (!interrupted_ || !browser_) play_.reset();
    if (browser_) {
        browser_.reset();
        return interrupted_ ? set_phase(*interrupted_) : go_on();
    }
    ended_.reset();
    round_.reset();
    dealing_.cancel();
    set_phase(DrillPhase::Picking);
    record_.read();
}

void DrillSession::browse(const DrillCommand& command) {
    if (const auto* turn = std::get_if<TurnToPage>(&command)) browser_->turn_to(turn->page);
    if (const auto* chosen = std::get_if<SelectCase>(&command)) browser_->select(chosen->place);
    // Its plan has been on show, so it counts no more than a second try does.
    if (std::holds_alternative<PlaySelected>(command) && browser_->selected() != nullptr) {
        interrupted_.reset();
        begin(*browser_->selected(), Occasion::Retry);
    }
}

void DrillSession::order_next() {
    if (round_->over() || dealing_.pending()) return;
    dealing_ = services_.jobs.start([dealer = dealer_, order = round_->next_order(services_.archive.attempts()),
                                     seed = services_.random.seed()](const std::stop_token& stop) {
        Random random(seed);
        DealtCase dealt{dealer->deal(order, random, stop)};
        if (!order.card && has_case_book(order.choice.drill)) dealt.book = &dealer->book(order.choice.drill, order.own);
        return dealt;
    });
}

void DrillSession::go_on() {
    if (browser_) return set_phase(DrillPhase::Browsing);
    if (round_->over()) {
        next_step_ = round_->next_step(services_.archive.attempts(), book_);
        return set_phase(DrillPhase::Summary);
    }
    place_ = static_cast<int>(round_->results().size());
    choice_ = round_->order(place_).choice;
    set_phase(DrillPhase::Dealing);
    order_next();
    take_dealt_case();
}

void DrillSession::take_dealt_case() {
    std::optional<DealtCase> dealt = dealing_.take();
    if (!dealt) return;
    book_ = dealt->book;
    if (dealt->drill_case)
        return begin(std::move(*dealt->drill_case), round_->order(place_).card ? Occasion::Card : Occasion::Fresh);
    round_->drop_next();
    round_->cases() > 0 ? go_on() : go_back();
}

void DrillSession::begin(DrillCase drill_case, Occasion occasion, const Path& opening) {
    set_phase(DrillPhase::Playing);
    play_.emplace(services_, std::move(drill_case), occasion, opening);
}

void DrillSession::play(const DrillCommand& command) {
    if (const auto* given = std::get_if<DrillAnswer>(&command)) return answer(*given);
    if (std::holds_alternative<TakeBack>(command)) return play_->take_back();
    if (std::holds_alternative<AskHint>(command)) return play_->ask_hint();
    const auto* slide = std::get_if<SlideTo>(&command);
    if (slide == nullptr) return;
    if (play_->drill_case().question) {
        if (const Path run = play_->attempt().board().run_to(slide->cell); !run.empty()) answer(run.front());
        return;
    }
    play_->slide_to(slide->cell);
    if (play_->attempt().done()) end_case(Outcome::Solved);
}

void DrillSession::answer(const DrillAnswer& given) {
    const auto& question = play_->drill_case().question;
    const auto outcome = question ? outcome_of(*question, given) : std::nullopt;
    if (!outcome) return;
    end_case(*outcome, given);
    if (*outcome == Outcome::Failed) set_phase(DrillPhase::Explaining);
}

void DrillSession::skip() {
    ended_.reset();
    if (play_->attempt().moves() + play_->attempt().hints() > 0)
        keep(play_->record(Outcome::Failed));
    else if (play_->occasion() != Occasion::Retry)
        round_->add({play_->drill_case()});
    go_on();
}

void DrillSession::end_case(Outcome outcome, const std::optional<DrillAnswer>& given) {
    const Tile* const tile = given ? std::get_if<Tile>(&*given) : nullptr;
    ended_.emplace(services_, play_->drill_case(), play_->record(outcome),
                   tile != nullptr ? Path{*tile} : play_->attempt().path(), given);
    keep(ended_->attempt());
    set_phase(DrillPhase::Ended);
    order_next();
}

void DrillSession::keep(const Attempt& attempt) {
    services_.archive.add_attempt(attempt);
    if (attempt.occasion == Occasion::Retry) return;
    round_->add({play_->drill_case(), attempt});
    if (std::optional<Card> card = round_->order(place_).card) {
        card->memory = remember(card->memory, rating_of(attempt), attempt.at);
        services_.archive.save_card(*card);
    }
}

}  // namespace fifteen::drills
