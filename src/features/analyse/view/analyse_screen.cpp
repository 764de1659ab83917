#include "features/analyse/view/analyse_screen.hpp"

#include "common/view/coach_marks.hpp"
#include "common/view/plan_view.hpp"
#include "common/view/transport_bar.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/solvability_words.hpp"
#include "notation/write.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::analyse {
namespace {

class AnalyseScreen {
public:
    AnalyseScreen(AppCanvas& canvas, const AnalyseSession& session, Commands<AnalyseCommand>& out)
        : canvas_(canvas),
          words_(canvas.words),
          colours_(canvas.colours),
          session_(session),
          line_(session.line()),
          board_(session.board()),
          out_(out) {}

    void draw(Rect page) {
        title(page);
        board_page(canvas_, page, {.strip = arranging() ? 128.0F : 180.0F}, [&](const BoardAreas& areas) {
            arranging() ? arranged_board(areas.board) : sliding_board(areas.board);
            panel(areas);
        });
        draw_import_dialog(
            canvas_, session_.importer(),
            words_(editing_goal() ? MSG("Type or paste the goal") : MSG("Type or paste a board or a game")), out_);
    }

private:
    void panel(const BoardAreas& areas) {
        const auto part = [&](Rect area, void (AnalyseScreen::*draw_in)(Rect), float height = 0) {
            return Part{area, [this, draw_in](Rect given) { (this->*draw_in)(given); }, height};
        };
        Rect column = areas.panel;
        std::vector parts{part(column.cut_top(button_height, 12), &AnalyseScreen::tools, button_height)};
        if (session_.tool() == AnalyseTool::Variations) {
            parts.push_back({column, [&](Rect area) { draw_variations_panel(canvas_, area, session_, out_); }});
        } else {
            parts.push_back(part(column.cut_top(forked() ? 188 : 172, 12), &AnalyseScreen::verdict));
            const Rect actions_area = arranging() ? Rect{} : column.cut_bottom(122, 12);
            parts.push_back(part(column, arranging()   ? &AnalyseScreen::arranging_card
                                         : reachable() ? &AnalyseScreen::line_card
                                                       : &AnalyseScreen::ways_out));
            if (!arranging()) parts.push_back(part(actions_area, &AnalyseScreen::actions));
        }
        const Part strip = arranging() ? part(areas.strip, &AnalyseScreen::other_board, 96)
                                       : part(areas.strip, &AnalyseScreen::playback);
        // On a phone, what the coming moves are for is read beside the board.
        const bool stepping = session_.tool() == AnalyseTool::Moves && line_.length() > 0;
        parts.insert(!canvas_.compact() ? parts.begin() : stepping ? parts.begin() + 1 : parts.end(), strip);
        stack(canvas_, "analyse.panel", areas.panel, parts);
    }

    void tools(Rect row) {
        const Labels labels{MSG("Moves"), MSG("Arrange"), MSG("Goal"), MSG("Variations")};
        if (const auto tool = segmented(canvas_, "analyse.tool", row, labels, session_.tool())) out_.push(*tool);
    }

    [[nodiscard]] bool arranging() const { return session_.tool() == AnalyseTool::Board || editing_goal(); }
    [[nodiscard]] bool editing_goal() const { return session_.tool() == AnalyseTool::Goal; }
    [[nodiscard]] bool reachable() const { return reaches(board_, line_.goal); }
    [[nodiscard]] bool forked() const { return session_.variations().size() > 1 && reachable() && !arranging(); }
    [[nodiscard]] const coach::GradedMove* step(int index) const {
        const auto& steps = session_.coach().review().steps;
        return index >= 0 && index < std::ssize(steps) && steps[index].tile == line_.moves[index].tile ? &steps[index]
                                                                                                       : nullptr;
    }

