#include "support/no_threads.hpp"

#include <pthread.h>

#include <atomic>
#include <cerrno>
#include <cstddef>

#ifdef _WIN32

namespace {
std::atomic<bool> refusing = false;
}

// Windows has no such limit to set, so the linker sends the calls through here.
extern "C" int __real_pthread_create(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*);
extern "C" int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* with, void* (*run)(void*), void* on) {
    return refusing ? EAGAIN : __real_pthread_create(thread, with, run, on);
}

fifteen::test::NoThreads::NoThreads() { refusing = true; }
fifteen::test::NoThreads::~NoThreads() { refusing = false; }

#else

namespace {

/// No thread can have a stack that is too large. A limit on processes would not bind root.
void set_stack_size(std::size_t size) {
    pthread_attr_t attributes{};
    ::pthread_getattr_default_np(&attributes);
    ::pthread_attr_setstacksize(&attributes, size);
    ::pthread_setattr_default_np(&attributes);
    ::pthread_attr_destroy(&attributes);
}

std::size_t usual_stack_size() {
    static const std::size_t usual = [] {
        pthread_attr_t attributes{};
        ::pthread_getattr_default_np(&attributes);
        std::size_t size = 0;
        ::pthread_attr_getstacksize(&attributes, &size);
        ::pthread_attr_destroy(&attributes);
        return size;
    }();
    return usual;
}

}  // namespace

fifteen::test::NoThreads::NoThreads() { set_stack_size(usual_stack_size() + (std::size_t{1} << 60U)); }
fifteen::test::NoThreads::~NoThreads() { set_stack_size(usual_stack_size()); }

#endif
