#pragma once

#include "engine/coach/climb.hpp"
#include "i18n/words.hpp"

namespace fifteen {

[[nodiscard]] std::string player_name(const Words& words, coach::Player player);
[[nodiscard]] std::string player_blurb(const Words& words, coach::Player player);
/// `Your rung: Three habits`.
[[nodiscard]] std::string foothold_title(const Words& words, const coach::Foothold& foothold);
/// From the 10th percentile to the 90th: `79–112`.
[[nodiscard]] std::string middle_range(const Words& words, const coach::Tally& tally);
/// `200 deals, seed 1`.
[[nodiscard]] std::string study_scope(const Words& words, const coach::Study& study);
/// A sentence or two each; none before the first deal.
[[nodiscard]] std::vector<std::string> study_findings(const Words& words, const coach::Study& study);

}  // namespace fifteen
