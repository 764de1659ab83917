#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

namespace fifteen {

/// A value that the first thread to ask builds, while any other that asks meanwhile waits. Once it is built, asking
/// takes no lock. A build that throws or is stopped leaves the work to the next caller.
template <class Value>
class Once {
public:
    template <class Build>
    const Value& get(Build build) {
        return built_ ? *value_ : *get({}, [&] { return std::optional<Value>(build()); });
    }

    /// Null if the wait is stopped, or if `build` returns no value because it was stopped itself.
    template <class Build>
    const Value* get(const std::stop_token& stop, const Build& build) {
        std::unique_lock lock(mutex_);
        if (!idle_.wait(lock, stop, [&] { return !building_; })) return nullptr;
        if (value_) return &*value_;
        building_ = true;
        lock.unlock();
        try {
            return finish(build());
        } catch (...) {
            finish(std::nullopt);
            throw;
        }
    }

private:
    const Value* finish(std::optional<Value> value) {
        const std::scoped_lock lock(mutex_);
        if (value) value_.emplace(std::move(*value));
        built_ = value_.has_value();
        building_ = false;
        idle_.notify_all();
        return value_ ? &*value_ : nullptr;
    }

    std::mutex mutex_;
    std::condition_variable_any idle_;
    bool building_ = false;
    std::atomic<bool> built_ = false;
    std::optional<Value> value_;
};

/// A `Once` for each key. Values of different keys are built side by side, and last as long as the cache.
template <class Key, class Value>
class OnceCache {
public:
    Once<Value>& operator[](const Key& key) {
        const std::scoped_lock lock(mutex_);
        return values_[key];
    }

private:
    std::mutex mutex_;
    std::map<Key, Once<Value>> values_;
};

}  // namespace fifteen
