#include "driver/driver.hpp"
#include "engine/method/method.hpp"
#include "features/progress/progress_session.hpp"
#include "store/archive.hpp"
#include "store/samples.hpp"

namespace fifteen::test {
namespace {

void keep_played(Driver& user, const Game& game) {
    store::Archive& archive = user.services().archive;
    archive.end_game(archive.begin_game(game), game);
}

/// The board with 3 placed alone, 15 moves from a finished row: three moves out and three back, then the method.
Game fumbled_pair() {
    const Board deal = board("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14");
    Path moves = tiles({7, 11, 10, 10, 11, 7});
    const Path rest = method::Method::of({}, classic_size)->solve(deal).path;
    moves.insert(moves.end(), rest.begin(), rest.end());
    Game game = game_of(deal, moves);
    game.mode = Mode::Practice;
    game.method = MethodChoice{};
    game.started = sample_day;
    return game;
}

/// Each a win of 100 moves, reviewed in eight stages; the seventh is a speed game.
void keep_many_games(const std::filesystem::path& folder) {
    Random random(Seed{1});
    store::PutGame put = stored(0, wandering_game(classic_size, 100, random));
    put.entry.level = Level::Master;
    put.entry.score = store::Score::Win;
    Summary summary = sample_summary(100);
    summary.splits.resize(8, summary.splits.front());
    for (int i = 0; i < 8; ++i) summary.splits[i].group.tiles = tiles({i + 1});
    put.entry.summary = std::make_shared<Summary>(summary);

    std::vector<store::Change> changes;
    for (int i = 1; i <= 20'000; ++i) {
        put.entry.id = store::GameId{i};
        put.entry.started += std::chrono::hours(1);
        put.entry.mode = i == 7 ? Mode::Speed : Mode::Challenge;
        changes.emplace_back(put);
    }
    store::Store(folder).write(changes);
}

/// For docs/storage.md. Times are shown and never checked, since machines differ.
template <class Action>
void report_time(const std::string& what, Action action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    MESSAGE(what, ": ", taken.count(), " ms");
}

void check_kept_layout(Driver& user) {
    user.check_layout();
    user.set(&Settings::text_size, TextSize::Larger);
    user.resize(1024, 640);
    user.check_layout();
    user.resize(1280, 800);
    user.set(&Settings::text_size, Settings{}.text_size);
}

}  // namespace

TEST_CASE("with nothing played, the history and Progress say what to do") {
    Driver user;
    user.request(Show{Page::History});
    CHECK(user.shows("No games yet"));
    check_kept_layout(user);
    user.click("history.play");
    CHECK(user.app().page() == Page::Play);

    user.click("nav.progress");
    CHECK(user.shows("Learn to solve it"));
    user.services().archive.finish_lesson("whole-solve", 1);
    user.settle();
    CHECK(user.shows("Take a challenge: Novice"));
    check_kept_layout(user);
    user.click("progress.tab.1");
    CHECK(user.shows("Your charts start with your first game"));
    check_kept_layout(user);
    user.click("progress.tab.2");
    CHECK(user.shows("0 of 45 mastered"));
    check_kept_layout(user);
    user.click("progress.study");
    CHECK(user.app().page() == Page::Study);
}

TEST_CASE("an ended game is reviewed by itself, and its weakness is one click from the drill") {
    Driver user;
    keep_played(user, fumbled_pair());
    user.click("nav.progress");
    CHECK_FALSE(user.services().archive.cards().empty());
    user.click("progress.tab.1");
    CHECK(user.shows("+6.0 over par"));
    check_kept_layout(user);
    user.click("progress.stage.1");
    CHECK(user.app().session<progress::ProgressSession>().stage()->group.tiles == tiles({3, 4}));
    user.click("progress.weakness.pair-3-4");
    CHECK(user.app().page() == Page::Drills);
}

TEST_CASE("a game that missed its review is caught up on the next start") {
    const TempFolder folder;
    {
        store::Store earlier(folder.path());
        save(earlier, stored(1, fumbled_pair()));
        save(earlier, stored(2, game_of(board("2 1/3 0"), tiles({3})), store::GameState::Abandoned));
    }
    {
        const Driver user({.data_folder = folder.path()});
    }
    const store::Archive after(folder.path());
    for (const store::GameEntry& entry : after.games()) CHECK(entry.summary != nullptr);
    CHECK_FALSE(after.cards().empty());
}

TEST_CASE("the mastery map shows practice, and each square starts its drill") {
    Driver user;
    for (int i = 0; i < 20; ++i)
        for (const Skill skill : {Skill{Drill::Pair78, Family::AloneTrap}, Skill{Drill::NearerSetUp}}) {
            const Timestamp at = user.clock.wall() - std::chrono::days(20 - i);
            user.services().archive.add_attempt(
                {.at = at, .drill = skill.drill, .family = skill.family, .par = 1, .moves = 1});
        }
    user.click("nav.progress");
    user.click("progress.tab.2");
    CHECK(user.shows("2 of 45 mastered"));
    check_kept_layout(user);
    user.click("progress.skill.pair-7-8.alone-trap");
    CHECK(user.app().page() == Page::Drills);
}

TEST_CASE("a backup made on one machine restores on another") {
    const TempFolder folder;
    const auto open_data = [&](Driver& user) {
        user.click("nav.progress");
        user.click("progress.tab.3");
        user.app().session<progress::ProgressSession>().apply(progress::TypeFolder{(folder.path() / "stick").string()});
        user.settle();
    };
    {
        Driver user({.data_folder = folder.path() / "old"});
        keep_played(user, sample_challenge());
        open_data(user);
        CHECK(user.shows("There is no backup in this folder"));
        for (const char* const id : {"progress.csv", "progress.json", "progress.backup"}) user.click(id);
        CHECK(user.shows("Saved 1 game to"));
        CHECK(lines(folder.path() / "stick/fifteen-coach-2027-01-15.csv").size() == 2);
        check_kept_layout(user);
    }
    Driver user({.data_folder = folder.path() / "new"});
    keep_played(user, sample_challenge());
    open_data(user);
    user.click("progress.restore.0");
    CHECK(user.shows("1 game added"));
    user.click("progress.tab.0");
    CHECK(user.shows("2 won, 0 lost"));
}

TEST_CASE("a storage fault shows on every page until it is closed") {
    const TempFolder folder;
    write(folder.path() / store::database_name, "not a database");
    Driver user({.data_folder = folder.path()});
    keep_played(user, fumbled_pair());
    for (const Page page : {Page::History, Page::Progress}) {
        user.request(Show{page});
        CHECK(user.shows("Your saved data was damaged"));
        check_kept_layout(user);
    }
    user.click("warning.close");
    CHECK_FALSE(user.shows("Your saved data was damaged"));
}

TEST_CASE("the history and Progress work with 20,000 stored games") {
    const TempFolder folder;
    keep_many_games(folder.path());
    report_time("loading the archive", [&] { const store::Archive archive(folder.path()); });
    Driver user({.data_folder = folder.path()});
    report_time("opening Progress", [&] { user.request(Show{Page::Progress}); });
    report_time("an input on Progress", [&] { user.press(Key::Q); });
    CHECK(user.shows("20,000 won, 0 lost"));
    user.click("progress.tab.1");
    CHECK(user.shows("Each point is the mean of 500 games"));
    check_kept_layout(user);

    report_time("opening the history", [&] { user.request(Show{Page::History}); });
    CHECK(user.shows("1–10 of 20,000"));
    user.click("history.older");
    user.press(Key::Up);
    CHECK(user.shows("1–10 of 20,000"));
    user.press(Key::End);
    CHECK(user.shows("19,991–20,000 of 20,000"));
    CHECK(user.shows("15 Jan 2027, 01:00"));
    check_kept_layout(user);
    user.click("history.filter.3");
    CHECK(user.shows("1–1 of 1"));
    user.press(Key::Enter);
    CHECK(user.app().page() == Page::Review);
}

TEST_CASE("the history reopens any game, but gives away no challenge that can still be won") {
    Driver user;
    keep_played(user, sample_challenge(9));
    user.request(Show{Page::History});
    CHECK(user.shows("Unfinished"));
    user.click("history.game.0");
    CHECK(user.app().page() == Page::Review);

    (void)user.services().archive.begin_game(sample_challenge(3));
    user.request(Show{Page::History});
    user.click("history.game.0");
    CHECK(user.app().page() == Page::Challenge);
    CHECK(user.shows("Finish this challenge or give it up"));
    user.check_layout();
}

}  // namespace fifteen::test
