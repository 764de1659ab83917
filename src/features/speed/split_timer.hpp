#pragma once

#include "engine/method/method.hpp"
#include "records/summary.hpp"

namespace fifteen::speed {

/// Times a solve stage by stage, with no table and no search. It follows rows, columns and both fringes at once and
/// reports the order that the solve fits best, so a speed solver need not declare one.
class SplitTimer {
public:
    /// `likely`, which must fit the board, stands until another order fits better.
    SplitTimer(const Board& start, MethodChoice likely);

    /// The board after a move, and that move's time.
    void add(const Board& board, Duration at);

    [[nodiscard]] MethodChoice method() const { return best().method.choice(); }
    /// With their moves and times alone. Where the stages are too many to read, each line's are joined into one.
    [[nodiscard]] std::vector<Split> splits() const;

private:
    struct Track {
        method::Method method;
        std::vector<Split> splits;
        int reached = 0;
    };
    [[nodiscard]] const Track& best() const;

    std::vector<Track> tracks_;
    Duration last_{};
};

}  // namespace fifteen::speed
