#include "support/shared_data.hpp"

#include <cstdlib>

#include "support/files.hpp"

namespace fifteen::test {

std::filesystem::path shared_data(std::string_view name) {
    const char* chosen = std::getenv("FIFTEEN_SHARED_DATA");
    return (chosen != nullptr ? std::filesystem::path(chosen) : source_folder().parent_path() / "shared" / "data") /
           name;
}

bool note_if_missing(std::string_view name) {
    if (std::filesystem::exists(shared_data(name))) return false;
    missing_shared_data().insert(shared_data(name));
    return true;
}

std::set<std::filesystem::path>& missing_shared_data() {
    static std::set<std::filesystem::path> files;
    return files;
}

}  // namespace fifteen::test
