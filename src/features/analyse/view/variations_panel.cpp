#include <algorithm>
#include <array>
#include <utility>

#include "features/analyse/view/analyse_screen.hpp"
#include "notation/read.hpp"
#include "puzzle/goal.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::analyse {
namespace {

class VariationsPanel {
public:
    VariationsPanel(AppCanvas& canvas, const AnalyseSession& session, Commands<AnalyseCommand>& out)
        : canvas_(canvas), words_(canvas.words), colours_(canvas.colours), session_(session), out_(out) {}

    void tree(Rect area) {
        canvas_.scroll_rows("analyse.variations", area, 2, [&](Rect& rest) {
            const int shown = session_.variation();
            const bool moved = std::exchange(canvas_.memory<int>("analyse.variation.revealed"), shown) != shown;
            for (const VariationRow& row : session_.variation_rows()) {
                const Rect box = rest.cut_top(canvas_.target(30), 2);
                if (moved && !canvas_.compact() && row.place.variation == shown) canvas_.reveal(box);
                // The rows just out of sight are there for Tab to reach.
                if (canvas_.visible(box.inset(0, -box.h - 2))) tree_row(box, row);
            }
        });
    }

    void tree_card(Rect area) {
        Rect inside = card(canvas_, area, 24, 16);
        const std::string keep = words_(MSG("Keep this solution as a variation"));
        if (button(canvas_, "analyse.keep", inside.cut_bottom(canvas_.target(38), 8), keep,
                   enabled_if(session_.can_keep_solution())))
            push(KeepSolution{});
        const int shown = session_.variation();
        Rect naming = inside.cut_bottom(field_and_button_height(), 8);
        if (button(canvas_, "analyse.drop", beside_field(naming, button_width(canvas_, MSG("Delete"))), MSG("Delete"),
                   enabled_if(shown > 0)))
            push(DropVariation{});
        if (auto name = text_field(canvas_, "analyse.variation.name", naming, session_.variations()[shown].name,
                                   words_(MSG("Name this variation"))))
            push(NameVariation{std::move(*name)});
        canvas_.add_paragraph(inside, 8, advice(), Font::Small, colours_.muted);
        tree(inside);
    }

    void saved_card(Rect area) {
        Rect inside = card(canvas_, area, 24, 16);
        Rect saving = inside.cut_top(field_and_button_height(), 10);
        const Labels labels{MSG("Save"), MSG("Saved")};
        const Rect place =
            beside_field(saving, std::max(button_width(canvas_, labels[0]), button_width(canvas_, labels[1])));
        if (auto name = text_field(canvas_, "analyse.name", saving, session_.name(), words_(MSG("Name this analysis"))))
            push(NameAnalysis{std::move(*name)});
        const bool saved = session_.saved();
        if (button(canvas_, "analyse.save", place, labels[saved ? 1 : 0], enabled_if(!saved, ButtonStyle::Primary),
                   KeyPress{Key::Enter, Held::Control}))
            push(SaveAnalysis{});
        if (session_.saved_analyses().empty()) {
            canvas_.add_paragraph(inside, 0,
                                  MSG("Save the board with all its variations, to open it here another day."),
                                  Font::Small, colours_.muted);
            return canvas_.needs(inside);
        }
        auto& asked = canvas_.memory<std::optional<AnalysisId>>("analyse.deleting");
        canvas_.scroll_rows("analyse.saved", inside, 4, [&](Rect& rest) {
            for (int place_in_list = 0; const Analysis& analysis : session_.saved_analyses()) {
                const Rect box = rest.cut_top(52, 4);
                const std::string id = "analyse.saved." + std::to_string(place_in_list++);
                if (canvas_.visible(box.inset(0, -box.h))) saved_row(id, box, analysis, asked);
            }
        });
    }

private:
    void push(VariationCommand command) { out_.push(std::move(command)); }

    /// A phone has the button under the field.
    [[nodiscard]] float field_and_button_height() const { return canvas_.compact() ? 2 * button_height + 8 : 38; }
    Rect beside_field(Rect& area, float width) const {
        return canvas_.compact() ? area.cut_bottom(button_height, 8) : area.cut_right(width, 8);
    }

    [[nodiscard]] Message<> advice() const {
        if (session_.variations().size() == 1)
            return MSG("Step to any move and slide another tile: the new way is kept here, beside the old one.");
        return session_.finishing() == AnalyseLine::Method
                   ? MSG("A sum is the variation’s own moves plus the method’s finish.")
                   : MSG("A sum is the variation’s own moves plus the shortest finish known.");
    }

