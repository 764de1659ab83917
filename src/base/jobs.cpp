#include "base/jobs.hpp"

#include <condition_variable>
#include <list>
#include <mutex>
#include <utility>

#include "base/executor.hpp"
#include "base/log.hpp"

namespace fifteen {

struct Jobs::State {
    struct Unfinished {
        std::stop_source stop;
        std::function<void()> prelude;
        std::function<void()> work;
        std::function<void()> end;
    };

    void run(std::list<Unfinished>::iterator job) {
        try {
            job->prelude();
            job->work();
        } catch (const std::exception& error) {
            log_fault(std::string("a background job failed: ") + error.what());
            const std::lock_guard lock(mutex);
            ++failures;
            if (!job->stop.stop_requested()) failure = error.what();
        }
        // What the work captured may take long to free, so not under the lock.
        job->work = nullptr;
        std::exchange(job->end, nullptr)();
        wake();
        const std::lock_guard lock(mutex);
        unfinished.erase(job);
        finished.notify_one();
    }

    std::function<void()> wake;
    std::mutex mutex;
    std::condition_variable finished;
    std::function<void()> prelude = [] {};
    std::list<Unfinished> unfinished;
    std::size_t started = 0;
    std::size_t failures = 0;
    std::optional<std::string> failure;
};

Jobs::Jobs(std::function<void()> wake) : state_(std::make_unique<State>()) { state_->wake = std::move(wake); }

Jobs::~Jobs() {
    std::unique_lock lock(state_->mutex);
    for (auto& job : state_->unfinished) job.stop.request_stop();
    state_->finished.wait(lock, [&] { return state_->unfinished.empty(); });
}

void Jobs::launch(const Runner& runner, const std::stop_source& stop, std::function<void()> work,
                  std::function<void()> end) {
    std::unique_lock lock(state_->mutex);
    ++state_->started;
    state_->unfinished.push_front({stop, state_->prelude, std::move(work), std::move(end)});
    const auto run = [state = state_.get(), job = state_->unfinished.begin()] { state->run(job); };
    lock.unlock();
    runner ? runner(run) : run_soon(run);
}

void Jobs::wake() const { state_->wake(); }

std::optional<std::string> Jobs::take_failure() {
    const std::lock_guard lock(state_->mutex);
    return std::exchange(state_->failure, std::nullopt);
}

void Jobs::set_prelude(std::function<void()> prelude) {
    const std::lock_guard lock(state_->mutex);
    state_->prelude = std::move(prelude);
}

std::size_t Jobs::started() const {
    const std::lock_guard lock(state_->mutex);
    return state_->started;
}

std::size_t Jobs::failures() const {
    const std::lock_guard lock(state_->mutex);
    return state_->failures;
}

bool Jobs::idle() const {
    const std::lock_guard lock(state_->mutex);
    return state_->unfinished.empty();
}

}  // namespace fifteen
