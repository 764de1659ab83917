#include "common/words/coach_words.hpp"

#include <algorithm>

#include "notation/read.hpp"

namespace fifteen {
namespace {

struct MethodWords {
    MethodId id;
    Message<> title;
    /// Within a sentence.
    Message<> name;
    Message<> blurb;
    std::string_view lesson;
    std::optional<Drill> drill;
};

constexpr auto method_words = std::to_array<MethodWords>({
    {MethodId::Beginner, MSG("Beginner’s recipe"), MSG("beginner’s recipe"),
     MSG("The first lessons’ park, bring and turn in, each by the shortest way."), "whole-solve", std::nullopt},
    {MethodId::Single, MSG("One tile at a time"), MSG("one tile at a time"),
     MSG("Tile by tile, each line’s last two as a pair, then the last six cells at once."), "nearer-setup",
     Drill::NearerSetUp},
    {MethodId::Corner, MSG("Corner ending"), MSG("corner ending"),
     MSG("Tile by tile and pair by pair, down to the last four cells."), "nearer-setup", Drill::NearerSetUp},
    {MethodId::Pairs, MSG("Two at a time"), MSG("two at a time"), MSG("Two tiles travel home together."),
     "two-at-a-time", Drill::TwoTiles},
    {MethodId::Rows, MSG("Whole rows"), MSG("whole rows"),
     MSG("Read a whole row first, and nudge its tiles on the way."), "whole-row", Drill::WholeRow},
    {MethodId::RowsBox, MSG("Rows and a box"), MSG("rows and a box"),
     MSG("Whole rows, then the bottom two rows as one box."), "bottom-box", Drill::BottomBox},
    {MethodId::Fringe, MSG("Fringe"), MSG("fringe"), MSG("A row, then a column, and so on, as speed solvers do."),
     "fringe", std::nullopt},
    {MethodId::Basic, MSG("Basic method"), MSG("basic method"),
     MSG("The first lessons, word for word. Follow them, see traps coming, and you make par."), "whole-solve",
     std::nullopt},
    {MethodId::Free, MSG("Free order"), MSG("free order"),
     MSG("You choose: the top row or the left column next, and from either end."), "either-end", Drill::EitherEnd},
});
static_assert(method_names.keys(method_words));

struct MarkWords {
    coach::Mark id;
    Message<> name;
    Message<> title;
};

constexpr auto mark_words = std::to_array<MarkWords>({
    {coach::Mark::Best, MSG("best"), MSG("Best")},
    {coach::Mark::Shortcut, MSG("shortcut"), MSG("Shortcut")},
    {coach::Mark::Method, MSG("method"), MSG("Method +2")},
    {coach::Mark::Slip, MSG("slip"), MSG("Slip +2")},
    {coach::Mark::TakenBack, MSG("taken back"), MSG("Taken back")},
    {coach::Mark::OnMethod, MSG("on the method"), MSG("On the method")},
    {coach::Mark::OffMethod, MSG("off the method"), MSG("Off the method")},
    {coach::Mark::Unknown, MSG("unknown"), MSG("Not graded")},
});
static_assert(coach::mark_names.keys(mark_words));

const MethodWords& words_of(MethodId id) { return method_words.at(static_cast<std::size_t>(id)); }
const MarkWords& words_of(coach::Mark mark) { return mark_words.at(static_cast<std::size_t>(mark)); }

std::string joined_tiles(std::span<const Tile> tiles, std::string_view between) {
    std::string text;
    for (const Tile tile : tiles) text += std::string(text.empty() ? "" : between) + std::to_string(number(tile));
    return text;
}

bool numbered_in_a_run(const Group& group) {
    return number(group.tiles.back()) - number(group.tiles.front()) + 1 == std::ssize(group.tiles);
}

bool evenly_spaced(const Group& group) {
    const int step = number(group.tiles[1]) - number(group.tiles[0]);
    const auto uneven = [&](Tile a, Tile b) { return number(b) - number(a) != step; };
    return std::ranges::adjacent_find(group.tiles, uneven) == group.tiles.end();
}

bool is_a_row(const Group& group) {
    return group.turned_line ? group.turned_line == method::Line::Row : numbered_in_a_run(group);
}

}  // namespace

std::string tile_list(const Words& words, std::span<const Tile> tiles) {
    std::vector<std::string> numbers;
    for (const Tile tile : tiles) numbers.push_back(std::to_string(number(tile)));
    return words.list(numbers);
}

std::string tiles_in_turn(std::span<const Tile> moves) { return joined_tiles(moves, ", "); }

std::string join_sentences(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences)
        if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
    return text;
}

