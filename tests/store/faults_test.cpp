#include <unistd.h>

#include <fstream>

#include "store/samples.hpp"

namespace fifteen::test {
namespace {

using Perms = std::filesystem::perms;

/// A data folder with the samples saved in it.
struct SavedFolder : TempFolder {
    SavedFolder() {
        store::Store first(path());
        save_samples(first);
    }
    [[nodiscard]] std::filesystem::path file() const { return path() / store::database_name; }
    void run_sql(const std::string& sql) const {
        store::Database(file(), store::Database::Access::Write).run_script(sql);
    }
    /// In place, as a failing disk would.
    void scribble(std::streamoff offset, const std::string& bytes) const {
        std::fstream(file(), std::ios::in | std::ios::out | std::ios::binary).seekp(offset) << bytes;
    }
    [[nodiscard]] int files_set_aside() const {
        int count = 0;
        for (const auto& entry : std::filesystem::directory_iterator(path()))
            count += entry.path().filename().string().starts_with("damaged-") ? 1 : 0;
        return count;
    }
};

#ifndef _WIN32
/// Permissions do not bind root, so root stands down for as long.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        allow(Perms::owner_read | Perms::owner_exec | Perms::others_read | Perms::others_exec | Perms::group_read |
              Perms::group_exec);
        constexpr uid_t nobody = 65534;
        if (root_) REQUIRE(::seteuid(nobody) == 0);
    }
    ~ReadOnlyFolder() {
        if (root_ && ::seteuid(0) != 0) std::abort();
        allow(Perms::owner_all);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    void allow(Perms perms) const {
        std::filesystem::permissions(folder_, perms);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_))
            std::filesystem::permissions(entry, perms);
    }

    std::filesystem::path folder_;
    bool root_ = ::geteuid() == 0;
};
#endif

std::optional<store::FaultKind> fault_of(const store::Store& kept) {
    return kept.fault() ? std::optional(kept.fault()->kind) : std::nullopt;
}

}  // namespace

TEST_CASE("a damaged database is set aside as it was, and saving goes on") {
    const SavedFolder folder;
    const std::string sound = contents(folder.file());
    std::string foreign;
    {
        store::Database other;
        other.run_script("CREATE TABLE recipes (name)");
        foreign = other.bytes();
    }
    const std::vector<std::string> kinds{"x", std::string(5000, 'x'), sound.substr(0, sound.size() / 2),
                                         sound.substr(0, 8192) + std::string(sound.size() - 8192, '\7'), foreign};
    std::vector<std::filesystem::path> asides;
    for (const std::string& damaged : kinds) {
        write(folder.file(), damaged);
        store::Store kept(folder.path());
        REQUIRE(fault_of(kept) == store::FaultKind::Damaged);
        asides.push_back(kept.fault()->file);
        save(kept, store::PutSetting{"theme", "light"});

        store::Store next(folder.path());
        CHECK_FALSE(next.fault());
        CHECK(next.load().settings.at("theme") == "light");
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) CHECK(contents(asides[i]) == kinds[i]);
}

TEST_CASE("one bad page costs only the records on it") {
    const SavedFolder folder;
    constexpr int games = 400;
    {
        store::Store first(folder.path());
        std::vector<store::Change> changes;
        changes.reserve(games);
        for (int i = 0; i < games; ++i) changes.emplace_back(stored(100 + i, sample_challenge()));
        first.write(changes);
    }
    const std::string sound = contents(folder.file());
    constexpr std::size_t page = 4096;
    SUBCASE("a page of games") {
        const std::size_t start = sound.find("finishedwin", sound.size() * 2 / 3) / page * page;
        folder.scribble(static_cast<std::streamoff>(start), std::string(page, '\7'));
    }
    SUBCASE("the first page") { folder.scribble(0, std::string(page, '\7')); }
    SUBCASE("the last page") { write(folder.file(), sound.substr(0, sound.size() - page)); }

    store::Store kept(folder.path());
    CHECK(fault_of(kept) == store::FaultKind::Damaged);
    check_samples(kept);
    CHECK(kept.load().games.size() > games - 40);
    CHECK(kept.fault()->salvaged.kept.games == std::ssize(kept.load().games));
}

