// Memory, processors and signals on Linux.
#include <sched.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <new>

#include "platform/linux_limits.hpp"
#include "platform/system.hpp"

namespace fifteen {
namespace {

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

}  // namespace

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
    if (const auto room = container_limits("/").memory) limit_to(*room, 0);
    return least;
}

std::uint64_t peak_memory() { return kernel_figure("/proc/self/status", "VmHWM:").value_or(0) * 1024; }

int core_count() {
    cpu_set_t cores;
    const int allowed = ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::max(1, CPU_COUNT(&cores)) : 1;
    static const std::optional<int> quota = container_limits("/").cores;
    return std::min(allowed, quota.value_or(allowed));
}

void run_in_background() {
    const auto thread = static_cast<id_t>(::gettid());
    ::setpriority(PRIO_PROCESS, thread, ::getpriority(PRIO_PROCESS, thread) + 3);
}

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

}  // namespace fifteen
