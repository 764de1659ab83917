#include "store/archive.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "store/store_thread.hpp"
#include "records/summary.hpp"
#include "store/store.hpp"

namespace fifteen::app {
namespace {

bool same_warning(const std::optional<store::Fault>& a, const std::optional<store::Fault>& b) {
    return a && b ? a->kind == b->kind && a->file == b->file : !a && !b;
}

}  // namespace

struct Archive::State {
    store::Contents contents;
    /// This window's games in progress, whole, so that they outlive the loss of the file.
    std::map<store::GameId, store::PutGame> playing;
    std::map<Mode, store::GameId> resumed;
    std::optional<store::Fault> fault;
    std::optional<store::Fault> warning;
    int losses = 0;
    std::uint64_t revision = 1;
    std::uint64_t posted = 0;
    /// Reloaded contents that lack the changes up to this one are out of date.
    std::uint64_t needed = 0;
    Random ids{fresh_seed()};
    std::function<void()> wake;
    std::optional<StoreThread> thread;

    std::int64_t new_id() { return static_cast<std::int64_t>(ids.next() >> 1U); }

    void post(std::vector<store::Change> changes) {
        posted += changes.size();
        thread->post(std::move(changes));
    }

    void change(std::vector<store::Change> changes) {
        for (const store::Change& one : changes) store::apply(contents, one);
        post(std::move(changes));
        needed = posted;
        ++revision;
    }

    /// Runs the work on the store's thread. `failure` is the answer if it throws.
    template <class T, class Work>
    std::shared_future<T> ask(T failure, const Work& work) {
        const auto answer = std::make_shared<std::promise<T>>();
        thread->post([answer, failure = std::move(failure), work, wake = wake](store::Store& store) {
            try {
                answer->set_value(work(store));
            } catch (const std::exception& error) {
                spdlog::error("The store could not answer: {}", error.what());
                answer->set_value(failure);
            }
            wake();
        });
        return answer->get_future();
    }

    store::PutGame put_of(store::GameId id, const Game& game, store::GameState state) const {
        const auto now = std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
        return {store::entry_of(id, game, state, store::find_game(contents, id), now), game};
    }

    void take_fault(const std::optional<store::Fault>& reported) {
        if (same_warning(reported, fault)) return;
        if (reported) spdlog::warn("Storage fault with {}: {}", reported->file.string(), reported->cause);
        warning = fault = reported;
        ++revision;
    }

    /// Gives the store all that we still hold of what it lost.
    void write_again() {
        std::vector<store::Change> changes = store::changes_for(contents);
        for (const auto& [id, put] : playing) changes.emplace_back(put);
        post(std::move(changes));
        needed = posted;
    }

    void take_contents(store::Contents fresh) {
        // A file that is locked, or is now a newer version's, has not lost the games that cannot be read from it.
        if (fault && fault->kind != store::FaultKind::Damaged && fresh.games.size() < contents.games.size())
            fresh.games.swap(contents.games);
        contents = std::move(fresh);
        for (const auto& [id, put] : playing) store::apply(contents, put);
        ++revision;
    }

