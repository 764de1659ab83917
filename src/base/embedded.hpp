#pragma once

#include <string_view>
#include <vector>

/// Files compiled into the binary by src/embed.cmake.
namespace fifteen::embedded {

struct File {
    std::string_view name;
    std::string_view bytes;
};

[[nodiscard]] std::vector<File> lessons();
[[nodiscard]] std::vector<File> fonts();
[[nodiscard]] std::vector<File> icons();

}  // namespace fifteen::embedded
