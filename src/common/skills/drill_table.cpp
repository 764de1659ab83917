#include "common/skills/drill_table.hpp"

#include <algorithm>

namespace fifteen {
namespace {

using method::StageKind;
using namespace std::chrono_literals;
using Stages = DrillInfo::Stages;

template <StageKind... kinds>
bool is_of(const method::Stage& stage) {
    return ((stage.kind() == kinds) || ...);
}

enum class Line { First, Later };

/// `inward` is Down for a row's pair, and Right for a column's.
template <Direction inward, Line line>
bool is_pair_of(const method::Stage& stage) {
    if (stage.pair() == nullptr || stage.pair()->inward() != inward) return false;
    const Cell home = stage.size().home(stage.tiles().front());
    const int place = inward == Direction::Down ? stage.size().row(home) : stage.size().column(home);
    return (place == 0) == (line == Line::First);
}

// clang-format off
constexpr std::array drill_rows{
    DrillInfo{Drill::Pair34, DrillKind::Pair, DrillSection::LastTwoTiles, MSG("Pair 3·4"),
              MSG("Park one tile, bring its partner, and turn them in together."),
              "corner", 2, 25s, {{1, 2, 0, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}},
              Stages{is_pair_of<Direction::Down, Line::First>, MethodId::Corner, MethodId::Beginner}},
    DrillInfo{Drill::Pair78, DrillKind::Pair, DrillSection::LastTwoTiles, MSG("Pair 7·8"),
              MSG("The same corner, with one row less to work in."),
              "second-row", 5, 25s, {{1, 2, 3, 4, 5, 6, 0, 7, 9, 10, 11, 8, 12, 13, 14, 15}, 6, {7, 8}},
              Stages{is_pair_of<Direction::Down, Line::Later>, MethodId::Corner, MethodId::Beginner}},
    DrillInfo{Drill::Pair913, DrillKind::Pair, DrillSection::LastTwoTiles, MSG("Pair 9·13"),
              MSG("The corner trick on its side."),
              "column", 3, 25s, {{1, 2, 3, 4, 5, 6, 7, 8, 13, 9, 10, 11, 0, 12, 14, 15}, 8, {9, 13}},
              Stages{is_pair_of<Direction::Right, Line::First>, MethodId::Corner, MethodId::Beginner}},
    DrillInfo{Drill::Pair1014, DrillKind::Pair, DrillSection::LastTwoTiles, MSG("Pair 10·14"),
              MSG("The last column, inside the box of six."),
              "last-six", 6, 25s, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 0, 12, 15}, 10, {10, 14}},
              Stages{is_pair_of<Direction::Right, Line::Later>, MethodId::Corner, MethodId::Beginner}},
    DrillInfo{Drill::OneTile, DrillKind::Stage, DrillSection::OtherStages, MSG("One tile"),
              MSG("Walk the blank round the tile by the short way."),
              "walk-the-blank", 1, 15s, {{2, 3, 4, 5, 6, 0, 7, 8, 9, 10, 1, 11, 12, 13, 14, 15}, 0, {1}},
              Stages{is_of<StageKind::OneTile>, MethodId::Corner, MethodId::Beginner}},
    DrillInfo{Drill::TwoTiles, DrillKind::Stage, DrillSection::OtherStages, MSG("Two at a time"),
              MSG("Let the second tile travel while the first one does."),
              "two-at-a-time", 8, 25s, {{3, 0, 4, 5, 6, 1, 2, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2}},
              Stages{is_of<StageKind::TwoTiles>, MethodId::Pairs}},
    DrillInfo{Drill::WholeRow, DrillKind::Stage, DrillSection::OtherStages, MSG("A whole row"),
              MSG("Read all four tiles first, and nudge them on the way."),
              "whole-row", 11, 45s, {{0, 1, 2, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2, 3, 4}},
              Stages{is_of<StageKind::Row>, MethodId::Rows}},
    DrillInfo{Drill::LastSix, DrillKind::Stage, DrillSection::OtherStages, MSG("The last six"),
              MSG("Choose the square and the way round, and count your laps."),
              "last-six", 4, 25s, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 15, 12, 0}, 10, {10, 11, 12, 14, 15}},
              Stages{is_of<StageKind::Box, StageKind::LastFour>, MethodId::Single, MethodId::Single}},
    DrillInfo{Drill::NearerSetUp, DrillKind::SetUpQuestion, DrillSection::ReadingTheBoard, MSG("Which set-up is nearer?"),
              MSG("Count the moves to each picture, the blank included."),
              "nearer-setup", 7, 15s, {{1, 2, 4, 0, 5, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}}},
    DrillInfo{Drill::ShortestMove, DrillKind::MoveQuestion, DrillSection::ReadingTheBoard, MSG("Find a shortest move"),
              MSG("Make one move that begins a shortest solution."),
              "greed", 9, 15s, {{1, 2, 3, 4, 5, 0, 7, 8, 9, 6, 10, 12, 13, 14, 11, 15}, 0, {2, 5, 6, 7}}},
    DrillInfo{Drill::Solvable, DrillKind::ParityQuestion, DrillSection::ReadingTheBoard, MSG("Solvable or not?"),
              MSG("Count the inversions, and add the blank's row from the bottom."),
              "impossible", 12, 15s, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0}, 0, {14, 15}}},
    DrillInfo{Drill::Finish, DrillKind::Finish, DrillSection::ReadingTheBoard, MSG("Finish at par"),
              MSG("Each success starts the next board one move further out."),
              "put-back", 10, 25s, {{1, 2, 3, 4, 5, 6, 0, 8, 9, 10, 7, 11, 13, 14, 15, 12}, 15, {7, 11, 12}}},
};
// clang-format on
static_assert(std::ranges::is_permutation(drill_rows, drill_names.values(), {}, &DrillInfo::drill),
              "each drill needs one row");

}  // namespace

std::span<const DrillInfo> drill_table() { return drill_rows; }

const DrillInfo& info(Drill drill) { return *std::ranges::find(drill_rows, drill, &DrillInfo::drill); }

Drill drill_for(const method::Stage& stage) {
    const auto trains = [&](const DrillInfo& row) { return row.stages && row.stages->trains(stage); };
    return std::ranges::find_if(drill_rows, trains)->drill;
}

DrillChoice choice_of(Skill skill) {
    return is_pair(skill.drill) ? DrillChoice{skill.drill, skill.family} : DrillChoice{skill.drill};
}

std::string family_name(const Words& words, Family family) {
    static constexpr std::array<Message<>, family_names.names.size()> family_titles{{
        MSG("Set-up ready"),
        MSG("Mirror nearer"),
        MSG("Trap: home alone"),
        MSG("Trap: reversed"),
        MSG("Far apart"),
        MSG("The rest"),
    }};
    return words(family_titles[static_cast<int>(family)]);
}

}  // namespace fifteen
