#include "common/words/coach_words.hpp"

#include "i18n/coach_messages.hpp"

namespace fifteen::text {
namespace {

std::string joined_tiles(std::span<const Tile> tiles, std::string_view between) {
    std::string text;
    for (const Tile tile : tiles) text += std::string(text.empty() ? "" : between) + std::to_string(number(tile));
    return text;
}

bool runs_along_a_row(const coach::Group& group) {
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

std::string method_name(const Words& words, MethodId id) { return coach_label(words, coach_msg::method_titles, id); }
std::string order_name(const Words& words, Order order) { return coach_label(words, coach_msg::orders, order); }
std::string method_blurb(const Words& words, MethodId id) { return coach_label(words, coach_msg::method_blurbs, id); }

std::string method_name(const Words& words, MethodChoice choice) {
    return coach_label(words, coach_msg::methods, choice.id) + ", " + order_name(words, choice.order);
}

std::string too_large_text(const Words& words, MethodId id, Size size, const method::TooLarge& need) {
    return words(coach_msg::too_large, method_name(words, id), size.width, size.height, words.count(need.limit));
}

std::string stage_name(const Words& words, const coach::Group& group) {
    const std::size_t cells = group.tiles.size() + 1;
    switch (group.kind) {
        case method::StageKind::LastFour: return words(coach_msg::last_four);
        case method::StageKind::Box:
            return cells == 6 ? words(coach_msg::last_six) : words(coach_msg::last_cells, cells);
        case method::StageKind::Row:
            if (!runs_along_a_row(group)) break;
            return joined_tiles(std::array{group.tiles.front(), group.tiles.back()}, "–");
        default: break;
    }
    return joined_tiles(group.tiles, "·");
}

std::string stage_goal(const Words& words, const coach::Group& group) {
    const std::string tiles = tile_list(words, group.tiles);
    switch (group.kind) {
        case method::StageKind::OneTile: return words(coach_msg::goal_one, tiles);
        case method::StageKind::TwoTiles: return words(coach_msg::goal_two, tiles);
        case method::StageKind::Pair: return words(coach_msg::goal_pair, tiles);
        case method::StageKind::Row:
            return words(runs_along_a_row(group) ? coach_msg::goal_row : coach_msg::goal_column, tiles);
        case method::StageKind::LastFour: return words(coach_msg::goal_four, tiles);
        case method::StageKind::Box: break;
    }
    const std::size_t cells = group.tiles.size() + 1;
    return cells == 6 ? words(coach_msg::goal_six) : words(coach_msg::goal_box, cells);
}

std::string stage_left_text(const Words& words, int moves, MethodId id) {
    return words(id == MethodId::Beginner ? coach_msg::by_recipe : coach_msg::at_best, moves);
}

std::string mark_name(const Words& words, coach::Mark mark) { return coach_label(words, coach_msg::marks, mark); }

std::string mark_badge(const Words& words, coach::Mark mark) {
    return mark_name(words, mark) + (mark == coach::Mark::Method || mark == coach::Mark::Slip ? " +2" : "");
}

std::string mark_title(const Words& words, coach::Mark mark) {
    return coach_label(words, coach_msg::mark_titles, mark);
}

std::string distance_figure(const Words& words, const coach::Distance& distance) {
    if (distance.exact()) return words.count(distance.lower);
    if (!distance.upper) return "≥ " + words.count(distance.lower);
    return words.count(distance.lower) + "–" + words.count(*distance.upper);
}

std::string distance_text(const Words& words, const coach::Distance& distance) {
    if (distance.exact()) return words(coach_msg::exactly, distance.lower);
    if (!distance.upper) return words(coach_msg::at_least, distance.lower);
    return words(coach_msg::between, distance.lower, *distance.upper);
}

std::string balance_text(const Words& words, const coach::Balance& balance) {
    std::string text = words(coach_msg::exactly, balance.moves);
    if (balance.remaining > 0) text += " + " + words(coach_msg::still_needed, balance.remaining);
    return text + " = " + words(coach_msg::books, balance.shortest, balance.method_price, balance.slip_loss);
}

std::string review_headline(const Words& words, const coach::Review& review) {
    if (!review.solvable) return words(coach_msg::unsolvable);
    if (review.balance) return balance_text(words, *review.balance);
    std::string text = words(coach_msg::exactly, review.length());
    if (review.method) {
        int off_method = 0;
        for (const coach::Split& split : review.splits) off_method += split.off_method;
        text += ", " + words(coach_msg::off_method_count, off_method);
    }
    return text + "; " + words(coach_msg::shortest_is, distance_text(words, review.shortest));
}

std::string moment_title(const Words& words, const coach::Moment& moment) {
    if (moment.length == 1) return words(coach_msg::one_move, moment.first + 1);
    return words(coach_msg::move_run, moment.first + 1, moment.first + moment.length);
}

std::string followed_text(const Words& words, const coach::Followed& followed) {
    return words(coach_msg::followed, method_name(words, followed.method), followed.on_it, followed.moves,
                 followed.on_chosen);
}

std::string focus_text(const Words& words, const coach::Focus& focus) {
    using Kind = coach::Focus::Kind;
    switch (focus.kind) {
        case Kind::Habit:
            return words(coach_msg::focus_habit, coach_label(words, coach_msg::remedies, focus.reason), focus.moves);
        case Kind::Stage: return words(coach_msg::focus_stage, stage_name(words, *focus.group), focus.moves);
        case Kind::Slips: return words(coach_msg::focus_slips, focus.moves);
        case Kind::OtherMethod:
            return words(coach_msg::focus_method, method_name(words, focus.method->id), focus.moves);
        case Kind::OtherOrder:
            return words(coach_msg::focus_order, order_name(words, focus.method->order), focus.moves);
        case Kind::Shortcuts: return words(coach_msg::focus_shortcuts, focus.moves);
        case Kind::Finish: return words(coach_msg::focus_finish);
        case Kind::Flawless: break;
    }
    return words(coach_msg::focus_flawless);
}

}  // namespace fifteen::text
