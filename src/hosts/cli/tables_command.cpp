#include "engine/optimal/solver.hpp"
#include "hosts/cli/commands.hpp"
#include "notation/read.hpp"

namespace fifteen::cli {

Exit run_tables(Call& call) {
    const std::optional<Size> wanted = call.options().size;
    if (wanted && !optimal::tables_serving(*wanted))
        throw Refusal(call.words()(MSG("Only boards of 4×4 and larger use the large tables.")));
    Json files = Json::array();
    bool saved = true;
    for (const optimal::TableKind kind : optimal::table_kinds) {
        if (wanted && optimal::tables_serving(*wanted) != kind) continue;
        const optimal::TableStatus status = call.wait_for_tables(optimal::size_of(kind));
        const std::string shown = notation::printable(call.solver().cache_file(kind).string());
        files.push_back({{"path", shown}, {"bytes", status.file_size}});
        saved = saved && status.file_size;
        if (status.file_size && !call.json())
            call.print(
                call.words()(MSG("The large tables are ready: {0} ({1} MB)"), shown, *status.file_size / 1'000'000));
    }
    if (call.json())
        call.print(
            json_line({{"path", files[0]["path"]}, {"ok", saved}, {"bytes", files[0]["bytes"]}, {"files", files}}));
    return saved ? Exit::Done : Exit::Failed;
}

}  // namespace fifteen::cli
