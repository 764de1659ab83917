#include "features/challenge/view/challenge_screen.hpp"

#include <algorithm>

#include "common/view/game_panels.hpp"
#include "common/view/method_card.hpp"
#include "common/words/level_words.hpp"
#include "common/words/study_words.hpp"
#include "engine/coach/deal.hpp"
#include "i18n/dates.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::challenge {
namespace {

using ChallengeOut = Commands<ChallengeCommand>;
using ChallengeStanding = ChallengeSession::Standing;

Message<> waiting_for(const ChallengeSession& session) { return session.failed() ? not_worked_out : MSG("Thinking…"); }

void draw_daily_card(AppCanvas& canvas, Rect area, const ChallengeSession& session, ChallengeOut& out) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 24, 16);
    const store::GameEntry* played = session.todays_game();
    if (button(canvas, "challenge.daily", side_button_place(canvas, inside, 180), MSG("Play (D)"),
               played == nullptr ? ButtonStyle::Primary : ButtonStyle::Plain, Key::D))
        out.push(StartDaily{});
    Rect top = inside.cut_top(28);
    top.cut_left(canvas.text(top, MSG("Daily deal"), canvas.compact() ? Font::Heading : Font::Subtitle),
                 canvas.compact() ? 8 : 14);
    if (played != nullptr) {
        const bool won = played->score == store::Score::Win;
        pill(canvas, top.inset(0, 2), won ? MSG("Won today") : MSG("Played today"),
             won ? canvas.colours.best : canvas.colours.muted, canvas.colours.on_verdict);
    }
    canvas.add_line(
        inside, inside.h, 0,
        words(MSG("{0} · {1} · the same board for everyone"), day_and_month(words, session.today(), MonthName::Full),
              level_name(words, coach::daily_level)),
        Font::Body, canvas.colours.muted);
    canvas.needs(inside);
}

void draw_win_rate(AppCanvas& canvas, Rect row, Label rung, double rate, Colour colour) {
    Rect line = row.cut_top(canvas.compact() ? 30 : 22, 2);
    line.cut_right(canvas.text(line, canvas.words.percent(rate), Font::Strong, canvas.colours.text, Align::Right), 6);
    canvas.caption(line, rung);
    progress_bar(canvas, row.cut_top(5), rate, colour);
}

/// How often the player's rung wins the level, and how often the next one does. Each has its own place.
void draw_rung_odds(AppCanvas& canvas, Rect own, Rect next, Level level, const ChallengeSession& session) {
    const coach::LevelOdds* odds = session.odds(level);
    if (!odds || !session.foothold()) {
        canvas.paragraph({own.x, own.y, next.right() - own.x, own.h}, waiting_for(session), Font::Small,
                         canvas.colours.muted);
        return;
    }
    auto rung = session.foothold()->rung;
    if (rung && !odds->rungs.contains(*rung)) rung = coach::climb.at(odds->rungs.size() - 1);
    if (rung) draw_win_rate(canvas, own, MSG("Your rung"), odds->rungs.at(*rung).win_rate(), canvas.colours.accent);
    if (const auto above = coach::rung_after(rung); above && odds->rungs.contains(*above))
        draw_win_rate(canvas, rung ? next : own, MSG("Next rung"), odds->rungs.at(*above).win_rate(),
                      canvas.colours.best);
}

void draw_rung_card(AppCanvas& canvas, Rect area, const ChallengeSession& session, ChallengeOut& out) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 24, 16);
    if (button(canvas, "challenge.ladder", side_button_place(canvas, inside, 180), MSG("How to climb")))
        out.request(Show{Page::Progress});
    const auto& foothold = session.foothold();
    if (!foothold) {
        canvas.add_line(inside, inside.h, 0, waiting_for(session), Font::Small, canvas.colours.muted);
        return canvas.needs(inside);
    }
    canvas.add_line(inside, 28, 0, foothold_title(words, *foothold), Font::Subtitle);
    const auto next = coach::rung_after(foothold->rung);
    canvas.add_line(
        inside, inside.h, 0,
        next ? words(MSG("Next rung: {0}"), player_name(words, *next)) : words(MSG("That is the top rung.")),
        Font::Body, canvas.colours.muted);
    canvas.needs(inside);
}