TEST_CASE("a record that no version wrote is damage, whenever it is met") {
    for (const char* const harm :
         {"UPDATE games SET start = '1 1/2 0' WHERE id = 3", "UPDATE games SET mode = 'chess' WHERE id = 3",
          "UPDATE games SET moves = 'many' WHERE id = 3", "UPDATE moves SET moves = '1:0' WHERE game = 3",
          "UPDATE moves SET moves = '200:0' WHERE game = 3", "DELETE FROM moves WHERE game = 3",
          "UPDATE games SET goal = '1 2/3 0' WHERE id = 3"}) {
        INFO(std::string(harm));
        const SavedFolder folder;
        store::Store kept(folder.path());
        save(kept, stored(3, sample_challenge()));
        folder.run_sql(harm);
        const std::string damaged = contents(folder.file());

        CHECK_FALSE(kept.game(store::GameId{3}));
        REQUIRE(fault_of(kept) == store::FaultKind::Damaged);
        CHECK(contents(kept.fault()->file) == damaged);
        store::Store next(folder.path());
        check_samples(next);
        CHECK(next.load().games.size() == 2);
    }
}

TEST_CASE("a sound file that another tool has altered is never set aside") {
    for (const char* const change : {"DROP TABLE summaries", "ALTER TABLE settings ADD COLUMN note",
                                     "ALTER TABLE games RENAME COLUMN score TO points"}) {
        INFO(std::string(change));
        const SavedFolder folder;
        folder.run_sql(change);
        const std::string before = contents(folder.file());
        store::Store kept(folder.path());
        CHECK(kept.load().games.size() == 2);
        save(kept, store::PutSetting{"twin", "ru"});
        CHECK(fault_of(kept) == store::FaultKind::Unavailable);
        CHECK(kept.load().settings.size() == 2);
        CHECK(folder.files_set_aside() == 0);
        CHECK(contents(folder.file()) == before);
    }
}

TEST_CASE("a database that another tool put in WAL mode makes a backup that restores") {
    const SavedFolder folder;
    folder.run_sql("PRAGMA journal_mode = WAL");
    store::Store kept(folder.path());
    save(kept, stored(5, sample_challenge()));
    SUBCASE("a backup") {
        const auto backup = kept.export_to(folder.path(), store::Export::Backup, sample_day).file;
        CHECK(store::Store().restore(backup).games == 3);
    }
    SUBCASE("the file itself") { CHECK(store::Store().restore(folder.file()).games == 3); }
}

#ifndef _WIN32  // where AppData is private already
TEST_CASE("only its owner can read the data folder") {
    const SavedFolder folder;
    std::filesystem::permissions(folder.path(), Perms::all);
    CHECK_FALSE(store::Store(folder.path()).fault());
    CHECK(std::filesystem::status(folder.path()).permissions() == Perms::owner_all);
}
#endif

TEST_CASE("two windows that meet the same damage set the file aside once and go on together") {
    const SavedFolder folder;
    store::Store left(folder.path());
    store::Store right(folder.path());
    folder.scribble(0, std::string(200, 'x'));
    save(left, store::PutSetting{"left", "1"});
    save(right, store::PutSetting{"right", "2"});
#ifdef _WIN32
    // The file cannot be renamed until both have let go of it, so the first catches up at its next try.
    left.retry();
#endif

    CHECK(folder.files_set_aside() == 1);
    const store::Contents both = store::Store(folder.path()).load();
    CHECK(both.settings.contains("left"));
    CHECK(both.settings.contains("right"));
}

#ifndef _WIN32  // which does not let an open database be deleted
TEST_CASE("a database that is deleted under an open window is written again") {
    const SavedFolder folder;
    store::Store kept(folder.path());
    std::filesystem::remove(folder.file());
    save(kept, store::PutSetting{"theme", "light"});
    CHECK_FALSE(kept.fault());
    store::Store next(folder.path());
    check_samples(next);
}
#endif

