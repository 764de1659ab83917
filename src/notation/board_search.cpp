#include <algorithm>
#include <bitset>
#include <set>

#include "notation/entries.hpp"

// Every stretch of entries that holds each tile once is a candidate. What lies round it is passed over only if it
// cannot be the rest of a larger board, or a tile that was typed twice.
namespace fifteen::notation {
namespace {

/// A written entry, and what parts it from the one before.
struct Item {
    const EntryLine* line;
    const Entry* entry;
    Gap gap;
    int spaces;
};

struct Candidate {
    std::span<const Item> items;
    Reading reading;
    /// Beside it on its first and its last line.
    std::array<std::span<const Entry>, 2> sides;
};

std::vector<Item> items_of(EntryLines lines, Search where) {
    std::vector<Item> items;
    for (const EntryLine& line : lines) {
        if (line.prose && (where == Search::Data || line.count(Kind::Number) < 2)) continue;
        Gap gap = Gap::Dash;
        for (const Entry& entry : line.entries) {
            gap = std::max(gap, entry.before);
            const int spaces =
                items.empty() || items.back().line != &line ? 0 : entry.left() - items.back().entry->right();
            if (entry.written()) items.push_back({&line, &entry, std::exchange(gap, Gap::Dash), spaces});
        }
    }
    return items;
}

/// Whether the entries on one side are set off from the board. `near` is the nearest of them, across `seam`'s gap.
bool is_set_off(const Candidate& found, std::span<const Entry> side, const Entry& near, const Item& seam) {
    const Size size = found.reading.game.start.size();
    const auto inner = found.items.subspan(1);
    const auto alike = std::ranges::count(inner, seam.gap, &Item::gap);
    if (alike == 0 && seam.gap > Gap::Space) return true;
    if (continues_board(side, size)) return false;
    if (near.kind == Kind::Word && near.value == 0) return true;
    if (states_size(side, size) && (seam.gap == Gap::Bracket || seam.spaces > 2)) return true;
    const bool next_row =
        alike > 0 && alike < size.cells() / 2 && std::ranges::count(side, Kind::Number, &Entry::kind) > 1;
    const bool wide = near.kind == Kind::Number && seam.spaces > std::ranges::max(inner, {}, &Item::spaces).spaces;
    return !next_row && size.cells() >= 9 && (near.value > size.cells() || wide);
}

std::optional<Candidate> candidate_at(std::span<const Item> all, std::size_t first, std::size_t end,
                                      std::optional<Size> size) {
    Candidate found{all.subspan(first, end - first), {game_of(Board())}};
    const Item& front = all[first];
    const Item& back = all[end - 1];
    auto& [before, after] = found.sides;
    if (first > 0 && all[first - 1].line == front.line) before = {front.line->entries.data(), all[first - 1].entry + 1};
    if (end < all.size() && all[end].line == back.line)
        after = {all[end].entry, std::to_address(back.line->entries.end())};
    std::vector<EntryLine> lines;
    int entries = 0;
    for (const EntryLine* line = nullptr; const Item& item : found.items) {
        if (std::exchange(line, item.line) == item.line) continue;
        lines.push_back({line->source,
                         {line->entries.begin() + (line == front.line ? std::ssize(before) : 0),
                          line->entries.end() - (line == back.line ? std::ssize(after) : 0)}});
        entries += static_cast<int>(lines.back().entries.size());
    }
    auto reading = board_of_entries(std::move(lines), size);
    if (!reading) return std::nullopt;
    found.reading = std::move(*reading);
    if (before.empty() && after.empty()) return found;
    // Four numbers in a sentence are no board, and a gap beside a word is no blank.
    const int cells = found.reading.game.start.size().cells();
    const bool flat =
        front.line == back.line && front.gap < Gap::Slash &&
        std::ranges::all_of(found.items.subspan(1), [&](const Item& item) { return item.gap == back.gap; });
    if (entries < cells || (flat && cells < 9)) return std::nullopt;
    if (!before.empty() && !is_set_off(found, before, *all[first - 1].entry, front)) return std::nullopt;
    if (!after.empty() && !is_set_off(found, after, *all[end].entry, all[end])) return std::nullopt;
    return found;
}

/// Whether the gap before `seam` parts two tiles just as the one before `inner` does: a quick test that no board ends
/// there.
bool is_mid_list(std::span<const Item> items, std::size_t seam, std::size_t inner, int highest) {
    if (seam == 0 || seam == items.size() || items[seam - 1].line != items[seam].line) return false;
    const Entry& outside = *items[seam < inner ? seam - 1 : seam].entry;
    return outside.kind == Kind::Number && outside.value <= highest + 1 && items[seam].gap == items[inner].gap &&
           items[seam].gap != Gap::Bracket && items[seam].spaces <= std::min(items[inner].spaces, 2);
}

/// The largest first.
std::vector<Candidate> candidates_in(std::span<const Item> items, std::optional<Size> size) {
    std::vector<Candidate> found;
    for (std::size_t first = 0; first < items.size(); ++first) {
        std::bitset<max_cells + 1> seen;
        int highest = 0;
        for (std::size_t end = first + 1; end <= std::min(items.size(), first + std::size_t{2} * max_cells); ++end) {
            const Entry& entry = *items[end - 1].entry;
            if (entry.value > max_cells || (entry.kind == Kind::Word && entry.value == 0)) break;
            if (entry.kind == Kind::Number && seen[entry.value]) break;
            if (entry.kind == Kind::Number) highest = std::max(highest, entry.value);
            if (entry.kind == Kind::Number) seen.set(entry.value);
            if (seen.count() < 3 || highest > static_cast<int>(seen.count())) continue;
            if (is_mid_list(items, first, first + 1, highest) || is_mid_list(items, end, end - 1, highest)) continue;
            if (auto candidate = candidate_at(items, first, end, size)) found.push_back(std::move(*candidate));
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [](const Candidate& c) { return c.items.size(); });
    return found;
}

/// The board, if each line outside it is a size, a count of one board, or a number too large to be a tile.
std::optional<Reading> alone_in(EntryLines lines, std::optional<Size> stated, const Candidate& found) {
    Reading reading = found.reading;
    const Size size = reading.game.start.size();
    Row loose;
    std::vector<EntryLine> prose;
    for (const EntryLine& line : lines) {
        const bool above = &line < found.items.front().line;
        if (std::ranges::binary_search(found.items, &line, {}, &Item::line)) continue;
        if (line.prose) prose.push_back(line);
        if (line.prose || (above && line.written() <= 2 && states_size(line.entries, size))) continue;
        const Entry& first = *std::ranges::find_if(line.entries, &Entry::written);
        const bool count = above && first.value == 1 && found.items.front().line->written() > 1;
        const bool figure = first.value > size.cells() && size.width == size.height && size.width > 2;
        if (line.written() > 1 || !(count || figure)) return std::nullopt;
        loose.push_back(first);
        pass_over(reading, first.source);
    }
    for (const auto& [line, side] :
         {std::pair(found.items.front().line, found.sides[0]), std::pair(found.items.back().line, found.sides[1])}) {
        const auto from = std::ranges::find_if(side, &Entry::written);
        if (from == side.end()) continue;
        loose.insert(loose.end(), from, side.end());
        const int margin = line->source.start.column;
        pass_over(reading, line->source.before(side.back().right() - margin).from(from->left() - margin));
    }
    const bool tabbed =
        found.items.front().gap > Gap::Space && found.items.front().gap != found.items.back().gap && loose.size() < 4;
    const auto whole = passing_over(prose, stated, reading);
    return !whole || (loose.size() > 1 && !tabbed && continues_board(loose, size)) ? std::nullopt
                                                                                   : std::optional(*whole);
}

/// The game, if each board follows from the one before by a move, and no row is left over.
std::optional<Reading> path_through(EntryLines lines, std::span<const Candidate* const> boards) {
    Reading path = boards.front()->reading;
    std::set<const EntryLine*> used;
    for (Board board = path.game.start; const Candidate* step : boards) {
        for (const Item& item : step->items) used.insert(item.line);
        const Board& next = step->reading.game.start;
        if (next == board) continue;
        path.game.moves.push_back({next.at(board.blank())});
        if (next.size() != board.size() || !board.slide(path.game.moves.back().tile) || board != next)
            return std::nullopt;
    }
    const auto left_over = [&](const EntryLine& line) {
        return !line.prose && line.written() > 1 && !used.contains(&line);
    };
    return path.game.length() < 2 || std::ranges::any_of(lines, left_over) ? std::nullopt : std::optional(path);
}

}  // namespace

bool continues_board(std::span<const Entry> entries, Size size) {
    const auto written = static_cast<int>(std::ranges::count_if(entries, &Entry::written));
    std::set<int> next;
    for (const Entry& entry : entries)
        if (const int beyond = entry.value - size.cells();
            (beyond >= 0 && beyond < std::max(written, size.width)) || (entry.source.text == U"0" && size.width > 2))
            next.insert(entry.value);
    return next.size() > 3 || std::ssize(next) >= std::max(written - 1, std::min(size.width - 1, 2));
}

bool states_size(std::span<const Entry> entries, Size size) {
    std::vector<int> numbers;
    for (const Entry& entry : entries)
        if (entry.kind == Kind::Number) numbers.push_back(entry.value);
    if (numbers.empty() || numbers.size() > 2) return false;
    const Size stated{numbers.front(), numbers.back()};
    return stated == size || stated == size.transposed() || numbers == std::vector{size.cells() - 1};
}

std::optional<Read<Reading>> board_among(EntryLines lines, std::optional<Size> size, Search where) {
    const std::vector<Item> items = items_of(lines, where);
    const std::vector<Candidate> candidates = candidates_in(items, size);
    std::vector<const Candidate*> boards;
    std::vector<bool> taken(items.size());
    for (const Candidate& found : candidates) {
        const auto first = taken.begin() + (found.items.data() - items.data());
        if (*first || first[std::ssize(found.items) - 1]) continue;
        std::fill_n(first, found.items.size(), true);
        boards.push_back(&found);
    }
    std::ranges::sort(boards, {}, [](const Candidate* found) { return found->items.data(); });
    const auto second_board = [&](const Candidate& found) {
        return ReadError{.fault = Fault::SeveralBoards,
                         .place = {found.items.front().entry->source.start.line},
                         .found = static_cast<int>(boards.size())};
    };
    if (boards.size() > 1) {
        if (const auto path = path_through(lines, boards)) return *path;
        return second_board(*boards[1]);
    }
    std::optional<Reading> only;
    for (const Candidate& found : candidates) {
        if (found.reading.game.start.size().cells() < boards[0]->reading.game.start.size().cells()) break;
        // A board that begins within the first one's line is no rival to it.
        if (&found != boards[0] && !found.sides[0].empty() && boards[0]->sides[1].empty()) continue;
        const auto reading = alone_in(lines, size, found);
        if (reading && only && reading->game != only->game) return second_board(found);
        if (!only) only = reading;
    }
    return only;
}

}  // namespace fifteen::notation