void draw_level_card(AppCanvas& canvas, Rect area, Level level, const ChallengeSession& session, ChallengeOut& out) {
    const Words& words = canvas.words;
    const Palette& colours = canvas.colours;
    const coach::LevelRules rules = coach::level_rules(level);
    const coach::LevelOdds* odds = session.odds(level);
    const bool proved = odds ? odds->proved : optimal::always_exact(session.size());
    Rect inside = card(canvas, area, 12, 16);
    const bool compact = canvas.compact();
    Rect top = inside.cut_top(canvas.target(30), 6);
    const Rect play = compact ? top.cut_right(100, 8) : inside.cut_bottom(button_height, 8);
    canvas.text(top, level_name(words, level), Font::Subtitle);
    const auto line = [&](const std::string& said) { canvas.caption(inside.cut_top(21), said); };
    line(rules.walk ? words(MSG("Shuffled by {0} {0:move|moves}"), *rules.walk) : words(MSG("Any solvable board")));
    const int places = rules.limit_percent % 100 == 0 ? 0 : (rules.limit_percent % 10 == 0 ? 1 : 2);
    line(words(proved ? MSG("Limit: the shortest × {0}") : MSG("Limit: best known × {0}"),
               words.decimal(rules.limit_percent / 100.0, places)));
    line(odds ? words(proved ? MSG("Shortest: about {0} {0:move|moves}") : MSG("Best known: about {0}"),
                      odds->shortest.percentile(50))
              : "");
    inside.cut_top(compact ? 6 : 14);

    const int key = static_cast<int>(level) + 1;
    if (button(canvas, "challenge." + std::string(level_names[level]), play, words(MSG("Play ({0})"), key),
               enabled_if(!session.seed_unreadable()), digit_key(key)))
        out.push(Start{level, session.size()});
    const store::LevelRecord record = session.record(level);
    canvas.text(inside.cut_bottom(22, 4),
                words(MSG("{0} {0:win|wins} · {1} {1:loss|losses}"), record.wins, record.losses), Font::SmallBold,
                colours.text, Align::Centre);
    canvas.text(inside.cut_top(20, 6), MSG("Chance to win"), Font::SmallBold);
    if (compact) {
        canvas.needs(inside, 44);
        return draw_rung_odds(canvas, inside.column(0, 2, 16), inside.column(1, 2, 16), level, session);
    }
    const Rect own = inside.cut_top(44);
    draw_rung_odds(canvas, own, inside, level, session);
}

void draw_size_choice(AppCanvas& canvas, const Place& place, const ChallengeSession& session, ChallengeOut& out) {
    const auto name = [&](Size size) { return canvas.words(MSG("{0}×{1}"), size.width, size.height); };
    const std::array names{name(challenge_sizes[0]), name(challenge_sizes[1]), name(challenge_sizes[2])};
    const auto chosen = static_cast<int>(std::ranges::find(challenge_sizes, session.size()) - challenge_sizes.begin());
    if (const auto picked = segmented(canvas, "challenge.size", place, Labels(names.begin(), names.end()), chosen))
        change_setting(canvas, out, &Settings::challenge_size, challenge_sizes.at(*picked));
}

void draw_seed_row(AppCanvas& canvas, Rect area, const ChallengeSession& session, ChallengeOut& out) {
    const Words& words = canvas.words;
    const Rect field = canvas.compact() ? area.cut_top(button_height, stack_gap) : area.cut_left(330, card_gap);
    if (auto typed = text_field(canvas, "challenge.seed", field, session.seed_text(),
                                words(MSG("Seed, to replay a friend's deal"))))
        out.push(TypeSeed{std::move(*typed)});
    if (session.seed_unreadable()) {
        canvas.add_line(area, area.h, 0, MSG("A seed is a whole number of up to 19 digits."), Font::Body,
                        canvas.colours.slip);
    } else if (const coach::LevelOdds* odds = session.odds(Level::Easy)) {
        const std::string note =
            words(MSG("Win rates are worked out from {0} {0:deal|deals} at each level."), odds->deals());
        if (canvas.compact())
            canvas.add_paragraph(area, 0, note, Font::Small, canvas.colours.muted);
        else
            canvas.caption(area, note, Align::Right);
    }
    canvas.needs(area);
}

void draw_challenge_levels(AppCanvas& canvas, Rect page, const ChallengeSession& session, ChallengeOut& out) {
    TitleBar bar(canvas, page);
    draw_size_choice(canvas, bar.tabs(), session, out);
    bar.title(MSG("Challenge"), MSG("Solve within the move limit, with no help"));
    Rect rest = page;
    std::vector<Part> parts{
        {rest.cut_top(88, card_gap), [&](Rect area) { draw_daily_card(canvas, area, session, out); }},
        {rest.cut_top(88, card_gap), [&](Rect area) { draw_rung_card(canvas, area, session, out); }}};
    const Rect cards = rest.cut_top(std::min(rest.h - 56, 356.0F), card_gap);
    for (const Level level : level_names.values())
        parts.push_back({cards.column(static_cast<int>(level), level_names.names.size(), card_gap),
                         [&, level](Rect area) { draw_level_card(canvas, area, level, session, out); }});
    parts.push_back({rest.cut_top(button_height), [&](Rect area) { draw_seed_row(canvas, area, session, out); }});
    stack(canvas, "challenge.choice", page, parts);
}

