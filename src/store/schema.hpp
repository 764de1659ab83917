#pragma once

#include <span>

#include "store/database.hpp"

namespace fifteen::store {

/// Script N takes a database from schema version N to N + 1. A released script never changes: add another.
using Migrations = std::span<const std::string_view>;

[[nodiscard]] Migrations migrations();

/// 0 for an empty database. Throws `NewerVersion` past the last migration, and `Damaged` for another program's.
int schema_version(Database& database, Migrations known = migrations());

/// Runs the missing scripts in one transaction: all of them or none.
void migrate(Database& database, Migrations known = migrations());

/// In memory, with the latest schema.
[[nodiscard]] Database empty_database();

/// Checks a file's first bytes, before SQLite has had a chance to alter it. Throws as `schema_version` does.
void check_header(std::string_view first_bytes);
inline constexpr std::size_t header_size = 100;

/// What a file's first bytes say, as far as they have survived.
struct Header {
    std::size_t page_size = 4096;
    /// Known only if it is one of ours.
    std::optional<int> version;
    /// Another program's database.
    bool foreign = false;
};
[[nodiscard]] Header read_header(std::string_view first_bytes);

/// No larger file is read into memory, as a backup or for salvage.
inline constexpr std::size_t largest_database = std::size_t{1} << 30U;

/// Reads every page, and throws `Damaged` if they do not fit together.
void check_pages(Database& database);
/// Whether its tables and indexes are just those of the latest schema.
[[nodiscard]] bool has_our_schema(Database& database);

}  // namespace fifteen::store
