#include "hosts/cli/command.hpp"

namespace fifteen::cli {

// In the order of --help.
std::vector<Command> commands() {
    return {open_command(), check_command(), solve_command(),         hint_command(),   review_command(),
            deal_command(), study_command(), lessons_check_command(), tables_command(), bench_command()};
}

}  // namespace fifteen::cli
