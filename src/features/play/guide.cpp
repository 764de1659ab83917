#include "features/play/guide.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace fifteen::play {
namespace {

constexpr int strays_to_flounder = 3;
/// A stage that nearly fell into place shows no skill.
constexpr int least_moves_to_succeed = 3;
/// Further than this, building again is easier than retracing.
constexpr int longest_retracing = 12;

Guidance one_more(Guidance guidance) { return guidance == Guidance::OnRequest ? Guidance::Words : Guidance::Route; }

}  // namespace

void Guide::begin() {
    plan_.clear();
    ticked_ = 0;
    stages_kept_ = 0;
    lap_under_way_ = false;
    repairing_ = false;
    departure_ = Departure::None;
    method_ = coached_.game().method;
    moves_weighed_ = coached_.game().length();
    planned_at_ = moves_weighed_;
    stages_done_.reset();
    try_ = {};
}

Guidance Guide::guidance() const {
    if (services_.settings.fading == Fading::Off || next() == nullptr) return Guidance::Route;
    return std::max(fading_.guidance(skill_of(*next())), try_.least_guidance.value_or(Guidance::OnRequest));
}

void Guide::ask() { try_.least_guidance = one_more(guidance()); }

/// A move that goes back on a stray is no second mistake.
bool Guide::strays(const coach::GradedMove& step) const {
    return step.grade.off_method() &&
           !(step.undoes && coached_.coach().review().steps[*step.undoes].grade.off_method());
}

const coach::GradedMove* Guide::mistake() const {
    const coach::GradedMove* step = coached_.coach().last_step();
    if (step == nullptr || !strays(*step)) return nullptr;
    return step->reason.kind == coach::ReasonKind::Counts && !step->broke_finished() ? nullptr : step;
}

bool Guide::left_route() const {
    const coach::GradedMove* step = coached_.coach().last_step();
    return step != nullptr && strays(*step) && departure() != Departure::None && guidance() == Guidance::Route;
}

bool Guide::took_another_way() const {
    const coach::GradedMove* step = coached_.coach().last_step();
    if (step == nullptr || step->grade.off_method() || next() == nullptr) return false;
    // With no route drawn, a choice that the words leave open is as good as the plan's.
    if (departure_ == Departure::FromPlan) return guidance() == Guidance::Route || step->sets_plan_back();
    return departure_ != Departure::None;
}

bool Guide::heads_for_mirror() const {
    if (!took_another_way() || !next()->partner_is_nearer) return false;
    const coach::Coach& coach = *coached_.coach().coach();
    const Tile move = coach.turning()(last_move());
    const Board before = coach.turning()(next()->before).after(move);
    const method::Stage* stage = coach.method()->stage(before);
    const auto other = next()->set_up->id == method::SetUpId::First ? method::SetUpId::Mirror : method::SetUpId::First;
    return stage != nullptr && stage->pair() != nullptr &&
           std::ranges::count(stage->taught_moves(before, other), move) > 0;
}

void Guide::weigh(const coach::GradedMove& step) {
    ++try_.moves;
    if (!strays(step) || next() == nullptr) return;
    if (++try_.strays < strays_to_flounder) return;
    try_.strays = 0;
    ask();
    if (!repairing_) fading_.fall_back(skill_of(*next()), *try_.least_guidance);
}

void Guide::finish_stage() {
    if (!try_.least_guidance && try_.strays <= 1 && try_.moves >= least_moves_to_succeed)
        for (const Skill skill : try_.skills) fading_.succeed(skill);
    try_ = {};
}

void Guide::update() {
    const LiveCoach& live = coached_.coach();
    const int length = coached_.game().length();
    if (coached_.game().method != method_) begin();
    const auto& hint = live.hint(coach::Advice::Method);
    const bool graded = length == 0 || live.last_step() != nullptr;
    if (!graded || (!hint && !coached_.played().solved())) {
        plan_.resize(ticked_);
        return;
    }

    const coach::Review& review = live.review();
    for (int i = moves_weighed_; i < length; ++i) weigh(review.steps[i]);
    moves_weighed_ = length;
    const int stages_done = std::max(live.position().stages_done, length > 0 ? live.last_step()->split : 0);
    const int stages_before = stages_done_.value_or(0);
    if (stages_done_ && stages_done > stages_before) finish_stage();
    stages_done_ = std::max(stages_done, stages_done_.value_or(0));

    if (next() != nullptr && next()->before == coached_.played().board()) return;
    stages_kept_ = std::max(stages_kept_, live.position().stages_done);
    // One click may finish a stage and break it again.
    if (stages_done > stages_before) stages_kept_ = stages_done;
    if (hint) return replan_after_move(*hint);
    plan_.clear();
    ticked_ = 0;
    repairing_ = false;
}

