#include "common/coached_game.hpp"

namespace fifteen {
namespace {

constexpr Duration hint_move_time{420};
/// The finished stage stays in view for this many moves' time.
constexpr int hint_closing_pause = 3;

}  // namespace

void CoachedGame::start(Game game) {
    game.method = services_.settings.method;
    played_.start(std::move(game));
    rung_.reset();
    follow();
}

void CoachedGame::resume(store::SavedGame saved) {
    played_.resume(std::move(saved));
    follow();
}

void CoachedGame::follow() {
    demonstration_.reset();
    coach_.follow(game(), game().method.value_or(services_.settings.method));
}

void CoachedGame::apply(const GameCommand& command) {
    if (std::holds_alternative<AskHint>(command)) return climb();
    // The player was looking at another board, so the move only ends the demonstration.
    if (demonstrating() && std::holds_alternative<SlideTo>(command)) {
        demonstration_.reset();
        rung_ = coach::Rung::Move;
        return;
    }
    const int length = game().length();
    const int stages_done = coach_.position().stages_done;
    if (const auto* slide = std::get_if<SlideTo>(&command))
        for (const Tile tile : played_.board().run_to(slide->cell)) played_.slide(tile);
    if (std::holds_alternative<TakeBack>(command)) played_.take_back();
    if (std::holds_alternative<Redo>(command)) played_.redo();
    if (game().length() == length) return;

    follow();
    // The aim stays in view for the whole stage, so the next move is always one press away.
    if (rung_) rung_ = std::min(*rung_, coach::Rung::SetUp);
    if (coach_.position().stages_done != stages_done || played_.solved()) rung_.reset();
}

void CoachedGame::climb() {
    if (!played_.under_way()) return;
    played_.mark_assisted();
    if (!rung_) {
        rung_ = coach::Rung::Goal;
    } else if (const coach::Hint* shown = hint()) {
        rung_ = demonstrating() ? coach::Rung::Move : shown->above(*rung_);
        demonstration_.reset();
        if (rung_ == coach::Rung::Path) demonstration_ = {shown->path, services_.clock.steady()};
    }
}

const coach::Hint* CoachedGame::hint() const {
    const bool by_method = services_.settings.hint_source == HintSource::Method;
    const auto& known = coach_.hint(by_method ? coach::Advice::Method : coach::Advice::Shortest);
    return rung_ && known ? &*known : nullptr;
}

int CoachedGame::moves_demonstrated() const {
    return static_cast<int>((services_.clock.steady() - demonstration_->start) / hint_move_time);
}

Board CoachedGame::shown_board() const {
    if (!demonstration_) return played_.board();
    const std::span<const Tile> path = demonstration_->path;
    const auto shown = path.first(std::min<std::size_t>(path.size(), moves_demonstrated()));
    return played_.board().after(shown).value_or(played_.board());
}

void CoachedGame::update(Page home) {
    if (played_.under_way() && services_.page == home && game().method != services_.settings.method) {
        played_.set_method(services_.settings.method);
        follow();
    }
    coach_.update();
    if (services_.page != home) played_.pause();
    if (!demonstration_) return;
    if (services_.page != home || moves_demonstrated() >= std::ssize(demonstration_->path) + hint_closing_pause) {
        demonstration_.reset();
        rung_ = coach::Rung::Move;
        return;
    }
    services_.update_after(hint_move_time - (services_.clock.steady() - demonstration_->start) % hint_move_time);
}

}  // namespace fifteen
