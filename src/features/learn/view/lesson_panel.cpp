#include "features/learn/view/lesson_panel.hpp"

#include "common/view/transport_bar.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/habit_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/slip_words.hpp"
#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/script/step_plan.hpp"
#include "features/learn/step_session.hpp"
#include "features/learn/view/lesson_board.hpp"

namespace fifteen::learn {
namespace {

/// What the step says back to the player.
struct StepFeedback {
    Colour colour;
    std::string markdown;
    std::string headline{};
    std::optional<Rank> rank{};
    /// Shown as it is, since it may quote a script.
    std::string plain{};
};

class StepPanel {
public:
    StepPanel(AppCanvas& canvas, const LessonSession& session, Commands<LessonCommand>& out)
        : canvas_(canvas),
          session_(session),
          step_(*session.step()),
          script_(step_.script()),
          run_(step_.run()),
          coach_(step_.coach()),
          figures_(step_.figures()),
          out_(out) {}

    void draw(Rect inside) {
        const bool played = is_played(script_.kind);
        // On a phone one row stays in sight, so it has the button that is needed most beside the main one.
        const bool compact = canvas_.compact();
        action_row(canvas_, inside, Edge::Foot, 12, [&](Rect row) {
            if (played && compact) back_button(row.cut_right(row.w * 0.38F, 8));
            main_button(row);
        });
        if (played) {
            const Rect row = inside.cut_bottom(button_height, 16);
            if (!compact) back_button(row.column(0, 2, 12));
            act("restart", compact ? row : row.column(1, 2, 12), MSG("Restart (R)"), Key::R, Restart{}, once_moved());
        }
        if (script_.kind == Kind::Demo)
            action_row(canvas_, inside, Edge::Foot, 16, [&](Rect row) { demo_buttons(row); });
        if (script_.kind == Kind::Search)
            act("restart", inside.cut_bottom(button_height, 16), MSG("Search again (R)"), Key::R, Restart{});
        if (script_.kind == Kind::Number && !step_.done())
            keypad(inside.cut_bottom(button_height + (compact ? 92 : 44), 16));

        const std::string id =
            "lesson." + session_.lesson()->id + "." + script_.id + "." + std::to_string(session_.round());
        canvas_.scroll(id, inside, [&](const Rect area) {
            return contents(area, compact ? std::nullopt : std::optional(inside.h));
        });
    }

private:
    using Kind = StepKind;
    using Rung = coach::Rung;

    [[nodiscard]] std::string said(const Prose& prose) const {
        return for_pointer(canvas_, prose_text(canvas_.words, prose, figures_));
    }

    /// A step about the arrow keys teaches a finger to swipe instead.
    [[nodiscard]] bool teaches_swiping() const { return script_.setting && canvas_.by_finger(); }

    [[nodiscard]] std::optional<Rung> rung() const { return coach_ != nullptr ? coach_->rung() : std::nullopt; }

    [[nodiscard]] Message<1> tries_label() const {
        switch (script_.counted) {
            case Counted::NewBoards:
            case Counted::FirstMoves: return MSG("Try {0} more new {0:move|moves}");
            case Counted::UpAndDown: return MSG("{0} more {0:move|moves} up or down");
            case Counted::Laps: return MSG("{0} more {0:lap|laps} the same way");
            case Counted::Moves: break;
        }
        return MSG("Try {0} more {0:move|moves}");
    }

    void act(const std::string& name, Rect area, const Message<>& label, KeyPress key, LessonCommand command,
             ButtonStyle style = ButtonStyle::Plain) {
        if (button(canvas_, "lesson." + name, area, label, style, key)) out_.push(command);
    }

