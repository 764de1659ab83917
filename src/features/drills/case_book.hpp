#pragma once

#include "engine/method/stage.hpp"
#include "features/drills/drill_case.hpp"

namespace fifteen::drills {

/// The family of an unfinished stage's case.
[[nodiscard]] Family family_of(const method::Stage& stage, const Board& board);
/// "Finish this stage from this board", with the stage's par. It may build the stage's tables.
[[nodiscard]] DrillCase stage_case(const method::Stage& stage, const Board& board);

/// How many of a drill's cases there are of each family and par.
class CaseCensus {
public:
    void add(Family family, int par);
    /// Those that pass the choice's filters.
    [[nodiscard]] int count(const DrillChoice& choice) const;
    /// The pars of the family, or of all cases, cut into at most three ranges of about as many cases each.
    [[nodiscard]] std::vector<ParRange> par_bands(std::optional<Family> family) const;

private:
    [[nodiscard]] int count(std::optional<Family> family, int par) const;

    std::vector<std::array<int, family_names.names.size()>> by_par_;
};

/// Every unfinished case of a stage drill. Making one builds its tables, so keep that off the UI thread.
class CaseBook {
public:
    CaseBook(Drill drill, ParRule rule);

    [[nodiscard]] const CaseCensus& census() const { return census_; }
    /// Uniform over the cases that pass the choice's filters; over all of them if none does.
    [[nodiscard]] DrillCase draw(const DrillChoice& choice, Random& random) const;

private:
    struct Entry {
        const method::Stage* stage = nullptr;
        method::Case position;
        std::uint8_t par = 0;
        Family family = Family::General;
    };
    [[nodiscard]] DrillCase case_on(const method::Stage& stage, const Board& board) const;

    Drill drill_;
    ParRule rule_;
    std::vector<Entry> entries_;
    CaseCensus census_;
};

}  // namespace fifteen::drills
