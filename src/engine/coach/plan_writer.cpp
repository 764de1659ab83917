#include "engine/coach/plan_writer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fifteen::coach {
namespace {

/// A split makes pieces of about the usual length, and none shorter than the least.
constexpr int usual_piece = 8;
constexpr int least_piece = 3;
/// One move taken back is not worth cutting a phrase in three.
constexpr int least_inner_wander = 4;
/// With no stage's table to go by, a stretch must outlast an escape, which also brings no tile nearer for a while.
constexpr int least_wander_by_steps = 24;
constexpr std::size_t most_tiles_steered = 3;
/// Tiles of later lines gain a step or two by chance.
constexpr int least_gain_ahead = 3;

bool among(std::span<const Tile> tiles, Tile tile) { return std::ranges::find(tiles, tile) != tiles.end(); }

}  // namespace

void PlanWriter::count_as_finished(std::span<const Tile> tiles) {
    stretch_.finished.insert(stretch_.finished.end(), tiles.begin(), tiles.end());
}

void PlanWriter::add(int until, Purpose purpose, LongPhrases long_phrases) {
    if (until <= cut_) return;
    lead_up_to(until, purpose, long_phrases);
    const int reached = before_closing_loop(until);
    if (long_phrases == LongPhrases::Split && purpose.kind != PhraseKind::MakeRoom)
        purpose.helped = helped_on_the_way(reached, purpose);
    write(reached, std::move(purpose));
    write(until, {PhraseKind::Wander});
}

void PlanWriter::lead_up_to(int until, const Purpose& purpose, LongPhrases long_phrases) {
    // The words for a lap on the way somewhere would not hold of a part of it.
    if (until <= cut_ || (purpose.turn && !finishes_at(until))) return;
    const int reached = before_closing_loop(until);
    cut_wanders(reached, reached - 1, purpose);
    if (long_phrases == LongPhrases::Split || trace_.moves_off_method(cut_, reached) > 0) split_long(reached, purpose);
}

void PlanWriter::leave_unfinished(int until) {
    const Purpose work{PhraseKind::Stage, stretch_.tiles};
    cut_wanders(until, until, work);
    split_long(until, work);
    if (until <= cut_) return;
    const auto* stage = stretch_.stage;
    const Board& first = trace_.board(cut_);
    const Board& last = trace_.board(until);
    if (stage != nullptr && stage->moves_left(last) &&
        (stage->moves_left(last) < stage->moves_left(first) || stage->par(last) < stage->par(first)))
        write(until, work);
    else if (gains(cut_, until))
        write_progress(until, work);
    else
        write(until, {PhraseKind::Wander});
}

int PlanWriter::before_closing_loop(int until) const {
    for (int place = cut_; place < until; ++place)
        if (trace_.scatter(place) == trace_.scatter(until) && trace_.board(place) == trace_.board(until)) return place;
    return until;
}

/// The stage's fewest moves, or else its tiles' steps from home. Nothing while a stage's finished tiles are out.
std::optional<int> PlanWriter::work_left(int place) const {
    if (stretch_.stage != nullptr) return stretch_.stage->moves_left(trace_.board(place));
    int steps = 0;
    for (const Tile tile : stretch_.tiles) steps += trace_.steps_from_home(tile, place);
    return steps;
}

bool PlanWriter::gains(int from, int until) const {
    if (trace_.scatter(until) < trace_.scatter(from)) return true;
    const auto before = work_left(from);
    const auto after = work_left(until);
    return after && (!before || after < before);
}

/// The last place with the same board as `from` or, if the move from there leaves the method, with no better one.
std::optional<int> PlanWriter::wander_end(int from, int latest) const {
    const int least = from == cut_ ? 2 : least_inner_wander;
    const bool strays = !trace_.economical() && trace_.moves_off_method(from, from + 1) > 0;
    for (int place = latest; place >= from + least; --place) {
        if (trace_.scatter(place) < trace_.scatter(from)) continue;
        if (trace_.board(place) == trace_.board(from)) return place;
        if (!strays || gains(from, place)) continue;
        if (place >= from + least_wander_by_steps || (stretch_.stage != nullptr && work_left(place))) return place;
    }
    return std::nullopt;
}

void PlanWriter::cut_wanders(int until, int latest, const Purpose& coming) {
    for (int place = cut_; place < until; place = std::max(place + 1, cut_)) {
        const auto last = wander_end(place, latest);
        if (!last) continue;
        split_long(place, coming);
        write_progress(place, coming);
        write(*last, {PhraseKind::Wander});
    }
}