    void main_button(Rect area) {
        if (script_.kind == Kind::Task && !step_.done()) {
            const bool way_drawn = coach_ != nullptr && (coach_->shows_way() || coach_->preview() != nullptr);
            const auto& label = way_drawn || script_.hint_arrows ? MSG_IN("lesson", "Play it for me (H)")
                                : rung() || (coach_ != nullptr && coach_->told() != nullptr) ? MSG("Show the way (H)")
                                                                                             : MSG("Hint (H)");
            return act("hint", area, label, Key::H, AskHint{}, enabled_if(run_ != nullptr));
        }
        if (script_.kind == Kind::Number && !step_.done())
            return act("check", area, MSG("Check (Enter)"), Key::Enter, SubmitNumber{},
                       enabled_if(step_.typed().has_value(), ButtonStyle::Primary));
        if (run_ != nullptr && run_->tries_left() > 0) {
            button(canvas_, "lesson.tries", area, canvas_.words(tries_label(), run_->tries_left()),
                   ButtonStyle::Disabled);
            return;
        }
        const bool last = session_.step_index() + 1 == std::ssize(session_.lesson()->steps);
        const auto& label = session_.round() + 1 < script_.rounds ? MSG_IN("lesson", "Next board (Enter)")
                            : last                                ? MSG("Finish (Enter)")
                                                                  : MSG("Continue (Enter)");
        act("continue", area, label, Key::Enter, GoOn{},
            enabled_if(step_.may_go_on(), step_.done() ? ButtonStyle::Primary : ButtonStyle::Plain));
    }

    [[nodiscard]] ButtonStyle once_moved() const { return enabled_if(run_ != nullptr && run_->attempt().moves() > 0); }

    void back_button(Rect area) {
        if (script_.kind == Kind::Task && step_.done())
            act("watch", area, MSG("Watch par (P)"), Key::P, WatchPar{});
        else
            act("take-back", area, MSG("Take back (Z)"), Key::Z, TakeBack{}, once_moved());
    }

    void demo_buttons(Rect row) {
        if (const auto command = transport_bar(canvas_, "lesson.demo", row, step_.playback(), TransportLabels::Arrows))
            out_.push(*command);
        if (canvas_.pressed(Key::R)) out_.push(Restart{});
    }

    void keypad(Rect area) {
        Rect entry = area.cut_top(button_height, 8);
        const auto typed = step_.typed();
        act("erase", entry.cut_right(button_width(canvas_, MSG("Erase")), 8), MSG("Erase"), Key::Backspace,
            EraseDigit{}, enabled_if(typed.has_value()));
        canvas_.fill(entry, canvas_.colours.window, control_radius);
        canvas_.outline(entry, canvas_.colours.accent_text, control_radius, 1.5F);
        canvas_.text(entry.inset(14, 0), typed ? canvas_.words.count(*typed) : canvas_.words(MSG("Type a number")),
                     typed ? Font::Subtitle : Font::Body, typed ? canvas_.colours.text : canvas_.colours.muted);
        for (int place = 0; place < 10; ++place) {
            const int digit = (place + 1) % 10;
            const std::string label = std::to_string(digit);
            const Rect key =
                canvas_.compact() ? area.row(place / 5, 2, 4).column(place % 5, 5, 4) : area.column(place, 10, 4);
            if (button(canvas_, "lesson.digit." + label, key, label, ButtonStyle::Plain, digit_key(digit)))
                out_.push(TypeDigit{digit});
        }
    }

    /// Returns the height used; `room` is how much shows without scrolling, unless the page scrolls as a whole.
    float contents(const Rect area, std::optional<float> room) {
        Rect rest = area;
        canvas_.add_paragraph(rest, room ? 10 : 4, said(script_.title), room ? Font::Subtitle : Font::Heading);
        if (script_.rounds > 1)
            canvas_.text(rest.cut_top(20, 6),
                         canvas_.words(MSG_IN("lesson", "Board {0} of {1}"), session_.round() + 1, script_.rounds),
                         Font::SmallBold, canvas_.colours.accent_text);
        const Message<> swiping = MSG(
            "Think of the blank as your piece: tap a tile, and the blank goes there. The lessons always say where **the blank** goes.\n\nNow **swipe** across the board a few times: a tile slides the way that you swipe.");
        rest.cut_top(markdown(canvas_, rest, teaches_swiping() ? canvas_.words(swiping) : said(script_.text)), 18);
        if (script_.setting && !teaches_swiping()) arrow_keys_choice(rest);
        if (script_.kind == Kind::Choice) choices(rest);
        if (const auto said_back = feedback()) draw_feedback(rest, *said_back);
        if (script_.kind == Kind::Tile && !step_.done() && !canvas_.by_finger())
            canvas_.add_paragraph(rest, 16, MSG("Click a tile, or pick it with the arrow keys and Space."), Font::Small,
                                  canvas_.colours.muted);
        pictures(rest, room ? *room - (rest.y - area.y) : 150);
        return rest.y - area.y - 16;
    }

