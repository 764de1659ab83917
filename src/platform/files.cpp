// What is the same on every system.
#include <cerrno>

#include "platform/system.hpp"

namespace fifteen {

namespace fs = std::filesystem;

fs::path unused_name(const fs::path& folder, const std::string& stem, std::string_view extension) {
    for (int n = 1;; ++n) {
        fs::path name = folder / (stem + (n == 1 ? "" : "-" + std::to_string(n)) + std::string(extension));
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

FileFault file_fault(std::error_code cause) {
    using enum std::errc;
    if (cause == no_such_file_or_directory || cause == not_a_directory) return FileFault::Missing;
    if (cause == permission_denied || cause == operation_not_permitted) return FileFault::Denied;
    if (cause == is_a_directory) return FileFault::IsFolder;
    if (cause == no_space_on_device || cause == file_too_large) return FileFault::NoRoom;
#ifdef EDQUOT
    if (cause.value() == EDQUOT) return FileFault::NoRoom;
#endif
    return cause == read_only_file_system ? FileFault::ReadOnly : FileFault::Other;
}

std::optional<FileError> make_parent(const fs::path& path) {
    std::error_code cause;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), cause);
    return cause ? std::optional(FileError{file_fault(cause), path, cause}) : std::nullopt;
}

std::optional<FileError> write_atomically(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.append(std::as_bytes(std::span(bytes)));
    return file.commit();
}

void AtomicFile::remove_leftovers(const fs::path& path) {
    const std::string prefix = path.filename().string().append(draft_mark);
    std::error_code code;
    std::error_code ignored;
    for (fs::directory_iterator entry(path.parent_path(), code), end; !code && entry != end; entry.increment(code))
        if (entry->path().filename().string().starts_with(prefix)) fs::remove(entry->path(), ignored);
}

}  // namespace fifteen
