#include <algorithm>
#include <array>
#include <map>

#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

constexpr std::array<std::string_view, 13> layers{"platform", "puzzle",   "notation", "optimal", "method",
                                                  "coach",    "training", "store",    "text",    "app",
                                                  "ui",       "desktop",  "cli"};

struct Include {
    std::string file;
    std::string folder;
    std::string header;
};

std::vector<Include> includes(std::string_view opening) {
    std::vector<Include> found;
    for (const auto& folder : std::filesystem::directory_iterator(source_folder() / "src")) {
        if (!folder.is_directory()) continue;
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
            for (const std::string& line : lines(file))
                if (line.starts_with(opening))
                    found.push_back({file.path().string(), folder.path().filename(), line.substr(opening.size())});
    }
    return found;
}

}  // namespace

TEST_CASE("a folder includes only those above it") {
    const auto all = includes("#include \"");
    REQUIRE_FALSE(all.empty());
    for (const Include& include : all) {
        INFO(include.file, " includes ", include.header);
        const auto* const own = std::ranges::find(layers, include.folder);
        REQUIRE(own != layers.end());
        CHECK(std::ranges::find(layers, include.header.substr(0, include.header.find('/'))) <= own);
    }
}

TEST_CASE("outside libraries and the system stay in their folders") {
    const std::map<std::string_view, std::vector<std::string_view>> homes{
        {"GLFW/", {"desktop"}}, {"glad/", {"desktop"}},   {"imgui", {"ui", "desktop"}},
        {"sqlite3", {"store"}}, {"CLI/", {"cli"}},        {"toml++", {"training"}},
        {"sys/", {"platform"}}, {"unistd", {"platform"}}, {"fcntl", {"platform"}}};
    for (const Include& include : includes("#include <"))
        for (const auto& [library, folders] : homes) {
            INFO(include.file, " includes ", include.header);
            if (include.header.starts_with(library)) CHECK(std::ranges::count(folders, include.folder) == 1);
        }
}

}  // namespace fifteen::test
