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

}  // namespace fifteen::coach
