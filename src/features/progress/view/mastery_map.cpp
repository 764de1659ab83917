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

    Rect inside = area.centred(area.w - 20, title.empty() ? 42 : (canvas.compact() ? 58 : 48));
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
    canvas.text(inside.cut_top(canvas.compact() ? 36 : 26), title, Font::Strong);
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
    const int columns = column_count(canvas, area, 3, 280);
    std::vector<Mastery> others(skills.begin(), skills.end());
    // A phone is too narrow for the table of pairs, so it lists them here.
    if (!canvas.compact()) std::erase_if(others, [](const Mastery& mastery) { return is_pair(mastery.skill.drill); });
    canvas.scroll("progress.skills", card(canvas, area, 20, 16), [&](Rect list) {
        Flow flow(list, canvas.compact() ? 66 : 60, 6);
        for (const Mastery& mastery : others)
            mastery_square(canvas, flow.place(list.column(0, columns, 6).w), mastery,
                           choice_name(canvas.words, choice_of(mastery.skill)), out);
        return flow.height();
    });
}

void mastery_summary(AppCanvas& canvas, Rect area, std::span<const Mastery> skills, Requests& out) {
    Rect top = card(canvas, area, 20, 16);
    const Label train = MSG("Train now");
    if (button(canvas, "progress.train", side_button_place(canvas, top, button_width(canvas, train)), train,
               ButtonStyle::Primary))
        out.request(TrainNow{});
    const auto mastered = std::ranges::count(skills, Standing::Mastered, &Mastery::standing);
    canvas.text(top.cut_top(28), canvas.words(MSG("{0} of {1} mastered"), mastered, skills.size()), Font::Heading);
    canvas.add_line(top, top.h, 0,
                    MSG("Pick any square to drill it. Meet par again and again, without hints, to master it."),
                    Font::Small, canvas.colours.muted);
    canvas.needs(top);
}

}  // namespace

void draw_mastery_map(AppCanvas& canvas, Rect page, std::span<const Mastery> skills, Requests& out) {
    Rect rest = page;
    std::vector<Part> parts{
        {rest.cut_top(84, card_gap), [&](Rect area) { mastery_summary(canvas, area, skills, out); }}};
    rest.h = std::min(rest.h, 680.0F);
    if (!canvas.compact())
        parts.push_back(
            {rest.cut_top(rest.h * 0.58F, card_gap), [&](Rect area) { pair_mastery(canvas, area, skills, out); }});
    parts.push_back({rest, [&](Rect area) { other_mastery(canvas, area, skills, out); }});
    stack(canvas, "progress.mastery", page, parts);
}

}  // namespace fifteen::progress
