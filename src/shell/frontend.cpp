#include "shell/frontend.hpp"

#include "base/result.hpp"
#include "shell/key_rules.hpp"
#include "shell/shell.hpp"
#include "toolkit/imgui_compat.hpp"
#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

constexpr Duration animation_frame{8};

void draw_tooltip(Canvas& canvas, const std::string& text) {
    const Rect window = canvas.window();
    const float widest = std::min(340.0F, window.w - 34);
    const Font font = canvas.compact() ? Font::Body : Font::Small;
    float width = 0;
    for (const std::string_view row : canvas.wrap(widest, text, font))
        width = std::max(width, canvas.width(row, font) + 1);
    Rect box{canvas.pointer().x + 14, canvas.pointer().y + 18, width + 20,
             canvas.paragraph_height(width, text, font) + 14};
    box.x = std::min(box.x, window.right() - box.w - 6);
    // A hand hides what is under the finger.
    const bool above =
        canvas.by_finger() ? canvas.pointer().y - box.h > window.y + 14 : box.bottom() > window.bottom() - 6;
    if (above) box.y = canvas.pointer().y - box.h - 8;

    // A passing note is no part of the layout that tests judge.
    auto record = std::exchange(canvas.surface().record, std::nullopt);
    canvas.annotator = {};
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("tooltip", nullptr,
                 ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoDecoration |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
    canvas.fill(box, canvas.colours.text, control_radius);
    canvas.paragraph(box.inset(10, 7), text, font, canvas.colours.window);
    ImGui::End();
    canvas.surface().record = std::move(record);
}

}  // namespace

Frontend::Frontend(App& app, Host host)
    : app_(app), host_(std::move(host)), context_(ImGui::CreateContext()), surface_(std::make_unique<Surface>()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would need frames while idle.
    io.ConfigInputTextCursorBlink = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui::GetStyle().WindowPadding = {0, 0};
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui::GetStyle().PopupBorderSize = 0;
    connect_clipboard(host_);
}

Frontend::~Frontend() { ImGui::DestroyContext(context_); }

void Frontend::set_display(Display display) {
    display.width = std::max(display.width, 1);
    display.height = std::max(display.height, 1);
    display_ = display;
}

void Frontend::resize(int width, int height) {
    set_display({width, height, display_.density, display_.pointer, display_.covered});
}

void Frontend::push(InputEvent event) {
    // Only hover control needs every place that the pointer passed.
    const bool skippable = !queue_.empty() && std::holds_alternative<PointerMove>(queue_.back()) &&
                           std::holds_alternative<PointerMove>(event) && !surface_->frame.follows_pointer;
    if (skippable) queue_.pop_back();
    queue_.push_back(event);
}

const std::optional<TextEntry>& Frontend::text_entry() const { return surface_->frame.entry; }

bool Frontend::has_dialog() const { return surface_->frame.top_layer == Layer::Overlay; }

void Frontend::start_recording() { surface_->record.emplace(); }

const FrameRecord& Frontend::record() const { return surface_->record.value(); }

float Frontend::scale() const { return surface_->scale; }

void Frontend::run() {
    ImGui::SetCurrentContext(context_);
    const Scaling scaling = scaling_for(display_);
    // A touch that brings on another layout was aimed at the old one.
    const bool relaid = scaling.compact != surface_->compact;
    do {
        std::vector<InputEvent> events;
        if (!queue_.empty()) {
            events = {queue_.front()};
            queue_.pop_front();
            if (display_.pointer == PointerKind::Finger)
                events = gestures_.take(events.front(), surface_->frame.drag_areas, scaling.unit,
                                        app_.services().clock.steady());
            if (relaid) gestures_.cancel();
        }
        if (events.empty()) settle(std::nullopt);
        for (const InputEvent& event : events) settle(event);
    } while (!queue_.empty());
}

void Frontend::settle(const std::optional<InputEvent>& event) {
    constexpr int most_settling_frames = 8;
    // The frame after a key lifts it again; the frame after a click shows what it did.
    bool unsettled = frame(event) || (event && !std::holds_alternative<PointerMove>(*event));
    for (int i = 0; unsettled && i < most_settling_frames; ++i) unsettled = frame(std::nullopt);
    if (surface_->frame.unsettled && surface_->record)
        surface_->record->faults.emplace_back("the layout does not settle");
}

std::optional<Duration> Frontend::rest() const {
    const Services& services = app_.services();
    if (surface_->frame.animating || !services.requests.empty()) return animation_frame;
    if (!services.next_update) return std::nullopt;
    return std::max(animation_frame, *services.next_update - services.clock.steady());
}

void Frontend::fit_display() {
    Surface& surface = *surface_;
    const Scaling scaling = scaling_for(display_);
    const auto units = [&](int pixels) { return static_cast<float>(pixels) / scaling.unit; };
    // The whole window slides up until the field shows over the on-screen keyboard, and stays there until that goes.
    float top = display_.covered > 0 ? surface.window.y : 0;
    if (const auto& entry = surface.frame.entry; entry && display_.covered > 0) {
        const float hidden = entry->area.bottom() / scaling.unit + 8 - units(display_.height - display_.covered);
        top = std::clamp(top - std::min(hidden, entry->area.y / scaling.unit), -units(display_.covered), 0.0F);
    }
    surface.window = {0, top, units(display_.width), units(display_.height)};
    surface.scale = scaling.unit;
    surface.compact = scaling.compact;
    surface.pointer = display_.pointer;

    const std::pair wanted{scaling.type, app_.services().settings.text_size};
    if (std::exchange(fonts_built_, wanted) == wanted) return;
    surface.fonts.build(wanted.first, wanted.second);
    host_.fonts_built();
}

