#include "store/archive.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "base/log.hpp"
#include "records/summary.hpp"
#include "store/store.hpp"
#include "store/store_thread.hpp"

namespace fifteen::store {
namespace {

bool same_warning(const std::optional<Fault>& a, const std::optional<Fault>& b) {
    return a && b ? a->kind == b->kind && a->file == b->file : !a && !b;
}

/// Made from the game itself, so that one that is opened twice, or on two machines, is kept once.
GameId import_id(const Game& game) {
    std::uint64_t id = 0;
    const auto mix = [&](std::uint64_t value) { id = Random(Seed{id ^ value}).next(); };
    for (const Board& board : {game.start, game.goal})
        for (const char c : to_string(board)) mix(static_cast<unsigned char>(c));
    for (const Move& move : game.moves) {
        mix(number(move.tile));
        mix(move.at.count());
    }
    return GameId{static_cast<std::int64_t>(id >> 1U)};
}

bool is_entry_of(const GameEntry& entry, const Game& game) {
    if (entry.start != game.start || entry.moves != game.length()) return false;
    if (entry.mode == Mode::Imported) return entry.id == import_id(game);
    // A written game gives its start to the second.
    const auto second = [](Timestamp time) { return std::chrono::floor<std::chrono::seconds>(time); };
    return game.started && second(entry.started) == second(*game.started);
}

}  // namespace

struct Archive::State {
    Contents contents;
    /// This window's games in progress, whole, so that they outlive the loss of the file.
    std::map<GameId, PutGame> playing;
    std::map<Mode, GameId> resumed;
    std::optional<Fault> fault;
    std::optional<Fault> warning;
    std::optional<Fault> copy_fault;
    std::optional<Fault> copy_warning;
    int losses = 0;
    std::uint64_t revision = 1;
    std::uint64_t posted = 0;
    /// Reloaded contents are out of date unless they include this many of the posted changes.
    std::uint64_t needed = 0;
    Random ids{fresh_seed()};
    std::optional<StoreThread> thread;

    std::int64_t new_id() { return static_cast<std::int64_t>(ids.next() >> 1U); }

    void post(std::vector<Change> changes) {
        posted += changes.size();
        thread->post(std::move(changes));
    }

    void change(std::vector<Change> changes) {
        for (const Change& one : changes) store::apply(contents, one);
        post(std::move(changes));
        needed = posted;
        ++revision;
    }

    PutGame put_of(GameId id, const Game& game, GameState state) const {
        return {entry_of(id, game, state, store::find_game(contents, id), SystemClock().wall()), game};
    }

    void take_fault(const std::optional<Fault>& reported) {
        if (same_warning(reported, fault)) return;
        if (reported) log_fault("storage fault with " + reported->file.string() + ": " + reported->cause);
        warning = fault = reported;
        ++revision;
    }

    /// After the database has lost records, writes all that memory still holds.
    void write_again() {
        std::vector<Change> changes = changes_for(contents);
        for (const auto& [id, put] : playing) changes.emplace_back(put);
        post(std::move(changes));
        needed = posted;
    }