void draw_move_budget(AppCanvas& canvas, Rect area, const CoachedGame& coached) {
    const Words& words = canvas.words;
    const int limit = coached.game().limit.value_or(0);
    const int left = limit - coached.game().length();
    Rect inside = card(canvas, area, 24, 16);
    const Rect top = inside.cut_top(64, canvas.compact() ? 0 : 10);
    figure(canvas, top.column(0, 3, 8),
           coached.game().limit_basis == LimitBasis::Shortest ? MSG("Shortest") : MSG("Best known"),
           words.count(coach::length_behind(coached.game().level.value_or(Level::Easy), limit)));
    figure(canvas, top.column(1, 3, 8), MSG("Limit"), words.count(limit));
    const Colour colour = left < 0 ? canvas.colours.slip : canvas.colours.accent_text;
    figure(canvas, top.column(2, 3, 8), left < 0 ? MSG("Over the limit") : MSG("Moves left"),
           words.count(std::abs(left)), colour);
    progress_bar(canvas, inside.cut_top(8), 1.0 * coached.game().length() / std::max(limit, 1), colour);
}

/// The player's record at this level, and what their rung and the next can hope for.
void draw_level_record(AppCanvas& canvas, Rect area, Level level, const ChallengeSession& session) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 24, 16);
    Rect top = inside.cut_top(canvas.target(26), 4);
    const store::LevelRecord record = session.record(level);
    top.cut_left(canvas.text(top, level_name(words, level), Font::Strong), 12);
    canvas.text(top, words(MSG("{0} {0:win|wins} · {1} {1:loss|losses}"), record.wins, record.losses), Font::Body,
                canvas.colours.text, Align::Right);
    canvas.caption(inside.cut_top(20, 2), MSG("Chance to win"));
    const float gap = canvas.compact() ? 8 : 24;
    draw_rung_odds(canvas, inside.column(0, 2, gap), inside.column(1, 2, gap), level, session);
}

struct StandingWords {
    std::string heading;
    std::string note;
    Colour colour;
};

StandingWords standing_words(const AppCanvas& canvas, const ChallengeSession& session) {
    const Words& words = canvas.words;
    const Game& game = session.coached().game();
    const int limit = game.limit.value_or(0);
    const std::string result = words(MSG("Solved in {0} {0:move|moves}, with a limit of {1}."), game.length(), limit) +
                               " " + words(MSG("The review shows where the moves went."));
    switch (session.standing()) {
        case ChallengeStanding::Won: return {words(MSG("You won!")), result, canvas.colours.best};
        case ChallengeStanding::SolvedTooLate:
            return {words(MSG("The computer wins this one")), result, canvas.colours.slip};
        case ChallengeStanding::PastLimit:
            return {words(MSG("The computer wins this one")),
                    words(session.coached().played().under_way()
                              ? MSG("Your moves are spent. You may play on to the end; the review then shows where the "
                                    "moves went.")
                              : MSG("The review shows where the moves went.")),
                    canvas.colours.slip};
        case ChallengeStanding::GaveUp:
            return {words(MSG("Game abandoned")), words(MSG("An abandoned game is no loss.")), canvas.colours.text};
        case ChallengeStanding::WithinLimit: break;
    }
    return {words(MSG("Solve it in {0} {0:move|moves}"), limit),
            words(MSG("Each tile moved is one move, and the coach is silent. A hint or a take-back marks "
                      "the game as assisted, and it stays out of your record.")),
            canvas.colours.text};
}

void draw_standing(AppCanvas& canvas, Rect area, const ChallengeSession& session) {
    const StandingWords said = standing_words(canvas, session);
    canvas.scroll("challenge.standing", area, [&](Rect rest) {
        const float top = rest.y;
        canvas.add_line(rest, 32, 8, said.heading, Font::Subtitle, said.colour);
        const bool hint_alone = canvas.compact() && session.coached().rung() && session.coached().played().under_way();
        if (!hint_alone) canvas.add_paragraph(rest, 14, said.note, Font::Body, canvas.colours.muted);
        if (session.coached().game().limit_basis == LimitBasis::BestKnown && !hint_alone)
            canvas.add_paragraph(
                rest, 14, MSG("The limit rests on the best way known when the board was dealt, and stays as it is."),
                Font::Body, canvas.colours.muted);
        // Past the limit the result stands, and a hint no longer changes the record.
        if (session.coached().game().help == Help::Assisted && !session.coached().game().over_limit())
            pill(canvas, rest.cut_top(canvas.compact() ? 36 : 26, 14), MSG("Assisted or replayed: not in the record"),
                 canvas.colours.raised, canvas.colours.text);
        return rest.y - top + hint_words(canvas, rest, session.coached());
    });
}

