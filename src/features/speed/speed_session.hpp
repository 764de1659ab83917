#pragma once

#include "common/services.hpp"
#include "features/speed/averages.hpp"
#include "features/speed/split_timer.hpp"
#include "store/records.hpp"

namespace fifteen::speed {

/// Slides the run of tiles between the blank and the cell.
struct SpeedSlide {
    Cell cell;
};
/// A solve under way counts as unfinished.
struct NewSpeedDeal {};
/// The solve on the board if it is finished, else the one before.
struct ReviewLastSolve {};
struct ReviewSolve {
    store::GameId id;
};
using SpeedCommand = std::variant<SpeedSlide, NewSpeedDeal, ReviewLastSolve, ReviewSolve>;

enum class SpeedPhase { Ready, Running, Solved };

/// Solving against the clock. The size follows the settings.
class SpeedSession {
public:
    explicit SpeedSession(Services& services);

    void apply(const SpeedCommand& command);
    void update();

    [[nodiscard]] SpeedPhase phase() const { return phase_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Duration time() const;
    [[nodiscard]] std::vector<Split> splits() const { return split_timer_->splits(); }

    /// Both of this size's ended solves, oldest first.
    [[nodiscard]] const Averages& averages() const { return averages_; }
    [[nodiscard]] std::span<const store::GameId> solve_ids() const { return solve_ids_; }
    /// Whether the solve on the board bettered the best of that many in a row.
    [[nodiscard]] bool set_record(int count) const;

private:
    void slide_to(Cell cell);
    void deal();
    void end_solve();
    void read_results();

    Services& services_;
    SpeedPhase phase_ = SpeedPhase::Ready;
    Game game_;
    Board board_;
    std::optional<store::GameId> id_;
    Duration began_{};
    std::optional<SplitTimer> split_timer_;
    Averages averages_;
    std::vector<store::GameId> solve_ids_;
    std::vector<int> records_set_;
    std::uint64_t revision_read_ = 0;
    Job<std::optional<Game>> to_review_;
};

}  // namespace fifteen::speed
