#include "common/words/step_sheet.hpp"

#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

constexpr std::string_view sheet_style = R"css(
@page { margin: 14mm }
body { font: 11pt/1.35 system-ui, sans-serif; color: #111; background: #fff; max-width: 190mm; margin: 0 auto; padding: 4mm }
h1 { font-size: 18pt; margin: 0 0 2mm }
h2 { font-size: 12pt; margin: 0 0 1mm }
p { margin: 0 0 1.5mm }
section { display: table; width: 100%; padding: 2.5mm 0; border-top: 1px solid #bbb; break-inside: avoid }
section > div { display: table-cell; vertical-align: top; padding-right: 5mm }
section > div + div { width: 1%; padding: 0 }
svg { display: block }
b { font-size: 13pt; word-spacing: 1mm }
)css";

std::string html_escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        const bool special = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        safe += special ? "&#" + std::to_string(c) + ";" : std::string(1, c);
    }
    return safe;
}

std::string element(const std::string& tag, std::string_view text) {
    return "<" + tag + ">" + html_escaped(text) + "</" + tag + ">";
}

std::string attribute(const std::string& name, int value) { return " " + name + "=\"" + std::to_string(value) + "\""; }

std::string sheet_row(const std::string& words_html, const std::string& picture) {
    return "<section><div>" + words_html + "</div><div>" + picture + "</div></section>\n";
}

}  // namespace

std::string board_svg(const Board& board, const Board& goal, std::span<const Tile> lit) {
    constexpr int pitch = 28;
    constexpr int gap = 2;
    const Size size = board.size();
    const std::vector<Tile> settled = settled_tiles(board, goal);
    const int width = size.width * pitch + gap;
    const int height = size.height * pitch + gap;
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" role="img")" + attribute("width", width) +
                      attribute("height", height) + R"( viewBox="0 0 )" + std::to_string(width) + " " +
                      std::to_string(height) + R"(" font-family="sans-serif" font-size="14" text-anchor="middle">)" +
                      element("title", to_string(board));
    for (int i = 0; i < size.cells(); ++i) {
        const Tile tile = board.at(to_cell(i));
        if (tile == Tile::Blank) continue;
        const int x = size.column(to_cell(i)) * pitch + gap;
        const int y = size.row(to_cell(i)) * pitch + gap;
        const bool is_lit = std::ranges::count(lit, tile) > 0;
        const char* const fill = is_lit ? "#ffd873" : std::ranges::count(settled, tile) > 0 ? "#bfe8cf" : "#f6f3ec";
        // A heavier edge tells the lit tiles apart in black and white too.
        svg += "<rect" + attribute("x", x) + attribute("y", y) + attribute("width", pitch - gap) +
               attribute("height", pitch - gap) + attribute("stroke-width", is_lit ? 2 : 1) +
               R"( rx="4" stroke="#444" fill=")" + fill + "\"/><text" + attribute("x", x + (pitch - gap) / 2) +
               attribute("y", y + 18) + ">" + std::to_string(number(tile)) + "</text>";
    }
    return svg + "</svg>\n";
}

std::string sheet_html(const Words& words, const StepSheet& sheet) {
    std::string steps;
    std::size_t moves = 0;
    for (int step = 1; const coach::Phrase& phrase : sheet.plan) {
        moves += phrase.moves.size();
        const std::string heading = phrase_title(words, phrase);
        const std::string text = phrase_text(words, phrase);
        std::string said = element("h2", std::to_string(step++) + ". " + heading);
        if (text != heading + ".") said += element("p", text);
        said += "<p>" + html_escaped(words(MSG("Slide:"))) + " " + element("b", tiles_in_turn(phrase.moves)) + "</p>";
        steps += sheet_row(said, board_svg(phrase.after(), sheet.goal, phrase.subjects));
    }
    const std::string title = sheet.name.empty() ? words(MSG("Step by step")) : sheet.name;
    const std::string opening =
        element("h1", title) +
        element("p", words(MSG("{0} {0:move|moves} in {1} {1:step|steps}, from the board shown here."), moves,
                           sheet.plan.size())) +
        element("p", words(MSG("Slide the tiles into the empty cell, in the order given. After each step your puzzle "
                               "should match the picture beside it.")));
    return "<!DOCTYPE html>\n<html lang=\"" + std::string(words.language().code()) +
           R"("><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">)" +
           element("title", title) + "<style>" + std::string(sheet_style) + "</style></head><body>\n" +
           sheet_row(opening, board_svg(sheet.start, sheet.goal)) + steps + "</body></html>\n";
}

}  // namespace fifteen
