#include "common/view/glossary_view.hpp"

#include <algorithm>
#include <utility>

#include "common/words/glossary.hpp"

namespace fifteen {
namespace {

struct GlossaryState {
    bool open = false;
    /// The term that was asked about.
    std::optional<int> term{};
    bool scrolled = false;
};

GlossaryState& glossary_state(Canvas& canvas) { return canvas.memory<GlossaryState>("glossary"); }

void draw_term(AppCanvas& canvas, Rect& rest, int place, GlossaryState& state, Requests& out) {
    constexpr float gap = 16;
    const Term& term = glossary()[place];
    const auto link = MSG_IN("where a term is taught", "Lesson");
    const bool compact = canvas.compact();
    const float link_width = button_width(canvas, link);
    const float name_width = compact ? rest.w - 24 - link_width - gap : 190;
    const float meaning_width = rest.w - 24 - (compact ? 0 : name_width + link_width + 2 * gap);
    const float name_height = canvas.paragraph_height(name_width, term.name, Font::Strong);
    const float meaning_height = canvas.paragraph_height(meaning_width, term.meaning, Font::Body);
    const float height = compact ? name_height + 4 + meaning_height : std::max(name_height, meaning_height);
    const Rect row = rest.cut_top(height + 20, 2);
    if (place == state.term) {
        canvas.fill(row, canvas.colours.raised, control_radius);
        if (!std::exchange(state.scrolled, true)) canvas.reveal(row.inset(0, compact ? -60 : -160));
    }
    Rect inside = row.inset(12, 10);
    Rect head = compact ? inside.cut_top(name_height, 4) : Rect{};
    Rect& top = compact ? head : inside;
    if (button(canvas, "glossary.lesson." + std::to_string(place),
               top.cut_right(link_width, gap).cut_top(canvas.line_height(Font::Body)).inset(0, -4), link,
               ButtonStyle::Link)) {
        out.request(OpenLesson{std::string(term.lesson), std::string(term.step)});
        state.open = false;
    }
    const Annotator annotator = std::exchange(canvas.annotator, {});
    canvas.paragraph(top.cut_left(name_width, gap), term.name, Font::Strong);
    canvas.annotator = annotator;
    canvas.paragraph(inside, term.meaning, Font::Body, canvas.colours.muted);
}

}  // namespace

void annotate_terms(AppCanvas& canvas) {
    canvas.annotator = [&words = canvas.words](std::string_view text) {
        std::vector<Annotation> found;
        for (const auto& [term, from, length] : mentions(words.language(), text))
            found.push_back({term, from, length, glossary()[term].meaning});
        return found;
    };
}

void open_glossary(AppCanvas& canvas) { glossary_state(canvas) = {.open = true}; }

void glossary_dialog(AppCanvas& canvas, Requests& out) {
    GlossaryState& state = glossary_state(canvas);
    if (const auto term = canvas.clicked_annotation()) state = {.open = true, .term = term};
    if (!state.open) return;
    const bool dismissed = dialog(canvas, 900, 680, [&](Rect inside) {
        if (dialog_heading(canvas, "glossary.close", inside, 14, MSG("Glossary"))) state.open = false;
        canvas.scroll_rows("glossary.list", inside, 2, [&](Rect& rest) {
            for (int place = 0; place < std::ssize(glossary()); ++place) draw_term(canvas, rest, place, state, out);
        });
    });
    if (dismissed) state.open = false;
}

}  // namespace fifteen
