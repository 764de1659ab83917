#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/optimal/pattern_table.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::optimal {

/// Tables that take long enough to build to be worth a file.
class Cacheable {
public:
    virtual ~Cacheable() = default;

    /// What the file holds.
    [[nodiscard]] virtual std::span<std::byte> stored() = 0;
    /// With the stored bytes.
    [[nodiscard]] virtual std::size_t memory_for_building() const = 0;
    /// Fills the stored bytes. False if it was stopped.
    [[nodiscard]] virtual bool build(const BuildControl& control) = 0;
};

struct CachePlan {
    /// Empty for no file.
    std::filesystem::path file;
    int version = 0;
    /// Empty tables. May throw std::bad_alloc.
    std::function<std::shared_ptr<Cacheable>()> allocate;
    TableListener on_change;
    std::function<std::optional<std::uint64_t>()> free_memory = available_memory;
    /// How long to wait for another process's build, which may have been suspended, before building too.
    std::chrono::milliseconds patience = std::chrono::seconds(20);
    /// The files of earlier versions, which a build removes.
    std::vector<std::filesystem::path> outdated{};
};

/// Gets tables on a thread of its own: from their file if that is sound, else by building and saving them.
class TableCache {
public:
    explicit TableCache(CachePlan plan) : plan_(std::move(plan)) {}
    ~TableCache() { stop_.request_stop(); }

    /// Does nothing unless they are allowed and absent. Where the system gives no thread, it returns when they are
    /// ready.
    void prepare();
    /// `SmallOnly` stops the work and lets go of the tables.
    void set_policy(TablePolicy policy);

    [[nodiscard]] const std::filesystem::path& file() const { return plan_.file; }
    [[nodiscard]] TablePolicy policy() const;
    [[nodiscard]] TableStatus status() const;
    /// Nothing until they are complete, which is a little before they are saved and `Ready`.
    [[nodiscard]] std::shared_ptr<Cacheable> tables() const;

    using Deadline = std::chrono::steady_clock::time_point;
    /// Asks `done` now and after each change, until it agrees, the wait is stopped or the deadline comes.
    TableStatus wait(const std::function<bool(const TableStatus&)>& done, const std::stop_token& stop,
                     Deadline deadline = Deadline::max()) const;

private:
    void obtain(const std::stop_token& stop);
    [[nodiscard]] std::shared_ptr<Cacheable> load(const std::stop_token& stop) const;
    [[nodiscard]] std::optional<FileLock> wait_for_lock(const std::stop_token& stop);
    [[nodiscard]] std::shared_ptr<Cacheable> allocate(std::size_t (*memory_needed)(Cacheable&)) const;
    void publish(const std::stop_token& stop, const TableStatus& status, std::shared_ptr<Cacheable> tables = nullptr);

    const CachePlan plan_;
    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    TablePolicy policy_ = TablePolicy::Large;
    TableStatus status_;
    std::uint64_t changes_ = 0;
    std::shared_ptr<Cacheable> tables_;
    std::stop_source stop_;
    /// Last, so that it is joined first.
    std::jthread worker_;
};

}  // namespace fifteen::optimal
