#include "common/words/coach_words.hpp"

namespace fifteen {
namespace {

// In the order of their enums.
constexpr std::array<Message<>, 7> method_titles{{
    MSG("Beginner’s recipe"),
    MSG("One tile at a time"),
    MSG("Corner ending"),
    MSG("Two at a time"),
    MSG("Whole rows"),
    MSG("Rows and a box"),
    MSG("Fringe"),
}};

constexpr std::array<Message<>, 7> methods{{
    MSG("beginner’s recipe"),
    MSG("one tile at a time"),
    MSG("corner ending"),
    MSG("two at a time"),
    MSG("whole rows"),
    MSG("rows and a box"),
    MSG("fringe"),
}};

constexpr std::array<Message<>, 7> method_blurbs{{
    MSG("Just what the first lessons teach: park, bring, turn in."),
    MSG("Tile by tile, each line’s last two as a pair, then the last six cells at once."),
    MSG("Tile by tile and pair by pair, down to the last four cells."),
    MSG("Two tiles travel home together."),
    MSG("Read a whole row first, and nudge its tiles on the way."),
    MSG("Whole rows, then the bottom two rows as one box."),
    MSG("A row, then a column, and so on, as speed solvers do."),
}};

constexpr std::array<Message<>, 2> orders{{MSG("by rows"), MSG("sideways")}};

constexpr std::array<Message<>, 8> marks{{
    MSG("best"),
    MSG("shortcut"),
    MSG("method"),
    MSG("slip"),
    MSG("taken back"),
    MSG("on the method"),
    MSG("off the method"),
    MSG("unknown"),
}};

constexpr std::array<Message<>, 8> mark_titles{{
    MSG("Best"),
    MSG("Shortcut"),
    MSG("Method +2"),
    MSG("Slip +2"),
    MSG("Taken back"),
    MSG("On the method"),
    MSG("Off the method"),
    MSG("Not graded"),
}};

constexpr std::array<Message<>, 10> remedies{{
    MSG("Plan a stage before you start it"),
    MSG("Look before you slide, rather than going back and forth"),
    MSG("Keep the blank out of finished tiles"),
    MSG("Bring a line’s last two tiles in together"),
    MSG("Practise the escape for a reversed pair"),
    MSG("Slide the wanted tile only towards its place"),
    MSG("Walk the blank by the shortest route"),
    MSG("Compare both set-ups before you start a pair"),
    MSG("In the ending, choose the square before you turn"),
    MSG("In the ending, check which way round is shorter"),
}};

std::string joined_tiles(std::span<const Tile> tiles, std::string_view between) {
    std::string text;
    for (const Tile tile : tiles) text += std::string(text.empty() ? "" : between) + std::to_string(number(tile));
    return text;
}

bool runs_along_a_row(const Group& group) {
    return number(group.tiles.back()) - number(group.tiles.front()) + 1 == std::ssize(group.tiles);
}

template <class Enum, std::size_t N>
std::string coach_label(const Words& words, const std::array<Message<>, N>& labels, Enum value) {
    return words(labels.at(static_cast<std::size_t>(value)));
}

}  // namespace

std::string tile_list(const Words& words, std::span<const Tile> tiles) {
    std::vector<std::string> numbers;
    for (const Tile tile : tiles) numbers.push_back(std::to_string(number(tile)));
    return words.list(numbers);
}

std::string method_name(const Words& words, MethodId id) { return coach_label(words, method_titles, id); }
std::string order_name(const Words& words, Order order) { return coach_label(words, orders, order); }
std::string method_blurb(const Words& words, MethodId id) { return coach_label(words, method_blurbs, id); }

std::string method_name(const Words& words, MethodChoice choice) {
    return coach_label(words, methods, choice.id) + ", " + order_name(words, choice.order);
}

std::string too_large_text(const Words& words, MethodId id, Size size, const method::TooLarge& need) {
    return words(MSG("The method “{0}” does not fit a {1}×{2} board: one of its tables would need more "
                     "than {3} entries."),
                 method_name(words, id), size.width, size.height, words.count(need.limit));
}

std::string stage_name(const Words& words, const Group& group) {
    const std::size_t cells = group.tiles.size() + 1;
    switch (group.kind) {
        case method::StageKind::LastFour: return words(MSG("last four"));
        case method::StageKind::Box: return cells == 6 ? words(MSG("last six")) : words(MSG("last {0}"), cells);
        case method::StageKind::Row:
            if (!runs_along_a_row(group)) break;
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
            return words(runs_along_a_row(group) ? MSG("Now: build the row {0}") : MSG("Now: build the column {0}"),
                         tiles);
        case method::StageKind::LastFour: return words(MSG("Now: turn {0} into place"), tiles);
        case method::StageKind::Box: break;
    }
    const std::size_t cells = group.tiles.size() + 1;
    return cells == 6 ? words(MSG("Now: solve the last six cells"))
                      : words(MSG("Now: solve the last {0} {0:cell|cells} as one box"), cells);
}

std::string stage_left_text(const Words& words, int moves, MethodId id) {
    return words(id == MethodId::Beginner ? MSG("{0} {0:move|moves} by the recipe") : MSG("{0} {0:move|moves} at best"),
                 moves);
}

std::string mark_name(const Words& words, coach::Mark mark) { return coach_label(words, marks, mark); }

std::string mark_badge(const Words& words, coach::Mark mark) {
    return mark_name(words, mark) + (mark == coach::Mark::Method || mark == coach::Mark::Slip ? " +2" : "");
}

std::string mark_title(const Words& words, coach::Mark mark) { return coach_label(words, mark_titles, mark); }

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
    return text + "; " + words(MSG("the shortest path takes {0}"), distance_text(words, review.shortest));
}

