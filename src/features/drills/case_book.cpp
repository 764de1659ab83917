#include "features/drills/case_book.hpp"

#include <algorithm>

#include "engine/method/method.hpp"

namespace fifteen::drills {
namespace {

constexpr MethodChoice recipe_method{MethodId::Beginner, Order::Rows};

std::vector<const method::Stage*> stages_drilled(Drill drill, ParRule rule) {
    const DrillInfo::Stages& drilled = *info(drill).stages;
    const method::Method whole = *method::Method::of({rule == ParRule::Recipe ? *drilled.recipe : drilled.shortest});
    std::vector<const method::Stage*> stages;
    for (const method::Stage& stage : whole.stages())
        if (drilled.trains(stage)) stages.push_back(&stage);
    return stages;
}

bool passes(const DrillChoice& choice, Family family, int par) {
    return choice.family.value_or(family) == family && (!choice.par || choice.par->contains(par));
}

}  // namespace

Family family_of(const method::Stage& stage, const Board& board) {
    const method::Pair* pair = stage.pair();
    if (pair == nullptr) return Family::General;
    const Tile first = stage.tiles().front();
    const Tile last = stage.tiles().back();
    // A column's pair has only two rows to spread over.
    const int far = pair->inward() == Direction::Down ? 4 : 3;

    if (pair->step(board).sub_step == method::SubStep::TurnIn) return Family::Ready;
    if (pair->trapped(board)) return Family::ReversedTrap;
    if (board.is_home(first)) return Family::AloneTrap;
    if (board.size().distance(board.cell_of(first), board.cell_of(last)) >= far) return Family::FarApart;
    return pair->nearer_set_up(board) == method::SetUpId::Mirror ? Family::MirrorNearer : Family::General;
}

DrillCase stage_case(const method::Stage& stage, const Board& board) {
    DrillCase result{.skill = {drill_for(stage), family_of(stage, board)},
                     .task = stage_task(stage, board),
                     .solution = stage.path(board),
                     .wanted = stage.tiles()};
    result.task.par = result.par();
    return result;
}

void CaseCensus::add(Family family, int par) {
    if (par >= std::ssize(by_par_)) by_par_.resize(par + 1);
    ++by_par_[par][static_cast<int>(family)];
}

int CaseCensus::count(std::optional<Family> family, int par) const {
    int total = 0;
    for (const Family each : family_names.values())
        if (family.value_or(each) == each) total += by_par_[par][static_cast<int>(each)];
    return total;
}

int CaseCensus::count(const DrillChoice& choice) const {
    int total = 0;
    for (int par = 0; par < std::ssize(by_par_); ++par)
        if (!choice.par || choice.par->contains(par)) total += count(choice.family, par);
    return total;
}

std::vector<ParRange> CaseCensus::par_bands(std::optional<Family> family) const {
    const int total = count(DrillChoice{.family = family});
    std::vector<ParRange> bands;
    int below = 0;
    int last_third = -1;
    for (int par = 0; par < std::ssize(by_par_); ++par) {
        const int here = count(family, par);
        if (here == 0) continue;
        const int third = 3 * (below + here / 2) / total;
        if (third != last_third) bands.push_back({par, par});
        bands.back().most = par;
        last_third = third;
        below += here;
    }
    return bands;
}

CaseBook::CaseBook(Drill drill, ParRule rule) : drill_(drill), rule_(has_recipe(drill) ? rule : ParRule::Shortest) {
    // Neither par nor family depends on the tiles that a case leaves open, so any filling serves.
    Random filler(Seed{});
    for (const method::Stage* stage : stages_drilled(drill_, rule_)) {
        for (const method::Case& position : stage->cases()) {
            int par = stage->table().distance(position).value_or(0);
            if (par == 0) continue;
            Family family = Family::General;
            if (has_recipe(drill_)) {
                const DrillCase sample = case_on(*stage, stage->board_of(position, filler));
                par = sample.par();
                family = sample.skill.family;
            }
            entries_.push_back({stage, position, static_cast<std::uint8_t>(par), family});
            census_.add(family, par);
        }
    }
}

DrillCase CaseBook::case_on(const method::Stage& stage, const Board& board) const {
    DrillCase result = stage_case(stage, board);
    // Two drills may train one stage.
    result.skill.drill = drill_;
    if (rule_ == ParRule::Shortest) return result;
    result.task.method = recipe_method;
    if (drill_ == Drill::LastSix) {
        // The recipe takes these as two stages: a column, then the last four.
        result.solution = method::Method::of(recipe_method)->solve(board).path;
        result.task.par = result.par();
    }
    return result;
}

DrillCase CaseBook::draw(const DrillChoice& choice, Random& random) const {
    const DrillChoice filter = census_.count(choice) > 0 ? choice : DrillChoice{};
    int skip = random.below(census_.count(filter));
    const Entry& entry =
        *std::ranges::find_if(entries_, [&](const Entry& e) { return passes(filter, e.family, e.par) && skip-- == 0; });
    return case_on(*entry.stage, entry.stage->board_of(entry.position, random));
}

}  // namespace fifteen::drills
