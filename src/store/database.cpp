#include "store/database.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <cstring>
#include <thread>

#include "platform/system.hpp"

namespace fifteen::store {
namespace {

/// Waits about two seconds for another window's lock. SQLite's own handler soon looks only every 100 ms, and then
/// misses the short gaps between a fast player's saves.
int wait_for_other_window(void* /*unused*/, int tries) {
    constexpr int most_tries = 1000;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return tries < most_tries ? 1 : 0;
}

[[noreturn]] void throw_error(sqlite3* connection, int code) {
    const int system_cause = errno;
    const std::string cause = connection != nullptr ? sqlite3_errmsg(connection) : sqlite3_errstr(code);
    switch (code) {
        // A sound file that another tool has altered gives these, and must not be set aside.
        case SQLITE_ERROR:
        case SQLITE_CONSTRAINT:
        case SQLITE_MISMATCH: throw DatabaseError(FaultKind::Unavailable, cause);
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: throw DatabaseError(FaultKind::Damaged, cause);
        case SQLITE_FULL: throw DatabaseError(FaultKind::DiskFull, cause);
        case SQLITE_PERM:
        case SQLITE_READONLY: throw DatabaseError(FaultKind::ReadOnly, cause);
        case SQLITE_BUSY:
        case SQLITE_LOCKED: throw DatabaseError(FaultKind::Locked, cause);
        default: break;
    }
    // SQLite does not record the system's error when a commit fails.
    const int recorded = sqlite3_system_errno(connection);
    throw DatabaseError(fault_kind(recorded != 0 ? std::error_code(recorded, std::system_category())
                                                 : std::error_code(system_cause, std::generic_category())),
                        cause);
}

void expect_ok(sqlite3* connection, int code) {
    if (code != SQLITE_OK) throw_error(connection, code);
}

void expect_ok(sqlite3_stmt* statement, int code) { expect_ok(sqlite3_db_handle(statement), code); }

}  // namespace

FaultKind fault_kind(std::error_code cause) {
    const FileFault fault = file_fault(cause);
    if (fault == FileFault::NoRoom) return FaultKind::DiskFull;
    return fault == FileFault::ReadOnly || fault == FileFault::Denied ? FaultKind::ReadOnly : FaultKind::Unavailable;
}

void Query::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Query::next() {
    column_ = 0;
    const int code = sqlite3_step(statement_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) expect_ok(statement_.get(), code);
    return code == SQLITE_ROW;
}

int Query::take_column(int type) {
    if (sqlite3_column_type(statement_.get(), column_) != type)
        throw DatabaseError(FaultKind::Damaged,
                            std::string("wrong type in column ") + sqlite3_column_name(statement_.get(), column_));
    return column_++;
}

std::int64_t Query::integer() { return sqlite3_column_int64(statement_.get(), take_column(SQLITE_INTEGER)); }

double Query::real() { return sqlite3_column_double(statement_.get(), take_column(SQLITE_FLOAT)); }

std::string_view Query::text() {
    const int column = take_column(SQLITE_TEXT);
    const auto* const start = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

bool Query::skip_null() {
    if (sqlite3_column_type(statement_.get(), column_) != SQLITE_NULL) return false;
    ++column_;
    return true;
}

std::optional<Query::Value> Query::value() {
    if (column_ == sqlite3_column_count(statement_.get())) return std::nullopt;
    if (skip_null()) return Value(std::nullopt);
    switch (sqlite3_column_type(statement_.get(), column_)) {
        case SQLITE_INTEGER: return Value(integer());
        case SQLITE_FLOAT: return Value(real());
        case SQLITE_TEXT: return Value(std::string(text()));
        default: return std::nullopt;
    }
}

void Query::bind(std::int64_t value) {
    expect_ok(statement_.get(), sqlite3_bind_int64(statement_.get(), ++bound_, value));
}

void Query::bind_real(double value) {
    expect_ok(statement_.get(), sqlite3_bind_double(statement_.get(), ++bound_, value));
}

void Query::bind(std::string_view value) {
    // A null pointer would bind NULL, not empty text.
    const char* const start = value.empty() ? "" : value.data();
    expect_ok(statement_.get(),
              sqlite3_bind_text64(statement_.get(), ++bound_, start, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(std::nullopt_t) { expect_ok(statement_.get(), sqlite3_bind_null(statement_.get(), ++bound_)); }

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database() { open(":memory:", SQLITE_OPEN_READWRITE); }

Database::Database(const std::filesystem::path& file, Access access) {
    // An absolute path is never taken for a URI.
    open(std::filesystem::absolute(file).string(),
         access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

void Database::open(const std::string& name, int flags) {
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    expect_ok(connection, code);
    sqlite3_busy_handler(connection, wait_for_other_window, nullptr);
    // Closing must not fold a newer version's write-ahead log into its file.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // A backup may come from anywhere, and is only data.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    // Salvage reads every page, and must find no old rows on those that were freed.
    sqlite3_exec(connection, "PRAGMA secure_delete = ON", nullptr, nullptr, nullptr);
}

Database Database::from_bytes(std::string_view bytes) {
    Database database;
    auto* const copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) throw std::bad_alloc();
    std::memcpy(copy, bytes.data(), bytes.size());
    // Memory has no write-ahead log, and SQLite refuses an image whose header asks for one.
    constexpr std::size_t journal_mode_offset = 18;
    if (bytes.size() > journal_mode_offset + 1) std::memset(copy + journal_mode_offset, 1, 2);
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    sqlite3* const connection = database.connection_.get();
    expect_ok(connection, sqlite3_deserialize(connection, "main", copy, size, size,
                                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    return database;
}

std::string Database::bytes() {
    // Serialising does not say why it fails.
    run("PRAGMA page_count");
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> image(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!image && size > 0) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(image.get()), static_cast<std::size_t>(size)};
}

Database Database::copy_in_memory() {
    Database copy;
    sqlite3* const target = copy.connection_.get();
    sqlite3_backup* const backup = sqlite3_backup_init(target, "main", connection_.get(), "main");
    if (backup == nullptr) throw_error(target, sqlite3_errcode(target));
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE) throw_error(target, code & 0xFF);
    return copy;
}

bool Database::moved() {
    int has_moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved != 0;
}

void Database::run_script(const std::string& sql) {
    expect_ok(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepare(std::string_view sql) {
    if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
    sqlite3_stmt* statement = nullptr;
    expect_ok(connection_.get(),
              sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    statements_[std::string(sql)].reset(statement);
    return statement;
}

Transaction::Transaction(Database& database, Database::Access access) : database_(database) {
    database_.run(access == Database::Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    sqlite3* const connection = database_.connection_.get();
    if (sqlite3_get_autocommit(connection) == 0) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() { database_.run("COMMIT"); }

}  // namespace fifteen::store
