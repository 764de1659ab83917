#include "features/drills/drill_words.hpp"

#include "base/result.hpp"
#include "common/words/coach_words.hpp"

namespace fifteen::drills {

std::string choice_name(const Words& words, const DrillChoice& choice) {
    const std::string name = drill_name(words, choice.drill);
    return choice.family && is_pair(choice.drill) ? name + " — " + family_name(words, *choice.family) : name;
}

std::string weakness_text(const Words& words, const Weakness& weakness) {
    return words(MSG("{0} moves over par a game, in {1} recent {1:game|games}"), words.decimal(weakness.moves_over_par),
                 weakness.games);
}

std::string why_chosen_text(const Words& words, const Exercise& exercise) {
    return std::visit(
        Overloaded{
            [&](const Weakness& weakness) { return weakness_text(words, weakness); },
            [&](const MomentsDue& why) {
                return words(MSG("From your own games: {0} {0:moment|moments} that cost {1} {1:move|moves}"),
                             exercise.cases, why.loss);
            },
            [&](const SkillDue& why) {
                return words(MSG("Due: last drilled {0} {0:day|days} ago, recall about {1}"), why.days_since,
                             words.percent(why.recall));
            },
            [&](const OftenMissed& why) {
                return words(MSG("Often missed: {0} of the last {1} at par"), why.at_par, why.of);
            },
            [&](const NotTriedYet&) { return words(MSG("New to you, and next in the course")); },
            [&](const LongestUnpractised&) { return words(MSG("Nothing is due; this has rested longest")); },
        },
        exercise.why);
}

std::string case_goal(const Words& words, const DrillCase& drill_case) {
    const Drill drill = drill_case.skill.drill;
    if (drill == Drill::ShortestMove)
        return words(MSG("{0} {0:move|moves} to go. Which comes first?"), drill_case.solution.size());
    if (drill_case.question) return drill_name(words, drill);
    if (drill == Drill::Finish || drill == Drill::LastSix) return words(MSG("Finish the board"));
    return words(MSG("Bring {0} home"), tile_list(words, drill_case.wanted));
}

std::string attempt_mark(const Words& words, const Attempt& attempt) {
    if (is_question(attempt.drill)) return words(attempt.at_par() ? MSG("Right") : MSG("Missed"));
    if (attempt.outcome == Outcome::Failed) return words(MSG("Not finished"));
    if (!attempt.at_par()) return words(MSG("{0} over par"), attempt.moves - attempt.par);
    return words(attempt.moves < attempt.par ? MSG("Under par") : MSG("At par"));
}

std::string attempt_text(const Words& words, const Attempt& attempt) {
    std::string text;
    if (!is_question(attempt.drill))
        text += words(MSG("{0} {0:move|moves}, par {1}"), attempt.moves, attempt.par) + " · ";
    if (attempt.hints > 0) text += words(MSG("{0} {0:hint|hints}"), attempt.hints) + " · ";
    return text + words(MSG("{0} s"), words.decimal(std::chrono::duration<double>(attempt.time).count()));
}

std::string right_answer_text(const Words& words, const DrillCase& drill_case) {
    if (!drill_case.question) return {};
    return std::visit(
        Overloaded{
            [&](const SetUpQuestion& asked) {
                return words(MSG("The first set-up is {0} {0:move|moves} away, and its mirror {1}."),
                             asked.distances[0], asked.distances[1]);
            },
            [&](const MoveQuestion& asked) {
                return words(asked.shortest_moves.size() == 1 ? MSG("Only tile {0} begins a shortest solution.")
                                                              : MSG("Tiles {0} each begin a shortest solution."),
                             tile_list(words, asked.shortest_moves));
            },
            [&](const ParityQuestion& asked) {
                return words(asked.truth == Solvability::Solvable
                                 ? MSG("{0} {0:inversion|inversions} + row {1} = {2}: odd, so it is solvable.")
                                 : MSG("{0} {0:inversion|inversions} + row {1} = {2}: even, so it is not solvable."),
                             asked.inversions, asked.blank_row, asked.inversions + asked.blank_row);
            },
        },
        *drill_case.question);
}

}  // namespace fifteen::drills
