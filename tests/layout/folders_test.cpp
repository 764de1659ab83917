#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

using Listed = std::set<std::string>;

Listed listed(const std::string& words) {
    std::istringstream stream(words);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// The folders, or single headers, that a folder of src may include besides its own.
Listed may_include(const std::string& folder) {
    const std::string core = "base platform puzzle records engine/optimal engine/method engine/coach engine/task ";
    const std::string state = core + "notation store i18n common common/words common/skills ";
    const std::string view = state + "toolkit common/view ";
    const std::map<std::string, std::string> lists{
        {"base", ""},
        {"platform", "base"},
        {"puzzle", "base"},
        {"engine/optimal", "base platform puzzle"},
        {"engine/method", "base puzzle"},
        {"records", "base puzzle engine/method"},
        {"engine/coach", "base puzzle records engine/optimal engine/method"},
        {"engine/task", "base puzzle engine/optimal engine/method"},
        {"notation", "base platform puzzle records"},
        {"store", "base platform puzzle records"},
        {"i18n", "base platform"},
        {"toolkit", "base i18n"},
        {"common/words", core + "notation i18n"},
        {"common/skills", core + "i18n"},
        {"common", state + "toolkit/preferences.hpp"},
        {"common/view", view},
        {"features/learn/script", core + "notation i18n common/words"},
        {"shell", view},
        {"hosts/desktop", "base platform records i18n toolkit common/settings.hpp shell"},
        {"hosts/web", "base toolkit shell store/archive.hpp"},
        {"hosts/cli", core + "notation store i18n common/store_words.hpp common/words features/learn/script"},
        {"hosts/windows", ""},
        {"hosts", "hosts/cli hosts/desktop"},
    };
    if (lists.contains(folder)) return listed(lists.at(folder));
    // A feature sees its own folders and no other feature's; its state knows no drawing.
    REQUIRE_MESSAGE(folder.starts_with("features/"), folder, " needs a list");
    const std::string own = folder.substr(0, folder.find('/', folder.find('/') + 1));
    return listed((folder == own + "/view" ? view : state) + own + " " + own + "/script");
}

struct Include {
    std::string file;
    std::string folder;
    std::string header;
};

std::vector<Include> includes(std::string_view opening) {
    const std::filesystem::path root = source_folder() / "src";
    std::vector<Include> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::filesystem::path file = entry.path().lexically_relative(root);
        if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
        for (const std::string& line : lines(entry))
            if (line.starts_with(opening)) {
                const std::string rest = line.substr(opening.size());
                found.push_back({file, file.parent_path(), rest.substr(0, rest.find_first_of("\">"))});
            }
    }
    REQUIRE_FALSE(found.empty());
    return found;
}

}  // namespace

TEST_CASE("a folder includes only what its own list allows") {
    for (const auto& [file, folder, header] : includes("#include \"")) {
        INFO(file, " includes ", header);
        const std::string from = header.substr(0, header.rfind('/'));
        if (from == folder || (folder == "shell" && from.starts_with("features/"))) continue;
        const Listed allowed = may_include(folder);
        CHECK((allowed.contains(from) || allowed.contains(header)));
    }
}

TEST_CASE("outside libraries and the system stay in their folders") {
    const std::map<std::string, std::string> homes{{"GLFW/", "hosts/desktop"},
                                                   {"glad/", "hosts/desktop"},
                                                   {"imgui", "toolkit shell hosts/desktop hosts/web"},
                                                   {"sqlite3", "store"},
                                                   {"CLI/", "hosts/cli"},
                                                   {"toml++", "features/learn/script"},
                                                   {"spdlog/", "base"},
                                                   {"md4c", "toolkit i18n"},
                                                   {"sys/", "platform"},
                                                   {"unistd", "platform"},
                                                   {"fcntl", "platform"},
                                                   {"iconv", "platform"},
                                                   {"X11/", "hosts/desktop"},
                                                   {"emscripten", "platform hosts/web"},
                                                   {"windows.h", "platform hosts/windows"}};
    for (const auto& [file, folder, header] : includes("#include <"))
        for (const auto& [library, folders] : homes) {
            INFO(file, " includes ", header);
            if (header.starts_with(library)) CHECK(listed(folders).contains(folder));
        }
}

TEST_CASE("the command line links nothing of the window") {
    const Listed linked = listed(FIFTEEN_CLI_LINKS);
    CHECK(linked.contains("fifteen_engine_optimal"));
    for (const char* library : {"PkgConfig::imgui", "imgui", "glfw"}) CHECK_FALSE(linked.contains(library));
}

}  // namespace fifteen::test
