#pragma once

#include "common/playback.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen {

/// How the buttons are named. `Letters` also steps by Z and Y, for a page whose arrow keys slide tiles.
enum class TransportLabels { Arrows, Words, Letters };

/// `id.back`, `id.show` and `id.forward`, with their keys, Home and End.
std::optional<PlaybackCommand> transport_bar(Canvas& canvas, std::string_view id, Rect row, const Playback& playback,
                                             TransportLabels labels);
std::optional<PlaybackCommand> playback_slider(Canvas& canvas, std::string_view id, Rect area,
                                               const Playback& playback);

}  // namespace fifteen
