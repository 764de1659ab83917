#pragma once

#include <pthread.h>

#include <cstddef>

namespace fifteen::test {

/// While it lives the system refuses every new thread, for want of room for its stack. A limit on processes would not
/// bind root.
class NoThreads {
public:
    NoThreads() {
        ::pthread_getattr_default_np(&attributes_);
        ::pthread_attr_getstacksize(&attributes_, &usual_);
        set_stack(std::size_t{1} << 60U);
    }
    ~NoThreads() {
        set_stack(usual_);
        ::pthread_attr_destroy(&attributes_);
    }
    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;

private:
    void set_stack(std::size_t size) {
        ::pthread_attr_setstacksize(&attributes_, size);
        ::pthread_setattr_default_np(&attributes_);
    }

    pthread_attr_t attributes_{};
    std::size_t usual_ = 0;
};

}  // namespace fifteen::test
