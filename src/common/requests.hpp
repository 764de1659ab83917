#pragma once

#include <functional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/settings.hpp"
#include "records/attempt.hpp"
#include "store/records.hpp"

namespace fifteen {

/// shell/pages.cpp describes each.
enum class Page { Course, Lesson, Play, Challenge, Speed, Drills, History, Review, Analyse, Progress, Study, Settings };
inline constexpr auto page_names = named<Page>("learn", "lesson", "play", "challenge", "speed", "drills", "review",
                                               "game-review", "analyse", "progress", "study", "settings");

struct Show {
    Page page;
};
struct OpenLesson {
    std::string id;
    /// Empty for the step where the player left it.
    std::string step{};
};
struct StartDrill {
    DrillChoice choice;
};
struct TrainNow {};
struct OpenReview {
    Game game;
};
/// Reviews it once it is read from the archive.
struct OpenStoredGame {
    store::GameId id;
};
/// A board is a game with no moves.
struct OpenAnalyse {
    Game game;
};
/// A board, a game, a lesson or a backup, as when a file is dropped on the window.
struct OpenFile {
    std::string path;

    [[nodiscard]] bool is_lesson() const { return path.ends_with(".toml"); }
    [[nodiscard]] bool is_backup() const { return path.ends_with(store::backup_extension); }
};
/// Lists the user's files, to open one.
struct BrowseFiles {};
/// Writes a new file among the user's downloads, and says so.
struct SaveFile {
    std::string stem;
    std::string extension;
    /// Called on another thread.
    std::function<std::string()> contents;
};
/// Goes on with this game, or starts from this board, in practice.
struct PlayGame {
    Game game;
};
/// Deals a challenge at this level. Only a named deal takes the place of one that is under way.
struct OpenChallenge {
    Level level;
    std::optional<Seed> seed{};
    Size size = classic_size;
};
struct ChangeSettings {
    Settings settings;
};
struct CopyText {
    std::string text;
};
/// A short line that shows for a few seconds.
struct Notice {
    std::string text;
};
/// Something to be proud of. It shows for a few seconds over any page, and takes no input.
struct Celebrate {
    /// A few words, and one short sentence.
    std::string title;
    std::string detail;
};
struct DismissWarning {};
/// The two answers to a job's failure.
struct TryAgain {};
struct DismissFailure {};

/// What any screen or session may ask of the app as a whole.
using Request = std::variant<Show, OpenLesson, StartDrill, TrainNow, OpenReview, OpenStoredGame, OpenAnalyse, OpenFile,
                             BrowseFiles, SaveFile, PlayGame, OpenChallenge, ChangeSettings, CopyText, Notice,
                             Celebrate, DismissWarning, TryAgain, DismissFailure>;

struct Requests {
    std::vector<Request> requests;

    void request(Request wish) { requests.push_back(std::move(wish)); }
};

/// What a screen wants done: commands for its own session, then requests for the app.
template <class Command>
struct Commands : Requests {
    std::vector<Command> commands;

    /// Builds the command in place: GCC 12 takes the move of a fresh variant for a read of uninitialised memory.
    template <class One = Command>
    void push(One&& command) {
        commands.emplace_back(std::forward<One>(command));
    }
};

}  // namespace fifteen
