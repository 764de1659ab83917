#include "features/review/view/history_screen.hpp"

#include "features/review/history_words.hpp"
#include "i18n/dates.hpp"
#include "records/summary.hpp"

namespace fifteen::review {
namespace {

constexpr int history_page = HistorySession::page_length;

struct HistoryColumns {
    explicit HistoryColumns(Rect row) {
        row = row.inset(12, 0);
        picture = row.cut_left(42, 14);
        row.cut_right(8);
        figures = row.cut_right(420, 12);
        result = row.cut_right(180, 12);
        game = row;
    }

    Rect picture;
    Rect game;
    Rect result;
    Rect figures;
};

void history_figures(AppCanvas& canvas, Rect area, const std::array<std::string, 4>& figures, Font font,
                     Colour colour) {
    for (int i = 0; i < std::ssize(figures); ++i)
        canvas.text(area.column(i, figures.size(), 8), figures[i], font, colour, Align::Right);
}

/// Too small for numbers, but the pattern of tiles at home tells deals and sizes apart.
void history_picture(AppCanvas& canvas, Rect area, const Board& board) {
    const Size size = board.size();
    const float pitch = area.w / static_cast<float>(std::max(size.width, size.height));
    const Rect grid = area.centred(pitch * static_cast<float>(size.width), pitch * static_cast<float>(size.height));
    for (int i = 0; i < size.cells(); ++i) {
        const Tile tile = board.at(to_cell(i));
        if (tile == Tile::Blank) continue;
        const Rect cell = grid.row(size.row(to_cell(i)), size.height).column(size.column(to_cell(i)), size.width);
        canvas.fill(cell.inset(pitch * 0.08F),
                    board.is_home(tile) ? canvas.colours.tile_home : canvas.colours.tile_grey, pitch * 0.18F);
    }
}

Colour result_colour(const Palette& colours, const store::GameEntry& entry) {
    if (entry.score != store::Score::None) return entry.score == store::Score::Win ? colours.best : colours.slip;
    return entry.finished() ? colours.text : colours.muted;
}

/// The other figures are in the game's review.
void compact_history_row(AppCanvas& canvas, Rect area, const store::GameEntry& entry, Timestamp started) {
    const Words& words = canvas.words;
    Rect lines = area.inset(10, 6);
    history_picture(canvas, lines.cut_left(38, 10).centred(38, 38), entry.start);
    canvas.text(lines.row(0, 3), entry_title(words, entry), Font::Strong);
    canvas.text(lines.row(1, 3), entry_result(words, entry), Font::Body, result_colour(canvas.colours, entry));
    canvas.caption(lines.row(2, 3),
                   words(MSG("{0} {0:move|moves}"), entry.moves) + " · " + date_and_time(words, started), Align::Left,
                   Overflow::Shorten);
}

void history_row(AppCanvas& canvas, Rect area, const store::GameEntry& entry, Timestamp started) {
    const Palette& colours = canvas.colours;
    const Words& words = canvas.words;
    const HistoryColumns columns(area);
    history_picture(canvas, columns.picture.centred(38, 38), entry.start);
    Rect lines = columns.game.centred(columns.game.w, 42);
    canvas.text(lines.cut_top(24), entry_title(words, entry), Font::Strong);
    canvas.caption(lines, date_and_time(words, started));

    canvas.text(columns.result, entry_result(words, entry), Font::Body, result_colour(colours, entry));

    const Summary* const summary = entry.summary.get();
    const std::string unknown = "–";
    history_figures(
        canvas, columns.figures,
        {words.count(entry.moves), summary != nullptr && summary->shortest ? words.count(*summary->shortest) : unknown,
         summary != nullptr && summary->balance ? words.count(summary->slips) : unknown,
         entry.time > Duration{} ? words.stopwatch(entry.time.count()) : unknown},
        Font::Body, colours.text);
}

void history_pager(AppCanvas& canvas, Rect area, const HistorySession& history, Commands<HistoryCommand>& out) {
    const Words& words = canvas.words;
    const int first = history.first();
    const int end = first + static_cast<int>(history.rows().size());
    const bool compact = canvas.compact();
    const Rect under = compact ? area.cut_bottom(24) : Rect{};
    const float width = compact ? area.w / 2 - 6 : 130;
    if (button(canvas, "history.older", area.cut_right(width, 12), MSG("Older →"), enabled_if(end < history.count()),
               Key::Right))
        out.push(Select{end});
    if (button(canvas, "history.newer", area.cut_right(width, 20), MSG("← Newer"), enabled_if(first > 0), Key::Left))
        out.push(Select{first - history_page});
    canvas.text(compact ? under : area.cut_right(280),
                words(MSG("{0}–{1} of {2}"), words.count(first + 1), words.count(end), words.count(history.count())),
                Font::Body, canvas.colours.muted, Align::Right);
    if (!compact) canvas.caption(area, MSG("↑ ↓ choose · Enter opens"));
}

void history_keys(AppCanvas& canvas, const HistorySession& history, Commands<HistoryCommand>& out) {
    const int place = history.selected();
    const std::array<std::pair<Key, int>, 6> steps{{{Key::Up, place - 1},
                                                    {Key::Down, place + 1},
                                                    {Key::PageUp, place - history_page},
                                                    {Key::PageDown, place + history_page},
                                                    {Key::Home, 0},
                                                    {Key::End, history.count()}}};
    for (const auto& [key, to] : steps)
        if (canvas.pressed(key)) {
            out.push(Select{to});
            // Or Enter would go to the control that Tab last stopped at.
            canvas.focus({});
        }
    if (canvas.pressed(Key::Enter)) out.push(Open{place});
}

void history_empty(AppCanvas& canvas, Rect page, const HistorySession& history, Requests& out) {
    const Rect place =
        empty_state(canvas, page, history.has_games() ? MSG("No games of this kind yet") : MSG("No games yet"),
                    MSG("Every game that you play is kept here. Open one to see where the moves went and "
                        "what to practise."));
    if (!button(canvas, "history.play", place, MSG("Play a game"), ButtonStyle::Primary, Key::Enter)) return;
    Page to = Page::Play;
    if (history.filter() == HistoryFilter::Challenge) to = Page::Challenge;
    if (history.filter() == HistoryFilter::Speed) to = Page::Speed;
    out.request(Show{to});
}

}  // namespace

void draw_history(AppCanvas& canvas, Rect page, const HistorySession& history, Commands<HistoryCommand>& out) {
    const Words& words = canvas.words;
    TitleBar bar(canvas, page);
    if (history.has_games()) {
        const Labels filters{MSG("All"), MSG("Practice"), MSG("Challenge"), MSG("Speed")};
        if (const auto picked = segmented(canvas, "history.filter", bar.tabs(), filters, history.filter()))
            out.push(*picked);
    }
    bar.title(MSG("Review"), history.has_games() ? words(MSG("Pick a game")) : "");
    if (history.rows().empty()) return history_empty(canvas, page, history, out);

    Rect rest = page;
    if (!canvas.compact()) {
        const HistoryColumns heads(rest.cut_top(20, 6));
        canvas.caption(heads.game, MSG("Game"));
        canvas.caption(heads.result, MSG("Result"));
        history_figures(canvas, heads.figures,
                        {words(MSG("Moves")), words(MSG("Shortest")), words(MSG("Slips")), words(MSG("Time"))},
                        Font::Small, canvas.colours.muted);
    }

    const Rect pager = rest.cut_bottom(button_height, 12);
    rest.h = std::min(rest.h, 68.0F * history_page);
    const auto draw_game = [&](Rect row, int i) {
        const store::GameEntry& entry = history.rows()[i];
        if (card_button(canvas, "history.game." + std::to_string(i), row, control_radius))
            out.push(Open{history.first() + i});
        if (history.first() + i == history.selected() && !canvas.by_finger())
            canvas.fill({row.x, row.y + 12, 3, row.h - 24}, canvas.colours.accent_text, 1.5F);
        (canvas.compact() ? compact_history_row : history_row)(canvas, row, entry, history.local(entry.started));
    };
    std::vector<Part> parts;
    parts.reserve(history_page + 1);
    for (int i = 0; i < std::ssize(history.rows()); ++i)
        parts.push_back({rest.row(i, history_page, 6), [&, i](Rect row) { draw_game(row, i); }, 72});
    parts.push_back({pager, [&](Rect area) { history_pager(canvas, area, history, out); }, button_height + 24});
    stack(canvas, "history.page." + std::to_string(history.first()), page, parts);
    history_keys(canvas, history, out);
}

}  // namespace fifteen::review
