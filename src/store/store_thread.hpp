#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "store/contents.hpp"

namespace fifteen::store {
class Store;
}

namespace fifteen::store {

/// Owns the store, and does in order, on a thread of its own, everything that may wait for the disk.
class StoreThread {
public:
    using Errand = std::function<void(Store&)>;

    /// What the store has to tell.
    struct Report {
        std::optional<Fault> fault;
        int losses = 0;
        /// Fresh contents, when there is more in them than our own changes; and how many of those they include.
        std::optional<Contents> contents;
        std::uint64_t changes = 0;
    };

    StoreThread(std::unique_ptr<Store> store, std::function<void()> wake);
    /// Finishes the queue first.
    ~StoreThread();
    StoreThread(const StoreThread&) = delete;
    StoreThread& operator=(const StoreThread&) = delete;

    /// Changes posted together are written together.
    void post(std::vector<Change> changes);
    void post(Errand errand);
    /// Asks for the contents to be reported even if nothing seems to have changed.
    void reload();
    /// Waits until all that was posted is done and reported on.
    void drain();
    [[nodiscard]] Report report();

private:
    struct Batch {
        std::vector<Change> changes;
        /// Posted changes up to and including these.
        std::uint64_t count = 0;
    };
    using Work = std::variant<Batch, Errand>;

    void run();
    void perform(const Work& work);
    void publish();

    std::unique_ptr<Store> store_;
    std::function<void()> wake_;
    // The thread's own.
    std::uint64_t written_ = 0;
    bool reload_ = false;

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Work> queue_;
    std::uint64_t count_ = 0;
    bool closing_ = false;
    Report report_;
    std::thread thread_;
};

}  // namespace fifteen::store