    void arrow_keys_choice(Rect& rest) {
        canvas_.caption(rest.cut_top(20, 6), MSG("An arrow key moves"));
        setting_choice(canvas_, out_, "lesson.arrow-keys", rest.cut_top(button_height, 18), &Settings::arrow_keys,
                       {MSG_IN("an arrow key moves", "A tile"), MSG_IN("an arrow key moves", "The blank")});
    }

    void choices(Rect& rest) {
        const Palette& colours = canvas_.colours;
        for (int i = 0; i < std::ssize(script_.question.choices); ++i) {
            const bool right = run_ != nullptr && run_->right_answer() == i;
            const bool wrong = run_ != nullptr && std::ranges::count(run_->wrong_answers(), i) > 0;
            if (step_.done() && !right) continue;
            const std::string label = said(script_.question.choices[i].text);
            const float height = canvas_.paragraph_height(rest.w - 60, label, Font::Strong);
            Rect row = rest.cut_top(canvas_.target(height + 20), 8);
            const Touch touch = step_.done() ? Touch{} : canvas_.touch("lesson.choice." + std::to_string(i), row);
            canvas_.fill(row, colours.raised.mixed(colours.text, touch.hovered ? 0.07F : 0), control_radius);
            const Colour mark = right ? colours.best : wrong ? colours.slip : colours.muted;
            if (right || wrong) canvas_.outline(row, mark, control_radius, 1.5F);
            canvas_.text(row.cut_left(44),
                         right   ? "✓"
                         : wrong ? "✗"
                                 : std::to_string(i + 1),
                         Font::Strong, mark, Align::Centre);
            row.cut_right(16);
            canvas_.paragraph(row.centred(row.w, height), label, Font::Strong, wrong ? colours.muted : colours.text);
            if (touch.activated || canvas_.pressed(digit_key(i + 1))) out_.push(Answer{i});
        }
        rest.cut_top(8);
    }

    [[nodiscard]] std::string result_headline() const {
        const Words& words = canvas_.words;
        if (script_.kind == Kind::Number) return words(MSG("Right: {0}"), words.count(*run_->right_answer()));
        if (is_question(script_.kind)) return words(MSG("Right"));
        if (script_.kind != Kind::Task) return {};
        const int over = run_->attempt().moves() - *run_->attempt().task().par;
        if (over > 0)
            return step_.rank() == Rank::Par && !coach_->nearer_set_up_missed()
                       ? words(MSG("Done. A longer way counts too"))
                       : words(MSG("Done, {0} over par"), over);
        if (run_->attempt().hints() > 0) return words(MSG("Done, with a hint"));
        return over < 0 ? words(MSG("{0} under par"), -over) : words(MSG("At par"));
    }

    [[nodiscard]] std::string last_word() const {
        if (const auto nearer = script_.kind == Kind::Task ? coach_->nearer_set_up_missed() : std::nullopt)
            return join_sentences(
                {canvas_.words(MSG("You parked {1}, which works, but {0} was nearer its parking cell."), nearer->parked,
                               nearer->partner),
                 said(script_.after)});
        const bool missed = script_.kind == Kind::Task && step_.rank() && *step_.rank() != Rank::Par &&
                            run_->attempt().moves() > run_->attempt().task().par;
        if (!missed) return said(script_.after);
        return join_sentences({said(script_.after), canvas_.words(MSG("To see a shorter way, choose **Watch par**."))});
    }