/// A tap on no control leaves the pointer there, and so shows what a mouse would by hovering.
void Frontend::follow_finger(bool acted) {
    Surface::Frame& now = surface_->frame;
    if (now.pan) gestures_.stop_gliding();
    if (gestures_.gliding()) now.animating = true;
    touch_taken_ = touch_taken_ || acted || now.pressed;
    if (!pointer_down_ && std::exchange(touch_taken_, false)) pointer_ = no_pointer;
}

void Frontend::feed_press(KeyPress key) {
    const SlideKeys& slide_keys = app_.services().settings.slide_keys;
    const bool typing = surface_->last_frame.typing;
    if (!typing) key = with_slides_by_place(key, slide_keys);
    if (!key.repeated) press_began_in_field_ = typing;
    if (key.repeated && !(typing ? press_began_in_field_ : may_repeat(key, slide_keys))) {
        letter_taken_ = true;
        return;
    }
    surface_->frame.key = key;
    pointer_idle_ = true;
    letter_fed_ = key.key <= Key::Z && key.held == Held::Nothing;
}

void Frontend::feed(const std::optional<InputEvent>& event) {
    ImGuiIO& io = ImGui::GetIO();
    Surface::Frame& now = surface_->frame;
    // A letter that was taken as a shortcut must not also land in a text field that the shortcut opened.
    if (std::exchange(letter_fed_, false)) letter_taken_ = !surface_->last_frame.key;
    const bool shortcut = event && std::exchange(letter_taken_, false);
    if (event)
        std::visit(Overloaded{
                       [&](KeyPress key) { feed_press(key); },
                       [&](Typed typed) {
                           if (!shortcut || typed.character < 'A') io.AddInputCharacter(typed.character);
                       },
                       [&](PointerMove move) {
                           pointer_ = move.to;
                           now.pointer_moved = true;
                           pointer_idle_ = false;
                       },
                       [&](PointerDown) {
                           pointer_down_ = true;
                           surface_->focus.clear();
                       },
                       [&](PointerUp) { pointer_down_ = false; },
                       [&](Wheel wheel) { now.wheel = wheel.notches; },
                   },
                   *event);
    feed_pointer(io, pointer_, pointer_down_, now.wheel);
    feed_key(io, now.key == KeyPress{Key::Enter, Held::Control} ? std::nullopt : now.key);
    io.DisplaySize = {static_cast<float>(display_.width), static_cast<float>(display_.height)};
    const Duration time = app_.services().clock.steady();
    now.pan = gestures_.pan(time);
    io.DeltaTime = std::clamp(static_cast<float>((time - std::exchange(last_time_, time)).count()) / 1000, 1e-4F, 1.0F);
}

void Frontend::move_focus() {
    Surface& surface = *surface_;
    const std::vector<std::string>& stops = surface.last_frame.tab_stops;
    const auto at = std::ranges::find(stops, surface.focus) - stops.begin();
    const auto count = std::ssize(stops);
    if (at == count && !surface.focus_moved) surface.focus.clear();

    std::optional<KeyPress>& key = surface.frame.key;
    if (key && key->key == Key::Tab && count > 0) {
        const bool back = key->held == Held::Shift;
        surface.focus = stops[back ? (at + count - 1) % count : (at + 1 >= count ? 0 : at + 1)];
        surface.focus_moved = true;
    } else if (key == Key::Escape && !surface.focus.empty()) {
        surface.focus.clear();
        if (surface.last_frame.top_layer == Layer::Overlay) {
            // The same press goes on to close the dialog.
            if (std::exchange(surface.last_frame.typing, false)) stop_typing();
            return;
        }
    } else {
        return;
    }
    key.reset();
    stop_typing();
}

bool Frontend::frame(const std::optional<InputEvent>& event) {
    Surface& surface = *surface_;
    app_.update();
    fit_display();
    surface.last_frame = std::exchange(surface.frame, {.clip = surface.window});
    if (surface.record) surface.record.emplace();
    feed(event);

    ImGui::NewFrame();
    move_focus();
    // The commands of this frame may change the originals while it is drawn.
    const Settings settings = app_.services().settings;
    const Words words = app_.services().words;
    AppCanvas canvas(surface, settings, words, app_.services().clock.steady());
    begin_layer(Layer::Page);
    const bool acted = draw_shell(canvas, app_);
    ImGui::End();
    if (!surface.frame.tooltip.empty() && !pointer_idle_) draw_tooltip(canvas, surface.frame.tooltip);
    ImGui::Render();

    std::erase_if(surface.memory, [](auto& entry) { return !entry.second.used; });
    for (auto& [id, entry] : surface.memory) entry.used = false;
    if (std::ranges::count(surface.frame.tab_stops, surface.focus) == 0 && !acted) surface.focus_moved = false;
    if (const auto copied = app_.take_copied()) host_.copy(*copied);
    const bool changed = acted || surface.frame.top_layer != surface.last_frame.top_layer;
    if (display_.pointer == PointerKind::Finger) follow_finger(changed);
    return changed || surface.frame.unsettled;
}

}  // namespace fifteen
