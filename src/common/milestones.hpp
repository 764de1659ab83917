#pragma once

#include "common/requests.hpp"
#include "i18n/words.hpp"

namespace fifteen {

/// What a game that has just been solved is the first or the best at, among the stored ones; the greatest if several.
/// Only unassisted games count.
[[nodiscard]] std::optional<Celebrate> milestone_of(const Words& words, const store::GameEntry& game,
                                                    std::span<const store::GameEntry> games);

}  // namespace fifteen
