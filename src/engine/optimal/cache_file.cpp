#include "engine/optimal/cache_file.hpp"

#include <xxhash.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "base/executor.hpp"

namespace fifteen::optimal {
namespace {

/// Small enough to be still in the processor's cache when it is checked.
constexpr std::size_t piece_size = std::size_t{256} << 10U;

std::size_t piece_count(std::size_t size) { return (size + piece_size - 1) / piece_size; }

template <class Byte>
std::span<Byte> piece_of(std::span<Byte> bytes, std::size_t piece) {
    return bytes.subspan(piece * piece_size, std::min(piece_size, bytes.size() - piece * piece_size));
}

std::uint64_t piece_checksum(std::span<const std::byte> bytes, int version, std::size_t piece) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), static_cast<std::uint64_t>(version) << 32U | piece);
}

}  // namespace

std::uint64_t cache_size(std::size_t bytes) { return bytes + piece_count(bytes) * sizeof(std::uint64_t); }

bool load_cache(const std::filesystem::path& file, int version, std::span<std::byte> bytes,
                const std::stop_token& stop) {
    std::vector<std::uint64_t> sums(piece_count(bytes.size()));
    const auto sum_bytes = std::as_writable_bytes(std::span(sums));
    const auto input = InputFile::open(file);
    if (!input || input->size() != cache_size(bytes.size()) || !input->read(bytes.size(), sum_bytes)) return false;

    // Each thread takes whole huge pages, so that none waits while another's page is cleared.
    constexpr std::size_t share = 8;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> sound = true;
    run_together(std::min(core_count(), 4), [&] {
        for (std::size_t first = 0; sound && (first = next.fetch_add(share)) < sums.size();)
            for (std::size_t piece = first; piece < std::min(first + share, sums.size()); ++piece) {
                const auto part = piece_of(bytes, piece);
                if (stop.stop_requested() || !input->read(piece * piece_size, part) ||
                    piece_checksum(part, version, piece) != sums[piece])
                    sound = false;
            }
    });
    return sound;
}

std::optional<FileError> save_cache(const std::filesystem::path& file, int version, std::span<const std::byte> bytes,
                                    const std::stop_token& stop) {
    AtomicFile output(file);
    std::vector<std::uint64_t> sums(piece_count(bytes.size()));
    for (std::size_t piece = 0; piece < sums.size(); ++piece) {
        if (stop.stop_requested()) return std::nullopt;
        sums[piece] = piece_checksum(piece_of(bytes, piece), version, piece);
        output.append(piece_of(bytes, piece));
    }
    output.append(std::as_bytes(std::span(sums)));
    // Waiting for the disk could hold up closing the window, and the checksums catch what a power cut leaves.
    return output.commit(AtomicFile::Flush::Later);
}

}  // namespace fifteen::optimal
