#include "features/play/view/practice_screen.hpp"

#include "common/view/coach_marks.hpp"
#include "common/view/game_panels.hpp"
#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::play {
namespace {

class PracticeScreen {
public:
    PracticeScreen(AppCanvas& canvas, const PracticeSession& session, Commands<PracticeCommand>& out)
        : canvas_(canvas),
          words_(canvas.words),
          session_(session),
          coached_(session.coached()),
          coach_(coached_.coach()),
          out_(out) {}

    void draw(Rect page) {
        title(page);
        board_page(canvas_, page, {.strip = 128, .tallest_strip = 220}, [&](const BoardAreas& areas) {
            board(areas.board);
            graph(areas.strip);
            panel(areas.panel);
        });
        for (const BoardCommand& move : moves_) out_.push(move);
    }

private:
    void board(Rect area) {
        BoardMarks marks = stage_marks(coached_.played().board(), coached_.game().goal, coach_.position());
        if (canvas_.settings.badges == Badges::Shown && !solved())
            add_cost_badges(canvas_, marks, coach_.position(), BoardLayout(area, size()));
        game_board(canvas_, "play.board", area, coached_, marks, moves_);
    }

    void panel(Rect column) {
        figures(column.cut_top(92, 12));
        const Rect options_area = column.cut_bottom(136, 12);
        const Rect stage_area = column.cut_bottom(208, 12);
        remarks(column);
        stage(stage_area);
        options(options_area);
    }

    [[nodiscard]] bool solved() const { return coached_.played().solved(); }
    [[nodiscard]] bool silent() const { return canvas_.settings.coaching == Coaching::Silent && !solved(); }
    [[nodiscard]] Size size() const { return coached_.game().start.size(); }

    void title(Rect& page) {
        Rect row = page_title(canvas_, page, MSG("Practice"));
        const Settings& settings = canvas_.settings;
        const std::string label = words_(MSG("New deal (N)"));
        const Rect deal_area = row.cut_right(button_width(canvas_, label), 8);
        const Rect size_area = row.cut_right(96, 8);
        const Rect level_area = row.cut_right(128, 16);
        std::string about = words_(MSG("{0}×{1}"), size().width, size().height);
        if (const auto method = coach_.review().method) about += " · " + method_name(words_, *method);
        canvas_.text(row.moved({0, 3}), about, Font::Body, canvas_.colours.muted);

        std::vector<MenuItem> levels;
        for (const Level level : level_names.values()) levels.push_back({level_name(words_, level)});
        if (const auto picked = dropdown(canvas_, "play.level", level_area, levels, static_cast<int>(settings.level)))
            out_.push(NewDeal{static_cast<Level>(*picked), settings.size});
        if (const auto picked = size_picker(canvas_, "play.size", size_area, settings.size))
            out_.push(NewDeal{settings.level, *picked});
        if (button(canvas_, "play.new", deal_area, label, ButtonStyle::Plain, Key::N))
            out_.push(NewDeal{settings.level, settings.size});
    }

    void figures(Rect area) {
        Rect inside = card(canvas_, area, 24, 15);
        const int moves = coached_.game().length();
        const coach::Distance start = coach_.review().shortest;
        coach::Distance finish = coach_.position().distance;
        const bool bounds = !optimal::always_exact(size());
        const bool known = finish.lower > 0 || finish.upper;
        finish = {finish.lower + moves, finish.upper ? std::optional(*finish.upper + moves) : std::nullopt};

        figure(canvas_, inside.cut_left(bounds ? 84 : 116, 8), MSG("Moves"), words_.count(moves));
        figure(canvas_, inside.cut_left(bounds ? inside.w / 2 - 6 : 124, 12),
               bounds && !start.exact() ? MSG("Shortest: bounds") : MSG("Shortest"),
               distance_or_dots(canvas_, coached_, start));
        if (silent()) return;
        figure(canvas_, inside, bounds && !finish.exact() ? MSG("Best finish: bounds") : MSG("Best finish now"),
               known ? distance_or_dots(canvas_, coached_, finish) : "…");
    }

    /// With "slips only", the other moves are not told apart.
    [[nodiscard]] Colour shown_colour(const coach::GradedMove& step) const {
        const bool hidden = canvas_.settings.coaching == Coaching::Slips && step.mark() != coach::Mark::Slip;
        return hidden && !solved() ? canvas_.colours.muted : colour_of(canvas_.colours, step.mark());
    }