std::string moment_title(const Words& words, const coach::Moment& moment) {
    if (moment.length == 1) return words(MSG("Move {0}"), moment.first + 1);
    return words(MSG("Moves {0}–{1}"), moment.first + 1, moment.first + moment.length);
}

std::string followed_text(const Words& words, const coach::Followed& followed) {
    return words(MSG("This game looks like “{0}”: {1} of {2} {2:move|moves} fit it, and only {3} the "
                     "chosen method."),
                 method_name(words, followed.method), followed.on_it, followed.moves, followed.on_chosen);
}

std::string focus_text(const Words& words, const coach::Focus& focus) {
    using Kind = coach::Focus::Kind;
    switch (focus.kind) {
        case Kind::Habit:
            return words(MSG("{0}: that would have saved {1} {1:move|moves} here."),
                         coach_label(words, remedies, focus.reason), focus.moves);
        case Kind::Stage:
            return words(MSG("Practise the stage “{0}”: you lost {1} {1:move|moves} there."),
                         stage_name(words, *focus.group), focus.moves);
        case Kind::Slips:
            return words(MSG("Retry the costliest moments: slips lost you {0} {0:move|moves}."), focus.moves);
        case Kind::OtherMethod:
            return words(MSG("You know your method. Learn “{0}” next: it would have saved {1} {1:move|moves} here."),
                         method_name(words, focus.method->id), focus.moves);
        case Kind::OtherOrder:
            return words(MSG("You know your method. Weigh both orders first: going {0} would have saved {1} "
                             "{1:move|moves} here."),
                         order_name(words, focus.method->order), focus.moves);
        case Kind::Shortcuts:
            return words(MSG("A clean game. Look for shortcuts next: the computer needs {0} {0:move|moves} fewer."),
                         focus.moves);
        case Kind::Finish: return words(MSG("No slips so far. Next time, play on to the end."));
        case Kind::Flawless: break;
    }
    return words(MSG("Flawless: the computer found nothing shorter. Try a harder deal."));
}

}  // namespace fifteen
