#include "store/summary_row.hpp"

#include <fmt/ranges.h>

#include <ranges>

#include "records/summary.hpp"
#include "store/fields.hpp"

namespace fifteen::store {
namespace {

/// `pair done 23:19:2:0:5400 3,4;` for each: moves, par, slips, moves off the method, time, and then the tiles. One
/// text for all of a game's splits loads several times faster than a row for each.
std::string splits_text(const std::vector<Split>& splits) {
    std::string text;
    for (const Split& split : splits)
        text += fmt::format("{} {} {}:{}:{}:{}:{} {};", method::stage_kind_names[split.group.kind],
                            split_state_names[split.state], split.moves, split.par, split.slips, split.off_method,
                            split.time.count(), fmt::join(split.group.tiles | std::views::transform(number), ","));
    return text;
}

std::vector<Split> read_splits(Query& row, Size size) {
    std::vector<Split> splits;
    for (Numbers numbers(row.text()); !numbers.done();) {
        Split& split = splits.emplace_back(Split{.group = {value_named(numbers.word(), method::stage_kind_names)},
                                                 .state = value_named(numbers.word(), split_state_names),
                                                 .moves = numbers.count(),
                                                 .par = numbers.count(),
                                                 .slips = numbers.count(),
                                                 .off_method = numbers.count(),
                                                 .time = numbers.duration()});
        do split.group.tiles.push_back(numbers.tile(size));
        while (numbers.separator() == ',');
    }
    return splits;
}

}  // namespace

void write_summary(Database& database, GameId id, const Summary& summary) {
    const auto part = [&](int Balance::* figure) {
        return summary.balance ? std::optional(*summary.balance.*figure) : std::nullopt;
    };
    // Another window may have put the game back in progress since we read it.
    database.run(
        "INSERT OR REPLACE INTO summaries SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ? AND moves = ?",
        summary.slips, method_or_null(summary.method), order_or_null(summary.method), summary.shortest,
        splits_text(summary.splits), part(&Balance::remaining), part(&Balance::method_price), part(&Balance::slip_loss),
        id, summary.moves);
}

std::shared_ptr<const Summary> read_summary(Query& row, const GameEntry& entry) {
    const auto slips = read_count_or_null(row);
    if (!slips) return nullptr;
    Summary summary{.size = entry.size(),
                    .method = read_method_or_null(row),
                    .moves = entry.moves,
                    .shortest = read_count_or_null(row),
                    .slips = *slips,
                    .splits = read_splits(row, entry.size())};
    const auto remaining = read_count_or_null(row);
    if (remaining && summary.shortest)
        summary.balance = {entry.moves, *remaining, *summary.shortest, read_count(row), read_count(row)};
    return std::make_shared<const Summary>(std::move(summary));
}

}  // namespace fifteen::store
