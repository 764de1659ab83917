#pragma once

#include "store/database.hpp"

namespace fifteen::store {

inline constexpr int export_format_version = 1;

[[nodiscard]] std::string_view export_extension(Export format);
[[nodiscard]] std::string export_bytes(Database& database, Export format);

/// Text as one CSV field: quoted where it must be, and led by `'` where a spreadsheet would run it as a formula.
[[nodiscard]] std::string csv_field(std::string_view text);

/// `2027-01-15`
[[nodiscard]] std::string date_text(Date date);
/// `2027-01-15T09:30:00.250Z`
[[nodiscard]] std::string time_text(Timestamp time);

}  // namespace fifteen::store
