#include <algorithm>

#include "common/view/coach_marks.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/finding_words.hpp"
#include "features/review/view/review_panels.hpp"
#include "notation/write.hpp"

namespace fifteen::review {
namespace {

/// The name, then moves, par and, in a timed game, time.
struct SplitColumns {
    SplitColumns(const View& view, Rect row) {
        const bool timed = view.session.game()->time() > Duration{};
        const bool compact = view.canvas.compact();
        if (timed) time = row.cut_right(compact ? 48 : 68);
        const float least = compact ? 34 : (timed ? 48 : 70);
        const auto column = [&](Label heading) {
            return row.cut_right(std::max(least, view.canvas.width(heading, Font::Tiny) + (compact ? 4.0F : 8.0F)));
        };
        par = column(MSG("Par"));
        moves = column(MSG("You"));
        name = row;
    }
    Rect name, moves, par, time;
};

void draw_split(const View& view, Rect row, const Split& split) {
    AppCanvas& canvas = view.canvas;
    const Palette& colours = canvas.colours;
    const SplitColumns columns(view, row);
    const bool ahead = split.state == SplitState::Ahead;
    const auto cell = [&](Rect area, const std::string& value, Font font, Colour colour) {
        canvas.text(area, value, font, colour, Align::Right);
    };
    canvas.line({row.x, row.y}, {row.right(), row.y}, colours.raised);
    canvas.text(columns.name, stage_name(canvas.words, split.group), Font::Body, ahead ? colours.muted : colours.text);
    if (ahead) return;
    // Dots mark the stage in which the game was left.
    cell(columns.moves, std::to_string(split.moves) + (split.state == SplitState::Current ? "…" : ""), Font::Strong,
         split.par > 0 && split.moves > split.par ? colours.slip : colours.text);
    cell(columns.par, par_figure(split), Font::Body, colours.muted);
    if (!columns.time.empty())
        cell(columns.time, split.moves > 0 ? canvas.words.stopwatch(split.time.count()) : "–", Font::Small,
             colours.muted);
}

void draw_splits(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const coach::Review& graded = view.session.review();
    const Colour muted = canvas.colours.muted;
    if (const auto need = view.session.coach().too_large()) {
        const std::string note = too_large_text(canvas.words, view.session.chosen_method().id, graded.size, *need);
        canvas.add_paragraph(area, 2, note, Font::Small, canvas.colours.accent_text);
    }
    if (const auto style = view.session.style())
        canvas.add_paragraph(area, 6, style_text(canvas.words, *style), Font::Small, muted);
    else if (rules_of(graded.method->id).play == StagePlay::Taught)
        canvas.add_paragraph(
            area, 6,
            MSG("Par is the most that the lessons’ steps take if you see each trap coming, so it can often be beaten. Work first on any stage in red."),
            Font::Small, muted);
    if (const auto picked = method_picker(canvas, "review.grade", area.cut_bottom(method_picker_height(canvas, 36), 4),
                                          *graded.method, view.session.game()->goal))
        view.out.push(GradeBy{*picked});
    canvas.caption(area.cut_bottom(20, 6), MSG("Graded by"));

    const SplitColumns head(view, area.cut_top(24, 5));
    canvas.text(head.name, MSG("Stage"), Font::Tiny, muted);
    canvas.text(head.moves, MSG("You"), Font::Tiny, muted, Align::Right);
    canvas.text(head.par, MSG("Par"), Font::Tiny, muted, Align::Right);
    if (!head.time.empty()) canvas.text(head.time, MSG("Time"), Font::Tiny, muted, Align::Right);

    const auto count = static_cast<float>(view.session.splits().size());
    const float height = canvas.compact() ? button_height : std::clamp(area.h / count, 25.0F, 40.0F);
    canvas.scroll("review.splits", area, [&](Rect list) {
        int first_move = 0;
        for (std::size_t i = 0; i < view.session.splits().size(); ++i) {
            const Split& split = view.session.splits()[i];
            const Rect row = list.cut_top(height);
            const int played = view.session.replay().position() - first_move;
            if (canvas.visible(row)) {
                const Touch touch = canvas.touch("review.split." + std::to_string(i), row, Tabbing::Skip);
                if (touch.activated) view.out.push(Seek{first_move});
                if (touch.hovered || (played > 0 && played <= split.moves))
                    canvas.fill(row.inset(-5, 1), canvas.colours.raised.faded(0.6F), 6);
                draw_split(view, row, split);
            }
            first_move += split.moves;
        }
        return height * count;
    });
}

void draw_deal_cost(const View& view, Rect area, MethodChoice choice) {
    AppCanvas& canvas = view.canvas;
    const auto& costs = view.session.costs();
    const auto cost = std::ranges::find(costs, choice, &coach::DealCost::method);
    if (cost == costs.end()) {
        const bool fits = std::ranges::count(view.session.methods(), choice) > 0;
        canvas.text(area, fits ? MSG("…") : MSG("does not fit"), Font::Tiny, canvas.colours.muted, Align::Centre);
        return;
    }
    const std::string id =
        "review.cost." + std::string(method_names[choice.id]) + "." + std::string(order_names[choice.order]);
    const auto& limit = view.session.game()->limit;
    const auto figure_chip = [&](int column, const std::string& name, const std::string& sign, int moves,
                                 Rival::Ties ties) {
        if (chip(canvas, id + name, area.column(column, 2, 2), sign + std::to_string(moves),
                 chosen_if(limit && moves <= *limit)))
            view.out.push(ShowComputer{0, {choice, ties}});
    };
    figure_chip(0, ".plain", "", cost->plain, Rival::Ties::Plain);
    figure_chip(1, ".best", cost->best_exact ? "" : "≤", cost->best, Rival::Ties::Best);
}

void draw_deal_costs(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const int cells = view.session.review().size.cells();
    const char* widest = cells > 25 ? "≤8888" : "≤888";
    const float figures_width = 4 * canvas.target(canvas.width(cells > 16 ? widest : "888", Font::SmallBold) + 14) + 16;
    const bool names_above = std::ranges::any_of(method_names.values(), [&](MethodId id) {
        return canvas.width(method_name(canvas.words, id), Font::Small) + figures_width + 24 > area.w;
    });
    canvas.scroll("review.costs", area, [&](Rect list) {
        const float top = list.y;
        const Rect head = list.cut_top(22, 3).cut_right(figures_width);
        for (const Order order : order_names.values())
            canvas.text(head.column(static_cast<int>(order), 2, 12), order_name(canvas.words, order), Font::Tiny,
                        canvas.colours.muted, Align::Centre);
        for (const MethodId id : method_names.values()) {
            const Rect above = list.cut_top(names_above ? 22 : 0);
            Rect row = list.cut_top(canvas.target(26), 4);
            const Rect figures = row.cut_right(figures_width, 4);
            canvas.text(names_above ? above : row, method_name(canvas.words, id), Font::Small);
            for (const Order order : order_names.values())
                draw_deal_cost(view, figures.column(static_cast<int>(order), 2, 12), {id, order});
        }
        std::string note = canvas.words(MSG(
            "Of each two figures, the left is flawless play, and the right has the best choice at every fork. Pick one to watch it played."));
        if (view.session.game()->limit) note += " " + canvas.words(MSG("Those that are lit win the deal."));
        list.cut_top(4);
        return list.y - top + canvas.paragraph(list, note, Font::Small, canvas.colours.muted);
    });
}

/// A link as wide as its label, cut off the left of the row.
bool link_in_row(AppCanvas& canvas, std::string_view id, Rect& row, std::string_view label) {
    const float width = std::min(canvas.width(label, Font::SmallBold) + 2, canvas.compact() ? 110 : row.w);
    return button(canvas, id, row.cut_left(width, 18), label, ButtonStyle::Link);
}

}  // namespace

void draw_tables(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    Rect inside = card(canvas, area, 24, 14);
    Rect links = inside.cut_bottom(canvas.target(22), 0);
    Rect copies = inside.cut_bottom(canvas.target(22), 4);

    if (session.review().method) {
        const Labels tabs{MSG("Stages"), MSG("This deal by method")};
        if (const auto tab =
                segmented(canvas, "review.table", inside.cut_top(canvas.target(30), 6), tabs, session.table()))
            view.out.push(*tab);
        session.table() == ReviewTable::Stages ? draw_splits(view, inside) : draw_deal_costs(view, inside);
    } else {
        canvas.add_paragraph(
            inside, 0,
            session.review().solvable
                ? MSG("Methods need a goal whose blank is in a corner, so this game is graded by the shortest path alone.")
                : MSG("A board that cannot be solved has no stages."),
            Font::Body, canvas.colours.muted);
        canvas.needs(inside);
    }

    if (link_in_row(canvas, "review.copy", copies, canvas.words(MSG("Copy the game")))) view.out.push(CopyGame{});
    if (session.game()->goal.solved() &&
        link_in_row(canvas, "review.link", copies, canvas.words(MSG("Copy as a link"))))
        view.out.request(CopyText{notation::write_link(*session.game())});
    if (link_in_row(canvas, "review.analyse", links, canvas.words(MSG_IN("link", "Analyse"))))
        view.out.request(OpenAnalyse{*session.game()});
    if (link_in_row(canvas, "review.history", links, canvas.words(MSG("All games"))))
        view.out.request(Show{Page::History});
}

}  // namespace fifteen::review
