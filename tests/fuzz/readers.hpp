#pragma once

#include <sstream>

#include "fuzz/links.hpp"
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

    if (const auto reading = read_game(bytes, options)) {
        const Game& game = reading->game;
        if (!game.start.after(game.path())) return "a game's moves are legal";
        if (game.goal.size() != game.start.size()) return "the goal has the board's size";
        if (options.size && options.size != game.start.size()) return "a size that was asked for is kept";
        const auto again = read_game(write_game(game));
        if (!again || again->game != game) return "a game reads back as it was written";
        const auto linked = read_game(write_link(game));
        if (!linked || linked->game.start != game.start || linked->game.path() != game.path())
            return "a link reads back";
        for (const Remark& remark : reading->remarks)
            if (remark.text != printable(remark.text)) return "a remark quotes only printable UTF-8";
    } else if (reading.error().text != printable(reading.error().text)) {
        return "an error quotes only printable UTF-8";
    }
    // Random changes to a packed link only break its checksum, so the bytes are also packed as either form's contents.
    if (bytes.starts_with("[\"") || bytes.find(";[") != std::string_view::npos) {
        const std::string inside(bytes);
        const auto replay =
            read_game(bytes[0] == '[' ? link_to(inside) : leaderboard_link(R"("width":3,"height":3)", inside), options);
        if (replay && read_game(write_game(replay->game))->game != replay->game) return "a link's game can be written";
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
