#include <algorithm>

#include "engine/coach/candidates.hpp"

namespace fifteen::coach {
namespace {

using method::StageKind;

/// The weight of a line that a habit finds from what the board shows, of one whose gain shows in the next stage, and
/// of one that only a search would know of.
constexpr double habit_weight = 0.85;
constexpr double near_weight = 0.5;
constexpr double luck_weight = 0.2;
/// Someone who reads whole rows has no habit left to learn, and looking further ahead is their next step.
constexpr double look_ahead_weight = 0.7;
/// How many milestones ahead a fork is followed: to the end, on 4×4.
constexpr std::size_t fork_horizon = 10;
/// Other orders need tables of their own, which take too long on larger boards.
constexpr int most_cells_reordered = 25;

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
        const Steps steps{steps_from_home(better, tile), steps_from_home(played, tile)};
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

/// The rows and columns that are still open.
struct OpenCells {
    Size size;
    int top = 0;
    int left = 0;

    [[nodiscard]] int height() const { return size.height - top; }
    [[nodiscard]] int width() const { return size.width - left; }
    [[nodiscard]] std::vector<Tile> line(Order order) const {
        std::vector<Tile> tiles;
        const bool row = order == Order::Rows;
        for (int i = 0; i < (row ? width() : height()); ++i)
            tiles.push_back(to_tile(index(size.cell(top + (row ? 0 : i), left + (row ? i : 0))) + 1));
        return tiles;
    }
    [[nodiscard]] bool can_take(Order order) const { return (order == Order::Rows ? height() : width()) > 2; }
    [[nodiscard]] OpenCells without(Order order) const {
        return {size, top + (order == Order::Rows ? 1 : 0), left + (order == Order::Rows ? 0 : 1)};
    }
};

bool holds_all(const Pattern& aim, std::span<const Tile> tiles) {
    return std::ranges::all_of(tiles, [&](Tile tile) { return aim.cell_of(tile).has_value(); });
}

/// The whole lines that an aim holds, taken off the board.
OpenCells open_after(const Pattern& aim) {
    OpenCells open{aim.size()};
    for (bool more = true; more;) {
        more = false;
        for (const Order order : order_names.values())
            if (open.can_take(order) && holds_all(aim, open.line(order))) {
                open = open.without(order);
                more = true;
            }
    }
    return open;
}

bool between_lines(const Milestone& milestone) {
    const OpenCells open = open_after(milestone.aim);
    return std::ssize(milestone.aim.tiles()) + open.width() * open.height() == open.size.cells();
}

/// Brings groups of tiles home one after another, each by a shortest path that moves no earlier one.
class GroupPlay {
public:
    GroupPlay(const Board& board, const Pattern& finished) : board_(board), target_{board.size(), {}, {}} {
        for (const Tile tile : finished.tiles()) target_.locked.push_back(board.size().home(tile));
    }

    void bring(std::span<const Tile> group) {
        target_.placements.clear();
        for (const Tile tile : group) target_.placements.push_back({tile, board_.size().home(tile)});
        std::ranges::sort(target_.placements);
        std::ranges::sort(target_.locked);
        const auto table = method::DistanceTable::of(target_);
        const Path path = table ? (*table)->path(board_).value_or(Path()) : Path();
        board_ = *board_.after(path);
        moves_.insert(moves_.end(), path.begin(), path.end());
        for (const method::Placement& placement : target_.placements) target_.locked.push_back(placement.cell);
    }

    /// In the tiles' order, so many at a time, and the last two as a pair; more than two at a time means all.
    void build(std::span<const Tile> line, std::size_t at_a_time) {
        if (at_a_time > 2) return bring(line);
        while (line.size() > 2) {
            const std::size_t count = std::min(at_a_time, line.size() - 2);
            bring(line.first(count));
            line = line.subspan(count);
        }
        bring(line);
    }

    /// Nothing unless they have met the aim.
    [[nodiscard]] std::optional<Path> moves_to(const Pattern& aim) const {
        return aim.matches(board_) ? std::optional(moves_) : std::nullopt;
    }

private:
    Board board_;
    method::Target target_;
    Path moves_;
};

int tenths_from_home(const Board& board, std::span<const Tile> line) {
    int steps = 0;
    for (const Tile tile : line) steps += steps_from_home(board, tile);
    return steps * 10 / static_cast<int>(line.size());
}

/// The forks at a milestone between two lines.
class OrderForks {
public:
    OrderForks(Candidates& all, const StagedTrack& game, std::size_t from)
        : all_(all),
          game_(game),
          from_(from),
          milestone_(game.milestones[from]),
          start_(game.track.boards[milestone_.moves]),
          open_(open_after(milestone_.aim)),
          at_a_time_(milestone_.next->kind() == StageKind::Pair ? 1 : milestone_.next->tiles().size()) {}

