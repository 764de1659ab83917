#pragma once

#include "store/database.hpp"

namespace fifteen::store {

[[nodiscard]] std::string export_bytes(Database& database, Export format);

/// Text as one CSV field: quoted where it must be, and led by `'` where a spreadsheet would run it as a formula.
[[nodiscard]] std::string csv_field(std::string_view text);

}  // namespace fifteen::store