    /// The coach's phrase, with its next step.
    [[nodiscard]] std::string coach_says() const {
        const Words& words = canvas_.words;
        const coach::Phrase* phrase = coach_->told();
        if (phrase == nullptr) return {};
        const bool early = coach_->told_too_early();
        if (phrase->escape_part == coach::EscapePart::SmallLap)
            return words(early ? MSG("Follow the blue line to park {0}.")
                               : MSG("Park {0} with the small lap that the blue line shows."),
                         phrase->set_up->parked);
        const bool trapped = coach::frees_trapped_tile(*phrase);
        if (early)
            return words(
                trapped ? MSG("{0} is stuck here. A later lesson shows the way out: for now, follow the blue line.")
                        : MSG("{0} could get stuck here. A later lesson explains it: for now, follow the blue line."),
                phrase->set_up->partner);
        if (phrase->escape_part == coach::EscapePart::BigLap && trapped)
            return words(MSG("{0} is trapped. Free it with the big lap that the blue line shows."),
                         phrase->set_up->partner);
        if (phrase->escape_part == coach::EscapePart::BigLap)
            return words(MSG("Parking {0} straight away would trap {1}. Take {1} clear first, along the blue line."),
                         phrase->set_up->parked, phrase->set_up->partner);
        if (is_bare_trip(*phrase)) return phrase_opening(words, *phrase);
        if (const auto habits = coach_->habits(); habits && (habits->end || habits->steering))
            return phrase_text(words, *phrase) + " " + (habits->end ? choice_text : steering_text)(words, *habits);
        return join_sentences({phrase_under_way(words, *phrase, coach_->moves_into_told()),
                               trap_warning(words, coach_->plan_to_warn_of())});
    }

    /// The way on, led by what was wrong with the last move.
    [[nodiscard]] std::string after_last_move(const std::string& way_on) const {
        const Words& words = canvas_.words;
        if (coach_->upset() != coach::Upset::None)
            return rung() ? way_on : upset_text(words, coach_->upset(), run_->attempt().path().back());
        if (const auto misstep = coach_->misstep(); misstep && (way_on.empty() || coach_->strayed()))
            return join_sentences({cause_text(words, *misstep),
                                   way_on.empty() ? words(MSG("Press **Z** to take that move back.")) : way_on});
        if (!coach_->strayed() || rung()) return way_on;
        return join_sentences({words(MSG("That move was not the next step. You can take it back (Z).")), way_on});
    }

    [[nodiscard]] std::optional<StepFeedback> hint_feedback() const {
        if (const auto tile = coach_->disturbed(); tile && !rung())
            return StepFeedback{canvas_.colours.method,
                                canvas_.words(MSG("{0} was finished. Slide it back, and find a way round it."), *tile)};
        std::string words = coach_->tells_script_hint() ? said(script_.hint) : coach_says();
        const auto add = [&](const Message<>& more) { words += (words.empty() ? "" : "\n\n") + canvas_.words(more); };
        if (coach_->shows_way() && words.empty()) {
            const std::size_t length = coach_->route().size();
            add(coach_->failed() ? not_worked_out
                : length == 0    ? MSG("Thinking…")
                : length == 1    ? MSG("Follow the arrow: it leads towards the picture below.")
                                 : MSG("Take the blank along the blue line."));
        }
        const auto& made = run_->made();
        if (words.empty() && script_.kind == Kind::Task && made && made->arrows.size() > 1 && !step_.done() &&
            run_->arrows().empty() && !run_->has_shown(Pattern(*made->task.start.after(made->arrows))))
            add(run_->just_left_arrows()
                    ? MSG("You have left the blue line. Press **Z** to go back to it, or find your own way.")
                    : MSG("These moves have left the blue line. Press **R** to start again with it, or **H** for a hint from here."));
        words = after_last_move(words);
        if (coach_->sees_floundering()) add(MSG("Stuck? Press **H** for a hint, or **R** to start again."));
        if (words.empty()) return std::nullopt;
        return StepFeedback{canvas_.colours.accent_text, words};
    }

