#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/executor.hpp"
#include "hosts/cli/input.hpp"
#include "platform/system.hpp"

namespace fifteen::cli {
namespace {

/// Each thread takes a job, does it, and prints whatever has become ready at the head of the queue.
class OrderedJobs {
public:
    OrderedJobs(Call& call, const std::function<std::function<Reply()>()>& next_job)
        : call_(&call), next_job_(&next_job) {}

    void work() {
        try {
            while (work_once()) {
            }
        } catch (...) {
            const std::scoped_lock lock(queue_);
            stopped_ = true;
            room_.notify_all();
            throw;
        }
    }

    /// Once every thread has returned.
    [[nodiscard]] Exit finish() const {
        if (remarks_ > most_remarks)
            call_->warn(
                call_->words()(MSG("There are such remarks on {0} more {0:line|lines}."), remarks_ - most_remarks));
        return highest_;
    }

private:
    /// Enough that one hard board does not leave the other cores idle.
    static constexpr std::size_t most_replies = 1024;
    static constexpr std::size_t most_bytes = std::size_t{8} << 20U;
    /// In a numbered list, every line has one.
    static constexpr int most_remarks = 3;

    bool work_once() {
        std::unique_lock taking(source_);
        std::unique_lock lock(queue_);
        room_.wait(lock, [&] { return stopped_ || (replies_.size() < most_replies && bytes_ < most_bytes); });
        if (stopped_ || exhausted_) return false;
        lock.unlock();
        const auto job = (*next_job_)();
        exhausted_ = !job;
        if (exhausted_) return false;
        lock.lock();
        std::optional<Reply>& slot = replies_.emplace_back();
        lock.unlock();
        taking.unlock();

        Reply reply = job();
        lock.lock();
        bytes_ += reply.text.size();
        slot = std::move(reply);
        for (; !replies_.empty() && replies_.front(); replies_.pop_front()) print(*replies_.front());
        room_.notify_all();
        return true;
    }

    void print(const Reply& reply) {
        bytes_ -= reply.text.size();
        highest_ = std::max(highest_, reply.exit);
        if (!reply.remark.empty() && ++remarks_ <= most_remarks) call_->warn(reply.remark);
        if (reply.exit == Exit::BadInput && !call_->json())
            call_->warn(reply.text);
        else if (!call_->print(reply.text))
            stopped_ = true;
    }

    Call* call_;
    const std::function<std::function<Reply()>()>* next_job_;
    /// Held while waiting for input, so it must never be needed to print.
    std::mutex source_;
    bool exhausted_ = false;
    std::mutex queue_;
    std::condition_variable room_;
    std::deque<std::optional<Reply>> replies_;
    std::size_t bytes_ = 0;
    bool stopped_ = false;
    int remarks_ = 0;
    Exit highest_ = Exit::Done;
};

}  // namespace

Exit print_in_order(Call& call, const std::function<std::function<Reply()>()>& next_job) {
    OrderedJobs jobs(call, next_job);
    run_together(call.threads().value_or(core_count()), [&] { jobs.work(); });
    return jobs.finish();
}

}  // namespace fifteen::cli
