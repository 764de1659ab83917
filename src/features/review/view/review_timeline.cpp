#include "common/view/coach_marks.hpp"
#include "common/words/coach_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {
namespace {

/// A long game's graph is worth keeping between frames.
struct KeptGraph {
    std::optional<int> revision;
    std::array<Colour, 2> palette;
    DistanceGraph graph;
};

DistanceGraph& kept_graph(const View& view) {
    auto& kept = view.canvas.memory<KeptGraph>("review.kept-graph");
    const std::array palette{view.canvas.colours.best, view.canvas.colours.slip};
    if (kept.revision != view.session.revision() || kept.palette != palette)
        kept = {view.session.revision(), palette, graph_of(view.canvas.colours, view.session.review())};
    return kept.graph;
}

void pause_sign(AppCanvas& canvas, Point centre) {
    for (const float x : {-4.0F, 1.0F}) canvas.fill({centre.x + x, centre.y - 5, 3, 10}, canvas.colours.accent_text, 1);
}

void draw_move(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const int played = view.session.replay().position();
    if (played == 0 || played > view.session.review().length()) {
        std::string help =
            canvas.words(canvas.by_finger()
                             ? MSG("Step through the game with the buttons, or drag along the graph.")
                             : MSG("Step through the game with ← and →, play it with Space, or drag along the graph."));
        if (view.session.review().shortest.exact())
            help += " " + canvas.words(MSG("The dashed line is the shortest path."));
        return canvas.needs(area, canvas.paragraph(area, help, Font::Small, canvas.colours.muted));
    }
    const coach::GradedMove& step = view.session.review().steps[played - 1];
    std::vector<std::string> sentences = step_sentences(canvas.words, step);
    const auto& pauses = view.session.pauses();
    if (const auto pause = std::ranges::find(pauses, played - 1, &coach::Pause::step); pause != pauses.end()) {
        const std::chrono::duration<double> seconds = pause->length;
        sentences.insert(sentences.begin(),
                         canvas.words(MSG("You paused for {0} s before it."), canvas.words.decimal(seconds.count())));
    }
    Rect label =
        canvas.compact()
            ? area.cut_top(48, 4)
            : area.cut_left(canvas.width(mark_title(canvas.words, coach::Mark::OffMethod), Font::SmallBold) + 30, 10);
    pill(canvas, label.cut_top(24, 4), mark_title(canvas.words, step.mark()), colour_of(canvas.colours, step.mark()),
         canvas.colours.on_verdict);
    canvas.text(label.cut_top(20), step_title(canvas.words, step), Font::SmallBold);

    // The last sentence gives figures that the graph shows too, so it may yield its place.
    std::string story;
    for (const std::string& sentence : sentences) {
        const std::string longer = std::string(story).append(story.empty() ? "" : " ").append(sentence);
        const bool dispensable = &sentence == &sentences.back() && step.grade.cost && !story.empty();
        if (!dispensable || canvas.compact() || canvas.paragraph_height(area.w, longer, Font::Small) <= area.h + 1)
            story = longer;
    }
    canvas.scroll("review.move." + std::to_string(played), area,
                  [&](Rect tall) { return canvas.paragraph(tall, story, Font::Small); });
}

void draw_graph_caption(const View& view, Rect row) {
    AppCanvas& canvas = view.canvas;
    using coach::Mark;
    const coach::Review& graded = view.session.review();
    const bool exact = optimal::always_exact(graded.size) || graded.balance;
    std::vector<Mark> marks{Mark::Best, Mark::Slip};
    if (graded.method && exact) marks = {Mark::Best, Mark::Shortcut, Mark::Method, Mark::Slip};
    if (graded.method && !exact) marks = {Mark::OnMethod, Mark::OffMethod};
    std::vector<LegendEntry> entries;
    entries.reserve(marks.size());
    for (const Mark mark : marks) entries.push_back({mark_name(canvas.words, mark), colour_of(canvas.colours, mark)});
    if (canvas.compact()) {
        const auto half = std::min<std::size_t>(2, entries.size());
        legend(canvas, row.cut_bottom(18), std::span(entries).subspan(half));
        legend(canvas, row.cut_bottom(18), std::span(entries).first(half));
    } else {
        row.cut_right(legend(canvas, row, entries));
    }
    if (!view.session.pauses().empty() && !canvas.compact()) {
        row.cut_right(canvas.caption(row, MSG("long pause"), Align::Right), 6);
        pause_sign(canvas, row.cut_right(8, 8).centre());
    }
    canvas.caption(row, exact ? MSG("Moves still needed") : MSG_IN("review", "Moves still needed, at least"),
                   Align::Left, Overflow::Shorten);
}

void draw_pauses(const View& view, Rect area, float pitch) {
    AppCanvas& canvas = view.canvas;
    float clear_from = 0;
    for (const coach::Pause& pause : view.session.pauses()) {
        const Point centre{area.x + pitch * static_cast<float>(pause.step), area.bottom() - 8};
        if (centre.x < clear_from) continue;
        clear_from = centre.x + 12;
        pause_sign(canvas, centre);
        if (!canvas.points_at({centre.x - 6, centre.y - 8, 12, 16})) continue;
        const std::chrono::duration<double> seconds = pause.length;
        canvas.tooltip(canvas.words(MSG("A long pause: {0} s"), canvas.words.decimal(seconds.count())));
    }
}

}  // namespace

void draw_timeline(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    Rect inside = card(canvas, area, 24, 14);
    // On a phone the words come under the graph, which must not move under the finger as they change.
    Rect words = inside;
    if (canvas.compact())
        inside = words.cut_top(session.review().solvable ? 160 : button_height, 8);
    else
        words = inside.cut_top(canvas.line_height(Font::Small) * 3, 8);
    draw_move(view, words);
    if (!session.review().solvable) {
        const Rect track = inside.centred(inside.w, 24);
        if (const auto command = playback_slider(canvas, "review.graph", track, session.replay()))
            view.out.push(*command);
        return;
    }
    draw_graph_caption(view, inside.cut_top(canvas.compact() ? 54 : 18, 8));
    const Rect band = inside.cut_bottom(20, 6);

    DistanceGraph& graph = kept_graph(view);
    graph.cursor = session.replay().position();
    graph.least_moves = session.replay().last();
    if (const auto moves = distance_graph(canvas, "review.graph", inside, graph)) view.out.push(Seek{*moves});
    const float pitch = inside.w / static_cast<float>(graph.moves_shown());
    draw_pauses(view, inside, pitch);
    draw_stage_band(view, session.splits(), band, pitch, Font::TinyBold);
}

}  // namespace fifteen::review
