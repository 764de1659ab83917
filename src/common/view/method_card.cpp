#include "common/view/method_card.hpp"

#include <cmath>

#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/method_rules.hpp"

namespace fifteen {
namespace {

/// The numbers of a larger board would be too small to read in a picture.
constexpr int most_cells_pictured = 25;

method::Method method_to_picture(MethodChoice choice, Size size) {
    if (const auto fitting = method::Method::of(choice, size); fitting && size.cells() <= most_cells_pictured)
        return *fitting;
    if (const auto classic = method::Method::of(choice)) return *classic;
    return *method::Method::of({MethodId::Single, choice.order});
}

void draw_method_rule(AppCanvas& canvas, Rect area, const MethodRule& rule) {
    const bool narrow = area.w < 420;
    Rect top = narrow ? area.cut_top(132, 8) : Rect{};
    const Rect picture = narrow ? top.cut_left(132, 12) : area.cut_left(168, 16).cut_top(168);
    pattern_picture(canvas, picture, rule.picture, rule.wanted, rule.route);
    if (narrow)
        canvas.middle_paragraph(top, rule.title, Font::Strong, canvas.colours.accent_text);
    else
        canvas.add_paragraph(area, 6, rule.title, Font::Strong, canvas.colours.accent_text);
    canvas.add_paragraph(area, 0, rule.text, Font::Body);
    canvas.needs(area, std::max(0.0F, picture.bottom() - area.y) + 8);
}

/// True once it is to close.
bool draw_method_card(AppCanvas& canvas, const method::Method& method, const Board& goal, std::optional<KeyPress> key) {
    constexpr float rule_height = 168;
    constexpr float least_rule_width = 480;
    const std::vector<MethodRule> rules = rules_in_words(canvas.words, method);
    const float rows = std::ceil(static_cast<float>(rules.size()) / 2);
    bool closed = false;
    const bool dismissed =
        dialog(canvas, 1120, canvas.compact() ? canvas.window().h : 132 + rows * (rule_height + 16), [&](Rect inside) {
            const MethodChoice choice = method.choice();
            closed = dialog_heading(
                canvas, "method-card.close", inside, canvas.compact() ? stack_gap : 2,
                choice.own() ? canvas.words(MSG("Your own groups")) : method_name(canvas.words, choice.id), key);
            std::string blurb = choice.own() ? to_string(choice.groups) : method_blurb(canvas.words, choice.id);
            if (!goal.solved())
                blurb =
                    canvas.words(MSG("The pictures show the standard goal. Do the same with this goal’s tiles, "
                                     "towards its blank’s corner."));
            if (canvas.compact())
                return canvas.scroll_rows("method-card.rules", inside, 16, [&](Rect& rest) {
                    canvas.add_paragraph(rest, 18, blurb, Font::Body, canvas.colours.muted);
                    for (int i = 0; i < std::ssize(rules); ++i)
                        fitted(canvas, "method-card.rule." + std::to_string(i), rest,
                               [&](Rect area) { draw_method_rule(canvas, area, rules[i]); });
                });
            canvas.add_paragraph(inside, 18, blurb, Font::Body, canvas.colours.muted);
            const int columns = inside.w >= 2 * least_rule_width ? 2 : 1;
            canvas.scroll_rows("method-card.rules", inside, 16, [&](Rect& rest) {
                Rect row;
                for (int i = 0; i < std::ssize(rules); ++i) {
                    if (i % columns == 0) row = rest.cut_top(rule_height, 16);
                    draw_method_rule(canvas, row.column(i % columns, columns, 24), rules[i]);
                }
            });
        });
    return closed || dismissed;
}

}  // namespace

void method_card_button(AppCanvas& canvas, std::string_view id, const Place& place, const Game& game,
                        std::optional<KeyPress> key) {
    const std::string own_id = std::string(id) + ".method-card";
    bool& open = canvas.memory<bool>(own_id + ".open");
    if (button(canvas, own_id, place, key ? MSG("Method card (M)") : MSG("Method card"), ButtonStyle::Plain, key))
        open = true;
    if (open && draw_method_card(canvas, method_to_picture(canvas.settings.method, game.start.size()), game.goal, key))
        open = false;
}

}  // namespace fifteen
