#include "features/drills/drill_case.hpp"

#include <algorithm>

namespace fifteen::drills {

std::optional<Outcome> outcome_of(const DrillQuestion& question, const DrillAnswer& answer) {
    using Judged = std::optional<Outcome>;
    const auto judged = [](bool right) -> Judged { return right ? Outcome::Solved : Outcome::Failed; };
    return std::visit(Overloaded{
                          [&](const SetUpQuestion& asked, method::SetUpId id) { return judged(id == asked.nearer()); },
                          [&](const MoveQuestion& asked, Tile tile) {
                              return judged(std::ranges::count(asked.shortest_moves, tile) > 0);
                          },
                          [&](const ParityQuestion& asked, Solvability said) { return judged(said == asked.truth); },
                          [](const auto&, const auto&) { return Judged{}; },
                      },
                      question, answer);
}

method::Method method_along(const DrillCase& drill_case, const Board& from, const Path& moves) {
    return method::Method::of(*drill_case.task.method, from.size())->along(from, moves);
}

coach::Line line_of(const DrillCase& drill_case, const Board& from, Path moves) {
    coach::Plan plan = drill_case.task.method ? coach::plan_of(method_along(drill_case, from, moves), from, moves)
                                              : coach::plan_towards(Board(from.size()), from, moves);
    return {std::move(moves), std::move(plan)};
}

coach::Line advised_line(const DrillCase& drill_case, const Board& from, Path moves) {
    coach::Line line = line_of(drill_case, from, std::move(moves));
    line.plan = coach::as_advice(std::move(line.plan));
    return line;
}

DrillCase case_by(Skill skill, MethodChoice method, std::vector<Approach> approaches, Ties ties, const Board& board) {
    DrillCase made{.skill = skill,
                   .task = {.start = board, .locked = approaches.front().stages.front()->finished(), .method = method},
                   .approaches = std::move(approaches),
                   .ties = ties};
    AnyOf goals;
    for (const Approach& approach : made.approaches) {
        std::vector<Tile> home = approach.tiles();
        made.wanted.insert(made.wanted.end(), home.begin(), home.end());
        home.insert(home.end(), made.task.locked.begin(), made.task.locked.end());
        goals.patterns.push_back(Pattern::home(board.size(), home));
    }
    std::ranges::sort(made.wanted);
    made.wanted.erase(std::ranges::unique(made.wanted).begin(), made.wanted.end());
    made.task.goal = goals.patterns.size() == 1 ? TaskGoal(goals.patterns.front()) : TaskGoal(std::move(goals));
    made.task.par = made.approaches.front().moves(board, ties);
    made.solution = line_of(made, board, made.approaches.front().path(board));
    return made;
}

}  // namespace fifteen::drills
