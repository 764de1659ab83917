#include "features/challenge/challenge_session.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "engine/coach/deal.hpp"
#include "store/archive.hpp"

namespace fifteen::challenge {
namespace {

/// The small tables take far longer over each deal.
constexpr int odds_deals_on_small_tables = 100;

std::optional<Seed> typed_seed(std::string text) {
    std::erase(text, ' ');
    const auto value = parse_number<std::uint64_t>(text);
    return value ? std::optional(Seed{*value}) : std::nullopt;
}

}  // namespace

ChallengeSession::ChallengeSession(Services& services) : Session(services), coached_(services), ladder_(services) {
    auto saved = services.archive.game_to_resume(Mode::Challenge);
    if (!saved) saved = services.archive.game_to_resume(Mode::Daily);
    if (!saved) return;
    coached_.resume(std::move(*saved));
    phase_ = Phase::Playing;
    services.request(Show{Page::Challenge});
}

bool ChallengeSession::take(const Request& request) {
    const auto* wanted = std::get_if<OpenChallenge>(&request);
    if (wanted != nullptr && (wanted->seed || !coached_.played().can_take_back()))
        deal(Mode::Challenge, wanted->level, wanted->seed ? *wanted->seed : short_seed(services_.random));
    return wanted != nullptr;
}

void ChallengeSession::enter() {
    if (dealing_.failed()) find_limit();
    ladder_.enter();
    coached_.enter();
}

void ChallengeSession::leave() {
    next_odds_.cancel();
    coached_.leave();
}

void ChallengeSession::deal(Mode mode, Level level, Seed seed) {
    coached_.end();
    dealt_ = {.start = coach::deal(level, seed), .mode = mode, .level = level, .seed = seed};
    // Its solution may have been seen in a review, so a board counts only the first time.
    if (std::ranges::count(services_.archive.games(), dealt_.start, &store::GameEntry::start) > 0)
        dealt_.help = Help::Assisted;
    phase_ = Phase::Dealing;
    find_limit();
}

void ChallengeSession::find_limit() {
    dealing_ = services_.jobs.start([game = dealt_, &solver = services_.solver](const std::stop_token& stop) {
        return coach::move_limit(*game.level, solver.solve({game.start}, stop).lower);
    });
}

void ChallengeSession::apply(const ChallengeCommand& command) {
    std::visit(Overloaded{
                   [&](const BoardCommand& move) {
                       const Game& game = coached_.game();
                       if (!std::holds_alternative<Restart>(move)) return coached_.apply(move);
                       if (game.level && game.seed) deal(game.mode, *game.level, *game.seed);
                   },
                   [&](Start start) {
                       if (seed_unreadable()) return;
                       const auto typed = typed_seed(std::exchange(seed_text_, {}));
                       deal(Mode::Challenge, start.level, typed ? *typed : short_seed(services_.random));
                   },
                   [&](StartDaily) { deal(Mode::Daily, coach::daily_level, coach::daily_seed(today())); },
                   [&](const TypeSeed& typed) { seed_text_ = typed.text; },

                   [&](GiveUp) { coached_.end(); },
                   [&](ShowLevels) {
                       coached_.end();
                       dealing_.cancel();
                       phase_ = Phase::Choosing;
                   },
               },
               command);
}

void ChallengeSession::update() {
    if (const auto limit = dealing_.take()) {
        dealt_.limit = limit;
        coached_.start(dealt_);
        phase_ = Phase::Playing;
    }
    if (phase_ == Phase::Playing) coached_.update();
    ladder_.update();
    work_out_odds();
}

void ChallengeSession::work_out_odds() {
    if (phase_ == Phase::Dealing) return next_odds_.cancel();
    if (auto found = next_odds_.take()) odds_[odds_tried_++] = std::move(*found);
    if (next_odds_.pending() || next_odds_.failed()) return;
    const optimal::TableStatus tables = services_.solver.table_status();
    if (odds_tried_ == odds_.size() || tables.busy()) return;
    const auto level = static_cast<Level>(odds_tried_);
    const int deals = tables.state == optimal::TableState::Ready ? coach::odds_deals : odds_deals_on_small_tables;
    next_odds_ = services_.jobs.start([level, deals, &solver = services_.solver](const std::stop_token& stop) {
        return coach::level_odds(level, solver, stop, deals);
    });
}

ChallengeSession::Standing ChallengeSession::standing() const {
    const Game& game = coached_.game();
    const bool within = !game.over_limit();
    if (coached_.played().solved()) return within ? Standing::Won : Standing::SolvedTooLate;
    if (!within) return Standing::PastLimit;
    return coached_.played().under_way() ? Standing::WithinLimit : Standing::GaveUp;
}

bool ChallengeSession::seed_unreadable() const {
    return seed_text_.find_first_not_of(' ') != std::string::npos && !typed_seed(seed_text_);
}

store::LevelRecord ChallengeSession::record(Level level) const { return services_.archive.record(level); }

const store::GameEntry* ChallengeSession::todays_game() const {
    return services_.archive.daily_game(coach::daily_seed(today()));
}

}  // namespace fifteen::challenge
