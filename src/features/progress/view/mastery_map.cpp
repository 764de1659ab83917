#include <utility>

#include "common/skills/drill_table.hpp"
#include "features/progress/view/progress_screen.hpp"

namespace fifteen::progress {
namespace {

/// Stars and a word carry the standing; the tint only repeats it.
void mastery_square(AppCanvas& canvas, Rect area, const Mastery& mastery, const std::string& title, Requests& out) {
    const Palette& colours = canvas.colours;
    const Words& words = canvas.words;
    const std::string id = "progress.skill." + std::string(drill_names[mastery.skill.drill]) + "." +
                           std::string(family_names[mastery.skill.family]);
    const Touch touch = canvas.touch(id, area);
    if (touch.activated) out.request(StartDrill{choice_of(mastery.skill)});

    const std::array tints{colours.raised.mixed(colours.card, 0.45F), colours.accent.mixed(colours.card, 0.84F),
                           colours.shortcut.mixed(colours.card, 0.8F), colours.best.mixed(colours.card, 0.7F)};
    const int standing = static_cast<int>(mastery.standing);
    canvas.fill(area, tints[standing].mixed(colours.text, touch.hovered ? 0.08F : 0), control_radius);

    Rect inside = area.centred(area.w - 20, title.empty() ? 42 : 48);
    const std::string name = standing_name(words, mastery.standing);
    const std::string tally =
        mastery.recent > 0 ? words(MSG("{0} of {1} at par"), mastery.recent_at_par, mastery.recent) : "";
    if (title.empty()) {
        Rect top = inside.cut_top(22);
        if (mastery.attempts > 0) stars(canvas, top.cut_right(38, 2).centred(38, 11), standing);
        canvas.text(top, name, mastery.attempts > 0 ? Font::SmallBold : Font::Small,
                    mastery.attempts > 0 ? colours.text : colours.muted);
        canvas.text(inside, tally, Font::Small, colours.text.faded(0.75F));
        return;
    }
    canvas.text(inside.cut_top(26), title, Font::Strong);
    if (mastery.attempts > 0) stars(canvas, inside.cut_right(38, 2).centred(38, 11), standing);
    canvas.text(inside, tally.empty() ? name : name + " · " + tally, Font::Small, colours.text.faded(0.75F));
}

/// A row for each pair and a column for each family.
void pair_mastery(AppCanvas& canvas, Rect area, std::span<const Mastery> skills, Requests& out) {
    const auto families = info(Drill::Pair34).families;
    const int rows = std::ranges::count_if(drill_names.values(), is_pair);
    Rect inside = card(canvas, area, 20, 16);
    Rect heads = inside.cut_top(40, 4);
    const Rect names = inside.cut_left(112, 8);
    heads.cut_left(names.w, 8);
    for (const Family family : families) {
        const Rect head = heads.column(static_cast<int>(family), families.size(), 6);
        const std::string name = family_name(canvas.words, family);
        canvas.middle_paragraph(head, name, Font::Tiny, canvas.colours.muted, Align::Centre);
    }
    std::optional<Drill> named_last;
    int row = -1;
    for (const Mastery& mastery : skills) {
        const auto [drill, family] = mastery.skill;
        if (!is_pair(drill)) continue;
        if (std::exchange(named_last, drill) != drill)
            canvas.text(names.row(++row, rows, 6), drill_name(canvas.words, drill), Font::Strong);
        mastery_square(canvas, inside.row(row, rows, 6).column(static_cast<int>(family), families.size(), 6), mastery,
                       "", out);
    }
}

void other_mastery(AppCanvas& canvas, Rect area, std::span<const Mastery> skills, Requests& out) {
    constexpr int columns = 3;
    std::vector<Mastery> others(skills.begin(), skills.end());
    std::erase_if(others, [](const Mastery& mastery) { return is_pair(mastery.skill.drill); });
    canvas.scroll("progress.skills", card(canvas, area, 20, 16), [&](Rect list) {
        Flow flow(list, 60, 6);
        for (const Mastery& mastery : others)
            mastery_square(canvas, flow.place(list.column(0, columns, 6).w), mastery,
                           choice_name(canvas.words, choice_of(mastery.skill)), out);
        return flow.height();
    });
}

}  // namespace

void draw_mastery_map(AppCanvas& canvas, Rect page, std::span<const Mastery> skills, Requests& out) {
    const Words& words = canvas.words;
    Rect top = card(canvas, page.cut_top(84, card_gap), 20, 16);
    const std::string train = words(MSG("Train now"));
    const Rect train_area = top.cut_right(button_width(canvas, train), 16);
    if (button(canvas, "progress.train", train_area.centred(train_area.w, button_height), train, ButtonStyle::Primary))
        out.request(TrainNow{});
    const auto mastered = std::ranges::count(skills, Standing::Mastered, &Mastery::standing);
    canvas.text(top.cut_top(28), words(MSG("{0} of {1} mastered"), mastered, skills.size()), Font::Heading);
    canvas.caption(top, MSG("Pick any square to drill it. Meet par again and again, without hints, to master it."));

    page.h = std::min(page.h, 680.0F);
    pair_mastery(canvas, page.cut_top(page.h * 0.58F, card_gap), skills, out);
    other_mastery(canvas, page, skills, out);
}

}  // namespace fifteen::progress