    void title(Rect& page) {
        TitleBar bar(canvas_, page);
        bar.controls([&](const Place& place) {
            const auto take = [&](Label label) { return place.take(button_width(canvas_, label)); };
            const Labels labels{MSG("Type or paste (T)"), MSG("Open a file (O)"), MSG("Undo")};
            const std::array places{take(labels[2]), take(labels[1]), take(labels[0])};
            if (button(canvas_, "analyse.write", places[2], labels[0], ButtonStyle::Plain, Key::T)) out_.push(Write{});
            if (button(canvas_, "analyse.browse", places[1], labels[1], ButtonStyle::Plain, Key::O))
                out_.request(BrowseFiles{});
            if (button(canvas_, "analyse.undo", places[0], labels[2], enabled_if(session_.can_undo()),
                       KeyPress{Key::Z, Held::Control}))
                out_.push(Undo{});
        });
        if (canvas_.pressed({Key::V, Held::Control}))
            if (const auto text = clipboard_text()) out_.push(Paste{*text});
        if (canvas_.pressed({Key::C, Held::Control}))
            out_.request(CopyText{to_string(editing_goal() ? line_.goal : board_)});

        const auto goal = name_of_goal(line_.goal);
        const std::string about = words_(MSG("{0}×{1} · goal: {2}"), board_.size().width, board_.size().height,
                                         goal ? goal_name(words_, *goal) : words_(MSG("Your own")));
        bar.title(MSG("Analyse"), about);
    }

    void mark_mending(BoardMarks& marks) const {
        const Swap swap = mending();
        for (const Tile tile : {swap.first, swap.second}) marks.set(tile, TileLook::Wanted);
    }

    /// Remembered, as finding it on a big board takes longer than a frame should.
    [[nodiscard]] Swap mending() const {
        struct Found {
            std::optional<std::pair<Board, Board>> of;
            Swap swap{};
        };
        Found& found = canvas_.memory<Found>("analyse.mending");
        if (const std::pair boards{board_, line_.goal}; found.of != boards)
            found = {boards, mending_swap(board_, line_.goal)};
        return found.swap;
    }

    void sliding_board(Rect area) {
        BoardMarks marks = home_marks(board_, line_.goal);
        if (session_.following() == AnalyseLine::Method) marks = stage_marks(board_, line_.goal, session_.position());
        if (!reachable()) mark_mending(marks);
        if (const coach::Phrase* phrase = session_.phrase()) {
            marks.set(phrase->train.empty() ? phrase->subjects : phrase->train, TileLook::Wanted);
            add_phrase_ghosts(marks, *phrase);
            std::erase_if(marks.ghosts, [&](const auto& ghost) { return board_.at(ghost.cell) == ghost.tile; });
        }
        if (!session_.playback().playing() && board_ != line_.goal) {
            coach::Position known = session_.position();
            std::erase_if(known.options,
                          [](const coach::Option& option) { return option.grade.mark() == coach::Mark::Unknown; });
            add_cost_badges(canvas_, marks, known, BoardLayout(area, board_.size()));
        }
        if (!session_.playback().playing() && session_.cursor() < line_.length())
            marks.point_at_move(board_, line_.moves[session_.cursor()].tile);
        if (const auto cell = board_widget(canvas_, "analyse.board", area, board_, marks, BoardControl::Slide))
            out_.push(SlideTo{*cell});
    }

    void arranged_board(Rect area) {
        const Board& shown = editing_goal() ? line_.goal : board_;
        BoardMarks marks = editing_goal() ? BoardMarks{} : home_marks(board_, line_.goal);
        if (const auto picked = session_.picked()) {
            marks.rings.push_back({*picked, colours_.accent});
            marks.set(shown.at(*picked), TileLook::Wanted);
            if (session_.typed())
                marks.badges.push_back({shown.at(*picked), std::to_string(*session_.typed()) + "…", colours_.shortcut});
        }
        for (int digit = 0; digit <= 9; ++digit)
            if (canvas_.pressed(digit_key(digit))) out_.push(TypeDigit{digit});
        if (session_.typed() && (canvas_.pressed(Key::Enter) || canvas_.pressed(Key::Space))) out_.push(EndNumber{});
        if (const auto cell = board_widget(canvas_, editing_goal() ? "analyse.goal" : "analyse.arranged", area, shown,
                                           marks, BoardControl::Pick))
            out_.push(Pick{*cell});
    }

