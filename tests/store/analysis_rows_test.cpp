#include "store/analysis_rows.hpp"

#include "store/rows.hpp"
#include "store/samples.hpp"
#include "store/schema.hpp"

namespace fifteen::test {

TEST_CASE("saving an analysis again replaces it, and dropping it leaves no row") {
    store::Database database = store::empty_database();
    Analysis analysis = sample_analysis();
    store::write_analysis(database, analysis, sample_day);
    analysis.variations = {{"only", {}}};
    analysis.method.reset();
    store::write_analysis(database, analysis, sample_day);
    CHECK(store::read_contents(database).analyses == std::vector{analysis});
    store::drop_analysis(database, analysis.id);
    CHECK(store::read_contents(database).analyses.empty());
    CHECK(database.number("SELECT count(*) FROM variations") == 0);
}

TEST_CASE("of two versions of an analysis, a restore keeps the later") {
    store::Database earlier = store::empty_database();
    store::Database later = store::empty_database();
    Analysis renamed = sample_analysis();
    renamed.name = "later";
    store::write_analysis(earlier, sample_analysis(), sample_day);
    store::write_analysis(later, renamed, sample_day + Duration(1));
    store::merge(earlier, store::Source::Backup, later);
    store::merge(later, store::Source::Backup, earlier);
    CHECK(store::read_contents(later).analyses == std::vector{renamed});
    CHECK(store::read_contents(earlier).analyses == std::vector{renamed});
}

TEST_CASE("an analysis that no version wrote is damage, and the others are salvaged") {
    for (const std::string harm : {"UPDATE variations SET moves = '10 4' WHERE analysis = 3",
                                   "DELETE FROM variations WHERE analysis = 3 AND number = 1",
                                   "UPDATE analyses SET goal = '1 2/3 0' WHERE id = 3"}) {
        INFO(harm);
        store::Database database = store::empty_database();
        Analysis other = sample_analysis();
        other.id = AnalysisId{4};
        for (const Analysis& analysis : {sample_analysis(), other}) store::write_analysis(database, analysis, {});
        database.run_script(harm);
        CHECK_THROWS_AS(store::check_records(database), store::DatabaseError);
        store::Database rescued = store::empty_database();
        store::merge(database, store::Source::DamagedFile, rescued);
        CHECK(store::read_contents(rescued).analyses == std::vector{other});
    }
}

}  // namespace fifteen::test
