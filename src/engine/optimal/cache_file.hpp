#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <stop_token>

#include "platform/system.hpp"

namespace fifteen::optimal {

// A cache file is the bytes and then a checksum for each piece of them. The checksums also cover the version and each
// piece's place, so a file of another version, or with pieces exchanged, is as wrong as a damaged one.

[[nodiscard]] std::uint64_t cache_size(std::size_t bytes);

/// False if the file is missing or in any way not what `save_cache` wrote for this version and size, or if stopped;
/// `bytes` then holds rubbish. It is copied rather than mapped: what was checked cannot change afterwards, and it lies
/// on huge pages whatever the file system.
[[nodiscard]] bool load_cache(const std::filesystem::path& file, int version, std::span<std::byte> bytes,
                              const std::stop_token& stop);

/// Atomic. Writes nothing if stopped.
[[nodiscard]] std::optional<FileError> save_cache(const std::filesystem::path& file, int version,
                                                  std::span<const std::byte> bytes, const std::stop_token& stop);

}  // namespace fifteen::optimal
