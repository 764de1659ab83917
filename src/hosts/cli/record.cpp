#include "hosts/cli/record.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace fifteen::cli {

std::string Record::json(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string Record::json(double value) { return nlohmann::json(std::round(value * 1e6) / 1e6).dump(); }

}  // namespace fifteen::cli