std::string method_name(const Words& words, MethodId id) { return words(words_of(id).title); }
std::string method_blurb(const Words& words, MethodId id) { return words(words_of(id).blurb); }
std::string_view lesson_for(MethodId id) { return words_of(id).lesson; }
std::optional<Drill> drill_towards(MethodId id) { return words_of(id).drill; }

std::string order_name(const Words& words, Order order) {
    return words(order == Order::Rows ? MSG("by rows") : MSG("sideways"));
}

std::string method_name(const Words& words, MethodChoice choice) {
    if (choice.own()) return words(MSG("your own groups"));
    return words(words_of(choice.id).name) + ", " + order_name(words, choice.order);
}

std::string too_large_text(const Words& words, MethodId id, Size size, const method::Misfit& misfit) {
    if (misfit.group.empty())
        return words(MSG("The method “{0}” does not fit a {1}×{2} board: one of its tables would need more "
                         "than {3} entries."),
                     method_name(words, id), size.width, size.height, words.count(method::max_table_entries));
    const std::string group = joined_tiles(misfit.group, " ");
    switch (misfit.cause) {
        case method::Misfit::Cause::NoSuchTile:
            return words(MSG("The group “{0}” does not fit a {1}×{2} board, which has no tile {3}."), group, size.width,
                         size.height, misfit.group.back());
        case method::Misfit::Cause::Stuck:
            return words(MSG("The group “{0}” can get stuck on a {1}×{2} board: the groups before it leave too little "
                             "room to turn. Join it to an earlier group, or change the order."),
                         group, size.width, size.height);
        case method::Misfit::Cause::TooLarge: break;
    }
    return words(MSG("The group “{0}” is too large on a {1}×{2} board. Split it into smaller groups."), group,
                 size.width, size.height);
}

std::string describe(const Words& words, const GroupListError& error) {
    switch (error.fault) {
        case GroupListError::Fault::NotATile:
            return words(MSG("In group {0}, “{1}” is not a tile’s number."), error.group,
                         notation::printable(error.word));
        case GroupListError::Fault::Repeated:
            return words(MSG("In group {0}, tile {1} is named a second time."), error.group, error.word);
        case GroupListError::Fault::NoGroups: break;
    }
    return words(MSG("List the groups in order, with “;” between them."));
}

std::string stage_name(const Words& words, const Group& group) {
    constexpr std::size_t most_tiles_named = 4;
    if (group.sorted_only) return words(MSG("sorting"));
    const std::size_t cells = group.tiles.size() + 1;
    switch (group.kind) {
        case method::StageKind::LastFour: return words(MSG("last four"));
        case method::StageKind::Box: return cells == 6 ? words(MSG("last six")) : words(MSG("last {0}"), cells);
        case method::StageKind::Row:
            if (!numbered_in_a_run(group) && group.tiles.size() > most_tiles_named && evenly_spaced(group))
                return joined_tiles(std::span(group.tiles).first(2), "·") + "…" +
                       std::to_string(number(group.tiles.back()));
            if (!numbered_in_a_run(group)) break;
            return joined_tiles(std::array{group.tiles.front(), group.tiles.back()}, "–");
        default: break;
    }
    return joined_tiles(group.tiles, "·");
}

