#include "common/words/finding_words.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/slip_words.hpp"
#include "engine/coach/habit_losses.hpp"

namespace fifteen {
namespace {

using coach::Cause;
using coach::Finding;

struct CauseWords {
    Cause id;
    /// What to do in the next game, within a sentence.
    Message<> habit;
};

constexpr auto cause_words = std::to_array<CauseWords>({
    {Cause::Trap, MSG("before you park a tile, see whether that will trap its partner")},
    {Cause::EarlyParking, MSG("move the partner clear before you park a tile")},
    {Cause::EarlyFetch, MSG("park one tile of a pair before you fetch the other")},
    {Cause::IntoTrap, MSG("while you park a tile, watch where the blank pushes its partner")},
    {Cause::SlowEscape, MSG("when a tile is trapped, picture both laps of the escape before you move")},
    {Cause::NearerTile, MSG("of a pair, park the tile that is already nearer")},
    {Cause::OtherSetUp, MSG("picture both set-ups before you start a pair")},
    {Cause::Unparked, MSG("leave a parked tile where it is, and bring its partner to it")},
    {Cause::ReadySetUp, MSG("when a pair is set up already, keep it together and turn in")},
    {Cause::PlacedAlone, MSG("bring a line’s last two tiles in together")},
    {Cause::BrokeFinished, MSG("keep the blank out of finished tiles")},
    {Cause::PushedAway, MSG("walk the blank round the tile that you are moving, not through it")},
    {Cause::LongWalk, MSG("walk the blank by the shortest route")},
    {Cause::WrongTurn, MSG("in the ending, see which way round is shorter before you turn")},
    {Cause::Staircase, MSG("move a tile by a staircase, turning it at every step")},
    {Cause::FetchPartner, MSG("bring the partner along while you park a tile")},
    {Cause::HomeFirst, MSG("take a pair’s first tile straight to its parking cell, not to its own home")},
    {Cause::ShorterWay, MSG("picture a stage’s whole route before its first move")},
    {Cause::Together, MSG("take two tiles home together")},
    {Cause::WholeLine, MSG("plan a whole line before you start it, and take its tiles home in trains")},
    {Cause::Box, MSG("solve the last cells as one box")},
    {Cause::Steer, MSG("of two equal routes, take the one that brings the next tile nearer")},
    {Cause::OtherWay, MSG("where two routes are equal, see what each leaves for later")},
    {Cause::OtherEnd, MSG("look at both ends of a line before you start it")},
    {Cause::OtherLine, MSG("compare the top row with the left column before you start")},
    {Cause::BackAndForth, MSG("look before you slide, rather than going back and forth")},
    {Cause::Circle, MSG("when the tiles only go round, stop and pick the next one to bring home")},
    {Cause::ShortCut, MSG("when a few tiles are all but in place, look for a direct way")},
    {Cause::NearFinish, MSG("when the board looks nearly solved, look for a direct finish")},
});
static_assert(coach::cause_names.keys(cause_words));

bool is_row(const Finding& finding) { return lies_in_a_row(*finding.group, finding.start.size()); }

bool is_ending(const Finding& finding) { return finding.group->kind >= method::StageKind::Box; }

std::string moves_span(const Words& words, const Finding& finding) {
    return words(MSG("moves {0}–{1}"), finding.first + 1, finding.end());
}

/// The stage after the fork in which the better line gains most, if the two plans show one.
std::string later_gain(const Words& words, const Finding& finding) {
    const auto moves_in = [](const coach::Line& line, const std::optional<Group>& group) {
        int moves = 0;
        for (const coach::Phrase& phrase : line.plan)
            moves += phrase.group == group ? static_cast<int>(phrase.moves.size()) : 0;
        return moves;
    };
    const auto gain = [&](const coach::Phrase& phrase) {
        return phrase.group ? moves_in(finding.played, phrase.group) - moves_in(finding.better, phrase.group) : 0;
    };
    const auto most = std::ranges::max_element(finding.played.plan, {}, gain);
    if (gain(*most) <= 0) return {};
    const int better = moves_in(finding.better, most->group);
    const std::string name = stage_name(words, *most->group);
    return better == 0 ? words(MSG("The stage “{0}” then falls into place by itself."), name)
                       : words(MSG("The stage “{0}” then takes {1} {1:move|moves} instead of {2}."), name, better,
                               moves_in(finding.played, most->group));
}

/// Where the two lines part, if the better one is not just the player's cut short.
std::string parting_move(const Words& words, const Finding& finding) {
    const auto [played, better] = std::ranges::mismatch(finding.played.moves, finding.better.moves);
    if (better == finding.better.moves.end()) return {};
    const auto move = finding.first + (played - finding.played.moves.begin()) + 1;
    return words(MSG("At move {0}, slide {1}, not {2}."), move, *better, *played);
}

/// Of the finding's loops of that kind.
std::string loops_text(const Words& words, const Finding& finding, Cause kind) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> spans;
    for (const coach::Lapse& slip : finding.slips)
        if (slip.cause == kind && spans.size() < most_named) spans.push_back(slip_moves(slip));
    return loop_text(words, kind, words.list(spans));
}

/// A later slip that lost more than the finding's first moves did.
const coach::Lapse* title_slip(const Finding& finding) {
    const coach::Lapse* slip = main_slip(finding);
    return slip != nullptr && slip->cause != finding.cause ? slip : nullptr;
}

/// The dearest slip that the advice leaves out, unless it is small, and a small part of the saving.
std::string later_slip(const Words& words, const Finding& finding) {
    const auto loss = [&](const coach::Lapse& slip) {
        const bool covered = slip.cause == finding.cause && (slip.is_loop() || slip.cause == Cause::WrongTurn);
        return slip.first == finding.first || covered ? 0 : slip.loss;
    };
    const auto dearest = std::ranges::max_element(finding.slips, {}, loss);
    const bool matters =
        dearest != finding.slips.end() && (loss(*dearest) >= 4 || loss(*dearest) * 4 >= finding.saving());
    return matters ? slip_text(words, *dearest) : "";
}

/// A slip at the start is not to be blamed for what later choices lost.
std::string rest_of_saving(const Words& words, const Finding& finding) {
    if (!finding.opens_with_slip()) return {};
    const coach::HabitLoss rest = coach::loss_beyond_slips(finding);
    // Leaving a loop out saves just its own moves, so there even a small rest is plain to see.
    if (rest.moves <= 0 || (rest.moves * 3 < finding.saving() && !finding.slips.front().changes_nothing)) return {};
    const bool escapes = speaks_of_trap(finding.after_slip);
    const auto better = finding.better.plan.back().set_up;
    const auto played = finding.played.plan.back().set_up;
    if (better && played && better != played)
        return words(escapes ? MSG("Having {1} parked, not {2}, needs no escape and saves another {0} {0:move|moves}.")
                             : MSG("Having {1} parked, not {2}, saves another {0} {0:move|moves}."),
                     rest.moves, better->parked, played->parked);
    return words(escapes ? MSG("A route that needs no escape saves another {0} {0:move|moves}.")
                         : MSG("A shorter route saves another {0} {0:move|moves}."),
                 rest.moves);
}

/// Where the laps took many of the moves, and nothing else says so.
std::string escape_note(const Words& words, const Finding& finding) {
    const bool spared = has_big_lap(finding.played.plan) && !has_big_lap(finding.better.plan);
    const bool said = speaks_of_trap(finding.cause) || speaks_of_trap(finding.after_slip) ||
                      std::ranges::count(finding.slips, Cause::IntoTrap, &coach::Lapse::cause) > 0;
    return !said && finding.kind == coach::FindingKind::Stage && spared
               ? words(MSG("Your way also needed an escape, and the better one does not."))
               : "";
}

std::string set_up_text(const Words& words, const Finding& finding) {
    const Tile tile = finding.tile;
    const Tile other = finding.other;
    switch (finding.cause) {
        case Cause::Trap:
            return join_sentences({words(finding.steps ? MSG("Park {0}, the nearer tile, and no escape is needed.")
                                                       : MSG("Park {0}, and no escape is needed."),
                                         tile),
                                   words(MSG("Your way is allowed too, but here it needed the laps."))});
        case Cause::EarlyParking:
            return words(MSG("Take {0} out of the way before you park {1}, and it keeps clear of the trap."), tile,
                         other);
        case Cause::EarlyFetch:
            return words(
                MSG("Park {1} first, and only then fetch {0}. Bringing {0} while {1} is still home leads towards the trap."),
                tile, other);
        case Cause::IntoTrap: return words(MSG("Another route keeps well clear of the trap, and needs no escape."));
        case Cause::SlowEscape: return words(MSG("Both ways meet the trap, but there is a quicker escape."));
        case Cause::ReadySetUp:
            if (finding.better.length() == 1)
                return words(MSG("The pair was one move from done: only {0} had to slide home."), other);
            return words(MSG("{0} and {1} were already set up, with {0} parked. They only had to turn in."), tile,
                         other);
        case Cause::Unparked:
        case Cause::NearerTile:
            if (finding.cause == Cause::Unparked || finding.steps->better == 0)
                return words(MSG("{0} was already on its parking cell. Leave it there, and bring {1} to it."), tile,
                             other);
            return words(
                MSG("Park the nearer tile: {0} was {1} {1:step|steps} from its parking cell, and {2} was {3} {3:step|steps} from its own."),
                tile, finding.steps->better, other, finding.steps->played);
        default:
            return words(
                finding.steps->better == finding.steps->played
                    ? MSG("The two are equally near, so either may be parked. Here the pair comes together sooner if you park {0}, not {1}.")
                    : MSG("{1} was the nearer tile, so it was right to park it. But this board is an exception: the pair comes together sooner if you park {0}."),
                tile, other);
    }
}

std::string fork_text(const Words& words, const Finding& finding) {
    const Tile first = finding.better.moves.front();
    switch (finding.cause) {
        case Cause::Steer:
            return join_sentences(
                {words(MSG("Slide {0} here, not {1}: the stage takes no longer, and {2} ends {3} {3:step|steps} "
                           "nearer home."),
                       first, finding.played.moves.front(), finding.tile,
                       finding.steps->played - finding.steps->better),
                 later_gain(words, finding)});
        case Cause::OtherWay:
            return join_sentences(
                {words(MSG("Slide {0} here, not {1}: the stage takes no longer, and leaves an easier board."), first,
                       finding.played.moves.front()),
                 later_gain(words, finding)});
        case Cause::OtherEnd:
            if (!finding.steps)
                return words(MSG("Build this line from its other end, starting with {0}: the rest then follow more "
                                 "easily."),
                             finding.tile);
            if (finding.steps->better == 0)
                return words(MSG("{0} was already home. Leave it there, and build the line from that end."),
                             finding.tile);
            return words(
                MSG("Start from the nearer end: {0} needed {1} {1:step|steps} to get home, and {2} needed {3}."),
                finding.tile, finding.steps->better, finding.other, finding.steps->played);
        default: break;
    }
    return words(finding.steps ? MSG("Build {0} first: these tiles were nearer their homes than the other line’s.")
                               : MSG("Build {0} first: on this board the other line then comes more easily."),
                 tile_list(words, finding.group->tiles));
}

std::string whole_line_text(const Words& words, const Finding& finding) {
    const std::string tiles = tile_list(words, finding.group->tiles);
    const auto train_length = [](const coach::Phrase& phrase) {
        return phrase.kind == coach::PhraseKind::Train ? phrase.subjects.size() : 0;
    };
    const coach::Phrase& longest = *std::ranges::max_element(finding.better.plan, {}, train_length);
    if (train_length(longest) == 0) return words(MSG("Plan {0} as a whole, rather than one by one."), tiles);
    return words(MSG("Plan {0} as a whole: {1} can go home as one train."), tiles, tile_list(words, longest.subjects));
}

std::string long_walk_text(const Words& words, const Finding& finding) {
    const Tile tile = finding.tile;
    if (finding.better.moves.front() == tile)
        return words(MSG("The blank was already in place for {0}, and walked away."), tile);
    const coach::Phrase& first = finding.better.plan.front();
    if (first.kind == coach::PhraseKind::TurnIn)
        return words(MSG("The pair was ready. Take the blank round to {0}’s home by the shortest route."),
                     first.set_up->parked);
    const std::string opening = std::ranges::count(first.subjects, tile) > 0 ? phrase_opening(words, first) : "";
    if (opening.empty())
        return words(MSG("Take the blank to {0} by the shortest route, round the tiles that you need."), tile);
    return join_sentences({words(MSG("Go straight to the cell that {0} has to move into."), tile), opening});
}

std::string shorter_way_text(const Words& words, const Finding& finding) {
    if (is_ending(finding)) return words(MSG("The ending has a shorter way."));
    const coach::Phrase& first = finding.better.plan.front();
    // Where each line first takes the tile. If that is the same cell, only the blank's route differs.
    const auto first_step = [&](const Path& moves) {
        const auto slide = std::ranges::find_first_of(moves, first.subjects);
        return finding.start.after({moves.begin(), slide})->blank();
    };
    const bool walks_elsewhere = first_step(finding.better.moves) != first_step(finding.played.moves) &&
                                 first.moves.front() != finding.played.moves.front() &&
                                 std::ranges::count(first.subjects, first.moves.front()) == 0;
    return join_sentences({words(MSG("There is a shorter way home for {0}."), tile_list(words, finding.group->tiles)),
                           walks_elsewhere ? phrase_opening(words, first) : ""});
}

std::string advice_text(const Words& words, const Finding& finding) {
    const Tile tile = finding.tile;
    const int better = finding.better.length();
    switch (finding.cause) {
        case Cause::Trap:
        case Cause::EarlyParking:
        case Cause::EarlyFetch:
        case Cause::IntoTrap:
        case Cause::SlowEscape:
        case Cause::NearerTile:
        case Cause::Unparked:
        case Cause::ReadySetUp:
        case Cause::OtherSetUp: return set_up_text(words, finding);
        case Cause::Steer:
        case Cause::OtherWay:
        case Cause::OtherEnd:
        case Cause::OtherLine: return fork_text(words, finding);
        case Cause::PlacedAlone:
            return words(MSG("{0} and {1} go in as a pair. Once {0} is home alone, {1} cannot follow it."), tile,
                         finding.other);
        case Cause::BrokeFinished:
            return words(MSG("Keep the blank out of finished tiles: {0} had to be brought home again."), tile);
        case Cause::PushedAway:
            return words(MSG("Take the blank round {0}, not through it: {0} slid away from where it was going."), tile);
        case Cause::LongWalk: return long_walk_text(words, finding);
        case Cause::WrongTurn:
            return words(finding.group->kind == method::StageKind::LastFour
                             ? MSG("The last square can be turned either way: count both ways round before you start.")
                             : MSG("See which square to turn, and which way, before you start."));
        case Cause::Staircase:
            return words(
                MSG("Turn {0} at every step that you can: after a turn its step takes 3 moves, and straight on it takes 5."),
                tile);
        case Cause::FetchPartner:
            return words(MSG("Bring {0} along while you park {1}. The blank then has less far to go back for it."),
                         tile, finding.other);
        case Cause::HomeFirst:
            return words(
                MSG("Take {0} straight to its parking cell. You took it home first, where {1} cannot follow it."), tile,
                finding.other);
        case Cause::ShorterWay: return shorter_way_text(words, finding);
        case Cause::Together:
            return words(MSG("Take {0} home together: one trip then serves both."),
                         tile_list(words, finding.group->tiles));
        case Cause::WholeLine: return whole_line_text(words, finding);
        case Cause::Box:
            return words(MSG("Solve the last {0} {0:cell|cells} as one box, with an eye on all their tiles, rather "
                             "than pair by pair."),
                         finding.group->tiles.size() + 1);
        case Cause::BackAndForth:
        case Cause::Circle:
            if (!finding.slips.empty()) return loops_text(words, finding, finding.cause);
            return words(finding.cause == Cause::Circle
                             ? MSG("These moves went round and came back to a board that you already had.")
                             : MSG("Look before you slide: some of these moves only undo each other."));
        case Cause::ShortCut:
            return words(
                MSG("The very same board was only {0} {0:move|moves} away. A direct way need not keep to the usual order of the tiles."),
                better);
        case Cause::NearFinish: break;
    }
    return words(MSG("From here the puzzle could be finished in {0} {0:move|moves}."), better);
}

}  // namespace