    [[nodiscard]] std::optional<ScriptProblem> script_problem() const {
        if (step_.problem()) return step_.problem();
        // The script was saved broken while its last sound form is open.
        if (session_.course().find(session_.lesson()->id) == nullptr)
            for (const auto& problem : session_.course().problems())
                if (problem.file == session_.lesson()->file) return problem;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<StepFeedback> feedback() const {
        const Palette& colours = canvas_.colours;
        const Words& words = canvas_.words;
        if (auto problem = script_problem()) {
            problem->file = std::filesystem::path(problem->file).filename().string();
            return StepFeedback{.colour = colours.slip, .markdown = {}, .plain = describe(words, *problem)};
        }
        if (run_ == nullptr) return std::nullopt;
        if (coach_->preview() != nullptr)
            return StepFeedback{
                colours.shortcut,
                coach_says() + "\n\n" + words(MSG("Watch. Your own board comes back afterwards, or at a click."))};
        if (script_.kind == Kind::Demo && coach_->told() != nullptr) return hint_feedback();
        // A step that is only tried goes on after it is done, and its last word outranks a reply.
        if (step_.done() && (step_.rank() || !script_.after.empty()) && !teaches_swiping() &&
            (script_.tries > 0 || (run_->reply() == nullptr && !run_->refused())))
            return StepFeedback{colours.best, last_word(), result_headline(), step_.rank()};
        if (run_->reply() != nullptr) return StepFeedback{colours.method, said(*run_->reply())};
        if (run_->refused())
            return StepFeedback{
                colours.method,
                words(MSG("{0} has to stay where it is, so the blank cannot go that way. Try another direction."),
                      *run_->refused())};
        if (run_->wrong_answers().empty()) return hint_feedback();
        const std::string last_wrong = words.count(run_->wrong_answers().back());
        return StepFeedback{colours.method, script_.kind == Kind::Number ? words(MSG("Not {0}. Try again."), last_wrong)
                                                                         : words(MSG("Not that one. Try again."))};
    }

    void draw_feedback(Rect& rest, const StepFeedback& said_back) {
        const Rect top = rest;
        Rect inside = rest;
        inside.cut_left(18);
        if (said_back.rank) {
            Rect row = inside.cut_top(canvas_.compact() ? 36 : 26, said_back.markdown.empty() ? 0 : 6);
            stars(canvas_, row.cut_left(72, 8).centred(72, 22), stars(*said_back.rank));
            canvas_.text(row, said_back.headline, Font::Strong, said_back.colour);
        }
        inside.cut_top(markdown(canvas_, inside, for_pointer(canvas_, said_back.markdown)));
        if (!said_back.plain.empty()) canvas_.add_paragraph(inside, 0, said_back.plain, Font::Body);
        const Rect whole = rest.cut_top(inside.y - top.y, 16);
        canvas_.fill({whole.x, whole.y, 4, whole.h}, said_back.colour, 2);
        auto& last_said = canvas_.memory<std::string>("lesson.feedback");
        const std::string now_said = said_back.headline + said_back.markdown + said_back.plain;
        // A remark that a step opens with must not scroll its text away.
        const bool answered = run_ != nullptr && (run_->attempt().moves() > 0 || is_question(script_.kind) || rung());
        if (std::exchange(last_said, now_said) != now_said && answered) canvas_.reveal(whole);
    }

    void pictures(Rect& rest, float room) {
        const bool aiming = script_.kind == Kind::Impossible || (script_.kind == Kind::Task && !step_.done());
        const auto [goals, lit] = aiming && coach_ != nullptr ? coach_->aim() : StepAim{};
        const bool searching = script_.kind == Kind::Search && run_ != nullptr;
        const int count = searching ? 1 : static_cast<int>(goals.size());
        if (count == 0 || (room < 140 && coach_->told() != nullptr)) return;
        const auto& caption = searching ? MSG("The board") : count > 1 ? MSG("Aim for any of these") : MSG("Aim for");
        canvas_.caption(rest.cut_top(20, 6), caption);
        const float side = std::min({std::max(room - 28, 112.0F), 188.0F, rest.w / 2 - 6});
        const Size size = script_.board.size();
        const float height =
            side * std::min(1.0F, (static_cast<float>(size.height) + 0.15F) / (static_cast<float>(size.width) + 0.15F));
        Flow flow(rest, height, 12);
        if (searching) thumbnail(canvas_, flow.place(side), Pattern(run_->board()));
        for (const Pattern& goal : goals) thumbnail(canvas_, flow.place(side), goal, lit);
        rest.cut_top(flow.height(), 16);
    }

    AppCanvas& canvas_;
    const LessonSession& session_;
    const StepSession& step_;
    const Step& script_;
    const StepRun* run_;
    const StepCoach* coach_;
    FigureValues figures_;
    Commands<LessonCommand>& out_;
};

}  // namespace

void draw_step_panel(AppCanvas& canvas, Rect area, const LessonSession& session, Commands<LessonCommand>& out) {
    StepPanel(canvas, session, out).draw(card(canvas, area, 28, 24));
}

}  // namespace fifteen::learn
