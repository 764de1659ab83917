#include "features/drills/case_supply.hpp"

namespace fifteen::drills {

CaseSupply::CaseSupply(Services& services)
    : services_(services), dealer_(std::make_shared<DrillDealer>(services.tasks)) {}

void CaseSupply::order(const CaseOrder& wanted) {
    if (std::exchange(ordered_, wanted) == wanted && job_.pending()) return;
    job_ =
        services_.jobs.start([dealer = dealer_, wanted, seed = services_.random.seed()](const std::stop_token& stop) {
            if (wanted.card) return DealtCase{wanted, case_of(*wanted.card)};
            Random random(seed);
            DealtCase dealt{wanted, dealer->deal(wanted.choice, wanted.rule, random, stop)};
            if (is_stage_drill(wanted.choice.drill))
                dealt.census = &dealer->book(wanted.choice.drill, wanted.rule).census();
            return dealt;
        });
}

std::optional<DealtCase> CaseSupply::take() { return job_.take(); }

}  // namespace fifteen::drills
