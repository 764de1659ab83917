#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace fifteen::test {

std::filesystem::path source_folder() { return FIFTEEN_SOURCE_DIR; }
std::filesystem::path build_folder() { return FIFTEEN_BUILD_DIR; }

std::filesystem::path cache_home() {
    const char* chosen = std::getenv("FIFTEEN_TEST_CACHE");
    return chosen != nullptr ? std::filesystem::path(chosen) : build_folder() / "test-cache";
}

std::string contents(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> lines(const std::filesystem::path& file) {
    std::ifstream in(file);
    std::vector<std::string> found;
    for (std::string line; std::getline(in, line);) found.push_back(line);
    return found;
}

void write(const std::filesystem::path& file, std::string_view bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

TempFolder::TempFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("fifteen-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace fifteen::test
