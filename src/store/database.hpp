#pragma once

#include <concepts>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include "store/records.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace fifteen::store {

/// Thrown inside this folder only: `Store` turns it into a `Fault`.
struct DatabaseError : std::runtime_error {
    DatabaseError(FaultKind fault, const std::string& cause) : std::runtime_error(cause), kind(fault) {}
    FaultKind kind;
};

/// A prepared statement with its arguments bound. Values only ever reach SQL this way.
class Query {
public:
    explicit Query(sqlite3_stmt* statement) : statement_(statement) {}

    /// Moves to the next row; false at the end.
    bool next();

    /// Each of these reads the row's next column, and reports one of the wrong type as damage.
    [[nodiscard]] std::int64_t integer();
    [[nodiscard]] double real();
    /// Lasts until the next row.
    [[nodiscard]] std::string_view text();
    /// Passes over the next column if it is null.
    [[nodiscard]] bool skip_null();
    using Value = std::variant<std::nullopt_t, std::int64_t, double, std::string>;
    /// The next column, of any type; nothing for a blob, or past the last.
    [[nodiscard]] std::optional<Value> value();

    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind(std::nullopt_t);
    template <std::floating_point Real>
    void bind(Real value) {
        bind_real(value);
    }
    void bind(GameId id) { bind(static_cast<std::int64_t>(id)); }
    void bind(Seed seed) { bind(static_cast<std::int64_t>(seed)); }
    void bind(Duration time) { bind(time.count()); }
    void bind(Timestamp time) { bind(time.time_since_epoch()); }
    template <class T>
    void bind(const std::optional<T>& value) {
        if (value) return bind(*value);
        bind(std::nullopt);
    }

private:
    void bind_real(double value);
    int take_column(int type);

    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };
    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int bound_ = 0;
    int column_ = 0;
};

/// One SQLite connection.
class Database {
public:
    enum class Access { Read, Write };

    /// An empty database in memory.
    Database();
    Database(const std::filesystem::path& file, Access access);
    /// In memory, from the bytes of a database file.
    [[nodiscard]] static Database from_bytes(std::string_view bytes);

    [[nodiscard]] std::string bytes();
    [[nodiscard]] Database copy_in_memory();
    /// Whether the file has been renamed or removed since it was opened.
    [[nodiscard]] bool moved();

    void run_script(const std::string& sql);

    /// Statements are prepared once, so two queries with the same text may not be open together.
    template <class... Args>
    [[nodiscard]] Query query(std::string_view sql, const Args&... args) {
        Query query(prepare(sql));
        (query.bind(args), ...);
        return query;
    }
    template <class... Args>
    void run(std::string_view sql, const Args&... args) {
        query(sql, args...).next();
    }
    /// The first column of the first row, if there is one.
    template <class... Args>
    [[nodiscard]] std::optional<std::int64_t> number(std::string_view sql, const Args&... args) {
        Query row = query(sql, args...);
        if (!row.next() || row.skip_null()) return std::nullopt;
        return row.integer();
    }

private:
    friend class Transaction;
    void open(const std::string& name, int flags);
    sqlite3_stmt* prepare(std::string_view sql);

    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    Transaction(Database& database, Database::Access access);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& database_;
};

[[nodiscard]] FaultKind fault_kind(std::error_code cause);

}  // namespace fifteen::store
