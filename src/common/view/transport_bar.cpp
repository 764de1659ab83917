#include "common/view/transport_bar.hpp"

#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

std::array<std::string, 3> transport_words(const Words& words, const Playback& playback, TransportLabels labels) {
    const bool playing = playback.playing();
    if (labels == TransportLabels::Words)
        return {words(MSG("Back")), words(playing ? MSG("Pause") : MSG_IN("playback", "Play")), words(MSG("Next"))};
    const auto middle = [&](Message<> resting) { return words(playing ? MSG("Pause (Space)") : resting); };
    if (labels == TransportLabels::Letters)
        return {words(MSG("Back (Z)")), middle(MSG("Show (Space)")), words(MSG("Next (Y)"))};
    return {"←", middle(playback.position() == playback.last() ? MSG("Replay (Space)") : MSG("Play (Space)")), "→"};
}

}  // namespace

std::optional<PlaybackCommand> transport_bar(Canvas& canvas, std::string_view id, Rect row, const Playback& playback,
                                             TransportLabels labels) {
    const auto [back, middle, forward] = transport_words(canvas.words, playback, labels);
    const bool letters = labels == TransportLabels::Letters;
    const float side =
        labels == TransportLabels::Arrows ? canvas.target(std::min(64.0F, row.w / 6)) : row.column(0, 3, 8).w;
    const Rect back_area = row.cut_left(side, 8);
    const Rect forward_area = row.cut_right(side, 8);
    const auto style = [](bool useful) { return useful ? ButtonStyle::Plain : ButtonStyle::Dimmed; };
    const int at = playback.position();
    const std::string name(id);

    std::optional<PlaybackCommand> command;
    if (button(canvas, name + ".back", back_area, back, style(at > playback.first()), letters ? Key::Z : Key::Left))
        command = Seek{at - 1};
    if (button(canvas, name + ".show", row, middle, style(playback.first() < playback.last()), Key::Space))
        command = PlayOrPause{};
    if (button(canvas, name + ".forward", forward_area, forward, style(at < playback.last()),
               letters ? Key::Y : Key::Right))
        command = Seek{at + 1};
    if (canvas.pressed(Key::Home)) command = Seek{playback.first()};
    if (canvas.pressed(Key::End)) command = Seek{playback.last()};
    return command;
}

std::optional<PlaybackCommand> playback_slider(Canvas& canvas, std::string_view id, Rect area,
                                               const Playback& playback) {
    const int first = playback.first();
    const auto to = slider(canvas, id, area, playback.position() - first, playback.last() - first);
    return to ? std::optional<PlaybackCommand>(Seek{first + *to}) : std::nullopt;
}

}  // namespace fifteen
