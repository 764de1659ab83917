#include <set>

#include "notation/entries.hpp"

// Every stretch of entries that holds each tile once is a candidate. What lies round it is passed over only if it
// cannot be the rest of a larger board, or a tile that was typed twice.
namespace fifteen::notation {
namespace {

struct Candidate {
    Entries cells;
    /// Beside them on their first line, and on their last.
    Entries before;
    Entries after;
    Reading reading;
};

/// Whether the entries on one side are set off from the board. `near` is the nearest, across the gap before `seam`.
bool is_set_off(Entries inner, Size size, Entries side, const Entry& near, const Entry& seam) {
    const auto alike = std::ranges::count(inner, seam.before, &Entry::before);
    // Two of the very next tiles, right after a board, are more likely the rest of a larger one than anything else.
    std::set<int> next;
    for (const Entry& entry : side.first(&near == &seam ? std::min<std::size_t>(side.size(), size.width + 2) : 0))
        if (entry.kind == Kind::Number && entry.value >= size.cells() && entry.value < size.cells() + size.width + 2)
            next.insert(entry.value);
    if (next.size() > 1 && (alike > 0 || seam.before != Gap::Tab)) return false;
    if (alike == 0 && seam.before > Gap::Space) return true;
    if (continues_board(side, size)) return false;
    if (near.kind == Kind::Word && near.value == 0) return true;
    const bool apart = seam.before == Gap::Bracket || seam.spaces > std::max(inner[0].spaces, 2);
    if (apart && states_size(side, size)) return true;
    const bool next_row = alike > 0 && alike < size.cells() / 2 && count_of(side, Kind::Number) > 1;
    const bool wide = near.kind == Kind::Number && seam.spaces > std::ranges::max(inner, {}, &Entry::spaces).spaces;
    return !next_row && size.cells() >= 9 && (near.value > size.cells() || wide);
}

/// The board that the cells make with the empty fields beside them, if it stands clear of the rest of their lines.
std::optional<Candidate> candidate_at(Entries all, Entries cells, std::optional<Size> stated) {
    Entries before(std::ranges::lower_bound(all, cells[0].line(), {}, &Entry::line), cells.begin());
    Entries after(cells.end(), std::ranges::upper_bound(all, cells.back().line(), {}, &Entry::line));
    while (!before.empty() && !before.back().written()) before = before.first(before.size() - 1);
    while (!after.empty() && !after[0].written()) after = after.subspan(1);
    const Entries fields(before.data() + before.size(), after.data());
    const auto reading = board_of_entries(fields, stated);
    if (!reading) return std::nullopt;
    const Size size = reading->size();
    const Entries inner = cells.subspan(1);
    // Four numbers in a sentence are no board, and a gap beside a word is no blank.
    const bool flat = cells[0].line() == cells.back().line() &&
                      std::max(fields[0].before, inner[0].before) < Gap::Slash &&
                      std::ranges::count(inner, inner[0].before, &Entry::before) == std::ssize(inner);
    const bool sure = std::ssize(fields) >= size.cells() && (!flat || size.cells() >= 9);
    if (!before.empty() && !(sure && is_set_off(inner, size, before, before.back(), fields[0]))) return std::nullopt;
    if (!after.empty() && !(sure && is_set_off(inner, size, after, after[0], after[0]))) return std::nullopt;
    return Candidate{cells, before, after, *reading};
}

/// Whether two tiles are parted before `seam` just as before `inner`: a quick test that no board ends there.
bool is_mid_list(Entries all, std::size_t seam, std::size_t inner, int highest) {
    if (seam == 0 || seam == all.size() || all[seam - 1].line() != all[seam].line()) return false;
    const Entry& outside = all[seam < inner ? seam - 1 : seam];
    return outside.kind == Kind::Number && outside.value <= highest + 1 && all[seam].before == all[inner].before &&
           all[seam].before != Gap::Bracket && all[seam].spaces <= std::min(all[inner].spaces, 2);
}

/// The largest first.
std::vector<Candidate> candidates_in(Entries all, std::optional<Size> size) {
    std::vector<Candidate> found;
    for (std::size_t first = 0; first < all.size(); ++first) {
        std::set<int> seen;
        for (std::size_t end = first + 1, others = 0; end <= all.size() && all[first].written(); ++end) {
            const Entry& entry = all[end - 1];
            if (entry.value > max_cells || (entry.kind == Kind::Word && entry.value == 0)) break;
            // Beside its numbers and a dash for each, a board has at most a blank, six hexadecimal letters, and theirs.
            if (entry.kind != Kind::Number && entry.written() && ++others > seen.size() + 16) break;
            if (entry.kind == Kind::Number && !seen.insert(entry.value).second) break;
            const int highest = seen.empty() ? 0 : *seen.rbegin();
            if (highest < 3 || highest > std::ssize(seen) || !entry.written()) continue;
            if (is_mid_list(all, first, first + 1, highest) || is_mid_list(all, end, end - 1, highest)) continue;
            if (auto board = candidate_at(all, all.subspan(first, end - first), size)) found.push_back(*board);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [](const Candidate& c) { return written(c.cells); });
    return found;
}

/// The board, if each line outside it is a size, a count of one board, or a number too large to be a tile.
std::optional<Reading> alone_in(EntryLines lines, bool size_stated, const Candidate& found) {
    Reading reading = found.reading;
    const Size size = found.reading.size();
    // In a list of one number a line, no other line is set off from the tiles.
    const bool column = found.cells[0].line() < found.cells[1].line() && found.cells[1].line() < found.cells[2].line();
    Row loose;
    std::vector<EntryLine> prose;
    for (const EntryLine& line : lines) {
        if (std::ranges::binary_search(found.cells, line.source.start.line, {}, &Entry::line)) continue;
        const bool above = line.source.start.line < found.cells[0].line();
        if (line.prose || (size_stated && count_of(line, Kind::Word) == written(line))) {
            prose.push_back(line);
        } else if (above && written(line) <= 2 && states_size(line, size)) {
            size_stated = true;
            if (column) pass_over(reading, line.source);
        } else {
            const Entry& first = *std::ranges::find_if(line, &Entry::written);
            const bool figure = first.value > size.cells() && size.width == size.height && size.width > 2;
            if (written(line) > 1 || (!figure && (!above || first.value != 1))) return std::nullopt;
            loose.push_back(first);
            pass_over(reading, first.source);
        }
    }
    for (const Entries side : {found.before, found.after}) {
        const auto from = std::ranges::find_if(side, &Entry::written);
        if (from != side.end()) pass_over(reading, {{from->source.text.begin(), side.back().source.text.end()}});
        loose.insert(loose.end(), from, side.end());
    }
    const Gap lead = found.cells[0].before;
    const bool tabbed = lead > Gap::Space && lead != found.cells.back().before && loose.size() < 4;
    if (column ? !loose.empty() : loose.size() > 1 && !tabbed && continues_board(loose, size)) return std::nullopt;
    const auto whole = passing_over(prose, size_stated, reading);
    return whole ? std::optional(*whole) : std::nullopt;
}

/// The game, if each board follows from the one before by a move, and no row is left over.
std::optional<Read<Reading>> path_through(EntryLines lines, std::span<const Candidate* const> boards) {
    Reading path = boards.front()->reading;
    std::set<int> used;
    for (Board board = path.game.start; const Candidate* step : boards) {
        for (const Entry& entry : step->cells) used.insert(entry.line());
        const Board& next = step->reading.game.start;
        if (next == board) continue;
        path.game.moves.push_back({next.at(board.blank())});
        if (next.size() != board.size() || !board.slide(path.game.moves.back().tile) || board != next)
            return std::nullopt;
    }
    for (const EntryLine& line : lines)
        if (!line.prose && written(line) > 1 && !used.contains(line.source.start.line)) return std::nullopt;
    return path.game.length() < 2 ? std::nullopt : std::optional<Read<Reading>>(path);
}

}  // namespace

bool continues_board(Entries entries, Size size, int faults) {
    const int count = written(entries);
    std::set<int> next;
    for (const Entry& entry : entries)
        if (const int beyond = entry.value - size.cells();
            (beyond >= 0 && beyond < std::max(count, size.width)) ||
            ((entry.source.text == U"0" || entry.kind == Kind::Blank) && size.width > 2))
            next.insert(entry.value);
    return next.size() > 3 || std::ssize(next) >= std::max(count, std::min(size.width, 3)) - faults;
}

bool states_size(Entries entries, Size size) {
    std::vector<int> numbers;
    for (const Entry& entry : entries)
        if (entry.kind == Kind::Number) numbers.push_back(entry.value);
    const auto [width, height] = size;
    const std::set<std::vector<int>> ways{{width, height}, {height, width}, {size.cells() - 1}};
    return ways.contains(numbers) || (width == height && numbers == std::vector{width});
}

std::optional<Read<Reading>> board_among(EntryLines lines, Entries searched, std::optional<Size> size) {
    const std::vector<Candidate> candidates = candidates_in(searched, size);
    std::vector<const Candidate*> boards;
    std::vector<bool> taken(searched.size());
    for (const Candidate& found : candidates) {
        const auto first = taken.begin() + (found.cells.begin() - searched.begin());
        if (*first || first[std::ssize(found.cells) - 1]) continue;
        std::fill_n(first, found.cells.size(), true);
        boards.push_back(&found);
    }
    std::ranges::sort(boards, {}, [](const Candidate* found) { return found->cells.data(); });
    const auto second_board = [&](const Candidate& found) {
        return ReadError{
            .fault = Fault::SeveralBoards, .place = {found.cells[0].line()}, .found = static_cast<int>(boards.size())};
    };
    if (boards.size() > 1) return path_through(lines, boards).value_or(second_board(*boards[1]));
    std::optional<Reading> only;
    for (const Candidate& found : candidates) {
        if (found.reading.size().cells() < boards[0]->reading.size().cells()) break;
        // A board that begins within the first one's line is no rival to it.
        if (&found != boards[0] && !found.before.empty() && boards[0]->after.empty()) continue;
        const auto reading = alone_in(lines, size.has_value(), found);
        if (reading && only && reading->game != only->game) return second_board(found);
        if (!only) only = reading;
    }
    return only;
}

}  // namespace fifteen::notation
