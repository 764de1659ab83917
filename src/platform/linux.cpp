#include "platform/system.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sched.h>
#include <semaphore.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <new>
#include <utility>

namespace fifteen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = ".draft-";

constexpr std::array stop_signals{SIGTERM, SIGINT, SIGHUP};
/// A signal's handler can reach nothing but globals, and may do little more than post a semaphore.
struct StopSignal {
    std::atomic<int> number{0};
    sem_t posted{};
};
StopSignal& stop_signal() {
    static constinit StopSignal only;
    return only;
}

void handle_stop_signals(void (*handler)(int)) {
    // One that is ignored, as under nohup, stays so.
    for (const int number : stop_signals)
        if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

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

/// The number after `label` in one of the kernel's files, or its first word when there is no label.
std::optional<std::uint64_t> kernel_figure(const fs::path& path, std::string_view label = {}) {
    std::ifstream file(path);
    for (std::string word; !label.empty() && word != label && file >> word;) {
    }
    std::uint64_t figure = 0;
    return file >> figure ? std::optional(figure) : std::nullopt;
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

std::optional<FileError> write_atomically(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.append(std::as_bytes(std::span(bytes)));
    return file.commit();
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

void AtomicFile::remove_leftovers(const fs::path& path) {
    const std::string prefix = path.filename().string().append(draft_mark);
    std::error_code code;
    std::error_code ignored;
    for (fs::directory_iterator entry(path.parent_path(), code), end; !code && entry != end; entry.increment(code))
        if (entry->path().filename().string().starts_with(prefix)) fs::remove(entry->path(), ignored);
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

HugeMemory::HugeMemory(std::size_t size) {
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    const bool large = size >= huge_page / 4;
    std::size_t room = large ? size + 2 * huge_page : size + 1;
    void* start = ::mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    mapping_ = {start, Unmap{room}};
    if (large) {
        std::align(huge_page, size, start, room);
        ::madvise(start, room, MADV_HUGEPAGE);
    }
    bytes_ = {static_cast<std::byte*>(start), size};
}

void HugeMemory::Unmap::operator()(void* start) const { ::munmap(start, size); }

std::optional<std::uint64_t> available_memory() {
    std::optional<std::uint64_t> least;
    const auto limit_to = [&](std::uint64_t most, std::uint64_t used) {
        const std::uint64_t left = most - std::min(most, used);
        least = std::min(least.value_or(left), left);
    };
    if (const auto free = kernel_figure("/proc/meminfo", "MemAvailable:")) limit_to(*free * 1024, 0);
    if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        limit_to(limit.rlim_cur, kernel_figure("/proc/self/status", "VmSize:").value_or(0) * 1024);
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::/")) continue;
        for (fs::path group = line.substr(4);; group = group.parent_path()) {
            const fs::path folder = "/sys/fs/cgroup" / group;
            if (const auto most = kernel_figure(folder / "memory.max"))
                limit_to(*most, kernel_figure(folder / "memory.stat", "anon").value_or(0));
            if (!group.has_relative_path()) break;
        }
    }
    return least;
}

std::uint64_t peak_memory() { return kernel_figure("/proc/self/status", "VmHWM:").value_or(0) * 1024; }

int core_count() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::max(1, CPU_COUNT(&cores)) : 1;
}

void run_in_background() {
    const auto thread = static_cast<id_t>(::gettid());
    ::setpriority(PRIO_PROCESS, thread, ::getpriority(PRIO_PROCESS, thread) + 3);
}

fs::path unused_name(const fs::path& folder, const std::string& stem, std::string_view extension) {
    for (int n = 1;; ++n) {
        fs::path name = folder / (stem + (n == 1 ? "" : "-" + std::to_string(n)) + std::string(extension));
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

void ignore_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

StopRequests::StopRequests(void (*wake)()) {
    ::sem_init(&stop_signal().posted, 0, 0);
    try {
        waiter_ = std::jthread([wake] {
            while (::sem_wait(&stop_signal().posted) != 0) {
            }
            if (exit_code()) wake();
        });
    } catch (const std::system_error&) {
        // With no thread to wake the program, the signal had better end it.
        return;
    }
    handle_stop_signals([](int number) {
        std::signal(number, SIG_DFL);
        stop_signal().number = number;
        ::sem_post(&stop_signal().posted);
    });
}

StopRequests::~StopRequests() {
    handle_stop_signals(SIG_DFL);
    ::sem_post(&stop_signal().posted);
}

std::optional<int> StopRequests::exit_code() {
    constexpr int ended_by_signal = 128;
    const int number = stop_signal().number;
    return number != 0 ? std::optional(ended_by_signal + number) : std::nullopt;
}

// Xlib opens no input method when it is asked for one that does not exist; "none" would name its built-in one.
void bypass_input_method() { ::setenv("XMODIFIERS", "@im=unavailable", 1); }

}  // namespace fifteen