TEST_CASE("a newer version's database is left untouched, and play goes on in memory") {
    const SavedFolder folder;
    std::optional<store::Store> kept;
    std::string upgrade = "ALTER TABLE games ADD COLUMN mood; PRAGMA user_version = 99;";
    SUBCASE("found at the start") {}
    SUBCASE("known only to its write-ahead log") { upgrade = "PRAGMA journal_mode = WAL;" + upgrade; }
    SUBCASE("migrated while we are open") { kept.emplace(folder.path()); }
    folder.run_sql(upgrade);
    const std::string before = contents(folder.file());

    if (!kept) kept.emplace(folder.path());
    CHECK(kept->claim_games().empty());
    save(*kept, stored(5, sample_challenge()));
    kept->retry();
    CHECK(fault_of(*kept) == store::FaultKind::NewerVersion);
    CHECK(kept->game(store::GameId{5}) == sample_challenge());
    kept.reset();
    CHECK(contents(folder.file()) == before);
    CHECK(folder.files_set_aside() == 0);
}

TEST_CASE("on a full disk play goes on, and all is saved once there is room") {
    const SavedFolder folder;
    std::optional<store::Store> kept;
    SUBCASE("from the start") {}
    SUBCASE("in the middle of play") { kept.emplace(folder.path()); }
    {
        const FullDisk full;
        if (!kept) kept.emplace(folder.path());
        save(*kept, stored(5, sample_challenge()));
        kept->retry();
    }
    CHECK(fault_of(*kept) == store::FaultKind::DiskFull);
    check_samples(*kept);
    CHECK(kept->game(store::GameId{5}) == sample_challenge());

    store::Store other(folder.path());
    save(other, store::PutSetting{"theme", "light"});
    kept->retry();
    CHECK_FALSE(kept->fault());
    CHECK(other.game(store::GameId{5}) == sample_challenge());
    CHECK(kept->load().settings.at("theme") == "light");
}

TEST_CASE("damage found on a full disk is told once there is room") {
    const TempFolder folder;
    write(folder.path() / store::database_name, "not a database");
    std::optional<store::Store> kept;
    {
        const FullDisk full;
        kept.emplace(folder.path());
    }
    CHECK(fault_of(*kept) == store::FaultKind::DiskFull);
    kept->retry();
    REQUIRE(fault_of(*kept) == store::FaultKind::Damaged);
    CHECK(contents(kept->fault()->file) == "not a database");
}

#ifndef _WIN32  // which has no such permissions
TEST_CASE("on a read-only disk the saved data shows, and play goes on") {
    const SavedFolder folder;
    const std::string before = contents(folder.file());
    const ReadOnlyFolder read_only(folder.path());

    store::Store kept(folder.path());
    CHECK(kept.claim_games().size() == 1);
    CHECK(fault_of(kept) == store::FaultKind::ReadOnly);
    save(kept, stored(5, sample_challenge()));
    check_samples(kept);
    CHECK(kept.game(store::GameId{5}) == sample_challenge());
    CHECK(contents(folder.file()) == before);

    CHECK(fault_of(store::Store(folder.path() / "new")) == store::FaultKind::ReadOnly);
}
#endif

TEST_CASE("a data folder that is a file gives a warning, and play goes on") {
    const TempFolder folder;
    write(folder.path() / "data", "mine");
    store::Store kept(folder.path() / "data");
    CHECK(fault_of(kept) == store::FaultKind::Unavailable);
    save_samples(kept);
    check_samples(kept);
    CHECK(contents(folder.path() / "data") == "mine");
}

TEST_CASE("what is played while another program holds the lock is saved when it lets go") {
    const SavedFolder folder;
    store::Store kept(folder.path());
    store::Database other(folder.file(), store::Database::Access::Write);
    other.run_script("BEGIN IMMEDIATE");
    save(kept, stored(5, sample_challenge()));
    CHECK(fault_of(kept) == store::FaultKind::Locked);

    other.run_script("COMMIT");
    kept.retry();
    CHECK_FALSE(kept.fault());
    CHECK(store::Store(folder.path()).game(store::GameId{5}) == sample_challenge());
}

}  // namespace fifteen::test
