#pragma once

#include <modp_b64.h>
#include <zlib.h>

#include <string>
#include <vector>

namespace fifteen::test {

inline std::string packed(const std::string& text) {
    std::vector<Bytef> bytes(compressBound(text.size()));
    uLongf length = bytes.size();
    compress(bytes.data(), &length, reinterpret_cast<const Bytef*>(text.data()), text.size());
    return modp::b64_encode(reinterpret_cast<const char*>(bytes.data()), length);
}

inline std::string link_to(const std::string& json) { return "https://slidysim.github.io/replay?r=" + packed(json); }

inline std::string leaderboard_link(const std::string& size, const std::string& solves) {
    return link_to("[{" + size + R"(,"gameMode":"Standard"},")" + packed(solves) +
                   R"(",{},5000,3,3,"",-1,"alpha",false])");
}

}  // namespace fifteen::test