void draw_challenge_buttons(AppCanvas& canvas, Rect area, const CoachedGame& coached, BoardCommands& moves,
                            ChallengeOut& out) {
    const Game& game = coached.game();
    const Rect first = canvas.compact() ? Rect{} : area.cut_top(button_height, 10);
    const ButtonStyle once_moved = enabled_if(!game.moves.empty());
    if (button(canvas, "challenge.again", area.column(0, 2, 10), MSG("Restart (R)"), once_moved, Key::R))
        out.push(Restart{});
    if (coached.played().under_way()) {
        action_row(canvas, first, [&](Rect row) { help_buttons(canvas, "challenge", row, coached, moves); });
        if (!button(canvas, "challenge.give-up", area.column(1, 2, 10), MSG("Give up and review"), once_moved)) return;
        out.push(GiveUp{});
        out.request(OpenReview{game});
        return;
    }
    action_row(canvas, first, [&](Rect row) {
        if (button(canvas, "challenge.review", row, MSG("Review (Enter)"), ButtonStyle::Primary, Key::Enter))
            out.request(OpenReview{game});
    });
    if (button(canvas, "challenge.next", area.column(1, 2, 10), MSG("New deal (N)"), ButtonStyle::Plain, Key::N))
        out.push(Start{game.level.value_or(Level::Easy), game.start.size()});
}

void draw_challenge_game(AppCanvas& canvas, Rect page, const ChallengeSession& session, ChallengeOut& out) {
    const Words& words = canvas.words;
    const CoachedGame& coached = session.coached();
    const Game& game = coached.game();
    const bool dealt = session.phase() == ChallengeSession::Phase::Playing;
    const std::string about = words(MSG("{0} · seed {1}"), level_name(words, game.level.value_or(Level::Easy)),
                                    std::to_string(static_cast<std::uint64_t>(game.seed.value_or(Seed{}))));
    TitleBar bar(canvas, page);
    bar.controls([&](const Place& place) {
        // A stray Escape must not abandon a game.
        const auto key = coached.played().can_take_back() ? std::nullopt : std::optional<KeyPress>(Key::Escape);
        if (button(canvas, "challenge.levels", place, MSG("Levels"), ButtonStyle::Plain, key)) out.push(ShowLevels{});
        if (dealt) method_card_button(canvas, "challenge", place, game, Key::M);
    });
    bar.title(dealt && game.mode == Mode::Daily ? MSG("Daily deal") : MSG("Challenge"),
              dealt ? about : words(waiting_for(session)), TitleBar::Long::Subtitle);
    if (!dealt) return;

    BoardCommands moves;
    board_page(canvas, page, {.strip = 120}, [&](const BoardAreas& areas) {
        game_board(canvas, "challenge.board", areas.board, coached, home_marks(coached.played().board(), game.goal),
                   moves);
        const auto standing = [&](Rect area) {
            Rect inside = card(canvas, area, 24, 22);
            const Rect buttons = inside.cut_bottom(canvas.compact() ? button_height : 2 * button_height + 10, 16);
            draw_standing(canvas, inside, session);
            draw_challenge_buttons(canvas, buttons, coached, moves, out);
        };
        Rect rest = areas.panel;
        const Rect record = rest.cut_bottom(areas.strip.h, card_gap);
        std::vector<Part> parts{
            {areas.strip, [&](Rect area) { draw_move_budget(canvas, area, coached); }, 96},
            {rest, standing},
            {record, [&](Rect area) { draw_level_record(canvas, area, game.level.value_or(Level::Easy), session); },
             134}};
        // A phone shows only the first, which should be the hint or the result if there is one.
        const bool has_news = coached.rung() || !coached.played().under_way();
        if (has_news) std::swap(parts[0], parts[1]);
        stack(canvas, has_news ? "challenge.news" : "challenge.game", areas.panel, parts);
    });
    for (const BoardCommand& move : moves) out.push(move);
}

}  // namespace

void draw_challenge(AppCanvas& canvas, Rect page, const ChallengeSession& session, ChallengeOut& out) {
    if (session.phase() == ChallengeSession::Phase::Choosing)
        draw_challenge_levels(canvas, page, session, out);
    else
        draw_challenge_game(canvas, page, session, out);
}

}  // namespace fifteen::challenge
