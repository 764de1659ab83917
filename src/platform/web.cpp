// Memory and processors in a browser. Its files are Emscripten's, in memory; the page keeps a copy of the data.
#include <emscripten/heap.h>
#include <emscripten/threading.h>
#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include "platform/system.hpp"

namespace fifteen {

HugeMemory::HugeMemory(std::size_t size) {
    constexpr std::size_t cache_line = 64;
    const std::size_t room = (size / cache_line + 1) * cache_line;
    void* const start = std::aligned_alloc(cache_line, room);
    if (start == nullptr) throw std::bad_alloc();
    mapping_ = {std::memset(start, 0, room), Unmap{room}};
    bytes_ = {static_cast<std::byte*>(start), size};
}

void HugeMemory::Unmap::operator()(void* start) const { std::free(start); }

std::optional<std::uint64_t> available_memory() { return emscripten_get_heap_max() - ::mallinfo().uordblks; }

// WebAssembly's memory never shrinks.
std::uint64_t peak_memory() { return emscripten_get_heap_size(); }

int core_count() {
    // Each thread is a worker, with megabytes of its own.
    constexpr int most = 4;
    return std::clamp(emscripten_num_logical_cores(), 1, most);
}

// Workers have no priorities.
void run_in_background() {}

}  // namespace fifteen
