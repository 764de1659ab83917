#pragma once

#include <any>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"
#include "toolkit/gestures.hpp"
#include "toolkit/input.hpp"
#include "toolkit/label.hpp"
#include "toolkit/theme.hpp"

namespace fifteen {

struct Surface;

enum class Align { Left, Centre, Right };

/// Text is in the palette's `text` colour unless given another. A line that doesn't fit first takes a smaller font, or
/// in the compact layout a second line if its area has room, and then ends in "…". For our own text that is a fault
/// that the layout tests report; `Shorten` is for text that may be any length, such as a path.
enum class Overflow { Fault, Shorten };

/// Whether Tab stops at a control. Skip only those that have keys of their own.
enum class Tabbing { Stop, Skip };

/// What the pointer and the keyboard did to a control in this frame.
struct Touch {
    bool hovered = false;
    /// The button went down on it in this frame.
    bool pressed = false;
    /// The button went down on it and is not up yet.
    bool held = false;
    /// The button came up after being held, wherever the pointer now is.
    bool released = false;
    /// Clicked, or given Enter or Space while in focus.
    bool activated = false;
    bool focused = false;
};

/// A stretch of a paragraph that is underlined, and shows a note under the pointer.
struct Annotation {
    /// Equal for stretches that mean the same.
    int key = 0;
    /// In bytes of the paragraph.
    std::size_t from = 0;
    std::size_t length = 0;
    Label note;
};
using Annotator = std::function<std::vector<Annotation>(std::string_view paragraph)>;

/// What a screen draws on and takes input from, for one frame, in layout units. Each input event has a frame to
/// itself, and the commands of one frame are applied before the next, so none is ever lost or reordered.
class Canvas {
public:
    Canvas(Surface& surface, const Palette& palette, const Words& wording, Duration time);

    const Words& words;
    const Palette colours;
    const Duration now;
    /// Asked about each paragraph, Markdown's too, as it is drawn.
    Annotator annotator;

    [[nodiscard]] Rect window() const;
    /// The layout for phones and fingers: one column, no key names, and no control smaller than `button_height`.
    [[nodiscard]] bool compact() const;
    [[nodiscard]] bool by_finger() const;
    /// A side of a control: as given, or in the compact layout at least what a finger needs.
    [[nodiscard]] float target(float side) const;

    void fill(Rect area, Colour colour, float radius = 0);
    void outline(Rect area, Colour colour, float radius = 0, float thickness = 2);
    void dashed_outline(Rect area, Colour colour, float radius, float thickness = 3);
    void line(Point from, Point to, Colour colour, float thickness = 1);
    void dashed_line(Point from, Point to, Colour colour, float thickness = 2);
    void polyline(std::span<const Point> points, Colour colour, float thickness = 2);
    /// Convex, with its corners clockwise.
    void polygon(std::span<const Point> corners, Colour colour);
    void disc(Point centre, float radius, Colour colour);
    void arrow(Point from, Point to, Colour colour, float thickness = 6);

    [[nodiscard]] float width(Label label, Font font) const;
    /// From one line of a paragraph to the next.
    [[nodiscard]] float line_height(Font font) const;
    /// One line, centred in the area's height. Returns the width that it took.
    float text(Rect area, Label label, Font font, std::optional<Colour> colour = {}, Align align = Align::Left,
               Overflow overflow = Overflow::Fault);
    /// Small and muted.
    float caption(Rect area, Label label, Align align = Align::Left, Overflow overflow = Overflow::Fault);
    /// Wraps at the area's width, from its top. Returns the height that it took; more than the area's is a fault.
    float paragraph(Rect area, Label label, Font font, std::optional<Colour> colour = {}, Align align = Align::Left);
    /// Cuts a paragraph, and a gap after it, off the top of `rest`.
    void add_paragraph(Rect& rest, float gap, Label label, Font font, std::optional<Colour> colour = {});
    /// The same for a sentence that is one line of this height, except in the compact layout.
    void add_line(Rect& rest, float height, float gap, Label label, Font font, std::optional<Colour> colour = {});
    /// In the middle of the area's height.
    void middle_paragraph(Rect area, Label label, Font font, std::optional<Colour> colour = {},
                          Align align = Align::Left);
    [[nodiscard]] float paragraph_height(float area_width, Label label, Font font) const;
    [[nodiscard]] std::vector<std::string_view> wrap(float area_width, std::string_view text, Font font) const;
    [[nodiscard]] std::vector<Annotation> annotations(std::string_view text) const;
    /// For a part of that text, `offset` bytes in, that has been drawn from the left of `line`.
    void mark_annotations(Rect line, std::string_view part, std::size_t offset, Font font, Colour colour,
                          std::span<const Annotation> marked);
    /// The key of the annotation that was clicked in this frame, outside any control and any overlay.
    [[nodiscard]] std::optional<int> clicked_annotation() const { return clicked_annotation_; }
    /// A number of any size, as on a tile.
    void numeral(Point centre, int value, float size, Colour colour);

