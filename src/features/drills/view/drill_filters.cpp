#include <algorithm>

#include "features/drills/drill_words.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

constexpr float filter_chip_height = 30;
constexpr float filter_chip_gap = 6;

/// The option after the current one; after the last, or any that is not listed, the first.
template <class T>
T next_filter(const std::vector<T>& options, const T& current) {
    const auto at = std::ranges::find(options, current);
    return options.end() - at <= 1 ? options.front() : *(at + 1);
}

float draw_family_filter(AppCanvas& canvas, Rect area, const DrillChoice& choice, DrillCommands& out) {
    std::vector<std::optional<Family>> options{std::nullopt};
    for (const Family family : family_names.values()) options.emplace_back(family);
    if (canvas.pressed(Key::F)) out.push(StartDrill{{choice.drill, next_filter(options, choice.family)}});

    Flow flow(area, filter_chip_height, filter_chip_gap);
    for (const auto& family : options) {
        const std::string id = "drill.family." + std::string(family ? family_names[*family] : "all");
        if (chip(canvas, id, flow, family ? family_name(canvas.words, *family) : canvas.words(MSG("All")),
                 chosen_if(family == choice.family)))
            out.push(StartDrill{{choice.drill, family}});
    }
    return flow.height();
}

/// The nearest par beyond `from`, going by `step`, that some case has.
std::optional<ParRange> next_exact_par(const CaseCensus& census, DrillChoice choice, ParRange all, int from, int step) {
    for (int par = from + step; all.contains(par); par += step) {
        choice.par = {par, par};
        if (census.count(choice) > 0) return choice.par;
    }
    return std::nullopt;
}

float draw_par_filter(AppCanvas& canvas, Rect area, const DrillChoice& choice, const CaseCensus& census,
                      DrillCommands& out) {
    const auto choose = [&](std::optional<ParRange> par) { out.push(StartDrill{{choice.drill, choice.family, par}}); };
    const std::vector<ParRange> bands = census.par_bands(choice.family);
    if (bands.empty()) return 0;
    std::vector<std::optional<ParRange>> options{std::nullopt};
    options.insert(options.end(), bands.begin(), bands.end());
    if (canvas.pressed(Key::B)) choose(next_filter(options, choice.par));

    Flow flow(area, filter_chip_height, filter_chip_gap);
    for (std::size_t i = 0; i < options.size(); ++i) {
        const auto& band = options[i];
        std::string label = band ? std::to_string(band->least) : canvas.words(MSG("Any"));
        if (band && band->most > band->least) label += "–" + std::to_string(band->most);
        if (chip(canvas, "drill.par." + std::to_string(i), flow, label, chosen_if(band == choice.par))) choose(band);
    }

    const ParRange all{bands.front().least, bands.back().most};
    const bool exact = choice.par && choice.par->least == choice.par->most;
    const auto step_to = [&](int step) {
        const int from = exact ? choice.par->least : (all.least + all.most) / 2 - step;
        if (const auto par = next_exact_par(census, choice, all, from, step)) choose(par);
    };
    const std::string unset = canvas.words(MSG("exact"));
    Rect stepper = flow.place(2 * filter_chip_height + canvas.width(unset, Font::SmallBold) + 16);
    if (chip(canvas, "drill.par.less", stepper.cut_left(filter_chip_height), "−", Chosen::No)) step_to(-1);
    if (chip(canvas, "drill.par.more", stepper.cut_right(filter_chip_height), "+", Chosen::No)) step_to(1);
    canvas.text(stepper, exact ? std::to_string(choice.par->least) : unset, Font::SmallBold,
                exact ? canvas.colours.accent_text : canvas.colours.muted, Align::Centre);
    return flow.height();
}

}  // namespace

void draw_drill_filters(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    const Words& words = canvas.words;
    const DrillChoice& choice = session.choice();
    const CaseCensus* census = session.census();
    canvas.scroll_rows("drill.filters", area, 0, [&](Rect& rest) {
        if (is_pair(choice.drill)) {
            canvas.caption(rest.cut_top(20, 4), MSG("Family (F)"));
            rest.cut_top(draw_family_filter(canvas, rest, choice, out), 10);
        }
        if (census != nullptr) {
            const Rect caption = rest.cut_top(20, 4);
            canvas.caption(caption.column(0, 2), MSG("Par (B)"));
            canvas.caption(caption.column(1, 2), words(MSG("{0} {0:case|cases}"), census->count(choice)), Align::Right);
            rest.cut_top(draw_par_filter(canvas, rest, choice, *census, out), 12);
        }
        if (has_recipe(choice.drill)) {
            const Labels rules{MSG("Par: fewest moves"), MSG("Par: the recipe")};
            if (const auto rule = segmented(canvas, "drill.rule", rest.cut_top(34, 10), rules, session.par_rule()))
                out.push(*rule);
        }
        const bool shown = session.other_tiles() == OtherTiles::Shown;
        if (choice.drill != Drill::LastSix &&
            toggle(canvas, "drill.others", rest.cut_top(28), MSG("Show the other tiles (G)"), chosen_if(shown), Key::G))
            out.push(shown ? OtherTiles::Greyed : OtherTiles::Shown);
    });
}

}  // namespace fifteen::drills
