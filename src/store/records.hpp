#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "records/game.hpp"
#include "records/summary.hpp"

namespace fifteen::store {

/// Drawn at random, so that two windows, or a backup from another machine, never give one id to two games.
enum class GameId : std::int64_t {};

enum class GameState { InProgress, Finished, Abandoned };
inline constexpr auto game_state_names = named<GameState>("in-progress", "finished", "abandoned");

/// What a game adds to the record at its level.
enum class Score { None, Win, Loss };
inline constexpr auto score_names = named<Score>("none", "win", "loss");

/// All of a stored game but its moves: what lists and charts need.
struct GameEntry {
    GameId id{};
    GameState state = GameState::InProgress;
    Score score = Score::None;
    Board start;
    Mode mode = Mode::Imported;
    Help help = Help::Unassisted;
    std::optional<MethodChoice> method;
    std::optional<Level> level;
    std::optional<Seed> seed;
    std::optional<int> limit;
    LimitBasis limit_basis = LimitBasis::Shortest;
    /// The game's own start, or else when it was first saved.
    Timestamp started{};
    int moves = 0;
    Duration time{};
    /// Empty until the coach has reviewed the game.
    std::shared_ptr<const Summary> summary;

    [[nodiscard]] Size size() const { return start.size(); }
    [[nodiscard]] bool ended() const { return state != GameState::InProgress; }
    /// Someone else's game, or a speed solve that was thrown away, says nothing of what this player should practise.
    [[nodiscard]] bool shows_skill() const { return mode != Mode::Imported && (mode != Mode::Speed || finished()); }
    [[nodiscard]] bool finished() const { return state == GameState::Finished; }
};

struct SavedGame {
    GameId id{};
    Game game;
};

struct LevelRecord {
    int wins = 0;
    int losses = 0;

    bool operator==(const LevelRecord&) const = default;
};

inline constexpr int best_rank = 3;

struct LessonProgress {
    /// The id of the step to go on from; empty for the first.
    std::string reached;
    /// The best rank of each step passed, by step id: 1 to 3, or 0 for a step that is not ranked.
    std::map<std::string, int, std::less<>> steps;
    /// The best rank of the whole lesson, 1 to 3; 0 until it is finished.
    int rank = 0;

    bool operator==(const LessonProgress&) const = default;
};

enum class FaultKind {
    /// The file was set aside and what could be read of it was kept. Saving goes on.
    Damaged,
    /// With each of the rest, what is new stays in memory until the file can be written again.
    NewerVersion,
    DiskFull,
    ReadOnly,
    Locked,
    Unavailable,
    /// The browser will not keep the folder.
    Refused,
};

struct RecordCounts {
    int games = 0;
    /// Settings, places and stars in lessons, drill attempts, cards and so on.
    int others = 0;

    bool operator==(const RecordCounts&) const = default;
};

struct SalvageCounts {
    RecordCounts kept;
    /// Only those that left a trace, in an index or in another table.
    RecordCounts lost;

    bool operator==(const SalvageCounts&) const = default;
};

struct Fault {
    FaultKind kind = FaultKind::Unavailable;
    /// The database; for `Damaged`, where it was set aside.
    std::filesystem::path file;
    /// SQLite's or the system's own account.
    std::string cause;
    /// For `Damaged`.
    SalvageCounts salvaged;

    bool operator==(const Fault&) const = default;
};

enum class Export { Csv, Json, Backup };
inline constexpr std::string_view backup_extension = ".backup";
/// How the name of a file that was set aside begins.
inline constexpr std::string_view damaged_prefix = "damaged-";
inline constexpr auto export_extensions = named<Export>(".csv", ".json", backup_extension);

enum class TransferFault { CannotWrite, NoRoom, CannotRead, NotABackup, NewerVersion };

/// How an export or a restore ended.
struct Transfer {
    std::filesystem::path file;
    std::optional<TransferFault> fault;
    /// Games written, or games that the restore added.
    int games = 0;
    /// Set when the source was a damaged database.
    std::optional<SalvageCounts> salvaged;
};

}  // namespace fifteen::store
