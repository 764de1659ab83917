#include "features/drills/drill_words.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/finding_words.hpp"

namespace fifteen::drills {
namespace {

/// Par is the most that the lessons' steps take with the set-up of the plan, for one who sees the trap coming.
std::string taught_par_text(const Words& words, const DrillCase& drill_case) {
    const coach::Phrase& first = drill_case.solution.plan.front();
    if (first.escape_part == coach::EscapePart::BigLap && !coach::frees_trapped_tile(first))
        return words(MSG("Parking {0} straight away would trap {1}. To make par, take {1} clear first."),
                     first.set_up->parked, first.set_up->partner);
    if (coach::frees_trapped_tile(first))
        return words(MSG("{0} is trapped. To make par, free it by the lessons’ laps, then finish the pair as usual."),
                     first.set_up->partner);
    if (first.kind == coach::PhraseKind::Park && coach::joins_waiting_partner(first))
        return words(MSG("{0} is parked already, for the mirror. To make par, leave it there and bring {1} to it."),
                     first.set_up->partner, first.set_up->parked);
    if (first.kind == coach::PhraseKind::Park && coach::parking_end(first) == coach::ParkingEnd::OtherSetUp)
        return words(MSG("Follow the lessons’ steps, and you will make par."));
    if (first.partner_is_nearer && first.before.at(first.set_up->blank_cell) == first.set_up->partner)
        return words(
            MSG("Par and the hints park {0}. But {1} is parked already, for the mirror: finish that set-up on your own, and you may beat par."),
            first.set_up->parked, first.set_up->partner);
    if (first.partner_is_nearer)
        return words(
            MSG("Par and the hints park {0}. But {1} is nearer its parking cell: park that instead, on your own, and you may beat par."),
            first.set_up->parked, first.set_up->partner);
    if (first.kind == coach::PhraseKind::TurnIn)
        return words(MSG("The pair is set up already. To make par, keep it together and turn in."));
    if (first.kind == coach::PhraseKind::Bring && first.set_up)
        return words(MSG("{0} is parked already. To make par, leave it there, bring {1} to it and turn in."),
                     first.set_up->parked, first.set_up->partner);
    std::vector<Tile> parked;
    for (const coach::Phrase& phrase : drill_case.solution.plan)
        if ((phrase.kind == coach::PhraseKind::Park || phrase.kind == coach::PhraseKind::Escape) &&
            std::ranges::count(parked, phrase.set_up->parked) == 0)
            parked.push_back(phrase.set_up->parked);
    if (parked.empty()) return words(MSG("Follow the lessons’ steps, and you will make par."));
    return words(MSG("To make par, follow the lessons’ steps, parking {0}, and look out for the trap."),
                 tile_list(words, parked));
}

}  // namespace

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
    const std::vector<Approach>& approaches = drill_case.approaches;
    if (drill_case.one_line) {
        if (drill_case.wanted.empty()) return words(MSG("Finish the board"));
        if (patterns_of(drill_case.task.goal).front().only_board()) return words(MSG("Reach the board in the picture"));
        return words(MSG("Bring {0} home"), tile_list(words, drill_case.wanted));
    }
    if (drill == Drill::ShortestMove)
        return words(MSG("{0} {0:move|moves} to go. Which comes first?"), drill_case.solution.length());
    if (drill_case.question) return drill_name(words, drill);
    if (drill == Drill::Finish || drill == Drill::LastSix || drill == Drill::BottomBox)
        return words(MSG("Finish the board"));
    if (drill == Drill::Steer)
        return words(MSG("Bring {0} home, then {1}"), drill_case.wanted.front(), drill_case.wanted.back());
    if (approaches.size() == 1) return words(MSG("Bring {0} home"), tile_list(words, drill_case.wanted));
    // In the board's order, so that the words do not give the choice away.
    const auto [first, second] = std::minmax({approaches.front().tiles(), approaches.back().tiles()});
    const auto listed = [&](std::vector<Tile> tiles) {
        if (drill == Drill::EitherLine) std::ranges::sort(tiles);
        return tile_list(words, tiles);
    };
    return words(MSG("Bring home {0}, or else {1}"), listed(first), listed(second));
}

std::string par_text(const Words& words, const DrillCase& drill_case) {
    if (drill_case.question) return {};
    if (drill_case.one_line)
        return words(MSG("Par is the shorter way that your review found. Recall it, or ask for its plan."));
    if (drill_case.as_taught()) return taught_par_text(words, drill_case);
    if (info(drill_case.skill.drill).kind == DrillKind::Habit)
        return words(MSG("With the right choice, one tile at a time makes par."));
    if (drill_case.task.method && rules_of(drill_case.task.method->id).by_recipe())
        return words(MSG("To make par, take each of the lessons’ steps by its shortest way."));
    return words(MSG("To make par, find a shortest way."));
}