/// Whether the last move put its tile beside a neighbour, with which it then travels home.
std::optional<Purpose> PlanWriter::hook_made_at(int place) const {
    const Tile moved = trace_.moved_last(place);
    const Board& board = trace_.board(place);
    for (const Direction side : directions) {
        const auto cell = board.size().step(board.cell_of(moved), side);
        if (!cell || *cell == board.blank() || !trace_.neighbours(moved, board.at(*cell))) continue;
        std::vector pair{moved, board.at(*cell)};
        std::ranges::sort(pair, {}, [&](Tile tile) { return trace_.home_for_good(tile); });
        if (trace_.home_for_good(pair[0]) <= place || trace_.together(pair[0], pair[1], cut_)) continue;
        const int home = *trace_.home_for_good(pair[1]);
        int kept = place;
        while (kept < home && trace_.together(pair[0], pair[1], kept)) ++kept;
        if (kept == home) return Purpose{.kind = PhraseKind::Hook, .subjects = pair, .train = pair};
    }
    return std::nullopt;
}

/// The few of the tiles that have come most steps nearer home since the cut, in rising order.
std::vector<Tile> PlanWriter::gainers(std::span<const Tile> tiles, int until) const {
    std::vector<std::pair<int, Tile>> by_gain;
    for (const Tile tile : tiles) {
        const std::pair change{trace_.steps_from_home(tile, until) - trace_.steps_from_home(tile, cut_), tile};
        if (change.first < 0 && std::ranges::count(by_gain, change) == 0) by_gain.push_back(change);
    }
    std::ranges::sort(by_gain);
    std::vector<Tile> best;
    for (const auto& [change, tile] : by_gain)
        if (best.size() < most_tiles_steered) best.push_back(tile);
    std::ranges::sort(best);
    return best;
}

/// A method's path helps tiles outside its stage only by chance, so they go unmentioned.
std::vector<Tile> PlanWriter::helped_on_the_way(int until, const Purpose& purpose) const {
    const auto others = [&](std::span<const Tile> tiles) {
        std::vector<Tile> rest;
        for (const Tile tile : tiles)
            if (!among(purpose.subjects, tile) && !among(purpose.train, tile) && !among(rest, tile))
                rest.push_back(tile);
        return rest;
    };
    auto tiles = gainers(others(stretch_.tiles), until);
    if (!tiles.empty() || stretch_.stage != nullptr) return tiles;
    tiles = others(trace_.moves(cut_, until));
    int gain = 0;
    for (const Tile tile : tiles) gain += trace_.steps_from_home(tile, cut_) - trace_.steps_from_home(tile, until);
    return gain >= least_gain_ahead ? gainers(tiles, until) : std::vector<Tile>{};
}

/// Only an account of the tile that moved last, so that the phrase ends as its aim is met.
std::optional<PlanWriter::Account> PlanWriter::account_of(int until, const Purpose& coming) const {
    const Tile last = trace_.moved_last(until);
    const auto& wanted = coming.subjects;
    if (!among(stretch_.tiles, last) && !among(stretch_.finished, last)) {
        if (auto hook = hook_made_at(until)) return Account{std::move(*hook), 8};
        if (trace_.board(trace_.end()) == trace_.goal() && trace_.home_for_good(last) == until &&
            !trace_.is_home(last, cut_))
            return Account{{PhraseKind::Bring, {last}}, 6};
    }
    if (auto tiles = gainers(stretch_.tiles, until); among(tiles, last)) {
        const int worth = 6 + static_cast<int>(tiles.size());
        return Account{{.kind = PhraseKind::Steer, .subjects = std::move(tiles), .leads_to = wanted}, worth};
    }
    if (coming.kind == PhraseKind::Hook && among(wanted, last) &&
        trace_.steps_apart(wanted[0], wanted[1], until) < trace_.steps_apart(wanted[0], wanted[1], cut_))
        return Account{{PhraseKind::Gather, wanted}, 6};
    if (among(stretch_.tiles, last) && trace_.is_home(last, cut_) && !trace_.is_home(last, until))
        return Account{{PhraseKind::MakeRoom, {last}}, 5};
    if (auto tiles = gainers(trace_.moves(cut_, until), until); among(tiles, last))
        return Account{{.kind = PhraseKind::Steer, .subjects = std::move(tiles), .leads_to = wanted}, 0};
    return std::nullopt;
}

void PlanWriter::split_long(int until, const Purpose& coming) {
    while (until - cut_ > longest_easy_phrase) {
        const int length = until - cut_;
        const int even = cut_ + length / ((length + usual_piece - 1) / usual_piece);
        std::optional<Account> best;
        int best_place = cut_;
        for (int place = cut_ + least_piece; place <= until - least_piece; ++place) {
            if (best && place > cut_ + longest_easy_phrase) break;
            auto account = account_of(place, coming);
            if (!account) continue;
            account->worth -= std::abs(place - even);
            if (best && best->worth >= account->worth) continue;
            best = std::move(account);
            best_place = place;
        }
        if (!best) return;
        write(best_place, std::move(best->purpose));
    }
}