std::string stage_goal(const Words& words, const Group& group) {
    const std::string tiles = tile_list(words, group.tiles);
    switch (group.kind) {
        case method::StageKind::OneTile: return words(MSG("Now: bring {0} home"), tiles);
        case method::StageKind::TwoTiles: return words(MSG("Now: bring {0} home together"), tiles);
        case method::StageKind::Pair: return words(MSG("Now: bring {0} in as a pair"), tiles);
        case method::StageKind::Row:
            return words(is_a_row(group) ? MSG("Now: build the row {0}") : MSG("Now: build the column {0}"), tiles);
        case method::StageKind::LastFour: return words(MSG("Now: turn {0} into place"), tiles);
        case method::StageKind::Box: break;
    }
    const std::size_t cells = group.tiles.size() + 1;
    return cells == 6 ? words(MSG("Now: solve the last six cells"))
                      : words(MSG("Now: solve the last {0} {0:cell|cells} as one box"), cells);
}

std::string stage_left_text(const Words& words, int moves, MethodId id) {
    if (rules_of(id).play == StagePlay::Taught) return words(MSG("{0} {0:move|moves} at most"), moves);
    return words(
        rules_of(id).by_recipe() ? MSG("{0} {0:move|moves} as in the lessons") : MSG("{0} {0:move|moves} at best"),
        moves);
}

std::string mark_name(const Words& words, coach::Mark mark) { return words(words_of(mark).name); }

std::string mark_badge(const Words& words, coach::Mark mark) {
    return mark_name(words, mark) + (mark == coach::Mark::Method || mark == coach::Mark::Slip ? " +2" : "");
}

std::string mark_title(const Words& words, coach::Mark mark) { return words(words_of(mark).title); }

std::string distance_figure(const Words& words, const coach::Distance& distance) {
    if (distance.exact()) return words.count(distance.lower);
    if (!distance.upper) return "≥ " + words.count(distance.lower);
    return words.count(distance.lower) + "–" + words.count(*distance.upper);
}

std::string distance_text(const Words& words, const coach::Distance& distance) {
    if (distance.exact()) return words(MSG("{0} {0:move|moves}"), distance.lower);
    if (!distance.upper) return words(MSG("at least {0} {0:move|moves}"), distance.lower);
    return words(MSG("at least {0} and at most {1} {1:move|moves}"), distance.lower, *distance.upper);
}

std::string balance_text(const Words& words, const Balance& balance) {
    std::string text = words(MSG("{0} {0:move|moves}"), balance.moves);
    if (balance.remaining > 0) text += " + " + words(MSG("{0} still needed"), balance.remaining);
    return text + " = " +
           words(MSG("{0} shortest + {1} price of the method + {2} lost to slips"), balance.shortest,
                 balance.method_price, balance.slip_loss);
}

std::string review_headline(const Words& words, const coach::Review& review) {
    if (!review.solvable) return words(MSG("No slides lead from this board to its goal, so no move can be graded."));
    if (review.balance) return balance_text(words, *review.balance);
    std::string text = words(MSG("{0} {0:move|moves}"), review.length());
    if (review.method) {
        int off_method = 0;
        for (const Split& split : review.splits) off_method += split.off_method;
        text += ", " + words(MSG("{0} off the method"), off_method);
    }
    if (review.shortest.upper && !review.shortest.exact())
        return text + "; " +
               words(MSG("the best way known takes {0} {0:move|moves}, and none takes under {1}"),
                     *review.shortest.upper, review.shortest.lower);
    return text + "; " + words(MSG("the shortest path takes {0}"), distance_text(words, review.shortest));
}

std::string followed_text(const Words& words, const coach::Followed& followed) {
    return words(MSG("This game looks like “{0}”: {1} of {2} {2:move|moves} fit it, and only {3} the "
                     "chosen method."),
                 method_name(words, followed.method), followed.on_it, followed.moves, followed.on_chosen);
}

}  // namespace fifteen
