#include "features/review/focus_drill.hpp"

#include <algorithm>

#include "common/skills/drill_table.hpp"
#include "common/words/coach_words.hpp"
#include "engine/method/method.hpp"

namespace fifteen::review {

std::optional<Drill> focus_drill_of(const coach::Focus& focus, const coach::Review& review) {
    using Kind = coach::Focus::Kind;
    if (focus.kind == Kind::OtherMethod && focus.method) return drill_towards(focus.method->id);
    if (focus.kind == Kind::Shortcuts) return Drill::ShortestMove;
    if (focus.kind == Kind::Habit && focus.reason == coach::ReasonKind::MissedSetUp) return Drill::NearerSetUp;
    if (!focus.group || !review.method) return std::nullopt;
    const auto played = method::Method::of(*review.method, review.size);
    if (!played) return std::nullopt;
    const auto stage = std::ranges::find(played->stages(), focus.group->tiles, &method::Stage::tiles);
    return stage != played->stages().end() ? std::optional(drill_for(*stage)) : std::nullopt;
}

}  // namespace fifteen::review