    /// While one of the board and the goal is being arranged, the other shows small.
    void other_board(Rect area) {
        Rect inside = card(canvas_, area, 24, 12);
        const Board& shown = editing_goal() ? board_ : line_.goal;
        board_picture(canvas_, inside.cut_left(inside.h, 20), shown,
                      editing_goal() ? home_marks(board_, line_.goal) : BoardMarks{});
        inside = inside.centred(inside.w, 52);
        canvas_.text(inside.cut_top(26), editing_goal() ? MSG("Board") : MSG("Goal"), Font::Strong);
        canvas_.caption(inside, to_string(shown), Align::Left, Overflow::Shorten);
    }

    /// What the coming moves are for.
    void caption(Rect area) {
        const coach::Phrase* phrase = session_.phrase();
        const std::string text =
            phrase != nullptr      ? phrase_text(words_, *phrase)
            : board_ == line_.goal ? words_(MSG("The board is at its goal."))
            : reachable() && session_.following() == AnalyseLine::Own && session_.cursor() == line_.length()
                ? words_(MSG("Slide a tile to go on, or choose a solution to see the finish."))
                : "";
        canvas_.scroll("analyse.caption:" + text, area,
                       [&](Rect rest) { return canvas_.paragraph(rest, text, Font::Body); });
    }

    void playback(Rect area) {
        Rect inside = card(canvas_, area, 24, 16);

        const bool compact = canvas_.compact();
        // On a phone the words come last, so that the slider does not move under the finger as they change.
        if (!compact) caption(inside.cut_top(52, 4));
        Rect top = inside.cut_top(40, compact ? 0 : 12);
        canvas_.text(top.cut_right(compact ? 96 : 180, 12),
                     words_(MSG("Move {0} of {1}"), session_.cursor(), line_.length()), Font::Body, colours_.muted,
                     Align::Right);
        const Playback& playback = session_.playback();
        if (const auto command = playback_slider(canvas_, "analyse.slider", top, playback)) out_.push(*command);
        if (compact) caption(inside);
        action_row(canvas_, inside, [&](Rect row) {
            if (const auto command = transport_bar(canvas_, "analyse", row, playback, TransportLabels::Letters))
                out_.push(*command);
        });
    }

    /// Whether it can be solved and in how few moves; then why or, once there are several, the variations.
    void verdict(Rect area) {
        Rect inside = card(canvas_, area, 24, 14);
        Rect top = inside.cut_top(60, 6);
        if (reachable()) distance(top.cut_right(top.w * 0.5F));
        const bool longer =
            reachable() && !optimal::always_exact(board_.size()) && !session_.position().distance.exact();
        const Rect label = longer && !canvas_.compact() ? top.cut_top(28, 4)
                                                        : top.centred(top.w - (canvas_.compact() ? 8.0F : 0.0F), 30);
        if (longer && canvas_.compact()) top = inside.cut_top(button_height, 6);
        pill(canvas_, label, solvability_title(words_, board_, line_.goal), reachable() ? colours_.best : colours_.slip,
             colours_.on_verdict);
        const std::string search = session_.coach().improving()
                                       ? words_(MSG("thinking…"))
                                       : words_(MSG("Search for {0} s more"), AnalyseSession::longer_search.count());
        if (longer &&
            chip(canvas_, "analyse.longer", top.cut_left(std::min(top.w - 8, chip_width(canvas_, search))), search,
                 Chosen::No) &&
            !session_.coach().improving())
            out_.push(SearchLonger{});
        if (forked()) return draw_variation_tree(canvas_, inside, session_, out_);
        canvas_.scroll("analyse.reason", inside, [&](Rect rest) {
            return canvas_.paragraph(rest, solvability_reason(words_, board_, line_.goal), Font::Small, colours_.muted);
        });
    }

