#include "features/progress/view/progress_screen.hpp"

#include "common/skills/drill_table.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "i18n/dates.hpp"
#include "toolkit/charts.hpp"

namespace fifteen::progress {
namespace {

void level_record_card(AppCanvas& canvas, Rect area, Level level, store::LevelRecord record, Requests& out) {
    const Palette& colours = canvas.colours;
    const Words& words = canvas.words;
    if (card_button(canvas, "progress.level." + std::string(level_names[level]), area))
        out.request(OpenChallenge{level});
    Rect inside = area.inset(12, canvas.compact() ? 10 : 14);
    Rect top = inside.cut_top(24, 4);
    const int played = record.wins + record.losses;
    if (played > 0)
        canvas.text(top.cut_right(58), words.percent(static_cast<double>(record.wins) / played), Font::Heading,
                    colours.text, Align::Right);
    canvas.text(top, level_name(words, level), Font::Heading);
    canvas.caption(inside.cut_top(20),
                   played > 0 ? words(MSG("{0} won, {1} lost"), words.count(record.wins), words.count(record.losses))
                              : words(MSG("Take the challenge")));
    progress_bar(canvas, inside.cut_bottom(6), played > 0 ? static_cast<double>(record.wins) / played : 0,
                 colours.best);
}

/// Times of day while all the games fall on one day, and years only when they span more than one.
std::vector<std::string> trend_labels(const Words& words, const ProgressSession& progress) {
    const std::vector<Timestamp>& times = progress.report()->trends.times;
    std::vector<std::string> labels;
    if (times.empty()) return labels;
    const auto day = [&](Timestamp time) { return std::chrono::floor<std::chrono::days>(progress.local(time)); };
    const auto days = day(times.back()) - day(times.front());
    for (const Timestamp time : times) {
        const Timestamp local = progress.local(time);
        if (days.count() == 0)
            labels.push_back(time_of_day(local));
        else
            labels.push_back(days < std::chrono::years(1) ? day_and_month(words, local)
                                                          : day_month_and_year(words, local));
    }
    return labels;
}

void trend_chart(AppCanvas& canvas, Rect area, const ProgressSession& progress, const Trend& trend, Colour colour,
                 const Message<>& when_empty, int places = 1) {
    if (trend.mean)
        return line_chart(canvas, area, {trend_labels(canvas.words, progress), {{"", colour, trend.values}}, places});
    const std::string advice = canvas.words(progress.report()->trends.games == 0
                                                ? MSG("No games in this period. Choose a longer one, or play.")
                                                : when_empty);
    canvas.middle_paragraph(area, advice, Font::Small, canvas.colours.muted, Align::Centre);
}

/// The whole game and then each stage, with its mean; the one that is picked gets the chart.
void stage_means(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    const Palette& colours = canvas.colours;
    const Trends& trends = progress.report()->trends;
    double worst = 0;
    float names_width = 0;
    for (const StageTrend& stage : trends.stages) {
        worst = std::max(worst, stage.over_par.mean.value_or(0));
        names_width = std::max(names_width, canvas.width(stage_name(canvas.words, stage.group), Font::SmallBold));
    }
    // Close enough for every stage of a 4×4 method to show without scrolling.
    const float pitch = canvas.compact()
                            ? button_height + 1
                            : std::clamp(area.h / static_cast<float>(trends.stages.size() + 1), 24.0F, 27.0F);
    canvas.scroll_rows("progress.stages", area, 0, [&](Rect& list) {
        for (int i = -1; i < std::ssize(trends.stages); ++i) {
            const StageTrend* const stage = i < 0 ? nullptr : &trends.stages[i];
            const Rect row = list.cut_top(pitch - 1, 1);
            const Touch touch = canvas.touch("progress.stage." + std::to_string(i + 1), row);
            if (touch.activated) out.push(ChooseStage{stage != nullptr ? std::optional(stage->group) : std::nullopt});
            if (!canvas.visible(row)) continue;
            const bool chosen = stage == progress.stage();
            if (chosen || touch.hovered) canvas.fill(row, colours.raised.faded(chosen ? 1 : 0.5F), 6);
            Rect inside = row.inset(10, 0);
            const auto mean = (stage != nullptr ? stage->over_par : trends.over_par).mean;
            const Font font = chosen ? Font::SmallBold : Font::Small;
            canvas.text(inside.cut_right(56, 6), mean ? "+" + canvas.words.decimal(*mean) : "–", font, colours.text,
                        Align::Right);
            if (stage == nullptr) {
                canvas.text(inside, MSG("Whole game"), font);
                continue;
            }
            canvas.text(inside.cut_left(names_width + 2, 12), stage_name(canvas.words, stage->group), font);
            stacked_bar(canvas, inside.centred(inside.w, 8), std::array{BarPart{mean.value_or(0), colours.accent_text}},
                        worst);
        }
    });
}

/// Cuts a card's heading off its inside, with the filters. Returns the room that is left in the heading's row.
Rect trend_heading(AppCanvas& canvas, Rect& inside, float gap, Label title, const ProgressSession& progress,
                   ProgressCommands& out) {
    const Words& words = canvas.words;
    const ProgressReport& report = *progress.report();
    const Labels spans{MSG("30 days"), MSG("A year"), MSG("All time")};
    // On a phone each has a row of its own.
    const bool compact = canvas.compact();
    if (compact) canvas.add_paragraph(inside, 8, title, Font::Heading);
    Rect row = compact ? Rect{} : inside.cut_top(34, gap);
    const Place place(
        [&](float width) { return compact ? inside.cut_top(button_height, 8) : row.cut_right(width, 12); });
    if (const auto picked = segmented(canvas, "progress.span", place, spans, progress.span())) out.push(*picked);
    if (report.sizes.size() > 1) {
        std::vector<MenuItem> sizes;
        sizes.reserve(report.sizes.size());
        for (const Size size : report.sizes) sizes.push_back({words(MSG("{0}×{1}"), size.width, size.height)});
        const auto current = std::ranges::find(report.sizes, report.size) - report.sizes.begin();
        if (const auto picked = dropdown(canvas, "progress.size", place.take(112), sizes, static_cast<int>(current)))
            out.push(ChooseSize{report.sizes[*picked]});
    }
    if (compact) return inside.cut_top(20, 4);
    row.cut_left(canvas.text(row, title, Font::Heading), 14);
    return row;
}

void over_par_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    const Words& words = canvas.words;
    const ProgressReport& report = *progress.report();
    Rect inside = card(canvas, area, 20, 16);
    const Rect heading = trend_heading(canvas, inside, 12, MSG("Moves over par"), progress, out);
    const int run = report.trends.games_a_point;
    std::string note = run == 1 ? words(MSG("A point for each game"))
                                : words(MSG("Each point is the mean of {0} {0:game|games}"), run);
    if (report.unreviewed > 0) note = words(MSG("{0} still to be reviewed"), words.count(report.unreviewed));
    canvas.caption(heading.moved({0, 2}), note);

