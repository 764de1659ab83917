#include "cli/command.hpp"

namespace fifteen::cli {

// In the order of --help.
std::vector<Command> commands() {
    return {
        open_command(),
        check_command(),
        study_command(),
    };
}

}  // namespace fifteen::cli
