// SQL reaches a row only through the pages above it, and one bad page there hides thousands. So each page of rows is
// read alone, as the root of a table of our own making, and a row's types say which table it came from.
#include "store/salvage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "platform/system.hpp"
#include "store/rows.hpp"
#include "store/schema.hpp"

namespace fifteen::store {
namespace {

using Value = Query::Value;

struct FoundRow {
    std::int64_t rowid = 0;
    std::vector<Value> values;
};

struct TableShape {
    struct Column {
        std::string type;
        bool required = false;
        /// SQLite keeps its value as the row's id, and a null in its place.
        bool rowid = false;
    };
    std::string name;
    std::vector<Column> columns;
};

void ignoring_damage(const auto& read) {
    try {
        read();
    } catch (const DatabaseError&) {
        return;
    }
}

/// Whole pages, as many as there are: SQLite reads nothing from a file that is shorter than its header says.
void fit_header(std::string& image, std::size_t page_size) {
    constexpr std::size_t page_count_offset = 28;
    image.resize((image.size() + page_size - 1) / page_size * page_size);
    image.replace(page_count_offset, 4, 4, '\0');
}

void read_found_rows(Database& pages, std::vector<FoundRow>& rows) {
    for (Query id = pages.query("SELECT rowid FROM found"); id.next();)
        ignoring_damage([&] {
            FoundRow found{id.integer()};
            Query row = pages.query("SELECT * FROM found WHERE rowid = ?", found.rowid);
            if (!row.next()) return;
            while (auto value = row.value()) found.values.push_back(std::move(*value));
            rows.push_back(std::move(found));
        });
}

std::vector<FoundRow> rows_on_pages(std::string image, std::size_t page_size) {
    constexpr char page_of_rows = 0x0D;
    constexpr int most_columns = 32;
    // Past a row's last value comes the default, a blob, which no table of ours holds.
    std::vector<std::string> columns(most_columns);
    for (int i = 0; i < most_columns; ++i) columns[i] = fmt::format("c{} DEFAULT x''", i);
    Database first_page;
    first_page.run_script(
        fmt::format("PRAGMA page_size = {}; CREATE TABLE found ({})", page_size, fmt::join(columns, ",")));
    image.replace(0, page_size, first_page.bytes(), 0, page_size);
    fit_header(image, page_size);

    Database pages = Database::from_bytes(image);
    pages.run_script("PRAGMA cell_size_check = ON");
    std::vector<FoundRow> rows;
    for (std::size_t page = 1; page < image.size() / page_size; ++page) {
        if (image[page * page_size] != page_of_rows) continue;
        ignoring_damage([&] {
            pages.run_script(fmt::format(
                "PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = {}; PRAGMA writable_schema = RESET",
                page + 1));
            read_found_rows(pages, rows);
        });
    }
    return rows;
}

std::vector<TableShape> table_shapes(Database& database) {
    std::vector<TableShape> tables;
    for (Query row = database.query(
             "SELECT t.name, c.type, c.\"notnull\" AND c.dflt_value IS NULL, c.type = 'INTEGER' AND c.pk AND "
             "1 = (SELECT max(pk) FROM pragma_table_info(t.name)) FROM sqlite_master t, pragma_table_info(t.name) c "
             "WHERE t.type = 'table' AND t.name != 'revision' ORDER BY t.name, c.cid");
         row.next();) {
        const std::string name(row.text());
        if (tables.empty() || tables.back().name != name) tables.push_back({name});
        tables.back().columns.push_back({std::string(row.text()), row.integer() != 0, row.integer() != 0});
    }
    return tables;
}

bool fits(const Value& value, const TableShape::Column& column) {
    if (std::holds_alternative<std::nullopt_t>(value)) return !column.required;
    if (column.rowid) return false;
    if (std::holds_alternative<std::string>(value)) return column.type == "TEXT";
    return column.type == "REAL" || (column.type == "INTEGER" && std::holds_alternative<std::int64_t>(value));
}

bool fits(const FoundRow& row, const TableShape& table) {
    if (row.values.empty() || row.values.size() > table.columns.size()) return false;
    // A row that is older than a column ends before it.
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        if (!fits(i < row.values.size() ? row.values[i] : Value(std::nullopt), table.columns[i])) return false;
    // These two have the same types, but one ends in a rank and the other in a time.
    if (table.name != "steps" && table.name != "settings") return true;
    return (std::get<std::int64_t>(row.values[2]) <= best_rank) == (table.name == "steps");
}

/// The rows, as they are, in the tables of that schema version.
struct Sorted {
    Database database;
    int rows = 0;
};

Sorted sort_into_tables(const std::vector<FoundRow>& rows, int version) {
    Sorted sorted;
    migrate(sorted.database, migrations().first(version));
    Transaction transaction(sorted.database, Database::Access::Write);
    for (const TableShape& table : table_shapes(sorted.database)) {
        const std::string insert = fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table.name,
                                               fmt::join(std::string(table.columns.size(), '?'), ","));
        for (const FoundRow& row : rows) {
            if (!fits(row, table)) continue;
            Query query = sorted.database.query(insert);
            for (std::size_t i = 0; i < table.columns.size(); ++i) {
                const Value value = i < row.values.size() ? row.values[i] : Value(std::nullopt);
                std::visit([&](const auto& v) { query.bind(v); }, table.columns[i].rowid ? Value(row.rowid) : value);
            }
            query.next();
            ++sorted.rows;
        }
    }
    transaction.commit();
    return sorted;
}

/// With its header gone, the file's version is the oldest that has a place for the most rows.
Database sort_by_version(const std::vector<FoundRow>& rows, std::optional<int> known_version) {
    Sorted best = sort_into_tables(rows, known_version.value_or(1));
    for (int version = 2; !known_version && version <= std::ssize(migrations()); ++version)
        if (Sorted other = sort_into_tables(rows, version); other.rows > best.rows) best = std::move(other);
    return std::move(best.database);
}

int count_rows(Database& database, const std::string& table) {
    return static_cast<int>(database.number("SELECT count(*) FROM " + table).value_or(0));
}

/// Rows that are gone, but that a table's index still counts.
int missing_rows(Database& damaged, Database& sorted, const std::string& table) {
    int listed = 0;
    ignoring_damage([&] { listed = count_rows(damaged, table); });
    return std::max(0, listed - count_rows(sorted, table));
}

bool holds_other_records(const TableShape& table) {
    return table.name != "games" && table.name != "moves" && table.name != "summaries";
}

}  // namespace

