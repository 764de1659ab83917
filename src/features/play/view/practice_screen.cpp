#include "features/play/view/practice_screen.hpp"

#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "i18n/play_messages.hpp"
#include "i18n/shell_messages.hpp"
#include "common/view/coach_marks.hpp"
#include "common/view/game_panels.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {
namespace {

namespace play_msg = text::play_msg;

class PracticeScreen {
public:
    PracticeScreen(Canvas& canvas, const app::PracticeSession& session, Commands<app::PracticeCommand>& out)
        : canvas_(canvas),
          words_(canvas.words),
          session_(session),
          table_(session.table()),
          coach_(table_.coach()),
          out_(out) {}

    void draw(Rect page) {
        title(page);
        Rect left = board_column(page, 144);
        const Rect board_area = left.cut_top(left.w, card_gap);
        BoardMarks marks = stage_marks(table_.played().board(), table_.game().goal, coach_.position());
        if (canvas_.settings.badges == app::Badges::Shown && !solved())
            add_cost_badges(canvas_, marks, coach_.position(), BoardLayout(board_area, size()));
        game_board(canvas_, "play.board", board_area, table_, marks, moves_);
        graph(left.cut_top(std::min(left.h, 220.0F)));

        page.h = std::min(page.h, left.y - page.y);
        figures(page.cut_top(92, 12));
        const Rect options_area = page.cut_bottom(136, 12);
        const Rect stage_area = page.cut_bottom(208, 12);
        remarks(page);
        stage(stage_area);
        options(options_area);
        for (const app::GameCommand& move : moves_) out_.push(move);
    }

private:
    [[nodiscard]] bool solved() const { return table_.played().solved(); }
    [[nodiscard]] bool silent() const { return canvas_.settings.coaching == app::Coaching::Silent && !solved(); }
    [[nodiscard]] Size size() const { return table_.game().start.size(); }

    void title(Rect& page) {
        Rect row = page_title(canvas_, page, words_(play_msg::practice));
        const app::Settings& settings = canvas_.settings;
        const std::string label = words_(play_msg::new_deal);
        const Rect deal_area = row.cut_right(button_width(canvas_, label), 8);
        const Rect size_area = row.cut_right(96, 8);
        const Rect level_area = row.cut_right(128, 16);
        std::string about = words_(text::shell_msg::size, size().width, size().height);
        if (const auto method = coach_.review().method) about += " · " + text::method_name(words_, *method);
        canvas_.text(row.moved({0, 3}), about, Font::Body, canvas_.colours.muted);

        std::vector<MenuItem> levels;
        for (const Level level : level_names.values()) levels.push_back({text::level_name(words_, level)});
        if (const auto picked = dropdown(canvas_, "play.level", level_area, levels, static_cast<int>(settings.level)))
            out_.push(app::practice_command::NewDeal{static_cast<Level>(*picked), settings.size});
        if (const auto picked = size_picker(canvas_, "play.size", size_area, settings.size))
            out_.push(app::practice_command::NewDeal{settings.level, *picked});
        if (button(canvas_, "play.new", deal_area, label, ButtonStyle::Plain, Key::N))
            out_.push(app::practice_command::NewDeal{settings.level, settings.size});
    }

    void figures(Rect area) {
        Rect inside = card(canvas_, area, 24, 15);
        const int moves = table_.game().length();
        const coach::Distance start = coach_.review().shortest;
        coach::Distance finish = coach_.position().distance;
        const bool bounds = !optimal::always_exact(size());
        const bool known = finish.lower > 0 || finish.upper;
        finish = {finish.lower + moves, finish.upper ? std::optional(*finish.upper + moves) : std::nullopt};

        figure(canvas_, inside.cut_left(bounds ? 84 : 116, 8), words_(play_msg::moves), words_.count(moves));
        figure(canvas_, inside.cut_left(bounds ? inside.w / 2 - 6 : 124, 12),
               words_(bounds && !start.exact() ? play_msg::shortest_bounds : play_msg::shortest),
               distance_or_dots(canvas_, table_, start));
        if (silent()) return;
        figure(canvas_, inside,
               words_(bounds && !finish.exact() ? play_msg::best_finish_bounds : play_msg::best_finish),
               known ? distance_or_dots(canvas_, table_, finish) : "…");
    }

