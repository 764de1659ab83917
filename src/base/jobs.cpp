#include "base/jobs.hpp"

#include <utility>

#include "base/executor.hpp"
#include "base/log.hpp"

namespace fifteen {

Jobs::~Jobs() {
    std::unique_lock lock(mutex_);
    for (auto& job : unfinished_) job.stop.request_stop();
    finished_.wait(lock, [&] { return unfinished_.empty(); });
}

void Jobs::launch(const Runner& runner, Unfinished job) {
    std::unique_lock lock(mutex_);
    ++started_;
    unfinished_.push_front(std::move(job));
    const auto task = [this, listed = unfinished_.begin(), prelude = prelude_] { run(listed, prelude); };
    lock.unlock();
    runner ? runner(task) : run_soon(task);
}

void Jobs::run(std::list<Unfinished>::iterator job, const std::function<void()>& prelude) {
    try {
        prelude();
        job->work();
    } catch (const std::exception& error) {
        log_fault(std::string("a background job failed: ") + error.what());
        const std::lock_guard lock(mutex_);
        ++failures_;
        if (!job->stop.stop_requested()) failure_ = error.what();
    }
    // What the work captured may take long to free, so not under the lock.
    job->work = nullptr;
    std::exchange(job->end, nullptr)();
    wake();
    const std::lock_guard lock(mutex_);
    unfinished_.erase(job);
    finished_.notify_one();
}

std::optional<std::string> Jobs::take_failure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

void Jobs::set_prelude(std::function<void()> prelude) {
    const std::lock_guard lock(mutex_);
    prelude_ = std::move(prelude);
}

std::size_t Jobs::started() const {
    const std::lock_guard lock(mutex_);
    return started_;
}

std::size_t Jobs::failures() const {
    const std::lock_guard lock(mutex_);
    return failures_;
}

bool Jobs::idle() const {
    const std::lock_guard lock(mutex_);
    return unfinished_.empty();
}

}  // namespace fifteen
