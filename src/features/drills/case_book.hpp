#pragma once

#include <map>

#include "features/drills/case_list.hpp"

namespace fifteen::drills {

/// How many cases there are of each par that has any.
using ParCounts = std::map<int, int>;

/// A drill's cases, in order of par. Making one builds its tables, so keep that off the UI thread. Where no family is
/// given, all of them count.
class CaseBook {
public:
    /// The method is `method_for` the drill.
    CaseBook(Drill drill, MethodChoice method);

    [[nodiscard]] const ParCounts& pars(std::optional<Family> family) const;
    /// Those with a lower par, or all of them.
    [[nodiscard]] int count(std::optional<Family> family, std::optional<int> below_par = {}) const;
    /// From 0, below `count`. The tiles that the case leaves open are shuffled.
    [[nodiscard]] DrillCase at(std::optional<Family> family, int place, Random& random) const;
    /// Uniform over the cases of that par, of which there must be some.
    [[nodiscard]] DrillCase draw(std::optional<Family> family, int par, Random& random) const;

private:
    Drill drill_;
    CaseList list_;
    std::map<std::optional<Family>, ParCounts> pars_;
};

}  // namespace fifteen::drills
