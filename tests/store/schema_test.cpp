#include "store/schema.hpp"

#include "store/rows.hpp"
#include "store/salvage.hpp"
#include "store/samples.hpp"

namespace fifteen::test {
namespace {

std::string frozen_schema(std::size_t version) {
    return contents(source_folder() / "tests/store/frozen" / ("version-" + std::to_string(version) + ".sql"));
}

std::vector<std::string_view> with_migrations(std::initializer_list<std::string_view> more) {
    std::vector<std::string_view> all(store::migrations().begin(), store::migrations().end());
    all.insert(all.end(), more);
    return all;
}

}  // namespace

TEST_CASE("the database of every released version opens whole") {
    for (std::size_t version = 1; version <= store::migrations().size(); ++version) {
        const TempFolder folder;
        store::Database(folder.path() / store::database_name, store::Database::Access::Write)
            .run_script(frozen_schema(version));
        store::Store kept(folder.path());
        check_samples(kept, version);
        CHECK(kept.claim_games().size() == 1);
        save(kept, stored(5, sample_challenge()));
        CHECK_FALSE(kept.fault());
    }
}

TEST_CASE("an attempt keeps the rule of its par, beside the first release's attempts that have none") {
    const TempFolder folder;
    store::Database(folder.path() / store::database_name, store::Database::Access::Write).run_script(frozen_schema(1));
    Attempt ruled = sample_attempt();
    ruled.par_rule = ParRule::Taught;
    {
        store::Store kept(folder.path());
        save(kept, store::AddAttempt{store::AttemptId{8}, ruled});
    }
    CHECK(store::Store(folder.path()).load().attempts == std::vector{sample_attempt(), ruled});
}

TEST_CASE("a card keeps its line and aim, beside the first release's cards that have none") {
    const TempFolder folder;
    store::Database(folder.path() / store::database_name, store::Database::Access::Write).run_script(frozen_schema(1));
    const Path moves = tiles({10, 13, 9});
    const Board reached = *sample_deal().after(moves);
    Pattern nine(classic_size);
    nine.place(to_tile(9), reached.cell_of(to_tile(9)));
    const std::vector<Card> cards{
        sample_card(),
        {sample_deal(), {MethodId::Single}, 4, sample_day, {}, CardLine{nine, moves}},
        {sample_deal(), {MethodId::Rows}, 2, sample_day, sample_card().memory, CardLine{Pattern(reached), moves}}};
    {
        store::Store kept(folder.path());
        for (const Card& card : cards) save(kept, store::PutCard{card});
    }
    CHECK(store::Store(folder.path()).load().cards == cards);
}

TEST_CASE("attempts and cards are salvaged from a file of the first version") {
    store::Database damaged;
    damaged.run_script(frozen_schema(1));
    store::Database rescued = store::salvage(damaged.bytes()).database;
    CHECK(store::read_contents(rescued).attempts == std::vector{sample_attempt()});
    CHECK(store::read_contents(rescued).cards == std::vector{sample_card()});
}

TEST_CASE("migrations run in order, once each, and keep the data") {
    store::Database database;
    database.run_script(frozen_schema(1));
    const auto later =
        with_migrations({"ALTER TABLE games ADD COLUMN stars DEFAULT 1", "UPDATE games SET stars = stars + moves"});
    store::migrate(database, later);
    store::migrate(database, later);
    CHECK(store::schema_version(database, later) == std::ssize(later));
    CHECK(database.number("SELECT stars FROM games WHERE id = 1") == 23);
}

TEST_CASE("a migration that fails changes nothing") {
    store::Database database;
    database.run_script(frozen_schema(1));
    CHECK_THROWS_AS(store::migrate(database, with_migrations({"DELETE FROM games", "NOT SQL"})), store::DatabaseError);
    CHECK(store::schema_version(database) == 1);
    CHECK(database.number("SELECT count(*) FROM games") == 2);
}

}  // namespace fifteen::test
