#include "store/schema.hpp"

#include <array>
#include <bit>

namespace fifteen::store {
namespace {

/// "15co", which tells our files from other programs' databases.
constexpr std::int64_t application_id = 0x3135636F;
constexpr std::size_t version_offset = 60;
constexpr std::size_t application_offset = 68;

constexpr std::string_view version_1 = R"sql(
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL, changed INTEGER NOT NULL);
CREATE TABLE lessons (lesson TEXT PRIMARY KEY, reached TEXT NOT NULL, rank INTEGER NOT NULL, changed INTEGER NOT NULL);
CREATE TABLE steps (lesson TEXT NOT NULL, step TEXT NOT NULL, rank INTEGER NOT NULL, PRIMARY KEY (lesson, step));
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, state TEXT NOT NULL, score TEXT NOT NULL,
    start TEXT NOT NULL, mode TEXT NOT NULL, help TEXT NOT NULL, method TEXT, method_order TEXT, level TEXT,
    seed INTEGER, move_limit INTEGER, listed INTEGER NOT NULL, moves INTEGER NOT NULL, time INTEGER NOT NULL,
    goal TEXT NOT NULL, started INTEGER, seat INTEGER NOT NULL, changed INTEGER NOT NULL);
CREATE TABLE moves (game INTEGER NOT NULL, part INTEGER NOT NULL, moves TEXT NOT NULL, PRIMARY KEY (game, part));
CREATE TABLE summaries (
    game INTEGER NOT NULL UNIQUE, slips INTEGER NOT NULL, method TEXT, method_order TEXT, shortest INTEGER,
    splits TEXT NOT NULL, remaining INTEGER, method_price INTEGER, slip_loss INTEGER);
CREATE TABLE attempts (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL, drill TEXT NOT NULL,
    family TEXT NOT NULL, occasion TEXT NOT NULL, outcome TEXT NOT NULL, par INTEGER NOT NULL,
    moves INTEGER NOT NULL, hints INTEGER NOT NULL, time INTEGER NOT NULL);
CREATE TABLE cards (
    number INTEGER PRIMARY KEY, board TEXT NOT NULL, method TEXT NOT NULL, method_order TEXT NOT NULL,
    loss INTEGER NOT NULL, made INTEGER NOT NULL, stability REAL, difficulty REAL, reviewed INTEGER,
    UNIQUE (board, method, method_order));
)sql";

constexpr std::string_view version_2 = R"sql(
ALTER TABLE attempts ADD COLUMN par_rule TEXT;
CREATE TABLE analyses (
    id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, start TEXT NOT NULL, goal TEXT NOT NULL, method TEXT,
    method_order TEXT, saved INTEGER NOT NULL, variations INTEGER NOT NULL, changed INTEGER NOT NULL);
CREATE TABLE variations (
    analysis INTEGER NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL, moves TEXT NOT NULL,
    PRIMARY KEY (analysis, number));

-- The corner lesson was split, and its steps' stars are copied to where the steps now are. The old rows stay.
INSERT OR IGNORE INTO steps SELECT 'corner-trap', step, rank FROM steps
    WHERE lesson = 'corner' AND step IN ('reversed', 'big-lap', 'small-lap', 'escape', 'anywhere');
INSERT OR IGNORE INTO steps SELECT 'corner-trap', 'small-board', rank FROM steps
    WHERE lesson = 'warm-up' AND step = 'escape';
INSERT OR IGNORE INTO steps SELECT 'mirror-setup', iif(lesson = 'corner', 'mirror', 'column'), rank FROM steps
    WHERE lesson IN ('corner', 'column') AND step = 'mirror';
INSERT OR IGNORE INTO lessons SELECT 'corner-trap', reached, rank, changed FROM lessons
    WHERE lesson = 'corner' AND reached IN ('reversed', 'big-lap', 'small-lap', 'escape', 'anywhere');
