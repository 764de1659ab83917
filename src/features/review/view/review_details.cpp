#include <algorithm>

#include "common/view/coach_marks.hpp"
#include "common/words/coach_words.hpp"
#include "features/review/view/review_panels.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::review {
namespace {

/// Going back and forth is the player's own doing, so it is not shown as the method's price.
std::optional<Balance> own_balance(const ReviewSession& session) {
    auto balance = session.review().balance;
    if (!balance) return balance;
    const auto& findings = session.findings();
    const int lost = coach::own_loss(session.review(), findings ? findings->list : std::span<const coach::Finding>());
    balance->method_price -= lost - balance->slip_loss;
    balance->slip_loss = lost;
    return balance;
}

std::string balance_sentence(const Words& words, const coach::Review& graded, const std::optional<Balance>& own) {
    if (own == graded.balance) return review_headline(words, graded);
    return words(MSG("{0}, counting moves that undid each other"), balance_text(words, *own));
}

void draw_balance(const View& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const coach::Review& graded = view.session.review();
    const bool grading = view.session.coach().thinking() && !graded.balance;
    const std::optional<Balance> balance = own_balance(view.session);
    const double progress = view.session.coach().progress();
    draw_sentence(canvas, page,
                  grading ? canvas.words(MSG("Grading your moves… {0}"), canvas.words.percent(progress))
                          : balance_sentence(canvas.words, graded, balance));
    if (balance && balance->method_price > 0)
        canvas.add_paragraph(
            page, 6,
            MSG("The price counts every extra move that the method allows, even one that frees a trap or mends a slip. So a finding can save more than its slips lost."),
            Font::Small, canvas.colours.muted);

    const Rect bar = page.cut_top(10, 14);
    std::vector<BarPart> parts;
    const auto add = [&](int moves, coach::Mark mark) {
        // A few moves of a long game still get a piece that can be seen.
        const double least = moves > 0 ? graded.length() / 120.0 : 0;
        parts.push_back({std::max<double>(moves, least), colour_of(canvas.colours, mark)});
    };
    if (balance) {
        add(balance->shortest, coach::Mark::Best);
        add(balance->method_price, coach::Mark::Method);
        add(balance->slip_loss, coach::Mark::Slip);
    } else if (graded.method) {
        int off_method = 0;
        for (const Split& split : graded.splits) off_method += split.off_method;
        add(graded.length() - off_method, coach::Mark::OnMethod);
        add(off_method, coach::Mark::OffMethod);
    }
    double whole = 0;
    for (const BarPart& part : parts) whole += part.amount;
    if (grading || whole == 0)
        progress_bar(canvas, bar, grading ? progress : 0, canvas.colours.muted);
    else
        stacked_bar(canvas, bar, parts, whole);
}

/// The method that the game looks like, with a button that grades by it.
void draw_followed(const View& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const Label label = MSG("Grade by it");
    if (canvas.compact()) {
        draw_sentence(canvas, page, followed_text(canvas.words, *view.session.followed()));
        if (chip(canvas, "review.regrade", page.cut_top(button_height, 14), label, Chosen::Yes))
            view.out.push(AcceptFollowed{});
        return;
    }
    const float width = chip_width(canvas, label);
    if (chip(canvas, "review.regrade", {{page.right() - width, page.y, width, 30}}, label, Chosen::Yes))
        view.out.push(AcceptFollowed{});
    page.w -= width + 12;
    draw_sentence(canvas, page, followed_text(canvas.words, *view.session.followed()));
    page.w += width + 12;
}

void draw_replay_board(const View& view, Rect area) {
    const ReviewSession& session = view.session;
    const Game& game = *session.game();
    const int played = session.replay().position();
    const Board& board = session.replayed_board();
    BoardMarks marks = home_marks(board, game.goal);
    if (played > 0 && board != game.goal) marks.set(game.moves[played - 1].tile, TileLook::Wanted);
    board_widget(view.canvas, "review.replay", area, board, marks, BoardControl::None);
}

void draw_replay_controls(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    const Game& game = *session.game();
    const int played = session.replay().position();
    canvas.text(area.cut_top(28, 10), canvas.words(MSG("Move {0} of {1}"), played, game.length()), Font::Heading);
    action_row(canvas, area, Edge::Top, 10, [&](Rect row) {
        if (const auto command = transport_bar(canvas, "review", row, session.replay(), TransportLabels::Arrows))
            view.out.push(*command);
    });
    if (session.review().solvable &&
        button(canvas, "review.from-here", area.cut_top(button_height, 12), MSG("The computer from here")))
        view.out.push(ShowComputer{played, {}});
    const bool recorded = session.pace() == ReviewPace::Recorded;
    if (game.time() > Duration{} &&
        toggle(canvas, "review.pace", area.cut_top(canvas.target(30)), MSG("Recorded pace"), chosen_if(recorded)))
        view.out.push(recorded ? ReviewPace::Steady : ReviewPace::Recorded);
    canvas.needs(area);
}

}  // namespace

void draw_details(const View& view, Rect page) {
    const auto headline = [&](Rect& rest) {
        draw_balance(view, rest);
        if (view.session.followed()) draw_followed(view, rest);
        view.canvas.needs(rest, -8);
    };
    const bool compact = view.canvas.compact();
    if (!compact) headline(page);
    const BoardPage wanted{.strip = std::clamp(page.h * 0.42F, 228.0F, 320.0F),
                           .panel = BoardPage::Panel::Narrow,
                           .shape = BoardPage::Shape::Any,
                           .board_share = 0.48F};
    board_page(view.canvas, page, wanted, [&](const BoardAreas& areas) {
        Rect beside = areas.board;
        const float side = std::min(beside.h, beside.w - 300);
        draw_replay_board(view, compact ? areas.board : beside.cut_left(side, 20).cut_top(side));
        stack(view.canvas, "review.details", areas.panel,
              {{areas.strip, [&](Rect area) { draw_timeline(view, area); }},
               {beside, [&](Rect area) { draw_replay_controls(view, area); }},
               {{}, [&](Rect area) { headline(area); }},
               {areas.panel, [&](Rect area) { draw_tables(view, area); }}});
    });
}

}  // namespace fifteen::review