    const Rect chart = canvas.compact() ? inside.cut_top(150, 8) : inside.cut_right(inside.w - 332, 32);
    stage_means(canvas, inside, progress, out);
    const StageTrend* const stage = progress.stage();
    trend_chart(canvas, chart, progress, stage != nullptr ? stage->over_par : report.trends.over_par,
                canvas.colours.accent_text, MSG("Solve a board to the end to start this chart."));
}

/// Returns the place for the chart.
Rect trend_card(AppCanvas& canvas, Rect area, const Message<>& title, const std::string& mean) {
    Rect inside = card(canvas, area, 20, 16);
    Rect heading = inside.cut_top(26, 12);
    heading.cut_right(canvas.text(heading, mean, Font::Strong, canvas.colours.muted, Align::Right), 8);
    canvas.text(heading, title, Font::Strong);
    return inside;
}

void weakness_card(AppCanvas& canvas, Rect area, std::span<const Weakness> weaknesses, ProgressCommands& out) {
    const Palette& colours = canvas.colours;
    const Words& words = canvas.words;
    const Rect inside = trend_card(canvas, area, MSG("What to practise"), "");
    if (weaknesses.empty()) {
        const float said = canvas.paragraph(
            inside, MSG("No stage of your latest small boards went over par. To save more moves, climb a rung."),
            Font::Small, colours.muted);
        canvas.needs(inside, said + 10 + button_height);
        if (button(canvas, "progress.climb", Rect(inside).cut_bottom(button_height), MSG("How to climb")))
            out.push(ProgressTab::Ladder);
        return;
    }
    canvas.scroll_rows("progress.weaknesses", inside, 6, [&](Rect& list) {
        for (const Weakness& weakness : weaknesses) {
            const Rect row = list.cut_top(52, 6);
            const Touch touch = canvas.touch("progress.weakness." + std::string(drill_names[weakness.drill]), row);
            if (touch.activated) out.request(StartDrill{{weakness.drill}});
            canvas.fill(row, colours.raised.faded(touch.hovered ? 1 : 0.55F), control_radius);
            Rect lines = row.inset(12, 5);
            canvas.text(lines.cut_top(24), drill_name(words, weakness.drill), Font::Strong);
            lines.cut_right(canvas.text(lines, MSG("Drill →"), Font::SmallBold, colours.accent_text, Align::Right), 8);
            canvas.caption(lines, words(MSG("+{0} over par"), words.decimal(weakness.moves_over_par)));
        }
    });
}

void limit_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    const Words& words = canvas.words;
    const Trends& trends = progress.report()->trends;
    Rect inside = card(canvas, area, 20, 14);
    const Rect heading = trend_heading(canvas, inside, 6, MSG("Moves against the limit"), progress, out);
    canvas.needs(inside, 150);
    if (!trends.moves.mean)
        return canvas.middle_paragraph(inside, MSG("Solve a deal of any level to the end to start this chart."),
                                       Font::Small, canvas.colours.muted, Align::Centre);
    const Series moves{words(MSG("Moves")), canvas.colours.accent_text, trends.moves.values};
    const Series limit{words(MSG("Limit")), canvas.colours.best, trends.limit.values};
    legend(canvas, heading, std::array{LegendEntry{moves.name, moves.colour}, LegendEntry{limit.name, limit.colour}});
    line_chart(canvas, inside, {trend_labels(words, progress), {limit, moves}, trends.games_a_point == 1 ? 0 : 1});
}

