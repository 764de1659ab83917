#pragma once

#include <memory>
#include <mutex>

namespace fifteen {

/// The latest of the values that a job reports as it goes. Copies share it, from any thread.
template <class T>
class Latest {
public:
    explicit Latest(T first = T()) { set(std::move(first)); }

    void set(T value) const {
        const std::scoped_lock lock(shared_->mutex);
        shared_->value = std::move(value);
    }

    [[nodiscard]] T get() const {
        const std::scoped_lock lock(shared_->mutex);
        return shared_->value;
    }

private:
    struct Shared {
        std::mutex mutex;
        T value;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace fifteen
