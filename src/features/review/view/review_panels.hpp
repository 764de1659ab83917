#pragma once

#include "common/view/app_canvas.hpp"
#include "common/view/transport_bar.hpp"
#include "features/review/review_session.hpp"

/// The parts of the Review screen. The session must have a game.
namespace fifteen::review {

struct View {
    AppCanvas& canvas;
    const ReviewSession& session;
    Commands<ReviewCommand>& out;
};

/// The three tabs.
void draw_findings(const View& view, Rect page);
void draw_story(const View& view, Rect page);
void draw_details(const View& view, Rect page);

/// How the first two tabs share out the page, below their sentence.
struct TabAreas {
    explicit TabAreas(Rect page);
    Rect cards;
    Rect lines;
    Rect game;
};
/// Cuts the tab's sentence off the top of the page.
void draw_sentence(AppCanvas& canvas, Rect& page, const std::string& sentence);
/// The same, to be drawn in a `stack`.
[[nodiscard]] Part sentence_part(AppCanvas& canvas, Rect& page, const std::string& sentence);

inline constexpr float between_sides = 24;
struct SideHeading {
    std::string text;
    Colour colour;
    /// Moves are numbered as in the game.
    int moves_before = 0;
};
/// The player's side and the other: each a heading over a board and a list of phrases, and what is under way.
void draw_sides(const View& view, const SideBySide& lines, Rect area, const SideHeading& yours,
                const SideHeading& other);
/// At the left of a row of buttons, or at the foot of a phone's page.
void draw_lines_transport(const View& view, Rect row, const SideBySide& lines);
/// Three lines high.
[[nodiscard]] float phrase_caption_height(const AppCanvas& canvas);
void draw_phrase_caption(AppCanvas& canvas, std::string_view id, Rect area, const std::string& text);

/// The game's stages, each as wide as its moves; `pitch` is the width of one move.
void draw_stage_band(const View& view, std::span<const Split> stages, Rect band, float pitch, Font font);
/// The splits, or the deal's cost by each method.
void draw_tables(const View& view, Rect area);
/// The move at the cursor, over the graph of the whole game.
void draw_timeline(const View& view, Rect area);

/// What stands in for work that is not done: "Thinking…", or that it failed.
[[nodiscard]] std::string waiting_text(const View& view);

}  // namespace fifteen::review
