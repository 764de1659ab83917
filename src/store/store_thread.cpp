#include "store/store_thread.hpp"

#include <spdlog/spdlog.h>

#include <future>
#include <utility>

#include "store/store.hpp"

namespace fifteen::store {
namespace {

constexpr std::chrono::seconds other_windows_interval{3};
constexpr std::chrono::milliseconds longest_rest{100};
constexpr std::chrono::seconds disk_retry_interval{20};

/// Whether the later change makes the earlier one pointless, as each move does the save before it.
bool supersedes(const Change& later, const Change& earlier) {
    const auto* const now = std::get_if<PutGame>(&later);
    const auto* const before = std::get_if<PutGame>(&earlier);
    return now != nullptr && before != nullptr && now->entry.id == before->entry.id;
}

}  // namespace

StoreThread::StoreThread(std::unique_ptr<Store> store, std::function<void()> wake)
    : store_(std::move(store)),
      wake_(std::move(wake)),
      report_{.fault = store_->fault(), .losses = store_->losses()},
      thread_([this] { run(); }) {}

StoreThread::~StoreThread() {
    post([](Store& store) { store.retry(); });
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    posted_.notify_one();
    thread_.join();
}

void StoreThread::post(std::vector<Change> changes) {
    const std::lock_guard lock(mutex_);
    if (queue_.empty() || !std::holds_alternative<Batch>(queue_.back())) queue_.emplace_back(Batch{});
    auto& batch = std::get<Batch>(queue_.back());
    batch.count = count_ += changes.size();
    for (Change& change : changes) {
        if (!batch.changes.empty() && supersedes(change, batch.changes.back())) batch.changes.pop_back();
        batch.changes.push_back(std::move(change));
    }
    posted_.notify_one();
}

void StoreThread::post(Errand errand) {
    const std::lock_guard lock(mutex_);
    queue_.emplace_back(std::move(errand));
    posted_.notify_one();
}

void StoreThread::reload() {
    post([this](Store&) { reload_ = true; });
}

void StoreThread::drain() {
    const auto reached = std::make_shared<std::promise<void>>();
    post([reached](Store&) { reached->set_value(); });
    reached->get_future().wait();
}

StoreThread::Report StoreThread::report() {
    const std::lock_guard lock(mutex_);
    return {report_.fault, report_.losses, std::exchange(report_.contents, std::nullopt), report_.changes};
}

void StoreThread::run() {
    auto last_retry = std::chrono::steady_clock::now();
    const Errand look_round = [&](Store& store) {
        if (std::chrono::steady_clock::now() - last_retry < disk_retry_interval) return;
        store.retry();
        last_retry = std::chrono::steady_clock::now();
    };
    for (;;) {
        std::optional<Work> work;
        {
            std::unique_lock lock(mutex_);
            posted_.wait_for(lock, other_windows_interval, [&] { return closing_ || !queue_.empty(); });
            if (queue_.empty() && closing_) return;
            if (!queue_.empty()) {
                work = std::move(queue_.front());
                queue_.pop_front();
            }
        }
        try {
            if (work) perform(*work);
            look_round(*store_);
            publish();
        } catch (const std::exception& error) {
            spdlog::error("The store failed even in memory: {}", error.what());
            const std::lock_guard lock(mutex_);
            report_.fault = {.cause = error.what()};
        }
    }
}

void StoreThread::perform(const Work& work) {
    if (const auto* const batch = std::get_if<Batch>(&work)) {
        written_ = batch->count;
        const auto start = std::chrono::steady_clock::now();
        store_->write(batch->changes);
        // Resting as long as the write took leaves the lock free for other windows, however fast the moves come.
        const auto rest = std::min<std::chrono::nanoseconds>(std::chrono::steady_clock::now() - start, longest_rest);
        std::unique_lock lock(mutex_);
        posted_.wait_for(lock, rest, [&] { return queue_.size() > 1 || closing_; });
    } else {
        std::get<Errand>(work)(*store_);
    }
}

void StoreThread::publish() {
    std::optional<Contents> contents;
    if (std::exchange(reload_, false) || store_->stale()) contents = store_->load();
    {
        const std::lock_guard lock(mutex_);
        if (!contents && report_.fault == store_->fault() && report_.losses == store_->losses()) return;
        report_.fault = store_->fault();
        report_.losses = store_->losses();
        if (contents) {
            report_.contents.swap(contents);
            report_.changes = written_;
        }
    }
    wake_();
}

}  // namespace fifteen::store
