#pragma once

namespace fifteen::test {

/// While it lives the system refuses every new thread.
class NoThreads {
public:
    NoThreads();
    ~NoThreads();
    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;
};

}  // namespace fifteen::test
