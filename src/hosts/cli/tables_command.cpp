#include "engine/optimal/solver.hpp"
#include "hosts/cli/commands.hpp"
#include "notation/read.hpp"

namespace fifteen::cli {

Exit run_tables(Call& call) {
    const optimal::TableStatus status = call.wait_for_tables();
    const std::filesystem::path file = call.solver().cache_file();
    const std::string shown = notation::printable(file.string());
    if (call.json())
        call.print(json_line({{"path", shown}, {"ok", status.file_size.has_value()}, {"bytes", status.file_size}}));
    else if (status.file_size)
        call.print(call.words()(MSG("The large tables are ready: {0} ({1} MB)"), shown, *status.file_size / 1'000'000));
    return status.file_size ? Exit::Done : Exit::Failed;
}

}  // namespace fifteen::cli
