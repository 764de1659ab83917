#include <algorithm>

#include "common/view/coach_marks.hpp"
#include "common/words/coach_words.hpp"
#include "engine/coach/turned.hpp"

namespace fifteen {
namespace {

/// A list to start from: the left column, then the rest of the top row, and so on.
std::string sample_groups(const Board& goal) {
    const Turning back = Turning::to_standard(goal)->inverse();
    const method::Method fringe = *method::Method::of({MethodId::Fringe, Order::Sideways}, goal.size());
    std::vector<std::vector<Tile>> groups;
    for (const method::Stage& stage : fringe.stages()) groups.push_back(back(stage.tiles()));
    return to_string(GroupList::of(std::move(groups)));
}

/// The solved board, each tile in its group's colour. A group at fault alone is marked.
void groups_picture(AppCanvas& canvas, Rect area, const Board& goal, const std::vector<std::vector<Tile>>& groups,
                    std::span<const Tile> at_fault) {
    const Palette& colours = canvas.colours;
    const Size size = goal.size();
    const float pitch = std::min(area.w / static_cast<float>(size.width), area.h / static_cast<float>(size.height));
    const Rect grid = area.centred(pitch * static_cast<float>(size.width), pitch * static_cast<float>(size.height));
    for (int n = 1; n < size.cells(); ++n) {
        const Tile tile = to_tile(n);
        const auto group =
            std::ranges::find_if(groups, [&](const auto& tiles) { return std::ranges::count(tiles, tile) > 0; });
        const Rect cell = grid.row(size.row(goal.cell_of(tile)), size.height)
                              .column(size.column(goal.cell_of(tile)), size.width)
                              .inset(1.5F);
        const bool lit = at_fault.empty() ? group != groups.end() : std::ranges::count(at_fault, tile) > 0;
        const Colour band =
            at_fault.empty() ? colours.bands[(group - groups.begin()) % colours.bands.size()] : colours.slip;
        canvas.fill(cell, lit ? band.faded(0.45F) : colours.raised, pitch / 8);
        canvas.text(cell, std::to_string(n), size.width > 6 || size.height > 6 ? Font::Tiny : Font::SmallBold,
                    colours.text, Align::Centre);
    }
}

/// Returns the list once it is accepted. The draft goes when the dialog closes.
std::optional<MethodChoice> groups_dialog(AppCanvas& canvas, const std::string& id, const Board& goal,
                                          std::optional<std::string>& draft) {
    const Words& words = canvas.words;
    const Size size = goal.size();
    std::optional<MethodChoice> accepted;
    bool cancelled = false;
    const auto draw = [&](Rect inside) {
        canvas.text(inside.cut_top(32, 10), MSG("Your own groups"), Font::Subtitle);
        const Rect foot = canvas.compact() ? Rect{} : inside.cut_bottom(button_height, 12);
        const Rect picture = canvas.compact() ? inside.cut_bottom(220, 12) : inside.cut_right(240, 24);
        canvas.add_paragraph(inside, 12,
                             MSG("Type the tiles in the order in which you bring them home, with “;” between groups. "
                                 "Tiles that you leave out form the last group."),
                             Font::Small, canvas.colours.muted);
        if (auto typed = text_field(canvas, id + ".text", inside.cut_top(button_height, 12), *draft))
            draft = std::move(typed);

        const auto list = GroupList::read(*draft);
        std::optional<MethodChoice> choice;
        std::vector<Tile> at_fault;
        std::string verdict;
        if (!list) {
            verdict = describe(words, list.error());
        } else if (const auto method = coach::method_serving(goal, {.groups = *list})) {
            choice = {.groups = *list};
            verdict = words(MSG("This solves every {0}×{1} board, in {2} {2:stage|stages}."), size.width, size.height,
                            method->stages().size());
        } else {
            at_fault = method.error().group;
            verdict = too_large_text(words, MethodId::Single, size, method.error());
        }
        canvas.add_paragraph(inside, 0, verdict, Font::Small, choice ? canvas.colours.best : canvas.colours.slip);
        canvas.needs(inside);
        groups_picture(canvas, picture, goal, list ? list->groups() : std::vector<std::vector<Tile>>{}, at_fault);

        action_row(canvas, foot, [&](Rect buttons) {
            if (button(canvas, id + ".use", Place::right_of(buttons, 10), MSG("Use these groups"),
                       enabled_if(choice.has_value(), ButtonStyle::Primary), KeyPress{Key::Enter, Held::Control}))
                accepted = choice;
            cancelled = button(canvas, id + ".cancel", Place::right_of(buttons), MSG("Cancel"));
        });
    };
    const bool dismissed = dialog(canvas, 780, canvas.compact() ? 600 : 400,
                                  [&](Rect inside) { stack(canvas, id + ".page", inside, {{inside, draw}}); });
    if (dismissed || cancelled || accepted) draft.reset();
    return accepted;
}

}  // namespace

float method_picker_height(const Canvas& canvas, float row_height) {
    return canvas.compact() ? 2 * button_height + stack_gap : row_height;
}

std::optional<MethodChoice> method_picker(AppCanvas& canvas, std::string_view id, Rect area, MethodChoice current,
                                          const std::optional<Board>& for_goal) {
    const Words& words = canvas.words;
    const std::string name(id);
    const Board goal = for_goal.value_or(Board(canvas.settings.size));
    std::vector<MenuItem> methods;
    for (const MethodId method : method_names.values())
        methods.push_back({method_name(words, method), method_blurb(words, method)});
    const int own = static_cast<int>(methods.size());
    methods.push_back(
        {words(MSG("Your own groups")), words(MSG("Say which tiles go home together, and in what order."))});
    std::vector<MenuItem> orders;
    for (const Order order : order_names.values()) orders.push_back({order_name(words, order)});

    const Rect beside = canvas.compact() ? area.cut_bottom(button_height, stack_gap)
                                         : area.cut_right(std::max(120.0F, (area.w - 8) * 0.4F), 8);
    const auto method =
        dropdown(canvas, name + ".method", area, methods, current.own() ? own : static_cast<int>(current.id));
    const auto order = current.own()
                           ? std::nullopt
                           : dropdown(canvas, name + ".order", beside, orders, static_cast<int>(current.order));
    const bool edit = current.own() && chip(canvas, name + ".edit-groups", beside, MSG("Edit"), Chosen::No);

    auto& draft = canvas.memory<std::optional<std::string>>(name + ".groups");
    if (edit || method == own) {
        const GroupList& last = current.own() ? current.groups : canvas.settings.own_groups;
        draft = last.empty() ? sample_groups(goal) : to_string(last);
        // The key that chose it must not reach the dialog as well.
        canvas.animate();
        return std::nullopt;
    }
    if (draft) return groups_dialog(canvas, name + ".groups", goal, draft);
    if (method) return MethodChoice{static_cast<MethodId>(*method), current.order};
    if (order) return MethodChoice{current.id, static_cast<Order>(*order)};
    return std::nullopt;
}

}  // namespace fifteen
