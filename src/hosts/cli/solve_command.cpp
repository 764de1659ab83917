#include "common/words/coach_words.hpp"
#include "common/words/step_sheet.hpp"
#include "engine/coach/method_paths.hpp"
#include "engine/coach/turned.hpp"
#include "hosts/cli/input.hpp"
#include "notation/write.hpp"
#include "platform/system.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

struct StageMoves {
    Group group;
    Path moves;
    int par = 0;
};

struct Solved {
    optimal::Answer answer;
    std::optional<MethodChoice> method;
    std::vector<StageMoves> stages;
    /// Of a method's path.
    coach::Plan plan{};

    /// A method never consults the shortest distance, so it proves nothing about it.
    [[nodiscard]] bool optimal() const { return !method && answer.exact(); }
    [[nodiscard]] double milliseconds() const {
        return std::chrono::duration<double, std::milli>(answer.search_time).count();
    }
};

Solved solve_by_method(const Game& game, MethodChoice choice) {
    const Turning turning = *Turning::to_standard(game.goal);
    const Turning back = turning.inverse();
    const Board start = turning(game.board());
    const method::Method method = coach::method_serving(game.goal, choice)->planned(start);
    method.prepare();
    const auto began = std::chrono::steady_clock::now();
    const method::Solution solution = method.solve(start);
    Solved solved{{.lower = optimal::quick_lower_bound({start}),
                   .upper = solution.length(),
                   .path = back(solution.path),
                   .search_time = std::chrono::steady_clock::now() - began},
                  choice};
    Board board = start;
    auto next = solution.path.begin();
    for (const method::Stage& stage : method.stages()) {
        const Path moves(next, next + solution.stage_moves[stage.position()]);
        solved.stages.push_back({coach::turned(back, group_of(stage)), back(moves), stage.par(board).value_or(0)});
        board = *board.after(moves);
        next += std::ssize(moves);
    }
    solved.plan = coach::turned(back, coach::plan_of(method, start, solution.path));
    return solved;
}

Solved solve_shortest(Call& call, const Game& game) {
    const Board board = game.board();
    optimal::SearchOptions options{.threads = call.options().batch ? 1 : call.threads().value_or(1),
                                   .budget = call.options().budget};
    const optimal::Solver& solver = solver_for(call, board.size());
    if (!optimal::always_exact(board.size())) {
        // Given no time, the coach knows the paths of a method and of the game itself.
        const coach::Coach coach(solver, game.goal);
        coach.find(board, {}, Duration{});
        coach.learn_from(game);
        options.known_path = coach.distances().path(board);
    } else if (options.budget) {
        options.known_path = coach::plain_path(board, game.goal);
    }
    optimal::Answer answer = solver.solve({board, game.goal}, {}, options);
    if (answer.exact() || !answer.upper) return {answer};
    if (auto path = coach::shorter_by_methods(board, game.goal, *answer.upper)) {
        answer.upper = static_cast<int>(path->size());
        answer.path = std::move(*path);
    }
    return {answer};
}

/// A shortest path is cut by the stages of `single`, which fits every size.
coach::Plan solution_plan(const Board& board, const Board& goal, const Solved& solved) {
    if (solved.method) return solved.plan;
    if (!goal.solved()) return coach::plan_towards(goal, board, solved.answer.path);
    return coach::plan_of(*method::Method::of({}, board.size()), board, solved.answer.path);
}

Json solve_record(const Words& words, const Board& board, const Board& goal, const Solved& solved,
                  const std::string& letters) {
    const optimal::Answer& answer = solved.answer;
    Json record = board_record(board, goal);
    record.update({{"length", answer.upper},
                   {"tiles", answer.upper ? Json(answer.path) : Json()},
                   {"letters", answer.upper ? Json(letters) : Json()},
                   {"optimal", solved.optimal()},
                   {"lower", answer.lower},
                   {"upper", answer.upper},
                   {"nodes", answer.nodes},
                   {"ms", solved.milliseconds()}});
    if (solved.method) record.update(method_record(solved.method));
    for (const StageMoves& stage : solved.stages)
        record["stages"].push_back({{"group", stage.group.tiles}, {"moves", stage.moves.size()}, {"par", stage.par}});
    record["plan"] = answer.upper ? plan_record(words, solution_plan(board, goal, solved)) : Json();
    return record;
}

