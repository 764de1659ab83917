#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "hosts/cli/run.hpp"

namespace fifteen::cli {
namespace {

/// Easy deals need no large tables, so these runs leave the cache alone.
std::string on_easy_deals(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--level", "easy", "--seed", "5", "--count", "30"});
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    CHECK(run(arguments, {in, out, err}, {}) == 0);
    CHECK(err.str().empty());
    return out.str();
}

std::vector<nlohmann::json> study_objects(const std::string& output) {
    std::vector<nlohmann::json> objects;
    std::istringstream text(output);
    for (std::string line; std::getline(text, line);) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

}  // namespace

TEST_CASE("study prints a line for each player, whose stages add up to its mean") {
    std::string players;
    for (const auto& line : study_objects(on_easy_deals({"study", "--small-tables", "--json"}))) {
        players += line.at("player").get<std::string>() + ' ';
        double total = 0;
        for (const auto& stage : line.at("stage_means")) total += stage.at("mean").get<double>();
        CHECK(total == doctest::Approx(line.at("mean").get<double>()));
        CHECK(line.at("deals").get<int>() == 30);
    }
    CHECK(players == "single pairs rows rows-box corner fringe sideways better-order greedy ");
}

TEST_CASE("study --ladder prints a line for each rung, at one level or at three") {
    std::string rungs;
    for (const auto& line : study_objects(on_easy_deals({"study", "--ladder", "--small-tables", "--json"})))
        rungs += line.at("player").get<std::string>() + ' ';
    CHECK(rungs == "basic nearer single either-line steer either-end habits two-habits rows ");
    CHECK(on_easy_deals({"study", "--ladder", "--small-tables", "--lang", "en"}).find("“Three habits” saves") !=
          std::string::npos);

    std::stringstream text;
    const std::vector<std::string> whole{"study", "--ladder", "--count", "2", "--small-tables", "--json"};
    REQUIRE(run(whole, {text, text, text}, {}) == 0);
    const auto lines = study_objects(text.str());
    REQUIRE(lines.size() == 27);
    CHECK(lines.back().at("level").get<std::string>() == "master");
    CHECK(run(std::vector<std::string>{"study"}, {text, text, text}, {}) == 2);
}

TEST_CASE("study's figures are those of deal and solve on the same seed") {
    double moves = 0;
    double wins = 0;
    for (const auto& dealt : study_objects(on_easy_deals({"deal", "--small-tables", "--json"}))) {
        const std::vector<std::string> solve{
            "solve", dealt.at("board").get<std::string>(), "--method", "pairs", "--small-tables", "--json"};
        std::stringstream text;
        REQUIRE(run(solve, {text, text, text}, {}) == 0);
        const int length = nlohmann::json::parse(text.str()).at("length").get<int>();
        moves += length;
        wins += length <= dealt.at("limit").get<int>() ? 1 : 0;
    }
    const auto pairs = study_objects(on_easy_deals({"study", "--small-tables", "--json"})).at(1);
    CHECK(pairs.at("mean").get<double>() == doctest::Approx(moves / 30));
    CHECK(pairs.at("win_rate").get<double>() == doctest::Approx(wins / 30));
}

TEST_CASE("study reports to a person in either language") {
    CHECK(on_easy_deals({"study", "--small-tables", "--lang", "en"}).starts_with("Easy: 30 deals, seed 5\n"));
    CHECK(on_easy_deals({"study", "--small-tables", "--lang", "ru"}).starts_with("Лёгкий: 30 раскладов, серия № 5\n"));
}

}  // namespace fifteen::cli
