#pragma once

#include "store/contents.hpp"
#include "store/database.hpp"

/// Our records as rows. The caller holds the transaction.
namespace fifteen::store {

/// Which open window a game in progress belongs to. Each holds the lock file of its seat, numbered from 1.
enum class Seat { Nobody = 0 };

/// Who makes a change, and when: of two versions of a game or a setting, a merge keeps the later.
struct Stamp {
    Seat seat = Seat::Nobody;
    Timestamp changed{};
};

void write_change(Database& database, const Change& change, Stamp stamp);

[[nodiscard]] Contents read_contents(Database& database);
[[nodiscard]] std::optional<PutGame> read_game(Database& database, GameId id);

/// Throws unless every page and every record, moves included, can be read.
void check_records(Database& database);

enum class Source {
    /// Our own changes, held in memory for a while: their games keep their seats.
    Memory,
    /// Its games in progress belong to no window.
    Backup,
    /// What cannot be read is passed over.
    DamagedFile,
};

/// Adds to `to` what `from` has and it lacks; ranks keep their best. Returns how many games were new.
int merge(Database& from, Source source, Database& to);

}  // namespace fifteen::store
