#include "notation/write.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "puzzle/goal.hpp"

namespace fifteen::notation {
namespace {

/// A figure for each move, in lines short enough for an e-mail.
std::string wrapped_figures(const std::vector<Move>& moves, auto figure) {
    constexpr std::size_t line_length = 64;
    std::string text;
    std::size_t line_start = 0;
    for (const Move& move : moves) {
        if (text.size() - line_start >= line_length) {
            text += "\n      ";
            line_start = text.size();
        }
        if (!text.empty()) text += ' ';
        text += std::to_string(figure(move));
    }
    return text;
}

}  // namespace

std::string write_letters(const Board& from, std::span<const Tile> moves, Letters letters) {
    Board board = from;
    std::string text;
    for (auto move = moves.begin(); move != moves.end();) {
        const Direction direction = *board.direction_of(*move);
        int run = 0;
        for (; move != moves.end() && board.direction_of(*move) == direction; ++run) board.slide(*move++);
        text += "ULRD"[static_cast<int>(letters == Letters::Tile ? direction : opposite(direction))];
        if (run > 1) text += std::to_string(run);
    }
    return text;
}

std::string write_tiles(std::span<const Tile> moves) {
    return fmt::to_string(fmt::join(moves | std::views::transform(number), " "));
}

std::string write_size(Size size) { return std::to_string(size.width) + 'x' + std::to_string(size.height); }

std::string write_goal(const Board& goal) {
    const auto name = name_of_goal(goal);
    return name ? std::string(goal_names[*name]) : to_string(goal);
}

std::string write_game(const Game& game) {
    std::string text = std::string(game_heading) + std::to_string(game_format_version) + '\n';
    const auto field = [&](const char* key, std::string_view value) { text += fmt::format("{}: {}\n", key, value); };
    field("board", to_string(game.start));
    field("goal", write_goal(game.goal));
    if (game.method) field("method", to_string(*game.method));
    if (game.method && !game.method->own()) field("order", order_names[game.method->order]);
    field("mode", mode_names[game.mode]);
    field("help", help_names[game.help]);
    if (game.level) field("level", level_names[*game.level]);
    if (game.seed) field("seed", std::to_string(static_cast<std::uint64_t>(*game.seed)));
    if (game.limit) field("limit", std::to_string(*game.limit));
    if (game.limit_basis != LimitBasis::Shortest) field("basis", limit_basis_names[game.limit_basis]);
    if (game.started) field("started", iso_timestamp(*game.started));
    field("length", std::to_string(game.length()));
    if (!game.moves.empty())
        field("moves", wrapped_figures(game.moves, [](const Move& move) { return number(move.tile); }));
    if (game.time() != Duration{})
        field("times", wrapped_figures(game.moves, [](const Move& move) { return move.at.count(); }));
    return text;
}

}  // namespace fifteen::notation