    void graph(Rect area) {
        Rect inside = card(canvas_, area, 18, 12);
        if (silent()) {
            canvas_.caption(inside, MSG("The graph is hidden while the coach says nothing."), Align::Centre);
            return;
        }
        const coach::Review& review = coach_.review();
        Rect top = inside.cut_top(26, 6);
        const auto caption =
            optimal::always_exact(size()) ? MSG("Moves still needed") : MSG("Moves still needed, at least");
        top.cut_left(canvas_.caption(top, caption), 16);
        for (auto step = review.steps.rbegin(); step != review.steps.rend() && top.w >= 30; ++step) {
            const Rect box = top.cut_right(30, 4);
            // A slip is filled, so that it stands out without colour too.
            const bool slip = step->mark() == coach::Mark::Slip;
            canvas_.fill(box, slip ? canvas_.colours.slip : canvas_.colours.raised, 6);
            canvas_.text(box, words_.count(number(step->tile)), Font::SmallBold,
                         slip ? canvas_.colours.on_verdict : shown_colour(*step), Align::Centre);
        }
        DistanceGraph line = graph_of(canvas_.colours, review);
        for (int i = 0; i < review.length(); ++i) line.steps[i].colour = shown_colour(review.steps[i]);
        line.least_moves = review.shortest.lower * 7 / 4;
        distance_graph(canvas_, "play.graph", inside.inset(4, 2), line);
    }

    void remarks(Rect area) {
        Rect inside = card(canvas_, area, 24, 16);
        const coach::GradedMove* step = session_.remark();
        const bool stopped = session_.stopped_at() != nullptr;
        if (stopped) canvas_.outline(area, canvas_.colours.slip, card_radius);
        // A fresh id for each move starts each remark at its top.
        const std::string id = "play.remark." + std::to_string(coached_.game().length());
        canvas_.scroll(id, inside, [&](Rect rest) {
            const float top = rest.y;
            if (const float hint = stopped ? 0 : hint_words(canvas_, rest, coached_); hint > 0) {
                rest.cut_top(hint);
                if (step == nullptr) return hint;
                rest.cut_top(12);
                verdict_row(rest.cut_top(26), *step);
                if (step->mark() == coach::Mark::Slip) paragraph(rest, step_text(words_, *step));
            } else if (solved()) {
                heading(rest, words_(MSG("Solved in {0} {0:move|moves}"), coached_.game().length()));
                paragraph(rest, review_headline(words_, coach_.review()));
            } else if (step != nullptr) {
                verdict_row(rest.cut_top(26), *step);
                paragraph(rest, step_text(words_, *step));
            } else {
                heading(rest, words_(MSG("Your move")));
                paragraph(rest, words_(waiting_words()));
            }
            const auto& near = coach_.position().near_finish;
            if (near && !silent() && !coached_.rung())
                paragraph(rest, short_line_text(words_, *near), canvas_.colours.shortcut);
            if (const auto need = coach_.too_large())
                paragraph(rest, too_large_text(words_, canvas_.settings.method.id, size(), *need),
                          canvas_.colours.accent_text);
            return rest.y - top;
        });
    }

    [[nodiscard]] Message<> waiting_words() const {
        if (coached_.game().moves.empty())
            return MSG("Click a tile in the blank's row or column, or use the arrow keys. Stuck? Ask for a hint.");
        if (silent()) return MSG("The coach says nothing until you have finished.");
        if (coach_.failed()) return not_worked_out;
        return canvas_.settings.coaching == Coaching::Slips ? MSG("The coach speaks only when you slip.")
                                                            : MSG("Thinking…");
    }

    void heading(Rect& rest, std::string_view said) { canvas_.text(rest.cut_top(26), said, Font::Heading); }

    void paragraph(Rect& rest, std::string_view said, std::optional<Colour> colour = {}) {
        rest.cut_top(8);
        canvas_.add_paragraph(rest, 0, said, Font::Body, colour.value_or(canvas_.colours.text));
    }

    void verdict_row(Rect row, const coach::GradedMove& step) {
        const Palette& colours = canvas_.colours;
        if (step.mark() == coach::Mark::Slip) {
            const std::string label = words_(MSG("Open the lesson →"));
            if (button(canvas_, "play.lesson", row.cut_right(canvas_.width(label, Font::SmallBold), 8), label,
                       ButtonStyle::Link))
                out_.request(OpenLesson{std::string(lesson_for(step, size()))});
        }
        row.cut_left(
            pill(canvas_, row, mark_title(words_, step.mark()), colour_of(colours, step.mark()), colours.on_verdict),
            12);
        canvas_.text(row, step_title(words_, step), Font::Strong);
    }

