#include "common/words/solvability_words.hpp"

namespace fifteen {
namespace {

constexpr std::array<Message<>, 3> goals{{MSG_IN("goal", "Standard"), MSG("Blank first"), MSG("Spiral")}};

int row_from_bottom(const Board& board) { return board.size().height - board.size().row(board.blank()); }

/// On an odd width no move changes the parity of the inversions; on an even one a change of row does.
int parity_count(const Board& board) {
    return inversions(board) + (board.size().width % 2 == 0 ? row_from_bottom(board) : 0);
}

}  // namespace

std::string solvability_title(const Words& words, const Board& board, const Board& goal) {
    if (board == goal) return words(MSG("Solved"));
    return words(reaches(board, goal) ? MSG("Solvable") : MSG("Not solvable"));
}

std::string solvability_reason(const Words& words, const Board& board, const Board& goal) {
    const auto parity = [&](const Board& of) { return words(parity_count(of) % 2 == 0 ? MSG("even") : MSG("odd")); };
    const std::string counted =
        board.size().width % 2 == 1
            ? words(MSG("It has {0} {0:inversion|inversions} (pairs of tiles out of order): an {1} number."),
                    inversions(board), parity(board))
            : words(MSG("It has {0} {0:inversion|inversions} (pairs of tiles out of order), and the blank is "
                        "in row {1} from the bottom: {0} + {1} = {2}, an {3} number."),
                    inversions(board), row_from_bottom(board), parity_count(board), parity(board));
    return counted + ' ' +
           words(reaches(board, goal) ? MSG("The goal’s is {0} too.")
                                      : MSG("The goal’s is {0}, and no move turns one into the other."),
                 parity(goal));
}

std::string mending_text(const Words& words, Swap swap) {
    return words(MSG("Lifting out {0} and {1} and swapping them would make it solvable."), swap.first, swap.second);
}

std::string goal_name(const Words& words, NamedGoal goal) { return words(goals[static_cast<std::size_t>(goal)]); }

}  // namespace fifteen
