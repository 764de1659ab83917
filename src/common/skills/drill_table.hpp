#pragma once

#include <span>

#include "engine/method/stage.hpp"
#include "i18n/words.hpp"
#include "records/attempt.hpp"

namespace fifteen {

/// How a drill's cases are dealt and played.
enum class DrillKind {
    /// A pair's stage, whose cases fall into the pairs' families.
    Pair,
    /// Any other stage of a method, or those of its cases that show one technique.
    Stage,
    /// Several stages, where par depends on a choice that one of the three habits makes.
    Habit,
    SetUpQuestion,
    MoveQuestion,
    ParityQuestion,
    /// The whole board, from further and further out.
    Finish,
};

enum class DrillSection { FirstLessons, FewerMoves, ReadingTheBoard };

/// All that sets one drill apart from the others of its kind.
struct DrillInfo {
    /// Of a drill on stages: which it trains, on any size, and the method that has them on 4×4.
    struct Stages {
        bool (*trains)(const method::Stage& stage);
        MethodId method;
    };
    /// The drill's thumbnail.
    struct Emblem {
        std::array<int, classic_size.cells()> cells;
        /// How many tiles are finished, in the order of the first lessons.
        int finished;
        std::array<int, 7> wanted;
    };

    Drill drill;
    DrillKind kind;
    DrillSection section;
    Message<> name;
    /// How to go about a case, in a sentence.
    Message<> blurb;
    /// The id of the lesson that teaches what it practises.
    std::string_view lesson;
    /// The trainer allows this long for a case until it knows the player's pace.
    std::chrono::seconds usual_time;
    std::span<const Family> families;
    Emblem emblem;
    std::optional<Stages> stages{};
};

/// In the order of the course, which is also that of the Drills page.
[[nodiscard]] std::span<const DrillInfo> drill_table();
[[nodiscard]] const DrillInfo& info(Drill drill);

[[nodiscard]] inline bool is_pair(Drill drill) { return info(drill).kind == DrillKind::Pair; }
[[nodiscard]] inline bool has_families(Drill drill) { return info(drill).families.size() > 1; }
/// Its cases are listed beforehand, so they can be browsed and chosen by par.
[[nodiscard]] inline bool has_case_book(Drill drill) {
    return info(drill).stages || info(drill).kind == DrillKind::Habit;
}
/// Answered by one choice, not played out.
[[nodiscard]] inline bool is_question(Drill drill) {
    return !has_case_book(drill) && info(drill).kind != DrillKind::Finish;
}

/// Whose play sets par and gives the hints, for a player with that method. The first lessons' stages go by the
/// player's own way of playing them; a later drill goes by the method that it teaches.
[[nodiscard]] MethodChoice method_for(Drill drill, MethodChoice own);
/// Nothing for a drill whose par is the same under every method.
[[nodiscard]] std::optional<ParRule> par_rule_for(Drill drill, MethodChoice own);
/// Whether it is a first try that says how the player does by their own method.
[[nodiscard]] bool counts_for(const Attempt& attempt, MethodChoice own);

/// The drill that trains all cases of a stage, on any size of board and in either order.
[[nodiscard]] Drill drill_for(const method::Stage& stage);
[[nodiscard]] DrillChoice choice_of(Skill skill);

/// `Pair 3·4`, `The last six`.
[[nodiscard]] inline std::string drill_name(const Words& words, Drill drill) { return words(info(drill).name); }
/// `Set-up ready`, `Far apart`.
[[nodiscard]] std::string family_name(const Words& words, Family family);
/// The drill's name, and the family's where one is chosen.
[[nodiscard]] std::string choice_name(const Words& words, const DrillChoice& choice);
/// What its cases have in common, in a sentence.
[[nodiscard]] std::string family_text(const Words& words, Family family);

}  // namespace fifteen
