#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <vector>

#include "base/result.hpp"

/// All that the product needs from the operating system. src/CMakeLists.txt says which files implement it on which.
namespace fifteen {

enum class UserFolder { Data, Cache, State };

/// Our own folder of that kind, by the XDG rules or under AppData. It may not exist yet.
[[nodiscard]] std::filesystem::path user_folder(UserFolder kind);

/// Where a user would look for a file that we export: their Downloads if they have one, else their home.
[[nodiscard]] std::filesystem::path downloads_folder();

/// A path as typed, with a leading `~` standing for the user's home.
[[nodiscard]] std::filesystem::path expand_home(const std::string& typed);

/// `stem.extension`, or `stem-2.extension` and so on where that is taken.
[[nodiscard]] std::filesystem::path unused_name(const std::filesystem::path& folder, const std::string& stem,
                                                std::string_view extension);

enum class FileFault { Missing, Denied, IsFolder, TooLarge, NoRoom, ReadOnly, Other };
[[nodiscard]] FileFault file_fault(std::error_code cause);

struct FileError {
    FileFault fault = FileFault::Other;
    std::filesystem::path path;
    /// The system's own account, for the log and for `Other`.
    std::error_code cause;
};

/// Stops as soon as there is more than `limit` bytes, so an endless source is refused too.
[[nodiscard]] Result<std::string, FileError> read_file(const std::filesystem::path& path, std::size_t limit);

/// Makes the folders on the way to a file.
[[nodiscard]] std::optional<FileError> make_parent(const std::filesystem::path& path);

/// Makes the folders on the way. Whatever happens, the file has either its old contents or all of the new.
[[nodiscard]] std::optional<FileError> write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// An atomic write in pieces: the file appears at `commit`, and without that nothing is left behind.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// The first fault is kept for `commit` to report.
    void append(std::span<const std::byte> bytes);
    /// Only `Now` keeps the promise through a power cut too, by waiting for the disk.
    enum class Flush { Now, Later };
    [[nodiscard]] std::optional<FileError> commit(Flush flush = Flush::Now);

    /// Removes what killed writers of this file left. The caller must know that no writer is at work.
    static void remove_leftovers(const std::filesystem::path& path);

private:
    static constexpr std::string_view draft_mark = ".draft-";

    std::filesystem::path path_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
    std::optional<FileError> error_;
};

/// A file open for reading at any place, from any thread. It stays the same file when its name is given to another.
class InputFile {
public:
    [[nodiscard]] static Result<InputFile, FileError> open(const std::filesystem::path& path);

    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// False unless it filled the whole buffer.
    [[nodiscard]] bool read(std::uint64_t offset, std::span<std::byte> buffer) const;

private:
    std::shared_ptr<const int> descriptor_;
    std::uint64_t size_ = 0;
};

/// An exclusive lock among processes and threads. The system releases it when its holder dies.
class FileLock {
public:
    /// Never waits: holds nothing if someone else has the lock. Makes the file and its folders.
    [[nodiscard]] static Result<FileLock, FileError> attempt(const std::filesystem::path& path);

    [[nodiscard]] bool held() const { return descriptor_ != nullptr; }

private:
    std::shared_ptr<const int> descriptor_;
};

/// Zeroed memory, on huge pages where the system has them: random reads of a large table are much faster there.
class HugeMemory {
public:
    HugeMemory() = default;
    /// Throws std::bad_alloc.
    explicit HugeMemory(std::size_t size);

    [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }
    template <class T>
    [[nodiscard]] T* as() const {
        return reinterpret_cast<T*>(bytes_.data());
    }

private:
    struct Unmap {
        std::size_t size;
        void operator()(void* start) const;
    };
    std::unique_ptr<void, Unmap> mapping_;
    std::span<std::byte> bytes_;
};

/// Bytes that this process may still take, by the machine's, its container's and its own limits.
[[nodiscard]] std::optional<std::uint64_t> available_memory();
/// The most bytes that this process has held in memory.
[[nodiscard]] std::uint64_t peak_memory();
/// Cores that this process may use, by its affinity and its container's quota; at least 1.
[[nodiscard]] int core_count();
/// Makes the calling thread, and on Linux those that it starts, give way to the rest of the machine, for good.
void run_in_background();

/// Readies the standard streams for UTF-8, and gives the arguments after the program's name in it. Writing to a pipe
/// that nobody reads becomes an error on the stream, with `errno` at EPIPE, instead of the end of the process.
[[nodiscard]] std::vector<std::string> start_command_line(int argc, char** argv);
[[nodiscard]] bool errors_go_to_terminal();
/// To standard error, or in a message box where a program that was opened by its icon has none.
void report_without_window(const std::string& text);

/// The user's locales, best first and parted by colons, such as `uk:ru_RU.UTF-8` or `ru-RU:en-US`.
[[nodiscard]] std::string preferred_locales();

/// Nothing if the bytes are not in that encoding: a UTF by iconv's name for it, `WINDOWS-1251` or `WINDOWS-1252`.
[[nodiscard]] std::optional<std::u32string> decode_text(std::string_view bytes, const std::string& encoding);
[[nodiscard]] std::string encode_utf8(std::u32string_view text);

/// While it lives, a request to end the program, such as SIGTERM, calls `wake` from another thread instead, so that
/// the program can save first. A second one ends it at once. There may be only one of these at a time.
class StopRequests {
public:
    explicit StopRequests(void (*wake)());
    ~StopRequests();
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;

    /// Once a request has come: the exit code by which a shell knows it.
    [[nodiscard]] static std::optional<int> exit_code();

private:
    std::jthread waiter_;
};

}  // namespace fifteen
