#include "store/analysis_rows.hpp"

#include <string>

#include "store/fields.hpp"

namespace fifteen::store {
namespace {

Variation read_variation(Query& row, Board board) {
    Variation variation{std::string(row.text()), {}};
    for (Numbers numbers(row.text()); !numbers.done();) {
        variation.moves.push_back(numbers.tile(board.size()));
        if (!board.slide(variation.moves.back())) throw_damaged("move");
    }
    return variation;
}

}  // namespace

void write_analysis(Database& database, const Analysis& analysis, Timestamp changed) {
    const auto id = static_cast<std::int64_t>(analysis.id);
    database.run(
        "INSERT INTO analyses VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE SET name = ?2, "
        "start = ?3, goal = ?4, method = ?5, method_order = ?6, saved = ?7, variations = ?8, "
        "changed = max(?9, changed + 1)",
        id, analysis.name, to_string(analysis.start), to_string(analysis.goal), method_or_null(analysis.method),
        order_or_null(analysis.method), analysis.saved, static_cast<int>(analysis.variations.size()), changed);
    database.run("DELETE FROM variations WHERE analysis = ?", id);
    for (int place = 0; const Variation& variation : analysis.variations) {
        std::string moves;
        for (const Tile tile : variation.moves) moves += (moves.empty() ? "" : " ") + std::to_string(number(tile));
        database.run("INSERT INTO variations VALUES (?, ?, ?, ?)", id, place++, variation.name, moves);
    }
}

void drop_analysis(Database& database, AnalysisId id) {
    database.run("DELETE FROM analyses WHERE id = ?", static_cast<std::int64_t>(id));
    database.run("DELETE FROM variations WHERE analysis = ?", static_cast<std::int64_t>(id));
}

Analysis read_analysis(Database& database, AnalysisId id) {
    const auto key = static_cast<std::int64_t>(id);
    Query head = database.query(
        "SELECT name, start, goal, method, method_order, saved, variations FROM analyses WHERE id = ?", key);
    if (!head.next()) throw_damaged("analysis");
    Analysis analysis{.id = id,
                      .name = std::string(head.text()),
                      .start = read_board(head),
                      .goal = read_board(head),
                      .method = read_method_or_null(head),
                      .saved = read_timestamp(head)};
    for (Query row = database.query("SELECT name, moves FROM variations WHERE analysis = ? ORDER BY number", key);
         row.next();)
        analysis.variations.push_back(read_variation(row, analysis.start));
    if (analysis.variations.empty() || std::ssize(analysis.variations) != read_count(head) ||
        analysis.goal.size() != analysis.start.size())
        throw_damaged("analysis");
    return analysis;
}

}  // namespace fifteen::store
