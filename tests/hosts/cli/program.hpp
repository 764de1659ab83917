#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "hosts/cli/run.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {

using Json = nlohmann::json;

/// What one run of the program did.
struct Ran {
    int exit = 0;
    std::string out;
    std::string err;
    std::optional<cli::Launch> launch;

    /// Throws unless every line of the output is JSON.
    [[nodiscard]] std::vector<Json> records() const {
        std::vector<Json> all;
        std::istringstream stream(out);
        for (std::string line; std::getline(stream, line);) all.push_back(Json::parse(line));
        return all;
    }
    [[nodiscard]] Json record() const { return Json::parse(out); }
    [[nodiscard]] bool says(std::string_view words) const { return (out + err).find(words) != std::string::npos; }
};

/// Runs the command line in this process, in English unless it says otherwise, on the tests' own folders.
inline Ran run_program(std::vector<std::string> arguments, const std::string& input = {}) {
    static const TempFolder data_home;
    setenv("XDG_CACHE_HOME", cache_home().c_str(), 1);
    setenv("XDG_DATA_HOME", data_home.path().c_str(), 1);
    for (const char* name : {"LANGUAGE", "LC_ALL"}) setenv(name, "C", 1);
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Ran ran;
    ran.exit = cli::run(arguments, {in, out, err}, [&](const cli::Launch& launch) {
        ran.launch = launch;
        return 0;
    });
    ran.out = out.str();
    ran.err = err.str();
    return ran;
}

}  // namespace fifteen::test
