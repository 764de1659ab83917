#include "toolkit/canvas.hpp"
#include "toolkit/imgui_compat.hpp"
#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

float pixel_width(ImFont* font, std::string_view text) {
    if (text.empty()) return 0;
    return font->CalcTextSizeA(size_of(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

/// How many bytes from the start fit; at least one character, so that wrapping always advances.
std::size_t bytes_that_fit(ImFont* font, std::string_view text, float pixels) {
    const char* rest = nullptr;
    font->CalcTextSizeA(size_of(font), std::max(pixels, 1.0F), 0, text.data(), text.data() + text.size(), &rest);
    return rest > text.data() ? static_cast<std::size_t>(rest - text.data()) : first_character(text).bytes;
}

/// Where a line starts, in pixels, for its digits and capitals to be centred on `middle`.
float line_top(ImFont* font, float middle) {
    const ImFontGlyph& one = *glyph_of(font, '1');
    return std::floor(middle - (one.Y0 + one.Y1) / 2 + 0.49F);
}

void record_line(Surface& surface, ImFont* font, std::string_view text, Rect inked, Overflow overflow) {
    FrameRecord& record = *surface.record;
    record.lines.push_back(
        {std::string(text), inked, surface.frame.clip, surface.frame.layer, em_of(size_of(font)) / surface.scale});
    if (overflow == Overflow::Shorten) return;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_character(rest).bytes))
        if (glyph_of(font, first_character(rest).code) == nullptr)
            record.faults.push_back("a glyph is missing in: " + std::string(text));
}

}  // namespace

float Canvas::width(Label label, Font font) const {
    return pixel_width(surface_.fonts[font], label.in(words)) / surface_.scale;
}

float Canvas::line_height(Font font) const {
    return std::round(size_of(surface_.fonts[font]) * (font < Font::Heading ? 1.24F : 1.1F)) / surface_.scale;
}

float Canvas::text(Rect area, Label label, Font font, std::optional<Colour> colour, Align align, Overflow overflow) {
    const std::string_view text = label.in(words);
    if (text.empty()) return 0;
    const Colour ink = colour.value_or(colours.text);
    for (; width(text, font) > area.w + 1; font = *smaller(font)) {
        if (const auto taken = two_lines(area, text, font, ink, align)) return *taken;
        if (overflow == Overflow::Shorten || !smaller(font)) break;
    }
    return one_line(area, text, font, ink, align, overflow);
}

std::optional<float> Canvas::two_lines(Rect area, std::string_view whole, Font font, Colour colour, Align align) {
    const float height = 2 * line_height(font) * (font < Font::Heading ? 0.8F : 0.9F);
    if (!compact() || area.h < height) return std::nullopt;
    const std::vector<std::string_view> rows = wrap(area.w, whole, font);
    const bool parted_at_a_space = rows.size() == 2 && rows[0].size() + rows[1].size() < whole.size();
    if (!parted_at_a_space) return std::nullopt;
    const Rect both = area.centred(area.w, height);
    const float first = one_line(both.row(0, 2), rows[0], font, colour, align, Overflow::Fault);
    return std::max(first, one_line(both.row(1, 2), rows[1], font, colour, align, Overflow::Fault));
}

float Canvas::one_line(Rect area, std::string_view text, Font font, Colour colour, Align align, Overflow overflow) {
    const float room = area.w + 1;
    ImFont* const face = surface_.fonts[font];
    std::string shortened;
    if (width(text, font) > room) {
        if (surface_.record && overflow == Overflow::Fault)
            surface_.record->faults.push_back("too wide: " + std::string(text));
        shortened = text.substr(0, bytes_that_fit(face, text, (area.w - width("…", font)) * surface_.scale));
        text = shortened += "…";
    }
    const float taken = width(text, font);
    const float tall = size_of(face) / surface_.scale;
    const Rect box{area.x + (area.w - taken) * static_cast<float>(align) / 2, area.centre().y - tall / 2, taken, tall};
    if (surface_.record) record_line(surface_, face, text, box.inset(0, tall * 0.15F), overflow);
    if (!visible(box)) return taken;
    const ImVec2 corner{surface_.top_left(box).x, line_top(face, area.centre().y * surface_.scale)};
    ImGui::GetWindowDrawList()->AddText(face, size_of(face), corner, packed(colour), text.data(),
                                        text.data() + text.size());
    return taken;
}

float Canvas::caption(Rect area, Label label, Align align, Overflow overflow) {
    return text(area, label, Font::Small, colours.muted, align, overflow);
}

std::vector<std::string_view> Canvas::wrap(float area_width, std::string_view text, Font font) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view row = text.substr(0, text.find('\n'));
        const std::size_t fits =
            row.empty() ? 0 : bytes_that_fit(surface_.fonts[font], row, area_width * surface_.scale + 0.5F);
        if (fits < row.size()) {
            const std::size_t space = row.rfind(' ', fits);
            row = row.substr(0, space == std::string_view::npos || space == 0 ? fits : space);
        }
        lines.push_back(row);
        text.remove_prefix(row.size());
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

/// Small print is for captions. What has to be read on a phone is of the body's size.
Font Canvas::prose_font(Font font) const {
    if (!compact()) return font;
    return font == Font::Small ? Font::Body : font == Font::SmallBold ? Font::Strong : font;
}

float Canvas::paragraph(Rect area, Label label, Font font, std::optional<Colour> colour, Align align) {
    font = prose_font(font);
    const std::string_view text = label.in(words);
    Rect rest = area;
    const std::vector<Annotation> marked = annotations(text);
    for (const std::string_view row : wrap(area.w, text, font)) {
        const Rect line = rest.cut_top(line_height(font));
        const float spare = line.w - this->text(line, row, font, colour, align);
        mark_annotations(line.moved({spare * static_cast<float>(align) / 2, 0}), row,
                         static_cast<std::size_t>(row.data() - text.data()), font, colour.value_or(colours.text),
                         marked);
    }
    // The last line's leading may hang over.
    if (surface_.record && rest.h < -0.2F * line_height(font))
        surface_.record->faults.push_back("too tall: " + std::string(text));
    return rest.y - area.y;
}

void Canvas::add_paragraph(Rect& rest, float gap, Label label, Font font, std::optional<Colour> colour) {
    rest.cut_top(paragraph(rest, label, font, colour), gap);
}

void Canvas::add_line(Rect& rest, float height, float gap, Label label, Font font, std::optional<Colour> colour) {
    if (compact())
        add_paragraph(rest, gap, label, font, colour);
    else
        text(rest.cut_top(height, gap), label, font, colour);
}

void Canvas::middle_paragraph(Rect area, Label label, Font font, std::optional<Colour> colour, Align align) {
    paragraph(area.centred(area.w, paragraph_height(area.w, label, font)), label, font, colour, align);
}

float Canvas::paragraph_height(float area_width, Label label, Font font) const {
    font = prose_font(font);
    return static_cast<float>(wrap(area_width, label.in(words), font).size()) * line_height(font);
}

void Canvas::numeral(Point centre, int value, float size, Colour colour) {
    if (!visible({centre.x - size, centre.y - size, 2 * size, 2 * size})) return;
    ImFont* const face = surface_.fonts.digits(size * surface_.scale);
    const std::string digits = std::to_string(value);
    const ImVec2 middle = surface_.exact(centre);
    const ImVec2 corner{std::round(middle.x - pixel_width(face, digits) / 2), line_top(face, middle.y)};
    ImGui::GetWindowDrawList()->AddText(face, size_of(face), corner, packed(colour), digits.c_str());
}

}  // namespace fifteen
