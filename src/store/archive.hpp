#pragma once

#include <functional>
#include <span>

#include "base/jobs.hpp"
#include "records/analysis.hpp"
#include "records/attempt.hpp"
#include "records/card.hpp"
#include "store/records.hpp"

namespace fifteen::store {

/// Everything that is kept between runs. Use it from the UI thread only: reads come from memory and show a change at
/// once, while a thread of its own writes the changes in order. References and spans last until the next non-const
/// call.
class Archive {
public:
    /// Loads the database in `folder`; with an empty path nothing touches the disk. `wake` is called from any thread
    /// when `update` has something to take in.
    explicit Archive(const std::filesystem::path& folder = {}, std::function<void()> wake = [] {});
    /// Writes what is still queued.
    ~Archive();

    /// Takes in faults, restored data and what other windows have saved. Call it once a frame.
    void update();
    /// Waits until all is written, then updates. For tests: the app never waits.
    void flush();
    /// Grows whenever something below changes, except by a move in a game that is already listed.
    [[nodiscard]] std::uint64_t revision() const;

    [[nodiscard]] const std::optional<Fault>& warning() const;
    /// Hides the warning until another fault happens.
    void dismiss_warning();
    /// For a host whose folder is in memory and is copied elsewhere: what is wrong with that copy, or nothing.
    void set_copy_fault(std::optional<Fault> fault);

    [[nodiscard]] std::optional<std::string> setting(std::string_view key) const;
    /// Put only what the player changed, so that a change made in another window stands.
    void put_setting(std::string_view key, std::string_view value);

    /// Empty for a lesson never opened.
    [[nodiscard]] const LessonProgress& lesson(std::string_view lesson_id) const;
    void reach_step(std::string_view lesson_id, std::string_view step_id);
    /// Both keep the best rank so far.
    void pass_step(std::string_view lesson_id, std::string_view step_id, int rank);
    void finish_lesson(std::string_view lesson_id, int rank);

    /// A game is stored from its first move on; one that ends with no moves leaves no trace.
    [[nodiscard]] GameId begin_game(const Game& game);
    /// Call it after every change: a move, a take-back, a hint.
    void save_game(GameId id, const Game& game);
    /// Finished if the game is at its goal, else abandoned. Saving it again puts it back in progress.
    void end_game(GameId id, const Game& game);
    /// Adds a game from elsewhere to the history, as imported, unless the archive has it already.
    void import_game(Game game);
    /// If this is an ended game of the archive's, gives it the method, and drops its summary to be made again.
    void change_method(const Game& game, MethodChoice method);
    /// The game of that mode that an earlier run left in progress, until it is ended; never another open window's.
    [[nodiscard]] std::optional<SavedGame> game_to_resume(Mode mode) const;

    /// Oldest first.
    [[nodiscard]] std::span<const GameEntry> games() const;
    [[nodiscard]] const GameEntry* find_game(GameId id) const;
    /// The whole game, or nothing if there is none with that id. This job and those below run on the archive's thread.
    [[nodiscard]] Job<std::optional<Game>> load_game(Jobs& jobs, GameId id);

    /// Challenges and daily deals. Spending the limit unassisted and unsolved is a loss, whatever follows.
    [[nodiscard]] LevelRecord record(Level level, Size size = classic_size) const;
    /// The first ended game of the daily deal with that seed, if any.
    [[nodiscard]] const GameEntry* daily_game(Seed seed) const;
    /// The ended, unassisted speed games of that size, oldest first.
    [[nodiscard]] std::vector<GameEntry> speed_results(Size size) const;

    /// Stores an ended game's summary and the cards made from it together. A known card keeps its memory.
    void put_review(GameId id, const Summary& summary, std::span<const Card> cards);
    /// Of the latest `count` reviewed games that show the player's skill, oldest first.
    [[nodiscard]] std::vector<Summary> recent_summaries(int count) const;

    /// Oldest first.
    [[nodiscard]] std::span<const Attempt> attempts() const;
    void add_attempt(const Attempt& attempt);
    [[nodiscard]] std::span<const Card> cards() const;
    /// Adds the card, or updates the one with its board and method. The memory reviewed last is kept.
    void save_card(const Card& card);

    /// The one saved last comes first.
    [[nodiscard]] std::span<const Analysis> analyses() const;
    [[nodiscard]] const Analysis* find_analysis(AnalysisId id) const;
    /// Replaces the one with its id. One that is not in the archive is added under a new id, which is returned.
    AnalysisId save_analysis(Analysis analysis);
    void drop_analysis(AnalysisId id);

    /// Writes a new file in `folder`, named by the day, and never replaces one.
    [[nodiscard]] Job<Transfer> export_to(Jobs& jobs, const std::filesystem::path& folder, Export format, Date today);
    /// Adds what the backup holds to the present data.
    [[nodiscard]] Job<Transfer> restore(Jobs& jobs, const std::filesystem::path& backup);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fifteen::store