std::string result_title(const Words& words, const Game& game) {
    return words(game.finished() ? MSG("Solved in {0} {0:move|moves}") : MSG("Unfinished after {0} {0:move|moves}"),
                 game.length());
}

std::string findings_summary(const Words& words, const Game& game, const coach::Findings& findings,
                             const coach::Distance& shortest) {
    if (game.moves.empty()) return words(MSG("No move was made in this game."));
    if (const Finding* chief = coach::chief_finding(leading(findings))) {
        const std::string habit = habit_text(words, *chief);
        if (findings.conduct == coach::Conduct::OnMethod)
            return words(MSG("Your method allows every move that you made. Your next step: {0}."), habit);
        return words(chief->conduct == coach::Conduct::OnMethod ? MSG("Your next step to fewer moves: {0}.")
                                                                : MSG("One habit would have helped most: {0}."),
                     habit);
    }
    if (!game.finished()) return words(MSG("Nothing to mend so far. Next time, play on to the end."));
    if (shortest.exact() == game.length()) return words(MSG("Flawless: nothing is shorter. Try a harder deal."));
    std::string praise = words(MSG("Well played: the coach found no better line that a player could see."));
    if (!shortest.upper || *shortest.upper >= game.length()) return praise;
    return praise + " " +
           words(MSG("The computer’s solution is {0} {0:move|moves} shorter."), game.length() - *shortest.upper);
}

