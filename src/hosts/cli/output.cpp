#include "hosts/cli/output.hpp"

#include <algorithm>
#include <cmath>

namespace fifteen::cli {
namespace {

void round_fractions(Json& value) {
    if (value.is_number_float()) value = std::round(value.get<double>() * 1e6) / 1e6;
    if (!value.is_structured()) return;
    for (Json& item : value) round_fractions(item);
}

}  // namespace

std::string json_line(Json record) {
    round_fractions(record);
    return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::size_t shown_width(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; });
}

std::string columns(const Table& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], shown_width(row[i]));
    }
    std::string table;
    for (const auto& row : rows) {
        if (&row != &rows.front()) table += '\n';
        for (std::size_t i = 0; i < row.size(); ++i)
            table.append(row[i]).append(i + 1 < row.size() ? widths[i] + 2 - shown_width(row[i]) : 0, ' ');
    }
    return table;
}

}  // namespace fifteen::cli
