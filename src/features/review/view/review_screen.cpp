#include "features/review/view/review_screen.hpp"

#include <algorithm>

#include "common/take_away.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/finding_words.hpp"
#include "common/words/level_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {
namespace {

/// `Hard · 30 over the limit of 54 · shortest 36`.
std::string result_details(const Words& words, const Game& game, const coach::Review& graded) {
    std::vector<std::string> parts;
    if (game.level && game.mode != Mode::Speed) parts.push_back(level_name(words, *game.level));
    if (game.limit && game.length() > *game.limit)
        parts.push_back(words(MSG("{0} over the limit of {1}"), game.length() - *game.limit, *game.limit));
    else if (game.limit)
        parts.push_back(words(game.finished() ? MSG("within the limit of {0}") : MSG("limit {0}"), *game.limit));
    if (const auto shortest = graded.shortest.exact(); shortest && *shortest > 0)
        parts.push_back(words(MSG_IN("a review’s heading", "shortest {0}"), *shortest));
    else if (!shortest && graded.shortest.upper && !optimal::always_exact(graded.size))
        parts.push_back(words(MSG("best known {0}"), *graded.shortest.upper));
    std::string text;
    for (const std::string& part : parts) text += (text.empty() ? "" : " · ") + part;
    return text;
}

/// The better line of the finding on show, or the computer's.
std::optional<std::span<const coach::Phrase>> sheet_on_show(const ReviewSession& session) {
    std::span<const coach::Phrase> plan;
    if (session.tab() == ReviewTab::Findings && session.finding() != nullptr) plan = session.finding()->better.plan;
    if (session.tab() == ReviewTab::Computer && session.story()) plan = session.story()->computers.plan;
    return plan.empty() ? std::nullopt : std::optional(plan);
}

void draw_heading(const View& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const Game& game = *view.session.game();
    TitleBar bar(canvas, page, 10);
    const Labels tabs{MSG("Findings"), MSG("The computer"), MSG("Details")};
    if (const auto tab = segmented(canvas, "review.tab", bar.tabs(), tabs, view.session.tab())) view.out.push(*tab);
    const auto sheet = sheet_on_show(view.session);
    bar.controls([&](const Place& place) {
        if (sheet && button(canvas, "review.sheet", place, MSG("Step sheet")))
            view.out.request(
                save_sheet(canvas.words, {{}, sheet->front().before, game.goal, {sheet->begin(), sheet->end()}}));
    });
    bar.title(result_title(canvas.words, game), result_details(canvas.words, game, view.session.review()),
              TitleBar::Long::Subtitle);
}

}  // namespace

TabAreas::TabAreas(Rect page) {
    constexpr float gap = 12;
    page.h = std::min(page.h, page.w * 0.72F);
    cards = page.cut_top(68, gap);
    game = page.cut_bottom(84, gap);
    lines = page;
}

std::string waiting_text(const View& view) {
    return view.canvas.words(view.session.failed() ? not_worked_out : MSG_IN("review", "Thinking…"));
}

void draw_sentence(AppCanvas& canvas, Rect& page, const std::string& sentence) {
    const Part part = sentence_part(canvas, page, sentence);
    part.draw(part.area);
}

Part sentence_part(AppCanvas& canvas, Rect& page, const std::string& sentence) {
    const float height = std::max(30.0F, canvas.paragraph_height(page.w, sentence, Font::Body));
    return {page.cut_top(height, 8),
            [&canvas, sentence](Rect area) { canvas.middle_paragraph(area, sentence, Font::Body); }, height};
}

void draw_stage_band(const View& view, std::span<const Split> stages, Rect band, float pitch, Font font) {
    AppCanvas& canvas = view.canvas;
    if (stages.empty())
        canvas.fill({band.x, band.y, pitch * static_cast<float>(view.session.game()->length()), band.h},
                    canvas.colours.raised, 5);
    for (const Split& split : stages) {
        Rect box = band.cut_left(pitch * static_cast<float>(split.moves));
        if (split.moves == 0) continue;
        box.w = std::max(box.w - 2, box.w * 0.7F);
        canvas.fill(box, canvas.colours.raised, 5);
        const std::string name = stage_name(canvas.words, split.group);
        if (canvas.width(name, font) + 4 < box.w) canvas.text(box, name, font, canvas.colours.muted, Align::Centre);
    }
}

void draw_review(AppCanvas& canvas, Rect page, const ReviewSession& session, Commands<ReviewCommand>& out) {
    if (!session.game()) {
        const Rect place = empty_state(canvas, page, MSG("No game to review yet"),
                                       MSG("Pick one of your games, and see where its moves went."));
        if (button(canvas, "review.history", place, MSG("All games"), ButtonStyle::Primary))
            out.request(Show{Page::History});
        return;
    }
    const View view{canvas, session, out};
    draw_heading(view, page);
    switch (session.tab()) {
        case ReviewTab::Findings: draw_findings(view, page); break;
        case ReviewTab::Computer: draw_story(view, page); break;
        case ReviewTab::Details: draw_details(view, page); break;
    }
    if (canvas.pressed(Key::Escape)) out.request(Show{Page::History});
    if (canvas.pressed({Key::C, Held::Control})) out.push(CopyGame{});
}

}  // namespace fifteen::review