std::string style_title(const Words& words, coach::SolveStyle style) {
    switch (style) {
        case coach::SolveStyle::Lines: return words(MSG("Played by whole lines, one after another"));
        case coach::SolveStyle::Fringe: return words(MSG("Played by fringe: rows and columns in turn"));
        case coach::SolveStyle::Grids: break;
    }
    return words(MSG("Played by grids: one half, then the other"));
}

std::string style_text(const Words& words, coach::SolveStyle style) {
    return style_title(words, style) + ". " + words(MSG("Par is the same line built one tile at a time."));
}

std::string par_figure(const Split& split) {
    return split.par == 0 && split.moves > 0 ? "–" : std::to_string(split.par);
}

std::string habit_text(const Words& words, const Finding& finding) {
    return words(cause_words.at(static_cast<std::size_t>(habit_behind(finding))).habit);
}

std::string finding_title(const Words& words, const Finding& finding) {
    if (const coach::Lapse* slip = title_slip(finding)) return slip_title(words, *slip);
    const Tile tile = finding.tile;
    const auto tiles = [&] { return tile_list(words, finding.group->tiles); };
    switch (finding.cause) {
        case Cause::Trap: return words(MSG("Park {0}: no trap"), tile);
        case Cause::EarlyParking: return words(MSG("Take {0} clear first"), tile);
        case Cause::EarlyFetch: return words(MSG("Park {0} first"), finding.other);
        case Cause::IntoTrap: return words(MSG("Keep out of the trap"));
        case Cause::SlowEscape: return words(MSG("A quicker escape"));
        case Cause::NearerTile:
            return words(finding.steps->better == 0 ? MSG("{0} was parked already") : MSG("Park {0}: it was nearer"),
                         tile);
        case Cause::Unparked: return words(MSG("Leave {0} parked"), tile);
        case Cause::ReadySetUp: return words(MSG("The pair was ready"));
        case Cause::OtherSetUp: return words(MSG("Quicker with {0} parked"), tile);
        case Cause::PlacedAlone: return words(MSG("{0} was home alone"), tile);
        case Cause::BrokeFinished: return words(MSG("{0} was already finished"), tile);
        case Cause::PushedAway: return words(MSG("{0} went the wrong way"), tile);
        case Cause::LongWalk: return words(MSG("A long walk to {0}"), tile);
        case Cause::WrongTurn: return words(MSG("A shorter way round"));
        case Cause::Staircase: return words(MSG("A staircase for {0}"), tile);
        case Cause::FetchPartner: return words(MSG("Bring {0} along"), tile);
        case Cause::HomeFirst: return words(MSG("{0} went home alone"), tile);
        case Cause::ShorterWay:
            return is_ending(finding) ? words(MSG("A shorter ending"))
                                      : words(MSG("A shorter way for {0}"), stage_name(words, *finding.group));
        case Cause::Together: return words(MSG("{0} together"), tiles());
        case Cause::WholeLine: return words(MSG("One plan for {0}"), stage_name(words, *finding.group));
        case Cause::Box: return words(MSG("The ending as one box"));
        case Cause::Steer: return words(MSG("Steer {0} on the way"), tile);
        case Cause::OtherWay: return words(MSG("A fork: slide {0}"), finding.better.moves.front());
        case Cause::OtherEnd: return words(MSG("Start from {0}"), tile);
        case Cause::OtherLine: return words(is_row(finding) ? MSG("The row first") : MSG("The column first"));
        case Cause::BackAndForth: return words(MSG("Back and forth"));
        case Cause::Circle: return words(MSG("Round in a circle"));
        case Cause::ShortCut: return words(MSG("A direct way"));
        case Cause::NearFinish: break;
    }
    return words(MSG("The finish was near"));
}

std::string finding_place(const Words& words, const Finding& finding) {
    if (!finding.group) return moves_span(words, finding);
    const std::string stage = stage_name(words, *finding.group);
    return (finding.group->tiles.size() == 1 ? words(MSG("tile {0}"), stage) : stage) + " · " +
           moves_span(words, finding);
}

std::string finding_text(const Words& words, const Finding& finding) {
    // A choice within a stage is made at its first move; a loop is to be left out whole.
    const bool by_move = finding.cause <= Cause::ShorterWay;
    const std::string opening =
        join_sentences({advice_text(words, finding), by_move ? parting_move(words, finding) : ""});
    // The words begin with what the title speaks of.
    if (const coach::Lapse* slip = title_slip(finding))
        return join_sentences({slip->is_loop() ? loops_text(words, finding, slip->cause) : slip_text(words, *slip),
                               words(MSG("And before that:")), opening, rest_of_saving(words, finding),
                               escape_note(words, finding)});
    return join_sentences(
        {opening, later_slip(words, finding), rest_of_saving(words, finding), escape_note(words, finding)});
}

}  // namespace fifteen
