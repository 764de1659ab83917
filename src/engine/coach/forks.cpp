#include <algorithm>

#include "engine/coach/candidates.hpp"
#include "engine/method/free.hpp"

namespace fifteen::coach {
namespace {

using method::StageKind;

/// The weight of a line that a habit finds from what the board shows, of one whose gain shows in the next stage, and
/// of one that only a search would know of.
constexpr double habit_weight = 0.85;
constexpr double near_weight = 0.5;
constexpr double luck_weight = 0.1;
/// Of the next rung's larger groups, and of whole lines for someone who has the habits to learn first.
constexpr double larger_group_weight = 0.55;
constexpr double far_rung_weight = 0.25;
/// Someone who reads whole rows has no habit left to learn, and looking further ahead is their next step.
constexpr double look_ahead_weight = 0.7;
/// How many milestones ahead a fork is followed: to the end, on 4×4.
constexpr std::size_t fork_horizon = 10;

/// Adds a line from one milestone, or soon after it, to another, if the line itself earns most of the saving: the
/// rest is the player's slips on the way, which are other findings' business.
void add_fork(Candidates& all, const StagedTrack& game, std::size_t from, std::size_t to, Finding finding,
              double weight) {
    const int end = game.milestones[to].moves;
    const int saving = end - finding.first - finding.better.length();
    if (saving <= 0) return;
    const int slips = end - game.milestones[from].moves - game.flawless_length(from, to);
    if (slips * 2 > saving) return;
    finding.aim = game.milestones[to].aim;
    if (!finding.method) finding.method = game.method.choice();
    all.push_back({std::move(finding), end, weight});
}

/// The next stage's tile that the fork leaves most clearly nearer home, if it leaves them nearer on the whole.
void name_steering(Finding& finding, const StagedTrack& game, std::size_t stage) {
    const Milestone& next = game.milestones[stage + 1];
    const Board& played = game.track.boards[next.moves];
    const auto moves = std::span(finding.better.moves);
    const Board better =
        *finding.start.after(moves.first(std::min<std::size_t>(moves.size(), next.moves - finding.first)));
    int gain = 0;
    int most = 0;
    for (const Tile tile : next.next->tiles()) {
        const Steps steps{method::steps_home(better, tile), method::steps_home(played, tile)};
        gain += steps.played - steps.better;
        if (steps.played - steps.better <= most) continue;
        most = steps.played - steps.better;
        finding.tile = tile;
        finding.steps = steps;
    }
    if (gain <= 0) finding.steps.reset();
    finding.cause = finding.steps ? Cause::Steer : Cause::OtherWay;
}

/// The line leaves the game after `first` moves, within that stage.
void add_other_way(Candidates& all, const StagedTrack& game, std::size_t stage, std::size_t to, int first, Path line) {
    const auto same = std::ranges::mismatch(line, std::span(game.track.moves).subspan(first)).in1;
    first += static_cast<int>(same - line.begin());
    line.erase(line.begin(), same);
    if (line.empty() || first >= game.milestones[stage + 1].moves) return;

    const method::Stage& forked = *game.milestones[stage].next;
    Finding finding{.kind = FindingKind::Fork,
                    .first = first,
                    .start = game.track.boards[first],
                    .aim = Pattern(),
                    .better = {std::move(line)},
                    .group = group_of(forked)};
    name_steering(finding, game, stage);
    double weight = forked.kind() == StageKind::Row ? look_ahead_weight : luck_weight;
    if (to == stage + 2) weight = std::max(weight, finding.steps ? habit_weight : near_weight);
    add_fork(all, game, stage, to, std::move(finding), weight);
}

bool holds_all(const Pattern& aim, std::span<const Tile> tiles) {
    return std::ranges::all_of(tiles, [&](Tile tile) { return aim.cell_of(tile).has_value(); });
}

/// The other ways to go on from a milestone that lies between two lines.
class OrderForks {
public:
    OrderForks(Candidates& all, const StagedTrack& game, std::size_t from)
        : all_(all),
          game_(game),
          from_(from),
          milestone_(game.milestones[from]),
          start_(game.track.boards[milestone_.moves]),
          remainder_(method::Remainder::of(start_)),
          split_(rules_of(game.method.choice().id).split) {}

