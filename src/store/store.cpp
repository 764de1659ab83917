#include "store/store.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/clock.hpp"
#include "store/exports.hpp"
#include "store/fields.hpp"
#include "store/salvage.hpp"
#include "store/schema.hpp"

namespace fifteen::store {
namespace {

namespace fs = std::filesystem;
using Access = Database::Access;

[[noreturn]] void throw_system_error(std::error_code cause) { throw DatabaseError(fault_kind(cause), cause.message()); }

/// `Damaged` would tell the player that the file was set aside and that saving goes on.
Fault not_saving(const DatabaseError& error, const fs::path& file) {
    return {error.kind == FaultKind::Damaged ? FaultKind::Unavailable : error.kind, file, error.what()};
}

void check_file_header(const fs::path& file) {
    const auto input = InputFile::open(file);
    if (!input) {
        if (input.error().fault == FileFault::Missing) return;
        // Never `ReadOnly`, even if access is denied: that is for a file that can be read but not written.
        throw DatabaseError(FaultKind::Unavailable, input.error().cause.message());
    }
    std::string header(std::min<std::uint64_t>(input->size(), header_size), '\0');
    if (input->read(0, std::as_writable_bytes(std::span(header)))) check_header(header);
}

FileLock wait_for_lock(const fs::path& file) {
    constexpr int tries = 200;
    for (int i = 0; i < tries; ++i) {
        auto lock = FileLock::attempt(file);
        if (!lock) throw_system_error(lock.error().cause);
        if (lock->held()) return *lock;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw DatabaseError(FaultKind::Locked, "another window is repairing the database");
}

/// A connection may still hold pages that the file has lost, and is all there is of a database in memory.
std::string image_of(Database& open, const fs::path& file) {
    try {
        return open.bytes();
    } catch (const DatabaseError&) {
        return store::image_of(file);
    }
}

/// All but the further moves of a game in progress.
bool matters_to_other_windows(const Change& change) {
    const auto* const put = std::get_if<PutGame>(&change);
    return put == nullptr || put->entry.state != GameState::InProgress;
}

struct Backup {
    Database database;
    std::optional<SalvageCounts> salvaged;
};

Result<Backup, TransferFault> open_backup(const fs::path& file) {
    auto bytes = read_file(file, largest_database);
    if (!bytes)
        return bytes.error().fault == FileFault::TooLarge ? TransferFault::NotABackup : TransferFault::CannotRead;
    const bool backed_up = file.extension() == backup_extension;
    if (std::error_code ignored; !backed_up && fs::exists(fs::path(file).concat("-wal"), ignored))
        *bytes = store::image_of(file);
    try {
        check_header(*bytes);
        Database backup = Database::from_bytes(*bytes);
        if (schema_version(backup) == 0) return TransferFault::NotABackup;
        migrate(backup);
        check_records(backup);
        return Backup{std::move(backup)};
    } catch (const DatabaseError& error) {
        if (error.kind == FaultKind::NewerVersion) return TransferFault::NewerVersion;
        if (backed_up) return TransferFault::NotABackup;
    }
    Salvage left = salvage(std::move(*bytes));
    if (left.counts.kept == RecordCounts{}) return TransferFault::NotABackup;
    return Backup{std::move(left.database), left.counts};
}

}  // namespace

/// Runs the work in a transaction, and again after a fault: on a repaired file if there is one, at last in memory.
template <class Work>
auto Store::guarded(Access access, Work work) {
    constexpr int tries = 3;
    for (int attempt = 1;; ++attempt) {
        try {
            if (on_disk_ && database_.moved()) throw DatabaseError(FaultKind::Unavailable, "the file was moved");
            Transaction transaction(database_, access);
            // A newer version may have migrated the file since we opened it.
            if (schema_version(database_) == 0) throw DatabaseError(FaultKind::Damaged, "the file was emptied");
            auto result = work();
            transaction.commit();
            return result;
        } catch (const DatabaseError& error) {
            if (attempt == tries) throw;
            const bool replaceable = error.kind == FaultKind::Damaged || database_.moved();
            move_to_memory(error);
            if (replaceable && attempt == 1) retry();
        }
    }
}

Store::Store(fs::path folder) : folder_(std::move(folder)), database_(empty_database()) {
    retry();
    // A file that cannot be written may still be read, to start from.
    if (on_disk_ || !fault_ || fault_->kind == FaultKind::NewerVersion || losses_ > 0) return;
    try {
        check_file_header(file());
        Database readable(file(), Access::Read);
        take_copy(readable);
    } catch (const DatabaseError&) {
        // It cannot even be read: we start from nothing, and `fault_` says why.
        database_ = empty_database();
    }
}

void Store::move_to_memory(const DatabaseError& error) {
    Database left = std::exchange(database_, empty_database());
    revision_.reset();
    if (error.kind == FaultKind::Damaged) {
        check_records_ = on_disk_;
        ++losses_;
        take_salvage(image_of(left, file()));
    } else {
        take_copy(left);
    }
    if (on_disk_ && !left.moved()) fault_ = not_saving(error, file());
    on_disk_ = false;
}

void Store::take_copy(Database& source) {
    whole_copy_ = false;
    try {
        Database copy = source.copy_in_memory();
        migrate(copy);
        check_pages(copy);
        if (!has_our_schema(copy)) throw DatabaseError(FaultKind::Unavailable, "the schema was altered");
        database_ = std::move(copy);
        whole_copy_ = true;
    } catch (const DatabaseError& error) {
        ++losses_;
        if (error.kind == FaultKind::Damaged || error.kind == FaultKind::Unavailable)
            take_salvage(image_of(source, file()));
    }
}

SalvageCounts Store::take_salvage(std::string image) {
    Salvage left = salvage(std::move(image));
    Transaction transaction(database_, Access::Write);
    merge(left.database, Source::Memory, database_);
    transaction.commit();
    return left.counts;
}

void Store::retry() {
    if (on_disk_ || folder_.empty()) return;
    try {
        try {
            move_to_file();
        } catch (const DatabaseError& error) {
            if (error.kind != FaultKind::Damaged) throw;
            set_aside(error);
            move_to_file();
        }
    } catch (const DatabaseError& error) {
        fault_ = not_saving(error, file());
    }
}

Database Store::open_file() {
    std::error_code cause;
    fs::create_directories(folder_, cause);
    if (cause) throw_system_error(cause);
    // Where this fails, as on a disk that has no permissions, the data is no less usable.
    fs::permissions(folder_, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, cause);
    check_file_header(file());
    Database disk(file(), Access::Write);
    schema_version(disk);
    // Before the first write, so that a damaged file is set aside just as it was found.
    check_pages(disk);
    migrate(disk);
    if (check_records_) check_records(disk);
    return disk;
}

void Store::move_to_file() {
    Database disk = open_file();
    take_window_id();
    {
        Transaction transaction(disk, Access::Write);
        schema_version(disk);
        merge(database_, Source::Memory, disk);
        if (read_revision(database_) != 0) disk.run("UPDATE revision SET number = number + 1");
        transaction.commit();
    }
    database_ = std::move(disk);
    on_disk_ = true;
    fault_ = std::exchange(damage_, std::nullopt);
    check_records_ = false;
    revision_.reset();
}

void Store::set_aside(const DatabaseError& error) {
    const FileLock repairing = wait_for_lock(folder_ / "locks" / "repair");
    try {
        check_records_ = true;
        // Another window may have met the damage first, and the file is then its sound replacement.
        (void)open_file();
        return;
    } catch (const DatabaseError& again) {
        if (again.kind != FaultKind::Damaged) throw;
    }
    const fs::path aside =
        unused_name(folder_, std::string(damaged_prefix) + iso_date(day_of(SystemClock().wall())), ".db");
    std::error_code cause;
    fs::rename(file(), aside, cause);
    if (cause) throw_system_error(cause);
    // A journal left by the old name would be played into the new file.
    for (const char* const suffix : {"-journal", "-wal", "-shm"})
        fs::rename(fs::path(file()) += suffix, fs::path(aside) += suffix, cause);
    check_records_ = false;
    ++losses_;
    damage_ = {FaultKind::Damaged, aside, error.what(), take_salvage(store::image_of(aside))};
}

fs::path Store::lock_file(WindowId window) const {
    return folder_ / "locks" / ("window-" + std::to_string(static_cast<int>(window)));
}

void Store::take_window_id() {
    for (int n = 1; window_ == WindowId::None; ++n) {
        const auto lock = FileLock::attempt(lock_file(static_cast<WindowId>(n)));
        if (!lock) throw_system_error(lock.error().cause);
        if (!lock->held()) continue;
        window_lock_ = *lock;
        window_ = static_cast<WindowId>(n);
    }
}

bool Store::open_elsewhere(WindowId window) const {
    if (window == WindowId::None || window == window_ || folder_.empty()) return false;
    const auto lock = FileLock::attempt(lock_file(window));
    return lock && !lock->held();
}

void Store::advance_revision() {
    const std::int64_t before = read_revision(database_);
    database_.run("UPDATE revision SET number = number + 1");
    revision_ = revision_ == before ? std::optional(before + 1) : std::nullopt;
}

Contents Store::load() {
    return guarded(Access::Read, [&] {
        revision_ = read_revision(database_);
        return read_contents(database_);
    });
}

bool Store::stale() {
    return guarded(Access::Read, [&] { return revision_ != read_revision(database_); });
}

std::vector<PutGame> Store::claim_games() {
    return guarded(Access::Write, [&] {
        std::vector<GameId> left;
        for (Query row = database_.query(
                 "SELECT id, seat FROM games WHERE state = 'in-progress' ORDER BY changed DESC, number DESC");
             row.next();) {
            const GameId id{row.integer()};
            if (!open_elsewhere(static_cast<WindowId>(read_count(row)))) left.push_back(id);
        }
        std::vector<PutGame> claimed;
        for (const GameId id : left) {
            auto game = read_game(database_, id);
            if (!game) throw_damaged("game");
            const bool first =
                std::ranges::none_of(claimed, [&](const PutGame& other) { return other.game.mode == game->game.mode; });
            // The rest are freed, or they would seem to belong to the next window that takes their old id.
            database_.run("UPDATE games SET seat = ? WHERE id = ?", static_cast<int>(first ? window_ : WindowId::None),
                          id);
            if (first) claimed.push_back(std::move(*game));
        }
        // Always a write, so that a full or read-only disk shows before the first move.
        advance_revision();
        return claimed;
    });
}

void Store::write(std::span<const Change> changes) {
    guarded(Access::Write, [&] {
        for (const Change& change : changes) write_change(database_, change, {window_, SystemClock().wall()});
        if (std::ranges::any_of(changes, matters_to_other_windows)) advance_revision();
        return changes.size();
    });
}

std::optional<Game> Store::game(GameId id) {
    auto stored = guarded(Access::Read, [&] { return read_game(database_, id); });
    if (!stored) return std::nullopt;
    return std::move(stored->game);
}

Store::Exported Store::exported(Export format) {
    // From a copy, so that other windows can write meanwhile; checked, so that a backup always restores.
    const auto checked_copy = [&] {
        Database copy = guarded(Access::Read, [&] { return database_.copy_in_memory(); });
        check_records(copy);
        return copy;
    };
    Database copy;
    try {
        copy = checked_copy();
    } catch (const DatabaseError& error) {
        move_to_memory(error);
        retry();
        copy = checked_copy();
    }
    return {export_bytes(copy, format), static_cast<int>(*copy.number("SELECT count(*) FROM games"))};
}

Transfer Store::export_to(const fs::path& folder, Export format, Date today) {
    const Exported all = exported(format);
    Transfer done{.file = unused_name(folder, "fifteen-coach-" + iso_date(today), export_extensions[format]),
                  .games = all.games};
    const auto error = write_atomically(done.file, all.bytes);
    if (error) done.fault = error->fault == FileFault::NoRoom ? TransferFault::NoRoom : TransferFault::CannotWrite;
    return done;
}

Transfer Store::restore(const fs::path& backup) {
    auto source = open_backup(backup);
    if (!source) return {backup, source.error()};
    const int games = guarded(Access::Write, [&] {
        advance_revision();
        revision_.reset();
        return merge(source->database, Source::Backup, database_);
    });
    return {backup, std::nullopt, games, source->salvaged};
}

}  // namespace fifteen::store
