#include "common/view/coach_marks.hpp"
#include "common/view/method_card.hpp"
#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "features/play/view/practice_views.hpp"

namespace fifteen::play {
namespace {

/// "All costs": each move graded against the shortest path and the method.
class CostsView {
public:
    explicit CostsView(const PracticeView& view)
        : view_(view),
          canvas_(view.canvas),
          words_(canvas_.words),
          session_(view.session),
          coached_(session_.coached()),
          coach_(coached_.coach()),
          out_(view.out),
          moves_(view.moves) {}

    void board(Rect area, Rect strip) {
        BoardMarks marks = stage_marks(coached_.played().board(), coached_.game().goal, coach_.position());
        if (canvas_.settings.badges == Badges::Shown && !solved())
            add_cost_badges(canvas_, marks, coach_.position(), BoardLayout(area, size()));
        game_board(canvas_, "play.board", area, coached_, marks, moves_);
        if (!strip.empty()) graph(strip);
    }

    void panel(Rect column) {
        Rect rest = column;
        const Rect figures_area = rest.cut_top(92, 12);
        const Rect stage_area = rest.cut_bottom(256, 12);
        stack(canvas_, "play.costs", column,
              {{rest, [&](Rect area) { remarks(area); }},
               {figures_area, [&](Rect area) { figures(area); }, 84},
               {{}, [&](Rect area) { graph(area); }, 128},
               {stage_area, [&](Rect area) { stage(area); }}});
    }

private:
    [[nodiscard]] bool solved() const { return coached_.played().solved(); }
    [[nodiscard]] bool silent() const { return canvas_.settings.coaching == Coaching::Silent && !solved(); }
    [[nodiscard]] Size size() const { return coached_.game().start.size(); }

    void figures(Rect area) {
        Rect inside = card(canvas_, area, 24, 15);
        const int moves = coached_.game().length();
        const coach::Distance start = coach_.review().shortest;
        coach::Distance finish = coach_.position().distance;
        const bool bounds = !optimal::always_exact(size());
        const bool known = finish.lower > 0 || finish.upper;
        finish = {finish.lower + moves, finish.upper ? std::optional(*finish.upper + moves) : std::nullopt};

        const bool compact = canvas_.compact();
        figure(canvas_, compact ? inside.cut_left(52, 4) : inside.cut_left(bounds ? 84 : 116, 8), MSG("Moves"),
               words_.count(moves));
        figure(canvas_, inside.cut_left(bounds || compact ? inside.w / 2 - 6 : 124, 12),
               bounds && !start.exact() ? MSG("Best known") : MSG("Shortest"),
               distance_or_dots(canvas_, coached_, start));
        if (silent()) return;
        figure(canvas_, inside, bounds && !finish.exact() ? MSG("Best finish known") : MSG("Best finish now"),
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
            canvas_.middle_paragraph(inside, MSG("The graph is hidden while the coach says nothing."), Font::Small,
                                     canvas_.colours.muted, Align::Centre);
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
                verdict_row(rest, *step);
                if (step->mark() == coach::Mark::Slip) paragraph(rest, remark_text(*step));
            } else if (solved()) {
                heading(rest, words_(MSG("Solved in {0} {0:move|moves}"), coached_.game().length()));
                paragraph(rest, review_headline(words_, coach_.review()));
            } else if (step != nullptr) {
                verdict_row(rest, *step);
                paragraph(rest, remark_text(*step));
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
        if (coached_.game().moves.empty() && canvas_.by_finger())
            return MSG("Tap a tile in the blank's row or column, or swipe. Stuck? Ask for a hint.");
        if (coached_.game().moves.empty())
            return MSG("Click a tile in the blank's row or column, or use the arrow keys. Stuck? Ask for a hint.");
        if (silent()) return MSG("The coach says nothing until you have finished.");
        if (coach_.failed()) return not_worked_out;
        return canvas_.settings.coaching == Coaching::Slips ? MSG("The coach speaks only when you slip.")
                                                            : MSG("Thinking…");
    }

    [[nodiscard]] std::string remark_text(const coach::GradedMove& step) const {
        const auto& hint = coach_.hint(coach::Advice::Method);
        if (&step != coach_.last_step() || !hint) return step_text(words_, step);
        return step_text(words_, step, {coach_.last_phrase(), hint->plan.front()});
    }

    void heading(Rect& rest, std::string_view said) { canvas_.add_line(rest, 26, 0, said, Font::Heading); }

    void paragraph(Rect& rest, std::string_view said, std::optional<Colour> colour = {}) {
        rest.cut_top(8);
        canvas_.add_paragraph(rest, 0, said, Font::Body, colour.value_or(canvas_.colours.text));
    }

    void verdict_row(Rect& rest, const coach::GradedMove& step) {
        Rect row = rest.cut_top(26);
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
        if (!canvas_.compact()) {
            canvas_.text(row, step_title(words_, step), Font::Strong);
            return;
        }
        rest.cut_top(8);
        canvas_.add_paragraph(rest, 0, step_title(words_, step), Font::Strong);
    }

    void stage(Rect area) {
        Rect inside = card(canvas_, area, 24, 14);
        const coach::Position& position = coach_.position();
        const coach::Review& review = coach_.review();
        const auto aim = solved() ? MSG("Every tile is home") : MSG("Now: reach the goal");
        canvas_.add_line(inside, 26, 0, position.group ? stage_goal(words_, *position.group) : words_(aim),
                         Font::Heading);
        const bool counted = position.group && position.stage_left && review.method && !silent();
        canvas_.add_line(inside, 24, 6, counted ? stage_left_text(words_, *position.stage_left, review.method->id) : "",
                         Font::Body, canvas_.colours.muted);
        stage_strip(canvas_, inside.cut_top(28, 16), review.splits, position.stages_done);
        action_row(canvas_, inside, Edge::Top, 8, [&](Rect row) { main_buttons(row); });

        const bool compact = canvas_.compact();
        const Rect last_row = inside.cut_bottom(compact ? 2 * button_height + 8 : 36, 8);
        const auto half = [&](int i) { return compact ? last_row.row(i, 2, 8) : last_row.column(i, 2, 8); };
        canvas_.needs(inside, button_height);
        method_card_button(canvas_, "play", half(0), coached_.game(), Key::M);
        const bool badges = canvas_.settings.badges == Badges::Shown;
        if (toggle(canvas_, "play.badges", half(1), MSG("Cost badges (B)"), chosen_if(badges), Key::B))
            change_setting(canvas_, out_, &Settings::badges, badges ? Badges::Hidden : Badges::Shown);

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
            draw_solved_buttons(view_, row);
        } else if (session_.stopped_at() != nullptr) {
            if (button(canvas_, "play.rethink", first, MSG("Rethink (Z)"), ButtonStyle::Primary, Key::Z))
                out_.push(Rethink{});
            if (button(canvas_, "play.play-on", second, MSG("Play on (Enter)"), ButtonStyle::Plain, Key::Enter))
                out_.push(PlayOn{});
        } else {
            help_buttons(canvas_, "play", row, coached_, moves_);
        }
    }

    const PracticeView& view_;
    AppCanvas& canvas_;
    const Words& words_;
    const PracticeSession& session_;
    const CoachedGame& coached_;
    const LiveCoach& coach_;
    Commands<PracticeCommand>& out_;
    BoardCommands& moves_;
};

}  // namespace

void draw_costs_board(const PracticeView& view, Rect board, Rect strip) { CostsView(view).board(board, strip); }

void draw_costs_panel(const PracticeView& view, Rect panel) { CostsView(view).panel(panel); }

}  // namespace fifteen::play