    void add() {
        // A line's first tile may be home by chance, so this is the first milestone that has the line before it.
        if (from_ > 0 && method::Remainder::of(game_.track.boards[game_.milestones[from_ - 1].moves]) == remainder_)
            return;
        const std::vector<method::Line> lines = remainder_.lines();
        const auto played = std::ranges::min_element(lines, {}, [&](method::Line line) { return finishing(line); });
        if (played == lines.end() || finishing(*played) == game_.milestones.size()) return;
        add_other_end(*played);
        add_whole_line(*played);
        if (lines.size() > 1) add_other_line(*played);
    }

private:
    /// The first milestone that holds the line; past the last if none does.
    [[nodiscard]] std::size_t finishing(method::Line line) const {
        std::size_t to = from_;
        while (to < game_.milestones.size() && !holds_all(game_.milestones[to].aim, remainder_.tiles(line))) ++to;
        return to;
    }

    void follow(const method::DistanceTable& table, Path& moves) const {
        const Path more = table.path(*start_.after(moves)).value_or(Path());
        moves.insert(moves.end(), more.begin(), more.end());
    }

    void build_at_once(const method::Course& course, Path& moves) const {
        method::Target target{start_.size(), {}, next_single(course, 0, Order::Rows).locked()};
        for (const Tile tile : course.tiles()) target.placements.push_back({tile, target.size.home(tile)});
        if (const auto table = method::DistanceTable::of(target)) follow(**table, moves);
    }

    /// In groups as large as the player's method takes, each by a shortest path.
    void build(const method::Course& course, Path& moves) const {
        if (split_ == LineSplit::Whole) return build_at_once(course, moves);
        for (int built = 0; built < course.length();) {
            const auto stages = stages_after(course, built, Order::Rows);
            const method::Stage& stage = split_ == LineSplit::Twos ? *stages.back() : *stages.front();
            follow(stage.table(), moves);
            built += stage.line_part()->count;
        }
    }

    void offer(Finding finding, method::Line line, std::size_t to, Steps steps, double if_seen, double if_not) {
        if (!game_.milestones[to].aim.matches(*start_.after(finding.better.moves))) return;
        finding.group = Group{StageKind::Row, remainder_.tiles(line)};
        if (split_ != LineSplit::Whole) finding.method = {MethodId::Free, game_.method.choice().order};
        if (steps.better < steps.played) finding.steps = steps;
        add_fork(all_, game_, from_, to, std::move(finding), steps.better < steps.played ? if_seen : if_not);
    }

    [[nodiscard]] Finding fork(Cause cause) const {
        return {
            .kind = FindingKind::Fork, .cause = cause, .first = milestone_.moves, .start = start_, .aim = Pattern()};
    }

    void add_other_end(method::Line line) {
        const Tile shared = remainder_.tiles(line).front();
        const bool from_shared =
            milestone_.aim.cell_of(shared) || std::ranges::count(milestone_.next->tiles(), shared) > 0;
        const method::Course course{remainder_, line, from_shared ? method::LineEnd::Far : method::LineEnd::Shared};
        if (course.length() < 3 || split_ == LineSplit::Whole) return;
        Finding finding = fork(Cause::OtherEnd);
        build(course, finding.better.moves);
        finding.tile = course.tiles().front();
        finding.other = course.tiles().back();
        const Steps steps{method::steps_home(start_, finding.tile), method::steps_home(start_, finding.other)};
        offer(std::move(finding), line, finishing(line), steps, habit_weight, near_weight);
    }

    void add_whole_line(method::Line line) {
        const method::Course course{remainder_, line};
        const Size size = start_.size();
        if (split_ == LineSplit::Whole || course.length() < 3 || std::max(size.width, size.height) > classic_size.width)
            return;
        Finding finding = fork(Cause::WholeLine);
        build_at_once(course, finding.better.moves);
        const std::size_t to = finishing(line);
        if (!game_.milestones[to].aim.matches(*start_.after(finding.better.moves))) return;
        finding.kind = FindingKind::Stage;
        finding.group = Group{StageKind::Row, course.tiles()};
        finding.method = {MethodId::Rows, line == method::Line::Row ? Order::Rows : Order::Sideways};
        const bool next_rung = rules_of(game_.method.choice().id).tier > 0;
        add_fork(all_, game_, from_, to, std::move(finding), next_rung ? larger_group_weight : far_rung_weight);
    }

    /// The two orders can first be compared where the game has finished the other line too.
    void add_other_line(method::Line played) {
        const method::Line line = other(played);
        const std::size_t to = finishing(line);
        if (to == game_.milestones.size()) return;
        const Pattern& aim = game_.milestones[to].aim;
        Finding finding = fork(Cause::OtherLine);
        method::Remainder rest = remainder_;
        for (std::vector next{line}; !next.empty();) {
            build({rest, next.front()}, finding.better.moves);
            rest = rest.without(next.front());
            next = rest.lines();
            std::erase_if(next, [&](method::Line each) { return !holds_all(aim, rest.tiles(each)); });
        }
        if (aim.only_board()) follow(box_of(rest, Order::Rows).table(), finding.better.moves);
        const auto tenths = [&](method::Line each) {
            return static_cast<int>(10 * method::mean_steps_home(start_, remainder_.tiles(each)));
        };
        // Its gain comes late, so even the habit is often wrong.
        offer(std::move(finding), line, to, {tenths(line), tenths(played)}, (near_weight + luck_weight) / 2,
              luck_weight);
    }

