#include "features/learn/script/step_case.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/coach/hint.hpp"
#include "engine/method/method.hpp"
#include "engine/optimal/solver.hpp"
#include "features/learn/script/step_plan.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

using Answers = std::vector<std::int64_t>;

Board walked_board(const Step& step, Random& random) {
    TaskAttempt walker({step.board.filled(random), AnyOf{}, step.locked});
    while (walker.moves() < *step.random->walk) {
        std::vector<Tile> open = walker.board().movable();
        std::erase_if(open, [&](Tile tile) {
            return walker.task().is_locked(tile) || (walker.moves() > 0 && walker.path().back() == tile);
        });
        if (open.empty()) break;
        walker.slide(random.pick(open));
    }
    return walker.board();
}

/// Nothing if the pattern leaves no way to a board of that class.
std::optional<Board> random_step_board(const Step& step, std::optional<BoardClass> wanted, Random& random) {
    Board board = step.random->walk ? walked_board(step, random) : step.board.filled(random);
    if (!wanted || solvable(board) == (wanted == BoardClass::Solvable)) return board;
    std::vector<Tile> loose = Pattern(board).tiles();
    std::erase_if(loose, [&](Tile tile) {
        return step.random->walk ? std::ranges::count(step.locked, tile) > 0 : step.board.cell_of(tile).has_value();
    });
    if (loose.size() < 2) return std::nullopt;
    random.shuffle(loose);
    board.swap_cells(board.cell_of(loose[0]), board.cell_of(loose[1]));
    return board;
}

bool has_open_square(const Task& task) {
    const Size size = task.start.size();
    std::vector<Cell> open{task.start.blank()};
    const auto is_open = [&](std::optional<Cell> cell) { return cell && std::ranges::count(open, *cell) > 0; };
    for (std::size_t next = 0; next < open.size(); ++next)
        for (const Direction direction : directions)
            if (const auto cell = size.step(open[next], direction);
                cell && !is_open(cell) && !task.is_locked(task.start.at(*cell)))
                open.push_back(*cell);
    return std::ranges::any_of(open, [&](Cell cell) {
        const auto below = size.step(cell, Direction::Down);
        return is_open(below) && is_open(size.step(cell, Direction::Right)) &&
               is_open(size.step(*below, Direction::Right));
    });
}

/// Whether the step's tries can all be made from the task's start.
bool allows_tries(const Step& step, const Task& task) {
    if (step.counted == Counted::Moves || step.tries == 0) return true;
    if (step.counted == Counted::Laps) return has_open_square(task);
    std::vector<Board> boards{task.start};
    std::set<Board> seen{task.start};
    std::set<Board> counted{task.start};
    for (std::size_t next = 0; next < boards.size() && std::ssize(counted) <= step.tries; ++next) {
        const Board board = boards[next];
        for (const Tile tile : board.movable()) {
            if (task.is_locked(tile)) continue;
            const bool sideways = board.size().row(board.cell_of(tile)) == board.size().row(board.blank());
            if (step.counted != Counted::UpAndDown || !sideways) counted.insert(board.after(tile));
            if (step.counted != Counted::FirstMoves && seen.insert(board.after(tile)).second)
                boards.push_back(board.after(tile));
        }
    }
    return std::ssize(counted) > step.tries;
}

class CaseMaker {
public:
    CaseMaker(const Lesson& lesson, const Step& step, const Figures& figures, const std::stop_token& stop)
        : lesson_(lesson), step_(step), figures_(figures), stop_(stop) {}

    [[nodiscard]] Worked<StepCase> on(const Board& start) const {
        StepCase made{step_.task_from(start)};
        if (const auto problem = find_path(made)) return *problem;
        if (is_played(step_.kind) &&
            std::ranges::all_of(start.movable(), [&](Tile tile) { return made.task.is_locked(tile); }))
            return problem(ScriptFault::NoMove);
        if (!allows_tries(step_, made.task)) return problem(ScriptFault::TooManyTries);
        if (step_.kind == StepKind::Task || step_.kind == StepKind::Demo)
            made.plan = plan_for(lesson_.chapter, made.task, start, made.path);
        if (step_.arrows) {
            auto arrows = replay(*step_.arrows, made.task, "arrows");
            if (!arrows) return arrows.error();
            made.arrows = std::move(*arrows);
        }
        if (!is_question(step_.kind)) return made;
        auto right = right_answers(made.task);
        if (!right) return right.error();
        if (right->empty()) return problem(ScriptFault::NoRightAnswer);
        made.right = std::move(*right);
        return made;
    }

