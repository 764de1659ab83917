#include "common/hint_ladder.hpp"

#include "engine/method/method.hpp"

namespace fifteen {

coach::Rung HintLadder::next(const Rungs& rungs) const {
    const auto above = rung_ ? rungs.upper_bound(*rung_) : rungs.begin();
    return above != rungs.end() ? *above : *rungs.rbegin();
}

void HintLadder::lower_to(std::optional<coach::Rung> highest) {
    rung_ = std::min(rung_, highest);
    demonstration_.reset();
}

void HintLadder::demonstrate(const Board& from, Path path, DemonstrationPace pace) {
    // One position past the last move, so that the result stays in view for a while.
    const auto length = static_cast<int>(path.size());
    Playback playback(services_, [=](int shown) { return shown < length ? pace.move : pace.closing; }, pace.lead);
    playback.set_range(0, length + 1);
    playback.play();
    demonstration_.emplace(Demonstration{TaskAttempt({from, AnyOf{}}), std::move(path), std::move(playback)});
}

void HintLadder::update() {
    if (!demonstration_) return;
    auto& [shown, path, playback] = *demonstration_;
    playback.update();
    if (!playback.playing()) return end_demonstration();
    while (shown.moves() < playback.position())
        if (shown.slide(path[shown.moves()]) != SlideResult::Moved) return end_demonstration();
}

void HintPath::seek(const TaskAttempt& attempt, Reach reach) {
    if (seeking() || !path_.empty()) return;
    job_ = services_.jobs.start([&tasks = services_.tasks, attempt, reach](const std::stop_token& stop) {
        const Board& board = attempt.board();
        TaskPath path = tasks.solve(attempt.task(), board, stop);
        // Where the task's player has no way on, the way back is the advice.
        if (!path) return Path(attempt.path().rbegin(), attempt.path().rend());
        if (reach == Reach::Goal) return *path;
        const Path stage = method::Method::of(*attempt.task().method, board.size())->stage_path(board);
        path->resize(std::min(path->size(), stage.size()));
        return *path;
    });
}

void HintPath::forget() {
    job_.cancel();
    path_.clear();
}

bool HintPath::update() {
    auto found = job_.take();
    if (found) path_ = std::move(*found);
    return found.has_value();
}

std::optional<Tile> HintPath::first_move() const { return path_.empty() ? std::nullopt : std::optional(path_.front()); }

}  // namespace fifteen
