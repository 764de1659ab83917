#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace fifteen::optimal {

/// Things that are made once, by whichever thread first needs each, and then shared.
template <class Key, class Value>
class Shelf {
public:
    using Item = std::shared_ptr<const Value>;

    /// Nothing if stopped. `make` returns nothing when it is, and leaves the work to the next caller.
    template <class Make>
    Item get(const Key& key, const std::stop_token& stop, const Make& make) {
        std::unique_lock lock(mutex_);
        Slot& slot = slots_[key];
        if (!changed_.wait(lock, stop, [&] { return !slot.being_made; })) return nullptr;
        if (slot.item) return slot.item;
        slot.being_made = true;
        lock.unlock();
        try {
            return put(slot, make());
        } catch (...) {
            put(slot, nullptr);
            throw;
        }
    }

private:
    struct Slot {
        Item item;
        bool being_made = false;
    };

    Item put(Slot& slot, Item item) {
        const std::lock_guard lock(mutex_);
        slot = {item, false};
        changed_.notify_all();
        return item;
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::map<Key, Slot> slots_;
};

}  // namespace fifteen::optimal