void PlanWriter::write_progress(int until, const Purpose& coming) {
    if (until <= cut_) return;
    if (auto account = account_of(until, coming)) return write(until, std::move(account->purpose));
    auto tiles = gainers(stretch_.tiles, until);
    if (tiles.empty() && stretch_.stage == nullptr) tiles = gainers(trace_.moves(cut_, until), until);
    if (tiles.empty()) return write(until, {PhraseKind::Stage, stretch_.tiles});
    write(until, {.kind = PhraseKind::Steer, .subjects = std::move(tiles), .leads_to = coming.subjects});
}

bool PlanWriter::finishes_at(int place) const {
    const auto* stage = stretch_.stage;
    if (stage == nullptr) return trace_.board(place) == trace_.goal();
    return trace_.all_home(stage->tiles(), place) && trace_.all_home(stage->finished(), place);
}

/// The finished tiles and the subjects where the moves leave them. If that was so already, the stretch's other tiles
/// too, then the blank, then all that moved; nothing if even they are back where they were.
std::optional<Pattern> PlanWriter::aim_at(int until, const Purpose& purpose) const {
    const Board& before = trace_.board(cut_);
    const Board& after = trace_.board(until);
    Pattern aim(after.size());
    const auto place = [&](std::span<const Tile> tiles) {
        for (const Tile tile : tiles) aim.place(tile, after.cell_of(tile));
    };
    for (const Tile tile : stretch_.finished)
        if (trace_.is_home(tile, until)) aim.place(tile, after.cell_of(tile));
    constexpr std::array blank{Tile::Blank};
    place(purpose.subjects);
    place(purpose.train);
    // A parking that stops short does so because of where the partner is.
    const bool stops_short =
        purpose.kind == PhraseKind::Park && after.at(purpose.set_up->parked_cell) != purpose.set_up->parked;
    if (stops_short || (purpose.set_up && purpose.kind == PhraseKind::Bring)) place(stretch_.tiles);
    if (purpose.kind == PhraseKind::Walk || purpose.kind == PhraseKind::Escape) place(blank);
    if (aim.matches(before)) place(stretch_.tiles);
    if (aim.matches(before)) place(blank);
    if (aim.matches(before)) place(trace_.moves(cut_, until));
    return aim.matches(before) ? std::nullopt : std::optional(aim);
}

/// With a player's wandering cut out, what is left of a phrase may no longer move the tiles that it names.
Purpose PlanWriter::borne_out(int until, Purpose purpose) const {
    using enum PhraseKind;
    const Board& before = trace_.board(cut_);
    const auto idle = [&](Tile tile) {
        if (!purpose.set_up) return !among(trace_.moves(cut_, until), tile);
        if (purpose.kind == Bring) return before.at(purpose.set_up->partner_cell) == tile;
        return before.at(purpose.set_up->parked_cell) == tile && !among(trace_.moves(cut_, until), tile);
    };
    if (purpose.kind != Bring && purpose.kind != Park && purpose.kind != Train) return purpose;
    if (std::erase_if(purpose.subjects, idle) == 0) return purpose;
    if (purpose.subjects.empty()) return {finishes_at(until) ? Wander : Stage, stretch_.tiles};
    if (purpose.subjects.size() == 1) purpose.kind = Bring;
    return purpose;
}

void PlanWriter::write(int until, Purpose purpose) {
    if (until <= cut_) return;
    const int from = cut_;
    const auto moves = trace_.moves(from, until);
    purpose = borne_out(until, std::move(purpose));
    const auto aim = purpose.kind == PhraseKind::Wander ? std::nullopt : aim_at(until, purpose);
    cut_ = until;
    const auto group = stretch_.stage != nullptr ? std::optional(group_of(*stretch_.stage)) : std::nullopt;
    if (!aim) {
        purpose = {PhraseKind::Wander};
        if (!plan_.empty() && !plan_.back().aim && plan_.back().group == group && plan_.back().line == stretch_.line) {
            plan_.back().moves.insert(plan_.back().moves.end(), moves.begin(), moves.end());
            return;
        }
    }
    const bool ahead = !purpose.subjects.empty() && std::ranges::none_of(purpose.subjects, [&](Tile tile) {
        return among(stretch_.tiles, tile) || among(stretch_.finished, tile);
    });
    const bool ends_stretch = aim && trace_.board(until) == trace_.board(stretch_.until);
    plan_.push_back(
        {.kind = purpose.kind,
         .before = trace_.board(from),
         .moves = Path(moves.begin(), moves.end()),
         .aim = aim,
         .subjects = std::move(purpose.subjects),
         .group = group,
         .finishes = aim && finishes_at(until),
         .set_up = purpose.set_up,
         .escape_part = purpose.escape_part,
         .turn = purpose.turn,
         .train = std::move(purpose.train),
         .leads_to = std::move(purpose.leads_to),
         .helped = std::move(purpose.helped),
         .ahead = ahead,
         .line = stretch_.line,
         .finishes_line = ends_stretch && stretch_.line &&
                          (stretch_.line->kind == LineKind::Half || trace_.all_home(stretch_.line->tiles, until))});
}

}  // namespace fifteen::coach
