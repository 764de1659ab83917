// Files, folders and text on every POSIX system, the browser's included. Nothing here may need more than POSIX and
// flock.
#include "platform/system.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <utility>

namespace fifteen {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
    const passwd* user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : ".";
}

FileError file_error(const fs::path& path, int code = errno) {
    const std::error_code cause(code, std::generic_category());
    return {file_fault(cause), path, cause};
}

std::shared_ptr<const int> open_descriptor(const fs::path& path, int flags) {
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor < 0) return nullptr;
    return {new int(descriptor), [](const int* owned) {
                ::close(*owned);
                delete owned;
            }};
}

/// The value of an XDG variable, which counts only if it is an absolute path.
std::optional<fs::path> folder_in_variable(const char* name) {
    const char* set = std::getenv(name);
    return set != nullptr && *set == '/' ? std::optional<fs::path>(set) : std::nullopt;
}

/// Desktops keep the name, which follows their language, in a line such as `XDG_DOWNLOAD_DIR="$HOME/Загрузки"`.
std::optional<fs::path> listed_downloads_folder() {
    constexpr std::string_view opening = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view home = "$HOME";
    std::ifstream list(folder_in_variable("XDG_CONFIG_HOME").value_or(home_folder() / ".config") / "user-dirs.dirs");
    std::optional<fs::path> listed;
    for (std::string line; std::getline(list >> std::ws, line);) {
        if (!line.starts_with(opening)) continue;
        const bool from_home = line.substr(opening.size()).starts_with(home);
        std::string name = from_home ? home_folder().string() : "";
        for (std::size_t i = opening.size() + (from_home ? home.size() : 0); i < line.size() && line[i] != '"'; ++i)
            name += line[i] == '\\' && i + 1 < line.size() ? line[++i] : line[i];
        if (name.starts_with('/')) listed = name;
    }
    return listed;
}

constexpr const char* native_utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

/// Nothing if the bytes are not in that encoding. The result has at most as many units as there are bytes.
template <class Text>
std::optional<Text> convert(std::string_view bytes, const char* from, const char* to) {
    const iconv_t converter = iconv_open(to, from);
    if (std::bit_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter, iconv_close);
    constexpr std::size_t unit = sizeof(typename Text::value_type);
    Text text(bytes.size(), 0);
    char* in = const_cast<char*>(bytes.data());
    char* out = reinterpret_cast<char*>(text.data());
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size() * unit;
    iconv(converter, &in, &in_left, &out, &out_left);
    if (in_left > 0) return std::nullopt;
    text.resize(text.size() - out_left / unit);
    return text;
}

}  // namespace

fs::path user_folder(UserFolder kind) {
    constexpr std::array variables{"XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"};
    constexpr std::array defaults{".local/share", ".cache", ".local/state"};
    const auto which = static_cast<std::size_t>(kind);
    return folder_in_variable(variables[which]).value_or(home_folder() / defaults[which]) / "fifteen-coach";
}

fs::path downloads_folder() {
    std::error_code ignored;
    for (const auto& folder : {folder_in_variable("XDG_DOWNLOAD_DIR"), listed_downloads_folder(),
                               std::optional(home_folder() / "Downloads")})
        if (folder && fs::is_directory(*folder, ignored)) return *folder;
    return home_folder();
}

fs::path expand_home(const std::string& typed) {
    return typed == "~" || typed.starts_with("~/") ? home_folder().string() + typed.substr(1) : typed;
}

Result<std::string, FileError> read_file(const fs::path& path, std::size_t limit) {
    const auto descriptor = open_descriptor(path, O_RDONLY);
    if (!descriptor) return file_error(path);
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (bytes.size() <= limit) {
        const ssize_t count = ::read(*descriptor, buffer.data(), buffer.size());
        if (count == 0) return bytes;
        if (count > 0) bytes.append(buffer.data(), count);
        if (count < 0 && errno != EINTR) return file_error(path);
    }
    return FileError{FileFault::TooLarge, path, std::make_error_code(std::errc::file_too_large)};
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)), error_(make_parent(path_)) {
    if (error_) return;
    // A limit on file size must be an error to report, not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    static std::atomic<int> drafts = 0;
    do {
        draft_ = path_.string().append(draft_mark) + std::to_string(::getpid()) + '-' + std::to_string(drafts++);
        descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ < 0) error_ = file_error(path_);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ < 0) return;
    ::unlink(draft_.c_str());
    ::close(descriptor_);
}

void AtomicFile::append(std::span<const std::byte> bytes) {
    while (!error_ && !bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) bytes = bytes.subspan(count);
        if (count < 0 && errno != EINTR) error_ = file_error(path_);
    }
}

std::optional<FileError> AtomicFile::commit(Flush flush) {
    if (!error_ && flush == Flush::Now && ::fsync(descriptor_) != 0) error_ = file_error(path_);
    if (!error_ && ::rename(draft_.c_str(), path_.c_str()) != 0) error_ = file_error(path_);
    if (error_) return error_;
    ::close(std::exchange(descriptor_, -1));
    return std::nullopt;
}

Result<InputFile, FileError> InputFile::open(const fs::path& path) {
    InputFile file;
    file.descriptor_ = open_descriptor(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.descriptor_ || ::fstat(*file.descriptor_, &status) != 0) return file_error(path);
    if (!S_ISREG(status.st_mode)) return file_error(path, S_ISDIR(status.st_mode) ? EISDIR : EINVAL);
    file.size_ = status.st_size;
    return file;
}

bool InputFile::read(std::uint64_t offset, std::span<std::byte> buffer) const {
    while (!buffer.empty()) {
        const ssize_t count = ::pread(*descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        buffer = buffer.subspan(count);
        offset += count;
    }
    return true;
}

Result<FileLock, FileError> FileLock::attempt(const fs::path& path) {
    if (const auto error = make_parent(path)) return *error;
    auto descriptor = open_descriptor(path, O_RDWR | O_CREAT);
    if (!descriptor) return file_error(path);
    FileLock lock;
    if (::flock(*descriptor, LOCK_EX | LOCK_NB) == 0)
        lock.descriptor_ = std::move(descriptor);
    else if (errno != EWOULDBLOCK)
        return file_error(path);
    return lock;
}

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

void report_without_window(const std::string& text) { std::cerr << text << '\n'; }

std::vector<std::string> start_command_line(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    std::ios::sync_with_stdio(false);
    return {argv + std::min(argc, 1), argv + argc};
}

std::string preferred_locales() {
    // In gettext's order of precedence.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') return value;
    return {};
}

std::optional<std::u32string> decode_text(std::string_view bytes, const std::string& encoding) {
    return convert<std::u32string>(bytes, encoding.c_str(), native_utf32);
}

std::string encode_utf8(std::u32string_view text) {
    const std::string_view bytes(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char32_t));
    return convert<std::string>(bytes, native_utf32, "UTF-8").value_or("");
}

}  // namespace fifteen
