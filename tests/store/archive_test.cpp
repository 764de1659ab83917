#include "store/archive.hpp"

#include <sqlite3.h>

#include <thread>

#include "store/samples.hpp"
#include "support/no_threads.hpp"

namespace fifteen::test {
namespace {

constexpr const char* doomed_folder_variable = "FIFTEEN_TEST_DOOMED_FOLDER";

std::optional<Game> first_game(store::Archive& archive) {
    Jobs jobs;
    auto loading = archive.load_game(jobs, archive.games().front().id);
    archive.flush();
    return loading.take().value();
}

Game doomed_game() {
    Random random(Seed{15});
    return wandering_game(classic_size, 30'000, random);
}

store::GameId archive_whole(store::Archive& archive, const Game& game) {
    const store::GameId id = archive.begin_game(game);
    archive.end_game(id, game);
    return id;
}

}  // namespace

// Not a test: the process that the next one starts.
TEST_CASE("the player who is killed" * doctest::skip()) {
    const char* const folder = std::getenv(doomed_folder_variable);
    if (folder == nullptr) return;
    store::Archive archive(folder);
    Game game = doomed_game();
    const std::vector<Move> moves = std::exchange(game.moves, {});
    const store::GameId id = archive.begin_game(game);
    for (const Move& move : moves) {
        game.moves.push_back(move);
        archive.save_game(id, game);
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

TEST_CASE("a game in progress resumes after kill -9, and not while its window lives") {
    const TempFolder folder;
    const OtherProcess player("the player who is killed", doomed_folder_variable, folder.path().string());
    int seen = 0;
    for (int look = 0; look < 1000 && seen < 300; ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        const store::Archive other(folder.path());
        CHECK_FALSE(other.game_to_resume(Mode::Practice));
        if (!other.games().empty()) seen = other.games()[0].moves;
    }
    REQUIRE(player.kill());
    REQUIRE(seen >= 300);

    const store::Archive archive(folder.path());
    CHECK_FALSE(archive.warning());
    CHECK_FALSE(archive.game_to_resume(Mode::Speed));
    const auto resumed = archive.game_to_resume(Mode::Practice);
    REQUIRE(resumed);
    CHECK(resumed->game.length() >= seen);
    Game expected = doomed_game();
    expected.moves.resize(resumed->game.moves.size());
    CHECK(resumed->game == expected);
}

TEST_CASE("what is still queued at exit is written") {
    const TempFolder folder;
    {
        store::Archive archive(folder.path());
        archive.put_setting("theme", "light");
        archive.reach_step("corner", "escape");
        archive.pass_step("corner", "set-up", 3);
        archive.pass_step("corner", "set-up", 1);
        archive.finish_lesson("corner", 2);
        archive.add_attempt(sample_attempt());
        archive.add_attempt(sample_attempt());
        archive.put_review(archive_whole(archive, sample_challenge()), sample_summary(), std::vector{sample_card()});
    }
    store::Archive archive(folder.path());
    CHECK(archive.setting("theme") == "light");
    CHECK(archive.lesson("corner") == store::LessonProgress{"escape", {{"set-up", 3}}, 2});
    CHECK(archive.attempts().size() == 2);
    CHECK(archive.cards().size() == 1);
    CHECK(archive.recent_summaries(10) == std::vector{sample_summary()});
    CHECK(first_game(archive) == sample_challenge());
    CHECK_FALSE(archive.game_to_resume(Mode::Challenge));
}

TEST_CASE("a speed solve shows the trainer a weakness only if it was finished") {
    store::Archive archive;
    for (Game game : {sample_challenge(10), sample_challenge()}) {
        game.mode = Mode::Speed;
        archive.put_review(archive_whole(archive, game), {.moves = game.length()}, {});
    }
    REQUIRE(archive.games().size() == 2);
    CHECK(archive.games().front().summary != nullptr);
    CHECK(archive.recent_summaries(10).size() == 1);
}

TEST_CASE("the record counts unassisted wins and games past the limit") {
    store::Archive archive;
    archive_whole(archive, sample_challenge());
    archive_whole(archive, sample_challenge(10));
    Game assisted = sample_challenge();
    assisted.help = Help::Assisted;
    archive_whole(archive, assisted);
    Game at_the_limit = sample_challenge();
    at_the_limit.limit = 22;
    archive_whole(archive, at_the_limit);
    CHECK(archive.record(Level::Easy) == store::LevelRecord{2, 0});

    Game past = sample_challenge(11);
    past.limit = 10;
    const store::GameId id = archive.begin_game(past);
    CHECK(archive.record(Level::Easy) == store::LevelRecord{2, 1});
    past.moves.pop_back();
    past.help = Help::Assisted;
    archive.end_game(id, past);
    CHECK(archive.record(Level::Easy) == store::LevelRecord{2, 1});
    CHECK(archive.record(Level::Hard) == store::LevelRecord{});
}

TEST_CASE("a game without moves leaves no trace") {
    store::Archive archive;
    archive_whole(archive, sample_challenge(0));
    archive.end_game(archive.begin_game(sample_challenge(1)), sample_challenge(0));
    CHECK(archive.games().empty());
}

TEST_CASE("speed results and the daily deal are found among the games") {
    store::Archive archive;
    Game game = sample_challenge();
    game.mode = Mode::Daily;
    CHECK(archive.daily_game(*game.seed) == nullptr);
    archive_whole(archive, game);
    CHECK(archive.daily_game(*game.seed) != nullptr);
    CHECK(archive.daily_game(Seed{1}) == nullptr);

    for (const int moves : {22, 7}) {
        game = sample_challenge(moves);
        game.mode = Mode::Speed;
        archive_whole(archive, game);
    }
    (void)archive.begin_game(game);
    const auto results = archive.speed_results(classic_size);
    REQUIRE(results.size() == 2);
    CHECK(results[0].finished());
    CHECK(results[0].time == Duration(5250));
    CHECK_FALSE(results[1].finished());
    CHECK(archive.speed_results({3, 3}).empty());
}

TEST_CASE("two windows that save at once each see all of it") {
    const TempFolder folder;
    store::Archive left(folder.path());
    store::Archive right(folder.path());
    const store::GameId own = left.begin_game(sample_challenge(3));
    for (int i = 0; i < 30; ++i)
        for (store::Archive* const window : {&left, &right}) {
            archive_whole(*window, sample_challenge());
            window->add_attempt(sample_attempt());
            window->update();
        }
    left.save_game(own, sample_challenge(4));
    for (store::Archive* const window : {&left, &right, &left}) window->flush();
    for (const store::Archive* const window : {&left, &right}) {
        CHECK_FALSE(window->warning());
        CHECK(window->record(Level::Easy).wins == 60);
        CHECK(window->attempts().size() == 60);
    }
    CHECK(left.find_game(own)->moves == 4);
    CHECK_FALSE(right.game_to_resume(Mode::Challenge));
}

TEST_CASE("when the file is wrecked during play, the window saves again what it holds") {
    const TempFolder folder;
    {
        store::Archive archive(folder.path());
        archive.finish_lesson("corner", 3);
        archive.add_attempt(sample_attempt());
        (void)archive.begin_game(sample_challenge(9));
        archive.flush();
        write(folder.path() / store::database_name, std::string(50'000, 'x'));
        archive.put_setting("theme", "light");
        SUBCASE("with a warning") {
            archive.flush();
            REQUIRE(archive.warning());
            CHECK(archive.warning()->kind == store::FaultKind::Damaged);
            CHECK(contents(archive.warning()->file) == std::string(50'000, 'x'));
        }
        SUBCASE("at exit") {}
    }
    const store::Archive archive(folder.path());
    CHECK_FALSE(archive.warning());
    CHECK(archive.lesson("corner").rank == 3);
    CHECK(archive.attempts().size() == 1);
    CHECK(archive.setting("theme") == "light");
    CHECK(archive.game_to_resume(Mode::Challenge).value().game == sample_challenge(9));
}

TEST_CASE("a full disk shows a warning, which goes when there is room again") {
    const TempFolder folder;
    store::Archive archive(folder.path());
    {
        const FullDisk full;
        archive_whole(archive, sample_challenge());
        archive.flush();
    }
    REQUIRE(archive.warning());
    CHECK(archive.warning()->kind == store::FaultKind::DiskFull);
    CHECK(archive.record(Level::Easy).wins == 1);
    archive.flush();
    CHECK_FALSE(archive.warning());
    CHECK(store::Archive(folder.path()).record(Level::Easy).wins == 1);
}

TEST_CASE("a write that fails even in memory shows a warning until it has been made") {
    const TempFolder folder;
    constexpr std::size_t room = 2'000'000;
    const std::string large(2 * room, 'x');
    store::Archive archive(folder.path());
    sqlite3_hard_heap_limit64(sqlite3_memory_used() + std::int64_t{room});
    archive.put_setting("large", large);
    for (const char* theme : {"light", "dark", "light"}) {
        archive.put_setting("theme", theme);
        archive.flush();
        CHECK(archive.warning().value_or(store::Fault{}).file == folder.path() / store::database_name);
        CHECK(archive.setting("large").has_value());
    }
    sqlite3_hard_heap_limit64(0);
    archive.flush();
    CHECK_FALSE(archive.warning());
    const store::Archive next(folder.path());
    CHECK((next.setting("large") == large));
    CHECK(next.setting("theme") == "light");
}

TEST_CASE("an archive that gets no thread saves and loads all the same") {
    const TempFolder folder;
    const NoThreads refused;
    store::Archive archive(folder.path());
    archive_whole(archive, sample_challenge());
    CHECK(store::Archive(folder.path()).record(Level::Easy).wins == 1);
    CHECK(first_game(archive) == sample_challenge());
}

TEST_CASE("an imported game joins the history once, with its times, and never counts in the record") {
    const TempFolder folder;
    {
        store::Archive archive(folder.path());
        archive.import_game(sample_challenge());
        archive.import_game(sample_challenge());
        CHECK(archive.record(Level::Easy) == store::LevelRecord{});

        const Game own = sample_challenge(9);
        archive.end_game(archive.begin_game(own), own);
        archive.import_game(own);
        CHECK(archive.games().size() == 2);
    }
    store::Store next(folder.path());
    const store::GameEntry imported = next.load().games.front();
    CHECK(imported.mode == Mode::Imported);
    CHECK(next.game(imported.id).value().moves == sample_challenge().moves);
}

}  // namespace fifteen::test
