// fifteen-coach.com: runs the fifteen-coach.exe beside it on the same arguments and streams, and waits for its exit
// code.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    constexpr int cannot_run = 127;
    static std::array<wchar_t, 32768> program{};
    const DWORD length = ::GetModuleFileNameW(nullptr, program.data(), program.size());
    if (length > 3) std::wmemcpy(program.data() + length - 3, L"exe", 3);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!::CreateProcessW(program.data(), ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                          &child)) {
        std::fputs("fifteen-coach: cannot run fifteen-coach.exe, which must be in the same folder\n", stderr);
        return cannot_run;
    }
    // Ctrl+C reaches both programs, and it is for the other to answer.
    ::SetConsoleCtrlHandler(nullptr, TRUE);
    ::WaitForSingleObject(child.hProcess, INFINITE);
    DWORD code = cannot_run;
    ::GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);
}
