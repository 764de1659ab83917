#include "features/play/guide_fading.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "store/archive.hpp"

namespace fifteen::play {
namespace {

/// About what one 4×4 game holds, and at least two.
int successes_to_fade(Skill skill) { return skill == Skill::Tile ? 4 : 2; }

std::string fading_key(Skill skill) { return "guided-" + std::string(skill_names[skill]); }

}  // namespace

Skill skill_of(const coach::Phrase& phrase) {
    if (phrase.kind == coach::PhraseKind::Escape) return Skill::Escape;
    if (!phrase.group) return Skill::Line;
    const std::vector<Tile>& tiles = phrase.group->tiles;
    switch (phrase.group->kind) {
        case method::StageKind::OneTile: return Skill::Tile;
        case method::StageKind::Pair:
            return number(tiles.back()) == number(tiles.front()) + 1 ? Skill::RowPair : Skill::ColumnPair;
        case method::StageKind::LastFour: return Skill::Ending;
        default: return Skill::Line;
    }
}

int GuideFading::successes(Skill skill) const {
    const auto stored = parse_number<int>(archive_.setting(fading_key(skill)).value_or(""));
    return std::clamp(stored.value_or(0), 0, 2 * successes_to_fade(skill));
}

void GuideFading::put(Skill skill, int count) {
    if (count != successes(skill)) archive_.put_setting(fading_key(skill), std::to_string(count));
}

Guidance GuideFading::guidance(Skill skill) const {
    constexpr std::array steps{Guidance::Route, Guidance::Words, Guidance::OnRequest};
    return steps.at(successes(skill) / successes_to_fade(skill));
}

void GuideFading::succeed(Skill skill) { put(skill, std::min(successes(skill) + 1, 2 * successes_to_fade(skill))); }

void GuideFading::fall_back(Skill skill, Guidance to) {
    put(skill, std::min(successes(skill), (to == Guidance::Route ? 1 : 2) * successes_to_fade(skill) - 1));
}

}  // namespace fifteen::play
