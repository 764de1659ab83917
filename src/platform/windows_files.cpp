// Files and folders on Windows.
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "platform/system.hpp"

namespace fifteen {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const bool known = SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found));
    const std::unique_ptr<wchar_t, decltype(&::CoTaskMemFree)> owner(found, ::CoTaskMemFree);
    return known ? std::optional(fs::path(found)) : std::nullopt;
}

fs::path home_folder() { return known_folder(FOLDERID_Profile).value_or("."); }

FileError file_error(const fs::path& path, std::error_code cause) { return {file_fault(cause), path, cause}; }

FileError file_error(const fs::path& path, DWORD code = ::GetLastError()) {
    // Windows refuses a folder as it does a forbidden file.
    if (std::error_code ignored; code == ERROR_ACCESS_DENIED && fs::is_directory(path, ignored))
        return file_error(path, std::make_error_code(std::errc::is_a_directory));
    if (code == ERROR_INVALID_NAME) code = ERROR_FILE_NOT_FOUND;
    return file_error(path, std::error_code(static_cast<int>(code), std::system_category()));
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor)); }

/// Others may still read, write, rename and delete the file, as they can elsewhere. Negative on failure.
int open_shared(const fs::path& path, DWORD access, DWORD creation) {
    const HANDLE file = ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    return file == INVALID_HANDLE_VALUE ? -1 : ::_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT);
}

std::shared_ptr<const int> open_descriptor(const fs::path& path, DWORD access, DWORD creation) {
    const int descriptor = open_shared(path, access, creation);
    if (descriptor < 0) return nullptr;
    return {new int(descriptor), [](const int* owned) {
                ::_close(*owned);
                delete owned;
            }};
}

DWORD one_transfer(std::size_t bytes) { return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 24U)); }

bool put_in_place(const fs::path& draft, const fs::path& path) {
    if (::MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    const DWORD refusal = ::GetLastError();
    // A file that someone is reading cannot be overwritten, but it can be moved aside.
    const fs::path aside = fs::path(draft) += "-old";
    if (std::error_code ignored;
        fs::is_regular_file(path, ignored) &&
        ::ReplaceFileW(path.c_str(), draft.c_str(), aside.c_str(), REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr)) {
        ::DeleteFileW(aside.c_str());
        return true;
    }
    // If it failed half way, the old file has the other name.
    ::MoveFileExW(aside.c_str(), path.c_str(), 0);
    ::SetLastError(refusal);
    return false;
}

}  // namespace

fs::path user_folder(UserFolder kind) {
    const auto folder = known_folder(kind == UserFolder::Data ? FOLDERID_RoamingAppData : FOLDERID_LocalAppData);
    return folder.value_or(home_folder()) / "fifteen-coach";
}

fs::path downloads_folder() {
    const auto downloads = known_folder(FOLDERID_Downloads);
    std::error_code ignored;
    return downloads && fs::is_directory(*downloads, ignored) ? *downloads : home_folder();
}

fs::path expand_home(const std::string& typed) {
    const bool from_home = typed == "~" || typed.starts_with("~/") || typed.starts_with("~\\");
    return from_home ? home_folder().string() + typed.substr(1) : typed;
}

Result<std::string, FileError> read_file(const fs::path& path, std::size_t limit) {
    const auto descriptor = open_descriptor(path, GENERIC_READ, OPEN_EXISTING);
    if (!descriptor) return file_error(path);
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (bytes.size() <= limit) {
        DWORD count = 0;
        if (!::ReadFile(handle_of(*descriptor), buffer.data(), buffer.size(), &count, nullptr) &&
            ::GetLastError() != ERROR_BROKEN_PIPE)
            return file_error(path);
        if (count == 0) return bytes;
        bytes.append(buffer.data(), count);
    }
    return FileError{FileFault::TooLarge, path, std::make_error_code(std::errc::file_too_large)};
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)), error_(make_parent(path_)) {
    if (error_) return;
    static std::atomic<int> drafts = 0;
    do {
        draft_ = path_.string().append(draft_mark) + std::to_string(::GetCurrentProcessId()) + '-' +
                 std::to_string(drafts++);
        descriptor_ = open_shared(draft_, GENERIC_WRITE, CREATE_NEW);
    } while (descriptor_ < 0 && ::GetLastError() == ERROR_FILE_EXISTS);
    if (descriptor_ < 0) error_ = file_error(path_);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ < 0) return;
    ::_close(descriptor_);
    ::DeleteFileW(draft_.c_str());
}

void AtomicFile::append(std::span<const std::byte> bytes) {
    while (!error_ && !bytes.empty()) {
        DWORD count = 0;
        if (!::WriteFile(handle_of(descriptor_), bytes.data(), one_transfer(bytes.size()), &count, nullptr))
            error_ = file_error(path_);
        bytes = bytes.subspan(count);
    }
}

std::optional<FileError> AtomicFile::commit(Flush flush) {
    if (!error_ && flush == Flush::Now && !::FlushFileBuffers(handle_of(descriptor_))) error_ = file_error(path_);
    if (error_) return error_;
    ::_close(std::exchange(descriptor_, -1));
    if (put_in_place(draft_, path_)) return std::nullopt;
    error_ = file_error(path_);
    ::DeleteFileW(draft_.c_str());
    return error_;
}

Result<InputFile, FileError> InputFile::open(const fs::path& path) {
    InputFile file;
    file.descriptor_ = open_descriptor(path, GENERIC_READ, OPEN_EXISTING);
    LARGE_INTEGER size{};
    if (!file.descriptor_ || !::GetFileSizeEx(handle_of(*file.descriptor_), &size)) return file_error(path);
    file.size_ = size.QuadPart;
    return file;
}

bool InputFile::read(std::uint64_t offset, std::span<std::byte> buffer) const {
    while (!buffer.empty()) {
        OVERLAPPED place{};
        place.Offset = static_cast<DWORD>(offset);
        place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
        DWORD count = 0;
        if (!::ReadFile(handle_of(*descriptor_), buffer.data(), one_transfer(buffer.size()), &count, &place) ||
            count == 0)
            return false;
        buffer = buffer.subspan(count);
        offset += count;
    }
    return true;
}

Result<FileLock, FileError> FileLock::attempt(const fs::path& path) {
    if (const auto error = make_parent(path)) return *error;
    auto descriptor = open_descriptor(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!descriptor) return file_error(path);
    FileLock lock;
    OVERLAPPED start{};
    if (::LockFileEx(handle_of(*descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start))
        lock.descriptor_ = std::move(descriptor);
    else if (::GetLastError() != ERROR_LOCK_VIOLATION)
        return file_error(path);
    return lock;
}

}  // namespace fifteen
