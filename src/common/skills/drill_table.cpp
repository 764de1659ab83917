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

enum class LinePlace { First, Later };

/// `inward` is Down for a row's pair, and Right for a column's.
template <Direction inward, LinePlace line>
bool is_pair_of(const method::Stage& stage) {
    if (stage.pair() == nullptr || stage.pair()->inward() != inward) return false;
    const Cell home = stage.size().home(stage.tiles().front());
    const int place = inward == Direction::Down ? stage.size().row(home) : stage.size().column(home);
    return (place == 0) == (line == LinePlace::First);
}

enum class BoxCells { UpToSix, More };

template <BoxCells cells>
bool is_box_of(const method::Stage& stage) {
    return is_of<StageKind::Box, StageKind::LastFour>(stage) &&
           (stage.tiles().size() < 6) == (cells == BoxCells::UpToSix);
}

constexpr std::array undivided{Family::General};
constexpr std::array pair_families{Family::Ready,        Family::MirrorNearer, Family::AloneTrap,
                                   Family::ReversedTrap, Family::FarApart,     Family::General};
constexpr std::array line_families{Family::FirstLine, Family::LaterLine};
constexpr std::array end_families{Family::InRow, Family::InColumn};
constexpr std::array steer_families{Family::PullNearer, Family::KeepNear};
constexpr std::array hook_families{Family::SideBySide, Family::FirstNearer, Family::SecondNearer};
constexpr std::array train_families{Family::TrainOfTwo, Family::TrainOfThree, Family::TrainOfFour};

