#include "common/store_words.hpp"

namespace fifteen {
namespace {

std::string transfer_failure(const Words& words, store::TransferFault fault, const std::string& file) {
    switch (fault) {
        case store::TransferFault::CannotWrite: return words(MSG("Could not write {0}"), file);
        case store::TransferFault::NoRoom: return words(MSG("There is no room on the disk for {0}"), file);
        case store::TransferFault::CannotRead: return words(MSG("Could not read {0}"), file);
        case store::TransferFault::NewerVersion:
            return words(MSG("Nothing was changed: {0} comes from a newer version of Fifteen Coach."), file);
        case store::TransferFault::NotABackup: break;
    }
    return words(MSG("Nothing was changed: {0} is not a Fifteen Coach backup, or is damaged."), file);
}

std::string counts_text(const Words& words, store::RecordCounts counts) {
    return words(MSG("{0} {0:game|games} and {1} other {1:record|records}"), counts.games, counts.others);
}

std::string salvage_text(const Words& words, const store::SalvageCounts& counts) {
    if (counts == store::SalvageCounts{}) return words(MSG("Nothing could be read from it."));
    if (counts.lost == store::RecordCounts{})
        return words(MSG("Kept: {0}. Nothing is known to be lost."), counts_text(words, counts.kept));
    return words(MSG("Kept: {0}. Lost: at least {1}."), counts_text(words, counts.kept),
                 counts_text(words, counts.lost));
}

}  // namespace

std::string unusable_data(const Words& words, const store::Fault& fault) {
    if (fault.kind == store::FaultKind::NewerVersion)
        return transfer_failure(words, store::TransferFault::NewerVersion, fault.file.string());
    return words(MSG("Nothing was changed: {0} cannot be used ({1})."), fault.file.string(), fault.cause);
}

std::string describe(const Words& words, const store::Fault& fault) {
    const std::string file = fault.file.string();
    switch (fault.kind) {
        case store::FaultKind::Damaged:
            return words(MSG("Your saved data was damaged. {0} The old file is set aside as {1}"),
                         salvage_text(words, fault.salvaged), file);
        case store::FaultKind::NewerVersion:
            return words(
                MSG("Your saved data comes from a newer version of Fifteen Coach and is left untouched. "
                    "You can play on, but nothing is saved until you update."));
        case store::FaultKind::DiskFull:
            return words(
                MSG("The disk is full. You can play on: free some space before you close the window, and "
                    "everything will be saved."));
        case store::FaultKind::ReadOnly:
            return words(MSG("Nothing is being saved, because {0} cannot be written. You can play on, and make a "
                             "backup on the Progress page."),
                         file);
        case store::FaultKind::Locked:
            return words(MSG("Another program has locked {0}. You can play on: everything will be saved once it "
                             "lets go."),
                         file);
        case store::FaultKind::Refused:
            return words(
                MSG("Nothing is being saved, because the browser will not keep this site’s data ({0}). You can play on, and make a backup on the Progress page."),
                fault.cause);
        case store::FaultKind::Unavailable: break;
    }
    return words(MSG("Nothing is being saved, because {0} cannot be used ({1}). You can play on, and make "
                     "a backup on the Progress page."),
                 file, fault.cause);
}

std::string export_result(const Words& words, const store::Transfer& transfer) {
    if (transfer.fault) return transfer_failure(words, *transfer.fault, transfer.file.string());
    return words(MSG("Saved {0} {0:game|games} to {1}"), transfer.games, transfer.file.string());
}

std::string restore_result(const Words& words, const store::Transfer& transfer) {
    if (transfer.fault) return transfer_failure(words, *transfer.fault, transfer.file.filename().string());
    if (transfer.salvaged)
        return words(MSG("Added {0} {0:game|games} from the damaged file. {1}"), transfer.games,
                     salvage_text(words, *transfer.salvaged));
    return words(MSG("The backup is restored: {0} {0:game|games} added."), transfer.games);
}

}  // namespace fifteen