    [[nodiscard]] std::string title(int variation) const {
        const VariationTree::Branch& branch = session_.variations()[variation];
        if (!branch.name.empty()) return notation::printable(branch.name);
        if (!branch.parent) return words_(MSG("Main variation"));
        return words_(MSG("Move {0}: tile {1}"), branch.fork + 1, branch.moves.front());
    }

    [[nodiscard]] std::string length(const VariationRow& row) const {
        if (row.finish == 0 || !reaches(row.end, session_.line().goal))
            return words_(MSG("{0} {0:move|moves}"), row.moves);
        const std::string own = words_.count(row.moves) + " + ";
        return row.finish ? own + words_.count(*row.finish) + " = " + words_.count(row.moves + *row.finish) : own + "…";
    }

    void tree_row(Rect box, const VariationRow& row) {
        constexpr int deepest_indent = 4;
        const int variation = row.place.variation;
        const bool shown = variation == session_.variation();
        const Touch touch = canvas_.touch("analyse.variation." + std::to_string(variation), box);
        if (shown || touch.hovered) canvas_.fill(box, colours_.raised, control_radius);
        if (touch.activated) push(ShowVariation{variation});
        Rect inside = box.inset(8, 0);
        if (row.place.depth > 0) {
            inside.cut_left(14.0F * static_cast<float>(std::min(row.place.depth, deepest_indent) - 1));
            const Rect elbow = inside.cut_left(14, 4);
            canvas_.polyline(std::array{Point{elbow.x + 4, elbow.y + 3}, Point{elbow.x + 4, elbow.centre().y},
                                        Point{elbow.right(), elbow.centre().y}},
                             colours_.muted, 1.5F);
        }
        const std::string moves =
            row.best ? words_(MSG_IN("a variation’s length", "best: {0}"), length(row)) : length(row);
        canvas_.text(inside.cut_right(canvas_.width(moves, Font::SmallBold) + 2, 8), moves, Font::SmallBold,
                     row.best ? colours_.best : colours_.muted, Align::Right);
        canvas_.text(inside, title(variation), shown ? Font::Strong : Font::Body, colours_.text, Align::Left,
                     Overflow::Shorten);
    }

    /// Deleting takes a second click, since Undo does not reach the archive.
    void saved_row(const std::string& id, Rect box, const Analysis& analysis, std::optional<AnalysisId>& asked) {
        const bool sure = asked == analysis.id;
        const std::string label = words_(sure ? MSG("Delete for good") : MSG("Delete"));
        const Rect place = box.cut_right(chip_width(canvas_, label), 8);
        if (card_button(canvas_, id, box, control_radius)) push(OpenAnalysis{analysis.id});
        if (chip(canvas_, id + ".delete", place.centred(place.w, canvas_.target(30)), label, chosen_if(sure))) {
            if (sure) push(DeleteAnalysis{analysis.id});
            asked = analysis.id;
        }
        Rect inside = box.inset(8, 4);
        const std::string name = analysis.name.empty() ? to_string(analysis.start) : notation::printable(analysis.name);
        canvas_.text(inside.cut_top(24), name, Font::Body, colours_.text, Align::Left, Overflow::Shorten);
        canvas_.caption(inside,
                        words_(MSG("{0}×{1} · {2} {2:variation|variations}"), analysis.start.size().width,
                               analysis.start.size().height, analysis.variations.size()),
                        Align::Left, Overflow::Shorten);
    }

    AppCanvas& canvas_;
    const Words& words_;
    const Palette& colours_;
    const AnalyseSession& session_;
    Commands<AnalyseCommand>& out_;
};

}  // namespace

void draw_variation_tree(AppCanvas& canvas, Rect area, const AnalyseSession& session, Commands<AnalyseCommand>& out) {
    VariationsPanel(canvas, session, out).tree(area);
}

void draw_variations_panel(AppCanvas& canvas, Rect column, const AnalyseSession& session,
                           Commands<AnalyseCommand>& out) {
    VariationsPanel panel(canvas, session, out);
    Rect rest = column;
    stack(canvas, "analyse.variations.page", column,
          {{rest.cut_top(column.h * 0.58F, 12), [&](Rect area) { panel.tree_card(area); }},
           {rest, [&](Rect area) { panel.saved_card(area); }}});
}

}  // namespace fifteen::analyse
