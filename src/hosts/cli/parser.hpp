#pragma once

#include <CLI/CLI.hpp>

#include "hosts/cli/commands.hpp"

namespace fifteen::cli {

/// The table of commands as a CLI11 parser whose help and errors are in the user's language.
class Parser {
public:
    explicit Parser(Options& options);

    /// Fills in the options, or throws a Refusal.
    void parse(std::span<const std::string> arguments);

    /// Null if none was named.
    [[nodiscard]] const Command* command() const { return command_; }
    [[nodiscard]] bool wants_help() const { return app_.count("--help") > 0 || app_.got_subcommand("help"); }
    [[nodiscard]] std::string help() const { return app_.help(); }

private:
    void add_command(const Command& command);
    void hand_over_early_options();
    void apply_language();
    void take_leftovers();
    [[nodiscard]] Refusal missing_value(const std::string& option) const;
    [[nodiscard]] std::string help_call() const;

    Options* options_;
    std::vector<Command> commands_ = commands();
    CLI::App app_;
    const Command* command_ = nullptr;
    /// The parser of the command's last word, once that has been read.
    CLI::App* command_app_ = nullptr;
    /// What CLI11 has yet to read, last first.
    std::vector<std::string> unread_;
    /// How many of its leftovers came before the command.
    std::size_t early_count_ = 0;
};

}  // namespace fifteen::cli