// clang-format off
constexpr std::array drill_rows{
    DrillInfo{Drill::OneTile, DrillKind::Stage, DrillSection::FirstLessons, MSG("One tile"),
              MSG("Take the blank round to the side where the tile should go, then slide the tile."),
              "walk-the-blank", 15s, undivided, {{2, 3, 4, 5, 6, 0, 7, 8, 9, 10, 1, 11, 12, 13, 14, 15}, 0, {1}},
              Stages{is_of<StageKind::OneTile>, MethodId::Corner}},
    DrillInfo{Drill::Pair34, DrillKind::Pair, DrillSection::FirstLessons, MSG("Pair 3·4"),
              MSG("Park one tile, bring its partner, and turn them in together."),
              "corner", 25s, pair_families, {{1, 2, 0, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}},
              Stages{is_pair_of<Direction::Down, LinePlace::First>, MethodId::Corner}},
    DrillInfo{Drill::Pair78, DrillKind::Pair, DrillSection::FirstLessons, MSG("Pair 7·8"),
              MSG("Park one tile, bring its partner, and turn them in together."),
              "second-row", 25s, pair_families, {{1, 2, 3, 4, 5, 6, 0, 7, 9, 10, 11, 8, 12, 13, 14, 15}, 6, {7, 8}},
              Stages{is_pair_of<Direction::Down, LinePlace::Later>, MethodId::Corner}},
    DrillInfo{Drill::Pair913, DrillKind::Pair, DrillSection::FirstLessons, MSG("Pair 9·13"),
              MSG("Park one tile on its partner’s home, bring the partner to its right, and turn them in."),
              "column", 25s, pair_families, {{1, 2, 3, 4, 5, 6, 7, 8, 13, 9, 10, 11, 0, 12, 14, 15}, 8, {9, 13}},
              Stages{is_pair_of<Direction::Right, LinePlace::First>, MethodId::Corner}},
    DrillInfo{Drill::Pair1014, DrillKind::Pair, DrillSection::FirstLessons, MSG("Pair 10·14"),
              MSG("Park one tile on its partner’s home, bring the partner to its right, and turn them in."),
              "last-six", 25s, pair_families, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 0, 12, 15}, 10, {10, 14}},
              Stages{is_pair_of<Direction::Right, LinePlace::Later>, MethodId::Corner}},
    DrillInfo{Drill::LastSix, DrillKind::Stage, DrillSection::FirstLessons, MSG("The last six"),
              MSG("Bring one more pair home, then turn the last square."),
              "last-six", 25s, undivided, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 15, 12, 0}, 10, {10, 11, 12, 14, 15}},
              Stages{is_box_of<BoxCells::UpToSix>, MethodId::Single}},
    DrillInfo{Drill::NearerSetUp, DrillKind::SetUpQuestion, DrillSection::FirstLessons, MSG("Which tile to park?"),
              MSG("Count each tile’s steps to its parking cell, and park the nearer one."),
              "nearer-setup", 15s, undivided, {{1, 2, 4, 0, 5, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}}},
    DrillInfo{Drill::EitherLine, DrillKind::Habit, DrillSection::FewerMoves, MSG("Either line"),
              MSG("Count the tiles’ steps from home, and build the line whose tiles are nearer."),
              "either-line", 35s, line_families, {{1, 6, 7, 8, 5, 10, 11, 2, 0, 9, 12, 3, 13, 14, 15, 4}, 0, {1, 5, 9, 13}}},
    DrillInfo{Drill::Steer, DrillKind::Habit, DrillSection::FewerMoves, MSG("Steering"),
              MSG("Of the equally short routes for the first tile, take the one that leaves the second nearest its home."),
              "steer", 25s, steer_families, {{3, 4, 5, 6, 1, 7, 8, 9, 10, 2, 0, 11, 12, 13, 14, 15}, 0, {1, 2}}},
    DrillInfo{Drill::EitherEnd, DrillKind::Habit, DrillSection::FewerMoves, MSG("Either end"),
              MSG("Look at both ends, and start from the one whose tile is nearer its home."),
              "either-end", 20s, end_families, {{5, 6, 0, 4, 7, 8, 3, 9, 10, 11, 12, 13, 14, 15, 1, 2}, 0, {1, 4}}},
    DrillInfo{Drill::TwoTiles, DrillKind::Stage, DrillSection::FewerMoves, MSG("Two at a time"),
              MSG("Let the second tile travel while the first one does."),
              "two-at-a-time", 25s, undivided, {{3, 0, 4, 5, 6, 1, 2, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2}},
              Stages{is_of<StageKind::TwoTiles>, MethodId::Pairs}},
    DrillInfo{Drill::Hooks, DrillKind::Stage, DrillSection::FewerMoves, MSG("Hooks"),
              MSG("Hook the two tiles together first, then run them home as a train."),
              "hooks", 25s, hook_families, {{3, 4, 5, 6, 7, 1, 0, 8, 9, 10, 2, 11, 12, 13, 14, 15}, 0, {1, 2}},
              Stages{is_of<StageKind::TwoTiles>, MethodId::Pairs}},
    DrillInfo{Drill::Trains, DrillKind::Stage, DrillSection::FewerMoves, MSG("Trains"),
              MSG("Keep the train together: lead the blank along it, and each tile follows the one in front."),
              "whole-row", 25s, train_families, {{5, 0, 1, 2, 6, 7, 8, 3, 9, 10, 11, 4, 12, 13, 14, 15}, 0, {1, 2, 3, 4}},
              Stages{is_of<StageKind::Row>, MethodId::Rows}},
    DrillInfo{Drill::WholeRow, DrillKind::Stage, DrillSection::FewerMoves, MSG("A whole row"),
              MSG("Find all four tiles first. Hook them together, and run them in as a train."),
              "whole-row", 45s, undivided, {{0, 1, 2, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2, 3, 4}},
              Stages{is_of<StageKind::Row>, MethodId::Rows}},
    DrillInfo{Drill::BottomBox, DrillKind::Stage, DrillSection::FewerMoves, MSG("The bottom box"),
              MSG("Solve both bottom rows as one box: while you place the left column, watch where the rest go."),
              "bottom-box", 45s, undivided, {{1, 2, 3, 4, 5, 6, 7, 8, 13, 9, 11, 12, 0, 10, 14, 15}, 8, {9, 10, 11, 12, 13, 14, 15}},
              Stages{is_box_of<BoxCells::More>, MethodId::RowsBox}},
    DrillInfo{Drill::ShortestMove, DrillKind::MoveQuestion, DrillSection::ReadingTheBoard, MSG("Find a shortest move"),
              MSG("Make one move that begins a shortest solution."),
              "greed", 15s, undivided, {{1, 2, 3, 4, 5, 0, 7, 8, 9, 6, 10, 12, 13, 14, 11, 15}, 0, {2, 5, 6, 7}}},
    DrillInfo{Drill::Finish, DrillKind::Finish, DrillSection::ReadingTheBoard, MSG("Finish at par"),
              MSG("Each success starts the next board one move further out."),
              "put-back", 25s, undivided, {{1, 2, 3, 4, 5, 6, 0, 8, 9, 10, 7, 11, 13, 14, 15, 12}, 15, {7, 11, 12}}},
    DrillInfo{Drill::Solvable, DrillKind::ParityQuestion, DrillSection::ReadingTheBoard, MSG("Solvable or not?"),
              MSG("Count the inversions, and add the blank's row from the bottom."),
              "impossible", 15s, undivided, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0}, 0, {14, 15}}},
};
// clang-format on
static_assert(std::ranges::is_permutation(drill_rows, drill_names.values(), {}, &DrillInfo::drill),
              "each drill needs one row");