    Candidates& all_;
    const StagedTrack& game_;
    std::size_t from_;
    const Milestone& milestone_;
    const Board& start_;
    method::Remainder remainder_;
    LineSplit split_;
};

/// The stage that the rung above takes from a milestone, and that rung's method.
std::optional<std::pair<const method::Stage*, MethodChoice>> stage_above(const StagedTrack& game, std::size_t from) {
    const MethodChoice own = game.method.choice();
    if (const auto& part = game.milestones[from].next->line_part())
        return std::pair(stages_after(part->course, part->built, own.order).back(), own);
    const auto above = std::ranges::find(method_rules, rules_of(own.id).tier + 1, &MethodRules::tier);
    if (above == method_rules.end()) return std::nullopt;
    const auto next = method::Method::of({above->id, own.order}, game.method.size());
    if (!next) return std::nullopt;
    return std::pair(next->stage(game.track.boards[game.milestones[from].moves]), next->choice());
}

}  // namespace

void add_larger_groups(Candidates& all, const StagedTrack& game) {
    if (game.method.size().cells() > most_cells_reordered) return;
    for (std::size_t from = 0; from + 1 < game.milestones.size(); ++from) {
        const Board& start = game.track.boards[game.milestones[from].moves];
        const auto above = stage_above(game, from);
        if (!above) continue;
        const method::Stage& stage = *above->first;
        std::size_t to = from + 1;
        while (to < game.milestones.size() && !holds_all(game.milestones[to].aim, stage.tiles())) ++to;
        if (to == from + 1 || to == game.milestones.size()) continue;
        Path line = stage.path(start);
        if (!game.milestones[to].aim.matches(*start.after(line))) continue;
        Cause cause = stage.kind() == StageKind::Box ? Cause::Box : Cause::Together;
        if (stage.kind() == StageKind::Row) cause = Cause::WholeLine;
        add_fork(all, game, from, to,
                 {.kind = FindingKind::Stage,
                  .cause = cause,
                  .first = game.milestones[from].moves,
                  .start = start,
                  .aim = Pattern(),
                  .better = {std::move(line)},
                  .group = group_of(stage),
                  .method = above->second},
                 larger_group_weight);
    }
}

void add_other_ways(Candidates& all, const StagedTrack& game, const std::stop_token& stop) {
    const auto& milestones = game.milestones;
    const auto& boards = game.track.boards;
    for (std::size_t stage = 0; stage + 2 < milestones.size() && !stop.stop_requested(); ++stage) {
        // Only where the player's own way was a shortest one is another "equally short".
        const int end = milestones[stage + 1].moves;
        int first = end;
        while (first > milestones[stage].moves &&
               milestones[stage].next->moves_left(boards[first - 1]) == end - first + 1)
            --first;
        if (first == end) continue;

        const Pattern& soon = milestones[stage + 2].aim;
        if (game.method.size().cells() <= most_cells_reordered)
            if (auto line = game.method.search_ties(
                    boards[first], method::TieAim::Shortest, [&](const Board& board) { return soon.matches(board); },
                    stop))
                add_other_way(all, game, stage, stage + 2, first, std::move(*line));

        // One other move, and then the method as it comes.
        const bool small = game.method.size().cells() <= classic_size.cells();
        const std::size_t last = std::min(milestones.size() - 1, stage + (small ? fork_horizon : 2));
        for (int at = first; at < end; ++at)
            for (const Tile tile : milestones[stage].next->equal_moves(boards[at])) {
                Path line{tile};
                for (std::size_t to = stage + 2; tile != game.track.moves[at] && to <= last; ++to) {
                    const auto more = line_by(game.method, *boards[at].after(line), milestones[to].aim, max_game_moves);
                    if (!more) break;
                    line.insert(line.end(), more->begin(), more->end());
                    add_other_way(all, game, stage, to, at, line);
                }
            }
    }
}

void add_other_orders(Candidates& all, const StagedTrack& game, const std::stop_token& stop) {
    if (game.method.size().cells() > most_cells_reordered) return;
    for (std::size_t from = 0; from + 1 < game.milestones.size() && !stop.stop_requested(); ++from)
        OrderForks(all, game, from).add();
}

}  // namespace fifteen::coach
