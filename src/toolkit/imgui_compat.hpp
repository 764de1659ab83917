#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "toolkit/input.hpp"

/// Everything that differs between ImGui versions (1.87 replaced the input arrays by events, and 1.92 rasterises
/// glyphs as they are drawn), or is internal to ImGui.
namespace fifteen {

/// The keys that ImGui's text fields need; all others are read by the canvas alone.
inline constexpr std::pair<Key, ImGuiKey> editing_keys[] = {
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
};

/// Makes this the one key that is down.
inline void feed_key(ImGuiIO& io, std::optional<KeyPress> press) {
    const bool control = press && (press->held == Held::Control || press->held == Held::ControlShift);
    const bool shift = press && (press->held == Held::Shift || press->held == Held::ControlShift);
#if IMGUI_VERSION_NUM < 18900
    io.KeyCtrl = control;
    io.KeyShift = shift;
    for (const auto& [key, theirs] : editing_keys) {
        io.KeyMap[theirs] = static_cast<int>(key);
        io.KeysDown[static_cast<int>(key)] = press && press->key == key;
    }
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    for (const auto& [key, theirs] : editing_keys) io.AddKeyEvent(theirs, press && press->key == key);
#endif
}

inline void feed_pointer(ImGuiIO& io, Point at, bool down, float wheel) {
#if IMGUI_VERSION_NUM < 18900
    io.MousePos = {at.x, at.y};
    io.MouseDown[0] = down;
    io.MouseWheel = wheel;
#else
    io.AddMousePosEvent(at.x, at.y);
    io.AddMouseButtonEvent(0, down);
    io.AddMouseWheelEvent(0, wheel);
#endif
}

/// `host` has `paste()` and `copy(text)`, and outlives the context.
template <class Clipboard>
void connect_clipboard(Clipboard& host) {
    // ImGui wants a pointer that stays good after the call.
    static std::optional<std::string> pasted;
#if IMGUI_VERSION_NUM < 19110
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &host;
    io.GetClipboardTextFn = [](void* own) {
        pasted = static_cast<Clipboard*>(own)->paste();
        return pasted ? pasted->c_str() : nullptr;
    };
    io.SetClipboardTextFn = [](void* own, const char* text) { static_cast<Clipboard*>(own)->copy(text); };
#else
    static const auto own = [] { return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData); };
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &host;
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        pasted = own()->paste();
        return pasted ? pasted->c_str() : nullptr;
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { own()->copy(text); };
#endif
}

/// ImGui's own call for this needs its keyboard navigation, which would take the arrow keys from the board.
inline void start_typing(const char* label) {
#if IMGUI_VERSION_NUM < 18950
    GImGui->NavActivateInputId = ImGui::GetID(label);
#else
    GImGui->NavActivateId = ImGui::GetID(label);
    GImGui->NavActivateFlags = ImGuiActivateFlags_PreferInput;
#endif
}

inline bool is_typing_in(const char* label) { return ImGui::GetActiveID() == ImGui::GetID(label); }

inline void stop_typing() { ImGui::ClearActiveID(); }

/// The height of its line in pixels.
inline float size_of(const ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
    return font->FontSize;
#else
    return font->LegacySize;
#endif
}

/// Null if the font lacks it.
inline const ImFontGlyph* glyph_of(ImFont* font, char32_t code) {
#if IMGUI_VERSION_NUM < 19200
    return font->FindGlyphNoFallback(static_cast<ImWchar>(code));
#else
    return font->GetFontBaked(font->LegacySize)->FindGlyphNoFallback(static_cast<ImWchar>(code));
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(font);
#else
    ImGui::PushFont(font, font->LegacySize);
#endif
}

/// Empties the atlas, to be filled and then finished.
inline void start_atlas(ImFontAtlas& atlas) {
#if IMGUI_VERSION_NUM < 19200
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
#else
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    atlas.ClearFonts();
#endif
}

inline void finish_atlas([[maybe_unused]] ImFontAtlas& atlas) {
#if IMGUI_VERSION_NUM < 19200
    atlas.Build();
    // The atlas keeps a copy of the font file for each size, and needs none of them now.
    atlas.ClearInputData();
#endif
}

struct Character {
    char32_t code;
    std::size_t bytes;
};

/// Of text that is not empty. A malformed sequence counts as one character.
inline Character first_character(std::string_view text) {
    unsigned code = 0;
    const int bytes = ImTextCharFromUtf8(&code, text.data(), text.data() + text.size());
    return {code, std::clamp<std::size_t>(bytes, 1, text.size())};
}

}  // namespace fifteen