std::string length_account(const Words& words, const Solved& solved) {
    const optimal::Answer& answer = solved.answer;
    if (!answer.upper)
        return words(MSG("none found in time: at least {0} {0:move|moves} (--budget searches longer)"), answer.lower);
    if (solved.method) return words(MSG("{0} {0:move|moves}"), *answer.upper);
    return answer.exact()
               ? words(MSG("{0} {0:move|moves}, the shortest"), answer.lower)
               : words(MSG("{0} {0:move|moves}, not proved shortest: at least {1} are needed (--budget searches "
                           "longer)"),
                       *answer.upper, answer.lower);
}

std::string solve_account(const Call& call, const Game& game, const Solved& solved, const std::string& letters) {
    const Words& words = call.words();
    auto rows = board_rows(call, game);
    if (solved.method) rows.push_back({words(MSG("Method:")), method_name(words, *solved.method)});
    rows.push_back({words(MSG("Length:")), length_account(words, solved)});
    if (letters.empty()) return columns(rows);
    rows.push_back({words(MSG("Letters:")), letters});
    rows.push_back({words(MSG("Tiles:")), notation::write_tiles(solved.answer.path)});
    if (!solved.method) {
        rows.push_back({words(MSG("Search:")), words(MSG("{0} {0:node|nodes} in {1} ms"), solved.answer.nodes,
                                                     words.decimal(solved.milliseconds()))});
        return columns(rows);
    }
    Table stages{{words(MSG("Stage")), words(MSG("Moves")), words(MSG("Tiles"))}};
    for (const StageMoves& stage : solved.stages)
        stages.push_back({stage_name(words, stage.group), std::to_string(stage.moves.size()),
                          stage.moves.empty() ? "-" : notation::write_tiles(stage.moves)});
    return columns(rows) + "\n\n" + columns(stages);
}

void write_sheet(const Call& call, const Game& game, const Solved& solved) {
    const Words& words = call.words();
    if (!solved.answer.upper)
        throw Refusal(words(MSG("No path was found in time. --budget searches longer.")), "sheet");
    const StepSheet sheet{{}, game.board(), game.goal, solution_plan(game.board(), game.goal, solved)};
    if (const auto error = write_atomically(*call.options().sheet, sheet_html(words, sheet)))
        throw Refusal(words(MSG("Could not write {0}"), notation::printable(*call.options().sheet)) + ": " +
                          error->cause.message(),
                      "sheet");
}

Reply solve_reply(Call& call, const Game& game) {
    const Board board = game.board();
    const MethodChoice choice = method_for(call, game);
    if (!reaches(board, game.goal))
        return unsolvable_reply(call, board, game.goal,
                                {{"length", nullptr},
                                 {"tiles", nullptr},
                                 {"letters", nullptr},
                                 {"optimal", false},
                                 {"nodes", 0},
                                 {"ms", 0.0},
                                 {"plan", nullptr}});
    const bool by_method = call.options().asks_for_method();
    const Solved solved = by_method ? solve_by_method(game, choice) : solve_shortest(call, game);
    const std::string letters = notation::write_letters(board, solved.answer.path, call.options().letters());
    if (call.options().sheet) write_sheet(call, game, solved);
    if (call.json()) return {json_line(solve_record(call.words(), board, game.goal, solved, letters))};
    if (!call.options().batch) return {solve_account(call, game, solved, letters)};
    const std::string length = by_method ? std::to_string(*solved.answer.upper)
                                         : distance_figure(call.words(), {solved.answer.lower, solved.answer.upper});
    return {to_string(board) + '\t' + length + '\t' + letters};
}

}  // namespace

Exit run_solve(Call& call) {
    if (call.options().sheet && call.options().batch)
        throw Refusal(call.words()(MSG("A step sheet is for one board. Leave out --batch.")));
    return answer_input(call, solve_reply);
}

}  // namespace fifteen::cli
