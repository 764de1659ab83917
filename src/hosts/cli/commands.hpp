#pragma once

#include "hosts/cli/call.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace fifteen::cli {

/// An option such as `--seed S`, or an operand such as `INPUT`.
struct Parameter {
    std::string name;
    /// What the help calls an option's value; a flag has none.
    std::string value;
    Message<> help;
    /// Adds it to the parser, bound to its member of the options.
    std::function<CLI::Option*(CLI::App&, Options&)> add_to;
    bool required = false;

    [[nodiscard]] bool is_operand() const { return !name.starts_with('-'); }
    [[nodiscard]] std::string spelling() const { return value.empty() ? name : name + ' ' + value; }
};

struct Command {
    /// Two words make a subcommand within another.
    std::string name;
    Message<> summary;
    Exit (*run)(Call&);
    std::vector<Parameter> parameters;
};

/// Both in the order of `--help`.
[[nodiscard]] std::vector<Command> commands();
[[nodiscard]] std::vector<Parameter> common_parameters();

Exit run_open(Call& call);
Exit run_check(Call& call);
Exit run_solve(Call& call);
Exit run_hint(Call& call);
Exit run_review(Call& call);
Exit run_deal(Call& call);
Exit run_study(Call& call);
Exit run_lessons_check(Call& call);
Exit run_export(Call& call);
Exit run_restore(Call& call);
Exit run_tables(Call& call);
Exit run_bench(Call& call);

}  // namespace fifteen::cli
