#include "engine/optimal/table_cache.hpp"

#include <new>

#include "base/executor.hpp"
#include "engine/optimal/cache_file.hpp"

namespace fifteen::optimal {
namespace {

std::filesystem::path lock_file_of(const std::filesystem::path& file) { return file.string() + ".lock"; }

void remove_with_drafts(const std::filesystem::path& file) {
    AtomicFile::remove_leftovers(file);
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
}

}  // namespace

void TableCache::prepare() {
    std::unique_lock lock(mutex_);
    if (policy_ == TablePolicy::SmallOnly || status_.state != TableState::Absent) return;
    status_ = {TableState::Loading};
    stop_ = {};
    // A worker that was told to stop may still be at it. The new one waits for it, so that the caller need not.
    const auto work = [this, stop = stop_.get_token(), stopped = std::make_shared<std::jthread>(std::move(worker_))] {
        if (stopped->joinable()) stopped->join();
        try {
            obtain(stop);
        } catch (const std::bad_alloc&) {
            publish(stop, {TableState::NoMemory});
        }
    };
    worker_ = try_thread([work](const std::stop_token&) { work(); });
    if (worker_.joinable()) return;
    lock.unlock();
    work();
}

void TableCache::set_policy(TablePolicy policy) {
    const std::lock_guard lock(mutex_);
    policy_ = policy;
    if (policy == TablePolicy::Large) return;
    stop_.request_stop();
    status_ = {};
    tables_ = nullptr;
    ++changes_;
    changed_.notify_all();
}

TablePolicy TableCache::policy() const {
    const std::lock_guard lock(mutex_);
    return policy_;
}

TableStatus TableCache::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

std::shared_ptr<Cacheable> TableCache::tables() const {
    const std::lock_guard lock(mutex_);
    return tables_;
}

TableStatus TableCache::wait(const std::function<bool(const TableStatus&)>& done, const std::stop_token& stop,
                             Deadline deadline) const {
    std::unique_lock lock(mutex_);
    while (true) {
        TableStatus status = status_;
        const std::uint64_t seen = changes_;
        lock.unlock();
        if (done(status)) return status;
        lock.lock();
        if (!changed_.wait_until(lock, stop, deadline, [&] { return changes_ != seen; })) return status;
    }
}

void TableCache::obtain(const std::stop_token& stop) {
    std::shared_ptr<Cacheable> tables = load(stop);
    std::optional<FileLock> file_lock;
    if (!tables && !plan_.file.empty()) {
        file_lock = wait_for_lock(stop);
        tables = load(stop);
    }
    if (stop.stop_requested()) return;
    if (tables) return publish(stop, {TableState::Ready, 1, {}, cache_size(tables->stored().size())}, tables);

    tables = allocate([](Cacheable& empty) { return empty.memory_for_building(); });
    publish(stop, {TableState::Building});
    // The old files are of no use, and their room may be needed.
    if (file_lock) remove_with_drafts(plan_.file);
    for (const std::filesystem::path& file : plan_.outdated) {
        remove_with_drafts(file);
        remove_with_drafts(lock_file_of(file));
    }
    constexpr double percent = 0.01;
    double reported = 0;
    const auto report = [&](double progress) {
        if (progress < reported + percent) return;
        reported = progress;
        publish(stop, {TableState::Building, progress});
    };
    if (!tables->build({stop, core_count(), report})) return;

    publish(stop, {TableState::Building, 1}, tables);
    TableStatus ready{TableState::Ready, 1};
    if (!plan_.file.empty()) ready.not_saved = save_cache(plan_.file, plan_.version, tables->stored(), stop);
    if (!plan_.file.empty() && !ready.not_saved) ready.file_size = cache_size(tables->stored().size());
    publish(stop, ready, tables);
}

std::shared_ptr<Cacheable> TableCache::load(const std::stop_token& stop) const {
    std::error_code ignored;
    if (stop.stop_requested() || !std::filesystem::exists(plan_.file, ignored)) return nullptr;
    const auto tables = allocate([](Cacheable& empty) { return empty.stored().size(); });
    return load_cache(plan_.file, plan_.version, tables->stored(), stop) ? tables : nullptr;
}

/// The lock only saves work, as writes are atomic; so where it cannot be had, the build goes on without it.
std::optional<FileLock> TableCache::wait_for_lock(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    const auto give_up = Clock::now() + plan_.patience;
    do {
        const auto lock = FileLock::attempt(lock_file_of(plan_.file));
        if (!lock) break;
        if (lock->held()) return *lock;
        if (status().state != TableState::Waiting) publish(stop, {TableState::Waiting});
        wait([](const TableStatus&) { return false; }, stop, Clock::now() + std::chrono::milliseconds(20));
    } while (!stop.stop_requested() && Clock::now() < give_up);
    return std::nullopt;
}

/// The system overcommits memory and kills the process later, so check what is free before allocating.
std::shared_ptr<Cacheable> TableCache::allocate(std::size_t (*memory_needed)(Cacheable&)) const {
    constexpr std::size_t for_the_rest = std::size_t{64} << 20U;
    const auto free = plan_.free_memory();
    std::shared_ptr<Cacheable> tables = plan_.allocate();
    if (free && *free < memory_needed(*tables) + for_the_rest) throw std::bad_alloc();
    return tables;
}

void TableCache::publish(const std::stop_token& stop, const TableStatus& status, std::shared_ptr<Cacheable> tables) {
    {
        const std::lock_guard lock(mutex_);
        if (stop.stop_requested()) return;
        status_ = status;
        tables_ = std::move(tables);
        ++changes_;
        changed_.notify_all();
    }
    if (plan_.on_change) plan_.on_change(status);
}

}  // namespace fifteen::optimal
