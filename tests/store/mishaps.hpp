#pragma once

#include <cstdint>
#include <string>

namespace fifteen::test {

/// While it lives, the store can write to no file. There may be only one at a time.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
};

/// One test case of this program, even a skipped one, in a process of its own with one more environment variable.
class OtherProcess {
public:
    OtherProcess(const std::string& test_case, const std::string& variable, const std::string& value);
    /// Gives it no chance to clean up. False if it had ended by itself.
    [[nodiscard]] bool kill() const;

private:
    std::intptr_t process_ = 0;
};

}  // namespace fifteen::test
