#include "engine/coach/deal.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

constexpr Size ring_size{2, 2};

bool solved_within(const Board& board, int moves, Tile last) {
    const int bound = tile_distance(board, Board(board.size()));
    if (bound == 0) return true;
    if (bound > moves) return false;
    return std::ranges::any_of(
        board.movable(), [&](Tile tile) { return tile != last && solved_within(board.after(tile), moves - 1, tile); });
}

}  // namespace

LevelRules level_rules(Level level) {
    switch (level) {
        case Level::Novice: return {24, 400};
        case Level::Easy: return {24, 200};
        case Level::Hard: return {50, 150};
        case Level::Expert: return {150, 125};
        case Level::Master: break;
    }
    return {std::nullopt, 125};
}

int move_limit(Level level, int shortest) { return (shortest * level_rules(level).limit_percent + 99) / 100; }

int length_behind(Level level, int limit) {
    return static_cast<int>(std::int64_t{limit} * 100 / level_rules(level).limit_percent);
}

// No 2×2 board is more than 6 moves from solved.
int least_deal_distance(Size size) { return size == ring_size ? 4 : 8; }

Board deal(Level level, Seed seed, Size size) {
    // On 2×2 a walk can only circle, so its length alone would fix the deal.
    const auto walk = size == ring_size ? std::nullopt : level_rules(level).walk;
    const Board goal(size);
    Random random(seed);
    while (true) {
        const Board board = walk ? *goal.after(random_walk(goal, *walk, random)) : random_board(size, random);
        if (!solved_within(board, least_deal_distance(size) - 1, Tile::Blank)) return board;
    }
}

Seed nth_seed(Seed series, std::int64_t n) {
    if (n == 0) return series;
    // Mixing twice keeps the series of nearby seeds apart; 53 bits survive any JSON reader.
    Random mixed(Seed{Random(series).next() + static_cast<std::uint64_t>(n)});
    return Seed{mixed.next() >> 11U};
}

Seed daily_seed(Date date) {
    const std::chrono::year_month_day day(date);
    const std::int64_t digits = static_cast<int>(day.year()) * std::int64_t{10'000} +
                                static_cast<unsigned>(day.month()) * 100 + static_cast<unsigned>(day.day());
    return Seed{static_cast<std::uint64_t>(digits)};
}

}  // namespace fifteen::coach