    /// Makes the area a control. `id` is unique on the screen, and is how tests find it.
    Touch touch(std::string_view id, Rect area, Tabbing tabbing = Tabbing::Stop);
    [[nodiscard]] Point pointer() const;
    /// Whether the mouse is over the area, or a finger's last tap was in it and on no control.
    [[nodiscard]] bool points_at(Rect area) const;
    /// A finger that drags from here holds the control, where otherwise it would scroll.
    void claim_drags(Rect area, Drags drags);
    [[nodiscard]] bool pointer_moved() const;
    /// Asks to be told of every place that the pointer passes, and not only where it ends up.
    void follow_pointer();
    /// True once for a key press: the first to ask takes it. False under an overlay and while text is being typed.
    bool pressed(KeyPress key);
    /// Gives a control the keyboard focus.
    void focus(std::string_view id);

    /// Clips to the area and scrolls what `draw` puts into the tall rectangle that it is given; `draw` returns the
    /// height that it used. A new `id` starts at the top. In a `fitted` part it asks for that height instead.
    void scroll(std::string_view id, Rect area, const std::function<float(Rect)>& draw);
    /// The same for rows that `draw` cuts off the top, the last of them with this gap after it.
    void scroll_rows(std::string_view id, Rect area, float last_gap, const std::function<void(Rect&)>& draw);
    /// False where scrolling has put the area out of sight, so that long lists can skip it.
    [[nodiscard]] bool visible(Rect area) const;
    /// Scrolls the enclosing `scroll` until the area shows.
    void reveal(Rect area);
    /// The same in the compact layout alone, each time that `value` changes.
    void reveal_on_change(std::string_view id, int value, Rect area);
    /// Tells the enclosing `fitted` part that `given` should be this high: with no height, that it was left over.
    void needs(Rect given, float height = 0);
    /// Draws over everything, and takes all input while it is shown.
    void overlay(const std::function<void()>& draw);
    /// Shows beside the pointer, over everything.
    void tooltip(Label label);

    /// Asks for another frame soon. Without it nothing is drawn until there is input or a job ends.
    void animate();

    /// A widget's own state between frames, such as an open menu. It is forgotten once a frame doesn't ask for it.
    template <class T>
    T& memory(std::string_view id) {
        std::any& slot = memory_slot(id);
        T* const kept = std::any_cast<T>(&slot);
        return kept != nullptr ? *kept : slot.emplace<T>();
    }

    /// For the few widgets that speak to ImGui themselves.
    [[nodiscard]] Surface& surface() const { return surface_; }

private:
    std::any& memory_slot(std::string_view id);
    [[nodiscard]] Font prose_font(Font font) const;
    [[nodiscard]] std::optional<float> two_lines(Rect area, std::string_view whole, Font font, Colour colour,
                                                 Align align);
    float one_line(Rect area, std::string_view text, Font font, Colour colour, Align align, Overflow overflow);
    void scroll_bar(std::string_view id, Rect area, float content, float& offset);

    Surface& surface_;
    std::optional<int> clicked_annotation_;
};

}  // namespace fifteen
