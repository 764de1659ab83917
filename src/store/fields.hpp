#pragma once

#include "store/database.hpp"

/// Reads the next column of a row as one of our types. A value that no version ever wrote is reported as damage, so
/// nothing above the store meets an impossible board, name or count.
namespace fifteen::store {

[[noreturn]] void throw_damaged(std::string_view what);

template <class Enum, std::size_t N>
[[nodiscard]] Enum value_named(std::string_view name, const Names<Enum, N>& names) {
    const auto value = names.find(name);
    if (!value) throw_damaged("name");
    return *value;
}

template <class Enum, std::size_t N>
[[nodiscard]] Enum read_name(Query& row, const Names<Enum, N>& names) {
    return value_named(row.text(), names);
}

[[nodiscard]] int read_count(Query& row);
[[nodiscard]] std::optional<int> read_count_or_null(Query& row);
[[nodiscard]] int read_rank(Query& row);
[[nodiscard]] Duration read_duration(Query& row);
[[nodiscard]] Timestamp read_timestamp(Query& row);
[[nodiscard]] Board read_board(Query& row);
/// Two columns: the method and its order.
[[nodiscard]] MethodChoice read_method(Query& row);
[[nodiscard]] std::optional<MethodChoice> read_method_or_null(Query& row);
[[nodiscard]] std::optional<std::string> method_or_null(const std::optional<MethodChoice>& method);
[[nodiscard]] std::optional<std::string_view> order_or_null(const std::optional<MethodChoice>& method);

/// Walks text such as `12:0 8:250`: whole numbers, each followed by one separator or by the end.
class Numbers {
public:
    explicit Numbers(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    [[nodiscard]] std::int64_t next(std::int64_t most);
    /// A name in their midst, followed by a space.
    [[nodiscard]] std::string_view word();
    [[nodiscard]] int count();
    [[nodiscard]] Duration duration();
    [[nodiscard]] Tile tile(Size size);
    /// What followed the last number; 0 at the end.
    [[nodiscard]] char separator() const { return separator_; }

private:
    std::string_view rest_;
    char separator_ = 0;
};

}  // namespace fifteen::store
