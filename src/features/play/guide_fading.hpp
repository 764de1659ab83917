#pragma once

#include "engine/coach/plan.hpp"

namespace fifteen::store {
class Archive;
}

namespace fifteen::play {

/// How much the guide says unasked, from least to most.
enum class Guidance { OnRequest, Words, Route };

/// What is learnt apart, and so fades apart. The names are stored.
enum class Skill { Tile, RowPair, ColumnPair, Escape, Ending, Line };
inline constexpr auto skill_names = named<Skill>("tile", "row-pair", "column-pair", "escape", "ending", "line");

[[nodiscard]] Skill skill_of(const coach::Phrase& phrase);

/// Each skill's guidance, which steps down after a few clean successes. It is kept between runs.
class GuideFading {
public:
    explicit GuideFading(store::Archive& archive) : archive_(archive) {}

    [[nodiscard]] Guidance guidance(Skill skill) const;
    void succeed(Skill skill);
    /// One success short of fading from that guidance again, so that a bad moment does not undo all.
    void fall_back(Skill skill, Guidance to);

private:
    [[nodiscard]] int successes(Skill skill) const;
    void put(Skill skill, int count);

    store::Archive& archive_;
};

}  // namespace fifteen::play
