#pragma once

#include "notation/source.hpp"

/// What the writer and the reader of a game's text must agree on.
namespace fifteen::notation {

/// The first line is this and the format's version.
inline constexpr std::string_view game_heading = "Fifteen Coach game, format ";

/// `2026-01-31T18:05:09.250Z`
[[nodiscard]] std::optional<Timestamp> read_timestamp(const std::string& text);

}  // namespace fifteen::notation
