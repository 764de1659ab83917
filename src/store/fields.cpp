#include "store/fields.hpp"

#include <charconv>
#include <utility>

namespace fifteen::store {
namespace {

/// Far beyond any real value, and small enough that sums and dates made from them cannot overflow.
constexpr std::int64_t largest_count = 100'000'000;
constexpr std::int64_t largest_milliseconds = 250'000'000'000'000;

std::int64_t within(std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value < least || value > most) throw_damaged("number");
    return value;
}

}  // namespace

void throw_damaged(std::string_view what) {
    throw DatabaseError(FaultKind::Damaged, "a stored " + std::string(what) + " is not valid");
}

int read_count(Query& row) { return static_cast<int>(within(row.integer(), 0, largest_count)); }

std::optional<int> read_count_or_null(Query& row) {
    if (row.skip_null()) return std::nullopt;
    return read_count(row);
}

int read_rank(Query& row) { return static_cast<int>(within(row.integer(), 0, best_rank)); }

// Times may be negative: a clock can be set back.
Duration read_duration(Query& row) {
    return Duration(within(row.integer(), -largest_milliseconds, largest_milliseconds));
}

Timestamp read_timestamp(Query& row) { return Timestamp(read_duration(row)); }

Board read_board(Query& row) {
    std::array<Tile, max_cells> tiles{};
    int cells = 0;
    int height = 1;
    for (Numbers numbers(row.text()); !numbers.done(); ++cells) {
        if (cells == max_cells) throw_damaged("board");
        tiles[cells] = numbers.tile({max_side, max_side});
        if (numbers.separator() == '/') ++height;
    }
    const auto board = Board::from_tiles({cells / height, height}, std::span(tiles).first(cells));
    if (!board) throw_damaged("board");
    return *board;
}

MethodChoice read_method(Query& row) {
    const std::string text(row.text());
    const auto method = method_from(text, read_name(row, order_names));
    if (!method) throw_damaged("method");
    return *method;
}

std::optional<MethodChoice> read_method_or_null(Query& row) {
    if (!row.skip_null()) return read_method(row);
    if (!row.skip_null()) throw_damaged("method");
    return std::nullopt;
}

std::optional<std::string> method_or_null(const std::optional<MethodChoice>& method) {
    if (!method) return std::nullopt;
    return to_string(*method);
}

std::optional<std::string_view> order_or_null(const std::optional<MethodChoice>& method) {
    if (!method) return std::nullopt;
    return order_names[method->order];
}

std::string_view Numbers::word() {
    const std::size_t end = rest_.find(' ');
    if (end == std::string_view::npos) throw_damaged("list of numbers");
    return std::exchange(rest_, rest_.substr(end + 1)).substr(0, end);
}

std::int64_t Numbers::next(std::int64_t most) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) throw_damaged("list of numbers");
    rest_.remove_prefix(end - rest_.data());
    separator_ = rest_.empty() ? '\0' : rest_.front();
    if (!rest_.empty()) rest_.remove_prefix(1);
    return within(value, -most, most);
}

int Numbers::count() { return static_cast<int>(within(next(largest_count), 0, largest_count)); }

Duration Numbers::duration() { return Duration(next(largest_milliseconds)); }

Tile Numbers::tile(Size size) { return to_tile(static_cast<int>(within(count(), 0, size.cells() - 1))); }

}  // namespace fifteen::store
