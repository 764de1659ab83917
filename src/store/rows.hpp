#pragma once

#include "store/contents.hpp"
#include "store/database.hpp"

/// Our records as rows. The caller holds the transaction.
namespace fifteen::store {

/// Which open window a game in progress belongs to. Each holds the lock file with its number, from 1. The
/// schema calls this column `seat`.
enum class WindowId { None = 0 };

/// Who makes a change, and when: of two versions of a game or a setting, a merge keeps the later.
struct Origin {
    WindowId window = WindowId::None;
    Timestamp changed{};
};

void write_change(Database& database, const Change& change, Origin origin);

[[nodiscard]] Contents read_contents(Database& database);
[[nodiscard]] std::optional<PutGame> read_game(Database& database, GameId id);
[[nodiscard]] std::int64_t read_revision(Database& database);

/// Throws unless every page and every record, moves included, can be read.
void check_records(Database& database);

enum class Source {
    /// Our own changes, held in memory for a while: their games stay with their windows.
    Memory,
    /// Its games in progress belong to no window.
    Backup,
    /// Rows found in a damaged file. An invalid record is passed over, and an invalid summary deleted.
    DamagedFile,
};

/// Adds to `to` what `from` has and it lacks; ranks keep their best. Returns how many games were new.
int merge(Database& from, Source source, Database& to);

}  // namespace fifteen::store
