#include <iomanip>

#include "hosts/cli/program.hpp"

namespace fifteen::test {
namespace {

struct Example {
    std::string command;
    /// What the page shows under a command that has a `$` prompt.
    std::string output;
};

/// From Markdown's code blocks, or the man page's.
std::vector<Example> examples_in(const std::filesystem::path& page) {
    std::vector<Example> examples;
    bool in_block = false;
    bool prompted = false;
    for (std::string line : lines(page)) {
        if (page.extension() != ".md") std::erase(line, '\\');
        if (line.starts_with("```") || line == ".nf" || line == ".fi") {
            in_block = !in_block;
            prompted = false;
        } else if (in_block && prompted && !line.starts_with("$ ")) {
            examples.back().output += line + '\n';
        } else if (in_block) {
            const std::string command = line.substr(line.starts_with("$ ") ? 2 : 0);
            const bool ours = command.substr(0, command.find(' ')).ends_with("fifteen-coach");
            if (ours) examples.push_back({command});
            prompted = ours && line.starts_with("$ ");
        }
    }
    return examples;
}

/// Runs each command of a pipeline on the output of the one before, and returns the last output.
std::string run_example(const std::string& pipeline) {
    // So many deals show all that the thousands in the docs do.
    constexpr int most_deals = 20;
    std::string output;
    std::istringstream commands(pipeline.substr(0, pipeline.find(" # ")));
    for (std::string command; std::getline(commands, command, '|');) {
        std::istringstream words(command);
        std::string word;
        words >> word;
        REQUIRE(word.ends_with("fifteen-coach"));
        std::vector<std::string> arguments;
        while (words >> std::quoted(word)) {
            const bool is_count = !arguments.empty() && arguments.back() == "--count";
            arguments.push_back(is_count ? std::to_string(std::min(std::stoi(word), most_deals)) : word);
        }
        const Ran ran = run_program(arguments, output);
        INFO(ran.err);
        CHECK(ran.exit == 0);
        CHECK_FALSE(ran.out.empty());
        output = ran.out;
    }
    return output;
}

/// The working folder while it lives, with the files that the examples name.
class ExampleFolder {
public:
    ExampleFolder() {
        std::filesystem::copy(source_folder() / "tests/fuzz/seeds/save.sav", folder_.path() / "game.sav");
        write(folder_.path() / "my-lesson.toml", contents(source_folder() / "lessons/first-moves.toml"));
        std::filesystem::current_path(folder_.path());
    }
    ~ExampleFolder() {
        std::error_code ignored;
        std::filesystem::current_path(before_, ignored);
    }

private:
    TempFolder folder_;
    std::filesystem::path before_ = std::filesystem::current_path();
};

}  // namespace

TEST_CASE("every command in the docs succeeds, and prints what they show") {
    std::vector pages{source_folder() / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "docs"))
        if (entry.is_regular_file()) pages.push_back(entry.path());
    const ExampleFolder folder;
    int commands = 0;
    int outputs = 0;
    for (const auto& page : pages)
        for (const Example& example : examples_in(page)) {
            INFO(page.string(), ": ", example.command);
            const std::string output = run_example(example.command);
            ++commands;
            if (example.output.empty()) continue;
            CHECK(output == example.output);
            ++outputs;
        }
    CHECK(commands >= 12);
    CHECK(outputs >= 1);
}

}  // namespace fifteen::test
