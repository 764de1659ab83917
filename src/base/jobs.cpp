#include "base/jobs.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <thread>
#include <utility>

#include "base/log.hpp"

namespace fifteen {

struct Jobs::Threads {
    struct Running {
        std::stop_source stop;
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    std::function<void()> wake;
    std::function<void()> prelude = [] {};
    std::mutex mutex;
    std::optional<std::string> failure;
    std::size_t started = 0;
    std::atomic<std::size_t> failures = 0;
    std::list<Running> running;
};

Jobs::Jobs(std::function<void()> wake) : threads_(std::make_unique<Threads>()) { threads_->wake = std::move(wake); }

Jobs::~Jobs() {
    for (auto& job : threads_->running) job.stop.request_stop();
    threads_->running.clear();
}

void Jobs::launch(const std::stop_source& stop, std::function<void()> work, std::function<void()> end) {
    const std::lock_guard lock(threads_->mutex);
    threads_->running.remove_if([](const Threads::Running& job) { return job.ended.load(); });
    ++threads_->started;
    auto& job = threads_->running.emplace_back();
    job.stop = stop;
    job.thread = std::jthread([this, &job, prelude = threads_->prelude, work = std::move(work), end = std::move(end)] {
        try {
            prelude();
            work();
        } catch (const std::exception& error) {
            ++threads_->failures;
            log_fault(std::string("a background job failed: ") + error.what());
            const std::lock_guard failing(threads_->mutex);
            if (!job.stop.stop_requested()) threads_->failure = error.what();
        }
        end();
        wake();
        job.ended = true;
    });
}

void Jobs::wake() const { threads_->wake(); }

std::optional<std::string> Jobs::take_failure() {
    const std::lock_guard lock(threads_->mutex);
    return std::exchange(threads_->failure, std::nullopt);
}

void Jobs::set_prelude(std::function<void()> prelude) {
    const std::lock_guard lock(threads_->mutex);
    threads_->prelude = std::move(prelude);
}

std::size_t Jobs::started() const {
    const std::lock_guard lock(threads_->mutex);
    return threads_->started;
}

std::size_t Jobs::failures() const { return threads_->failures; }

bool Jobs::idle() const {
    const std::lock_guard lock(threads_->mutex);
    return std::ranges::all_of(threads_->running, [](const Threads::Running& job) { return job.ended.load(); });
}

}  // namespace fifteen
