// Memory, processors and requests to stop on Windows.
#include <windows.h>
// After windows.h, which it needs.
#include <psapi.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <new>

#include "platform/system.hpp"

namespace fifteen {
namespace {

std::atomic<void (*)()> wake_to_stop = nullptr;
std::atomic<bool> stop_asked = false;

/// Windows calls it on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
    const auto wake = wake_to_stop.load();
    if (wake == nullptr || stop_asked.exchange(true)) return FALSE;
    wake();
    // When the terminal is closing, returning would end the program before it has saved.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

// Large pages need a privilege that users do not have.
HugeMemory::HugeMemory(std::size_t size) {
    void* const start = ::VirtualAlloc(nullptr, size + 1, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (start == nullptr) throw std::bad_alloc();
    mapping_ = {start, Unmap{size}};
    bytes_ = {static_cast<std::byte*>(start), size};
}

void HugeMemory::Unmap::operator()(void* start) const { ::VirtualFree(start, 0, MEM_RELEASE); }

std::optional<std::uint64_t> available_memory() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    if (!::GlobalMemoryStatusEx(&status)) return std::nullopt;
    return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

std::uint64_t peak_memory() {
    PROCESS_MEMORY_COUNTERS counters{};
    return ::GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof counters) ? counters.PeakWorkingSetSize : 0;
}

int core_count() {
    DWORD_PTR own = 0;
    DWORD_PTR all = 0;
    return ::GetProcessAffinityMask(::GetCurrentProcess(), &own, &all) ? std::max(1, std::popcount(own)) : 1;
}

void run_in_background() { ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

StopRequests::StopRequests(void (*wake)()) {
    wake_to_stop = wake;
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

StopRequests::~StopRequests() {
    wake_to_stop = nullptr;
    ::SetConsoleCtrlHandler(on_console_event, FALSE);
}

std::optional<int> StopRequests::exit_code() {
    constexpr int interrupted = 130;
    return stop_asked ? std::optional(interrupted) : std::nullopt;
}

}  // namespace fifteen
