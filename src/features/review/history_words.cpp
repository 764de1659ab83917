#include "features/review/history_words.hpp"

#include "common/words/level_words.hpp"

namespace fifteen::review {
namespace {

std::string entry_mode(const Words& words, Mode mode) {
    switch (mode) {
        case Mode::Practice: return words(MSG("Practice"));
        case Mode::Challenge: return words(MSG("Challenge"));
        case Mode::Daily: return words(MSG("Daily deal"));
        case Mode::Speed: return words(MSG("Speed"));
        case Mode::Imported: break;
    }
    return words(MSG("Imported"));
}

}  // namespace

std::string entry_title(const Words& words, const store::GameEntry& entry) {
    std::string title = entry_mode(words, entry.mode);
    if (entry.level && entry.mode != Mode::Speed) title += " · " + level_name(words, *entry.level);
    return title + " · " + words(MSG("{0}×{1}"), entry.size().width, entry.size().height);
}

std::string entry_result(const Words& words, const store::GameEntry& entry) {
    if (entry.score != store::Score::None) return words(entry.score == store::Score::Win ? MSG("Won") : MSG("Lost"));
    if (!entry.finished()) return words(entry.ended() ? MSG("Unfinished") : MSG("In progress"));
    return words(entry.help == Help::Assisted ? MSG("Solved with help") : MSG("Solved"));
}

}  // namespace fifteen::review
