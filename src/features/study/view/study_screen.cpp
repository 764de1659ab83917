#include "features/study/view/study_screen.hpp"

#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "common/words/study_words.hpp"
#include "toolkit/charts.hpp"

namespace fifteen::study {
namespace {

/// The cells of one line of the players' table. On a phone the name is above the figures, and the bar below.
struct StudyColumns {
    StudyColumns(const Canvas& canvas, Rect row) {
        const bool compact = canvas.compact();
        name = compact ? row.cut_top(row.h - 42) : row.cut_left(220, 12);
        if (compact) bar = row.cut_bottom(20);
        const float share = compact ? row.w / 340 : 1;
        wins = row.cut_right(76 * share);
        middle = row.cut_right(100 * share);
        deviation = row.cut_right(76 * share);
        mean = row.cut_right(76 * share, 12);
        if (!compact) bar = row;
    }

    Rect name, wins, middle, deviation, mean, bar;
};

Colour study_stage_colour(const AppCanvas& canvas, int position) {
    return canvas.colours.bands[position % canvas.colours.bands.size()];
}

void draw_study_controls(AppCanvas& canvas, Rect row, const StudySession& session, Commands<StudyCommand>& out) {
    const coach::StudyPlan& plan = session.study().plan;
    const bool compact = canvas.compact();
    const Rect level_row = compact ? row.cut_top(button_height, stack_gap) : Rect{};
    const Place other = compact ? Place(row.cut_bottom(button_height, stack_gap)) : Place::right_of(row, 10);
    if (button(canvas, "study.other", other, MSG("Other deals (N)"), ButtonStyle::Plain, Key::N))
        out.push(OtherDeals{});

    std::vector<std::string> levels;
    for (const Level level : level_names.values()) levels.push_back(level_name(canvas.words, level));
    if (const auto picked = segmented(canvas, "study.level", compact ? level_row : row.cut_left(400, 20),
                                      labels_of(levels), plan.level))
        out.push(ChooseLevel{*picked});

    std::vector<std::string> counts;
    counts.reserve(study_deal_choices.size());
    for (const int deals : study_deal_choices) counts.push_back(canvas.words.count(deals));
    const auto current = std::ranges::find(study_deal_choices, plan.deals) - study_deal_choices.begin();
    row.cut_left(canvas.text(row, MSG("Deals"), Font::Body, canvas.colours.muted), 10);
    if (const auto picked = segmented(canvas, "study.deals", row.cut_left(std::min(row.w, 230.0F)), labels_of(counts),
                                      static_cast<int>(current)))
        out.push(ChooseDeals{study_deal_choices[*picked]});
}

void draw_study_progress(AppCanvas& canvas, Rect row, const StudySession& session, Commands<StudyCommand>& out) {
    const coach::Study& study = session.study();
    const Words& words = canvas.words;
    std::string status = study_scope(words, study);
    if (!study.complete()) {
        status = words(session.running() ? MSG("Playing: {0} of {1}") : MSG("Stopped at {0} of {1}"),
                       words.count(study.played()), words.count(study.plan.deals));
        if (chip(canvas, "study.run", Place::right_of(row, 12), session.running() ? MSG("Stop") : MSG("Start"),
                 Chosen::No))
            out.push(session.running() ? StudyCommand{Stop{}} : Start{});
    }
    const Rect under = canvas.compact() ? row.cut_bottom(8) : Rect{};
    canvas.caption(canvas.compact() ? row : row.cut_left(244, 12), status);
    progress_bar(canvas, (canvas.compact() ? under : row).centred(row.w, 6), 1.0 * study.played() / study.plan.deals,
                 study.complete() ? canvas.colours.best : canvas.colours.accent);
}

void draw_study_record(AppCanvas& canvas, const StudyColumns& cells, const coach::PlayerRecord& record,
                       double longest) {
    const Palette& colours = canvas.colours;
    const Words& words = canvas.words;
    std::vector<BarPart> parts;
    parts.reserve(record.stages.size());
    for (const coach::StageTally& stage : record.stages)
        parts.push_back({stage.moves.mean(), study_stage_colour(canvas, static_cast<int>(parts.size()))});
    stacked_bar(canvas, cells.bar.centred(cells.bar.w, 14), parts, longest);
    canvas.text(cells.mean, words.decimal(record.moves.mean()), Font::Strong, colours.text, Align::Right);
    canvas.text(cells.deviation, "±" + words.decimal(record.moves.deviation()), Font::Body, colours.muted,
                Align::Right);
    canvas.text(cells.middle, middle_range(words, record.moves), Font::Body, colours.muted, Align::Right);
    canvas.text(cells.wins, words.percent(record.win_rate()), Font::Strong, colours.best, Align::Right);
}

void draw_study_table(AppCanvas& canvas, Rect area, const StudySession& session, Commands<StudyCommand>& out) {
    const coach::Study& study = session.study();
    const Palette& colours = canvas.colours;
    Rect rows = card(canvas, area, 12, 10);
    const bool compact = canvas.compact();
    const float margin = compact ? 6 : 12;
    const Label about_bars = MSG("Mean moves, stage by stage; the dashes mark the shortest path");
    if (compact) canvas.add_paragraph(rows, 4, about_bars, Font::Small, colours.muted);
    const StudyColumns heads(canvas, rows.cut_top(compact ? 42 : 28, compact ? -18 : 2).inset(margin, 0));
    const auto head = [&](Rect cell, Message<> label, Align align) { canvas.caption(cell, label, align); };
    if (!compact) head(heads.name, MSG("Strategy"), Align::Left);
    if (!compact) canvas.caption(heads.bar, about_bars);
    head(heads.mean, MSG("Mean"), Align::Right);
    head(heads.deviation, MSG("Spread"), Align::Right);
    head(heads.middle, MSG("80% take"), Align::Right);
    head(heads.wins, MSG("Wins"), Align::Right);

    double longest = 0;
    for (const coach::PlayerRecord& record : study.players) longest = std::max(longest, record.moves.mean());
    const int count = static_cast<int>(study.players.size());
    canvas.needs(rows, 70.0F * static_cast<float>(count));
    const auto mark_shortest = [&](Rect span) {
        const float x = heads.bar.x + heads.bar.w * static_cast<float>(study.shortest.mean() / longest);
        canvas.dashed_line({x, span.y}, {x, span.bottom()}, colours.text, 1.5F);
    };
    for (int i = 0; i < count; ++i) {
        const coach::PlayerRecord& record = study.players[i];
        const Rect row = rows.row(i, count);
        const Touch touch = canvas.touch("study.player." + std::string(coach::player_names[record.player]), row);
        const bool shown = record.player == session.shown_player();
        if (touch.activated) out.push(ShowPlayer{record.player});
        if (shown || touch.hovered) canvas.fill(row, colours.raised.faded(shown ? 1 : 0.5F), control_radius);
        const StudyColumns cells(canvas, row.inset(margin, compact ? 3 : 0));
        canvas.text(cells.name, player_name(canvas.words, record.player), shown ? Font::Strong : Font::Body);
        if (study.played() > 0) draw_study_record(canvas, cells, record, longest);
        if (study.played() > 0 && compact) mark_shortest(cells.bar);
    }
    if (study.played() > 0 && !compact) mark_shortest(rows);

    const int step = canvas.pressed(Key::Down) ? 1 : canvas.pressed(Key::Up) ? count - 1 : 0;
    const auto place = &study.of(session.shown_player()) - study.players.data();
    if (step != 0) out.push(ShowPlayer{study.players[(place + step) % count].player});
}

/// A bar a stage, in the colours that the table gives them.
void draw_study_stages(AppCanvas& canvas, Rect area, const coach::PlayerRecord& record) {
    double longest = 0;
    for (const coach::StageTally& stage : record.stages) longest = std::max(longest, stage.moves.mean());
    const int count = static_cast<int>(record.stages.size());
    const float pitch = std::min(28.0F, area.h / static_cast<float>(count));
    for (int i = 0; i < count; ++i) {
        const coach::StageTally& stage = record.stages[i];
        Rect row = area.cut_top(pitch);
        canvas.text(row.cut_left(68, 6), stage_name(canvas.words, stage.group), Font::Tiny, canvas.colours.muted);
        canvas.text(row.cut_right(34, 6), canvas.words.decimal(stage.moves.mean()), Font::TinyBold, canvas.colours.text,
                    Align::Right);
        stacked_bar(canvas, row.centred(row.w, 10),
                    std::array{BarPart{stage.moves.mean(), study_stage_colour(canvas, i)}}, longest);
    }
}

/// Every player gets the same axis, so that their charts compare at a glance.
Chart study_lengths(const AppCanvas& canvas, const coach::Study& study, const coach::Tally& moves) {
    // An even width, since most levels' games all have even lengths.
    constexpr int width = 6;
    int longest = 0;
    for (const coach::PlayerRecord& record : study.players) longest = std::max(longest, record.moves.percentile(100));
    Chart chart{.labels = {}, .series = {{canvas.words(MSG("games")), canvas.colours.method, {}}}, .places = 0};
    for (int from = 0; from <= longest; from += width) {
        int games = 0;
        for (int length = from; length < from + width && length < std::ssize(moves.counts()); ++length)
            games += moves.counts()[length];
        chart.labels.push_back(canvas.words.count(from) + "–" + canvas.words.count(from + width - 1));
        chart.series.front().values.emplace_back(games);
    }
    return chart;
}

void draw_study_player(AppCanvas& canvas, Rect area, const coach::Study& study, coach::Player player) {
    const Palette& colours = canvas.colours;
    Rect inside = card(canvas, area, 24, 14);
    const std::string blurb = player_blurb(canvas.words, player);
    canvas.add_line(inside, 26, 0, player_name(canvas.words, player), Font::Heading);
    const bool compact = canvas.compact();
    const float blurb_height =
        compact ? canvas.paragraph_height(inside.w, blurb, Font::Small) : 2 * canvas.line_height(Font::Small);
    canvas.paragraph(inside.cut_top(blurb_height, 4), blurb, Font::Small, colours.muted);
    if (study.played() == 0) return canvas.needs(inside);

    Rect stages = compact ? inside.cut_top(24 + 20 * static_cast<float>(study.of(player).stages.size()), 12)
                          : inside.cut_left(270, 24);
    canvas.needs(inside, 170);
    canvas.text(stages.cut_top(22, 2), MSG("Mean moves by stage"), Font::SmallBold);
    draw_study_stages(canvas, stages, study.of(player));
    canvas.text(inside.cut_top(22, 2), MSG("Games by their number of moves"), Font::SmallBold);
    column_chart(canvas, inside, study_lengths(canvas, study, study.of(player).moves));
}

void draw_study_findings(AppCanvas& canvas, Rect area, const coach::Study& study) {
    Rect inside = card(canvas, area, 24, 14);
    canvas.text(inside.cut_top(26, 6), MSG("What it shows"), Font::Heading);
    std::vector<std::string> findings = study_findings(canvas.words, study);
    if (findings.empty()) findings.push_back(canvas.words(MSG("The figures appear with the first deal.")));
    canvas.scroll_rows("study.findings", inside, 8, [&](Rect& rest) {
        for (const std::string& finding : findings) canvas.add_paragraph(rest, 8, finding, Font::Small);
    });
}

}  // namespace

void draw_study(AppCanvas& canvas, Rect page, const StudySession& session, Commands<StudyCommand>& out) {
    TitleBar bar(canvas, page);
    bar.controls(
        [&](const Place& place) {
            if (button(canvas, "study.back", place, MSG("← Progress"), ButtonStyle::Plain, Key::Escape))
                out.request(Show{Page::Progress});
        },
        16);
    const Labels lineups{MSG("Methods"), MSG("The ladder")};
    if (const auto picked = segmented(canvas, "study.lineup", bar.tabs(), lineups, session.study().plan.lineup))
        out.push(*picked);
    bar.title(MSG("Study"), MSG("All play the same deals"));

    Rect rest = page;
    stack(canvas, "study.page", page,
          {{rest.cut_top(button_height, 6), [&](Rect area) { draw_study_controls(canvas, area, session, out); },
            3 * button_height + 2 * stack_gap},
           {rest.cut_top(28, 6), [&](Rect area) { draw_study_progress(canvas, area, session, out); }, button_height},
           {rest.cut_top(rest.h * 0.52F, card_gap), [&](Rect area) { draw_study_table(canvas, area, session, out); }},
           {rest.cut_right(350, card_gap), [&](Rect area) { draw_study_findings(canvas, area, session.study()); }},
           {rest, [&](Rect area) { draw_study_player(canvas, area, session.study(), session.shown_player()); }}});
}

}  // namespace fifteen::study
