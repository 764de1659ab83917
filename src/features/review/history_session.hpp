#pragma once

#include "common/session.hpp"
#include "store/records.hpp"

namespace fifteen::review {

/// `Challenge` takes in the daily deals.
enum class HistoryFilter { All, Practice, Challenge, Speed };

/// Places count from the latest game, from 0. One beyond either end means that end.
struct Select {
    int place;
};
struct Open {
    int place;
};

using HistoryCommand = std::variant<HistoryFilter, Select, Open>;

/// The list of stored games, the latest first, a page at a time.
class HistorySession : public Session {
public:
    static constexpr int page_length = 10;

    using Session::Session;

    void apply(const HistoryCommand& command);

    void update() override;

    /// Whether there is any game, whatever the filter.
    [[nodiscard]] bool has_games() const;
    [[nodiscard]] HistoryFilter filter() const { return filter_; }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] int selected() const { return selected_; }
    /// The page that holds the selected game, and the place of its first row.
    [[nodiscard]] const std::vector<store::GameEntry>& rows() const { return rows_; }
    [[nodiscard]] int first() const { return selected_ - selected_ % page_length; }
    [[nodiscard]] Timestamp local(Timestamp time) const { return services_.clock.local(time); }

private:
    void select(int place);
    void open(const store::GameEntry& entry);

    HistoryFilter filter_ = HistoryFilter::All;
    int count_ = 0;
    int selected_ = 0;
    std::vector<store::GameEntry> rows_;
};

}  // namespace fifteen::review
