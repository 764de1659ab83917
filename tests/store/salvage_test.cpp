#include "store/salvage.hpp"

#include <set>

#include "store/samples.hpp"
#include "store/schema.hpp"

namespace fifteen::test {
namespace {

constexpr std::size_t page_bytes = 4096;

/// A database deep enough to have pages above its rows, and the bytes by which each row can be found in it.
struct Stocked {
    struct Marked {
        store::GameId id;
        Game game;
        std::vector<std::string> rows;
    };
    std::string image;
    std::vector<Marked> games;
    std::vector<std::string> setting_keys;

    explicit Stocked(int game_count) {
        const TempFolder folder;
        Random random(Seed{12});
        std::vector<store::Change> changes;
        for (int i = 0; i < game_count; ++i) {
            // Some are long enough to be stored in two parts.
            const Game game = wandering_game(classic_size, i % 20 == 0 ? 300 : 30, random);
            const store::PutGame put = stored(1000 + i, game, store::GameState::Abandoned);
            games.push_back({put.entry.id, game, {to_string(game.start)}});
            changes.emplace_back(put);
            changes.emplace_back(
                store::PutSummary{put.entry.id, std::make_shared<Summary>(sample_summary(game.length()))});
            setting_keys.push_back("key-" + std::to_string(1000 + i));
            changes.emplace_back(store::PutSetting{setting_keys.back(), std::string(40, 'v')});
        }
        store::Store(folder.path()).write(changes);
        image = contents(folder.path() / store::database_name);
        store::Database sound = store::Database::from_bytes(image);
        for (Marked& marked : games)
            for (store::Query row = sound.query("SELECT moves FROM moves WHERE game = ?", marked.id); row.next();)
                marked.rows.emplace_back(row.text());
    }

    /// Salvages the image with these pages zeroed, and holds the result to what a search of its bytes still finds.
    [[nodiscard]] store::SalvageCounts check_without(const std::set<std::size_t>& pages) const {
        std::string damaged = image;
        for (const std::size_t page : pages) damaged.replace(page * page_bytes, page_bytes, page_bytes, '\0');
        const auto survives = [&](const std::string& row) { return damaged.find(row) != std::string::npos; };
        store::Salvage saved = store::salvage(damaged);
        int whole = 0;
        int wrong = 0;
        for (const Marked& marked : games) {
            const auto kept = store::read_game(saved.database, marked.id);
            const bool expected = std::ranges::all_of(marked.rows, survives);
            whole += expected ? 1 : 0;
            wrong += kept.has_value() != expected || (kept && kept->game != marked.game) ? 1 : 0;
        }
        CHECK(wrong == 0);
        CHECK(saved.counts.kept.games == whole);
        CHECK(saved.counts.kept.others == std::ranges::count_if(setting_keys, [&](const std::string& key) {
                  return survives(key + std::string(40, 'v'));
              }));
        return saved.counts;
    }
};

}  // namespace

TEST_CASE("with any one page zeroed, every record whose rows survive is kept, and the rest are counted") {
    constexpr int games = 120;
    const Stocked stocked(games);
    int harmful = 0;
    for (std::size_t page = 0; page < stocked.image.size() / page_bytes; ++page) {
        CAPTURE(page);
        const store::SalvageCounts counts = stocked.check_without({page});
        CHECK(counts.kept.games + counts.lost.games == games);
        CHECK(counts.kept.others + counts.lost.others == games);
        harmful += counts.lost.games > 0 ? 1 : 0;
    }
    CHECK(harmful > 5);
}

TEST_CASE("two zeroed pages lose nothing that lies between them") {
    const Stocked stocked(120);
    const int pages = static_cast<int>(stocked.image.size() / page_bytes);
    Random random(Seed{2});
    for (int pair = 0; pair < 40; ++pair) {
        const std::size_t first = random.below(pages);
        const std::size_t second = random.below(pages);
        CAPTURE(first);
        CAPTURE(second);
        CHECK(stocked.check_without({first, second}).kept.games > 0);
    }
}

TEST_CASE("pages of noise are survived") {
    const Stocked stocked(40);
    Random random(Seed{3});
    for (int round = 0; round < 60; ++round) {
        std::string damaged = stocked.image;
        for (int i = 0; i < 40; ++i) {
            // Near a page's start, where its layout is described.
            const std::size_t page = random.below(static_cast<int>(damaged.size() / page_bytes));
            damaged[page * page_bytes + random.below(i % 2 == 0 ? 40 : page_bytes)] = static_cast<char>(random.next());
        }
        store::Salvage saved = store::salvage(damaged);
        CHECK_NOTHROW(store::check_records(saved.database));
    }
}

TEST_CASE("a game outlives a summary that is not valid") {
    const TempFolder folder;
    store::Store source(folder.path());
    save_samples(source);
    store::Database copy = store::Database::from_bytes(contents(source.file()));
    copy.run_script("UPDATE summaries SET splits = 'nonsense'");
    store::Salvage saved = store::salvage(copy.bytes());
    const auto kept = store::read_game(saved.database, store::GameId{1});
    REQUIRE(kept);
    CHECK(kept->game == sample_challenge());
    CHECK(kept->entry.summary == nullptr);
}

TEST_CASE("a damaged file of the first release is migrated as it is salvaged, header or no header") {
    store::Database released;
    store::migrate(released, store::migrations().first(1));
    released.run_script("INSERT INTO steps VALUES ('corner', 'escape', 3)");
    std::string image = released.bytes();
    SUBCASE("with it") {}
    SUBCASE("without it") { image.replace(0, page_bytes, page_bytes, '\0'); }
    store::Salvage saved = store::salvage(image);
    CHECK(store::read_contents(saved.database).lessons.at("corner-trap").steps.at("escape") == 3);
}

TEST_CASE("games left in a file that was set aside can be restored from it") {
    const Stocked stocked(60);
    const TempFolder folder;
    store::Database sound = store::Database::from_bytes(stocked.image);
    const auto index = static_cast<std::size_t>(
        sound.number("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'sqlite_autoindex_games_1'").value());
    const auto aside = folder.path() / "damaged-2026-01-01.db";
    write(aside, std::string(stocked.image).replace(index * page_bytes, page_bytes, page_bytes, '\0'));

    store::Store present(folder.path());
    const store::Transfer done = present.restore(aside);
    CHECK(done.games == 60);
    CHECK(done.salvaged == store::SalvageCounts{.kept = {60, 60}});
    CHECK(present.game(stocked.games.back().id) == stocked.games.back().game);
    CHECK(present.restore(aside).games == 0);
}

}  // namespace fifteen::test
