#include "features/drills/miss.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "engine/coach/candidates.hpp"

namespace fifteen::drills {
namespace {

using coach::Cause;

/// A line that makes par, and how many of the player's moves come before it.
struct ParLine {
    int after = 0;
    Path moves;
};

Board board_after(const DrillCase& drill_case, const Path& played, int moves) {
    return *drill_case.task.start.after(std::span(played).first(moves));
}

std::optional<ParLine> last_par_line(const TaskSolver& solver, const DrillCase& drill_case, const Path& played,
                                     const std::stop_token& stop) {
    ParLine last{0, drill_case.solution.moves};
    for (int made = 1; made < drill_case.par(); ++made) {
        const auto way = way_on(solver, drill_case, board_after(drill_case, played, made), played[made - 1], stop);
        if (stop.stop_requested()) return std::nullopt;
        if (!way) continue;
        if (made + way->countdown <= drill_case.par())
            last = {made, way->moves};
        else if (drill_case.approaches.empty())
            break;  // A shortest solution's par never comes back, and each search is dear.
    }
    return last;
}

/// The shortest way that the lessons' words allow with one set-up, and then any later stage.
Path words_by(const Approach& approach, const method::Stage& pair, method::SetUpId id, const Board& start) {
    std::vector<std::pair<Board, Path>> reached{{start, {}}};
    std::set<std::array<Cell, 3>> cases;
    for (std::size_t i = 0;; ++i) {
        auto [board, moves] = reached[i];
        const std::vector<Tile> choices = pair.taught_moves(board, id);
        if (choices.empty()) {
            std::ranges::copy(approach.path(board), std::back_inserter(moves));
            return moves;
        }
        for (const Tile tile : choices) {
            const Board next = board.after(tile);
            if (!cases.insert({next.blank(), next.cell_of(pair.tiles()[0]), next.cell_of(pair.tiles()[1])}).second)
                continue;
            reached.emplace_back(next, moves).second.push_back(tile);
        }
    }
}

/// Par under `basic` goes by one set-up. A player who chose the other or was dealt its tile parked, and could have made
/// par with it, lost par only where they left its words, and is shown it wherever it is the shorter.
ParLine by_own_set_up(const DrillCase& drill_case, const Path& played, ParLine last) {
    const Approach& approach = drill_case.approaches.front();
    const Board& start = drill_case.task.start;
    const method::Stage* pair = approach.stage(start);
    if (pair->pair() == nullptr) return last;
    Board board = start;
    auto finishing = played.begin();
    while (board.slide(*finishing) && !pair->done(board)) ++finishing;

    for (const method::SetUp& s : pair->pair()->set_ups()) {
        const bool dealt = steps_to_park(start, s) == 0 && !pair->pair()->trapped(start, s.id);
        if (!dealt && *finishing != s.partner) continue;
        board = start;
        for (int made = 0;; board.slide(played[made++])) {
            Path rest = words_by(approach, *pair, s.id, board);
            if (made > last.after && made + std::ssize(rest) <= drill_case.par()) last = {made, std::move(rest)};
            if (std::ranges::count(pair->taught_moves(board, s.id), played[made]) == 0) break;
        }
        board = board_after(drill_case, played, last.after);
        if (approach.stage(board) != pair) continue;
        if (Path rest = words_by(approach, *pair, s.id, board); rest.size() < last.moves.size())
            last.moves = std::move(rest);
    }
    return last;
}

/// The player finished by the approach that the habit speaks against.
void name_choice_cause(coach::Finding& miss, const DrillCase& drill_case) {
    const Approach& better = drill_case.approaches.front();
    const Approach& played = drill_case.approaches.back();
    if (drill_case.skill.drill == Drill::EitherEnd) {
        miss.cause = Cause::OtherEnd;
        miss.tile = better.tiles().front();
        miss.other = played.tiles().front();
        miss.steps = {method::steps_home(miss.start, miss.tile), method::steps_home(miss.start, miss.other)};
        return;
    }
    const auto tenths = [&](const Approach& line) {
        return static_cast<int>(10 * method::mean_steps_home(miss.start, line.tiles()));
    };
    miss.cause = Cause::OtherLine;
    miss.group = Group{method::StageKind::Row, better.tiles()};
    std::ranges::sort(miss.group->tiles);
    miss.steps = {tenths(better), tenths(played)};
}

/// Whether the player took an equally short way through the first stage, which left the next tile further out.
bool name_steering_cause(coach::Finding& miss, const Approach& approach) {
    const method::Stage& stage = *approach.stage(miss.start);
    if (&stage == approach.stages.back()) return false;
    const int length = *stage.moves_left(miss.start);
    const Board better = *miss.start.after(std::span(miss.better.moves).first(length));
    const Board played = *miss.start.after(std::span(miss.played.moves).first(length));
    if (!stage.done(played)) return false;
    miss.tile = approach.tiles().back();
    miss.steps = {method::steps_home(better, miss.tile), method::steps_home(played, miss.tile)};
    miss.cause = miss.steps->better < miss.steps->played ? Cause::Steer : Cause::OtherWay;
    return true;
}

void name_line_cause(coach::Finding& miss, const DrillCase& drill_case) {
    if (drill_case.wanted.empty()) return;
    if (miss.aim.only_board()) {
        miss.cause = Cause::ShortCut;
        return;
    }
    miss.cause = Cause::ShorterWay;
    miss.group = Group{method::StageKind::TwoTiles, drill_case.wanted};
    // Where the line is just one stage, the method can say more.
    const method::Method method = method_along(drill_case, miss.start, miss.better.moves);
    const method::Stage* stage = method.stage(miss.start);
    if (stage == nullptr || stage_task(*stage, miss.start).goal != drill_case.task.goal) return;
    miss.group = group_of(*stage);
    coach::name_stage_cause(miss, method, method);
}

}  // namespace

std::optional<coach::Finding> miss_of(const TaskSolver& solver, const DrillCase& drill_case, const Path& played,
                                      const std::stop_token& stop) {
    if (std::ssize(played) <= drill_case.par()) return std::nullopt;
    const Board end = *drill_case.task.start.after(played);
    const bool chose_wrongly = drill_case.approaches.size() > 1 && drill_case.approaches.front().stage(end) != nullptr;
    std::optional<ParLine> line =
        chose_wrongly ? ParLine{0, drill_case.solution.moves} : last_par_line(solver, drill_case, played, stop);
    if (!line) return std::nullopt;
    if (drill_case.as_taught()) line = by_own_set_up(drill_case, played, std::move(*line));
    // Par may have had room for the first wrong move, but a plan that only takes it back hides the mistake.
    for (; line->after > 0 && line->moves.front() == played[line->after - 1]; --line->after)
        line->moves.erase(line->moves.begin());

    Path own =
        coach::without_loops(board_after(drill_case, played, line->after), std::span(played).subspan(line->after));
    if (own.size() < line->moves.size()) line->moves = std::move(own);
    // The moves that both lines share are not to blame.
    for (; !chose_wrongly && line->moves.front() == played[line->after]; ++line->after)
        line->moves.erase(line->moves.begin());

    const Board start = board_after(drill_case, played, line->after);
    coach::Finding miss{.kind = coach::FindingKind::Stage,
                        .cause = drill_case.approaches.empty() ? Cause::NearFinish : Cause::ShorterWay,
                        .first = line->after,
                        .start = start,
                        .aim = patterns_of(drill_case.task.goal).front(),
                        .played = line_of(drill_case, start, {played.begin() + line->after, played.end()}),
                        .better = advised_line(drill_case, start, std::move(line->moves))};
    if (drill_case.one_line) name_line_cause(miss, drill_case);
    if (drill_case.approaches.empty()) return miss;

    const method::Method method = method_along(drill_case, start, miss.better.moves);
    miss.method = drill_case.task.method;
    miss.group = group_of(*method.stage(start));
    if (chose_wrongly)
        name_choice_cause(miss, drill_case);
    else if (drill_case.ties == Ties::Any || !name_steering_cause(miss, drill_case.approaches.front()))
        coach::name_stage_cause(miss, method, method);
    return miss;
}

}  // namespace fifteen::drills
