#include "features/review/review_session.hpp"

#include <algorithm>
#include <utility>

#include "notation/write.hpp"
#include "store/archive.hpp"

namespace fifteen::review {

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

void ReviewSession::leave() {
    pause();
    coach_.improve({});
}

void ReviewSession::pause() {
    finding_lines_.pause();
    story_lines_.pause();
    replay_.pause();
}

void ReviewSession::open(Game game) {
    game_ = std::move(game);
    tab_ = ReviewTab::Findings;
    branch_ = 0;
    rival_ = {};
    pauses_ = coach::long_pauses(*game_);
    pace_ = game_->mode == Mode::Speed && game_->time() > Duration{} ? ReviewPace::Recorded : ReviewPace::Steady;
    table_ = ReviewTable::Stages;
    replay_.set_range(0, game_->length());
    replay_.seek(0);
    replayed_ = game_->start;
    grade_by(game_->method.value_or(MethodChoice{}));

    methods_ = review().method ? coach::methods_for(game_->start.size()) : std::vector<MethodChoice>();
    costs_.clear();
    cost_job_.cancel();
}

void ReviewSession::grade_by(MethodChoice method) {
    method_ = method;
    coach_.follow(*game_, method);
    ++revision_;
    graded_ = false;
    followed_.reset();
    followed_job_.cancel();
    findings_.reset();
    show_finding(0);
    findings_job_ = services_.jobs.start([grader = *coach_.coach(), game = *game_](const std::stop_token& stop) {
        return coach::findings_of(grader, game, stop);
    });
    ask_for_story();
}

void ReviewSession::update() {
    if (!game_) return;
    take_results();
    coach_.improve({game_->start, tab_ == ReviewTab::Computer && !rival_.method ? branch_board_ : game_->start});
    if (story_outdated()) start_story();
    finding_lines_.update();
    story_lines_.update();
    if (replay_.update()) replayed_ = game_->board_after(replay_.position());
}

void ReviewSession::take_results() {
    coach_.update();
    const bool working = coach_.thinking() || coach_.improving();
    if (!std::exchange(graded_, !working) || working) ++revision_;
    if (auto findings = findings_job_.take()) {
        findings_ = std::move(*findings);
        show_finding(0);
        followed_job_ = services_.jobs.start([game = *game_, graded_by = review().method](const std::stop_token& stop) {
            return graded_by ? coach::followed_method(game, *graded_by, stop) : std::nullopt;
        });
    }
    if (const auto followed = followed_job_.take()) followed_ = *followed;
    if (auto story = story_job_.take(); story && *story) {
        story_ = std::move(*story);
        story_lines_.show(branch_board_, story_->yours, story_->computers);
    }
    if (const auto cost = cost_job_.take(); cost && *cost) {
        costs_.push_back(**cost);
        ask_for_cost();
    }
}

const coach::Finding* ReviewSession::finding() const {
    return findings_ && !findings_->list.empty() ? &findings_->list[shown_] : nullptr;
}

void ReviewSession::show_tab(ReviewTab tab) {
    pause();
    tab_ = tab;
    if (!story_ && !story_job_.pending()) ask_for_story();
}

void ReviewSession::show_finding(int finding_place) {
    const int count = findings_ ? static_cast<int>(coach::leading(*findings_).size()) : 0;
    shown_ = count > 0 ? std::max(finding_place, 0) % count : 0;
    try_.reset();
    if (const coach::Finding* now = finding())
        finding_lines_.show(now->start, now->played, now->better);
    else
        finding_lines_.show(game_->start, {}, {});
}

void ReviewSession::ask_for_story() {
    story_.reset();
    story_job_.cancel();
    branch_board_ = game_->board_after(branch_);
    story_lines_.show(branch_board_, {}, {});
    if (tab_ == ReviewTab::Computer) start_story();
}

void ReviewSession::start_story() {
    story_job_ =
        services_.jobs.start([grader = *coach_.coach(), game = *game_, from = branch_, rival = rival_](
                                 const std::stop_token& stop) { return story_of(grader, game, from, rival, stop); });
}

std::optional<int> ReviewSession::shorter_than_story() const {
    if (!story_ || story_->proved) return std::nullopt;
    const auto best = coach_.coach()->distances().known(branch_board_).upper;
    return best && *best < story_->computers.length() ? best : std::nullopt;
}

bool ReviewSession::story_outdated() const {
    if (tab_ != ReviewTab::Computer || !story_ || story_->proved || story_job_.pending() || story_job_.failed())
        return false;
    // A line that is being watched stays as it is.
    if (story_lines_.playback().position() > 0 || story_lines_.playback().playing()) return false;
    return shorter_than_story() || coach_.coach()->distances().known(branch_board_).exact();
}

void ReviewSession::ask_for_cost() {
    cost_job_.cancel();
    if (table_ != ReviewTable::Methods || costs_.size() == methods_.size()) return;
    cost_job_ = services_.jobs.start([deal = coach_.coach()->turning()(game_->start), method = methods_[costs_.size()]](
                                         const std::stop_token& stop) { return coach::deal_cost(deal, method, stop); });
}

void ReviewSession::play(const PlaybackCommand& command) {
    if (tab_ == ReviewTab::Computer && story_) story_job_.cancel();
    if (tab_ != ReviewTab::Details) return lines_on_show().apply(command);
    replay_.apply(command);
    replayed_ = game_->board_after(replay_.position());
}

Duration ReviewSession::wait_at(int moves) const {
    constexpr Duration steady_pace{380};
    if (pace_ == ReviewPace::Steady || moves == 0 || moves >= game_->length()) return steady_pace;
    return game_->moves[moves].at - game_->moves[moves - 1].at;
}

void ReviewSession::apply(const ReviewCommand& command) {
    if (!game_) return;
    std::visit(Overloaded{
                   [&](ReviewTab tab) { show_tab(tab); },
                   [&](const PlaybackCommand& moved) { play(moved); },
                   [&](const PlayPhrase& phrase) { lines_on_show().apply(phrase); },
                   [&](const ShowFinding& show) { show_finding(show.finding); },
                   [&](const TryFinding&) {
                       finding_lines_.apply(Seek{0});
                       if (finding() != nullptr) try_.emplace(*finding(), game_->goal);
                   },
                   [&](const BoardCommand& move) {
                       if (try_) try_->apply(move);
                   },
                   [&](const EndTry&) { try_.reset(); },
                   [&](const ShowComputer& show) {
                       pause();
                       tab_ = ReviewTab::Computer;
                       branch_ = std::clamp(show.from, 0, game_->length());
                       rival_ = show.rival;
                       ask_for_story();
                   },
                   [&](ReviewPace pace) {
                       pace_ = pace;
                       if (replay_.playing()) replay_.play();
                   },
                   [&](ReviewTable table) {
                       table_ = table;
                       ask_for_cost();
                   },
                   [&](const GradeBy& grade) { grade_by(grade.method); },
                   [&](const AcceptFollowed&) {
                       if (!followed_) return;
                       game_->method = followed_->method;
                       services_.archive.change_method(*game_, followed_->method);
                       grade_by(*game_->method);
                   },
                   [&](const CopyGame&) { services_.request(CopyText{notation::write_game(*game_)}); },
               },
               command);
}

}  // namespace fifteen::review
