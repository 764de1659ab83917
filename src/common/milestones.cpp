#include "common/milestones.hpp"

#include <algorithm>

#include "common/words/level_words.hpp"

namespace fifteen {
namespace {

/// A smaller board solves itself.
constexpr int least_cells_celebrated = 9;

/// Only a dealt board counts: one set up by hand may be a move from solved.
bool solved_unaided(const store::GameEntry& game) {
    return game.finished() && game.help == Help::Unassisted && game.mode != Mode::Imported &&
           (game.level || game.mode == Mode::Speed);
}

/// A personal best needs something to beat.
template <class Figure>
std::optional<Figure> record_beaten(const store::GameEntry& game, std::span<const store::GameEntry* const> rivals,
                                    Figure store::GameEntry::* figure) {
    std::optional<Figure> best;
    for (const store::GameEntry* other : rivals)
        if (other->level == game.level && (!best || other->*figure < *best)) best = other->*figure;
    return best && game.*figure < *best ? best : std::nullopt;
}

}  // namespace

std::optional<Celebrate> milestone_of(const Words& words, const store::GameEntry& game,
                                      std::span<const store::GameEntry> games) {
    const Size size = game.size();
    if (!solved_unaided(game) || size.cells() < least_cells_celebrated) return std::nullopt;
    std::vector<const store::GameEntry*> earlier;
    for (const store::GameEntry& other : games)
        if (other.id != game.id && solved_unaided(other) && other.size() == size) earlier.push_back(&other);

    const auto won_here = [&](const auto* other) {
        return other->score == store::Score::Win && other->level == game.level;
    };
    if (game.score == store::Score::Win && std::ranges::none_of(earlier, won_here))
        return Celebrate{words(MSG("First win!")),
                         words(MSG("You beat the level “{0}” with no help."), level_name(words, *game.level))};
    if (earlier.empty())
        return Celebrate{words(MSG("All by yourself!")),
                         words(MSG("Your first {0}×{1} solved with no help."), size.width, size.height)};
    if (game.mode == Mode::Speed) {
        const auto before = record_beaten(game, earlier, &store::GameEntry::time);
        if (!before) return std::nullopt;
        return Celebrate{words(MSG("Personal best!")),
                         words(MSG("{0}, where your best was {1}."), words.stopwatch(game.time.count()),
                               words.stopwatch(before->count()))};
    }
    const auto before = record_beaten(game, earlier, &store::GameEntry::moves);
    if (!before) return std::nullopt;
    return Celebrate{words(MSG("Personal best!")),
                     words(MSG("{0} {0:move|moves} at this level, where your best was {1}."), game.moves, *before)};
}

}  // namespace fifteen
