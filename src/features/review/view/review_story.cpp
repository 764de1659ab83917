#include <algorithm>

#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {
namespace {

constexpr int most_legs_shown = 5;

std::string story_sentence(const Words& words, const ReviewSession& session) {
    const Story& story = *session.story();
    const Rival& rival = session.rival();
    const int length = story.computers.length();
    if (length == 0) return words(MSG("This board is solved already."));
    if (const auto shorter = session.shorter_than_story(); shorter && session.story_lines().playback().position() > 0)
        return words(MSG("A way of {0} {0:move|moves} has been found. Go back to the start to see it."), *shorter);
    std::string text = words(story.proved ? MSG("The shortest way takes {0} {0:move|moves}.")
                                          : MSG("The best way known takes {0} {0:move|moves}."),
                             length);
    if (rival.method)
        text = words(rival.ties == Rival::Ties::Plain
                         ? MSG("“{0}” takes {1} {1:move|moves}.")
                         : MSG("“{0}” takes {1} {1:move|moves}, with the best choice at every fork."),
                     words.capitalised(method_name(words, *rival.method)), length);
    const auto [yours, computers] = std::ranges::mismatch(story.yours.moves, story.computers.moves);
    if (yours == story.yours.moves.end() || computers == story.computers.moves.end()) return text;
    return text + " " +
           words(MSG("It leaves your game at move {0}, sliding {1} where you slid {2}."),
                 session.branch() + (yours - story.yours.moves.begin()) + 1, *computers, *yours);
}

void draw_leg_part(AppCanvas& canvas, Rect row, const std::optional<coach::PlanPart>& part, Colour colour) {
    if (!part) {
        canvas.text(row, "–", Font::Small, colour);
        return;
    }
    const std::string moves = canvas.words.count(part->moves) + (part->finished ? "" : "…");
    row.cut_right(canvas.text(row, moves, Font::Strong, colour, Align::Right), 6);
    canvas.text(row, line_name(canvas.words, part->line), Font::Small, {}, Align::Left, Overflow::Shorten);
}

/// A card for each side's first finished line, for their second, and so on; where there are many, those at hand.
void draw_legs(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const SideBySide& lines = view.session.story_lines();
    const auto& legs = lines.legs();
    const Rect names = area.cut_left(canvas.width(MSG("Computer"), Font::Strong) + 2, 10);
    const auto draw_names = [&](Rect beside) {
        const Rect both = Rect{names.x, beside.y, names.w, beside.h}.inset(0, 8);
        canvas.text(both.row(0, 2), MSG("You"), Font::Strong, canvas.colours.method);
        canvas.text(both.row(1, 2), MSG("Computer"), Font::Strong, canvas.colours.best);
    };
    if (!canvas.compact()) draw_names(area);

    const auto count = static_cast<int>(legs.size());
    const auto next = std::ranges::upper_bound(legs, lines.playback().position(), {}, &SideBySide::Leg::position);
    const int current = static_cast<int>(next - legs.begin()) - 1;
    const int first = std::clamp(current - 1, 0, std::max(0, count - most_legs_shown));
    for (int i = first; i < std::min(count, first + most_legs_shown); ++i) {
        const Rect box = canvas.compact() ? area.cut_top(60, 4) : area.column(i - first, most_legs_shown, 8);
        if (canvas.compact()) draw_names(box);
        if (card_button(canvas, "review.leg." + std::to_string(i), box)) view.out.push(Seek{legs[i].position});
        if (i == current) canvas.outline(box, canvas.colours.accent_text, card_radius);
        draw_leg_part(canvas, box.inset(12, 8).row(0, 2), legs[i].yours, canvas.colours.method);
        draw_leg_part(canvas, box.inset(12, 8).row(1, 2), legs[i].other, canvas.colours.best);
    }
    canvas.needs(area);
}

void draw_rival_choice(const View& view, Rect& row) {
    const ReviewSession& session = view.session;
    const auto own = session.review().method;
    if (!own) return;
    const bool exact = optimal::always_exact(session.review().size);
    const bool others = session.rival().method && session.rival().method != own;
    const Labels rivals{exact ? MSG_IN("path", "Shortest") : MSG("Best known"),
                        others ? MSG("Method") : MSG("Your method")};
    if (const auto picked =
            segmented(view.canvas, "review.source", view.canvas.compact() ? Place(row) : Place::right_of(row, 16),
                      rivals, session.rival().method ? 1 : 0))
        view.out.push(ShowComputer{session.branch(), *picked == 0 ? Rival{} : Rival{own}});
}

void draw_story_lines(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const SideBySide& lines = view.session.story_lines();
    const auto heading = [&](const Message<1>& known, Message<> unknown, Side side) {
        return view.session.story() ? canvas.words(known, lines.line(side).length()) : canvas.words(unknown);
    };
    Rect inside = card(canvas, area, 24, 14);
    Rect buttons = canvas.compact() ? inside.cut_top(view.session.review().method ? button_height : 0, 4)
                                    : inside.cut_bottom(button_height, 8);
    draw_sides(view, lines, inside,
               {heading(MSG("You: {0} {0:move|moves}"), MSG("You"), Side::Yours), canvas.colours.method},
               {heading(MSG("Computer: {0} {0:move|moves}"), MSG("Computer"), Side::Other), canvas.colours.best});
    draw_rival_choice(view, buttons);
    draw_lines_transport(view, buttons, lines);
}

void draw_branch(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    const int length = session.game()->length();
    if (length == 0) return canvas.needs(area);
    Rect inside = card(canvas, area, 24, 10);
    canvas.add_line(
        inside, 20, 4,
        session.branch() == 0
            ? canvas.words(MSG("From the start. Drag the knob to hand over to the computer later in your game."))
            : canvas.words(MSG("The computer takes over after your move {0}."), session.branch()),
        Font::Small, canvas.colours.muted);
    const Rect band = inside.cut_top(22, 2);
    draw_stage_band(view, session.findings() ? session.findings()->stages : session.review().splits, band,
                    band.w / static_cast<float>(length), Font::TinyBold);
    canvas.needs(inside, button_height);
    if (const auto moves = slider(canvas, "review.branch", inside.inset(-8, 0), session.branch(), length))
        view.out.push(ShowComputer{*moves, session.rival()});
}

}  // namespace

void draw_story(const View& view, Rect page) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    if (!session.review().solvable)
        return draw_sentence(canvas, page, canvas.words(MSG("There is no way to the goal.")));
    Rect rest = page;
    const Part sentence =
        sentence_part(canvas, rest, session.story() ? story_sentence(canvas.words, session) : waiting_text(view));
    const TabAreas areas(rest);
    // The branch comes first, so that while it has the focus the arrow keys are its own. A phone has the boards there.
    std::vector<Part> parts{sentence,
                            {areas.game, [&](Rect area) { draw_branch(view, area); }},
                            {areas.cards, [&](Rect area) { draw_legs(view, area); }},
                            {areas.lines, [&](Rect area) { draw_story_lines(view, area); }}};
    if (canvas.compact()) std::swap(parts[1], parts[3]);
    stack(canvas, "review.story", page, parts);
}

}  // namespace fifteen::review
