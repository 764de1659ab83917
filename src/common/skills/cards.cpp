#include "common/skills/cards.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen {

std::vector<Card> cards_from(const coach::Findings& findings, MethodChoice played_by, Timestamp now) {
    std::vector<Card> cards;
    for (const coach::Finding& finding : coach::leading(findings)) {
        if (finding.start.solved() || finding.aim.matches(finding.start)) continue;
        cards.push_back({.board = finding.start,
                         .method = finding.method.value_or(played_by),
                         .loss = finding.saving(),
                         .made = now,
                         .line = CardLine{finding.aim, finding.better.moves}});
    }
    return cards;
}

Task task_of(const Board& start, const CardLine& line, const Board& goal) {
    std::vector<Tile> locked = settled_tiles(start, goal);
    std::erase_if(locked, [&](Tile tile) { return std::ranges::count(line.moves, tile) > 0; });
    return {.start = start, .goal = line.aim, .locked = std::move(locked), .par = static_cast<int>(line.moves.size())};
}

}  // namespace fifteen
