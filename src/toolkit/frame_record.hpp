#pragma once

#include <string>
#include <vector>

#include "toolkit/rect.hpp"
#include "toolkit/theme.hpp"

namespace fifteen {

/// A `Note` passes over the page, and takes no input.
enum class Layer { Page, Overlay, Note };

/// What a frame showed, so that tests can find controls, read text and judge the layout.
struct FrameRecord {
    struct Item {
        /// A control's id, or a line's text.
        std::string name;
        Rect area;
        /// The part of the window in which it could show.
        Rect clip;
        Layer layer;
        /// Of a line's font.
        float text_size = 0;
    };

    struct Stroke {
        std::vector<Point> points;
        Colour colour;
    };

    std::vector<Item> controls;
    std::vector<Item> lines;
    /// The words that carry a note.
    std::vector<Item> annotated;
    std::vector<Stroke> strokes;
    /// Clipped text and missing glyphs.
    std::vector<std::string> faults;
};

}  // namespace fifteen
