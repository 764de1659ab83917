#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "i18n/language.hpp"
#include "records/game.hpp"

namespace fifteen::cli {

/// What the window starts with.
struct Launch {
    /// What `open` read.
    std::optional<Game> game;
    /// Set by `--lang`.
    std::optional<Language> language;
    /// The path that `open` was given, if that is a lesson.
    std::optional<std::string> lesson_file;
};

/// Opens the window and returns the exit code once it closes.
using OpenApp = std::function<int(const Launch&)>;

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Progress bars are drawn on `err` only when it is a terminal.
    bool terminal = false;
};

/// The whole program: runs a subcommand, or calls `open_app`. Returns the exit code.
int run(int argc, char** argv, const OpenApp& open_app);

/// The same on any streams. The arguments come without the program's name.
int run(std::span<const std::string> arguments, const Streams& streams, const OpenApp& open_app);

}  // namespace fifteen::cli
