#pragma once

#include <cstdint>

#include "features/drills/drill_case.hpp"

namespace fifteen::drills {

/// The cases of one drill, as its `CaseBook` is made from them.
struct CaseList {
    /// What many cases have in common.
    struct Setting {
        MethodChoice method;
        /// The one that makes par comes first.
        std::vector<Approach> approaches;
        /// The tiles whose places tell its cases apart, and the finished cells.
        method::Scope scope;
        Ties ties = Ties::Any;

        /// A solvable board that shows the case, with the other tiles shuffled.
        [[nodiscard]] Board board_of(const method::Case& position, Random& random) const;
    };
    struct Entry {
        method::Case position;
        std::uint8_t setting = 0;
        std::uint8_t par = 0;
        Family family = Family::General;
    };

    std::vector<Setting> settings;
    std::vector<Entry> entries;

    /// A case of the latest setting.
    void add(const method::Case& position, int par, Family family) {
        entries.push_back(
            {position, static_cast<std::uint8_t>(settings.size() - 1), static_cast<std::uint8_t>(par), family});
    }
};

/// The family of an unfinished stage's case, in the drill of all that stage's cases.
[[nodiscard]] Family family_of(const method::Stage& stage, const Board& board);

// Both build tables, so keep them off the UI thread.

/// Every unfinished case of the drill's stages; for hooks and trains, every one that shows them.
[[nodiscard]] CaseList stage_cases(Drill drill, MethodChoice method);
/// Cases in which the habit is clear and decides par, always the same ones. There are too many to list them all.
[[nodiscard]] CaseList habit_cases(Drill drill);

}  // namespace fifteen::drills