    void distance(Rect area) {
        const coach::Distance& known = session_.position().distance;
        const bool settled = known.exact() || (known.upper && !optimal::always_exact(board_.size()));
        if (!settled) return figure(canvas_, area, MSG("Shortest from here"), "…", colours_.muted);
        figure(canvas_, area, known.exact() ? MSG("Shortest from here") : MSG("Best known from here"),
               words_.count(*known.upper));
    }

    void ways_out(Rect area) {
        Rect inside = card(canvas_, area);
        canvas_.text(inside.cut_top(26, 8), MSG("What can be done"), Font::Heading);
        const Swap swap = mending();
        canvas_.add_paragraph(inside, 10, mending_text(words_, swap), Font::Body);
        const std::string label = words_(MSG("Swap {0} and {1}"), swap.first, swap.second);
        if (button(canvas_, "analyse.mend", inside.cut_top(button_height, 20).cut_left(button_width(canvas_, label)),
                   label, ButtonStyle::Primary))
            out_.push(Mend{});
        const auto others = other_goals(board_, line_.goal);
        canvas_.add_paragraph(inside, 10,
                              others.empty() ? MSG("As it stands, it reaches none of the usual goals.")
                                             : MSG("As it stands, it does reach:"),
                              Font::Body);
        canvas_.needs(inside, goal_chips(inside, others));
    }

    float goal_chips(Rect area, std::span<const NamedGoal> goals) {
        Flow flow(area, canvas_.target(34), 8);
        for (const NamedGoal goal : goals) {
            const std::string name = goal_name(words_, goal);
            if (chip(canvas_, "analyse.goal." + std::string(goal_names[goal]), flow, name,
                     chosen_if(goal_board(goal, board_.size()) == line_.goal)))
                out_.push(SetGoal{goal});
        }
        return flow.height();
    }

    void arranging_card(Rect area) {
        Rect inside = card(canvas_, area);
        canvas_.add_line(inside, 26, 12,
                         editing_goal() ? MSG("Choose or arrange the goal") : MSG("Match your own puzzle"),
                         Font::Heading);
        if (editing_goal()) {
            inside.cut_top(goal_chips(inside, goal_names.values()), 16);
        } else {
            Rect row = inside.cut_top(button_height, 16);
            if (const auto size = size_picker(
                    canvas_, "analyse.size",
                    canvas_.compact() ? inside.cut_top(button_height, 16).moved({0, -8}) : row.cut_left(104, 8),
                    board_.size()))
                out_.push(Resize{*size});
            if (button(canvas_, "analyse.order", row.column(0, 2, 8), MSG("Put in order"))) out_.push(PutInOrder{});
            if (button(canvas_, "analyse.shuffle", row.column(1, 2, 8), MSG("Shuffle"))) out_.push(Shuffle{});
        }
        action_row(canvas_, inside, Edge::Foot, 12, [&](Rect row) {
            if (button(canvas_, "analyse.done", row, MSG("Done"), ButtonStyle::Primary, Key::Escape))
                out_.push(AnalyseTool::Moves);
        });
        canvas_.scroll("analyse.help", inside, [&](Rect text_area) {
            return markdown(
                canvas_, text_area,
                words_(canvas_.by_finger()
                           ? MSG("Drag a tile to its place, or tap two cells to swap them.")
                           : MSG("Drag a tile to its place, or click two cells to swap them. The arrow keys and Space "
                                 "do the same.\n\nOr type the numbers row by row, with **0** for the blank. Press "
                                 "**Enter** after a number that could go on, such as 1.")));
        });
    }

