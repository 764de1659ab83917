#pragma once

#include <filesystem>
#include <iosfwd>
#include <string_view>

#include "base/result.hpp"
#include "notation/error.hpp"
#include "records/game.hpp"

/// The readers take bytes in any common encoding, and refuse a text that could mean two things.
/// docs/formats.md lists the forms.
namespace fifteen::notation {

template <class T>
using Read = Result<T, ReadError>;

/// Whose direction a move's letter or arrow gives.
enum class Letters { Tile, Blank };

struct ReadOptions {
    /// Settles a flat list or a scramble; a board of another size is refused.
    std::optional<Size> size;
    Letters letters = Letters::Tile;
    /// Which solve to take, from 1, where a timer's list or a link holds several.
    std::optional<int> solve;
};

struct Reading {
    Game game;
    std::vector<Remark> remarks;

    [[nodiscard]] Size size() const { return game.start.size(); }
};

/// One board as a grid, a list or a game id. It need not be solvable.
[[nodiscard]] Read<Board> read_board(std::string_view bytes, std::optional<Size> size = {});

/// Letters (`U2LD`), arrows, words or tile numbers, each checked as legal. An empty text is no moves.
[[nodiscard]] Read<Path> read_moves(std::string_view bytes, const Board& from, Letters letters = Letters::Tile);

/// A goal's name or a board of that size.
[[nodiscard]] Read<Board> read_goal(std::string_view bytes, Size size);

/// `4x4`
[[nodiscard]] Read<Size> read_size(std::string_view text);

/// Anything: a board (a game without moves), a board and its moves, a scramble, a solution, a written game, the command
/// line's JSON, a replay link, a timer's list, or a save file of Simon Tatham's Fifteen.
[[nodiscard]] Read<Reading> read_game(std::string_view bytes, const ReadOptions& options = {});

/// All the bytes, or a refusal as soon as they pass the limit. `name` is for the error.
[[nodiscard]] Read<std::string> read_bytes(std::istream& stream, std::string_view name);
[[nodiscard]] Read<std::string> read_bytes(const std::filesystem::path& file);

/// The bytes as UTF-8 with `\n` line ends, as the readers see them: for showing a file in a text box.
[[nodiscard]] Read<std::string> decode(std::string_view bytes);

/// Any bytes, such as a file's name, as UTF-8 that is safe to show.
[[nodiscard]] std::string printable(std::string_view bytes);

}  // namespace fifteen::notation
