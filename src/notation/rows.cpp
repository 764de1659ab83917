#include <algorithm>
#include <functional>
#include <set>

#include "notation/entries.hpp"

namespace fifteen::notation {
namespace {

bool is_empty_entry(const Entry& entry) { return entry.kind == Entry::Kind::Empty; }

std::vector<Row> without_empties(std::vector<Row> rows) {
    for (Row& row : rows) std::erase_if(row, is_empty_entry);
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

Row joined(const std::vector<Row>& rows) {
    Row all;
    for (const Row& row : rows) all.insert(all.end(), row.begin(), row.end());
    return all;
}

/// A line has rows of its own where it has two kinds of gap, as in `1,2;3,0` or `1,2 3,0`.
std::vector<Row> rows_within(const Row& entries) {
    std::set<Gap, std::greater<>> gaps;
    bool begun = false;
    for (const Entry& entry : entries) {
        if (begun && !is_empty_entry(entry)) gaps.insert(entry.before);
        begun = begun || !is_empty_entry(entry);
    }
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
    return strongest >= Gap::Semicolon && rows.size() * 2 <= entries.size() ? rows : std::vector<Row>{entries};
}

/// One entry a line is a flat list, unless brackets on the lines between group them.
std::vector<Row> rows_of_column(std::span<const EntryLine> lines) {
    Row all;
    for (const EntryLine& line : lines)
        for (Entry entry : line.entries) {
            if (is_empty_entry(entry)) continue;
            if (entry.before != Gap::Bracket) entry.before = Gap::Space;
            all.push_back(entry);
        }
    return rows_within(all);
}

/// Spreadsheets add empty columns, and borders and trailing commas look like them.
void drop_empty_columns(std::vector<Row>& rows) {
    const std::size_t widest = std::ranges::max(rows, {}, &Row::size).size();
    for (std::size_t column = widest; column-- > 0;) {
        const auto unused = [&](const Row& row) { return column >= row.size() || is_empty_entry(row[column]); };
        if (!std::ranges::all_of(rows, unused)) continue;
        for (Row& row : rows)
            if (column < row.size()) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

int left_of(const Entry& entry) { return entry.source.start.column; }
int right_of(const Entry& entry) { return left_of(entry) + static_cast<int>(entry.source.text.size()); }

/// In a grid laid out with spaces, the column that the short row leaves open.
std::optional<std::size_t> open_column(const std::vector<Row>& rows, const Row& short_row) {
    const std::size_t width = short_row.size() + 1;
    std::vector<std::pair<int, int>> spans(width, {1 << 30, 0});
    for (const Row& row : rows)
        for (std::size_t i = 0; i < width && row.size() == width; ++i)
            spans[i] = {std::min(spans[i].first, left_of(row[i])), std::max(spans[i].second, right_of(row[i]))};
    for (std::size_t i = 1; i < width; ++i)
        if (spans[i].first <= spans[i - 1].second) return std::nullopt;
    const auto stands_in = [&](const Entry& entry, std::size_t column) {
        const auto touches = [&](std::size_t i) {
            return i < width && left_of(entry) < spans[i].second && right_of(entry) > spans[i].first;
        };
        return touches(column) && !touches(column - 1) && !touches(column + 1);
    };
    std::size_t open = 0;
    while (open < short_row.size() && stands_in(short_row[open], open)) ++open;
    for (std::size_t i = open; i < short_row.size(); ++i)
        if (!stands_in(short_row[i], i + 1)) return std::nullopt;
    return open;
}

/// Where cells are parted by single spaces, the one wider gap: a program printed a space for the blank.
std::optional<std::size_t> wide_gap(const std::vector<Row>& rows, const Row& short_row) {
    std::vector<std::size_t> found;
    const int margin = left_of((&short_row == &rows.front() ? rows.back() : rows.front()).front());
    for (const Row& row : rows)
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (left_of(row[i]) == (i == 0 ? margin : right_of(row[i - 1]) + 1)) continue;
            if (&row != &short_row) return std::nullopt;
            found.push_back(i);
        }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

/// Puts the blank into the one row that is a cell short, if the layout shows where.
void fill_open_cell(std::vector<Row>& rows) {
    Row& short_row = *std::ranges::min_element(rows, {}, &Row::size);
    const auto full = std::ranges::count(rows, short_row.size() + 1, &Row::size);
    if (short_row.empty() || full + 1 != std::ssize(rows)) return;
    std::set<Gap> gaps;
    for (const Row& row : rows)
        for (std::size_t i = 1; i < row.size(); ++i) gaps.insert(row[i].before);
    std::optional<std::size_t> open;
    if (gaps == std::set{Gap::Tab}) open = short_row.size();  // an editor trimmed the last tab
    if (gaps == std::set{Gap::Space}) open = open_column(rows, short_row);
    if (gaps == std::set{Gap::Space} && !open) open = wide_gap(rows, short_row);
    if (open)
        short_row.insert(short_row.begin() + static_cast<std::ptrdiff_t>(*open),
                         {.kind = Entry::Kind::Empty, .source = short_row.front().source});
}

std::optional<Size> square_of(int cells) {
    for (int side = 1; side * side <= cells; ++side)
        if (side * side == cells) return Size{side, side};
    return std::nullopt;
}

std::vector<Size> sizes_of(int cells) {
    std::vector<Size> sizes;
    for (int width = max_side; width >= min_side; --width)
        if (const Size size{width, cells / width}; size.valid() && size.cells() == cells) sizes.push_back(size);
    return sizes;
}

/// Whether the lines are one bracketed list, which an editor or a printer may have wrapped anywhere.
bool one_wrapped_list(std::span<const EntryLine> lines) {
    return lines.front().entries.front().before == Gap::Bracket &&
           std::ranges::all_of(lines.first(lines.size() - 1), [](const EntryLine& line) {
               return line.source.trimmed().text.ends_with(',') &&
                      line.source.text.find_first_of(U")]}") == Chars::npos;
           });
}

Read<Size> shape_of(const std::vector<Row>& rows, std::optional<Size> asked) {
    const Place start{rows.front().front().source.start.line};
    const int cells = static_cast<int>(joined(rows).size());
    if (cells >= static_cast<int>(max_entries) / 2) return ReadError{.fault = Fault::BoardTooLarge, .place = start};
    if (rows.size() == 1) {
        if (asked && asked->cells() == cells) return *asked;
        if (cells > max_cells) return ReadError{.fault = Fault::BoardTooLarge, .place = start, .found = cells};
        if (asked) return ReadError{.fault = Fault::WrongSize, .place = start, .found = cells, .sizes = {*asked}};
        if (const auto square = square_of(cells); square && square->valid()) return *square;
        if (const auto square = square_of(cells + 1);
            square && square->valid() && std::ranges::count(rows[0], 0, &Entry::value) == 0)
            return ReadError{.fault = Fault::WrongTiles, .place = start, .sizes = {*square}, .missing = {0}};
        const auto sizes = sizes_of(cells);
        return ReadError{.fault = sizes.empty() ? Fault::CellCount : Fault::NeedsSize,
                         .place = start,
                         .found = cells,
                         .sizes = sizes};
    }
    // The odd row is the one that differs from most.
    const auto frequency = [&](const Row& row) { return std::ranges::count(rows, row.size(), &Row::size); };
    const int width = static_cast<int>(std::ranges::max(rows, {}, frequency).size());
    const Size size{width, static_cast<int>(rows.size())};
    if (size.width > max_side || size.height > max_side) return *size_fault(size, start);
    for (int i = 0; i < size.height; ++i)
        if (std::ssize(rows[i]) != width)
            return ReadError{.fault = Fault::Ragged,
                             .place = rows[i].front().source.start,
                             .ordinal = i + 1,
                             .found = static_cast<int>(rows[i].size()),
                             .expected = width};
    if (auto fault = size_fault(size, start)) return *fault;
    if (asked && *asked != size)
        return ReadError{.fault = Fault::WrongSize, .place = start, .found = cells, .sizes = {*asked, size}};
    return size;
}

}  // namespace

Read<std::vector<Row>> rows_of(std::span<const EntryLine> lines, std::optional<Size> size) {
    const auto single = [](const EntryLine& line) {
        return std::ranges::count_if(line.entries, std::not_fn(is_empty_entry)) == 1;
    };
    if (lines.size() > 2 && std::ranges::all_of(lines, single)) return rows_of_column(lines);

    std::vector<Row> rows;
    for (const EntryLine& line : lines) {
        auto within = rows_within(line.entries);
        const bool marked = within.size() > 1 && within[1].front().before >= Gap::Slash;
        if (lines.size() > 1 && !marked) within = {line.entries};
        for (Row& row : within)
            if (!std::ranges::all_of(row, is_empty_entry)) rows.push_back(std::move(row));
    }

    // An empty field is the blank only where nothing else is.
    auto filled = without_empties(rows);
    const Row all = joined(filled);
    const int count = static_cast<int>(all.size());
    if (std::ranges::any_of(all, [&](const Entry& entry) { return entry.value == 0; }) ||
        (rectangular(filled) && filled.size() > 1) ||
        (filled.size() == 1 && (size ? size->cells() == count : square_of(count).has_value()))) {
        if (lines.size() == 1 || rows.size() != lines.size() || !one_wrapped_list(lines)) return filled;
        const auto square = square_of(count);
        if (size || !rectangular(filled) || filled.front().size() > max_side) return std::vector<Row>{all};
        if (!square || square->height == std::ssize(filled)) return filled;
        return ReadError{.fault = Fault::NeedsSize, .found = count, .sizes = sizes_of(count)};
    }
    if (rows.size() == 1) {
        Row& row = rows.front();
        // Bars or commas may also frame the list.
        if (std::ranges::count_if(row, is_empty_entry) > 1 && is_empty_entry(row.back())) row.pop_back();
        if (std::ranges::count_if(row, is_empty_entry) > 1 && is_empty_entry(row.front())) row.erase(row.begin());
        return std::ranges::count_if(row, is_empty_entry) == 1 ? rows : filled;
    }
    drop_empty_columns(rows);
    if (rows.size() == lines.size() && std::ranges::none_of(joined(rows), is_empty_entry)) fill_open_cell(rows);
    return rows;
}

Read<Board> board_of_rows(const std::vector<Row>& rows, std::optional<Size> size) {
    const auto shape = shape_of(rows, size);
    if (!shape) return shape.error();
    const int cells = shape->cells();
    Row all = joined(rows);
    // Some number the blank as the last tile.
    if (std::ranges::count(all, 0, &Entry::value) == 0)
        for (Entry& entry : all) entry.value = entry.value == cells ? 0 : entry.value;

    ReadError error{.fault = Fault::WrongTiles, .sizes = {*shape}};
    std::vector<int> seen(cells);
    std::vector<Tile> tiles;
    for (const Entry& entry : all) {
        const bool foreign = entry.value >= cells;
        if (foreign) error.foreign.push_back(entry.value);
        if (!foreign && ++seen[entry.value] > 1) error.repeated.push_back(entry.value);
        if (error.place.line == 0 && (foreign || seen[entry.value] > 1)) error.place = entry.source.start;
        tiles.push_back(to_tile(foreign ? 0 : entry.value));
    }
    for (int tile = 0; tile < cells; ++tile)
        if (seen[tile] == 0) error.missing.push_back(tile);
    if (!error.missing.empty()) return error;
    return *Board::from_tiles(*shape, tiles);
}

}  // namespace fifteen::notation