    [[nodiscard]] Worked<StepCase> dealt(Random random, const std::optional<Board>& dealt_last) const {
        constexpr int most_draws = 20'000;
        std::optional<BoardClass> wanted = step_.random->board_class;
        if (wanted == BoardClass::Either) wanted = random.below(2) == 0 ? BoardClass::Solvable : BoardClass::Unsolvable;
        const auto whole = whole_board_of(step_.goal);
        ScriptProblem last = problem(ScriptFault::NoRandomCase);
        for (int draw = 0, tries = tries_allowed(); draw < most_draws && tries > 0; ++draw) {
            if (stop_.stop_requested()) return problem(ScriptFault::Cancelled);
            const auto board = random_step_board(step_, wanted, random);
            if (!board || meets(*board, step_.goal) || board == dealt_last) continue;
            if (std::ranges::any_of(step_.random->away, [&](Tile tile) { return board->is_home(tile); })) continue;
            if (const auto& range = step_.random->par) {
                if (whole && tile_distance(*board, *whole) > range->most) continue;
                --tries;
                const TaskPath path = play_out(step_.task_from(*board), step_.play, figures_.tasks(), stop_);
                if (!path && path.error() != NoPath::Unreachable) return problem_of(path.error(), step_.line);
                if (!path || !range->contains(static_cast<int>(path->size()))) continue;
            }
            Worked<StepCase> made = on(*board);
            if (made && !(has_wanted_traps(*made) && has_wanted_phrase(*made))) {
                --tries;
                continue;
            }
            if (made || !another_draw_may_mend(made.error().fault)) return made;
            last = made.error();
            --tries;
        }
        return last;
    }

private:
    [[nodiscard]] ScriptProblem problem(ScriptFault fault) const { return {fault, step_.line}; }

    static bool another_draw_may_mend(ScriptFault fault) {
        return fault == ScriptFault::TiedAnswer || fault == ScriptFault::Unreachable;
    }

    [[nodiscard]] bool has_wanted_traps(const StepCase& made) const {
        const auto wanted = step_.random->traps;
        if (!wanted) return true;
        if (!*wanted) return !may_meet_trap(made.task);
        return coach::has_big_lap(made.plan);
    }

    [[nodiscard]] bool has_wanted_phrase(const StepCase& made) const {
        const auto wanted = step_.random->phrase;
        return !wanted || std::ranges::count(made.plan, *wanted, &coach::Phrase::kind) > 0;
    }

    /// A table answers in microseconds, so rare cases can be waited for; a search cannot be run that often.
    [[nodiscard]] int tries_allowed() const {
        if (std::holds_alternative<Predicate>(step_.goal)) return 20;
        const bool searched = whole_board_of(step_.goal) && step_.locked.empty() && step_.board.size().cells() > 9;
        return searched ? 300 : 20'000;
    }

