#include "hosts/cli/program.hpp"

namespace fifteen::test {

TEST_CASE("tables says where the cache is") {
    const Ran ran = run_program({"tables", "--json"});
    CHECK(ran.exit == 0);
    const std::filesystem::path file = ran.record()["path"].get<std::string>();
    CHECK(file.parent_path() == cache_home() / "fifteen-coach");
    CHECK(ran.record()["bytes"] == std::filesystem::file_size(file));
    CHECK(run_program({"tables"}).says(file.string()));

    REQUIRE(ran.record()["files"].size() == 2);
    const Json five = run_program({"tables", "--size", "7x7", "--json"}).record();
    CHECK(five["files"] == Json::array({ran.record()["files"][1]}));
    CHECK(five["bytes"] == std::filesystem::file_size(five["path"].get<std::string>()));
    CHECK(five["bytes"] < 150'000'000);
    CHECK(run_program({"tables", "--size", "3x3"}).exit == 2);
}

TEST_CASE("on a large size bench adds up the paths found, and their bounds") {
    const Json row = run_program({"bench", "--size", "7x7", "--count", "2", "--budget", "0.5", "--json"}).record();
    CHECK(row["boards"] == 2);
    CHECK(row["proved"] == 0);
    CHECK(row["lower"] < row["moves"]);
    CHECK(row["first_ms"] > 0);
    CHECK(run_program({"bench", "--size", "7x7", "--work", "coach"}).exit == 2);
}

TEST_CASE("bench solves a table's boards, with the same nodes each time") {
    const std::string file = (source_folder() / "tests/engine/optimal/random-boards.tsv").string();
    int moves = 0;
    for (const std::string& line : lines(file)) moves += std::stoi(line.substr(line.rfind('\t')));
    const Json row = run_program({"bench", file, "--json"}).record();
    CHECK(row["boards"] == 200);
    CHECK(row["moves"] == moves);
    CHECK(row["p50_ms"] <= row["worst_ms"]);
    CHECK(row["nodes"] == run_program({"bench", file, "--json"}).record()["nodes"]);
}

TEST_CASE("bench runs the AVX2 kernel where there is one, unless FIFTEEN_KERNEL asks for the portable one") {
    const auto kernel = [] {
        return run_program({"bench", "--work", "random", "--count", "1", "--json"}).record()["kernel"];
    };
    setenv("FIFTEEN_KERNEL", "portable", 1);
    CHECK(kernel() == "portable");
    setenv("FIFTEEN_KERNEL", "", 1);
#ifdef __x86_64__
    CHECK(kernel() == (__builtin_cpu_supports("avx2") ? "avx2" : "portable"));
#endif
}

TEST_CASE("the boards that bench prints are the work that it measures") {
    for (const char* work : {"random", "coach"}) {
        const Json measured = run_program({"bench", "--work", work, "--count", "2", "--json"}).record();
        const Ran printed = run_program({"bench", "--work", work, "--count", "2", "--boards"});
        CHECK(run_program({"bench", "-", "--json"}, printed.out).record()["moves"] == measured["moves"]);
    }
}

TEST_CASE("bench refuses a line without a solvable board, by its number") {
    const Ran ran = run_program({"bench", "-"}, "1 2/3 0\n\n2 1/3 0\n");
    CHECK(ran.exit == 2);
    CHECK(ran.says("line 3"));
    CHECK(run_program({"bench", "-"}, "\n").exit == 2);
    CHECK(run_program({"bench", "-", "--work", "coach"}).exit == 2);
}

}  // namespace fifteen::test
