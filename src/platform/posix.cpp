// Files and folders on every POSIX system, the browser's included. Nothing here may need more than POSIX and flock.
#include "platform/system.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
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

std::optional<FileError> make_parent(const fs::path& path) {
    std::error_code code;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), code);
    return code ? std::optional(file_error(path, code.value())) : std::nullopt;
}

}  // namespace

fs::path user_folder(UserFolder kind) {
    constexpr std::array variables{"XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"};
    constexpr std::array defaults{".local/share", ".cache", ".local/state"};
    const auto which = static_cast<std::size_t>(kind);
    if (const char* set = std::getenv(variables[which]); set != nullptr && *set == '/')
        return fs::path(set) / "fifteen-coach";
    return home_folder() / defaults[which] / "fifteen-coach";
}

fs::path downloads_folder() {
    std::error_code ignored;
    const fs::path downloads = home_folder() / "Downloads";
    return fs::is_directory(downloads, ignored) ? downloads : home_folder();
}

fs::path expand_home(const std::string& typed) {
    return typed == "~" || typed.starts_with("~/") ? home_folder().string() + typed.substr(1) : typed;
}

FileFault file_fault(std::error_code cause) {
    const int code = cause.value();
    if (code == ENOENT || code == ENOTDIR) return FileFault::Missing;
    if (code == EACCES || code == EPERM) return FileFault::Denied;
    if (code == EISDIR) return FileFault::IsFolder;
    if (code == ENOSPC || code == EDQUOT || code == EFBIG) return FileFault::NoRoom;
    return code == EROFS ? FileFault::ReadOnly : FileFault::Other;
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

void ignore_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

}  // namespace fifteen
