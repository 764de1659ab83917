#include "features/learn/script/step_plan.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

method::Method method_of_task(const Task& task) { return *method::Method::of(*task.method, task.start.size()); }

/// Whether the goal is that the stage's tiles, and the earlier ones, are home.
bool is_goal_of(const Task& task, const method::Stage& stage) {
    const auto* goal = std::get_if<Pattern>(&task.goal);
    if (goal == nullptr) return false;
    if (const auto whole = goal->only_board())
        return whole->solved() && std::ssize(stage.finished()) + std::ssize(stage.tiles()) + 1 == stage.size().cells();
    return task.goal == stage_task(stage, task.start).goal;
}

std::optional<method::Method> method_with_stage(const Task& task, const Board& from) {
    for (const MethodId id : {MethodId::Corner, MethodId::Single, MethodId::Pairs, MethodId::Rows, MethodId::RowsBox}) {
        const auto method = method::Method::of({id}, from.size());
        const method::Stage* stage = method ? method->stage(from) : nullptr;
        if (stage != nullptr && is_goal_of(task, *stage)) return *method;
    }
    return std::nullopt;
}

/// Whether each way to meet the goal only brings tiles home, as a solve in any order would.
bool is_part_of_solve(const Task& task) {
    const auto goals = patterns_of(task.goal);
    return !goals.empty() && std::ranges::all_of(goals, [](const Pattern& goal) {
        return !goal.cell_of(Tile::Blank) && goal.matches(Board(goal.size()));
    });
}

/// For a goal that leaves just one tile to move.
coach::Plan bare_trip(const Task& task, const Board& from, const Path& path) {
    const auto* goal = std::get_if<Pattern>(&task.goal);
    if (goal == nullptr || goal->cell_of(Tile::Blank)) return {};
    std::vector<Tile> loose = goal->tiles();
    std::erase_if(loose, [&](Tile tile) { return task.is_locked(tile); });
    if (loose.size() != 1) return {};
    return {{.kind = coach::PhraseKind::Bring, .before = from, .moves = path, .aim = *goal, .subjects = loose}};
}

bool is_in_escape(const method::Stage& stage, const Board& board) {
    if (stage.pair() == nullptr) return false;
    const auto step = stage.recipe_step(board);
    if (!step) return stage.pair()->trapped(board);
    // The escape's last move is an ordinary one: the tile is parked again by then.
    const auto made = stage.pair()->escape_progress(stage.case_of(board), step->set_up.id);
    return step->sub_step == method::SubStep::Escape || (made && *made < method::escape_moves - 1);
}

}  // namespace

coach::Plan plan_for(Chapter chapter, const Task& task, const Board& from, const Path& path) {
    const auto after = from.after(path);
    if (path.empty() || !after || !meets(*after, task.goal)) return {};
    if (task.method) return coach::plan_of(method_of_task(task), from, path);
    const bool first_words = chapter == Chapter::FirstSolve;
    if (const auto method = solvable(from) ? method_with_stage(task, from) : std::nullopt) {
        using enum method::StageKind;
        const auto kind = method->stage(from)->kind();
        if (!first_words || kind == OneTile || kind == Pair || kind == LastFour)
            return coach::plan_of(*method, from, path);
    }
    const auto whole = whole_board_of(task.goal);
    if (!whole) {
        coach::Plan trip = bare_trip(task, from, path);
        if (!trip.empty() || first_words || !is_part_of_solve(task) || !solvable(from)) return trip;
        return coach::plan_of(*method::Method::of({MethodId::Free}, from.size()), from, path);
    }
    coach::Plan plan = first_words ? coach::Plan{} : coach::plan_towards(*whole, from, path);
    return plan.size() == 1 && plan.front().kind == coach::PhraseKind::Stage ? coach::Plan{} : plan;
}

bool is_bare_trip(const coach::Phrase& phrase) {
    return phrase.kind == coach::PhraseKind::Bring && !phrase.set_up && !phrase.group &&
           !phrase.after().is_home(phrase.subjects.front());
}

bool spans_stages(const Task& task) {
    if (!task.method) return false;
    const method::Method method = method_of_task(task);
    const method::Stage* stage = method.stage(task.start);
    if (stage == nullptr) return false;
    const auto is_later = [&](Tile tile) {
        return !stage->is_finished(tile) && std::ranges::count(stage->tiles(), tile) == 0;
    };
    return std::ranges::all_of(patterns_of(task.goal),
                               [&](const Pattern& goal) { return std::ranges::any_of(goal.tiles(), is_later); });
}

bool has_taught_par(const Task& task) { return task.method && rules_of(task.method->id).play == StagePlay::Taught; }

int taught_par(const Task& task, std::span<const Tile> moves) {
    const method::Method method = method_of_task(task);
    int par = 0;
    int stages_counted = 0;
    for (Board board = task.start; const Tile tile : moves) {
        if (const int done = method.stages_done(board); done >= stages_counted) {
            par += method.par(board);
            stages_counted = done + 1;
        }
        board.slide(tile);
    }
    return par;
}

bool may_meet_trap(const Task& task) {
    constexpr std::size_t most_boards = 20'000;
    const method::Method method = method_of_task(task);
    std::set<Board> seen{task.start};
    for (std::vector<Board> open{task.start}; !open.empty();) {
        const Board board = open.back();
        open.pop_back();
        const method::Stage* stage = method.stage(board);
        if (stage == nullptr || meets(board, task.goal)) continue;
        if (seen.size() > most_boards || is_in_escape(*stage, board)) return true;
        for (const Tile tile : stage->advice(board))
            if (seen.insert(board.after(tile)).second) open.push_back(board.after(tile));
    }
    return false;
}

}  // namespace fifteen::learn
