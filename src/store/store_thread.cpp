#include "store/store_thread.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "base/executor.hpp"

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

void append(std::vector<Change>& batch, std::vector<Change> changes) {
    for (Change& change : changes) {
        if (!batch.empty() && supersedes(change, batch.back())) batch.pop_back();
        batch.push_back(std::move(change));
    }
}

}  // namespace

StoreThread::StoreThread(std::unique_ptr<Store> store, std::function<void()> wake)
    : store_(std::move(store)), wake_(std::move(wake)), report_{.fault = store_->fault(), .losses = store_->losses()} {
    thread_ = try_thread([this](const std::stop_token& stop) { run(stop); });
}

StoreThread::~StoreThread() { retry(); }

void StoreThread::post(std::vector<Change> changes) {
    {
        const std::lock_guard lock(mutex_);
        if (queue_.empty() || !std::holds_alternative<Batch>(queue_.back())) queue_.emplace_back(Batch{});
        auto& batch = std::get<Batch>(queue_.back());
        batch.count += changes.size();
        append(batch.changes, std::move(changes));
    }
    notify();
}

void StoreThread::enqueue(Action action) {
    {
        const std::lock_guard lock(mutex_);
        queue_.emplace_back(std::move(action));
    }
    notify();
}

void StoreThread::notify() { thread_.joinable() ? posted_.notify_one() : step(); }

void StoreThread::retry() {
    enqueue([this] { store_->retry(); });
}

void StoreThread::reload() {
    enqueue([this] { reload_ = true; });
}

void StoreThread::drain() {
    const auto reached = std::make_shared<std::promise<void>>();
    const auto done = reached->get_future();
    enqueue([reached] { reached->set_value(); });
    done.wait();
}

StoreThread::Report StoreThread::report() {
    if (!thread_.joinable() && SteadyClock::now() - last_step_ >= other_windows_interval) step();
    const std::lock_guard lock(mutex_);
    return {report_.fault, report_.losses, std::exchange(report_.contents, std::nullopt), report_.changes};
}

void StoreThread::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (posted_.wait_for(lock, stop, other_windows_interval, [&] { return !queue_.empty(); }) ||
           !stop.stop_requested()) {
        lock.unlock();
        step();
        // Resting as long as the step took leaves the file's lock free for other windows, however fast the moves come.
        const auto rest = std::min<SteadyClock::duration>(SteadyClock::now() - last_step_, longest_rest);
        lock.lock();
        posted_.wait_for(lock, stop, rest, [&] {
            return std::ranges::any_of(queue_, [](const Item& item) { return std::holds_alternative<Action>(item); });
        });
    }
}

StoreThread::Item StoreThread::take_item() {
    const std::lock_guard lock(mutex_);
    if (queue_.empty()) return Batch{};
    Item item = std::move(queue_.front());
    queue_.pop_front();
    return item;
}

void StoreThread::step() {
    last_step_ = SteadyClock::now();
    try {
        Item item = take_item();
        if (auto* const batch = std::get_if<Batch>(&item)) {
            taken_ += batch->count;
            append(unwritten_, std::move(batch->changes));
        } else {
            std::get<Action>(item)();
        }
        if (last_step_ - last_retry_ >= disk_retry_interval) {
            last_retry_ = last_step_;
            store_->retry();
        }
        if (!unwritten_.empty()) store_->write(unwritten_);
        unwritten_.clear();
        auto contents = reload_ || store_->stale() ? std::optional(store_->load()) : std::nullopt;
        reload_ = false;
        publish(store_->fault(), std::move(contents));
    } catch (const std::exception& error) {
        // Even the copy in memory failed. Every later step comes here too, until what is unwritten has been written.
        publish(Fault{FaultKind::Unavailable, store_->file(), error.what()}, std::nullopt);
    }
}

void StoreThread::publish(const std::optional<Fault>& fault, std::optional<Contents> contents) {
    {
        const std::lock_guard lock(mutex_);
        if (!contents && report_.fault == fault && report_.losses == store_->losses()) return;
        report_.fault = fault;
        report_.losses = store_->losses();
        if (contents) {
            report_.contents.swap(contents);
            report_.changes = taken_;
        }
    }
    wake_();
}

}  // namespace fifteen::store
