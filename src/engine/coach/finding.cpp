#include "engine/coach/finding.hpp"

#include <algorithm>
#include <iterator>

#include "engine/coach/candidates.hpp"
#include "engine/coach/own_line.hpp"
#include "engine/coach/part_lines.hpp"
#include "engine/coach/turned.hpp"

namespace fifteen::coach {
namespace {

/// Lines by the rung above the player's, against 1 for their own.
constexpr double next_rung_weight = 0.85;
/// A rung that saves fewer moves in a game has nothing to teach from it.
constexpr int worth_telling = 4;

bool keeps_to(const method::Method& method, Board board, std::span<const Tile> moves) {
    return std::ranges::all_of(moves, [&](Tile tile) {
        const method::Stage* stage = method.stage(board);
        return stage != nullptr && (stage->method_cost(board, tile) == 0 || stage->teaches(board, tile)) &&
               board.slide(tile);
    });
}

Track track_of(const Game& game, const std::optional<method::Method>& method) {
    Track track{.moves = game.path(), .boards = {game.start}, .slips = {0}};
    for (const Tile tile : track.moves) {
        const Board board = track.boards.back();
        const bool kept = method && keeps_to(*method, board, {&tile, 1});
        track.slips.push_back(track.slips.back() + (kept ? 0 : 1));
        track.boards.push_back(board.after(tile));
    }
    return track;
}

/// Advice on a stage that the player was not working on would mislead. So where much of the game goes by none of the
/// method's stages, this is the order that it keeps to best: the method's, its mirror or a free one.
Coach in_order_played(const Coach& chosen, const Game& game, const std::stop_token& stop) {
    constexpr int moves_per_stray = 5;
    const Path path = game.path();
    Coach best = chosen.along(game.start, path);
    best.prepare(stop);
    if (!best.method() || game.start.size().cells() > most_cells_reordered || stop.stop_requested()) return best;
    const MethodChoice own = chosen.method()->choice();
    int strays = 0;
    for (const Phrase& phrase : best.plan(game.start, path))
        strays += phrase.group ? 0 : static_cast<int>(phrase.moves.size());
    if (own.id == MethodId::Free || strays * moves_per_stray < game.length()) return best;

    // A free order excuses some slips by chance, so another order must excuse most of them.
    int fewest = (track_of(game, best.method()).slips.back() + 1) / 2;
    const Order mirror = own.order == Order::Rows ? Order::Sideways : Order::Rows;
    for (const MethodChoice& choice : {MethodChoice{own.id, mirror}, MethodChoice{MethodId::Free, own.order}}) {
        const Coach another = chosen.with(choice).along(game.start, path);
        another.prepare(stop);
        if (stop.stop_requested()) break;
        const int slips = track_of(game, another.method()).slips.back();
        if (slips >= fewest) continue;
        fewest = slips;
        best = another;
    }
    return best;
}

std::vector<Split> stages_played(const Track& track, const method::Method& method) {
    const std::vector<Milestone> milestones = staged(track, method).milestones;
    std::vector<Split> stages;
    for (std::size_t i = 0; i < milestones.size() && milestones[i].next != nullptr; ++i) {
        const bool done = i + 1 < milestones.size();
        stages.push_back({group_of(*milestones[i].next), done ? SplitState::Done : SplitState::Current,
                          (done ? milestones[i + 1].moves : track.length()) - milestones[i].moves});
    }
    return stages;
}

/// The rung above a method that goes by the lessons' recipe.
method::Method rung_above(const method::Method& method) {
    const bool taught = method.stages().front().play() == StagePlay::Taught;
    return *method::Method::of({taught ? MethodId::Beginner : MethodId::Single, method.choice().order}, method.size());
}

int saving_of(const Candidate& candidate) {
    return candidate.end - candidate.finding.first - candidate.finding.better.length();
}

/// One large finding teaches more than two of half the size, and a short one is easier to take in.
double worth_of(const Candidate& candidate) {
    constexpr double each_finding = 0.5;
    constexpr double each_move = 0.005;
    return candidate.weight * saving_of(candidate) - each_finding - each_move * candidate.finding.better.length();
}

/// The candidates that are worth most together without overlapping.
std::vector<const Candidate*> best_set(const Candidates& all, int moves) {
    std::vector<std::vector<const Candidate*>> ending_at(moves + 1);
    for (const Candidate& candidate : all) ending_at[candidate.end].push_back(&candidate);
    std::vector<double> worth(moves + 1);
    std::vector<const Candidate*> last(moves + 1);
    for (int end = 1; end <= moves; ++end) {
        worth[end] = worth[end - 1];
        for (const Candidate* candidate : ending_at[end]) {
            const double with = worth[candidate->finding.first] + worth_of(*candidate);
            if (with <= worth[end]) continue;
            worth[end] = with;
            last[end] = candidate;
        }
    }
    std::vector<const Candidate*> chosen;
    for (int end = moves; end > 0; end = last[end] != nullptr ? last[end]->finding.first : end - 1)
        if (last[end] != nullptr) chosen.push_back(last[end]);
    return chosen;
}

int total_saving(const Candidates& all, int moves) {
    int saving = 0;
    for (const Candidate* candidate : best_set(all, moves)) saving += saving_of(*candidate);
    return saving;
}

/// Nine moves in ten are those that the lessons' words call for.
bool goes_by_the_words(const Track& track, const method::Method& method) {
    int taught = 0;
    for (int i = 0; i < track.length(); ++i)
        if (const method::Stage* stage = method.stage(track.boards[i]))
            taught += stage->teaches(track.boards[i], track.moves[i]) ? 1 : 0;
    return taught * 10 >= track.length() * 9;
}

/// Adds what the player's rung and the next have to say. A game that is too good for them is held against higher ones.
/// Returns whether that went beyond the lessons' recipe.
bool add_method_lines(Candidates& all, const Track& track, method::Method rung, const std::stop_token& stop) {
    const int enough = std::max(worth_telling, track.length() / 10);
    for (; rung.stages().front().by_recipe(); rung = rung_above(rung)) {
        const StagedTrack game = staged(track, rung);
        add_stage_lines(all, game, rung, 1);
        add_stage_lines(all, game, rung_above(rung), next_rung_weight);
        const int saving = total_saving(all, track.length());
        if (stop.stop_requested() || saving >= enough) return false;
        const bool last_by_recipe = !rung_above(rung).stages().front().by_recipe();
        if (last_by_recipe && saving >= worth_telling && goes_by_the_words(track, rung)) return false;
    }
    const StagedTrack game = staged(track, rung);
    add_stage_lines(all, game, rung, 1);
    add_larger_groups(all, game);
    add_other_ways(all, game, stop);
    add_other_orders(all, game, stop);
    return true;
}

/// A slip that the player can mend. The first lessons say to ignore all but the next tile, and never to look for more:
/// so under `basic` it is only moves to leave out from between good ones, and never the way into a trap, which the
/// escape retraces.
bool is_mendable(const Candidate& detour, const Coach& coach, const Track& track) {
    const int first = detour.finding.first;
    if (track.conduct(first, detour.end) == Conduct::OnMethod) return false;
    if (!coach.method() || coach.method()->choice().id != MethodId::Basic) return true;
    const auto trapped = [&](const Board& board) {
        const method::Stage* stage = coach.method()->stage(board);
        return stage != nullptr && stage->pair() != nullptr && stage->pair()->trapped(board);
    };
    const auto boards = std::span(track.boards).subspan(first, detour.end - first);
    return without_loops(track.boards[first], std::span(track.moves).subspan(first, boards.size())) ==
               detour.finding.better.moves &&
           keeps_to(*coach.method(), boards.front(), detour.finding.better.moves) &&
           (trapped(boards.front()) || std::ranges::none_of(boards, trapped));
}

/// A game that beats its method may have left it on purpose. Where each move of such a stretch was on a shortest path,
/// a quicker way through the stage is no better.
void drop_short_cuts(Candidates& all, const Coach& coach, const Track& track, const std::stop_token& stop) {
    const Board& start = track.boards.front();
    if (!optimal::always_exact(start.size()) || !track.boards.back().solved() ||
        track.length() > coach.method()->solve(start).length())
        return;
    // Only a game that is no longer than the method's can be a shortest one, and nothing betters that.
    if (coach.find(start, stop).exact() == track.length()) all.clear();
    std::erase_if(all, [&](const Candidate& each) {
        const int first = each.finding.first;
        if (each.finding.kind == FindingKind::Detour || track.conduct(first, each.end) == Conduct::OnMethod)
            return false;
        const auto before = coach.find(track.boards[first], stop).exact();
        const auto after = coach.find(track.boards[each.end], stop).exact();
        return before && after && *before - *after == each.end - first;
    });
}

Finding completed(const Candidate& candidate, const Coach& coach, const Track& track) {
    Finding finding = candidate.finding;
    if (!finding.played.moves.empty()) return finding;
    finding.conduct = track.conduct(finding.first, candidate.end);
    finding.played.moves.assign(track.moves.begin() + finding.first, track.moves.begin() + candidate.end);
    finding.played.plan = coach.plan(finding.start, finding.played.moves);
    const bool reordered = finding.cause == Cause::OtherEnd || finding.cause == Cause::OtherLine;
    const bool by_another = finding.method && (reordered || finding.method != coach.method()->choice());
    const Coach better = by_another ? coach.with(*finding.method) : coach;
    finding.better.plan = as_advice(better.plan(finding.start, finding.better.moves));
    if (finding.kind == FindingKind::Detour) {
        name_detour_cause(finding, coach.goal());
        label_loops(finding);
    } else if (finding.cause == Cause::ShorterWay) {
        name_stage_cause(finding, *coach.method(), *better.method());
    }
    return finding;
}

std::vector<Finding> largest_of(const Candidates& all, const Coach& coach, const Track& track) {
    std::vector<const Candidate*> chosen = best_set(all, track.length());
    std::ranges::sort(chosen, {}, [](const Candidate* each) { return std::pair(-saving_of(*each), each->end); });
    if (std::ssize(chosen) > most_findings) chosen.resize(most_findings);
    std::vector<Finding> list;
    list.reserve(chosen.size());
    for (const Candidate* candidate : chosen) list.push_back(completed(*candidate, coach, track));
    return list;
}

/// The method may accept each of the moves that undo each other, but Details counts them with the slips.
bool goes_back_for_nothing(const Track& track, const method::Method& method) {
    std::vector<int> standing;
    int last_untaught = -1;
    for (int i = 0; i < track.length(); ++i) {
        const method::Stage* stage = method.stage(track.boards[i]);
        if (stage == nullptr || !stage->teaches(track.boards[i], track.moves[i])) last_untaught = i;
        if (standing.empty() || track.moves[standing.back()] != track.moves[i])
            standing.push_back(i);
        else if (last_untaught >= standing.back())
            return true;
        else
            standing.pop_back();
    }
    return false;
}

/// Nothing for a game that its method's stages describe.
std::optional<Findings> findings_by_style(const Coach& chosen, const Game& game, const std::stop_token& stop) {
    if (!chosen.method() || game.start.size().cells() <= classic_size.cells()) return std::nullopt;
    const Path path = game.path();
    const Coach coach = chosen.along(game.start, path);
    coach.prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    const PathTrace trace(coach.goal(), &*coach.method(), game.start, path);
    const auto solve = parts_of(trace);
    if (!solve || !goes_its_own_way(*solve, trace, *coach.method())) return std::nullopt;

    const Track track = track_of(game, std::nullopt);
    Candidates all = detours_in(track, stop);
    add_part_lines(all, *solve, track, stop);
    Findings findings{.list = largest_of(all, coach.without_method(), track),
                      .stages = splits_of(*solve, track, game, stop),
                      .style = solve->style};
    return stop.stop_requested() ? Findings{} : findings;
}

}  // namespace

StagedTrack staged(const Track& track, const method::Method& method) {
    StagedTrack game{track, method, {}};
    const auto stages = method.stages();
    Pattern aim(method.size());
    int furthest = 0;
    for (int moves = 0; moves <= track.length(); ++moves) {
        const int done = method.stages_done(track.boards[moves]);
        if (moves > 0 && done <= furthest) continue;
        for (; furthest < done; ++furthest)
            for (const Tile tile : stages[furthest].tiles()) aim.place(tile, method.size().home(tile));
        game.milestones.push_back({moves, aim, done < std::ssize(stages) ? &stages[done] : nullptr});
    }
    return game;
}

int StagedTrack::flawless_length(std::size_t from, std::size_t to) const {
    int length = 0;
    for (std::size_t i = from; i < to; ++i) {
        const int played = milestones[i + 1].moves - milestones[i].moves;
        const auto line = line_by(method, track.boards[milestones[i].moves], milestones[i + 1].aim, played);
        length += line ? static_cast<int>(line->size()) : played;
    }
    return length;
}

std::optional<Path> line_by(const method::Method& method, const Board& from, const Pattern& aim, int limit) {
    Path line;
    for (Board board = from; !aim.matches(board); board.slide(line.back())) {
        const std::vector<Tile> advice = method.advice(board);
        if (advice.empty() || std::ssize(line) + 1 >= limit) return std::nullopt;
        line.push_back(advice.front());
    }
    return limit > 0 ? std::optional(line) : std::nullopt;
}

Findings findings_of(const Coach& chosen_coach, const Game& game, const std::stop_token& stop) {
    if (!chosen_coach.covers(game.start)) return {};
    if (const Turning& turning = chosen_coach.turning(); chosen_coach.method() && !turning.changes_nothing()) {
        Findings findings = findings_of(chosen_coach.on_standard_goal(), turned(turning, game), stop);
        for (Finding& finding : findings.list) finding = turned(turning.inverse(), std::move(finding));
        for (Split& stage : findings.stages) stage.group = turned(turning.inverse(), std::move(stage.group));
        return findings;
    }
    if (auto by_style = findings_by_style(chosen_coach, game, stop)) return std::move(*by_style);
    const Coach coach = in_order_played(chosen_coach, game, stop);
    if (stop.stop_requested()) return {};
    const Track track = track_of(game, coach.method());

    // A short cut through the method's own moves is of no use to someone who is still learning them, and to others
    // only where it stands out.
    Candidates all;
    Candidates advanced;
    for (Candidate& detour : detours_in(track, stop)) {
        if (is_mendable(detour, coach, track))
            all.push_back(std::move(detour));
        else if (saving_of(detour) * 3 >= detour.finding.better.length() * 2)
            advanced.push_back(std::move(detour));
    }
    if (coach.method() && add_method_lines(all, track, *coach.method(), stop))
        all.insert(all.end(), advanced.begin(), advanced.end());
    if (coach.method()) drop_short_cuts(all, coach, track, stop);
    if (stop.stop_requested()) return {};

    Findings findings{largest_of(all, coach, track), track.conduct(0, track.length())};
    if (!coach.method()) return findings;
    findings.stages = stages_played(track, *coach.method());
    const auto slipped = std::ranges::count(findings.list, Conduct::Slipped, &Finding::conduct) > 0;
    if (slipped || goes_back_for_nothing(track, *coach.method())) findings.conduct = Conduct::Slipped;
    return findings;
}

}  // namespace fifteen::coach
