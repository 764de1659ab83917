#pragma once

#include "engine/coach/plan.hpp"
#include "i18n/words.hpp"

namespace fifteen {

/// `Park 3`, `Big lap`: for a list of the plan's phrases.
[[nodiscard]] std::string phrase_title(const Words& words, const coach::Phrase& phrase);
/// `4 is trapped. Free it with a big lap: slide 4, 3, 8, 12, 11, 4.`
[[nodiscard]] std::string phrase_text(const Words& words, const coach::Phrase& phrase);
/// That, and how it goes on, for the board after so many of the phrase's moves.
[[nodiscard]] std::string phrase_under_way(const Words& words, const coach::Phrase& phrase, int made);
/// The blank's way to the tile, where it is roundabout or, in a parking, decides where the partner goes. It needs every
/// tile's number on show.
[[nodiscard]] std::string route_note(const Words& words, const coach::Phrase& phrase);
/// Empty unless the plan's first phrase closes the trap: following the coach into it must not look like a mistake.
[[nodiscard]] std::string trap_warning(const Words& words, std::span<const coach::Phrase> plan);
/// That warning, and a note if the first phrase goes against the first chapter's last rule, to park the nearer tile.
[[nodiscard]] std::string plan_notes(const Words& words, std::span<const coach::Phrase> plan);
/// `Row 1·2·3·4`, `Column 9·13`, `The last square`.
[[nodiscard]] std::string line_name(const Words& words, const coach::GoalLine& line);
/// `Take the blank to the cell above 1, then slide 1 into it.`: how a phrase that brings or parks a tile begins. Empty
/// for the other kinds, and where the tile's next move takes it no nearer to where the phrase leaves it.
[[nodiscard]] std::string phrase_opening(const Words& words, const coach::Phrase& phrase);

}  // namespace fifteen