Salvage salvage(std::string image) {
    Salvage saved{empty_database()};
    const Header header = read_header(image);
    if (header.foreign || image.size() <= header.page_size) return saved;
    Database sorted = sort_by_version(rows_on_pages(image, header.page_size), header.version);

    fit_header(image, header.page_size);
    Database damaged = Database::from_bytes(image);
    const int games = std::max(count_rows(sorted, "games") + missing_rows(damaged, sorted, "games"),
                               count_rows(sorted,
                                          "(SELECT id FROM games UNION SELECT game FROM moves "
                                          "UNION SELECT game FROM summaries)"));
    RecordCounts& kept = saved.counts.kept;
    RecordCounts& lost = saved.counts.lost;
    for (const TableShape& table : table_shapes(sorted))
        if (holds_other_records(table)) lost.others += missing_rows(damaged, sorted, table.name);

    migrate(sorted);
    Transaction transaction(saved.database, Database::Access::Write);
    kept.games = merge(sorted, Source::DamagedFile, saved.database);
    transaction.commit();
    lost.games = games - kept.games;
    for (const TableShape& table : table_shapes(sorted)) {
        if (!holds_other_records(table)) continue;
        kept.others += count_rows(saved.database, table.name);
        lost.others += missing_rows(sorted, saved.database, table.name);
    }
    return saved;
}

std::string image_of(const std::filesystem::path& file) {
    try {
        return Database(file, Database::Access::Read).bytes();
    } catch (const DatabaseError&) {
        auto bytes = read_file(file, largest_database);
        return bytes ? std::move(*bytes) : std::string();
    }
}

}  // namespace fifteen::store