    void stage(Rect area) {
        Rect inside = card(canvas_, area, 24, 14);
        const coach::Position& position = coach_.position();
        const coach::Review& review = coach_.review();
        const auto aim = solved() ? MSG("Every tile is home") : MSG("Now: reach the goal");
        canvas_.text(inside.cut_top(26), position.group ? stage_goal(words_, *position.group) : words_(aim),
                     Font::Heading);
        const Rect left_row = inside.cut_top(24, 6);
        if (position.group && position.stage_left && review.method && !silent())
            canvas_.text(left_row, stage_left_text(words_, *position.stage_left, review.method->id), Font::Body,
                         canvas_.colours.muted);
        stage_strip(canvas_, inside.cut_top(28, 16), review.splits, position.stages_done);
        main_buttons(inside.cut_top(button_height, 8));

        if (button(canvas_, "play.redo", inside.column(0, 3, 8), MSG("Redo (Y)"),
                   enabled_if(coached_.played().can_redo()), Key::Y))
            moves_.emplace_back(Redo{});
        const bool moved = !coached_.game().moves.empty();
        if (button(canvas_, "play.restart", inside.column(1, 3, 8), MSG("Restart (R)"), enabled_if(moved), Key::R))
            out_.push(Restart{});
        if (button(canvas_, "play.review", inside.column(2, 3, 8), MSG("Review"), enabled_if(moved)))
            out_.request(OpenReview{coached_.game()});
    }

    void main_buttons(Rect row) {
        const Rect first = row.column(0, 2, 10);
        const Rect second = row.column(1, 2, 10);
        if (solved()) {
            if (button(canvas_, "play.review-now", first, MSG("Review (Enter)"), ButtonStyle::Primary, Key::Enter))
                out_.request(OpenReview{coached_.game()});
            if (button(canvas_, "play.next", second, MSG("New deal (N)")))
                out_.push(NewDeal{canvas_.settings.level, canvas_.settings.size});
        } else if (session_.stopped_at() != nullptr) {
            if (button(canvas_, "play.rethink", first, MSG("Rethink (Z)"), ButtonStyle::Primary, Key::Z))
                out_.push(Rethink{});
            if (button(canvas_, "play.play-on", second, MSG("Play on (Enter)"), ButtonStyle::Plain, Key::Enter))
                out_.push(PlayOn{});
        } else {
            help_buttons(canvas_, "play", row, coached_, moves_);
        }
    }

    template <class T>
    void option_menu(std::string_view id, Rect area, T Settings::* setting, std::initializer_list<Message<>> choices) {
        std::vector<MenuItem> items;
        for (const auto& choice : choices) items.push_back({words_(choice)});
        if (const auto picked = dropdown(canvas_, id, area, items, static_cast<int>(canvas_.settings.*setting)))
            change_setting(canvas_, out_, setting, static_cast<T>(*picked));
    }

    void options(Rect area) {
        Rect inside = card(canvas_, area, 24, 14);
        if (const auto picked = method_picker(canvas_, "play", inside.cut_top(32, 8), canvas_.settings.method))
            change_setting(canvas_, out_, &Settings::method, *picked);
        Rect menus = inside.cut_top(32, 6);
        const Rect advice = menus.cut_right((menus.w - 8) * 0.45F, 8);
        option_menu("play.coaching", menus, &Settings::coaching,
                    {MSG("Coach: says nothing"), MSG("Coach: slips only"), MSG("Coach: every move"),
                     MSG("Coach: stop me at a slip")});
        option_menu("play.advice", advice, &Settings::hint_source,
                    {MSG("Hints: the method"), MSG("Hints: shortest path")});
        const bool shown = canvas_.settings.badges == Badges::Shown;
        if (toggle(canvas_, "play.badges", inside, MSG("Cost badges (B)"), chosen_if(shown), Key::B))
            change_setting(canvas_, out_, &Settings::badges, shown ? Badges::Hidden : Badges::Shown);
    }

    AppCanvas& canvas_;
    const Words& words_;
    const PracticeSession& session_;
    const CoachedGame& coached_;
    const LiveCoach& coach_;
    Commands<PracticeCommand>& out_;
    BoardCommands moves_;
};

}  // namespace

void draw_practice(AppCanvas& canvas, Rect page, const PracticeSession& session, Commands<PracticeCommand>& out) {
    PracticeScreen(canvas, session, out).draw(page);
}

}  // namespace fifteen::play
