#include "common/view/coach_marks.hpp"
#include "common/words/level_words.hpp"
#include "features/play/view/practice_views.hpp"

namespace fifteen::play {
namespace {

template <class T>
void option_menu(const PracticeView& view, std::string_view id, Rect area, T Settings::* setting,
                 std::initializer_list<Message<>> choices) {
    std::vector<MenuItem> items;
    for (const auto& choice : choices) items.push_back({view.canvas.words(choice)});
    if (const auto picked = dropdown(view.canvas, id, area, items, static_cast<int>(view.canvas.settings.*setting)))
        change_setting(view.canvas, view.out, setting, static_cast<T>(*picked));
}

void deal_options(const PracticeView& view, Rect row) {
    AppCanvas& canvas = view.canvas;
    const Settings& settings = canvas.settings;
    std::vector<MenuItem> levels;
    for (const Level level : level_names.values()) levels.push_back({level_name(canvas.words, level)});
    if (const auto picked =
            dropdown(canvas, "play.level", row.column(0, 2, 8), levels, static_cast<int>(settings.level)))
        view.out.push(NewDeal{static_cast<Level>(*picked), settings.size});
    if (const auto picked = size_picker(canvas, "play.size", row.column(1, 2, 8), settings.size))
        view.out.push(NewDeal{settings.level, *picked});
}

void given_deal(const PracticeView& view, Rect row) {
    AppCanvas& canvas = view.canvas;
    auto& text = canvas.memory<std::string>("play.given-text");
    if (button(canvas, "play.given.start", Place::right_of(row, 8), MSG_IN("a typed deal", "Play"),
               enabled_if(!text.empty()), KeyPress{Key::Enter, Held::Control})) {
        view.out.push(PlayText{text});
        canvas.memory<bool>("play.options-open") = false;
    }
    if (auto typed = text_field(canvas, "play.given", row, text)) text = std::move(*typed);
}

}  // namespace

void draw_practice_options(const PracticeView& view, Rect panel) {
    AppCanvas& canvas = view.canvas;
    const Settings& settings = canvas.settings;
    Rect inside = card(canvas, panel, 24, 20);
    const float option_height = canvas.target(36);
    const auto row = [&](Label caption, float height = 0) {
        canvas.add_line(inside, 22, 4, caption, Font::Small, canvas.colours.muted);
        return inside.cut_top(std::max(height, option_height), 18);
    };
    canvas.text(inside.cut_top(30, 14), MSG("Options"), Font::Subtitle);
    deal_options(view, row(MSG("Deal a new board of this level and size")));
    const auto seed = view.session.coached().game().seed;
    given_deal(view, row(seed ? canvas.words(MSG("Or give a seed or a board. This deal is {0}"),
                                             std::to_string(static_cast<std::uint64_t>(*seed)))
                              : canvas.words(MSG("Or give a seed or a board"))));
    if (const auto picked =
            method_picker(canvas, "play", row(MSG("Your method"), method_picker_height(canvas, 0)), settings.method))
        change_setting(canvas, view.out, &Settings::method, *picked);
    if (!canvas.by_finger())
        setting_choice(canvas, view.out, "play.arrows", row(MSG("An arrow key moves")), &Settings::arrow_keys,
                       {MSG("The tile"), MSG("The blank")});
    if (settings.play_view == PlayView::Guide) {
        setting_choice(canvas, view.out, "play.fading", row(MSG("The guide")), &Settings::fading,
                       {MSG("Says less as I learn"), MSG("Always shows the route")});
    } else {
        option_menu(view, "play.coaching", row(MSG("The coach")), &Settings::coaching,
                    {MSG("Coach: says nothing"), MSG("Coach: slips only"), MSG("Coach: every move"),
                     MSG("Coach: stop me at a slip")});
        option_menu(view, "play.advice", inside.cut_top(option_height, 8).moved({0, -10}), &Settings::hint_source,
                    {MSG("Hints: the method"), optimal::always_exact(view.session.coached().game().start.size())
                                                   ? MSG("Hints: shortest path")
                                                   : MSG("Hints: best path known")});
    }
    action_row(canvas, inside, Edge::Foot, 0, [&](Rect foot) {
        if (button(canvas, "play.options.done", foot, MSG("Back to the game (Esc)")))
            canvas.memory<bool>("play.options-open") = false;
    });
    canvas.needs(inside, -18);
}

}  // namespace fifteen::play
