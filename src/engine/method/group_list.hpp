#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "puzzle/geometry.hpp"

namespace fifteen {

struct GroupListError {
    enum class Fault { NoGroups, NotATile, Repeated };

    Fault fault{};
    /// The group at fault, from 1, and the word in it.
    int group = 0;
    std::string word{};
};

/// A player's own method: the groups of tiles to bring home, in order. Tiles that it leaves out form a last group.
class GroupList {
public:
    /// `1 5 9 13; 2; 3 4`. Commas may stand between tiles, `1-4` is a range, and a closing `…` is passed over.
    [[nodiscard]] static Result<GroupList, GroupListError> read(std::string_view text);
    /// There must be a group, and no tile twice.
    [[nodiscard]] static GroupList of(std::vector<std::vector<Tile>> groups);

    [[nodiscard]] constexpr bool empty() const { return groups_ == nullptr; }
    /// Each in rising order.
    [[nodiscard]] std::vector<std::vector<Tile>> groups() const;

    bool operator==(const GroupList&) const = default;
    std::strong_ordering operator<=>(const GroupList& other) const;

private:
    /// Equal lists share one copy, which lasts as long as the process. That keeps a `MethodChoice` a small plain value.
    const std::vector<std::vector<Tile>>* groups_ = nullptr;
};

/// As `read` takes it.
[[nodiscard]] std::string to_string(const GroupList& list);

}  // namespace fifteen
