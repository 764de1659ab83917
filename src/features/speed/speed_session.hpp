#pragma once

#include "common/commands.hpp"
#include "common/pasted_board.hpp"
#include "common/played_game.hpp"
#include "common/session.hpp"
#include "features/speed/averages.hpp"
#include "features/speed/split_timer.hpp"
#include "store/records.hpp"

namespace fifteen::speed {

/// A solve under way counts as unfinished.
struct NewSpeedDeal {};
/// The solve on the board if it is finished, else the one before.
struct ReviewLastSolve {};

/// These two give a scramble that the player has seen, so its solve counts in no average and no best.
struct RetryScramble {};
struct PasteScramble {
    std::string text;
};

using SpeedCommand = std::variant<SlideTo, NewSpeedDeal, ReviewLastSolve, RetryScramble, PasteScramble>;

enum class SpeedPhase { Ready, Running, Solved };

/// Solving against the clock. The size follows the settings.
class SpeedSession : public Session {
public:
    explicit SpeedSession(Services& services);

    void apply(const SpeedCommand& command);

    void update() override;

    [[nodiscard]] SpeedPhase phase() const;
    [[nodiscard]] const Game& game() const { return played_.game(); }
    [[nodiscard]] const Board& board() const { return played_.board(); }
    [[nodiscard]] Duration time() const { return played_.time(); }
    [[nodiscard]] std::vector<Split> splits() const { return split_timer_->splits(); }

    /// Both of this size's ended solves, oldest first.
    [[nodiscard]] const Averages& averages() const { return averages_; }
    [[nodiscard]] std::span<const store::GameId> solve_ids() const { return solve_ids_; }
    /// Whether the solve on the board bettered the best of that many in a row.
    [[nodiscard]] bool set_record(int count) const;

private:
    void slide_to(Cell cell);
    void deal();
    void set_out(const Board& start, Help help);
    void take_pasted();
    void settle_method();
    void note_records();
    void read_results();

    PlayedGame played_{services_};
    PastedBoard pasted_{services_};
    std::optional<SplitTimer> split_timer_;
    Averages averages_;
    std::vector<store::GameId> solve_ids_;
    std::vector<int> records_set_;
    std::uint64_t revision_read_ = 0;
};

}  // namespace fifteen::speed
