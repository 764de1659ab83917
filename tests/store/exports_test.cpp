#include "store/exports.hpp"

#include <nlohmann/json.hpp>

#include "store/samples.hpp"

namespace fifteen::test {

TEST_CASE("the CSV has a header and a line for each game") {
    const TempFolder folder;
    store::Store kept;
    save_samples(kept);
    const store::Transfer done = kept.export_to(folder.path(), store::Export::Csv, sample_day);
    CHECK_FALSE(done.fault);
    CHECK(done.games == 2);
    CHECK(done.file == folder.path() / "fifteen-coach-2027-01-15.csv");
    const std::string deal = "2027-01-15T09:00:00.000Z,challenge,easy,18446744073709551614,4,4,pairs,sideways,";
    const std::string boards = "1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7,1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0,";
    CHECK(contents(done.file) ==
          "id,started,mode,level,seed,width,height,method,order,state,score,help,moves,limit,time_ms,shortest,"
          "remaining,method_price,slip_loss,slips,board,goal,tiles\r\n"
          "1," +
              deal + "finished,win,unassisted,22,44,5250,16,0,2,4,2," + boards +
              "10 13 9 5 6 10 14 15 8 11 12 8 11 7 15 11 7 12 8 7 11 15\r\n"
              "2," +
              deal + "in-progress,none,unassisted,5,44,1000,,,,,," + boards + "10 13 9 5 6\r\n");
}

TEST_CASE("a CSV field is quoted where it must be, and never runs as a formula") {
    CHECK(store::csv_field("plain") == "plain");
    CHECK(store::csv_field("a,\"b\"\n") == "\"a,\"\"b\"\"\n\"");
    CHECK(store::csv_field("=1+1") == "'=1+1");
    CHECK(store::csv_field("@SUM(1,2)") == "\"'@SUM(1,2)\"");
    CHECK(store::csv_field("-2+3") == "'-2+3");
    CHECK(store::csv_field("").empty());
}

TEST_CASE("the JSON holds every kind of record") {
    const TempFolder folder;
    store::Store kept;
    const auto exported = [&] {
        return nlohmann::json::parse(contents(kept.export_to(folder.path(), store::Export::Json, sample_day).file));
    };
    CHECK(exported()["games"] == nlohmann::json::array());
    save_samples(kept);
    save(kept, store::PutSetting{"odd", "\"\\\n\xFF"});

    const nlohmann::json all = exported();
    CHECK(all["format"] == "fifteen-coach-export");
    CHECK(all["version"] == 1);
    CHECK(all["settings"]["odd"] == "\"\\\n\uFFFD");
    CHECK(all["lessons"][0]["steps"]["set-up"] == 2);
    CHECK(all["games"][0]["tiles"][1] == 13);
    CHECK(all["games"][0]["times_ms"][21] == 5250);
    CHECK(all["games"][0]["stages"][0]["group"] == nlohmann::json{3, 4});
    CHECK(all["games"][1]["stages"].is_null());
    CHECK(all["attempts"][0]["drill"] == "pair-9-13");
    CHECK(all["cards"][0]["memory"]["stability"] == 2.5);
    CHECK(all["analyses"][0]["name"] == sample_analysis().name);
    CHECK(all["analyses"][0]["board"] == to_string(sample_deal()));
    CHECK(all["analyses"][0]["variations"][1] == nlohmann::json{{"name", "Через 6"}, {"tiles", {10, 13, 6}}});
}

TEST_CASE("an export never replaces a file, and says when it cannot be written") {
    const TempFolder folder;
    write(folder.path() / "fifteen-coach-2027-01-15.csv", "mine");
    store::Store kept;
    CHECK(kept.export_to(folder.path(), store::Export::Csv, sample_day).file.filename() ==
          "fifteen-coach-2027-01-15-2.csv");
    CHECK(contents(folder.path() / "fifteen-coach-2027-01-15.csv") == "mine");
    CHECK(kept.export_to(folder.path() / "fifteen-coach-2027-01-15.csv", store::Export::Csv, sample_day).fault ==
          store::TransferFault::CannotWrite);
}

TEST_CASE("a backup restores, adds to the present data, and adds nothing twice") {
    const TempFolder folder;
    store::Store old(folder.path() / "old");
    save_samples(old);
    const auto backup = old.export_to(folder.path(), store::Export::Backup, sample_day).file;
    const std::string bytes = contents(backup);

    store::Store present(folder.path() / "present");
    save(present, stored(3, sample_challenge(9), store::GameState::Abandoned));
    save(present, store::FinishLesson{"column", 2});
    CHECK(present.restore(backup).games == 2);
    CHECK(present.restore(backup).games == 0);
    check_samples(present);
    CHECK(present.game(store::GameId{3}) == sample_challenge(9));
    CHECK(present.load().lessons.at("column").rank == 2);
    CHECK(contents(backup) == bytes);

    save(old, stored(2, sample_challenge()));
    save(old, store::PutSetting{"language", "en"});
    CHECK(old.restore(backup).games == 0);
    CHECK(old.game(store::GameId{2}) == sample_challenge());
    CHECK(old.load().settings.at("language") == "en");
}

TEST_CASE("what is not a whole backup is refused and changes nothing") {
    const TempFolder folder;
    store::Store source;
    save_samples(source);
    const auto file = source.export_to(folder.path(), store::Export::Backup, sample_day).file;
    const std::string sound = contents(file);
    const auto altered = [&](const std::string& sql) {
        store::Database copy = store::Database::from_bytes(sound);
        copy.run_script(sql);
        return copy.bytes();
    };

    store::Store present(folder.path() / "present");
    for (const std::string& bytes :
         {std::string(), std::string("id,started\r\n"), std::string(9000, 'x'), sound.substr(0, sound.size() - 4096),
          altered("UPDATE moves SET moves = '1:0'"), altered("DROP TABLE cards")}) {
        write(file, bytes);
        CHECK(present.restore(file).fault == store::TransferFault::NotABackup);
    }
    write(file, altered("PRAGMA user_version = 99"));
    CHECK(present.restore(file).fault == store::TransferFault::NewerVersion);
    CHECK(present.restore(folder.path() / "missing").fault == store::TransferFault::CannotRead);
    CHECK(present.restore(folder.path()).fault == store::TransferFault::CannotRead);
    CHECK(present.load().settings.empty());
    CHECK_FALSE(present.fault());
}

}  // namespace fifteen::test
