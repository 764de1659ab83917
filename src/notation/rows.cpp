#include <cmath>
#include <ranges>
#include <set>

#include "notation/entries.hpp"

namespace fifteen::notation {
namespace {

std::vector<Row> without_empties(std::vector<Row> rows) {
    for (Row& row : rows) std::erase_if(row, [](const Entry& entry) { return !entry.written(); });
    std::erase_if(rows, [](const Row& row) { return row.empty(); });
    return rows;
}

bool rectangular(const std::vector<Row>& rows) {
    return std::ranges::all_of(rows, [&](const Row& row) { return row.size() == rows.front().size(); });
}

std::vector<Row> split_at(const Row& entries, Gap gap) {
    std::vector<Row> rows;
    for (const Entry& entry : entries) {
        if (rows.empty() || entry.before == gap) rows.emplace_back();
        rows.back().push_back(entry);
    }
    return rows;
}

/// A line has rows of its own where it has two kinds of gap, as in `1,2;3,0` or `1,2 3,0`.
std::vector<Row> rows_within(const Row& entries) {
    std::set<Gap, std::greater<>> gaps;
    for (const Entry& entry : entries | std::views::filter(&Entry::written) | std::views::drop(1))
        gaps.insert(entry.before);
    if (gaps.size() < 2) return {entries};
    const Gap strongest = *gaps.begin();
    if (strongest >= Gap::Slash) return split_at(entries, strongest);
    for (const Gap gap : gaps) {
        auto rows = split_at(entries, gap);
        const auto filled = without_empties(rows);
        if ((rectangular(rows) && rows.front().size() > 1) || (rectangular(filled) && filled.front().size() > 1))
            return rows;
    }
    auto rows = split_at(entries, strongest);
    if (strongest >= Gap::Semicolon && rows.size() * 2 <= entries.size()) return rows;
    // `1,2,3,4,5 6,7,8,0` is two rows that lack a tile, but `1, 2 3, 0` is a list that lacks a comma.
    rows = split_at(entries, Gap::Space);
    const bool lacks_tile = std::ranges::max(rows, {}, &Row::size).size() * rows.size() == entries.size() + 1;
    return lacks_tile && entries[1].spaces == 1 ? rows : std::vector<Row>{entries};
}

/// Spreadsheets add empty columns, and borders and trailing commas look like them.
void drop_empty_columns(std::vector<Row>& rows) {
    for (std::size_t column = std::ranges::max(rows, {}, &Row::size).size(); column-- > 0;) {
        auto reaching = rows | std::views::filter([&](const Row& row) { return column < row.size(); });
        if (std::ranges::any_of(reaching, [&](const Row& row) { return row[column].written(); })) continue;
        for (Row& row : reaching) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

/// In a grid laid out with spaces, the column that the short row leaves open.
std::optional<std::ptrdiff_t> open_column(const std::vector<Row>& rows, const Row& short_row) {
    const std::size_t width = short_row.size() + 1;
    std::vector<std::pair<int, int>> spans(width, {1 << 30, 0});
    for (const Row& row : rows)
        for (std::size_t i = 0; i < width && row.size() == width; ++i)
            spans[i] = {std::min(spans[i].first, row[i].left()), std::max(spans[i].second, row[i].right())};
    if (std::ranges::adjacent_find(spans, [](auto a, auto b) { return a.second >= b.first; }) != spans.end())
        return std::nullopt;
    // Each of its entries must touch one column, and no other.
    std::size_t open = short_row.size();
    for (std::size_t i = 0; i < short_row.size(); ++i) {
        const Entry& entry = short_row[i];
        const auto touches = [&](auto span) { return entry.left() < span.second && entry.right() > span.first; };
        if (i < open && !touches(spans[i])) open = i;
        if (std::ranges::count_if(spans, touches) != 1 || !touches(spans[i < open ? i : i + 1])) return std::nullopt;
    }
    return open;
}

/// Where cells are parted by single spaces, the one wider gap: a program printed a space for the blank.
std::optional<std::ptrdiff_t> wide_gap(const std::vector<Row>& rows, const Row& short_row) {
    const int margin = (&short_row == &rows.front() ? rows.back() : rows.front()).front().left();
    const auto wide = [&](const Entry& entry) { return entry.spaces == 0 ? entry.left() != margin : entry.spaces > 1; };
    const auto found = std::ranges::find_if(short_row, wide);
    if (found == short_row.end() || std::ranges::count_if(joined(rows), wide) > 1) return std::nullopt;
    return found - short_row.begin();
}

/// Puts the blank into the one row that is a cell short, if the layout shows where.
void fill_open_cell(std::vector<Row>& rows) {
    Row& short_row = *std::ranges::min_element(rows, {}, &Row::size);
    const auto full = std::ranges::count(rows, short_row.size() + 1, &Row::size);
    if (short_row.empty() || full + 1 != std::ssize(rows)) return;
    std::set<Gap> gaps;
    for (const Row& row : rows)
        for (std::size_t i = 1; i < row.size(); ++i) gaps.insert(row[i].before);
    auto open = gaps == std::set{Gap::Space} ? open_column(rows, short_row) : std::nullopt;
    if (gaps == std::set{Gap::Space} && !open) open = wide_gap(rows, short_row);
    if (gaps == std::set{Gap::Tab}) open = short_row.size();  // an editor trimmed the last tab
    if (open) short_row.insert(short_row.begin() + *open, {.kind = Kind::Empty, .source = short_row.front().source});
}

std::optional<Size> square_of(int cells) {
    const auto side = static_cast<int>(std::sqrt(cells));
    return side * side == cells ? std::optional(Size{side, side}) : std::nullopt;
}

ReadError needs_size(int cells, Place place) {
    std::vector<Size> sizes;
    for (int width = max_side; width >= min_side; --width)
        if (const Size size{width, cells / width}; size.valid() && size.cells() == cells) sizes.push_back(size);
    const Fault fault = sizes.empty() ? Fault::CellCount : Fault::NeedsSize;
    return {.fault = fault, .place = place, .found = cells, .sizes = sizes};
}

/// Whether the lines are one bracketed list, which an editor or a printer may have wrapped anywhere.
bool one_wrapped_list(std::span<const Row> lines) {
    const auto goes_on = [](const Row& line) { return !line.back().written() && line.back().before == Gap::Comma; };
    return lines[0][0].before == Gap::Bracket && std::ranges::all_of(lines.first(lines.size() - 1), goes_on);
}

Read<Size> shape_of(const std::vector<Row>& rows, std::optional<Size> asked) {
    const Place start{rows[0][0].line()};
    const int cells = static_cast<int>(joined(rows).size());
    if (cells >= static_cast<int>(max_entries) / 2) return ReadError{.fault = Fault::BoardTooLarge, .place = start};
    if (rows.size() == 1) {
        if (asked && asked->cells() == cells) return *asked;
        if (cells > max_cells) return ReadError{.fault = Fault::BoardTooLarge, .place = start, .found = cells};
        if (asked) return ReadError{.fault = Fault::WrongSize, .place = start, .found = cells, .sizes = {*asked}};
        const bool complete = std::ranges::is_permutation(rows[0], std::views::iota(0, cells), {}, &Entry::value);
        // A faulty list that is a cell away from a square is that square, whose wrong tiles can then be named.
        for (const int near : {cells, cells + 1, cells - 1})
            if (const auto square = square_of(near); square && square->valid() && (near == cells || !complete))
                return *square;
        return needs_size(cells, start);
    }
    // The odd row is the one that differs from most.
    const auto frequency = [&](const Row& row) { return std::ranges::count(rows, row.size(), &Row::size); };
    const int width = static_cast<int>(std::ranges::max(rows, {}, frequency).size());
    const Size size{width, static_cast<int>(rows.size())};
    if (size.width > max_side || size.height > max_side) return *size_fault(size, start);
    for (int i = 0; i < size.height; ++i)
        if (const auto found = static_cast<int>(rows[i].size()); found != width)
            return fault_at(Fault::Ragged, rows[i][0].source, {.ordinal = i + 1, .found = found, .expected = width});
    if (auto fault = size_fault(size, start, asked)) return *fault;
    return size;
}

Read<std::vector<Row>> rows_of(const std::vector<Row>& lines, std::optional<Size> size) {
    // One entry a line is a flat list, unless brackets on the lines between group them.
    if (lines.size() > 2 && std::ranges::count(lines, 1, written) == std::ssize(lines)) {
        Row column = joined(without_empties(lines));
        for (Entry& entry : column) entry.before = entry.before == Gap::Bracket ? Gap::Bracket : Gap::Space;
        return rows_within(column);
    }
    std::vector<Row> rows;
    for (const Row& line : lines) {
        auto within = rows_within(line);
        const bool marked = within.size() > 1 && within[1].front().before >= Gap::Slash;
        if (lines.size() > 1 && !marked) within = {line};
        for (Row& row : within)
            if (written(row) > 0) rows.push_back(std::move(row));
    }

    // An empty field is the blank only where nothing else is.
    auto filled = without_empties(rows);
    if (filled.empty()) return ReadError{.fault = Fault::NoBoard};
    const Row all = joined(filled);
    const int count = written(all);
    if (std::ranges::count(all, 0, &Entry::value) > 0 || (rectangular(filled) && filled.size() > 1) ||
        (filled.size() == 1 && (size ? size->cells() == count : square_of(count).has_value()))) {
        if (lines.size() == 1 || rows.size() != lines.size() || !one_wrapped_list(lines)) return filled;
        const auto square = square_of(count);
        if (size || !rectangular(filled) || filled.front().size() > max_side) return std::vector<Row>{all};
        if (!square || square->height == std::ssize(filled)) return filled;
        return needs_size(count, {});
    }
    if (rows.size() == 1) {
        Row& row = rows.front();
        // Bars or commas may also frame the list.
        if (count_of(row, Kind::Empty) > 1 && !row.back().written()) row.pop_back();
        if (count_of(row, Kind::Empty) > 1 && !row.front().written()) row.erase(row.begin());
        return count_of(row, Kind::Empty) == 1 ? rows : filled;
    }
    drop_empty_columns(rows);
    if (rows.size() == lines.size() && count_of(joined(rows), Kind::Empty) == 0) fill_open_cell(rows);
    return rows;
}

}  // namespace

Read<Reading> board_of_rows(const std::vector<Row>& rows, std::optional<Size> size) {
    const auto shape = shape_of(rows, size);
    if (!shape) return shape.error();
    const int cells = shape->cells();
    Row all = joined(rows);
    const auto is_minus_one = [](const Entry& entry) { return entry.source.text == U"-1"; };
    const auto zeros = std::ranges::count(all, 0, &Entry::value);
    const bool from_zero = zeros == 2 && std::ranges::count_if(all, is_minus_one) == 1 &&
                           std::ranges::max(all, {}, &Entry::value).value == cells - 2;
    for (Entry& entry : all) {
        if (zeros == 0 && entry.value == cells) entry.value = 0;  // some number the blank as the last tile
        if (from_zero && entry.kind == Kind::Number) ++entry.value;
    }

    ReadError error{.fault = Fault::WrongTiles, .sizes = {*shape}};
    std::vector<int> seen(cells);
    std::vector<Tile> tiles;
    for (const Entry& entry : all) {
        const bool foreign = entry.value >= cells;
        if (foreign || ++seen[entry.value] > 1) (foreign ? error.foreign : error.repeated).push_back(entry.value);
        if (error.place.line == 0 && (foreign || seen[entry.value] > 1)) error.place = entry.source.start;
        tiles.push_back(to_tile(foreign ? 0 : entry.value));
    }
    for (int tile = 0; tile < cells; ++tile)
        if (seen[tile] == 0) error.missing.push_back(tile);
    if (!error.missing.empty() || std::ssize(all) != cells) return error;
    return Reading{game_of(*Board::from_tiles(*shape, tiles)),
                   {from_zero ? 1U : 0U, Remark{Remark::Kind::TilesFromZero}}};
}

Read<Reading> board_of_entries(Entries entries, std::optional<Size> size) {
    std::array<int, 128> fillers{};
    bool blank = false;
    bool two_digits = false;
    int hex_letters = 0;
    for (const Entry& entry : entries) {
        if (entry.kind == Kind::Filler) ++fillers[entry.source.text[0]];
        blank = blank || entry.kind == Kind::Blank || (entry.kind == Kind::Number && entry.value == 0);
        two_digits = two_digits || (entry.kind == Kind::Number && entry.value > 9);
        hex_letters += entry.kind == Kind::Word && entry.value > 0 ? 1 : 0;
    }
    std::vector<Row> lines;
    for (Entry dropped; Entry entry : entries) {
        if (dropped.line() == entry.line()) entry.before = std::max(entry.before, dropped.before);
        const bool decoration = entry.kind == Kind::Filler && (blank || fillers[entry.source.text[0]] > 1);
        dropped = decoration ? entry : Entry{};
        if (decoration) continue;
        if (lines.empty() || lines.back()[0].line() != entry.line()) lines.emplace_back();
        // What looked like a time is two cells here, with a dot typed for a comma.
        Line second = entry.source;
        if (const Line first = second.cut(U".");
            entry.kind == Kind::Word && to_number(second.text).value_or(max_cells) < max_cells) {
            lines.back().push_back({Kind::Number, to_number(first.text).value_or(0), first, entry.before});
            entry = {Kind::Number, *to_number(second.text), second, Gap::Dash};
        }
        if (entry.kind == Kind::Word && (entry.value == 0 || hex_letters == 1 || two_digits)) {
            if (!is_among(entry.source.text, U"b e")) return fault_at(Fault::Unexpected, entry.source);
            entry.value = 0;  // "blank", "empty"
        }
        entry.spaces = lines.back().empty() ? 0 : entry.left() - lines.back().back().right();
        lines.back().push_back(entry);
    }
    const auto rows = rows_of(lines, size);
    return rows ? board_of_rows(*rows, size) : rows.error();
}

}  // namespace fifteen::notation