    [[nodiscard]] std::string line_summary() const {
        if (session_.failed()) return words_(not_worked_out);
        if (session_.solving()) return words_(MSG("thinking…"));
        const bool own = session_.following() == AnalyseLine::Own;
        const int length = line_.length() - (own ? 0 : session_.branch());
        std::string summary = words_(MSG("{0} {0:move|moves}"), length);
        if (session_.following() == AnalyseLine::Shortest) {
            const coach::Distance known = session_.branch_distance();
            if (const auto shorter = session_.shorter_solution(); shorter && session_.cursor() > session_.branch())
                return words_(MSG("Go back for a shorter way: {0}"), *shorter);
            summary = known.lower == length
                          ? words_(MSG("{0} {0:move|moves}; no way is shorter"), length)
                          : words_(MSG("{0} {0:move|moves}; no way is under {1}"), length, known.lower);
        }
        return own || session_.branch() == 0 ? summary : words_(MSG("Your {0}, then {1}"), session_.branch(), summary);
    }

    void line_card(Rect area) {
        Rect inside = card(canvas_, area, 24, 16);
        const bool own = session_.following() == AnalyseLine::Own;
        const coach::Distance from = own ? session_.position().distance : session_.branch_distance();
        const bool exact = optimal::always_exact(board_.size()) || from.exact();
        Labels lines{MSG("Your moves"), exact ? MSG_IN("path", "Shortest") : MSG("Best known")};
        if (Turning::to_standard(line_.goal)) lines.emplace_back(MSG("By the method"));
        if (const auto line =
                segmented(canvas_, "analyse.line", inside.cut_top(canvas_.target(34), 8), lines, session_.following()))
            out_.push(*line);
        if (Turning::to_standard(line_.goal))
            if (const auto method =
                    method_picker(canvas_, "analyse", inside.cut_top(method_picker_height(canvas_, 34), 8),
                                  session_.method(), line_.goal))
                out_.push(SetMethod{*method});
        if (const auto need = session_.coach().too_large())
            canvas_.add_paragraph(inside, 4, too_large_text(words_, session_.method().id, board_.size(), *need),
                                  Font::Small, colours_.accent_text);
        if (line_.moves.empty() && session_.following() == AnalyseLine::Own) {
            canvas_.add_paragraph(inside, 0, MSG("Slide the tiles to try moves of your own. Each is graded here."),
                                  Font::Body, colours_.muted);
            return canvas_.needs(inside);
        }
        canvas_.add_line(inside, 24, 6, line_summary(), Font::Strong);
        // However long the line is, a phone gives it three rows.
        Rect moves = inside;
        stack(canvas_, "analyse.line.moves", inside,
              {{moves.cut_bottom(std::min(84.0F, inside.h - 40), 10), [&](Rect box) { remark(box); }},
               {moves,
                [&](Rect box) { canvas_.scroll("analyse.moves", box, [&](Rect list) { return move_chips(list); }); },
                3 * button_height + 8}});
    }

    /// Why the move that led here got its grade.
    void remark(Rect area) {
        const coach::GradedMove* last = step(session_.cursor() - 1);
        if (last == nullptr || last->mark() == coach::Mark::Unknown) return canvas_.needs(area);
        canvas_.scroll("analyse.remark", area, [&](Rect rest) {
            const std::string heading =
                words_(MSG("Move {0}, tile {1}: {2}"), session_.cursor(), last->tile, mark_badge(words_, last->mark()));
            canvas_.text(rest.cut_top(22), heading, Font::SmallBold, colour_of(colours_, last->mark()));
            return 22 + canvas_.paragraph(rest, step_text(words_, *last), Font::Small);
        });
    }

