#pragma once

#include <set>

#include "base/executor.hpp"
#include "common/services.hpp"
#include "records/card.hpp"
#include "records/summary.hpp"
#include "store/records.hpp"

namespace fifteen::review {

/// Has the coach review each ended game in the background, and stores its summary and the cards made from it. It goes
/// by what the archive lacks, so games that an exit or a kill cut off are caught up, the latest first.
class Reviewer {
public:
    explicit Reviewer(Services& services);

    void update();

private:
    struct Reviewed {
        Summary summary;
        std::vector<Card> cards;
    };

    void load_next();
    void review(Game game, bool makes_cards);

    Services& services_;
    /// Threads of low priority. Before the job, which must be cancelled before they are joined.
    Executor background_;
    Job<std::optional<Game>> loading_;
    Job<Reviewed> job_;
    store::GameId reviewing_{};
    std::optional<MethodChoice> reviewing_by_;
    /// Left for the next run, so that a game that cannot be reviewed does not hold up the rest.
    std::set<store::GameId> failed_;
    std::uint64_t revision_ = 0;
};

}  // namespace fifteen::review
