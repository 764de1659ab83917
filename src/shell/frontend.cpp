#include "shell/frontend.hpp"

#include "base/result.hpp"
#include "shell/key_rules.hpp"
#include "shell/shell.hpp"
#include "toolkit/imgui_compat.hpp"
#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

constexpr Point least_window{1280, 800};
constexpr Duration animation_frame{8};

/// In steps, so that dragging the window's edge doesn't rebuild the fonts at every pixel.
float scale_for(Point pixels) {
    const float fit = std::min(pixels.x / least_window.x, pixels.y / least_window.y);
    return std::clamp(std::floor(fit * 20 + 0.001F) / 20, 0.4F, 4.0F);
}

void draw_tooltip(Canvas& canvas, const std::string& text) {
    constexpr float widest = 340;
    float width = 0;
    for (const std::string_view row : canvas.wrap(widest, text, Font::Small))
        width = std::max(width, canvas.width(row, Font::Small) + 1);
    const Rect window = canvas.window();
    Rect box{canvas.pointer().x + 14, canvas.pointer().y + 18, width + 20,
             canvas.paragraph_height(width, text, Font::Small) + 14};
    box.x = std::min(box.x, window.right() - box.w - 6);
    if (box.bottom() > window.bottom() - 6) box.y = canvas.pointer().y - box.h - 8;

    // A passing note is no part of the layout that tests judge.
    auto record = std::exchange(canvas.surface().record, std::nullopt);
    canvas.annotator = {};
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("tooltip", nullptr,
                 ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoDecoration |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
    canvas.fill(box, canvas.colours.text, control_radius);
    canvas.paragraph(box.inset(10, 7), text, Font::Small, canvas.colours.window);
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
    display_ = display;
    resize(display.width, display.height);
}

void Frontend::resize(int width, int height) {
    display_.width = width;
    display_.height = height;
    pixels_ = {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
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
    constexpr int most_settling_frames = 4;
    ImGui::SetCurrentContext(context_);
    do {
        std::optional<InputEvent> event;
        if (!queue_.empty()) {
            event = queue_.front();
            queue_.pop_front();
        }
        // The frame after a key lifts it again; the frame after a click shows what it did.
        bool unsettled = frame(event) || (event && !std::holds_alternative<PointerMove>(*event));
        for (int i = 0; unsettled && i < most_settling_frames; ++i) unsettled = frame(std::nullopt);
    } while (!queue_.empty());
}

std::optional<Duration> Frontend::rest() const {
    const Services& services = app_.services();
    if (surface_->frame.animating || !services.requests.empty()) return animation_frame;
    if (!services.next_update) return std::nullopt;
    return std::max(animation_frame, *services.next_update - services.clock.steady());
}

void Frontend::fit_fonts() {
    const float scale = scale_for(pixels_);
    const TextSize size = app_.services().settings.text_size;
    surface_->window = {0, 0, pixels_.x / scale, pixels_.y / scale};
    if (scale == surface_->scale && size == fonts_size_) return;
    surface_->scale = scale;
    fonts_size_ = size;
    surface_->fonts.build(scale, size);
    host_.fonts_built();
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
    io.DisplaySize = {pixels_.x, pixels_.y};
    const Duration time = app_.services().clock.steady();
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
    fit_fonts();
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
    if (!surface.frame.tooltip.empty()) draw_tooltip(canvas, surface.frame.tooltip);
    ImGui::Render();

    std::erase_if(surface.memory, [](auto& entry) { return !entry.second.used; });
    for (auto& [id, entry] : surface.memory) entry.used = false;
    if (std::ranges::count(surface.frame.tab_stops, surface.focus) == 0 && !acted) surface.focus_moved = false;
    if (const auto copied = app_.take_copied()) host_.copy(*copied);
    return acted || surface.frame.top_layer != surface.last_frame.top_layer;
}

}  // namespace fifteen
