#include "features/learn/step_coach.hpp"

#include <algorithm>
#include <utility>

#include "common/words/coach_lessons.hpp"
#include "common/words/plan_words.hpp"
#include "features/learn/script/early_terms.hpp"
#include "features/learn/script/step_plan.hpp"

namespace fifteen::learn {
namespace {

using coach::PhraseKind;
using coach::Rung;

struct PlaceInPlan {
    /// Null past the end.
    const coach::Phrase* phrase = nullptr;
    int moves_made = 0;
};

PlaceInPlan place_in_plan(const coach::Plan& plan, int moves) {
    const auto [phrase, made] = coach::place_after(plan, moves);
    return phrase < std::ssize(plan) ? PlaceInPlan{&plan[phrase], made} : PlaceInPlan{};
}

/// The rest of a phrase; where it carries one tile, only up to that tile's next move.
Path leg_of(const coach::Phrase& phrase, int moves_made) {
    const auto from = phrase.moves.begin() + moves_made;
    auto to =
        phrase.subjects.size() == 1 ? std::find(from, phrase.moves.end(), phrase.subjects[0]) : phrase.moves.end();
    return {from, to == phrase.moves.end() ? to : ++to};
}

bool is_about_trap(const coach::Phrase& phrase) {
    return phrase.kind == PhraseKind::Escape || coach::stops_before_trap(phrase);
}

bool begins_with_escape(const coach::Plan& plan) { return !plan.empty() && plan.front().kind == PhraseKind::Escape; }

}  // namespace

Duration lesson_pace(std::size_t moves, const coach::Plan& plan, int position) {
    constexpr Duration reading{1100};
    const auto [phrase, moves_made] = place_in_plan(plan, position);
    return std::clamp(Duration(16'000 / std::max<std::size_t>(moves, 1)), Duration(220), Duration(620)) +
           (phrase != nullptr && moves_made == 0 ? reading : Duration{});
}

StepCoach::StepCoach(Services& services, const Lesson& lesson, const StepRun& run)
    : lesson_(lesson), run_(run), script_(run.step()), hints_(services), hint_path_(services) {}

void StepCoach::look_again() {
    const Board& board = run_.board();
    const bool open = script_.kind == StepKind::Task && run_.made() && !run_.done();
    hint_path_.forget();
    plan_.clear();
    stage_ = nullptr;
    stage_left_.reset();
    habits_.reset();
    disturbed_.reset();
    misstep_.reset();
    stray_.reset();

    if (open && run_.attempt().task().method) {
        const Task& task = run_.attempt().task();
        const Path& played = run_.attempt().path();
        const method::Method& player =
            method_.emplace(method::Method::of(*task.method, board.size())->along(task.start, played));
        stage_ = player.stage(board);
        const Path path = player.stage_path(board);
        plan_ = coach::plan_of(player, board, path);
        if (stage_ != nullptr) habits_ = coach::habit_advice(*stage_, board, path);
        if (!played.empty()) judge_last_move(player);
        if (stage_ != nullptr && has_taught_par(task) && spans_stages(task))
            stage_left_ = stage_->countdown(board, played.empty() ? std::nullopt : std::optional(played.back()));
    }
    followed_hint_ = std::exchange(hinted_board_, std::nullopt) == board && open;
    // An arrow with no words has no aim but the step's, so it stays while it is followed.
    const bool arrow_stays = followed_hint_ && !hint_aim_;
    // A hint that led into the trap stays to lead out of it.
    if (!open || (hint_aim_ && hint_aim_->matches(board)))
        hint_aim_ = begins_with_escape(plan_) ? plan_.front().aim : std::nullopt;
    hints_.lower_to(hint_aim_ || arrow_stays ? std::optional(Rung::Move)
                    : open && hint_holds()   ? std::optional(Rung::Goal)
                                             : std::nullopt);
    if (open && (rung() || script_.hint_arrows)) seek();
}

void StepCoach::judge_last_move(const method::Method& player) {
    const Tile move = run_.attempt().path().back();
    const Board before = run_.board().after(move);
    if (player.stages_done(before) > player.stages_done(run_.board())) disturbed_ = move;
    if (player.method_cost(before, move) > 0) misstep_ = coach::reason_for(player, before, move);
    if (!script_.guide || stage_ == nullptr || !stage_->by_recipe() || player.stage(before) != stage_) return;

    const Path way = player.stage_path(before);
    if (coach::moves_of(plan_).size() < way.size()) return;
    const coach::Phrase next = coach::plan_of(player, before, way).front();
    // The method accepts a move towards either set-up, but a lesson under `basic` teaches only one.
    const bool called_for = next.set_up && stage_->play() == StagePlay::Taught
                                ? std::ranges::count(stage_->taught_moves(before, next.set_up->id), move) > 0
                                : stage_->teaches(before, move);
    const bool goes_back = plan_.front().moves.front() == move;
    if (!called_for && move != way.front()) stray_ = goes_back ? coach::upset_by(next, move) : coach::Upset::None;
}

std::optional<method::SetUp> StepCoach::nearer_set_up_missed() const {
    const TaskAttempt& attempt = run_.attempt();
    const Task& task = attempt.task();
    if (!attempt.done() || !task.par || attempt.moves() <= *task.par || !task.method ||
        task.method->id != MethodId::Beginner)
        return std::nullopt;
    const auto by = method::Method::of(*task.method, task.start.size());
    const method::Stage* first = by->stage(task.start);
    if (first == nullptr || first->pair() == nullptr) return std::nullopt;
    // A set-up's last move is its partner's.
    const auto& [one, other] = first->pair()->set_ups();
    const int lead = steps_to_park(task.start, other) - steps_to_park(task.start, one);
    const method::SetUp& nearer = lead > 0 ? one : other;
    return lead != 0 && attempt.path().back() == nearer.parked ? std::optional(nearer) : std::nullopt;
}

void StepCoach::seek() {
    hint_path_.seek(run_.attempt(),
                    spans_stages(run_.attempt().task()) ? HintPath::Reach::Stage : HintPath::Reach::Goal);
}

void StepCoach::update() {
    if (hint_path_.update()) serve_hint();
    hints_.update();
}

void StepCoach::climb() {
    Rungs rungs{Rung::Move, Rung::Path};
    const bool has_words = run_.made() && !run_.made()->plan.empty();
    if (hint_holds() || (has_words && told() == nullptr)) rungs.insert(Rung::Goal);
    if (shows_way() || script_.hint_arrows) rungs.erase(Rung::Move);
    hints_.climb(rungs);
    hint_aim_.reset();
    seek();
    if (!seeking()) serve_hint();
}

/// Once the way on is known.
void StepCoach::serve_hint() {
    const Task& task = run_.attempt().task();
    if (!task.method) {
        plan_ = plan_for(lesson_.chapter, task, run_.board(), way_on());
        if (!plan_.empty() && is_bare_trip(plan_.front()) && phrase_opening(Words(), plan_.front()).empty())
            plan_.clear();
        // A shortest path from another board may have another purpose, and that was not asked about.
        if (hint_aim_ && (plan_.empty() || plan_.front().aim != hint_aim_)) {
            hint_aim_.reset();
            if (!followed_hint_) hints_.lower_to(std::nullopt);
        }
    }
    if (const Path way = way_on(); shows_way() && !way.empty()) hinted_board_ = run_.board().after(way.front());
    if (rung() && !hint_aim_ && !plan_.empty()) hint_aim_ = plan_.front().aim;
    if (rung() == Rung::Path) play_out(run_.board(), way_on(), plan_);
}

void StepCoach::play_out(const Board& from, const Path& path, coach::Plan plan) {
    constexpr Duration lead{900};
    preview_plan_ = std::move(plan);
    hints_.demonstrate(from, path, {lead, lesson_pace(path.size()), 2 * lead});
}

/// The script's own arrows, while they lead to the goal: a hint must not point another way.
Path StepCoach::way_on() const {
    Path arrows = run_.arrows();
    if (!arrows.empty() && meets(*run_.board().after(arrows), script_.goal)) return arrows;
    // Under `free` the stage at hand depends on the moves played, which only the coach's own method has followed.
    if (stage_ != nullptr && method_->choice().id == MethodId::Free) return stage_->path(run_.board());
    return hint_path_.path();
}

bool StepCoach::guided() const {
    return script_.kind == StepKind::Task && script_.guide && run_.made() && spans_stages(run_.made()->task);
}

bool StepCoach::hint_holds() const {
    return !script_.hint.empty() &&
           (run_.board() == run_.attempt().task().start || meets(run_.board(), script_.hint_while));
}

bool StepCoach::tells_script_hint() const { return rung() == Rung::Goal && preview() == nullptr && hint_holds(); }

/// A task that starts in the trap has its own words for it.
bool StepCoach::trap_formed() const {
    return script_.guide && stage_ != nullptr && stage_->by_recipe() && begins_with_escape(plan_) &&
           !begins_with_escape(run_.made()->plan);
}

/// The step's own words and marks are of a later stage than the one at hand.
bool StepCoach::fell_back() const {
    return script_.guide && stage_ != nullptr &&
           method_->stages_done(run_.board()) < method_->stages_done(run_.attempt().task().start);
}

std::optional<std::pair<const coach::Plan*, int>> StepCoach::played_out() const {
    if (preview() != nullptr) return std::pair(&preview_plan_, preview()->moves());
    if (script_.kind == StepKind::Demo && run_.made()) return std::pair(&run_.made()->plan, run_.attempt().moves());
    return std::nullopt;
}

const coach::Phrase* StepCoach::told() const {
    if (const auto shown = played_out()) {
        const coach::Phrase* phrase = place_in_plan(*shown->first, shown->second).phrase;
        return phrase != nullptr && !is_bare_trip(*phrase) ? phrase : nullptr;
    }
    if (plan_.empty() || tells_script_hint()) return nullptr;
    const bool lost = stray_ == coach::Upset::None && !misstep();
    return rung() || guided() || trap_formed() || fell_back() || lost ? &plan_.front() : nullptr;
}

int StepCoach::moves_into_told() const {
    const auto shown = played_out();
    return shown ? place_in_plan(*shown->first, shown->second).moves_made : 0;
}

bool StepCoach::sees_floundering() const {
    constexpr int spare_moves = 3;
    const auto par = run_.attempt().task().par;
    if (run_.attempt().task().method && !misstep_) return false;
    return script_.kind == StepKind::Task && par && !run_.done() && !rung() && told() == nullptr &&
           run_.attempt().moves() > *par + std::max(spare_moves, *par / 4);
}

bool StepCoach::told_too_early() const {
    const coach::Phrase* phrase = told();
    if (phrase == nullptr || !is_about_trap(*phrase)) return false;
    coach::Phrase escape = *phrase;
    escape.kind = PhraseKind::Escape;
    return is_taught_later(lesson_for(escape), lesson_);
}

std::span<const coach::Phrase> StepCoach::plan_to_warn_of() const {
    if (played_out() || plan_.size() < 2 || is_taught_later(lesson_for(plan_[1]), lesson_)) return {};
    return plan_;
}

std::optional<coach::GradedMove> StepCoach::misstep() const {
    using enum coach::ReasonKind;
    // These need none of the later lessons' words.
    const auto plain = [](coach::ReasonKind kind) {
        return kind == PushedAway || kind == PlacedAlone || kind == LongWay;
    };
    if (!script_.guide || !misstep_ || !plain(misstep_->kind) || played_out()) return std::nullopt;
    return coach::GradedMove{.tile = run_.attempt().path().back(), .reason = *misstep_};
}

bool StepCoach::shows_way() const {
    if (played_out() || run_.done()) return false;
    const bool wordless = rung() && !tells_script_hint() && plan_.empty();
    // Grey tiles have no numbers to name, so only the route can say where a lap goes.
    return rung() >= Rung::Move || wordless || (told() != nullptr && is_about_trap(*told()));
}

Path StepCoach::route() const {
    if (const auto shown = played_out()) {
        const auto [phrase, moves_made] = place_in_plan(*shown->first, shown->second);
        if (phrase != nullptr) return leg_of(*phrase, moves_made);
        return preview() != nullptr ? Path{} : run_.arrows();
    }
    if (script_.kind == StepKind::Task && run_.done()) return {};
    if (!shows_way() && !script_.hint_arrows) return run_.arrows();
    if (!plan_.empty()) return leg_of(plan_.front(), 0);
    Path way = way_on();
    if (way != run_.arrows()) way.resize(std::min<std::size_t>(way.size(), 1));
    return way;
}

StepAim StepCoach::aim() const {
    if (const coach::Phrase* phrase = told(); phrase != nullptr && phrase->aim)
        return {{*phrase->aim}, phrase->set_up ? phrase->group->tiles : phrase->subjects};
    if (script_.aim && !run_.has_shown(*script_.aim)) return {{*script_.aim}, script_.lit};
    if (stage_ == nullptr || !stage_->by_recipe() || !script_.guide || plan_.empty()) {
        const auto goals = patterns_of(script_.goal);
        return {{goals.begin(), goals.end()}, script_.lit};
    }
    const coach::Phrase& next = plan_.front();
    Pattern picture = Pattern::home(stage_->size(), stage_->finished());
    if (next.set_up && next.kind != PhraseKind::TurnIn) {
        picture.place(next.set_up->parked, next.set_up->parked_cell);
        picture.place(next.set_up->partner, next.set_up->partner_cell);
    } else {
        for (const Tile tile : stage_->tiles()) picture.place(tile, stage_->size().home(tile));
    }
    return {{picture}, stage_->tiles()};
}

}  // namespace fifteen::learn
