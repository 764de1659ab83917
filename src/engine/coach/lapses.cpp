#include "engine/coach/lapses.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "engine/coach/reason.hpp"

namespace fifteen::coach {
namespace {

auto fault_of(const Lapse& lapse) { return std::pair(lapse.cause, lapse.tile); }

bool misplaces_tile(const Lapse& lapse) {
    using enum Cause;
    return std::ranges::count(std::array{IntoTrap, Unparked, ReadySetUp, PlacedAlone, PushedAway}, lapse.cause) > 0;
}

/// Places count the moves from the finding's start.
class LapseFinder {
public:
    LapseFinder(const Finding& finding, const method::Method& played_by, const method::Method& by)
        : finding_(finding),
          method_(played_by),
          stage_(*played_by.stage(finding.start)),
          by_(*by.stage(finding.start)),
          moves_(within_stage(finding.played.moves)),
          boards_{finding.start},
          comes_back_(moves_.size() + 1) {
        for (const Tile move : moves_) boards_.push_back(boards_.back().after(move));
        std::unordered_map<Board, int, BoardHash> next;
        for (int place = end(); place >= 0; --place) comes_back_[place] = std::exchange(next[boards_[place]], place);
    }

    [[nodiscard]] std::vector<Lapse> lapses() const {
        std::vector<Lapse> all;
        Path way = within_stage(finding_.better.moves);
        for (int place = 0; place < end();) {
            // A tile that is slid wrongly costs only two moves until the player walks on, leaving it there.
            const bool leaves_it = !all.empty() && misplaces_tile(all.back()) && way.front() == moves_[place - 1] &&
                                   way.front() != moves_[place];
            Lapse lapse = lapse_at(place, leaves_it ? place + 1 : end());
            const int next = place + lapse.length;
            Path way_on = by_.path(boards_[next]);
            lapse.first = finding_.first + place;
            lapse.loss = lapse.length + static_cast<int>(way_on.size()) - static_cast<int>(way.size());
            lapse.better = std::move(way);
            if (lapse.cause == Cause::ShorterWay && lapse.loss > 0 && is_slip(place)) name_slip(lapse, place, way_on);
            if (leaves_it && (lapse.cause == Cause::ShorterWay || lapse.cause == Cause::LongWalk))
                std::tie(lapse.cause, lapse.tile) = fault_of(all.back());
            if (!all.empty() && fault_of(all.back()) == fault_of(lapse)) {
                all.back().length += lapse.length;
                all.back().loss += lapse.loss;
            } else {
                all.push_back(std::move(lapse));
            }
            all.back().changes_nothing = boards_[all.back().first - finding_.first] == boards_[next];
            way = std::move(way_on);
            place = next;
        }
        return all;
    }

private:
    [[nodiscard]] int end() const { return static_cast<int>(moves_.size()); }
    [[nodiscard]] bool wanted(Tile tile) const { return std::ranges::binary_search(stage_.tiles(), tile); }

    [[nodiscard]] Path within_stage(const Path& moves) const {
        Board board = finding_.start;
        auto move = moves.begin();
        while (move != moves.end() && stage_.moves_left(board) != 0) board.slide(*move++);
        return {moves.begin(), move};
    }

    /// Under any method, a move that the lessons allow is the choice of a set-up or a route.
    [[nodiscard]] bool is_slip(int place) const {
        const Board& board = boards_[place];
        const Tile move = moves_[place];
        // Once the player has gone the long way round, the step to the corner that began it is part of that.
        if (stage_.kind() == method::StageKind::LastFour && finding_.conduct == Conduct::Slipped)
            return stage_.moves_left(boards_[place + 1]) > stage_.moves_left(board);
        return stage_.method_cost(board, move) > 0 && !stage_.teaches(board, move) &&
               (stage_.pair() == nullptr || !stage_.pair()->accepts(board, move));
    }

    /// Each of the two moves may serve a set-up, but the words for one never undo a move, except at the trap.
    [[nodiscard]] bool changes_mind(int place) const {
        const method::Pair* pair = stage_.pair();
        return pair != nullptr && place + 1 < end() && moves_[place] == moves_[place + 1] &&
               !pair->trapped(boards_[place]) && !pair->trapped(boards_[place + 1]);
    }

    /// The lessons' words may undo their own moves, as the escape does, but never go on to make them again.
    [[nodiscard]] bool is_stray(int place) const {
        const auto shuttles = [&](int from) {
            return from >= 0 && from + 2 < end() && moves_[from] == moves_[from + 1] &&
                   moves_[from] == moves_[from + 2];
        };
        return is_slip(place) || changes_mind(place) || shuttles(place) || shuttles(place - 2);
    }

    /// Whether the way out of a loop misplaces a tile, or the loop passes through a trap or a ready set-up.
    [[nodiscard]] bool tells_more(int place, int back) const {
        for (int each = place; each < (place + back) / 2; ++each)
            if (wanted(moves_[each]) && is_slip(each)) return true;
        if (stage_.pair() == nullptr) return false;
        const auto decides = [&](const Board& board) {
            const method::Case position = stage_.case_of(board);
            return std::ranges::any_of(stage_.pair()->set_ups(), [&](const method::SetUp& s) {
                return is_trapped(position, s) || is_turning_in(position, s);
            });
        };
        return !decides(boards_[place]) &&
               std::ranges::any_of(std::span(boards_).subspan(place, back - place), decides);
    }

