#include <algorithm>
#include <set>

#include "features/drills/case_list.hpp"

namespace fifteen::drills {
namespace {

using coach::PhraseKind;

/// The open cells are only two rows, or two columns.
bool is_narrow(const method::Stage& stage) {
    const Size size = stage.size();
    std::set<int> rows;
    std::set<int> columns;
    for (int i = 0; i < size.cells(); ++i) {
        if (std::ranges::count(stage.locked(), to_cell(i)) > 0) continue;
        rows.insert(size.row(to_cell(i)));
        columns.insert(size.column(to_cell(i)));
    }
    return std::min(rows.size(), columns.size()) == 2;
}

void add_setting(CaseList& list, MethodChoice method, Approach approach) {
    const method::Scope scope{classic_size, approach.tiles(), approach.stages.front()->locked()};
    list.settings.push_back({method, {std::move(approach)}, scope});
}

/// Adds the stage's unfinished cases that `sort` gives a family.
template <class Sort>
void add_stage(CaseList& list, MethodChoice method, const method::Stage& stage, const Sort& sort) {
    add_setting(list, method, {{&stage}});
    // Neither par nor family depends on the tiles that a case leaves open, so any filling serves.
    Random filler(Seed{});
    for (const method::Case& position : stage.cases()) {
        const int fewest = stage.table().distance(position).value_or(0);
        const std::optional<Family> family = fewest > 0 ? sort(position) : std::nullopt;
        if (family)
            list.add(position, stage.by_recipe() ? *stage.par(stage.board_of(position, filler)) : fewest, *family);
    }
}

/// The lessons take the last six cells as two stages: a pair, then the last four.
void add_taught_ending(CaseList& list, MethodChoice choice) {
    const auto stages = method::Method::of(choice)->stages().last(2);
    const Approach approach{{&stages.front(), &stages.back()}};
    add_setting(list, choice, approach);
    const method::Stage& box = method::Method::of({MethodId::Single, choice.order})->stages().back();
    Random filler(Seed{});
    for (const method::Case& position : box.cases())
        if (const Board board = box.board_of(position, filler); !board.solved())
            list.add(list.settings.back().scope.case_of(board), approach.moves(board, Ties::Any), Family::General);
}

/// Side by side, or with only the blank between them.
bool are_hooked(const method::Case& position, std::size_t tile) {
    const Cell ahead = position.cells[tile];
    const Cell behind = position.cells[tile + 1];
    return classic_size.distance(ahead, behind) == 1 ||
           (classic_size.distance(ahead, position.blank) == 1 && classic_size.distance(behind, position.blank) == 1);
}

/// Of a stage's shortest play, how many phrases of each kind it has.
class PhraseCount {
public:
    PhraseCount(const method::Method& method, const method::Stage& stage, const method::Case& position) {
        Random filler(Seed{});
        const Board board = stage.board_of(position, filler);
        plan_ = coach::plan_of(method, board, stage.path(board));
    }

    [[nodiscard]] int operator[](PhraseKind kind) const {
        return static_cast<int>(std::ranges::count(plan_, kind, &coach::Phrase::kind));
    }
    [[nodiscard]] int all() const { return static_cast<int>(plan_.size()); }

private:
    coach::Plan plan_;
};

/// Only where hooking the two is quicker than any way of taking them one at a time.
std::optional<Family> hook_family(const method::Method& pairs, const method::Stage& stage,
                                  const method::Case& position) {
    const method::Method single = *method::Method::of({MethodId::Single});
    const Approach one_by_one{{single.stage_with(stage.tiles()[0]), single.stage_with(stage.tiles()[1])}};
    Random filler(Seed{});
    if (one_by_one.moves(stage.board_of(position, filler), Ties::Best) <= stage.table().distance(position))
        return std::nullopt;
    if (const PhraseCount phrases(pairs, stage, position);
        phrases[PhraseKind::Hook] == 0 || phrases[PhraseKind::Train] == 0)
        return std::nullopt;

    if (classic_size.distance(position.cells[0], position.cells[1]) == 1) return Family::SideBySide;
    const Cell home = classic_size.home(stage.tiles().front());
    return classic_size.distance(position.cells[0], home) <= classic_size.distance(position.cells[1], home)
               ? Family::FirstNearer
               : Family::SecondNearer;
}

/// Only where the train that stands on the board is run home as it is, picking up at most one more tile.
std::optional<Family> train_family(const method::Method& method, const method::Stage& stage,
                                   const method::Case& position) {
    const std::size_t links = stage.tiles().size() - 1;
    std::size_t hooked = 0;
    while (hooked < links && are_hooked(position, hooked)) ++hooked;
    const int loose = static_cast<int>(links - hooked);
    if (hooked == 0 || loose > 1) return std::nullopt;
    const PhraseCount phrases(method, stage, position);
    if (phrases[PhraseKind::Train] == 0 || phrases[PhraseKind::Hook] != loose ||
        phrases[PhraseKind::Train] + loose != phrases.all())
        return std::nullopt;
    if (links == 1) return Family::TrainOfTwo;
    return loose == 0 ? Family::TrainOfFour : Family::TrainOfThree;
}

void add_drilled_stages(CaseList& list, Drill drill, MethodChoice choice, bool (*trains)(const method::Stage&)) {
    const method::Method method = *method::Method::of(choice);
    Random filler(Seed{});
    for (const method::Stage& stage : method.stages()) {
        if (!trains(stage)) continue;
        add_stage(list, choice, stage, [&](const method::Case& position) -> std::optional<Family> {
            if (drill == Drill::Hooks) return hook_family(method, stage, position);
            if (drill == Drill::Trains) return train_family(method, stage, position);
            return is_pair(drill) ? family_of(stage, stage.board_of(position, filler)) : Family::General;
        });
    }
}

}  // namespace

Board CaseList::Setting::board_of(const method::Case& position, Random& random) const {
    Pattern pattern = Pattern::home(scope.size, approaches.front().stages.front()->finished());
    for (std::size_t i = 0; i < scope.tiles.size(); ++i) pattern.place(scope.tiles[i], position.cells[i]);
    pattern.place(Tile::Blank, position.blank);
    return pattern.filled(random);
}

Family family_of(const method::Stage& stage, const Board& board) {
    const method::Pair* pair = stage.pair();
    if (pair == nullptr) return Family::General;
    const Tile first = stage.tiles().front();
    const int apart = board.size().distance(board.cell_of(first), board.cell_of(stage.tiles().back()));

    if (pair->step(board).sub_step == method::SubStep::TurnIn) return Family::Ready;
    if (pair->trapped(board)) return Family::ReversedTrap;
    if (board.is_home(first)) return Family::AloneTrap;
    if (apart >= 4 || (apart == 3 && is_narrow(stage))) return Family::FarApart;
    return pair->nearer_set_up(board) == method::SetUpId::Mirror ? Family::MirrorNearer : Family::General;
}

CaseList stage_cases(Drill drill, MethodChoice method) {
    CaseList list;
    if (drill == Drill::Trains)
        add_drilled_stages(list, drill, {MethodId::Pairs}, info(Drill::TwoTiles).stages->trains);
    if (drill == Drill::LastSix && rules_of(method.id).by_recipe())
        add_taught_ending(list, method);
    else
        add_drilled_stages(list, drill, method, info(drill).stages->trains);
    return list;
}

}  // namespace fifteen::drills
