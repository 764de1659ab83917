#include "common/store_words.hpp"
#include "hosts/cli/commands.hpp"
#include "store/store.hpp"

namespace fifteen::cli {
namespace {

[[noreturn]] void refuse_data(const Call& call, const store::Fault& fault) {
    throw Refusal(unusable_data(call.words(), fault), "storage");
}

/// Damage has been dealt with by now, so it is only told.
void warn_of_damage(Call& call, const store::Store& data) {
    if (data.fault() && data.fault()->kind == store::FaultKind::Damaged)
        call.warn(describe(call.words(), *data.fault()));
}

bool saving(const store::Store& data) { return !data.fault() || data.fault()->kind == store::FaultKind::Damaged; }

}  // namespace

Exit run_export(Call& call) {
    if (call.json() == call.options().csv) throw Refusal(call.words()(MSG("Give either --json or --csv.")));
    store::Store data(user_folder(UserFolder::Data));
    std::string text = data.exported(call.json() ? store::Export::Json : store::Export::Csv).bytes;
    if (!saving(data) && !data.holds_whole_copy()) refuse_data(call, *data.fault());
    warn_of_damage(call, data);
    if (text.ends_with('\n')) text.pop_back();
    call.print(text);
    return Exit::Done;
}

Exit run_restore(Call& call) {
    store::Store data(user_folder(UserFolder::Data));
    const store::Transfer done = data.restore(*call.options().operand);
    if (done.fault) throw Refusal(restore_result(call.words(), done), "backup");
    if (!saving(data)) refuse_data(call, *data.fault());
    warn_of_damage(call, data);
    Json record{{"games", done.games}};
    if (done.salvaged) record["lost"] = {{"games", done.salvaged->lost.games}, {"others", done.salvaged->lost.others}};
    call.print(call.json() ? json_line(record) : restore_result(call.words(), done));
    return Exit::Done;
}

}  // namespace fifteen::cli