    /// False if it has given the store's thread more to do.
    bool take_report() {
        StoreThread::Report report = thread->report();
        take_fault(report.fault);
        const bool lost = std::exchange(losses, report.losses) != report.losses;
        if (lost) write_again();
        if (!report.contents) return !lost;
        const bool current = report.changes >= needed;
        if (current)
            take_contents(std::move(*report.contents));
        else
            thread->reload();
        return current && !lost;
    }
};

Archive::Archive(const std::filesystem::path& folder, std::function<void()> wake) : state_(std::make_unique<State>()) {
    auto store = std::make_unique<store::Store>(folder);
    state_->contents = store->load();
    for (store::PutGame& put : store->claim_games()) {
        state_->resumed[put.game.mode] = put.entry.id;
        store::apply(state_->contents, put);
        state_->playing[put.entry.id] = std::move(put);
    }
    state_->losses = store->losses();
    state_->take_fault(store->fault());
    state_->wake = wake;
    state_->thread.emplace(std::move(store), std::move(wake));
}

Archive::~Archive() {
    // The last writes may be the ones that meet damage, and only we can then put back what was lost.
    try {
        state_->thread->drain();
        update();
    } catch (const std::exception& error) {
        spdlog::error("The archive could not close in order: {}", error.what());
    }
}

void Archive::update() { state_->take_report(); }

void Archive::flush() {
    state_->thread->post([](store::Store& store) { store.retry(); });
    do state_->thread->drain();
    while (!state_->take_report());
}

std::uint64_t Archive::revision() const { return state_->revision; }

const std::optional<store::Fault>& Archive::warning() const { return state_->warning; }

void Archive::dismiss_warning() {
    state_->warning.reset();
    ++state_->revision;
}

std::optional<std::string> Archive::setting(std::string_view key) const {
    const auto found = state_->contents.settings.find(key);
    if (found == state_->contents.settings.end()) return std::nullopt;
    return found->second;
}

void Archive::put_setting(std::string_view key, std::string_view value) {
    state_->change({store::PutSetting{std::string(key), std::string(value)}});
}

const store::LessonProgress& Archive::lesson(std::string_view lesson_id) const {
    static const store::LessonProgress never_opened;
    const auto found = state_->contents.lessons.find(lesson_id);
    return found == state_->contents.lessons.end() ? never_opened : found->second;
}

void Archive::reach_step(std::string_view lesson_id, std::string_view step_id) {
    state_->change({store::ReachStep{std::string(lesson_id), std::string(step_id)}});
}

void Archive::pass_step(std::string_view lesson_id, std::string_view step_id, int rank) {
    state_->change(
        {store::PassStep{std::string(lesson_id), std::string(step_id), std::clamp(rank, 0, store::best_rank)}});
}

void Archive::finish_lesson(std::string_view lesson_id, int rank) {
    state_->change({store::FinishLesson{std::string(lesson_id), std::clamp(rank, 1, store::best_rank)}});
}

store::GameId Archive::begin_game(const Game& game) {
    const store::GameId id{state_->new_id()};
    save_game(id, game);
    return id;
}

void Archive::save_game(store::GameId id, const Game& game) {
    const store::GameEntry* const before = find_game(id);
    // A hint before the first move has to be remembered too.
    if (before == nullptr && game.moves.empty() && game.help == Help::Unassisted) return;
    store::PutGame put = state_->put_of(id, game, store::GameState::InProgress);
    const bool only_moves = before != nullptr && !before->ended() && before->score == put.entry.score;
    state_->playing[id] = put;
    std::vector<store::Change> changes;
    changes.emplace_back(std::move(put));
    if (!only_moves) return state_->change(std::move(changes));
    store::apply(state_->contents, changes.front());
    state_->post(std::move(changes));
}

void Archive::end_game(store::GameId id, const Game& game) {
    const store::PutGame put =
        state_->put_of(id, game, game.finished() ? store::GameState::Finished : store::GameState::Abandoned);
    state_->playing.erase(id);
    if (!game.moves.empty() || put.entry.score == store::Score::Loss)
        state_->change({put});
    else if (find_game(id) != nullptr)
        state_->change({store::DropGame{id}});
}

void Archive::change_method(const Game& game, MethodChoice method) {
    const auto entry = std::ranges::find_if(games(), [&](const store::GameEntry& known) {
        return known.ended() && known.started == game.started && known.start == game.start && known.mode == game.mode &&
               known.moves == game.length();
    });
    if (entry != games().end()) state_->change({store::PutMethod{entry->id, method}});
}

std::optional<store::SavedGame> Archive::game_to_resume(Mode mode) const {
    const auto id = state_->resumed.find(mode);
    if (id == state_->resumed.end()) return std::nullopt;
    const auto put = state_->playing.find(id->second);
    if (put == state_->playing.end()) return std::nullopt;
    return store::SavedGame{put->first, put->second.game};
}

std::span<const store::GameEntry> Archive::games() const { return state_->contents.games; }

const store::GameEntry* Archive::find_game(store::GameId id) const { return store::find_game(state_->contents, id); }

std::shared_future<std::optional<Game>> Archive::load_game(store::GameId id) {
    return state_->ask(std::optional<Game>(), [id](store::Store& store) { return store.game(id); });
}

store::LevelRecord Archive::record(Level level) const {
    store::LevelRecord record;
    for (const store::GameEntry& entry : games()) {
        if (entry.score == store::Score::None || entry.level != level) continue;
        ++(entry.score == store::Score::Win ? record.wins : record.losses);
    }
    return record;
}

const store::GameEntry* Archive::daily_game(Seed seed) const {
    for (const store::GameEntry& entry : games())
        if (entry.mode == Mode::Daily && entry.seed == seed && entry.ended()) return &entry;
    return nullptr;
}

std::vector<store::GameEntry> Archive::speed_results(Size size) const {
    std::vector<store::GameEntry> results;
    for (const store::GameEntry& entry : games())
        if (entry.mode == Mode::Speed && entry.size() == size && entry.ended()) results.push_back(entry);
    return results;
}

void Archive::put_review(store::GameId id, const coach::Summary& summary, std::span<const training::Card> cards) {
    const store::GameEntry* const entry = find_game(id);
    if (entry == nullptr || !entry->ended() || entry->moves != summary.moves) return;
    std::vector<store::Change> changes{store::PutSummary{id, std::make_shared<const coach::Summary>(summary)}};
    for (const training::Card& card : cards) changes.emplace_back(store::PutCard{card});
    state_->change(std::move(changes));
}

std::vector<coach::Summary> Archive::recent_summaries(int count) const {
    std::vector<coach::Summary> summaries;
    const auto all = games();
    for (auto entry = all.rbegin(); entry != all.rend() && std::ssize(summaries) < count; ++entry)
        if (entry->summary && entry->shows_skill()) summaries.push_back(*entry->summary);
    std::ranges::reverse(summaries);
    return summaries;
}

std::span<const training::Attempt> Archive::attempts() const { return state_->contents.attempts; }

void Archive::add_attempt(const training::Attempt& attempt) {
    state_->change({store::AddAttempt{store::AttemptId{state_->new_id()}, attempt}});
}

std::span<const training::Card> Archive::cards() const { return state_->contents.cards; }

void Archive::save_card(const training::Card& card) { state_->change({store::PutCard{card}}); }

std::shared_future<store::Transfer> Archive::export_to(const std::filesystem::path& folder, store::Export format,
                                                       Date today) {
    return state_->ask(store::Transfer{folder, store::TransferFault::CannotWrite},
                       [=](store::Store& store) { return store.export_to(folder, format, today); });
}

std::shared_future<store::Transfer> Archive::restore(const std::filesystem::path& backup) {
    return state_->ask(store::Transfer{backup, store::TransferFault::CannotRead},
                       [=](store::Store& store) { return store.restore(backup); });
}

}  // namespace fifteen::app
