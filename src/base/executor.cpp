#include "base/executor.hpp"

#include <algorithm>
#include <exception>
#include <memory>
#include <system_error>
#include <utility>

namespace fifteen {
namespace {

thread_local Executor* own_pool = nullptr;

/// Shared with the helpers, which may come to it only after `run_together` has returned.
class FanOut {
public:
    explicit FanOut(const std::function<void()>& work) : work_(&work) {}

    void take_part() {
        std::unique_lock lock(mutex_);
        if (closed_) return;
        ++working_;
        lock.unlock();
        std::exception_ptr failure;
        try {
            (*work_)();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (!failure_) failure_ = std::move(failure);
        closed_ = true;
        if (--working_ == 0) finished_.notify_one();
    }

    void wait() {
        std::unique_lock lock(mutex_);
        finished_.wait(lock, [&] { return working_ == 0; });
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    const std::function<void()>* work_;
    std::mutex mutex_;
    std::condition_variable finished_;
    int working_ = 0;
    /// A call of the work has returned, so no share is left.
    bool closed_ = false;
    std::exception_ptr failure_;
};

}  // namespace

Executor::Executor(int most_threads, Work on_start) : most_threads_(most_threads), on_start_(std::move(on_start)) {}

Executor::~Executor() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    const auto ending = std::move(threads_);
    lock.unlock();
}

Executor& Executor::current() {
    // One fan-out takes at most half: every core and a few more. The rest is ample for the jobs of one window.
    static const int most_threads = 2 * (static_cast<int>(std::thread::hardware_concurrency()) + 8);
#ifdef _WIN32
    // Never destroyed: `exit` holds a lock that a thread which is only starting may need, so joining it could hang.
    static Executor& shared = *new Executor(most_threads);
#else
    static Executor shared(most_threads);
#endif
    return own_pool != nullptr ? *own_pool : shared;
}

bool Executor::try_post(const Work& work, const void* owner) {
    const std::lock_guard lock(mutex_);
    if (closing_) return false;
    if (busy_ + queue_.size() >= threads_.size() && std::ssize(threads_) < most_threads_) {
        std::jthread thread = try_thread([this](const std::stop_token& stop) { serve(stop); });
        if (thread.joinable()) threads_.push_back(std::move(thread));
    }
    if (threads_.empty()) return false;
    queue_.push_back({work, owner});
    posted_.notify_one();
    return true;
}

void Executor::withdraw(const void* owner) {
    const std::lock_guard lock(mutex_);
    std::erase_if(queue_, [&](const Queued& task) { return task.owner == owner; });
}

void Executor::serve(const std::stop_token& stop) {
    own_pool = this;
    on_start_();
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, stop, [&] { return !queue_.empty(); })) {
        Work work = std::move(queue_.front().work);
        queue_.pop_front();
        ++busy_;
        lock.unlock();
        std::exchange(work, nullptr)();
        lock.lock();
        --busy_;
    }
}

void run_soon(const Executor::Work& work) {
    if (!Executor::current().try_post(work)) work();
}

void run_together(int threads, const std::function<void()>& work) {
    if (threads <= 1) return work();
    Executor& pool = Executor::current();
    const auto fan_out = std::make_shared<FanOut>(work);
    int helpers = std::min(threads - 1, pool.most_threads() / 2);
    while (helpers > 0 && pool.try_post([fan_out] { fan_out->take_part(); }, fan_out.get())) --helpers;
    fan_out->take_part();
    // Left in the queue, they would make the pool grow for nothing.
    pool.withdraw(fan_out.get());
    fan_out->wait();
}

std::jthread try_thread(std::function<void(const std::stop_token&)> work) {
    try {
        return std::jthread(std::move(work));
    } catch (const std::system_error&) {
        return {};
    }
}

}  // namespace fifteen
