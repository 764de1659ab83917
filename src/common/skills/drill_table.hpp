#pragma once

#include <span>

#include "engine/method/stage.hpp"
#include "i18n/words.hpp"
#include "records/attempt.hpp"

namespace fifteen {

/// How a drill's cases are dealt and played.
enum class DrillKind {
    /// A pair's stage, whose cases fall into families.
    Pair,
    /// Any other stage of a method.
    Stage,
    SetUpQuestion,
    MoveQuestion,
    ParityQuestion,
    /// The whole board, from further and further out.
    Finish,
};

enum class DrillSection { LastTwoTiles, OtherStages, ReadingTheBoard };

/// All that sets one drill apart from the others of its kind.
struct DrillInfo {
    /// Of a drill on stages: which it trains, on any size, and whose play on 4×4 sets par.
    struct Stages {
        bool (*trains)(const method::Stage& stage);
        MethodId shortest;
        /// Where the beginner's recipe may set par instead, the method whose cases are then served.
        std::optional<MethodId> recipe{};
    };
    /// The drill's thumbnail.
    struct Emblem {
        std::array<int, classic_size.cells()> cells;
        /// How many tiles are finished, in the order of the first lessons.
        int finished;
        std::array<int, 5> wanted;
    };

    Drill drill;
    DrillKind kind;
    DrillSection section;
    Message<> name;
    /// A sentence for someone choosing a drill.
    Message<> blurb;
    /// The id of the lesson that teaches what it practises.
    std::string_view lesson;
    /// The trainer introduces the drills in this order, and allows this long for a case until it knows the player's
    /// pace.
    int introduced;
    std::chrono::seconds usual_time;
    Emblem emblem;
    std::optional<Stages> stages{};
};

/// In the order of the Drills page.
[[nodiscard]] std::span<const DrillInfo> drill_table();
[[nodiscard]] const DrillInfo& info(Drill drill);

[[nodiscard]] inline bool is_pair(Drill drill) { return info(drill).kind == DrillKind::Pair; }
/// Its cases are those of some of the methods' stages, so they can be counted and chosen by par.
[[nodiscard]] inline bool is_stage_drill(Drill drill) { return info(drill).stages.has_value(); }
[[nodiscard]] inline bool has_recipe(Drill drill) { return is_stage_drill(drill) && info(drill).stages->recipe; }
/// Answered by one choice, not played out.
[[nodiscard]] inline bool is_question(Drill drill) {
    return !is_stage_drill(drill) && info(drill).kind != DrillKind::Finish;
}

/// The first drill that trains a stage, on any size of board and in either order.
[[nodiscard]] Drill drill_for(const method::Stage& stage);
[[nodiscard]] DrillChoice choice_of(Skill skill);

/// `Pair 3·4`, `The last six`.
[[nodiscard]] inline std::string drill_name(const Words& words, Drill drill) { return words(info(drill).name); }
/// `Set-up ready`, `Far apart`.
[[nodiscard]] std::string family_name(const Words& words, Family family);

}  // namespace fifteen