struct FamilyWords {
    Family id;
    Message<> name;
    Message<> text;
};

constexpr auto family_words = std::to_array<FamilyWords>({
    {Family::Ready, MSG("Set-up ready"), MSG("The set-up already stands. Take the blank round it, and turn in.")},
    {Family::MirrorNearer, MSG("Higher number nearer"), MSG("It is quicker to park the pair’s higher number here.")},
    {Family::AloneTrap, MSG("Trap: home alone"),
     MSG("One tile is home without its partner, and has to come out again.")},
    {Family::ReversedTrap, MSG("Trap: reversed"),
     MSG("The pair stands in the wrong order. Free the trapped tile first.")},
    {Family::FarApart, MSG("Far apart"), MSG("The two tiles are far from each other, so one has to wait, parked.")},
    {Family::General, MSG("The rest"), MSG("The ordinary cases: park one tile, bring its partner, turn in.")},
    {Family::FirstLine, MSG("The first line"), MSG("Nothing is finished yet: take the top row or the left column.")},
    {Family::LaterLine, MSG("A later line"), MSG("Nine cells are left, and the same choice comes again.")},
    {Family::InRow, MSG("Rows"), MSG("A row can be built from the left or from the right.")},
    {Family::InColumn, MSG("Columns"), MSG("A column can be built from the top or from the bottom.")},
    {Family::PullNearer, MSG("Pull it nearer"), MSG("One of the routes moves the second tile towards its home.")},
    {Family::KeepNear, MSG("Don’t push it away"),
     MSG("No route brings the second tile nearer, but some leave it worse placed.")},
    {Family::SideBySide, MSG("Side by side"), MSG("The two are neighbours, but cannot yet travel as they stand.")},
    {Family::FirstNearer, MSG("First tile nearer"),
     MSG("The first tile is nearer the corner, and waits for the second.")},
    {Family::SecondNearer, MSG("Second tile nearer"),
     MSG("The second tile is nearer the corner, so the first must get in front of it.")},
    {Family::TrainOfTwo, MSG("Two hooked"), MSG("Two tiles are hooked already. Run them home without parting them.")},
    {Family::TrainOfThree, MSG("Three hooked"),
     MSG("Three tiles are hooked. Hook the fourth on, then run the train home.")},
    {Family::TrainOfFour, MSG("All four hooked"), MSG("The whole row is a train, and only has to be run home.")},
});
static_assert(family_names.keys(family_words));

}  // namespace

std::span<const DrillInfo> drill_table() { return drill_rows; }

const DrillInfo& info(Drill drill) { return *std::ranges::find(drill_rows, drill, &DrillInfo::drill); }

MethodChoice method_for(Drill drill, MethodChoice own) {
    const DrillInfo& row = info(drill);
    if (!row.stages) return {row.kind == DrillKind::Habit ? MethodId::Free : MethodId::Single};
    if (row.section != DrillSection::FirstLessons) return {row.stages->method};
    return {rules_of(own.id).by_recipe() ? own.id : row.stages->method, own.order};
}

std::optional<ParRule> par_rule_for(Drill drill, MethodChoice own) {
    if (!info(drill).stages || info(drill).section != DrillSection::FirstLessons) return std::nullopt;
    if (!rules_of(own.id).by_recipe()) return ParRule::Shortest;
    return rules_of(own.id).play == StagePlay::Taught ? ParRule::Taught : ParRule::Recipe;
}

bool counts_for(const Attempt& attempt, MethodChoice own) {
    return attempt.occasion == Occasion::Fresh &&
           (!attempt.par_rule || attempt.par_rule == par_rule_for(attempt.drill, own));
}

Drill drill_for(const method::Stage& stage) {
    // Hooks and trains serve only some of their stages' cases.
    const auto trains = [&](const DrillInfo& row) {
        return row.stages && row.stages->trains(stage) && (row.kind == DrillKind::Pair || !has_families(row.drill));
    };
    return std::ranges::find_if(drill_rows, trains)->drill;
}

DrillChoice choice_of(Skill skill) {
    return has_families(skill.drill) ? DrillChoice{skill.drill, skill.family} : DrillChoice{skill.drill};
}

std::string family_name(const Words& words, Family family) {
    return words(family_words[static_cast<std::size_t>(family)].name);
}

std::string choice_name(const Words& words, const DrillChoice& choice) {
    const std::string name = drill_name(words, choice.drill);
    return choice.family && has_families(choice.drill) ? name + " — " + family_name(words, *choice.family) : name;
}

std::string family_text(const Words& words, Family family) {
    return words(family_words[static_cast<std::size_t>(family)].text);
}

}  // namespace fifteen