void progress_ladder(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out) {
    const ProgressReport& report = *progress.report();
    Rect rest = page;
    std::vector<Part> parts{
        {rest.cut_top(316, card_gap), [&](Rect area) { draw_ladder_cards(canvas, area, progress, out); }}};
    const Rect records = rest.cut_bottom(92, card_gap);
    for (const Level level : level_names.values()) {
        const int i = static_cast<int>(level);
        parts.push_back({records.column(i, report.records.size(), card_gap),
                         [&, level, i](Rect area) { level_record_card(canvas, area, level, report.records[i], out); },
                         78});
    }
    parts.push_back({rest, [&](Rect area) { limit_card(canvas, area, progress, out); }});
    stack(canvas, "progress.ladder", page, parts);
}

void progress_stages(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out) {
    const Words& words = canvas.words;
    const ProgressReport& report = *progress.report();
    if (report.sizes.empty()) {
        const Rect place =
            empty_state(canvas, page,
                        report.unreviewed > 0 ? MSG("The coach is reviewing your games…")
                                              : MSG("Your charts start with your first game"),
                        MSG("Solve a board, and the coach will chart your moves over par, your slips and how "
                            "near you came to the shortest path."));
        if (button(canvas, "progress.play", place, MSG("Play a game"), ButtonStyle::Primary, Key::Enter))
            out.request(Show{Page::Play});
        return;
    }

    const Trend& slips = report.trends.slips;
    const Trend& ratio = report.trends.ratio_to_shortest;
    const Message<> when_empty = MSG("This needs a solved board whose shortest path is known, such as a 4×4.");
    const auto slips_card = [&](Rect area) {
        const Rect inside = trend_card(canvas, area, MSG("Slips a game"), slips.mean ? words.decimal(*slips.mean) : "");
        trend_chart(canvas, inside, progress, slips, canvas.colours.slip, when_empty);
    };
    const auto ratio_card = [&](Rect area) {
        const Rect inside = trend_card(canvas, area, MSG("Ratio to shortest"),
                                       ratio.mean ? words(MSG("×{0}"), words.decimal(*ratio.mean, 2)) : "");
        trend_chart(canvas, inside, progress, ratio, canvas.colours.method, when_empty, 2);
    };
    Rect rest = page;
    stack(canvas, "progress.trends", page,
          {{rest.cut_top(page.h * 0.56F, card_gap), [&](Rect area) { over_par_card(canvas, area, progress, out); }},
           {rest.column(0, 3, card_gap), slips_card, 200},
           {rest.column(1, 3, card_gap), ratio_card, 200},
           {rest.column(2, 3, card_gap), [&](Rect area) { weakness_card(canvas, area, report.weaknesses, out); }}});
}

}  // namespace

void draw_progress(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out) {
    const Words& words = canvas.words;
    const auto& report = progress.report();
    TitleBar bar(canvas, page);
    bar.controls(
        [&](const Place& place) {
            if (button(canvas, "progress.study", place, MSG("Compare methods"))) out.request(Show{Page::Study});
        },
        16);
    const Labels tabs{MSG("The ladder"), MSG("Stages"), MSG("Drills"), MSG("Your data")};
    if (const auto picked = segmented(canvas, "progress.tab", bar.tabs(), tabs, progress.tab())) out.push(*picked);
    bar.title(MSG("Progress"), report && report->games > 0 ? words(MSG("{0} {0:game|games}"), report->games) : "");

    if (progress.tab() == ProgressTab::Data) return draw_progress_data(canvas, page, progress, out);
    if (!report) return;
    if (progress.tab() == ProgressTab::Drills) return draw_mastery_map(canvas, page, report->mastery, out);
    if (progress.tab() == ProgressTab::Stages) return progress_stages(canvas, page, progress, out);
    progress_ladder(canvas, page, progress, out);
}

}  // namespace fifteen::progress