    /// With "slips only", the other moves are not told apart.
    [[nodiscard]] Colour shown_colour(const coach::Step& step) const {
        const bool hidden = canvas_.settings.coaching == app::Coaching::Slips && step.mark() != coach::Mark::Slip;
        return hidden && !solved() ? canvas_.colours.muted : colour_of(canvas_.colours, step.mark());
    }

    void graph(Rect area) {
        Rect inside = card(canvas_, area, 18, 12);
        if (silent()) {
            canvas_.text(inside, words_(play_msg::graph_hidden), Font::Small, canvas_.colours.muted, Align::Centre);
            return;
        }
        const coach::Review& review = coach_.review();
        Rect top = inside.cut_top(26, 6);
        const auto caption = optimal::always_exact(size()) ? play_msg::still_needed : play_msg::still_needed_at_least;
        top.cut_left(canvas_.text(top, words_(caption), Font::Small, canvas_.colours.muted), 16);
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
        const coach::Step* step = session_.remark();
        const bool stopped = session_.stopped_at() != nullptr;
        if (stopped) canvas_.outline(area, canvas_.colours.slip, card_radius);
        // A fresh id for each move starts each remark at its top.
        const std::string id = "play.remark." + std::to_string(table_.game().length());
        canvas_.scroll(id, inside, [&](Rect rest) {
            const float top = rest.y;
            if (const float hint = stopped ? 0 : hint_words(canvas_, rest, table_); hint > 0) {
                rest.cut_top(hint);
                if (step == nullptr) return hint;
                rest.cut_top(12);
                verdict_row(rest.cut_top(26), *step);
                if (step->mark() == coach::Mark::Slip) paragraph(rest, text::step_text(words_, *step));
            } else if (solved()) {
                heading(rest, words_(play_msg::solved_in, table_.game().length()));
                paragraph(rest, text::review_headline(words_, coach_.review()));
            } else if (step != nullptr) {
                verdict_row(rest.cut_top(26), *step);
                paragraph(rest, text::step_text(words_, *step));
            } else {
                heading(rest, words_(play_msg::your_move));
                paragraph(rest, words_(waiting_words()));
            }
            const auto& near = coach_.position().near_finish;
            if (near && !silent() && !table_.rung())
                paragraph(rest, text::short_line_text(words_, *near), canvas_.colours.shortcut);
            if (const auto need = coach_.too_large())
                paragraph(rest, text::too_large_text(words_, canvas_.settings.method.id, size(), *need),
                          canvas_.colours.accent_text);
            return rest.y - top;
        });
    }

    [[nodiscard]] text::Message<> waiting_words() const {
        if (table_.game().moves.empty()) return play_msg::how_to_move;
        if (silent()) return play_msg::coach_silent;
        return canvas_.settings.coaching == app::Coaching::Slips ? play_msg::coach_on_slips : text::shell_msg::thinking;
    }

    void heading(Rect& rest, std::string_view said) {
        canvas_.text(rest.cut_top(26), said, Font::Heading, canvas_.colours.text);
    }

    void paragraph(Rect& rest, std::string_view said, std::optional<Colour> colour = {}) {
        rest.cut_top(8);
        rest.cut_top(canvas_.paragraph(rest, said, Font::Body, colour.value_or(canvas_.colours.text)));
    }

    void verdict_row(Rect row, const coach::Step& step) {
        const Palette& colours = canvas_.colours;
        if (!step.reason.lesson.empty() && step.mark() == coach::Mark::Slip) {
            const std::string label = words_(play_msg::see_lesson);
            if (button(canvas_, "play.lesson", row.cut_right(canvas_.width(label, Font::SmallBold), 8), label,
                       ButtonStyle::Link))
                out_.request(app::OpenLesson{std::string(step.reason.lesson)});
        }
        row.cut_left(pill(canvas_, row, text::mark_title(words_, step.mark()), colour_of(colours, step.mark()),
                          colours.on_verdict),
                     12);
        canvas_.text(row, text::step_title(words_, step), Font::Strong, colours.text);
    }

