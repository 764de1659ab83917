#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <ostream>
#include <string_view>

#include "i18n/language.hpp"
#include "puzzle/board.hpp"

namespace fifteen {

namespace test {
[[nodiscard]] inline Language russian() { return Language::find("ru").value(); }
}  // namespace test

inline std::ostream& operator<<(std::ostream& out, const Board& board) { return out << to_string(board); }

namespace test {

/// Reads `1 2 3/4 5 0` apart from the product's own readers; throws on anything else.
[[nodiscard]] Board board(std::string_view text);
[[nodiscard]] Path tiles(std::initializer_list<int> numbers);

/// 22 moves from solved.
[[nodiscard]] Board sample_deal();
[[nodiscard]] Path sample_solution();

}  // namespace test
}  // namespace fifteen