    /// Every move with its grade; one that costs moves also has a bar, as colour must not say it alone.
    float move_chips(Rect area) {
        const float pitch_down = canvas_.target(27) + 4;
        const int across = std::max(1, static_cast<int>(area.w / (canvas_.target(32) + 4)));
        const auto row_area = [&](int row) {
            return Rect{area.x, area.y + static_cast<float>(row) * pitch_down, area.w, pitch_down - 4};
        };
        const int rows = (line_.length() + across - 1) / across;
        const int current = session_.cursor() - 1;
        // A list that does not scroll would pass this on to a phone's page.
        if (std::exchange(canvas_.memory<int>("analyse.revealed"), current) != current &&
            (rows > 3 || !canvas_.compact()))
            canvas_.reveal(row_area(std::max(current, 0) / across));
        for (int row = 0; row < rows; ++row) {
            if (!canvas_.visible(row_area(row))) continue;
            for (int i = row * across; i < std::min(line_.length(), (row + 1) * across); ++i) {
                const Rect box = row_area(row).column(i % across, across, 4);
                const Touch touch = canvas_.touch("analyse.move." + std::to_string(i + 1), box, Tabbing::Skip);
                const coach::GradedMove* graded = step(i);
                const Colour ink = graded != nullptr ? colour_of(colours_, graded->mark()) : colours_.muted;
                canvas_.fill(box, touch.hovered ? colours_.raised.mixed(colours_.text, 0.12F) : colours_.raised, 7);
                if (i == current) canvas_.outline(box, colours_.text, 7, 2);
                canvas_.text(box, std::to_string(number(line_.moves[i].tile)), Font::SmallBold, ink, Align::Centre);
                if (graded != nullptr && graded->grade.cost.value_or(graded->grade.method_cost.value_or(0)) > 0)
                    canvas_.fill({box.x + 8, box.bottom() - 5, box.w - 16, 2}, ink, 1);
                if (touch.hovered && graded != nullptr)
                    canvas_.tooltip(mark_title(words_, graded->mark()) + ". " + step_text(words_, *graded));
                if (touch.activated) out_.push(Seek{i + 1});
            }
        }
        return static_cast<float>(rows) * pitch_down - 4;
    }

    void actions(Rect area) {
        const Rect row = area.cut_top(button_height, 10);
        if (button(canvas_, "analyse.play", row.column(0, 2, 8), MSG("Play this board"),
                   enabled_if(reachable() && board_ != line_.goal, ButtonStyle::Primary)))
            out_.request(PlayGame{{.start = board_, .goal = line_.goal, .method = line_.method}});
        if (button(canvas_, "analyse.review", row.column(1, 2, 8), MSG("Review the game"),
                   enabled_if(reachable() && !line_.moves.empty()))) {
            Game game = line_;
            game.method = session_.method();
            out_.request(OpenReview{std::move(game)});
        }

        draw_take_away(canvas_, area.cut_top(canvas_.target(32), 8), session_, out_);

        const std::string heading = words_(MSG("Copy"));
        const bool compact = canvas_.compact();
        canvas_.caption(compact ? area.cut_top(20, 2) : area.cut_left(canvas_.width(heading, Font::Small) + 2, 10),
                        heading);
        canvas_.needs(area, 2 * button_height + 4);
        const auto copy = [&](int place, std::string_view id, const Message<>& label) {
            const Rect box = compact ? area.row(place / 3, 2, 4).column(place % 3, 3, 4) : area.column(place, 5, 4);
            return chip(canvas_, id, box, label, Chosen::No);
        };
        if (copy(0, "analyse.copy.board", MSG("Board"))) out_.request(CopyText{to_string(board_)});
        if (copy(1, "analyse.copy.game", MSG("Game"))) out_.request(CopyText{notation::write_game(line_)});
        if (line_.moves.empty()) return;
        if (copy(2, "analyse.copy.letters", MSG("Letters")))
            out_.request(CopyText{notation::write_letters(line_.start, line_.path())});
        if (copy(3, "analyse.copy.tiles", MSG("Tiles"))) out_.request(CopyText{notation::write_tiles(line_.path())});
        if (line_.goal.solved() && copy(4, "analyse.copy.link", MSG("Link")))
            out_.request(CopyText{notation::write_link(line_)});
    }

    AppCanvas& canvas_;
    const Words& words_;
    const Palette& colours_;
    const AnalyseSession& session_;
    const Game& line_;
    const Board& board_;
    Commands<AnalyseCommand>& out_;
};

}  // namespace

void draw_analyse(AppCanvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out) {
    if (session.tool() == AnalyseTool::Follow) return draw_follow_along(canvas, page, session, out);
    AnalyseScreen(canvas, session, out).draw(page);
}

}  // namespace fifteen::analyse
