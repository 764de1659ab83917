#include "engine/method/group_list.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/number.hpp"
#include "base/once_cache.hpp"

namespace fifteen {
namespace {

using Groups = std::vector<std::vector<Tile>>;

/// The non-empty pieces between the separators.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

/// The app writes stages as `3·4` and `1–4`, and players copy that.
std::string in_plain_signs(std::string_view written) {
    std::string text(written);
    for (const auto& [sign, plain] :
         {std::pair<std::string_view, const char*>{"·", " "}, {"–", "-"}, {"…", ""}, {"...", ""}})
        for (auto at = text.find(sign); at != std::string::npos; at = text.find(sign, at))
            text.replace(at, sign.size(), plain);
    return text;
}

/// The first and last tile of `7` or `1-4`.
std::optional<std::pair<int, int>> tile_range(std::string_view word) {
    const std::size_t dash = word.find('-');
    const auto first = parse_number<int>(word.substr(0, dash));
    const auto last = dash == std::string_view::npos ? first : parse_number<int>(word.substr(dash + 1));
    if (!first || !last || *first < 1 || *last < *first || *last >= max_cells) return std::nullopt;
    return std::pair(*first, *last);
}

}  // namespace

Result<GroupList, GroupListError> GroupList::read(std::string_view text) {
    using Fault = GroupListError::Fault;
    const std::string plain = in_plain_signs(text);
    Groups groups;
    std::array<bool, max_cells> named{};
    for (const std::string_view written : pieces_of(plain, ";\n")) {
        const int position = static_cast<int>(groups.size()) + 1;
        std::vector<Tile> group;
        for (const std::string_view word : pieces_of(written, " ,\t\r")) {
            const auto range = tile_range(word);
            if (!range) return GroupListError{Fault::NotATile, position, std::string(word)};
            for (int tile = range->first; tile <= range->second; ++tile) {
                if (std::exchange(named[tile], true))
                    return GroupListError{Fault::Repeated, position, std::to_string(tile)};
                group.push_back(to_tile(tile));
            }
        }
        if (!group.empty()) groups.push_back(std::move(group));
    }
    if (groups.empty()) return GroupListError{Fault::NoGroups};
    return of(std::move(groups));
}

GroupList GroupList::of(Groups groups) {
    for (std::vector<Tile>& group : groups) std::ranges::sort(group);
    static auto& known = *new OnceCache<Groups, Groups>;
    GroupList list;
    list.groups_ = &known[groups].get([&] { return groups; });
    return list;
}

std::vector<std::vector<Tile>> GroupList::groups() const { return empty() ? Groups{} : *groups_; }

std::strong_ordering GroupList::operator<=>(const GroupList& other) const {
    return *this == other ? std::strong_ordering::equal : groups() <=> other.groups();
}

std::string to_string(const GroupList& list) {
    std::string text;
    for (const std::vector<Tile>& group : list.groups()) {
        if (!text.empty()) text += ';';
        for (const Tile tile : group) text += (text.empty() ? "" : " ") + std::to_string(number(tile));
    }
    return text;
}

}  // namespace fifteen
