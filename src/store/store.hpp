#pragma once

#include "platform/system.hpp"
#include "store/rows.hpp"

namespace fifteen::store {

inline constexpr std::string_view database_name = "fifteen-coach.db";

/// The database of one window, for use by one thread. A fault of the disk never fails a call: the store goes on with
/// a copy in memory, names the fault, and merges the copy back once `retry` finds that the file can be written.
class Store {
public:
    /// With an empty path, only in memory.
    explicit Store(std::filesystem::path folder = {});

    [[nodiscard]] Contents load();
    /// Takes over, for each mode, the latest game in progress whose window is gone.
    [[nodiscard]] std::vector<PutGame> claim_games();
    /// All in one transaction.
    void write(std::span<const Change> changes);
    [[nodiscard]] std::optional<Game> game(GameId id);

    /// Whether `load` would now bring something other than our own changes.
    [[nodiscard]] bool stale();
    /// Goes back to the file if it has become writable.
    void retry();
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    /// How many times records may have gone missing from under this store, as when a damaged file is set aside.
    [[nodiscard]] int losses() const { return losses_; }

    /// Writes a new file in `folder`, named by the day.
    [[nodiscard]] Transfer export_to(const std::filesystem::path& folder, Export format, Date today);
    [[nodiscard]] Transfer restore(const std::filesystem::path& backup);

private:
    template <class Work>
    auto guarded(Database::Access access, Work work);
    void leave_file(const DatabaseError& error);
    void take_copy(Database& source);
    void join_file();
    [[nodiscard]] Database open_file();
    void set_aside(const DatabaseError& error);
    void take_seat();
    [[nodiscard]] bool occupied(Seat seat) const;
    void count_revision();

    [[nodiscard]] std::filesystem::path file() const { return folder_ / database_name; }
    [[nodiscard]] std::filesystem::path seat_file(Seat seat) const;

    std::filesystem::path folder_;
    Database database_;
    bool on_disk_ = false;
    /// Damage was met in a record, where the check of the pages at opening does not look.
    bool suspect_ = false;
    std::optional<Fault> fault_;
    /// A file was set aside, which is told once its replacement works.
    std::optional<Fault> damage_;
    int losses_ = 0;
    Seat seat_ = Seat::Nobody;
    FileLock seat_lock_;
    /// The database's revision as of our last load and our own writes since; empty once another's came between.
    std::optional<std::int64_t> revision_;
};

}  // namespace fifteen::store
