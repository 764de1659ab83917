#include "shell/shell.hpp"

#include "common/store_words.hpp"
#include "common/view/glossary_view.hpp"
#include "engine/optimal/solver.hpp"
#include "shell/pages.hpp"
#include "shell/sidebar.hpp"
#include "store/archive.hpp"

namespace fifteen {
namespace {

/// A very wide window keeps the page at a width that the eye can take in.
constexpr float widest_page = 1240;

struct BannerAction {
    std::string_view id;
    Message<> label;
    Request request;
};

/// Cuts a warning off the foot of the page. Its buttons go from the right.
void draw_banner(AppCanvas& canvas, Rect& page, const std::string& warning, std::span<const BannerAction> actions,
                 Requests& out) {
    const bool buttons_below = page.w < 420;
    float words_width = page.w - 32;
    if (!buttons_below)
        for (const BannerAction& action : actions) words_width -= button_width(canvas, action.label) + 16;
    const float least = canvas.target(32);
    const float words_height = std::min(page.h * 0.2F, canvas.paragraph_height(words_width, warning, Font::Small));
    const Rect banner =
        page.cut_bottom((buttons_below ? words_height + 8 + least : std::max(least, words_height)) + 16, 8);
    canvas.fill(banner, canvas.colours.slip.mixed(canvas.colours.card, 0.8F), card_radius);
    canvas.outline(banner, canvas.colours.slip, card_radius, 1.5F);
    Rect inside = banner.inset(16, 8);
    Rect below = buttons_below ? inside.cut_bottom(least, 8) : Rect{};
    for (const BannerAction& action : actions) {
        const Rect area = (buttons_below ? below : inside).cut_right(button_width(canvas, action.label), 16);
        if (button(canvas, action.id, area.centred(area.w, least), action.label)) out.request(action.request);
    }
    canvas.scroll(std::string(actions.front().id) + ".words", inside.centred(inside.w, words_height),
                  [&](Rect tall) { return canvas.paragraph(tall, warning, Font::Small); });
}

void draw_warnings(AppCanvas& canvas, Rect& page, const App& app, Requests& out) {
    if (const auto& fault = app.services().archive.warning())
        draw_banner(canvas, page, describe(canvas.words, *fault),
                    std::array{BannerAction{"warning.close", MSG("Close"), DismissWarning{}}}, out);
    if (const auto& cause = app.failure())
        draw_banner(
            canvas, page,
            canvas.words(MSG("The computer could not finish its work. Your games are safe. The cause: {0}"), *cause),
            std::array{BannerAction{"failure.close", MSG("Close"), DismissFailure{}},
                       BannerAction{"failure.retry", MSG("Try again"), TryAgain{}}},
            out);
}

}  // namespace

bool draw_shell(AppCanvas& canvas, App& app) {
    Requests out;
    annotate_terms(canvas);
    Rect rest = canvas.window();
    canvas.fill(rest, canvas.colours.window);
    const Rect sidebar = cut_sidebar(canvas, rest);
    const Point margins = canvas.compact() ? Point{22, 14} : Point{64, 48};
    Rect page = rest.centred(std::min(rest.w - margins.x, widest_page), rest.h - margins.y);

    draw_warnings(canvas, page, app, out);
    const bool acted = info(app.page()).run(canvas, page, app.session(app.page()), out);
    draw_sidebar(canvas, sidebar, {app.page(), app.services().solver.tables_news(), app.notice(), app.celebration()},
                 out);
    if (const auto& celebration = app.celebration()) draw_confetti(canvas, *celebration);
    glossary_dialog(canvas, out);

    for (const Request& request : out.requests) app.apply(request);
    return acted || !out.requests.empty();
}

}  // namespace fifteen
