#include "features/drills/rising_par.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace fifteen::drills {
namespace {

/// The par that 19 cases in 20 stay within. Beyond it, sets would show the same few cases again and again.
int top_par(const ParCounts& counts) {
    int all = 0;
    for (const auto& [par, cases] : counts) all += cases;
    int within = 0;
    return std::ranges::find_if(counts, [&](const auto& count) { return 20 * (within += count.second) >= 19 * all; })
        ->first;
}

}  // namespace

SetStart set_start(std::span<const Attempt> attempts, const DrillChoice& choice, MethodChoice own) {
    std::vector<int> pars;
    int clean = 0;
    int best_clean = first_par;
    for (const Attempt& attempt : std::views::reverse(attempts)) {
        if (attempt.drill != choice.drill || choice.family.value_or(attempt.family) != attempt.family ||
            !counts_for(attempt, own))
            continue;
        if (attempt.clean()) best_clean = std::max(best_clean, attempt.par);
        if (std::ssize(pars) == cases_in_a_set) continue;
        pars.push_back(attempt.par);
        clean += attempt.clean() ? 1 : 0;
    }
    if (pars.empty()) return {};
    std::ranges::sort(pars);
    const int tries = static_cast<int>(pars.size());
    if (went_well(clean, tries)) return {pars[tries - 2]};
    return {std::min(pars.front(), best_clean), 2 * clean < tries ? SetStart::Shift::StepDown : SetStart::Shift::None};
}

std::vector<int> rising_pars(const ParCounts& counts, SetStart start, int cases, MethodId method) {
    const int top = top_par(counts);
    // A few more moves by a recipe are only more of the same; by the fewest moves, each is harder to see.
    const int step = std::clamp((top - first_par) / 6, 1, rules_of(method).by_recipe() ? 3 : 2);
    const int span = (cases_in_a_set - 1) * step;
    const int wished = std::max(start.par - (start.shift == SetStart::Shift::StepDown ? step : 0), first_par);
    const int first = std::max(std::min(wished, top - span), counts.begin()->first);

    std::vector<int> pars;
    for (int place = 0; place < cases; ++place) {
        int least = first + span * place / std::max(cases - 1, cases_in_a_set - 1);
        if (!pars.empty()) least = std::max(least, pars.back() + (cases <= cases_in_a_set ? 1 : 0));
        const auto found = counts.lower_bound(least);
        pars.push_back((found == counts.end() ? std::prev(found) : found)->first);
    }
    return pars;
}

int finish_distance(std::span<const Attempt> attempts) {
    const auto last = std::find_if(attempts.rbegin(), attempts.rend(), [](const Attempt& attempt) {
        return attempt.drill == Drill::Finish && attempt.occasion == Occasion::Fresh;
    });
    if (last == attempts.rend()) return nearest_finish;
    const int step = last->at_par() ? (last->hints == 0 ? 1 : 0) : -1;
    return std::clamp(std::min(last->par, farthest_finish) + step, nearest_finish, farthest_finish);
}

}  // namespace fifteen::drills
