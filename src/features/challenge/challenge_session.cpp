#include "features/challenge/challenge_session.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "engine/coach/deal.hpp"
#include "store/archive.hpp"

namespace fifteen::challenge {
namespace {

/// The small tables take far longer over each deal.
constexpr int odds_deals_on_small_tables = 100;
/// Where a deal needs a search that may not end, they share one search's time.
constexpr int odds_deals_on_large_boards = 50;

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
        deal(Mode::Challenge, wanted->level, wanted->seed ? *wanted->seed : short_seed(services_.random), wanted->size);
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

void ChallengeSession::deal(Mode mode, Level level, Seed seed, Size board_size) {
    coached_.end();
    dealing_.cancel();
    dealt_ = {.start = coach::deal(level, seed, board_size), .mode = mode, .level = level, .seed = seed};
    const auto games = services_.archive.games();
    // Its solution may have been seen in a review, so a board counts only the first time.
    if (std::ranges::count(games, dealt_.start, &store::GameEntry::start) > 0) dealt_.help = Help::Assisted;
    // Another search might find another path, and a deal keeps the limit that it was first played with.
    const auto same_deal = [&](const auto& game) {
        return game.limit && game.level == level && game.start == dealt_.start;
    };
    if (const Game& last = coached_.game(); same_deal(last)) return begin({*last.limit, last.limit_basis});
    if (const auto earlier = std::ranges::find_if(
            games, [&](const store::GameEntry& game) { return game.shows_skill() && same_deal(game); });
        earlier != games.end())
        return begin({*earlier->limit, earlier->limit_basis});
    phase_ = Phase::Dealing;
    find_limit();
}

void ChallengeSession::find_limit() {
    // The player is waiting, and a longer search would gain only a move or two.
    const Duration budget = services_.search_time / 3;
    dealing_ = services_.jobs.start([game = dealt_, &solver = services_.solver, budget](const std::stop_token& stop) {
        const coach::Distance found = coach::Coach(solver, game.goal).improve(game.start, game, budget, stop);
        return Limit{coach::move_limit(*game.level, found.upper.value_or(found.lower)),
                     found.exact() ? LimitBasis::Shortest : LimitBasis::BestKnown};
    });
}

void ChallengeSession::begin(Limit limit) {
    dealt_.limit = limit.moves;
    dealt_.limit_basis = limit.basis;
    coached_.start(dealt_);
    phase_ = Phase::Playing;
}

void ChallengeSession::apply(const ChallengeCommand& command) {
    std::visit(Overloaded{
                   [&](const BoardCommand& move) {
                       const Game& game = coached_.game();
                       if (!std::holds_alternative<Restart>(move)) return coached_.apply(move);
                       if (game.level && game.seed) deal(game.mode, *game.level, *game.seed, game.start.size());
                   },
                   [&](Start start) {
                       if (seed_unreadable()) return;
                       const auto typed = typed_seed(std::exchange(seed_text_, {}));
                       deal(Mode::Challenge, start.level, typed ? *typed : short_seed(services_.random), start.size);
                   },
                   [&](StartDaily) { deal(Mode::Daily, coach::daily_level, coach::daily_seed(today()), classic_size); },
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
    if (const auto limit = dealing_.take()) begin(*limit);
    if (phase_ == Phase::Playing) coached_.update();
    ladder_.update();
    work_out_odds();
}

void ChallengeSession::work_out_odds() {
    if (phase_ == Phase::Dealing) return next_odds_.cancel();
    if (auto found = next_odds_.take().value_or(std::nullopt)) odds_[next_odds_key_] = std::move(*found);
    if (next_odds_key_.first != size()) next_odds_.cancel();
    if (next_odds_.pending() || next_odds_.failed()) return;
    const auto levels = level_names.values();
    const auto level = std::ranges::find_if(levels, [&](Level each) { return odds(each) == nullptr; });
    const optimal::TableStatus tables = services_.solver.table_status();
    if (level == levels.end() || (size() == classic_size && tables.busy())) return;
    coach::OddsPlan plan{size()};
    if (size() == classic_size && tables.state != optimal::TableState::Ready) plan.deals = odds_deals_on_small_tables;
    if (!optimal::always_exact(size())) {
        plan.deals = odds_deals_on_large_boards;
        plan.budget = std::max(Duration{1}, services_.search_time / plan.deals);
    }
    next_odds_key_ = {size(), *level};
    next_odds_ = services_.jobs.start([wanted = *level, plan, &solver = services_.solver](const std::stop_token& stop) {
        return coach::level_odds(wanted, solver, stop, plan);
    });
}

Size ChallengeSession::size() const {
    if (const Game* game = dealt()) return game->start.size();
    const Size chosen = services_.settings.challenge_size;
    return std::ranges::count(challenge_sizes, chosen) > 0 ? chosen : classic_size;
}

const coach::LevelOdds* ChallengeSession::odds(Level level) const {
    const auto found = odds_.find({size(), level});
    return found != odds_.end() ? &found->second : nullptr;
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

store::LevelRecord ChallengeSession::record(Level level) const { return services_.archive.record(level, size()); }

const store::GameEntry* ChallengeSession::todays_game() const {
    return services_.archive.daily_game(coach::daily_seed(today()));
}

}  // namespace fifteen::challenge
