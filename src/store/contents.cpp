#include "store/contents.hpp"

#include <algorithm>
#include <functional>

#include "base/result.hpp"

namespace fifteen::store {
namespace {

/// From the back, since the game asked for is nearly always among the latest.
template <class Games>
auto* search_games(Games& games, GameId id) {
    const auto found = std::find_if(games.rbegin(), games.rend(), [id](const GameEntry& e) { return e.id == id; });
    return found == games.rend() ? nullptr : &*found;
}

void keep_entry(std::vector<GameEntry>& games, const GameEntry& entry) {
    if (GameEntry* const known = search_games(games, entry.id))
        *known = entry;
    else
        games.insert(std::ranges::upper_bound(games, entry.started, {}, &GameEntry::started), entry);
}

void keep_attempt(Contents& contents, const AddAttempt& add) {
    if (std::ranges::find(contents.attempt_ids, add.id) != contents.attempt_ids.end()) return;
    const auto place = std::ranges::upper_bound(contents.attempts, add.attempt.at, {}, &Attempt::at);
    contents.attempt_ids.insert(contents.attempt_ids.begin() + (place - contents.attempts.begin()), add.id);
    contents.attempts.insert(place, add.attempt);
}

void keep_card(std::vector<Card>& cards, const Card& card) {
    const auto known = std::ranges::find_if(
        cards, [&](const Card& other) { return other.board == card.board && other.method == card.method; });
    if (known == cards.end())
        cards.push_back(card);
    else if (card.memory && (!known->memory || card.memory->reviewed >= known->memory->reviewed))
        known->memory = card.memory;
}

void forget_analysis(std::vector<Analysis>& analyses, AnalysisId id) {
    std::erase_if(analyses, [id](const Analysis& known) { return known.id == id; });
}

void keep_analysis(std::vector<Analysis>& analyses, const Analysis& analysis) {
    forget_analysis(analyses, analysis.id);
    analyses.insert(std::ranges::lower_bound(analyses, analysis.saved, std::greater(), &Analysis::saved), analysis);
}

void keep_best(int& best, int rank) { best = std::max(best, rank); }

Score score_of(const Game& game, GameState state, const GameEntry* before) {
    // A hint taken while playing on past the limit does not wipe out the loss.
    if (before != nullptr && before->score == Score::Loss) return Score::Loss;
    const bool for_the_record = (game.mode == Mode::Challenge || game.mode == Mode::Daily) && game.level &&
                                game.limit && game.help == Help::Unassisted;
    if (!for_the_record) return Score::None;
    if (game.over_limit()) return Score::Loss;
    return state == GameState::Finished ? Score::Win : Score::None;
}

}  // namespace

void apply(Contents& contents, const Change& change) {
    auto& lessons = contents.lessons;
    std::visit(Overloaded{
                   [&](const PutSetting& put) { contents.settings[put.key] = put.value; },
                   [&](const ReachStep& reach) { lessons[reach.lesson].reached = reach.step; },
                   [&](const PassStep& pass) { keep_best(lessons[pass.lesson].steps[pass.step], pass.rank); },
                   [&](const FinishLesson& finish) { keep_best(lessons[finish.lesson].rank, finish.rank); },
                   [&](const PutGame& put) { keep_entry(contents.games, put.entry); },
                   [&](const DropGame& drop) {
                       std::erase_if(contents.games, [&](const GameEntry& entry) { return entry.id == drop.id; });
                   },
                   [&](const PutMethod& put) {
                       GameEntry* const entry = search_games(contents.games, put.id);
                       if (entry == nullptr) return;
                       entry->method = put.method;
                       entry->summary.reset();
                   },
                   [&](const PutSummary& put) {
                       if (GameEntry* const entry = search_games(contents.games, put.id)) entry->summary = put.summary;
                   },
                   [&](const AddAttempt& add) { keep_attempt(contents, add); },
                   [&](const PutCard& put) { keep_card(contents.cards, put.card); },
                   [&](const PutAnalysis& put) { keep_analysis(contents.analyses, put.analysis); },
                   [&](const DropAnalysis& drop) { forget_analysis(contents.analyses, drop.id); },
               },
               change);
}

std::vector<Change> changes_for(const Contents& contents) {
    std::vector<Change> changes;
    changes.reserve(contents.settings.size() + contents.attempts.size() + contents.cards.size());
    for (const auto& [key, value] : contents.settings) changes.emplace_back(PutSetting{key, value});
    for (const auto& [lesson, progress] : contents.lessons) {
        changes.emplace_back(ReachStep{lesson, progress.reached});
        changes.emplace_back(FinishLesson{lesson, progress.rank});
        for (const auto& [step, rank] : progress.steps) changes.emplace_back(PassStep{lesson, step, rank});
    }
    for (std::size_t i = 0; i < contents.attempts.size(); ++i)
        changes.emplace_back(AddAttempt{contents.attempt_ids[i], contents.attempts[i]});
    for (const Card& card : contents.cards) changes.emplace_back(PutCard{card});
    for (const Analysis& analysis : contents.analyses) changes.emplace_back(PutAnalysis{analysis});
    return changes;
}

const GameEntry* find_game(const Contents& contents, GameId id) { return search_games(contents.games, id); }

GameEntry entry_of(GameId id, const Game& game, GameState state, const GameEntry* before, Timestamp now) {
    return {.id = id,
            .state = state,
            .score = score_of(game, state, before),
            .start = game.start,
            .mode = game.mode,
            .help = game.help,
            .method = game.method,
            .level = game.level,
            .seed = game.seed,
            .limit = game.limit,
            .limit_basis = game.limit_basis,
            .started = before != nullptr ? before->started : game.started.value_or(now),
            .moves = game.length(),
            .time = game.time()};
}

}  // namespace fifteen::store
