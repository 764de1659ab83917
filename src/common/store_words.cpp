#include "common/store_words.hpp"

#include "i18n/store_messages.hpp"

namespace fifteen::text {
namespace {

std::string transfer_failure(const Words& words, store::TransferFault fault, const std::string& file) {
    switch (fault) {
        case store::TransferFault::CannotWrite: return words(store_msg::cannot_write, file);
        case store::TransferFault::NoRoom: return words(store_msg::no_room, file);
        case store::TransferFault::CannotRead: return words(store_msg::cannot_read, file);
        case store::TransferFault::NewerVersion: return words(store_msg::newer_backup, file);
        case store::TransferFault::NotABackup: break;
    }
    return words(store_msg::not_a_backup, file);
}

}  // namespace

std::string describe(const Words& words, const store::Fault& fault) {
    const std::string file = fault.file.string();
    switch (fault.kind) {
        case store::FaultKind::Damaged: return words(store_msg::damaged, file);
        case store::FaultKind::NewerVersion: return words(store_msg::newer_version);
        case store::FaultKind::DiskFull: return words(store_msg::disk_full);
        case store::FaultKind::ReadOnly: return words(store_msg::read_only, file);
        case store::FaultKind::Locked: return words(store_msg::locked, file);
        case store::FaultKind::Unavailable: break;
    }
    return words(store_msg::unavailable, file, fault.cause);
}

std::string export_result(const Words& words, const store::Transfer& transfer) {
    if (transfer.fault) return transfer_failure(words, *transfer.fault, transfer.file.string());
    return words(store_msg::exported, transfer.games, transfer.file.string());
}

std::string restore_result(const Words& words, const store::Transfer& transfer) {
    if (transfer.fault) return transfer_failure(words, *transfer.fault, transfer.file.filename().string());
    return words(store_msg::restored, transfer.games);
}

}  // namespace fifteen::text
