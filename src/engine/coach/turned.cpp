#include "engine/coach/turned.hpp"

#include <algorithm>

namespace fifteen::coach {
namespace {

/// Turns values in place, whatever holds them.
struct Turner {
    const Turning& turning;

    template <class... Parts>
    void all(Parts&... parts) const {
        (turn(parts), ...);
    }
    template <class Part>
    void turn(std::optional<Part>& part) const {
        if (part) turn(*part);
    }
    template <class Part>
    void turn(std::vector<Part>& parts) const {
        for (Part& part : parts) turn(part);
    }
    void turn(Tile& tile) const { tile = turning(tile); }
    void turn(Cell& cell) const { cell = turning(cell); }
    void turn(Board& board) const { board = turning(board); }
    void turn(Pattern& pattern) const { pattern = turning(pattern); }
    void turn(Move& move) const { turn(move.tile); }
    void turn(MethodChoice& choice) const { choice = turned(turning, choice); }
    void turn(method::Placement& placement) const { all(placement.tile, placement.cell); }
    void turn(method::SetUp& s) const {
        all(s.parked, s.partner, s.parked_cell, s.partner_cell, s.blank_cell, s.door_cell);
    }
    void turn(Turn& way) const {
        if (turning.reverses_turns()) way = way == Turn::Clockwise ? Turn::Anticlockwise : Turn::Clockwise;
    }
    void turn(Group& group) const {
        group.turned_line = lies_in_a_row(group, turning.size()) ? method::Line::Row : method::Line::Column;
        turn(group.tiles);
        std::ranges::sort(group.tiles);
    }
    void turn(GoalLine& line) const {
        const Size size = turning.size();
        const auto home = [&](Tile tile) { return turning(size.home(tile)); };
        if (line.kind == LineKind::Row) line.index = size.row(home(line.tiles.front()));
        if (line.kind == LineKind::Column) line.index = size.column(home(line.tiles.front()));
        std::ranges::sort(line.tiles, {}, home);
        turn(line.tiles);
    }
    void turn(Lapse& lapse) const { all(lapse.tile, lapse.other, lapse.better); }
    void turn(Phrase& phrase) const {
        all(phrase.before, phrase.moves, phrase.aim, phrase.subjects, phrase.group, phrase.set_up, phrase.turn,
            phrase.train, phrase.leads_to, phrase.helped, phrase.line, phrase.slip);
    }
    void turn(Line& line) const { all(line.moves, line.plan); }
    void turn(HabitAdvice& advice) const {
        if (advice.line) turn(advice.line->tiles);
        if (advice.end) all(advice.end->tile, advice.end->other);
        if (advice.steering) turn(advice.steering->tiles);
    }
};

/// The whole's parts are turned in place, unless there is nothing to do.
template <class... Parts>
void turn_parts(const Turning& turning, Parts&... parts) {
    if (!turning.changes_nothing()) Turner{turning}.all(parts...);
}

}  // namespace

Result<method::Method, method::Misfit> method_serving(const Board& goal, MethodChoice choice) {
    const Turning turning = *Turning::to_standard(goal);
    auto served = method::Method::of(turned(turning, choice), goal.size());
    if (served) return served;
    method::Misfit misfit = served.error();
    misfit.group = turning.inverse()(misfit.group);
    std::ranges::sort(misfit.group);
    return misfit;
}

MethodChoice turned(const Turning& turning, MethodChoice choice) {
    if (!choice.own()) return choice;
    auto groups = choice.groups.groups();
    turn_parts(turning, groups);
    return {.groups = GroupList::of(std::move(groups))};
}

Game turned(const Turning& turning, Game game) {
    turn_parts(turning, game.start, game.goal, game.moves, game.method);
    return game;
}

Group turned(const Turning& turning, Group group) {
    turn_parts(turning, group);
    return group;
}

Plan turned(const Turning& turning, Plan plan) {
    turn_parts(turning, plan);
    return plan;
}

Hint turned(const Turning& turning, Hint hint) {
    turn_parts(turning, hint.group, hint.set_up, hint.habits, hint.lit, hint.ghosts, hint.tile, hint.path, hint.plan);
    std::ranges::sort(hint.lit);
    if (hint.short_line) turn_parts(turning, hint.short_line->path);
    return hint;
}

Reason turned(const Turning& turning, Reason reason) {
    turn_parts(turning, reason.group, reason.better, reason.subject, reason.square);
    return reason;
}

Finding turned(const Turning& turning, Finding finding) {
    turn_parts(turning, finding.start, finding.aim, finding.played, finding.better, finding.group, finding.method,
               finding.tile, finding.other, finding.slips);
    return finding;
}

}  // namespace fifteen::coach
