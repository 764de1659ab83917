#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

#include "base/jobs.hpp"
#include "store/store.hpp"

namespace fifteen::store {

/// Owns the store, and does in order, on a thread of its own, everything that may wait for the disk. Where the system
/// gives no thread, the caller does it at once.
class StoreThread {
public:
    struct Report {
        std::optional<Fault> fault;
        int losses = 0;
        /// Set after a `reload`, or when the database has changed by more than our own changes.
        std::optional<Contents> contents;
        /// How many of the posted changes `contents` includes.
        std::uint64_t changes = 0;
    };

    StoreThread(std::unique_ptr<Store> store, std::function<void()> wake);
    /// Finishes the queue first.
    ~StoreThread();

    /// Changes posted together are written together.
    void post(std::vector<Change> changes);
    /// A job that is given the store, after the changes posted so far.
    template <class Work>
    [[nodiscard]] auto start(Jobs& jobs, Work work) {
        return jobs.start([work = std::move(work), &store = *store_](const std::stop_token&) { return work(store); },
                          [this](const Action& job) { enqueue(job); });
    }
    /// Tries again to write whatever is only in memory.
    void retry();
    /// Asks for the contents to be reported even if nothing seems to have changed.
    void reload();
    /// Waits until all that was posted is done and reported on.
    void drain();
    [[nodiscard]] Report report();

private:
    using SteadyClock = std::chrono::steady_clock;
    using Action = std::function<void()>;
    struct Batch {
        std::vector<Change> changes;
        /// How many were posted, with those that later ones replaced.
        std::uint64_t count = 0;
    };
    using Item = std::variant<Batch, Action>;

    void enqueue(Action action);
    void notify();
    void run(const std::stop_token& stop);
    [[nodiscard]] Item take_item();
    /// Does the next item, if there is one, and looks for changes by other windows.
    void step();
    void publish(const std::optional<Fault>& fault, std::optional<Contents> contents);

    std::unique_ptr<Store> store_;
    std::function<void()> wake_;

    // Only `step` uses these.
    /// A write that fails stays here, ahead of later changes, until it succeeds.
    std::vector<Change> unwritten_;
    std::uint64_t taken_ = 0;
    bool reload_ = false;
    SteadyClock::time_point last_step_ = SteadyClock::now();
    SteadyClock::time_point last_retry_ = last_step_;

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<Item> queue_;
    Report report_;
    /// Last, so that it is joined first.
    std::jthread thread_;
};

}  // namespace fifteen::store
