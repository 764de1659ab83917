#include "features/drills/case_book.hpp"

#include <algorithm>

namespace fifteen::drills {

CaseBook::CaseBook(Drill drill, MethodChoice method)
    : drill_(drill), list_(info(drill).stages ? stage_cases(drill, method) : habit_cases(drill)) {
    std::ranges::stable_sort(list_.entries, {}, &CaseList::Entry::par);
    ParCounts& all = pars_[std::nullopt];
    for (const CaseList::Entry& entry : list_.entries) ++pars_[entry.family][entry.par];
    for (const Family family : info(drill).families)
        for (const auto& [par, cases] : pars_[family]) all[par] += cases;
}

const ParCounts& CaseBook::pars(std::optional<Family> family) const {
    static const ParCounts none;
    const auto found = pars_.find(family);
    return found == pars_.end() ? none : found->second;
}

int CaseBook::count(std::optional<Family> family, std::optional<int> below_par) const {
    int total = 0;
    for (const auto& [par, cases] : pars(family))
        if (!below_par || par < *below_par) total += cases;
    return total;
}

DrillCase CaseBook::at(std::optional<Family> family, int place, Random& random) const {
    const CaseList::Entry& entry =
        !family ? list_.entries.at(place) : *std::ranges::find_if(list_.entries, [&](const CaseList::Entry& each) {
            return each.family == family && place-- == 0;
        });
    const CaseList::Setting& setting = list_.settings[entry.setting];
    return case_by({drill_, entry.family}, setting.method, setting.approaches, setting.ties,
                   setting.board_of(entry.position, random));
}

DrillCase CaseBook::draw(std::optional<Family> family, int par, Random& random) const {
    return at(family, count(family, par) + random.below(pars(family).at(par)), random);
}

}  // namespace fifteen::drills
