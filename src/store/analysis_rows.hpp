#pragma once

#include "records/analysis.hpp"
#include "store/database.hpp"

/// An analysis as a row, and a row for each of its variations.
namespace fifteen::store {

void write_analysis(Database& database, const Analysis& analysis, Timestamp changed);
void drop_analysis(Database& database, AnalysisId id);
/// Throws unless it is there, whole, with every move legal.
[[nodiscard]] Analysis read_analysis(Database& database, AnalysisId id);

}  // namespace fifteen::store