std::vector<Tile> Guide::finished() const {
    std::vector<Tile> tiles;
    for (const Split& split : coached_.coach().review().splits | std::views::take(stages_kept_))
        tiles.insert(tiles.end(), split.group.tiles.begin(), split.group.tiles.end());
    return tiles;
}

std::optional<coach::Phrase> Guide::repair(const Path& by_method) const {
    const Game& game = coached_.game();
    const Board& board = coached_.played().board();
    coach::Phrase back{.kind = coach::PhraseKind::Bring, .before = board, .aim = Pattern(board.size())};
    for (const Tile tile : finished()) {
        back.aim->place(tile, game.goal.cell_of(tile));
        if (board.cell_of(tile) != game.goal.cell_of(tile)) back.subjects.push_back(tile);
    }
    if (back.subjects.empty()) return std::nullopt;

    Board earlier = board;
    for (auto move = game.moves.rbegin(); move != game.moves.rend() && !back.aim->matches(earlier); ++move) {
        earlier.slide(move->tile);
        back.moves.push_back(move->tile);
    }
    back.moves = standing_moves(back.moves);
    if (!back.aim->matches(earlier)) return std::nullopt;
    if (by_method.size() < back.moves.size() && back.aim->matches(*board.after(by_method))) back.moves = by_method;
    return std::ssize(back.moves) <= longest_retracing ? std::optional(back) : std::nullopt;
}

Path Guide::planned_moves() const { return coach::moves_of(std::span(plan_).subspan(ticked_)); }

std::optional<Path> Guide::rest_of_plan() const {
    if (next() == nullptr || repairing_) return std::nullopt;
    const Path path = planned_moves();
    Board along = next()->before;
    for (auto move = path.begin(); move != path.end(); along.slide(*move++))
        if (along == coached_.played().board()) return Path(move, path.end());
    return std::nullopt;
}

/// A pair's tile that was in its place goes back there, unless the method has a quicker way.
std::optional<Path> Guide::back_to_set_up(const coach::Hint& hint) const {
    const Tile moved = last_move();
    if (coach::upset_by(*next(), moved) == coach::Upset::None) return std::nullopt;
    Path path = planned_moves();
    path.insert(path.begin(), moved);
    return path.size() <= hint.path.size() ? std::optional(path) : std::nullopt;
}

void Guide::replan_after_move(const coach::Hint& hint) {
    const int length = coached_.game().length();
    const bool moved_on = std::exchange(planned_at_, length) == length - 1 && next() != nullptr;
    const bool was_repairing = repairing_;
    const std::optional<coach::Phrase> was_next = moved_on ? std::optional(*next()) : std::nullopt;
    const int was_left = moves_left();
    const bool was_to_free = std::ranges::any_of(std::span(plan_).subspan(ticked_), coach::frees_trapped_tile);
    const std::optional<Path> back = moved_on ? back_to_set_up(hint) : std::nullopt;
    replan(hint, back ? back : rest_of_plan());
    departure_ = Departure::None;
    moves_added_ = moves_left() + 1 - was_left;
    lap_under_way_ = was_next && was_next->escape_part == coach::EscapePart::BigLap &&
                     (lap_under_way_ || coach::frees_trapped_tile(*was_next)) &&
                     next()->escape_part == coach::EscapePart::BigLap && moves_added_ == 0;
    if (!was_next || moves_added_ <= 0 || was_repairing != repairing_) return;
    move_missed_ = was_next->moves.front();
    if (repairing_)
        departure_ = Departure::FromRepair;
    else if (back)
        departure_ = was_next->kind == coach::PhraseKind::TurnIn ? Departure::FromSetUp : Departure::FromParking;
    else if (was_next->group == next()->group)
        departure_ = !was_to_free && coach::frees_trapped_tile(*next()) ? Departure::IntoTrap : Departure::FromPlan;
}

void Guide::replan(const coach::Hint& hint, const std::optional<Path>& rest) {
    const Board& board = coached_.played().board();
    const auto back = repair(hint.path);
    const coach::Plan ahead = back ? coach::Plan{*back} : (rest ? coached_.coach().plan(board, *rest) : hint.plan);
    repairing_ = back.has_value();
    // Work that is to be built again is finished no longer, however near the way back may come.
    if (!repairing_) stages_kept_ = coached_.coach().position().stages_done;

    // What was achieved stays ticked, up to the first thing that has to be done again.
    auto done = plan_.begin() + ticked_;
    while (done != plan_.end() && done->aim && done->aim->matches(board)) ++done;
    done = std::find_if(plan_.begin(), done, [&](const coach::Phrase& phrase) {
        return !phrase.group || phrase.group != ahead.front().group;
    });
    plan_.erase(plan_.begin() + coach::still_done({plan_.begin(), done}, ahead), plan_.end());
    ticked_ = static_cast<int>(plan_.size());
    plan_.insert(plan_.end(), ahead.begin(), ahead.end());
    if (!repairing_) try_.skills.insert(skill_of(*next()));
}

}  // namespace fifteen::play
