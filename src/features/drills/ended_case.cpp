#include "features/drills/ended_case.hpp"

#include "features/drills/miss.hpp"

namespace fifteen::drills {

EndedCase::EndedCase(Services& services, DrillCase drill_case, const Attempt& attempt, Path path,
                     std::optional<DrillAnswer> answer)
    : services_(services),
      case_(std::move(drill_case)),
      attempt_(attempt),
      answer_(answer),
      reading_{{std::move(path)}},
      playback_(services, line_pace, line_pace) {
    playback_.set_range(0, case_.solution.length());
    if (!case_.question) read();
}

void EndedCase::read() {
    job_ = services_.jobs.start(
        [&solver = services_.tasks, drill_case = case_, path = played().moves](const std::stop_token& stop) {
            return Reading{line_of(drill_case, drill_case.task.start, path), miss_of(solver, drill_case, path, stop)};
        });
}

void EndedCase::resume() {
    if (job_.failed()) read();
}

bool EndedCase::update() {
    playback_.update();
    std::optional<Reading> read = job_.take();
    if (!read) return false;
    reading_ = std::move(*read);
    if (miss()) playback_.set_range(0, miss()->played.length());
    return true;
}

Path EndedCase::opening() const {
    return {played().moves.begin(), played().moves.begin() + (miss() ? miss()->first : 0)};
}

}  // namespace fifteen::drills
