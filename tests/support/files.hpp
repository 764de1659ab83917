#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fifteen::test {

[[nodiscard]] std::filesystem::path source_folder();
[[nodiscard]] std::filesystem::path build_folder();

/// A cache home that all tests share, so that the large tables are built once. They lie in its `fifteen-coach`.
[[nodiscard]] std::filesystem::path cache_home();

[[nodiscard]] std::string contents(const std::filesystem::path& file);
[[nodiscard]] std::vector<std::string> lines(const std::filesystem::path& file);
void write(const std::filesystem::path& file, std::string_view bytes);

/// An empty folder that is removed with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace fifteen::test
