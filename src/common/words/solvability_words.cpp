#include "common/words/solvability_words.hpp"

namespace fifteen::text {
namespace parity_msg {
namespace {

constexpr Message<> solved{"Solved", "Собрано"};
constexpr Message<> can_be_solved{"Solvable", "Можно собрать"};
constexpr Message<> cannot_be_solved{"Not solvable", "Собрать нельзя"};
constexpr Message<> even{"even", "чётное"};
constexpr Message<> odd{"odd", "нечётное"};
constexpr Message<2> by_inversions{"It has {0} {0:inversion|inversions} (pairs of tiles out of order): an {1} number.",
                                   "Здесь {0} {0:инверсия|инверсии|инверсий} (пары плиток не по порядку) — число {1}."};
constexpr Message<4> by_inversions_and_row{
    "It has {0} {0:inversion|inversions} (pairs of tiles out of order), and the blank is in row {1} from the bottom: {0} + {1} = {2}, an {3} number.",
    "Здесь {0} {0:инверсия|инверсии|инверсий} (пары плиток не по порядку), а пустая клетка — в ряду {1} снизу: {0} + {1} = {2}, число {3}."};
constexpr Message<1> same_parity{"The goal’s is {0} too.", "У цели оно тоже {0}."};
constexpr Message<1> other_parity{"The goal’s is {0}, and no move turns one into the other.",
                                  "У цели оно {0}, а чётность не меняет ни один ход."};
constexpr Message<2> mend{"Lifting out {0} and {1} and swapping them would make it solvable.",
                          "Если вынуть плитки {0} и {1} и поменять их местами, собрать будет можно."};
constexpr std::array<Message<>, 3> goals{
    {{"Standard", "Обычная"}, {"Blank first", "Пустая в начале"}, {"Spiral", "Спираль"}}};

int row_from_bottom(const Board& board) { return board.size().height - board.size().row(board.blank()); }

/// On an odd width no move changes the parity of the inversions; on an even one a change of row does.
int parity_count(const Board& board) {
    return inversions(board) + (board.size().width % 2 == 0 ? row_from_bottom(board) : 0);
}

}  // namespace
}  // namespace parity_msg

std::string solvability_title(const Words& words, const Board& board, const Board& goal) {
    if (board == goal) return words(parity_msg::solved);
    return words(reaches(board, goal) ? parity_msg::can_be_solved : parity_msg::cannot_be_solved);
}

std::string solvability_reason(const Words& words, const Board& board, const Board& goal) {
    const auto parity = [&](const Board& of) {
        return words(parity_msg::parity_count(of) % 2 == 0 ? parity_msg::even : parity_msg::odd);
    };
    const std::string counted =
        board.size().width % 2 == 1
            ? words(parity_msg::by_inversions, inversions(board), parity(board))
            : words(parity_msg::by_inversions_and_row, inversions(board), parity_msg::row_from_bottom(board),
                    parity_msg::parity_count(board), parity(board));
    return counted + ' ' +
           words(reaches(board, goal) ? parity_msg::same_parity : parity_msg::other_parity, parity(goal));
}

std::string mending_text(const Words& words, Swap swap) { return words(parity_msg::mend, swap.first, swap.second); }

std::string goal_name(const Words& words, NamedGoal goal) {
    return words(parity_msg::goals[static_cast<std::size_t>(goal)]);
}

}  // namespace fifteen::text
