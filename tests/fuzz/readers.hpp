#pragma once

#include <sstream>

#include "notation/line_reader.hpp"
#include "notation/write.hpp"

namespace fifteen::test {

/// Gives the bytes to every reader. Returns the promise that was broken, or an empty text.
inline std::string_view broken_promise(std::string_view bytes) {
    using namespace notation;
    // The length picks the options, so that a find is a plain file.
    const std::size_t pick = bytes.size() % 8;
    const ReadOptions options{pick == 7 ? std::optional(Size{3, 2}) : std::nullopt,
                              pick == 6 ? Letters::Blank : Letters::Tile};

    if (const auto game = read_game(bytes, options)) {
        if (!game->start.after(game->path())) return "a game's moves are legal";
        if (game->goal.size() != game->start.size()) return "the goal has the board's size";
        if (options.size && options.size != game->start.size()) return "a size that was asked for is kept";
        const auto again = read_game(write_game(*game));
        if (!again || *again != *game) return "a game reads back as it was written";
    } else if (game.error().text != printable(game.error().text)) {
        return "an error quotes only printable UTF-8";
    }
    const Board middle = *read_board("1 2 3/4 0 6/7 5 8");
    if (const auto path = read_moves(bytes, middle, options.letters); path && !middle.after(*path))
        return "moves are legal";
    if (const auto goal = read_goal(bytes, middle.size()); goal && goal->size() != middle.size())
        return "a goal has the size asked for";
    if (const auto size = read_size(bytes); size && !size->valid()) return "a size is valid";

    std::istringstream stream{std::string(bytes)};
    LineReader reader(stream);
    int last = 0;
    while (const auto line = reader.next())
        if (std::exchange(last, line->number) >= line->number) return "lines are numbered in order";
    return {};
}

}  // namespace fifteen::test
