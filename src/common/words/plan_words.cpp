#include "common/words/plan_words.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/slip_words.hpp"

namespace fifteen {
namespace {

using coach::EscapePart;
using coach::Phrase;
using coach::PhraseKind;

/// A sentence for each of `directions`.
template <class Sentence>
using BySide = std::array<Sentence, directions.size()>;

/// The side of the parked tile on which its partner waits, as an index into those.
std::size_t partner_side(const Phrase& phrase) {
    const auto leads_there = [&](Direction direction) {
        return phrase.before.size().step(phrase.set_up->parked_cell, direction) == phrase.set_up->partner_cell;
    };
    return static_cast<std::size_t>(*std::ranges::find_if(directions, leads_there));
}

bool is_board_corner(Size size, Cell cell) {
    return size.row(cell) % (size.height - 1) == 0 && size.column(cell) % (size.width - 1) == 0;
}

bool slides(const Phrase& phrase, Tile tile) { return std::ranges::find(phrase.moves, tile) != phrase.moves.end(); }

bool finishes(const Phrase& phrase, coach::LineKind kind) { return phrase.finishes_line && phrase.line->kind == kind; }

std::string bring_home_text(const Words& words, const Phrase& phrase) {
    const Tile tile = phrase.subjects.front();
    if (phrase.ahead) return words(MSG("Look ahead: bring {0} home on the way."), tile);
    if (phrase.group && phrase.group->kind == method::StageKind::OneTile) return words(MSG("Bring {0} home."), tile);
    if (finishes(phrase, coach::LineKind::Row)) return words(MSG("Finish the row: bring {0} home."), tile);
    if (finishes(phrase, coach::LineKind::Column)) return words(MSG("Finish the column: bring {0} home."), tile);
    return words(MSG("Bring {0} home."), tile);
}

/// `Put 2 behind 1`, by the tile that does the moving.
std::string hook_title(const Words& words, const Phrase& phrase) {
    const Tile leader = phrase.subjects[0];
    const Tile follower = phrase.subjects[1];
    if (slides(phrase, follower)) return words(MSG("Put {0} behind {1}"), follower, leader);
    return slides(phrase, leader) ? words(MSG("Put {0} in front of {1}"), leader, follower)
                                  : words(MSG("Take the blank between {0} and {1}"), leader, follower);
}

std::string hook_text(const Words& words, const Phrase& phrase) {
    const std::string action = hook_title(words, phrase);
    if (phrase.ahead) return words(MSG("Look ahead. {0}: they will go home together later."), action);
    if (phrase.train.size() <= 2) return words(MSG("{0}: they travel together from here."), action);
    return words(MSG("{0}: then {1} travel as one train."), action, tile_list(words, phrase.train));
}

std::string train_text(const Words& words, const Phrase& phrase) {
    const std::string tiles = tile_list(words, phrase.subjects);
    const Tile leader = phrase.subjects.front();
    const auto walk = std::ssize(phrase.moves) - std::ssize(phrase.subjects);
    const bool only_walks =
        walk > 0 && std::ranges::find_first_of(phrase.moves, phrase.subjects) == phrase.moves.begin() + walk;
    const Tile first = phrase.moves.front();
    const auto runs_in = std::ranges::find_end(phrase.moves, std::array{leader}).begin();
    // A walk that goes out of its way does so for other tiles, so naming its end would not do.
    const bool roundabout =
        only_walks && walk > phrase.before.size().distance(phrase.before.blank(), phrase.after().cell_of(leader));
    const bool has_gap = roundabout || (first != leader && std::ranges::count(phrase.subjects, first) > 0);
    const std::string action = has_gap
                                   ? words(MSG("slide {2}, then run {0} home as a train, {1} first"), tiles, leader,
                                           tiles_in_turn({phrase.moves.begin(), runs_in}))
                                   : words(only_walks ? MSG("take the blank to {1}’s home, then run {0} in as a train")
                                                      : MSG("run {0} home as a train, {1} first"),
                                           tiles, leader);
    if (finishes(phrase, coach::LineKind::Row)) return words(MSG("Finish the row: {0}."), action);
    if (finishes(phrase, coach::LineKind::Column)) return words(MSG("Finish the column: {0}."), action);
    return words.capitalised(action) + ".";
}

std::string with_steering(const Words& words, const Phrase& phrase, const std::string& purpose) {
    if (phrase.helped.empty()) return purpose;
    return purpose + " " + words(MSG("On the way, push {0} nearer home."), tile_list(words, phrase.helped));
}

std::string steer_text(const Words& words, const Phrase& phrase) {
    const std::string tiles = tile_list(words, phrase.subjects);
    const Board after = phrase.after();
    const auto blank_steps = [](const Board& board, Tile tile) {
        return board.size().distance(board.blank(), board.cell_of(tile));
    };
    const auto walked_to = std::ranges::find_if(phrase.leads_to, [&](Tile tile) {
        return !slides(phrase, tile) && blank_steps(after, tile) < blank_steps(phrase.before, tile);
    });
    if (walked_to != phrase.leads_to.end())
        return words(MSG("Take the blank towards {0} by a way that pushes {1} nearer home."), *walked_to, tiles);
    return words(
        phrase.ahead ? MSG("Look ahead: push {0} nearer home on the way.") : MSG("First work {0} nearer home."), tiles);
}

/// `Bring 4 below 3`. In both set-ups the tile that comes second waits on the same side.
std::string joining_title(const Words& words, const Phrase& phrase, Tile comer, Tile waiter) {
    static constexpr BySide<Message<2>> brings{MSG("Bring {0} above {1}"), MSG("Bring {0} left of {1}"),
                                               MSG("Bring {0} beside {1}"), MSG("Bring {0} below {1}")};
    return words(brings[partner_side(phrase)], comer, waiter);
}

std::string bring_text(const Words& words, const Phrase& phrase) {
    if (!phrase.set_up) return bring_home_text(words, phrase);
    static constexpr BySide<Message<2>> texts{
        MSG("Leave {0} parked, and bring {1} above it."), MSG("Leave {0} parked, and bring {1} to its left."),
        MSG("Leave {0} parked, and bring {1} to its right."), MSG("Leave {0} parked, and bring {1} below it.")};
    return words(texts[partner_side(phrase)], phrase.set_up->parked, phrase.set_up->partner);
}

std::string park_text(const Words& words, const Phrase& phrase) {
    const method::SetUp& s = *phrase.set_up;
    const coach::ParkingEnd end = coach::parking_end(phrase);
    static constexpr BySide<Message<>> sides{MSG("above it"), MSG("on its left"), MSG("on its right"), MSG("below it")};
    const std::string side = words(sides[partner_side(phrase)]);
    if (end == coach::ParkingEnd::BeforeTrap && !slides(phrase, s.parked) && !slides(phrase, s.partner))
        return words(
            MSG("Parking {0} straight away would trap {1}. So leave both as they stand, and slide {2}. From there {1} can be taken clear."),
            s.parked, s.partner, tiles_in_turn(phrase.moves));
    if (end == coach::ParkingEnd::BeforeTrap)
        return words(
            MSG("Parking {0} straight away would trap {1}. So first line them up: {0} on its own home, and {1} {2}. From there {1} can be taken clear."),
            s.parked, s.partner, side);
    if (coach::joins_waiting_partner(phrase))
        return words(
            MSG("{1} already waits on {0}’s home, so this time {0} need not park. {2}, and the two can turn in."),
            s.parked, s.partner, joining_title(words, phrase, s.parked, s.partner));
    if (end == coach::ParkingEnd::OtherSetUp)
        return words(
            MSG("This time {0} need not go all the way to its parking cell. The pair can meet the other way round, which works too: {1} on {0}’s home, and {0} {2}."),
            s.parked, s.partner, side);
    const bool gets_there = end == coach::ParkingEnd::Parked;
    if (phrase.before.at(s.parked_cell) == s.parked)
        return words(gets_there ? MSG("Let {0} out of its parking cell, then park it again.")
                                : MSG("Let {0} out of its parking cell."),
                     s.parked);
    const std::string place = is_board_corner(phrase.before.size(), s.parked_cell)
                                  ? words(MSG("in the corner"))
                                  : words(MSG("on {0}’s home"), s.partner);
    return words(gets_there ? MSG("{0} go in as a pair. First park {1} {2}.")
                            : MSG("{0} go in as a pair. Start to park {1} {2}."),
                 tile_list(words, phrase.group->tiles), s.parked, place);
}

std::string escape_text(const Words& words, const Phrase& phrase) {
    static constexpr BySide<Message<1>> approaches{
        MSG("{0} is trapped. To free it, first take the blank to the cell above {0}."),
        MSG("{0} is trapped. To free it, first take the blank to the left of {0}."),
        MSG("{0} is trapped. To free it, first take the blank to the right of {0}."),
        MSG("{0} is trapped. To free it, first take the blank to the cell below {0}.")};
    const method::SetUp& s = *phrase.set_up;
    const auto length = std::ssize(phrase.moves);
    const auto lap = [&](const Message<2>& message, Tile tile) {
        return words(message, tile, tiles_in_turn(phrase.moves));
    };
    switch (*phrase.escape_part) {
        case EscapePart::Approach: return words(approaches[partner_side(phrase)], s.partner);
        case EscapePart::BigLap:
            if (length == method::big_lap_moves)
                return lap(MSG("{0} is trapped. Free it with a big lap: slide {1}."), s.partner);
            if (coach::frees_trapped_tile(phrase))
                return lap(MSG("{0} is trapped. Free it with the rest of a big lap: slide {1}."), s.partner);
            return words(MSG("Parking {0} straight away would trap {1}. Take {1} clear first: slide {2}."), s.parked,
                         s.partner, tiles_in_turn(phrase.moves));
        case EscapePart::SmallLap:
            return lap(length == method::escape_moves - method::big_lap_moves
                           ? MSG("Park {0} with a small lap: slide {1}.")
                           : MSG("Park {0} with part of a small lap: slide {1}."),
                       s.parked);
        case EscapePart::Untaught: break;
    }
    return words(MSG("{0} is trapped. Let {1} out, move {0} clear, and park {1} again."), s.partner, s.parked);
}

std::string turn_in_text(const Words& words, const Phrase& phrase) {
    const method::SetUp& s = *phrase.set_up;
    if (phrase.moves.size() == 1) return words(MSG("Finish the pair: slide {0} home."), s.partner);
    return join_sentences(
        {phrase.other_way_round ? words(MSG("Here {0} is parked, not {1}: that works too."), s.parked, s.partner) : "",
         words(phrase.moves.size() == 2
                   ? MSG("The set-up is ready. Turn in: slide {0}, then {1}.")
                   : MSG("The pair is ready. Take the blank round to {0}’s home and turn in: slide {0}, then {1}."),
               s.parked, s.partner)});
}

std::string lap_text(const Words& words, const Phrase& phrase) {
    if (phrase.moves.size() == 1) return words(MSG("Finish the puzzle: slide {0} home."), phrase.moves.front());
    if (phrase.finishes && phrase.moves.size() == 4 && phrase.before.blank() == phrase.after().blank())
        return words(MSG("Finish the puzzle with one lap of the square: slide {0}."), tiles_in_turn(phrase.moves));
    if (phrase.finishes)
        return words(MSG("Finish the puzzle by going round the square: slide {0}."), tiles_in_turn(phrase.moves));
    return words(MSG("Turn {0} one place on with a lap."), tile_list(words, phrase.subjects));
}

std::string wander_text(const Words& words, const Phrase& phrase) {
    if (standing_moves(phrase.moves).empty())
        return words(MSG("Look before you slide: these moves only undo each other."));
    if (phrase.after() == phrase.before)
        return words(MSG("These moves went round and came back to a board that you already had."));
    if (!phrase.line) return words(MSG("The board was solved already, so no more moves were needed."));
    return words(
        MSG("All in all, this step did nothing to place {0}. Choose where the blank has to go before you slide."),
        tile_list(words, phrase.group ? phrase.group->tiles : phrase.line->tiles));
}

/// Any title but a lesson's step would be a guess at what the slip was for.
bool is_named_by_slip(const Phrase& phrase) {
    return phrase.slip && !phrase.set_up && phrase.kind != PhraseKind::Bring;
}

std::string park_title(const Words& words, const Phrase& phrase) {
    const method::SetUp& s = *phrase.set_up;
    const coach::ParkingEnd end = coach::parking_end(phrase);
    if (coach::joins_waiting_partner(phrase)) return joining_title(words, phrase, s.parked, s.partner);
    if (end == coach::ParkingEnd::BeforeTrap || end == coach::ParkingEnd::OtherSetUp)
        return words(MSG("Line up {0} and {1}"), s.parked, s.partner);
    if (end != coach::ParkingEnd::Parked)
        return words(phrase.before.at(s.parked_cell) == s.parked ? MSG("Let {0} out") : MSG("Start to park {0}"),
                     s.parked);
    if (is_board_corner(phrase.before.size(), s.parked_cell)) return words(MSG("Park {0} in the corner"), s.parked);
    return words(MSG("Park {0} on {1}’s home"), s.parked, s.partner);
}

std::string escape_title(const Words& words, const Phrase& phrase) {
    switch (*phrase.escape_part) {
        case EscapePart::Approach: return words(MSG("Get ready for the laps"));
        case EscapePart::BigLap:
            return words(coach::frees_trapped_tile(phrase) ? MSG("Free {0}: a big lap") : MSG("Take {0} clear"),
                         phrase.set_up->partner);
        case EscapePart::SmallLap: return words(MSG("Park {0}: a small lap"), phrase.set_up->parked);
        case EscapePart::Untaught: break;
    }
    return words(MSG("Free {0}"), phrase.set_up->partner);
}

std::string nearer_tile_note(const Words& words, const Phrase& phrase) {
    if (!phrase.partner_is_nearer || coach::parking_end(phrase) == coach::ParkingEnd::OtherSetUp) return {};
    const method::SetUp& s = *phrase.set_up;
    if (phrase.before.at(s.blank_cell) == s.partner)
        return words(MSG("If you know the mirror, you may leave {0} parked instead, and bring {1} to it."), s.partner,
                     s.parked);
    return words(MSG("If you know the mirror, you may park {0} on {1}’s home instead: it is nearer."), s.partner,
                 s.parked);
}

}  // namespace

std::string phrase_title(const Words& words, const Phrase& phrase) {
    if (is_named_by_slip(phrase)) return slip_title(words, *phrase.slip);
    const std::string tiles = tile_list(words, phrase.subjects);
    switch (phrase.kind) {
        case PhraseKind::Bring:
            if (!phrase.set_up) return words(MSG_IN("a plan’s step", "Bring {0} home"), tiles);
            return joining_title(words, phrase, phrase.set_up->partner, phrase.set_up->parked);
        case PhraseKind::Park: return park_title(words, phrase);
        case PhraseKind::Escape: return escape_title(words, phrase);
        case PhraseKind::TurnIn: return words(phrase.moves.size() > 2 ? MSG("Go round and turn in") : MSG("Turn in"));
        case PhraseKind::Walk: return words(MSG("Blank to its corner"));
        case PhraseKind::Lap: return words(MSG("Round the square"));
        case PhraseKind::Hook: return words(MSG("Hook {0}"), tiles);
        case PhraseKind::Train: return words(MSG("Run {0} home"), tiles);
        case PhraseKind::Steer: return words(MSG("{0} nearer home"), tiles);
        case PhraseKind::Gather: return words(MSG("Gather {0}"), tiles);
        case PhraseKind::MakeRoom: return words(MSG("Move {0} aside"), tiles);
        case PhraseKind::Sort: return words(MSG("Sort {0}"), tiles);
        case PhraseKind::Stage:
            return words(MSG("Work on {0}"), phrase.group ? stage_name(words, *phrase.group) : tiles);
        case PhraseKind::Direct: return words(MSG("Straight on"));
        case PhraseKind::Wander: break;
    }
    return words(MSG("No gain"));
}

std::string phrase_text(const Words& words, const Phrase& phrase) {
    switch (phrase.kind) {
        case PhraseKind::Bring: return with_steering(words, phrase, bring_text(words, phrase));
        case PhraseKind::Park: return park_text(words, phrase);
        case PhraseKind::Escape: return escape_text(words, phrase);
        case PhraseKind::TurnIn: return turn_in_text(words, phrase);
        case PhraseKind::Walk:
            return words(phrase.after().is_home(Tile::Blank)
                             ? MSG("Only the last square is left. Take the blank to the bottom right corner.")
                             : MSG("Only the last square is left. Take the blank to the corner of the board."));
        case PhraseKind::Lap: return lap_text(words, phrase);
        case PhraseKind::Hook: return with_steering(words, phrase, hook_text(words, phrase));
        case PhraseKind::Train: return with_steering(words, phrase, train_text(words, phrase));
        case PhraseKind::Steer: return steer_text(words, phrase);
        case PhraseKind::Gather:
            return words(MSG("{0} and {1} are to travel together. First bring them nearer each other."),
                         phrase.subjects[0], phrase.subjects[1]);
        case PhraseKind::Sort:
            return words(MSG("Take {0} over to the half that is solved first."), tile_list(words, phrase.subjects));
        case PhraseKind::MakeRoom:
            return words(MSG("Make room: move {0} aside for now."), tile_list(words, phrase.subjects));
        case PhraseKind::Stage:
            return words(MSG("These moves work towards placing {0}."), tile_list(words, phrase.subjects));
        case PhraseKind::Direct: return words(MSG("No detour is needed here: slide {0}."), tiles_in_turn(phrase.moves));
        case PhraseKind::Wander: break;
    }
    return wander_text(words, phrase);
}

std::string phrase_under_way(const Words& words, const Phrase& phrase, int made) {
    const Phrase rest = phrase.rest(made);
    const bool move_by_move = phrase.kind == PhraseKind::TurnIn || (phrase.kind == PhraseKind::Lap && phrase.finishes);
    return join_sentences({phrase_text(words, move_by_move ? rest : phrase), phrase_opening(words, rest)});
}

std::string route_note(const Words& words, const Phrase& phrase) {
    if (phrase_opening(words, phrase).empty()) return {};
    const Path walk(phrase.moves.begin(), std::ranges::find(phrase.moves, phrase.subjects.front()));
    const Cell end = phrase.before.after(walk)->blank();
    const bool matters =
        phrase.kind == PhraseKind::Park || std::ssize(walk) > phrase.before.size().distance(phrase.before.blank(), end);
    return matters && walk.size() > 1 ? words(MSG("Get there by sliding {0}."), tiles_in_turn(walk)) : "";
}

std::string trap_warning(const Words& words, std::span<const Phrase> plan) {
    if (plan.size() < 2 || plan[0].kind != PhraseKind::Park || !coach::frees_trapped_tile(plan[1])) return {};
    return words(MSG("The usual way of parking {1} traps {0} here. That costs moves, but two laps always free it."),
                 plan[1].set_up->partner, plan[1].set_up->parked);
}

std::string plan_notes(const Words& words, std::span<const Phrase> plan) {
    return join_sentences({trap_warning(words, plan), nearer_tile_note(words, plan.front())});
}

std::string line_name(const Words& words, const coach::GoalLine& line) {
    if (line.kind == coach::LineKind::LastSquare) return words(MSG("The last square"));
    if (line.kind == coach::LineKind::Half) return words.capitalised(words(MSG("sorting")));
    std::string tiles;
    for (const Tile tile : line.tiles) tiles += (tiles.empty() ? "" : "·") + std::to_string(number(tile));
    return words(line.kind == coach::LineKind::Row ? MSG_IN("its tiles", "Row {0}") : MSG_IN("its tiles", "Column {0}"),
                 tiles);
}

std::string phrase_opening(const Words& words, const Phrase& phrase) {
    if (phrase.kind != PhraseKind::Bring && phrase.kind != PhraseKind::Park) return {};
    const Tile tile = phrase.subjects.front();
    const auto slide = std::ranges::find(phrase.moves, tile);
    if (slide == phrase.moves.end()) return {};
    const Board ready = *phrase.before.after({phrase.moves.begin(), slide});
    const Cell target = phrase.after().cell_of(tile);
    if (ready.size().distance(ready.blank(), target) > ready.size().distance(ready.cell_of(tile), target)) return {};
    if (slide == phrase.moves.begin()) return words(MSG("Slide {0} into the blank."), tile);
    if (ready.blank() == phrase.before.blank()) return {};
    switch (*ready.direction_of(tile)) {
        case Direction::Up: return words(MSG("Take the blank to the cell above {0}, then slide {0} into it."), tile);
        case Direction::Left: return words(MSG("Take the blank to the left of {0}, then slide {0} into it."), tile);
        case Direction::Right: return words(MSG("Take the blank to the right of {0}, then slide {0} into it."), tile);
        case Direction::Down: break;
    }
    return words(MSG("Take the blank to the cell below {0}, then slide {0} into it."), tile);
}

}  // namespace fifteen
