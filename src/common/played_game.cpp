#include "common/played_game.hpp"

#include "base/log.hpp"
#include "common/milestones.hpp"
#include "store/archive.hpp"

namespace fifteen {

void PlayedGame::start(Game game) {
    end();
    game.started = services_.clock.wall();
    const store::GameId id = services_.archive.begin_game(game);
    resume({id, std::move(game)});
}

void PlayedGame::show(Game game) {
    end();
    game_ = std::move(game);
    board_ = game_.board();
    played_ = game_.time();
    taken_back_.clear();
    pause();
}

void PlayedGame::resume(store::SavedGame saved) {
    show(std::move(saved.game));
    id_ = saved.id;
    log_event("playing " + to_string(board_));
    if (solved()) end();
}

void PlayedGame::end() {
    if (!id_) return;
    services_.archive.end_game(*id_, game_);
    log_event((solved() ? "solved in " : "abandoned after ") + std::to_string(game_.length()) + " moves");
    id_.reset();
    pause();
}

void PlayedGame::save() {
    if (id_) services_.archive.save_game(*id_, game_);
}

bool PlayedGame::slide(Tile tile, Duration at) {
    if (!under_way()) return false;
    if (game_.length() >= max_game_moves) {
        const Words& words = services_.words;
        services_.request(Notice{
            words(MSG("A game holds at most {0} moves. Restart it, or start another."), words.count(max_game_moves))});
        return false;
    }
    if (!board_.slide(tile)) return false;
    played_ = at;
    if (!clock_zero_) clock_zero_ = services_.clock.steady() - at;
    game_.moves.push_back({tile, played_});

    if (can_redo() && taken_back_.back() == tile)
        taken_back_.pop_back();
    else
        taken_back_.clear();
    solved() ? finish() : save();
    return true;
}

void PlayedGame::finish() {
    const store::GameId id = *id_;
    end();
    const store::GameEntry* entry = services_.archive.find_game(id);
    if (entry == nullptr) return;
    if (auto news = milestone_of(services_.words, *entry, services_.archive.games()))
        services_.request(std::move(*news));
}

bool PlayedGame::take_back() {
    if (!can_take_back()) return false;
    taken_back_.push_back(game_.moves.back().tile);
    board_.slide(taken_back_.back());
    game_.moves.pop_back();
    game_.help = Help::Assisted;
    if (game_.moves.empty()) {
        played_ = {};
        pause();
    }
    save();
    return true;
}

bool PlayedGame::redo() { return can_redo() && slide(taken_back_.back()); }

void PlayedGame::mark_assisted() {
    if (!under_way()) return;
    game_.help = Help::Assisted;
    save();
}

void PlayedGame::set_method(MethodChoice method) {
    game_.method = method;
    save();
}

}  // namespace fifteen