    void stage(Rect area) {
        Rect inside = card(canvas_, area, 24, 14);
        const coach::Position& position = coach_.position();
        const coach::Review& review = coach_.review();
        const auto aim = solved() ? play_msg::all_done : play_msg::reach_goal;
        canvas_.text(inside.cut_top(26), position.group ? text::stage_goal(words_, *position.group) : words_(aim),
                     Font::Heading, canvas_.colours.text);
        const Rect left_row = inside.cut_top(24, 6);
        if (position.group && position.stage_left && review.method && !silent())
            canvas_.text(left_row, text::stage_left_text(words_, *position.stage_left, review.method->id), Font::Body,
                         canvas_.colours.muted);
        stage_strip(canvas_, inside.cut_top(28, 16), review.splits, position.stages_done);
        main_buttons(inside.cut_top(button_height, 8));

        if (button(canvas_, "play.redo", inside.column(0, 3, 8), words_(play_msg::redo),
                   enabled_if(table_.played().can_redo()), Key::Y))
            moves_.emplace_back(app::game_command::Redo{});
        const bool moved = !table_.game().moves.empty();
        if (button(canvas_, "play.restart", inside.column(1, 3, 8), words_(play_msg::restart), enabled_if(moved),
                   Key::R))
            out_.push(app::practice_command::Restart{});
        if (button(canvas_, "play.review", inside.column(2, 3, 8), words_(play_msg::review), enabled_if(moved)))
            out_.request(app::OpenReview{table_.game()});
    }

    void main_buttons(Rect row) {
        const Rect first = row.column(0, 2, 10);
        const Rect second = row.column(1, 2, 10);
        if (solved()) {
            if (button(canvas_, "play.review-now", first, words_(play_msg::review_game), ButtonStyle::Primary,
                       Key::Enter))
                out_.request(app::OpenReview{table_.game()});
            if (button(canvas_, "play.next", second, words_(play_msg::new_deal)))
                out_.push(app::practice_command::NewDeal{canvas_.settings.level, canvas_.settings.size});
        } else if (session_.stopped_at() != nullptr) {
            if (button(canvas_, "play.rethink", first, words_(play_msg::rethink), ButtonStyle::Primary, Key::Z))
                out_.push(app::practice_command::Rethink{});
            if (button(canvas_, "play.play-on", second, words_(play_msg::play_on), ButtonStyle::Plain, Key::Enter))
                out_.push(app::practice_command::PlayOn{});
        } else {
            help_buttons(canvas_, "play", row, table_, moves_);
        }
    }

    template <class T>
    void option_menu(std::string_view id, Rect area, T app::Settings::* setting,
                     std::initializer_list<text::Message<>> choices) {
        std::vector<MenuItem> items;
        for (const auto& choice : choices) items.push_back({words_(choice)});
        if (const auto picked = dropdown(canvas_, id, area, items, static_cast<int>(canvas_.settings.*setting)))
            change_setting(canvas_, out_, setting, static_cast<T>(*picked));
    }

    void options(Rect area) {
        using app::Settings;
        Rect inside = card(canvas_, area, 24, 14);
        if (const auto picked = method_picker(canvas_, "play", inside.cut_top(32, 8), canvas_.settings.method))
            change_setting(canvas_, out_, &Settings::method, *picked);
        Rect menus = inside.cut_top(32, 6);
        const Rect advice = menus.cut_right((menus.w - 8) * 0.45F, 8);
        option_menu("play.coaching", menus, &Settings::coaching,
                    {play_msg::says_nothing, play_msg::says_slips, play_msg::says_all, play_msg::says_stop});
        option_menu("play.advice", advice, &Settings::hint_source, {play_msg::method_hints, play_msg::shortest_hints});
        const bool shown = canvas_.settings.badges == app::Badges::Shown;
        if (toggle(canvas_, "play.badges", inside, words_(play_msg::badges), chosen_if(shown), Key::B))
            change_setting(canvas_, out_, &Settings::badges, shown ? app::Badges::Hidden : app::Badges::Shown);
    }

    Canvas& canvas_;
    const text::Words& words_;
    const app::PracticeSession& session_;
    const app::CoachedGame& table_;
    const app::LiveCoach& coach_;
    Commands<app::PracticeCommand>& out_;
    GameCommands moves_;
};

}  // namespace

void draw_practice(Canvas& canvas, Rect page, const app::PracticeSession& session,
                   Commands<app::PracticeCommand>& out) {
    PracticeScreen(canvas, session, out).draw(page);
}

}  // namespace fifteen::ui