    void take_contents(Contents fresh) {
        // A file that is locked, or is now a newer version's, has not lost the games that cannot be read from it.
        if (fault && fault->kind != FaultKind::Damaged && fresh.games.size() < contents.games.size())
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
    auto store = std::make_unique<Store>(folder);
    state_->contents = store->load();
    for (PutGame& put : store->claim_games()) {
        state_->resumed[put.game.mode] = put.entry.id;
        store::apply(state_->contents, put);
        state_->playing[put.entry.id] = std::move(put);
    }
    state_->losses = store->losses();
    state_->take_fault(store->fault());
    state_->thread.emplace(std::move(store), std::move(wake));
}

Archive::~Archive() {
    // The last writes may be the ones that meet damage, and only we can then put back what was lost.
    try {
        state_->thread->drain();
        update();
    } catch (const std::exception& error) {
        log_fault(std::string("the archive could not close in order: ") + error.what());
    }
}

void Archive::update() { state_->take_report(); }

void Archive::flush() {
    state_->thread->retry();
    do state_->thread->drain();
    while (!state_->take_report());
}

std::uint64_t Archive::revision() const { return state_->revision; }

const std::optional<Fault>& Archive::warning() const {
    return state_->warning ? state_->warning : state_->copy_warning;
}

void Archive::dismiss_warning() {
    (state_->warning ? state_->warning : state_->copy_warning).reset();
    ++state_->revision;
}

void Archive::set_copy_fault(std::optional<Fault> fault) {
    if (same_warning(fault, state_->copy_fault)) return;
    state_->copy_warning = state_->copy_fault = std::move(fault);
    ++state_->revision;
}

std::optional<std::string> Archive::setting(std::string_view key) const {
    const auto found = state_->contents.settings.find(key);
    if (found == state_->contents.settings.end()) return std::nullopt;
    return found->second;
}

void Archive::put_setting(std::string_view key, std::string_view value) {
    state_->change({PutSetting{std::string(key), std::string(value)}});
}

const LessonProgress& Archive::lesson(std::string_view lesson_id) const {
    static const LessonProgress never_opened;
    const auto found = state_->contents.lessons.find(lesson_id);
    return found == state_->contents.lessons.end() ? never_opened : found->second;
}

void Archive::reach_step(std::string_view lesson_id, std::string_view step_id) {
    state_->change({ReachStep{std::string(lesson_id), std::string(step_id)}});
}

void Archive::pass_step(std::string_view lesson_id, std::string_view step_id, int rank) {
    state_->change({PassStep{std::string(lesson_id), std::string(step_id), std::clamp(rank, 0, best_rank)}});
}

void Archive::finish_lesson(std::string_view lesson_id, int rank) {
    state_->change({FinishLesson{std::string(lesson_id), std::clamp(rank, 1, best_rank)}});
}

GameId Archive::begin_game(const Game& game) {
    const GameId id{state_->new_id()};
    save_game(id, game);
    return id;
}

void Archive::save_game(GameId id, const Game& game) {
    const GameEntry* const before = find_game(id);
    // A hint before the first move has to be remembered too.
    if (before == nullptr && game.moves.empty() && game.help == Help::Unassisted) return;
    PutGame put = state_->put_of(id, game, GameState::InProgress);
    const bool only_moves = before != nullptr && !before->ended() && before->score == put.entry.score;
    state_->playing[id] = put;
    std::vector<Change> changes;
    changes.emplace_back(std::move(put));
    if (!only_moves) return state_->change(std::move(changes));
    store::apply(state_->contents, changes.front());
    state_->post(std::move(changes));
}

void Archive::end_game(GameId id, const Game& game) {
    const PutGame put = state_->put_of(id, game, game.finished() ? GameState::Finished : GameState::Abandoned);
    state_->playing.erase(id);
    if (!game.moves.empty() || put.entry.score == Score::Loss)
        state_->change({put});
    else if (find_game(id) != nullptr)
        state_->change({DropGame{id}});
}

void Archive::import_game(Game game) {
    const auto known = [&](const GameEntry& entry) { return is_entry_of(entry, game); };
    if (game.moves.empty() || std::ranges::any_of(games(), known)) return;
    game.mode = Mode::Imported;
    end_game(import_id(game), game);
}

void Archive::change_method(const Game& game, MethodChoice method) {
    const auto entry = std::ranges::find_if(
        games(), [&](const GameEntry& known) { return known.ended() && is_entry_of(known, game); });
    if (entry != games().end()) state_->change({PutMethod{entry->id, method}});
}

std::optional<SavedGame> Archive::game_to_resume(Mode mode) const {
    const auto id = state_->resumed.find(mode);
    if (id == state_->resumed.end()) return std::nullopt;
    const auto put = state_->playing.find(id->second);
    if (put == state_->playing.end()) return std::nullopt;
    return SavedGame{put->first, put->second.game};
}

std::span<const GameEntry> Archive::games() const { return state_->contents.games; }

const GameEntry* Archive::find_game(GameId id) const { return store::find_game(state_->contents, id); }

Job<std::optional<Game>> Archive::load_game(Jobs& jobs, GameId id) {
    return state_->thread->start(jobs, [id](Store& store) { return store.game(id); });
}

LevelRecord Archive::record(Level level, Size size) const {
    LevelRecord record;
    for (const GameEntry& entry : games()) {
        if (entry.score == Score::None || entry.level != level || entry.size() != size) continue;
        ++(entry.score == Score::Win ? record.wins : record.losses);
    }
    return record;
}

const GameEntry* Archive::daily_game(Seed seed) const {
    for (const GameEntry& entry : games())
        if (entry.mode == Mode::Daily && entry.seed == seed && entry.ended()) return &entry;
    return nullptr;
}

std::vector<GameEntry> Archive::speed_results(Size size) const {
    std::vector<GameEntry> results;
    for (const GameEntry& entry : games())
        if (entry.mode == Mode::Speed && entry.help == Help::Unassisted && entry.size() == size && entry.ended())
            results.push_back(entry);
    return results;
}

void Archive::put_review(GameId id, const Summary& summary, std::span<const Card> cards) {
    const GameEntry* const entry = find_game(id);
    if (entry == nullptr || !entry->ended() || entry->moves != summary.moves) return;
    std::vector<Change> changes{PutSummary{id, std::make_shared<const Summary>(summary)}};
    for (const Card& card : cards) changes.emplace_back(PutCard{card});
    state_->change(std::move(changes));
}

std::vector<Summary> Archive::recent_summaries(int count) const {
    std::vector<Summary> summaries;
    const auto all = games();
    for (auto entry = all.rbegin(); entry != all.rend() && std::ssize(summaries) < count; ++entry)
        if (entry->summary && entry->shows_skill()) summaries.push_back(*entry->summary);
    std::ranges::reverse(summaries);
    return summaries;
}

std::span<const Attempt> Archive::attempts() const { return state_->contents.attempts; }

void Archive::add_attempt(const Attempt& attempt) {
    state_->change({AddAttempt{AttemptId{state_->new_id()}, attempt}});
}

std::span<const Card> Archive::cards() const { return state_->contents.cards; }

void Archive::save_card(const Card& card) { state_->change({PutCard{card}}); }

std::span<const Analysis> Archive::analyses() const { return state_->contents.analyses; }

const Analysis* Archive::find_analysis(AnalysisId id) const {
    const auto found = std::ranges::find(analyses(), id, &Analysis::id);
    return found == analyses().end() ? nullptr : &*found;
}

AnalysisId Archive::save_analysis(Analysis analysis) {
    if (find_analysis(analysis.id) == nullptr) analysis.id = AnalysisId{state_->new_id()};
    const AnalysisId id = analysis.id;
    state_->change({PutAnalysis{std::move(analysis)}});
    return id;
}

void Archive::drop_analysis(AnalysisId id) { state_->change({DropAnalysis{id}}); }

Job<Transfer> Archive::export_to(Jobs& jobs, const std::filesystem::path& folder, Export format, Date today) {
    return state_->thread->start(jobs, [=](Store& store) { return store.export_to(folder, format, today); });
}

Job<Transfer> Archive::restore(Jobs& jobs, const std::filesystem::path& backup) {
    return state_->thread->start(jobs, [=](Store& store) { return store.restore(backup); });
}

}  // namespace fifteen::store
