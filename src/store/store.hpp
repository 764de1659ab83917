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

    [[nodiscard]] std::filesystem::path file() const { return folder_ / database_name; }
    /// Whether `load` would now bring something other than our own changes.
    [[nodiscard]] bool stale();
    /// Goes back to the file if it has become writable.
    void retry();
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    /// How many times the database may have lost records, as when a damaged file is set aside.
    [[nodiscard]] int losses() const { return losses_; }

    /// Whether, in spite of a fault, all that the file holds has been read.
    [[nodiscard]] bool holds_whole_copy() const { return whole_copy_; }

    struct Exported {
        std::string bytes;
        int games = 0;
    };
    [[nodiscard]] Exported exported(Export format);
    /// Writes a new file in `folder`, named by the day.
    [[nodiscard]] Transfer export_to(const std::filesystem::path& folder, Export format, Date today);
    /// A backup must be whole. From any other database, such as one that was set aside, it takes what is left.
    [[nodiscard]] Transfer restore(const std::filesystem::path& backup);

private:
    template <class Work>
    auto guarded(Database::Access access, Work work);
    void move_to_memory(const DatabaseError& error);
    void take_copy(Database& source);
    SalvageCounts take_salvage(std::string image);
    void move_to_file();
    [[nodiscard]] Database open_file();
    void set_aside(const DatabaseError& error);
    void take_window_id();
    [[nodiscard]] bool open_elsewhere(WindowId window) const;
    void advance_revision();

    [[nodiscard]] std::filesystem::path lock_file(WindowId window) const;

    std::filesystem::path folder_;
    Database database_;
    bool on_disk_ = false;
    bool whole_copy_ = false;
    /// Damage was met in a record, where the check of the pages at opening does not look.
    bool check_records_ = false;
    std::optional<Fault> fault_;
    /// Names the file that was set aside. It becomes `fault_` once the new file works.
    std::optional<Fault> damage_;
    int losses_ = 0;
    WindowId window_ = WindowId::None;
    FileLock window_lock_;
    /// The revision that the database has if only we have written since our last load; empty if another has.
    std::optional<std::int64_t> revision_;
};

}  // namespace fifteen::store
