#pragma once

#include "common/services.hpp"
#include "features/drills/drill_dealer.hpp"

namespace fifteen::drills {

/// Everything that decides which case is dealt.
struct CaseOrder {
    DrillChoice choice;
    ParRule rule{};
    std::optional<Card> card{};

    bool operator==(const CaseOrder&) const = default;
};

struct DealtCase {
    CaseOrder order;
    /// Nothing for a card that holds no case.
    std::optional<DrillCase> drill_case;
    /// Of a stage drill.
    const CaseCensus* census = nullptr;
};

/// Makes one case ahead, in the background, so that it is there when it is wanted.
class CaseSupply {
public:
    explicit CaseSupply(Services& services);

    /// Keeps what it has made if that is the same order.
    void order(const CaseOrder& wanted);
    /// Once, when it is ready.
    [[nodiscard]] std::optional<DealtCase> take();
    [[nodiscard]] bool failed() const { return job_.failed(); }

private:
    Services& services_;
    /// Shared with the jobs, which may outlive the supply.
    std::shared_ptr<const DrillDealer> dealer_;
    CaseOrder ordered_;
    Job<DealtCase> job_;
};

}  // namespace fifteen::drills