    void add() {
        for (std::size_t to = from_ + 1; to < std::min(game_.milestones.size(), from_ + fork_horizon); ++to) {
            const OpenCells then = open_after(game_.milestones[to].aim);
            if (then.top == open_.top && then.left == open_.left) continue;
            const Order played = then.top > open_.top ? Order::Rows : Order::Sideways;
            add_other_end(open_.line(played), to);
            add_other_line(played, to);
            return;
        }
    }

private:
    [[nodiscard]] Finding fork(Cause cause, Path line, Group group, Steps steps) const {
        return {.kind = FindingKind::Fork,
                .cause = cause,
                .first = milestone_.moves,
                .start = start_,
                .aim = Pattern(),
                .better = {std::move(line)},
                .group = std::move(group),
                .steps = steps.better < steps.played ? std::optional(steps) : std::nullopt};
    }

    void add_other_end(std::vector<Tile> line, std::size_t to) {
        if (line.size() < 3 || at_a_time_ > 2) return;
        const Group whole{StageKind::Row, line};
        if (std::ranges::count(milestone_.next->tiles(), line.front()) > 0) std::ranges::reverse(line);
        GroupPlay play(start_, milestone_.aim);
        play.build(line, at_a_time_);
        auto moves = play.moves_to(game_.milestones[to].aim);
        if (!moves) return;
        Finding finding = fork(Cause::OtherEnd, std::move(*moves), whole,
                               {steps_from_home(start_, line.front()), steps_from_home(start_, line.back())});
        finding.tile = line.front();
        finding.other = line.back();
        const double weight = finding.steps ? habit_weight : near_weight;
        add_fork(all_, game_, from_, to, std::move(finding), weight);
    }

    /// The two orders can first be compared where the game has finished the other line too.
    void add_other_line(Order played, std::size_t to) {
        const Order other = played == Order::Rows ? Order::Sideways : Order::Rows;
        if (!open_.can_take(other) || !open_.can_take(played)) return;
        const std::vector<Tile> line = open_.line(other);
        while (to < game_.milestones.size() && !holds_all(game_.milestones[to].aim, line)) ++to;
        if (to == game_.milestones.size()) return;
        const Pattern& aim = game_.milestones[to].aim;

        GroupPlay play(start_, milestone_.aim);
        play.build(line, at_a_time_);
        OpenCells open = open_.without(other);
        while (open.width() * open.height() > 6) {
            const Order next = open.can_take(played) && holds_all(aim, open.line(played)) ? played : other;
            if (!open.can_take(next) || !holds_all(aim, open.line(next))) break;
            play.build(open.line(next), at_a_time_);
            open = open.without(next);
        }
        if (const auto goal = aim.only_board(); goal && open.width() * open.height() <= 6) {
            std::vector<Tile> rest = aim.tiles();
            std::erase_if(rest, [&](Tile tile) {
                const Cell home = open.size.home(tile);
                return open.size.row(home) < open.top || open.size.column(home) < open.left;
            });
            play.bring(rest);
        }
        auto moves = play.moves_to(aim);
        if (!moves) return;
        Finding finding = fork(Cause::OtherLine, std::move(*moves), {StageKind::Row, line},
                               {tenths_from_home(start_, line), tenths_from_home(start_, open_.line(played))});
        // Its gain comes late, so even the habit is often wrong.
        const double weight = finding.steps ? (near_weight + luck_weight) / 2 : luck_weight;
        add_fork(all_, game_, from_, to, std::move(finding), weight);
    }

    Candidates& all_;
    const StagedTrack& game_;
    std::size_t from_;
    const Milestone& milestone_;
    const Board& start_;
    OpenCells open_;
    std::size_t at_a_time_;
};

}  // namespace

void add_larger_groups(Candidates& all, const StagedTrack& game) {
    constexpr double larger_group_weight = 0.55;
    const MethodChoice own = game.method.choice();
    const auto above = std::ranges::find(method_rules, rules_of(own.id).tier + 1, &MethodRules::tier);
    if (above == method_rules.end() || game.method.size().cells() > classic_size.cells()) return;
    const auto next = method::Method::of({above->id, own.order}, game.method.size());
    for (std::size_t from = 0; next && from + 1 < game.milestones.size(); ++from) {
        const Board& start = game.track.boards[game.milestones[from].moves];
        const method::Stage& stage = *next->stage(start);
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
                  .method = next->choice()},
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
            for (const Tile tile : milestones[stage].next->advice(boards[at])) {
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
        if (between_lines(game.milestones[from]) && game.milestones[from].next->kind() < StageKind::Box)
            OrderForks(all, game, from).add();
}

}  // namespace fifteen::coach
