#include "common/words/method_rules.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"

namespace fifteen {
namespace {

using method::StageKind;

Pattern stage_done_picture(const method::Stage& stage) {
    Pattern picture = Pattern::home(stage.size(), stage.finished());
    for (const Tile tile : stage.tiles()) picture.place(tile, stage.size().home(tile));
    return picture;
}

/// The one that the lessons teach: it parks 3 and 7 in the rows, but 13 and 14 in the columns.
const method::SetUp& taught_set_up(const method::Stage& stage, Order order) {
    const bool early_line = (stage.pair()->inward() == Direction::Down) == (order == Order::Rows);
    return stage.pair()->set_up(early_line ? method::SetUpId::First : method::SetUpId::Mirror);
}

MethodRule pair_rule(const Words& words, const method::Stage& stage, const method::SetUp& s) {
    const bool row = stage.pair()->inward() == Direction::Down;
    Pattern picture = Pattern::home(stage.size(), stage.finished());
    picture.place(s.parked, s.parked_cell);
    picture.place(s.partner, s.partner_cell);
    picture.place(Tile::Blank, s.blank_cell);
    return {words(row ? MSG("The last two of a row") : MSG("The last two of a column")),
            words(row ? MSG("Park {0} on {1}’s home. Bring {1} below it. Take the blank round to {0}’s home and turn "
                            "in: slide {0}, then {1}.")
                      : MSG("Park {0} on {1}’s home. Bring {1} to its right. Take the blank round to {0}’s home and "
                            "turn in: slide {0}, then {1}."),
                  s.parked, s.partner),
            picture,
            stage.tiles(),
            {s.blank_cell, s.parked_cell, s.partner_cell}};
}

MethodRule trap_rule(const Words& words, const method::Stage& stage, const method::SetUp& s) {
    Pattern picture = Pattern::home(stage.size(), stage.finished());
    picture.place(s.parked, s.parked_cell);
    picture.place(s.partner, s.blank_cell);
    picture.place(Tile::Blank, s.door_cell);
    std::vector<Cell> route = stage.pair()->escape_route(s.id);
    route.resize(method::big_lap_moves);
    route.insert(route.begin(), s.door_cell);
    return {words(MSG("A trapped tile")),
            words(MSG("If {1} is stuck behind {0}, make a big lap round six cells, starting with {1}. Then a small lap "
                      "the other way parks {0} again. If parking {0} would shut {1} in, take {1} clear first."),
                  s.parked, s.partner),
            picture, stage.tiles(), route};
}

MethodRule stage_rule(const Words& words, const method::Stage& stage) {
    const std::string tiles = tile_list(words, stage.tiles());
    const auto rule = [&](Message<> title, std::string text) {
        return MethodRule{words(title), std::move(text), stage_done_picture(stage), stage.tiles()};
    };
    switch (stage.kind()) {
        case StageKind::OneTile:
            return rule(MSG("One tile"), words(MSG("Take the blank round {0} to the side that faces its home, and "
                                                   "slide it. Repeat. Never move a finished tile."),
                                               tiles));
        case StageKind::LastFour:
            return rule(MSG("The last square"), words(MSG("Take the blank to its corner. If {0} are not home then, "
                                                          "one lap of the square turns them in."),
                                                      tiles));
        case StageKind::Box:
            return rule(MSG("The last box"),
                        words(MSG("Solve what is left as one. Each lap of a square moves its three tiles one place on: "
                                  "choose the square, then the way round.")));
        default:
            return rule(MSG("Tiles that travel together"),
                        words(MSG("Hook {0} one behind another, and run them home as a train."), tiles));
    }
}

}  // namespace

std::vector<MethodRule> rules_in_words(const Words& words, const method::Method& method) {
    std::vector<MethodRule> rules;
    const auto add = [&](MethodRule rule) {
        if (std::ranges::count(rules, rule.title, &MethodRule::title) == 0) rules.push_back(std::move(rule));
    };
    for (const method::Stage& stage : method.stages()) {
        if (stage.pair() == nullptr) {
            add(stage_rule(words, stage));
            continue;
        }
        const method::SetUp& set_up = taught_set_up(stage, method.choice().order);
        add(pair_rule(words, stage, set_up));
        add(trap_rule(words, stage, set_up));
    }
    return rules;
}

}  // namespace fifteen
