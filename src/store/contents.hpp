#pragma once

#include <variant>

#include "records/analysis.hpp"
#include "records/attempt.hpp"
#include "records/card.hpp"
#include "store/records.hpp"

namespace fifteen::store {

/// Random, like a game's, so that merging two databases neither drops nor doubles an attempt.
enum class AttemptId : std::int64_t {};

/// All that is stored, but for the games' moves.
struct Contents {
    std::map<std::string, std::string, std::less<>> settings;
    std::map<std::string, LessonProgress, std::less<>> lessons;
    /// Oldest first.
    std::vector<GameEntry> games;
    /// Oldest first; the ids are in the same order.
    std::vector<Attempt> attempts;
    std::vector<AttemptId> attempt_ids;
    std::vector<Card> cards;
    /// The one saved last comes first.
    std::vector<Analysis> analyses;
};

struct PutSetting {
    std::string key;
    std::string value;
};
struct ReachStep {
    std::string lesson;
    std::string step;
};
struct PassStep {
    std::string lesson;
    std::string step;
    int rank = 0;
};
struct FinishLesson {
    std::string lesson;
    int rank = 0;
};
struct PutGame {
    GameEntry entry;
    Game game;
};
struct DropGame {
    GameId id{};
};
/// Drops the game's summary too.
struct PutMethod {
    GameId id{};
    MethodChoice method;
};
struct PutSummary {
    GameId id{};
    std::shared_ptr<const Summary> summary;
};
struct AddAttempt {
    AttemptId id{};
    Attempt attempt;
};
struct PutCard {
    Card card;
};
struct PutAnalysis {
    Analysis analysis;
};
struct DropAnalysis {
    AnalysisId id{};
};

/// Making a change twice is the same as making it once, so a failed write can simply be repeated.
using Change = std::variant<PutSetting, ReachStep, PassStep, FinishLesson, PutGame, DropGame, PutMethod, PutSummary,
                            AddAttempt, PutCard, PutAnalysis, DropAnalysis>;

/// Does in memory what `Store::write` does in the database.
void apply(Contents& contents, const Change& change);

/// The changes that make these contents from nothing, games apart.
[[nodiscard]] std::vector<Change> changes_for(const Contents& contents);

[[nodiscard]] const GameEntry* find_game(const Contents& contents, GameId id);

/// A game's entry. `before` is its last one, if any; `now` stands in for a start time that the game lacks.
[[nodiscard]] GameEntry entry_of(GameId id, const Game& game, GameState state, const GameEntry* before, Timestamp now);

}  // namespace fifteen::store
