#include "common/coached_game.hpp"

namespace fifteen {

using coach::Rung;

void CoachedGame::start(Game game) {
    game.method = services_.settings.method;
    played_.start(std::move(game));
    hints_.lower_to(std::nullopt);
    follow();
}

void CoachedGame::resume(store::SavedGame saved) {
    played_.resume(std::move(saved));
    follow();
}

void CoachedGame::follow() {
    hints_.end_demonstration();
    coach_.follow(game(), game().method.value_or(services_.settings.method));
}

void CoachedGame::apply(const BoardCommand& command) {
    if (std::holds_alternative<AskHint>(command)) return climb();
    // The player was looking at another board, so the move only ends the demonstration.
    if (demonstrating() && std::holds_alternative<SlideTo>(command)) return hints_.end_demonstration();
    const int length = game().length();
    const int stages_done = coach_.position().stages_done;
    if (const auto* slide = std::get_if<SlideTo>(&command))
        for (const Tile tile : played_.board().run_to(slide->cell)) played_.slide(tile);
    if (std::holds_alternative<TakeBack>(command)) played_.take_back();
    if (std::holds_alternative<Redo>(command)) played_.redo();
    if (game().length() == length) return;
    follow();
    // The aim stays in view for the whole stage, so the next move is always one press away.
    const bool same_stage = coach_.position().stages_done == stages_done && !played_.solved();
    hints_.lower_to(same_stage ? std::optional(Rung::SetUp) : std::nullopt);
}

Rungs CoachedGame::rungs() const { return hint() != nullptr ? hint()->rungs() : Rungs{rung().value_or(Rung::Goal)}; }

void CoachedGame::climb() {
    if (!played_.under_way()) return;
    played_.mark_assisted();
    if (demonstrating()) return hints_.end_demonstration();
    hints_.climb(rungs());
    if (rung() == Rung::Path) demonstrate(hint()->plan);
}

void CoachedGame::demonstrate(coach::Plan plan) {
    constexpr Duration move_time{480};
    if (demonstrating()) return hints_.end_demonstration();
    played_.mark_assisted();
    shown_plan_ = std::move(plan);
    hints_.demonstrate(played_.board(), coach::moves_of(shown_plan_), {2 * move_time, move_time, 3 * move_time});
}

const coach::Phrase* CoachedGame::shown_phrase() const {
    if (!demonstrating()) return nullptr;
    const int phrase = coach::place_after(shown_plan_, hints_.demonstration()->moves()).phrase;
    return phrase < std::ssize(shown_plan_) ? &shown_plan_[phrase] : &shown_plan_.back();
}

const coach::Hint* CoachedGame::hint() const {
    if (!rung()) return nullptr;
    const auto& known = coach_.hint(services_.settings.hint_source);
    return known ? &*known : nullptr;
}

const Board& CoachedGame::shown_board() const {
    return demonstrating() ? hints_.demonstration()->board() : played_.board();
}

void CoachedGame::leave() {
    played_.pause();
    coach_.improve({});
    hints_.end_demonstration();
}

void CoachedGame::update() {
    if (played_.under_way() && game().method != services_.settings.method) {
        played_.set_method(services_.settings.method);
        follow();
    }
    coach_.update();
    const Settings& settings = services_.settings;
    if (game().mode == Mode::Practice && settings.play_view == PlayView::AllCosts)
        coach_.improve({game().start, played_.board()});
    else if (rung() && settings.hint_source == coach::Advice::Shortest)
        coach_.improve({played_.board()});
    else
        coach_.improve({});
    hints_.update();
}

}  // namespace fifteen
