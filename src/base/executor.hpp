#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

/// Every thread of ours starts here. The system may refuse any of them, which slows the work and never fails it.
namespace fifteen {

/// A pool that starts another thread whenever a task finds none free, so that a long task holds up no other. Tasks
/// queue, in order, only at its bound or when the system refuses a thread.
class Executor {
public:
    /// Must not throw.
    using Work = std::function<void()>;

    /// Each thread runs `on_start` first.
    explicit Executor(int most_threads, Work on_start = [] {});
    /// Finishes the queue first.
    ~Executor();

    /// The pool of the calling thread, or else the one that the process shares. A thread inherits its priority from
    /// the thread that starts it, so a pool of low priority must keep its own work.
    [[nodiscard]] static Executor& current();

    /// False if the pool has no thread at all and can get none.
    [[nodiscard]] bool try_post(const Work& work, const void* owner = nullptr);
    /// Drops that owner's tasks that have not begun.
    void withdraw(const void* owner);
    [[nodiscard]] int most_threads() const { return most_threads_; }

private:
    struct Queued {
        Work work;
        const void* owner;
    };

    void serve(const std::stop_token& stop);

    const int most_threads_;
    Work on_start_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<Queued> queue_;
    std::size_t busy_ = 0;
    bool closing_ = false;
    std::vector<std::jthread> threads_;
};

/// Runs the work in the current pool, or at once on the calling thread if there is no other.
void run_soon(const Executor::Work& work);

/// Runs `work` on the calling thread and on up to `threads` - 1 more, then throws what any of them threw. Each call of
/// `work` must take shares of the whole until none is left: the others join in only if they come free in time, which
/// is why nested calls cannot deadlock.
void run_together(int threads, const std::function<void()>& work);

/// A thread outside the pools, for work that mostly sleeps or that pool threads wait for. If the system refuses, the
/// result is not joinable and the work is left to the caller.
[[nodiscard]] std::jthread try_thread(std::function<void(const std::stop_token&)> work);

}  // namespace fifteen