    [[nodiscard]] std::optional<ScriptProblem> find_path(StepCase& made) const {
        Task& task = made.task;
        if (step_.moves) {
            auto path = replay(*step_.moves, task, "moves");
            if (!path) return path.error();
            if (step_.goal_given && !meets(task.start.after(*path).value(), task.goal))
                return ScriptProblem{ScriptFault::MissesGoal, step_.moves->line};
            made.path = std::move(*path);
            return std::nullopt;
        }
        const StepKind kind = step_.kind;
        if (kind == StepKind::Search) {
            if (!whole_board_of(step_.goal))
                return ScriptProblem{.fault = ScriptFault::NeedsWholeGoal, .line = step_.line, .key = "search"};
            if (!task.locked.empty())
                return ScriptProblem{
                    .fault = ScriptFault::KeyConflict, .line = step_.line, .key = "search", .detail = "locked"};
            if (!optimal::always_exact(task.start.size())) return problem(ScriptFault::GoalTooLarge);
        } else if (kind != StepKind::Task && kind != StepKind::Demo && kind != StepKind::Impossible) {
            return std::nullopt;
        }
        TaskPath path = play_out(task, step_.play, figures_.tasks(), stop_);
        if (kind == StepKind::Impossible && path) return problem(ScriptFault::Reachable);
        if (kind == StepKind::Impossible && path.error() == NoPath::Unreachable) return std::nullopt;
        if (!path) return problem_of(path.error(), step_.line);
        if (path->empty()) return problem(ScriptFault::AlreadyDone);
        made.path = std::move(*path);
        if (kind == StepKind::Task)
            task.par = has_taught_par(task) ? taught_par(task, made.path) : static_cast<int>(made.path.size());
        // The runner grades moves on the UI thread, which must find every table built.
        if (task.method) method::Method::of(*task.method, task.start.size())->prepare(stop_);
        return std::nullopt;
    }

    [[nodiscard]] Worked<Answers> right_tiles(const Task& task) const {
        std::vector<Tile> tiles = step_.question.tiles;
        if (step_.question.rule == AnswerRule::Movable) {
            tiles = task.start.movable();
            std::erase_if(tiles, [&](Tile tile) { return task.is_locked(tile); });
        } else if (step_.question.rule == AnswerRule::GoodMove) {
            auto good = figures_.tasks().good_moves(task, task.start, stop_);
            if (!good) return problem_of(good.error(), step_.line);
            tiles = std::move(*good);
        }
        Answers right;
        for (const Tile tile : tiles) right.push_back(number(tile));
        return right;
    }

    [[nodiscard]] Worked<Answers> right_answers(const Task& task) const {
        if (step_.kind == StepKind::Tile) return right_tiles(task);
        const Question& question = step_.question;
        const auto* name = std::get_if<std::string>(&question.quantity);
        std::set<std::string> names;
        if (name != nullptr) names.insert(*name);
        for (const Choice& choice : question.choices)
            if (!choice.figure.empty()) names.insert(choice.figure);
        const auto values = figures_.values(lesson_, step_, task.start, names, stop_);
        if (!values) return values.error();

        double wanted = 1;
        if (question.rule == AnswerRule::Equal)
            wanted = std::round(name != nullptr ? values->at(*name).value
                                                : static_cast<double>(std::get<std::int64_t>(question.quantity)));
        if (step_.kind == StepKind::Number)
            return wanted >= 0 && wanted <= largest_answer ? Answers{static_cast<std::int64_t>(wanted)} : Answers{};

        const bool compared = question.rule == AnswerRule::Least || question.rule == AnswerRule::Most;
        std::vector<double> offered;
        offered.reserve(question.choices.size());
        for (const Choice& choice : question.choices)
            offered.push_back(compared ? values->at(choice.figure).value : static_cast<double>(choice.value));
        if (compared)
            wanted = question.rule == AnswerRule::Least ? std::ranges::min(offered) : std::ranges::max(offered);
        Answers right;
        for (std::size_t i = 0; i < offered.size(); ++i)
            if (offered[i] == wanted) right.push_back(static_cast<std::int64_t>(i));
        if (compared && right.size() > 1) return problem(ScriptFault::TiedAnswer);
        return right;
    }

    const Lesson& lesson_;
    const Step& step_;
    const Figures& figures_;
    const std::stop_token& stop_;
};

}  // namespace

Worked<StepCase> make_case(const Lesson& lesson, const Step& step, Seed seed, const Figures& figures,
                           const std::stop_token& stop, const std::optional<Board>& last) {
    const CaseMaker maker(lesson, step, figures, stop);
    if (!step.random) return maker.on(step.board.filled());
    Worked<StepCase> made = maker.dealt(Random(seed), last);
    return made || !last ? made : maker.dealt(Random(seed), std::nullopt);
}

}  // namespace fifteen::learn
