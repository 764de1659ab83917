#include "store/mishaps.hpp"

#include <doctest/doctest.h>

#include <array>

#ifdef _WIN32

#include <process.h>
#include <sqlite3.h>

#include <cstdlib>

// Declared here, since the macros of windows.h would reach the other tests of a unity build.
extern "C" {
__declspec(dllimport) void SetLastError(unsigned long code);
__declspec(dllimport) int TerminateProcess(void* process, unsigned code);
}

namespace fifteen::test {
namespace {

int write_to_full_disk() {
    constexpr unsigned long disk_full = 112;
    SetLastError(disk_full);
    return 0;
}

void replace_writing(sqlite3_syscall_ptr by) {
    sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
    system->xSetSystemCall(system, "WriteFile", by);
}

}  // namespace

FullDisk::FullDisk() { replace_writing(reinterpret_cast<sqlite3_syscall_ptr>(write_to_full_disk)); }
FullDisk::~FullDisk() { replace_writing(nullptr); }

OtherProcess::OtherProcess(const std::string& test_case, const std::string& variable, const std::string& value) {
    const std::string only = "\"--test-case=" + test_case + '"';
    ::_putenv_s(variable.c_str(), value.c_str());
    process_ = ::_spawnl(_P_NOWAIT, _pgmptr, "test", only.c_str(), "--no-skip", "--minimal", nullptr);
    ::_putenv_s(variable.c_str(), "");
    REQUIRE(process_ != -1);
}

bool OtherProcess::kill() const {
    constexpr int killed = 137;
    TerminateProcess(reinterpret_cast<void*>(process_), killed);
    int status = 0;
    ::_cwait(&status, process_, 0);
    return status == killed;
}

}  // namespace fifteen::test

#else

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

namespace fifteen::test {
namespace {

void limit_file_size(bool to_nothing) {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = to_nothing ? 0 : limit.rlim_max;
    ::setrlimit(RLIMIT_FSIZE, &limit);
}

}  // namespace

FullDisk::FullDisk() { limit_file_size(true); }
FullDisk::~FullDisk() { limit_file_size(false); }

OtherProcess::OtherProcess(const std::string& test_case, const std::string& variable, const std::string& value) {
    std::string program = "/proc/self/exe";
    std::string only = "--test-case=" + test_case;
    std::string even_skipped = "--no-skip";
    std::string quiet = "--minimal";
    std::string setting = variable + "=" + value;
    const std::array<char*, 5> arguments{program.data(), only.data(), even_skipped.data(), quiet.data(), nullptr};
    const std::array<char*, 2> environment{setting.data(), nullptr};
    pid_t child = 0;
    REQUIRE(::posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), environment.data()) == 0);
    process_ = child;
}

bool OtherProcess::kill() const {
    ::kill(static_cast<pid_t>(process_), SIGKILL);
    int status = 0;
    ::waitpid(static_cast<pid_t>(process_), &status, 0);
    return WIFSIGNALED(status);
}

}  // namespace fifteen::test

#endif