INSERT OR IGNORE INTO lessons SELECT 'corner-trap', '', rank, changed FROM lessons WHERE lesson = 'corner' AND rank > 0;
-- A finished first chapter stays finished, though the mirror now closes it and the 3x3 lesson has joined it.
INSERT OR IGNORE INTO lessons SELECT 'mirror-setup', '', rank, changed FROM lessons WHERE lesson = 'corner' AND 8 = (
    SELECT count(*) FROM lessons WHERE rank > 0 AND lesson IN (
        'first-moves', 'walk-the-blank', 'one-and-two', 'corner', 'second-row', 'column', 'last-six', 'whole-solve'));
INSERT INTO lessons SELECT 'warm-up', '', 1, changed FROM lessons WHERE lesson = 'mirror-setup' AND rank > 0
    ON CONFLICT DO UPDATE SET rank = max(rank, 1);
ALTER TABLE cards ADD COLUMN line TEXT;
ALTER TABLE cards ADD COLUMN aim TEXT;
ALTER TABLE games ADD COLUMN limit_basis TEXT;
)sql";

void refuse_newer(std::int64_t version, Migrations known) {
    if (version > std::ssize(known))
        throw DatabaseError(FaultKind::NewerVersion, "schema version " + std::to_string(version));
}

std::int32_t header_number(std::string_view header, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : header.substr(offset, 4)) value = value << 8U | static_cast<unsigned char>(byte);
    return static_cast<std::int32_t>(value);
}

}  // namespace

Migrations migrations() {
    static constexpr std::array scripts{version_1, version_2};
    return scripts;
}

int schema_version(Database& database, Migrations known) {
    // One statement, so that another window cannot create the schema between two of the three readings.
    Query row = database.query(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id");
    row.next();
    const std::int64_t version = row.integer();
    const std::int64_t application = row.integer();
    refuse_newer(version, known);
    const bool empty = version == 0 && row.integer() == 0;
    if (!empty && (version < 1 || application != application_id))
        throw DatabaseError(FaultKind::Damaged, "not a Fifteen Coach database");
    return static_cast<int>(version);
}

void migrate(Database& database, Migrations known) {
    if (schema_version(database, known) == std::ssize(known)) return;
    Transaction transaction(database, Database::Access::Write);
    // Asked again under the lock: another window may have been first.
    for (const std::string_view script : known.subspan(schema_version(database, known)))
        database.run_script(std::string(script));
    database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                        "; PRAGMA user_version = " + std::to_string(known.size()));
    transaction.commit();
}

Database empty_database() {
    Database database;
    migrate(database);
    return database;
}

void check_header(std::string_view first_bytes) {
    if (first_bytes.empty()) return;
    // SQLite would take a file of one byte for a new database.
    if (first_bytes.size() < header_size) throw DatabaseError(FaultKind::Damaged, "the file is cut short");
    if (header_number(first_bytes, application_offset) == application_id)
        refuse_newer(header_number(first_bytes, version_offset), migrations());
}

Header read_header(std::string_view first_bytes) {
    constexpr std::size_t page_size_offset = 16;
    Header header;
    if (first_bytes.size() < header_size || !first_bytes.starts_with("SQLite format 3")) return header;
    // Two bytes, in which 1 stands for 65,536.
    const auto size = static_cast<std::uint32_t>(header_number(first_bytes, page_size_offset)) >> 16U;
    if (std::has_single_bit(size) && (size == 1 || size >= 512)) header.page_size = size == 1 ? 65'536 : size;
    const int version = header_number(first_bytes, version_offset);
    header.foreign = header_number(first_bytes, application_offset) != application_id;
    if (!header.foreign && version >= 1 && version <= std::ssize(migrations())) header.version = version;
    return header;
}

bool has_our_schema(Database& database) {
    const auto schema = [](Database& of) {
        Query row = of.query("SELECT ifnull(group_concat(sql), '') FROM (SELECT sql FROM sqlite_master ORDER BY name)");
        row.next();
        return std::string(row.text());
    };
    Database ours = empty_database();
    return schema(database) == schema(ours);
}

void check_pages(Database& database) {
    Query verdict = database.query("PRAGMA quick_check(1)");
    const std::string text(verdict.next() ? verdict.text() : "no verdict");
    if (text != "ok") throw DatabaseError(FaultKind::Damaged, text);
}

}  // namespace fifteen::store
