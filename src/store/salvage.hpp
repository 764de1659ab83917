#pragma once

#include "store/database.hpp"

namespace fifteen::store {

struct Salvage {
    /// Sound, in memory and with the latest schema.
    Database database;
    SalvageCounts counts;
};

/// Every valid record whose own rows are still in these bytes of a database file, whatever else of it is gone.
[[nodiscard]] Salvage salvage(std::string image);

/// The file's bytes, with what its write-ahead log adds if SQLite can still tell. The file is not changed.
[[nodiscard]] std::string image_of(const std::filesystem::path& file);

}  // namespace fifteen::store
