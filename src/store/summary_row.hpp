#pragma once

#include "store/database.hpp"

namespace fifteen::store {

inline constexpr std::string_view summary_columns =
    "slips, summaries.method, summaries.method_order, shortest, splits, remaining, method_price, slip_loss";

void write_summary(Database& database, GameId id, const Summary& summary);
/// Reads `summary_columns`; empty where they are null.
[[nodiscard]] std::shared_ptr<const Summary> read_summary(Query& row, const GameEntry& entry);

}  // namespace fifteen::store
