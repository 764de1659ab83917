#pragma once

#include "engine/coach/review.hpp"

namespace fifteen::coach {

/// What a deal costs by one method, played flawlessly.
struct DealCost {
    MethodChoice method;
    /// With ties broken in the fixed order.
    int plain = 0;
    /// With the best choice among equally short stage paths.
    int best = 0;
    /// False where there were too many choices to try, so that `best` is only an upper bound.
    bool best_exact = true;

    bool operator==(const DealCost&) const = default;
};

/// Every method that fits the size, by rows and then sideways.
[[nodiscard]] std::vector<MethodChoice> methods_for(Size size);

/// Nothing if it is stopped, the board is unsolvable or the method does not fit. It builds tables and searches.
[[nodiscard]] std::optional<DealCost> deal_cost(const Board& deal, MethodChoice choice,
                                                const std::stop_token& stop = {});
[[nodiscard]] std::vector<DealCost> deal_costs(const Board& deal, const std::stop_token& stop = {});

/// A method or order that a game kept to far better than the chosen one.
struct Followed {
    MethodChoice method;
    /// Of the moves looked at, those on that method and those on the chosen one.
    int moves = 0;
    int on_it = 0;
    int on_chosen = 0;

    bool operator==(const Followed&) const = default;
};

[[nodiscard]] std::optional<Followed> followed_method(const Game& game, MethodChoice chosen,
                                                      const std::stop_token& stop = {});

/// What to work on next.
struct Focus {
    enum class Kind {
        /// One kind of slip, `reason`, lost `moves`, most of all in `group`.
        Habit,
        /// Slips in `group` lost `moves`.
        Stage,
        /// With no method to go by, slips lost `moves`.
        Slips,
        /// `method` would have saved `moves` on this deal.
        OtherMethod,
        OtherOrder,
        /// The play was clean and no method does better, though the shortest path saves `moves`.
        Shortcuts,
        /// Nothing was lost, but the game was not finished.
        Finish,
        /// Clean play, and nothing is known to be shorter.
        Flawless
    };

    Kind kind{};
    int moves = 0;
    ReasonKind reason{};
    std::optional<Group> group{};
    std::optional<MethodChoice> method{};
};

/// Whether the game was clean enough for the next step to be another method, which only the deal's costs can tell.
[[nodiscard]] bool focus_needs_costs(const Review& review);
/// Nothing for a game with no moves, or one of which too little is known.
[[nodiscard]] std::optional<Focus> next_focus(const Review& review, std::span<const DealCost> costs);

}  // namespace fifteen::coach