    /// The moves that come back to this place's board for nothing; none if they are a mistake and its mending.
    [[nodiscard]] std::span<const Tile> loop_from(int place) const {
        constexpr std::size_t longest_with_mistake = 4;
        const int back = std::max(place, comes_back_[place]);
        const auto loop = std::span(moves_).subspan(place, back - place);
        if (std::ranges::any_of(loop, [&](Tile move) { return stage_.is_finished(move); })) return {};
        int stray = place;
        while (stray < back && !is_stray(stray)) ++stray;
        // Each move of a long loop may serve one set-up or the other.
        if (stray == back && loop.size() <= longest_with_mistake) return {};
        // A good move that is undone and made again is not the one at fault.
        int again = place;
        while (again < end() && moves_[again] == moves_[place]) ++again;
        if (loop.size() == 2 && (again - place) % 2 == 1 && !is_slip(place)) return {};
        if (loop.size() > longest_with_mistake && standing_moves(loop).empty() && tells_more(place, back)) return {};
        return loop;
    }

    /// A loop, a spell with finished tiles out, a slip, or a run of other moves up to `latest`.
    [[nodiscard]] Lapse lapse_at(int place, int latest) const {
        int next = place + 1;
        if (stage_.is_finished(moves_[place])) {
            while (next < end() && !stage_.moves_left(boards_[next])) ++next;
            return {.cause = Cause::BrokeFinished, .length = next - place, .tile = moves_[place]};
        }
        if (const auto loop = loop_from(place); !loop.empty())
            return {.cause = standing_moves(loop).empty() ? Cause::BackAndForth : Cause::Circle,
                    .length = static_cast<int>(loop.size())};
        if (!is_slip(place))
            while (next < latest && !stage_.is_finished(moves_[next]) && loop_from(next).empty() && !is_slip(next))
                ++next;
        return {.cause = Cause::ShorterWay, .length = next - place};
    }

    [[nodiscard]] std::optional<std::tuple<Cause, Tile, Tile>> harm_to_pair(const Lapse& slip, int place,
                                                                            const Path& way_on) const {
        const method::Pair& pair = *stage_.pair();
        const Board& before = boards_[place];
        const Tile move = moves_[place];
        for (const method::SetUp& s : pair.set_ups())
            if (wanted(move) && is_turning_in(stage_.case_of(before), s))
                return {{Cause::ReadySetUp, s.parked, s.partner}};
        for (const method::SetUp& s : pair.set_ups()) {
            if (move == s.parked && stays_parked(s, before, slip.better))
                return {{Cause::Unparked, s.parked, s.partner}};
            if (!meets_trap(pair, s.id, before, slip.better) && meets_trap(pair, s.id, boards_[place + 1], way_on) &&
                meets_trap(pair, s.id, before, std::span(moves_).subspan(place)))
                return {{Cause::IntoTrap, s.partner, s.parked}};
        }
        return std::nullopt;
    }

    /// A walk is too long only if both lines were making for that tile.
    [[nodiscard]] bool both_walk_to(Tile tile, const Lapse& slip, int place) const {
        const auto walks_to = [&](std::span<const Tile> moves) {
            const auto first = std::ranges::find_first_of(moves, stage_.tiles());
            return first != moves.end() && *first == tile;
        };
        return walks_to(slip.better) && walks_to(std::span(moves_).subspan(place));
    }

    void name_slip(Lapse& slip, int place, const Path& way_on) const {
        const Tile move = moves_[place];
        const Reason reason = reason_for(method_, boards_[place], move);
        const auto harm = stage_.pair() != nullptr ? harm_to_pair(slip, place, way_on) : std::nullopt;
        auto named = std::tie(slip.cause, slip.tile, slip.other);
        if (reason.kind == ReasonKind::PlacedAlone)
            named = std::tuple(Cause::PlacedAlone, move, reason.subject);
        else if (harm)
            named = *harm;
        else if (reason.kind == ReasonKind::PushedAway)
            named = std::tuple(Cause::PushedAway, move, Tile{});
        else if (reason.kind == ReasonKind::LongWay && both_walk_to(reason.subject, slip, place))
            named = std::tuple(Cause::LongWalk, reason.subject, Tile{});
        else if (stage_.kind() == method::StageKind::LastFour || reason.kind == ReasonKind::WrongWay ||
                 reason.kind == ReasonKind::WrongSquare)
            slip.cause = Cause::WrongTurn;
    }

    const Finding& finding_;
    const method::Method& method_;
    const method::Stage& stage_;
    const method::Stage& by_;
    Path moves_;
    std::vector<Board> boards_;
    /// For each place, the next one with the same board; 0 if there is none.
    std::vector<int> comes_back_;
};

}  // namespace

std::vector<Lapse> lapses_in(const Finding& finding, const method::Method& played_by, const method::Method& by) {
    return LapseFinder(finding, played_by, by).lapses();
}

const Lapse& chief_lapse(std::span<const Lapse> lapses) {
    // Each loss is put down to the first lapse of its kind.
    std::vector<int> lost(lapses.size());
    std::map<std::pair<Cause, Tile>, std::size_t> first;
    for (std::size_t i = 0; i < lapses.size(); ++i) {
        const Lapse& lapse = lapses[i];
        lost[first.try_emplace(fault_of(lapse), i).first->second] += lapse.loss;
        if (lapse.cause != Cause::ShorterWay && !lapse.changes_nothing) first.erase({Cause::ShorterWay, Tile{}});
    }
    return lapses[std::ranges::max_element(lost) - lost.begin()];
}

bool meets_trap(const method::Pair& pair, method::SetUpId id, Board board, std::span<const Tile> moves) {
    return pair.trapped(board, id) ||
           std::ranges::any_of(moves, [&](Tile tile) { return board.slide(tile) && pair.trapped(board, id); });
}

bool stays_parked(const method::SetUp& set_up, const Board& start, std::span<const Tile> moves) {
    return start.at(set_up.parked_cell) == set_up.parked && std::ranges::count(moves, set_up.parked) == 1;
}

}  // namespace fifteen::coach
