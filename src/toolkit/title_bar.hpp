#pragma once

#include "toolkit/canvas.hpp"

namespace fifteen {

/// A page's top row. Controls and tabs fill it from the right, and the title comes last, into what is left.
class TitleBar {
public:
    /// Cuts the row, and a gap, off the page.
    TitleBar(Canvas& canvas, Rect& page, float gap = 20);

    /// `draw` takes each control's area from the place. In the compact layout, if they do not all fit, they are behind
    /// the button `title.menu`.
    void controls(const std::function<void(const Place&)>& draw, float gap = 8);
    /// Where the row is too narrow for them, this cuts one of their own off the page.
    [[nodiscard]] Place tabs();

    /// Which text may be any length, and so may end in "…".
    enum class Long { Neither, Title, Subtitle };
    void title(Label title, Label subtitle = {}, Long which = Long::Neither);

private:
    Canvas& canvas_;
    Rect& page_;
    Rect row_;
};

}  // namespace fifteen
