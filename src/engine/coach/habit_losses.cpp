#include "engine/coach/habit_losses.hpp"

#include <algorithm>

namespace fifteen::coach {
namespace {

int lost_to(Cause habit, const Finding& finding) {
    const HabitLoss rest = loss_beyond_slips(finding);
    int moves = rest.habit == habit ? rest.moves : 0;
    for (const Lapse& slip : finding.slips) moves += slip.cause == habit ? slip.loss : 0;
    return moves;
}

}  // namespace

HabitLoss loss_beyond_slips(const Finding& finding) {
    int moves = finding.saving();
    for (const Lapse& slip : finding.slips) moves -= slip.loss;
    if (!finding.opens_with_slip())
        return {finding.cause == Cause::Trap && finding.steps ? Cause::NearerTile : finding.cause, moves};
    // A set-up that was thrown away has to be built again, by whatever route.
    constexpr std::array spoilers{Cause::PlacedAlone, Cause::Unparked, Cause::ReadySetUp};
    const bool spoilt = std::ranges::count(spoilers, finding.cause) > 0 && !finding.slips.front().changes_nothing;
    return {spoilt ? finding.cause : finding.after_slip, moves};
}

Cause habit_behind(const Finding& finding) {
    std::vector<Cause> habits;
    for (const Lapse& slip : finding.slips)
        if (std::ranges::count(habits, slip.cause) == 0) habits.push_back(slip.cause);
    habits.push_back(loss_beyond_slips(finding).habit);
    return std::ranges::max(habits, {}, [&](Cause habit) { return lost_to(habit, finding); });
}

const Lapse* main_slip(const Finding& finding) {
    const auto slip = std::ranges::find(finding.slips, habit_behind(finding), &Lapse::cause);
    return slip == finding.slips.end() ? nullptr : &*slip;
}

const Finding* chief_finding(std::span<const Finding> findings) {
    const auto chief = std::ranges::max_element(findings, {}, [&](const Finding& finding) {
        const Cause habit = habit_behind(finding);
        int moves = 0;
        for (const Finding& each : findings) moves += lost_to(habit, each);
        return moves;
    });
    return chief == findings.end() ? nullptr : &*chief;
}

}  // namespace fifteen::coach
