#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <type_traits>

namespace fifteen {

/// Work under way on another thread. Dropping or replacing the handle cancels the work and does not wait for it.
template <class T>
class Job {
public:
    Job() = default;
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        cancel();
        slot_ = std::move(other.slot_);
        failed_ = other.failed_;
        return *this;
    }
    ~Job() { cancel(); }

    /// Started, and its result not yet taken.
    [[nodiscard]] bool pending() const { return slot_ != nullptr; }

    /// `take` has found that the work threw. It stays so until the handle is replaced or cancelled.
    [[nodiscard]] bool failed() const { return failed_; }

    /// The result, once, when it is ready. Work that threw ends with none.
    [[nodiscard]] std::optional<T> take() {
        if (!slot_ || !slot_->ended) return std::nullopt;
        const auto slot = std::move(slot_);
        failed_ = !slot->result;
        return std::move(slot->result);
    }

    void cancel() {
        if (slot_) slot_->stop.request_stop();
        slot_.reset();
        failed_ = false;
    }

private:
    friend class Jobs;
    struct Slot {
        std::stop_source stop;
        std::atomic<bool> ended = false;
        std::optional<T> result;
    };
    std::shared_ptr<Slot> slot_;
    bool failed_ = false;
};

/// Starts jobs in the executor and keeps track of them. A job may outlive the session that started it: it captures
/// copies and the solver, never `this`. It must not wait for another job, which may be queued behind it.
class Jobs {
public:
    /// Sees to it that its argument is called once, on a thread of its choice.
    using Runner = std::function<void(const std::function<void()>&)>;

    /// `wake` is called from any thread when there is something new to draw.
    explicit Jobs(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}
    /// Cancels what still runs and waits for it.
    ~Jobs();

    /// With a `runner`, the job runs there instead of in the executor.
    template <class Work, class T = std::invoke_result_t<Work&, std::stop_token>>
    [[nodiscard]] Job<T> start(Work work, const Runner& runner = {}) {
        Job<T> job;
        const auto slot = job.slot_ = std::make_shared<typename Job<T>::Slot>();
        launch(runner,
               {slot->stop,
                [slot, work = std::move(work)]() mutable { slot->result.emplace(work(slot->stop.get_token())); },
                [slot] { slot->ended = true; }});
        return job;
    }

    /// For a job that has part of its result to show. Any thread may call it.
    void wake() const { wake_(); }
    /// The cause of the latest failure of a job that was not cancelled, once.
    [[nodiscard]] std::optional<std::string> take_failure();

    /// For tests: runs on the worker before the work of each job started from now on, and may throw in its place.
    void set_prelude(std::function<void()> prelude);
    /// For tests: how many jobs have been started, how many have thrown, and whether all have ended.
    [[nodiscard]] std::size_t started() const;
    [[nodiscard]] std::size_t failures() const;
    [[nodiscard]] bool idle() const;

private:
    struct Unfinished {
        std::stop_source stop;
        std::function<void()> work;
        std::function<void()> end;
    };

    void launch(const Runner& runner, Unfinished job);
    void run(std::list<Unfinished>::iterator job, const std::function<void()>& prelude);

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable finished_;
    std::function<void()> prelude_ = [] {};
    std::list<Unfinished> unfinished_;
    std::size_t started_ = 0;
    std::size_t failures_ = 0;
    std::optional<std::string> failure_;
};

}  // namespace fifteen
