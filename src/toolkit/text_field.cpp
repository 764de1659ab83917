#include <imgui.h>
#include <imgui_stdlib.h>

#include "toolkit/imgui_compat.hpp"
#include "toolkit/surface.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {

std::optional<std::string> text_field(Canvas& canvas, std::string_view id, Rect area, const std::string& value,
                                      std::string_view placeholder) {
    Surface& surface = canvas.surface();
    const Palette& colours = canvas.colours;
    const std::string name(id);
    const bool several_lines = area.h >= 60;
    const float line = size_of(surface.fonts[Font::Body]) / surface.scale;
    const Point padding{12, several_lines ? 10 : (area.h - line) / 2};
    if (surface.record) surface.record->controls.push_back({name, area, surface.frame.clip, surface.frame.layer});
    if (surface.frame.layer == surface.frame.top_layer) surface.frame.tab_stops.push_back(name);

    canvas.fill(area, colours.window, control_radius);
    push_font(surface.fonts[Font::Body]);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, surface.snapped(padding));
    ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, 10 * surface.scale);
    const std::array<std::pair<ImGuiCol, Colour>, 5> styles{{{ImGuiCol_FrameBg, {0, 0}},
                                                             {ImGuiCol_ScrollbarBg, {0, 0}},
                                                             {ImGuiCol_ScrollbarGrab, colours.raised},
                                                             {ImGuiCol_Text, colours.text},
                                                             {ImGuiCol_TextSelectedBg, colours.accent.faded(0.35F)}}};
    for (const auto& [slot, colour] : styles) ImGui::PushStyleColor(slot, packed(colour));

    ImGui::SetCursorScreenPos(surface.top_left(area));
    ImGui::SetNextItemWidth(area.w * surface.scale);
    const std::string label = "##" + name;
    if (surface.focus == id && std::exchange(surface.focus_moved, false)) {
        start_typing(label.c_str());
        canvas.animate();
    }
    std::string edited = value;
    const bool changed = several_lines
                             ? ImGui::InputTextMultiline(label.c_str(), &edited, surface.exact({area.w, area.h}))
                             : ImGui::InputText(label.c_str(), &edited);
    const bool active = is_typing_in(label.c_str());
    ImGui::PopStyleColor(static_cast<int>(styles.size()));
    ImGui::PopStyleVar(2);
    ImGui::PopFont();

    // One line has no other use for Enter, so it confirms as Ctrl+Enter does.
    if (!several_lines && surface.focus == id && surface.frame.key == Key::Enter)
        surface.frame.key = KeyPress{Key::Enter, Held::Control};
    if (active) {
        surface.frame.typing = true;
        const float scale = surface.scale;
        surface.frame.entry = {
            name, edited, {area.x * scale, area.y * scale, area.w * scale, area.h * scale}, several_lines};
        surface.focus = id;
    }
    canvas.outline(area, active ? colours.accent_text : colours.muted.faded(0.45F), control_radius, 1.5F);
    if (edited.empty() && several_lines)
        canvas.paragraph(area.inset(padding.x + 2, 8), placeholder, Font::Body, colours.muted);
    if (edited.empty() && !several_lines)
        canvas.text(area.inset(padding.x + 2, 0), placeholder, Font::Body, colours.muted);
    return changed ? std::optional(std::move(edited)) : std::nullopt;
}

std::optional<std::string> clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

}  // namespace fifteen