std::string choice_text(const Words& words, const DrillCase& drill_case) {
    if (drill_case.skill.drill == Drill::Steer)
        return words(MSG("Of the shortest ways for {0}, take the one that leaves {1} nearest its home."),
                     drill_case.wanted.front(), drill_case.wanted.back());
    if (drill_case.approaches.size() < 2) return {};
    const Board& board = drill_case.task.start;
    std::vector<Tile> right = drill_case.approaches.front().tiles();
    const std::vector<Tile> wrong = drill_case.approaches.back().tiles();
    if (drill_case.skill.drill == Drill::EitherEnd)
        return words(MSG("Start from {0}: it needs {1} {1:step|steps} to get home, and {2} needs {3}."), right.front(),
                     method::steps_home(board, right.front()), wrong.front(), method::steps_home(board, wrong.front()));
    std::ranges::sort(right);
    return words(MSG("Build {0}: together they are {1} {1:step|steps} from home, and the other line’s tiles {2}."),
                 tile_list(words, right), method::steps_home(board, right), method::steps_home(board, wrong));
}

std::string attempt_mark(const Words& words, const Attempt& attempt) {
    if (attempt.outcome == Outcome::Failed)
        return words(is_question(attempt.drill) ? MSG("Missed") : MSG("Not finished"));
    if (is_question(attempt.drill)) return words(MSG("Right"));
    if (!attempt.at_par()) return words(MSG("{0} over par"), attempt.moves - attempt.par);
    if (attempt.hints > 0) return words(MSG("With a hint"));
    return words(attempt.moves < attempt.par ? MSG("Under par") : MSG("At par"));
}

std::string attempt_text(const Words& words, const DrillCase& drill_case, const Attempt& attempt) {
    if (drill_case.question) return right_answer_text(words, drill_case);
    if (!attempt.at_par()) return words(MSG("You got there, but there was a shorter way. See where you left it."));
    if (attempt.hints > 0) return words(MSG("You made par. Try to find the next plan by yourself."));
    if (attempt.occasion == Occasion::Retry)
        return words(MSG("Now you have it. Only first tries count, so look for this plan in the next case."));
    const std::string praise =
        attempt.moves < attempt.par
            ? words(MSG("Well done: that was {0} {0:move|moves} quicker than par."), attempt.par - attempt.moves)
            : words(drill_case.as_taught() || drill_case.one_line ? MSG("Well done: you made par, with no hint.")
                                                                  : MSG("Well done: not a move wasted."));
    return join_sentences({praise, words(MSG("To make it a habit, picture such steps before your first move."))});
}

std::string under_par_text(const Words& words, const DrillCase& drill_case, const coach::Finding& miss) {
    const int under = drill_case.par() - miss.first - miss.better.length();
    return under > 0 ? words(MSG("It even finishes {0} under par."), under) : "";
}

std::string miss_text(const Words& words, const coach::Finding& miss) {
    return finding_text(words, miss) + " " +
           words(MSG("In all, the plan below saves {0} {0:move|moves}."), miss.saving());
}

std::string right_answer_text(const Words& words, const DrillCase& drill_case) {
    if (!drill_case.question) return {};
    return std::visit(
        Overloaded{
            [&](const SetUpQuestion& asked) {
                const auto near = static_cast<std::size_t>(asked.nearer());
                const std::size_t far = 1 - near;
                const Tile tile = asked.set_ups[near].parked;
                const Tile other = asked.set_ups[far].parked;
                return asked.steps[near] == 0
                           ? words(MSG("{0} is already on its parking cell."), tile)
                           : words(
                                 MSG("Park {0}: it is {1} {1:step|steps} from its parking cell, and {2} is {3} {3:step|steps} from its own."),
                                 tile, asked.steps[near], other, asked.steps[far]);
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

std::string next_step_text(const Words& words, const Round& round, const NextStep& next) {
    using Kind = NextStep::Kind;
    switch (next.kind) {
        case Kind::Harder: return words(MSG("These cases are well in hand. The next set has longer ones."));
        case Kind::WithoutHints:
            return words(MSG("You can follow the plan. Now find it yourself: take another set, without hints."));
        case Kind::Again:
            if (is_question(next.choice.drill) && round.tally().tried >= 3)
                return words(MSG("Take another set. Four right answers of five lead on to the next step."));
            return words(
                round.tally().tried < 3
                    ? MSG("Too few cases were played to tell. Take another set, and ask for a hint if you are stuck.")
                    : MSG("Take another set. Four of five at par and unaided lead on to the next step."));
        case Kind::NewDrill:
            return words(MSG("You have this in hand. Go on to “{0}”."), choice_name(words, next.choice));
        case Kind::Weakest:
            return words(MSG("“{0}” gave you the most trouble. Take a set of only those cases."),
                         choice_name(words, next.choice));
        case Kind::Lesson:
            return words(
                MSG("These cases are still hard. Go through the lesson again, then come back for another set."));
        case Kind::PlayGame: break;
    }
    return words(MSG("Now use it in a whole game. Whatever costs you moves there comes back here to practise."));
}

std::string next_step_label(const Words& words, const NextStep& next) {
    using Kind = NextStep::Kind;
    switch (next.kind) {
        case Kind::Harder: return words(MSG("A harder set"));
        case Kind::WithoutHints:
        case Kind::Again: return words(MSG("Another set"));
        case Kind::NewDrill:
        case Kind::Weakest: return choice_name(words, next.choice);
        case Kind::Lesson: return words(MSG("Open the lesson"));
        case Kind::PlayGame: break;
    }
    return words(MSG("Play a game"));
}

}  // namespace fifteen::drills
