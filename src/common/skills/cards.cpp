#include "common/skills/cards.hpp"

#include <algorithm>

namespace fifteen {

std::vector<Card> cards_from(const Game& game, const coach::Review& review, Timestamp now) {
    constexpr int most_cards = 3;
    // One lone slip is worth a card only where the game had nothing worse.
    constexpr int lone_slip = 2;

    std::vector<Card> cards;
    if (!review.method) return cards;
    for (const coach::Moment& moment : coach::costliest_moments(review, most_cards)) {
        if (!cards.empty() && moment.loss <= lone_slip) break;
        const Board board = game.board_after(moment.first);
        if (board.solved() || std::ranges::find(cards, board, &Card::board) != cards.end()) continue;
        cards.push_back({.board = board, .method = *review.method, .loss = moment.loss, .made = now});
    }
    return cards;
}

}  // namespace fifteen
