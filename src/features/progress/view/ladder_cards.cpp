#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "common/words/study_words.hpp"
#include "features/progress/view/progress_screen.hpp"

namespace fifteen::progress {
namespace {

std::string foothold_grounds(const Words& words, const coach::Foothold& foothold) {
    if (foothold.games == 0) return words(MSG("That goes by your method, until you solve a 4×4 deal with no help."));
    return words(MSG("Over {0} recent {0:game|games} with no help, you took {1} moves a game. “{2}” takes {3} on the "
                     "same deals."),
                 foothold.games, words.decimal(foothold.mean_moves),
                 player_name(words, foothold.rung.value_or(coach::climb.front())),
                 words.decimal(foothold.rung_mean_moves));
}

std::string next_rung_worth(const Words& words, const ProgressSession& progress) {
    const auto rung = progress.foothold()->rung;
    const auto next = coach::rung_after(rung);
    if (!next) return words(MSG("That is the top rung."));
    return words(MSG("The next rung, “{0}”, saves {1} moves a game."), player_name(words, *next),
                 words.decimal(progress.gain()));
}

/// A step for each rung, as high as its share of wins; on a phone, a bar as long.
void draw_rung_steps(AppCanvas& canvas, Rect area, const coach::LevelOdds& odds, std::optional<coach::Player> own) {
    const Palette& colours = canvas.colours;
    for (std::size_t i = 0; i < coach::climb.size(); ++i) {
        const coach::Player rung = coach::climb[i];
        const bool next = rung == coach::rung_after(own);
        const Colour ink = rung == own || next ? colours.text : colours.muted;
        const double wins = odds.rungs.at(rung).win_rate();
        const Colour fill = rung == own ? colours.accent : (next ? colours.best : colours.raised);
        std::string share = canvas.words.percent(wins);
        if (rung == own) share = canvas.words(MSG("You: {0}"), share);
        if (canvas.compact()) {
            Rect row = area.cut_top(24, 2);
            row.cut_right(canvas.text(row, share, Font::SmallBold, ink, Align::Right), 8);
            canvas.text(row, player_name(canvas.words, rung), Font::Body, ink);
            progress_bar(canvas, area.cut_top(6, 4), wins, fill == colours.raised ? colours.muted : fill);
            continue;
        }
        Rect step = area.column(static_cast<int>(i), coach::climb.size(), 6);
        canvas.paragraph(step.cut_bottom(2 * canvas.line_height(Font::Tiny), 4), player_name(canvas.words, rung),
                         Font::Tiny, ink, Align::Centre);
        canvas.fill(step.cut_bottom(std::max(3.0F, (step.h - 22) * static_cast<float>(wins))), fill, 3);
        canvas.text(step.cut_bottom(22), share, Font::SmallBold, ink, Align::Centre);
    }
    canvas.needs(area);
}

struct StepOffer {
    std::string heading;
    std::string why;
    Message<> action;
    Request request;
};

StepOffer offer_of(const AppCanvas& canvas, const NextStep& step, const coach::Foothold& foothold) {
    const Words& words = canvas.words;
    return std::visit(
        Overloaded{
            [&](StartCourse) -> StepOffer {
                return {words(MSG("Learn to solve it")),
                        words(MSG("The first chapter takes you from the first slide to a whole solve.")),
                        MSG("Go to the lessons"), Show{Page::Course}};
            },
            [&](const Weakness& weakness) -> StepOffer {
                return {words(MSG("Practise “{0}”"), drill_name(words, weakness.drill)),
                        words(MSG("You lose {0} moves a game there against your own method. Mend that first."),
                              words.decimal(weakness.moves_over_par)),
                        MSG("Start the drill"), StartDrill{{weakness.drill}}};
            },
            [&](TakeLesson take) -> StepOffer {
                return {words(take.topic->title), words(take.topic->gist), MSG("Open the lesson"),
                        OpenLesson{std::string(take.topic->lesson)}};
            },
            [&](ChangeMethod change) -> StepOffer {
                Settings settings = canvas.settings;
                settings.method = {change.method, settings.method.order};
                return {words(MSG("Switch to “{0}”"), method_name(words, change.method)),
                        words(MSG("Hints, par and reviews will then go by what you have just learnt.")),
                        MSG("Switch the method"), ChangeSettings{settings}};
            },
            [&](TakeDrill take) -> StepOffer {
                return {words(take.topic->title),
                        words(take.topic->gist) + " " + words(MSG("Drill it until you mostly make par.")),
                        MSG("Start the drill"), StartDrill{{take.topic->drill}}};
            },
            [&](Level level) -> StepOffer {
                return {
                    words(MSG("Take a challenge: {0}"), level_name(words, level)),
                    words(foothold.games == 0
                              ? MSG("Solve it to the end with no help, and the coach will find your rung.")
                              : MSG("You have learnt it and drilled it. Now use it in a game, and read the review.")),
                    MSG("Take the challenge"), OpenChallenge{level}};
            },
        },
        step);
}

void draw_next_step(AppCanvas& canvas, Rect area, const StepOffer& offer, Requests& out) {
    Rect inside = card(canvas, area, 20, 16);
    canvas.text(inside.cut_top(22, 2), MSG("DO THIS NOW"), Font::SmallBold, canvas.colours.accent_text);
    if (button(canvas, "progress.next", inside.cut_bottom(button_height, 10), offer.action, ButtonStyle::Primary,
               Key::Enter))
        out.request(offer.request);
    canvas.scroll_rows("progress.next.words", inside, 8, [&](Rect& rest) {
        canvas.add_paragraph(rest, 8, offer.heading, Font::Subtitle);
        canvas.add_paragraph(rest, 8, offer.why, Font::Body);
    });
}

void draw_foothold(AppCanvas& canvas, Rect area, const ProgressSession& progress) {
    const Words& words = canvas.words;
    const coach::Foothold& foothold = *progress.foothold();
    Rect inside = card(canvas, area, 20, 16);
    canvas.add_line(inside, 30, 4, foothold_title(words, foothold), Font::Subtitle);
    canvas.add_paragraph(inside, 2, foothold_grounds(words, foothold), Font::Small, canvas.colours.muted);
    canvas.add_paragraph(inside, 8, next_rung_worth(words, progress), Font::Body);
    canvas.caption(inside.cut_top(20), words(MSG("Chance to win: {0}"), level_name(words, progress.odds()->level)));
    draw_rung_steps(canvas, inside, *progress.odds(), foothold.rung);
}

}  // namespace

void draw_ladder_cards(AppCanvas& canvas, Rect area, const ProgressSession& progress, Requests& out) {
    const auto step = progress.next_step();
    if (!step) {
        canvas.middle_paragraph(card(canvas, area), progress.failed() ? not_worked_out : MSG("Thinking…"), Font::Small,
                                canvas.colours.muted, Align::Centre);
        return canvas.needs(area, 120);
    }
    const StepOffer offer = offer_of(canvas, *step, *progress.foothold());
    Rect rest = area;
    stack(canvas, "progress.rungs", area,
          {{rest.cut_right(340, card_gap), [&](Rect box) { draw_next_step(canvas, box, offer, out); }},
           {rest, [&](Rect box) { draw_foothold(canvas, box, progress); }}});
}

}  // namespace fifteen::progress
