#include "engine/coach/distances.hpp"

#include <algorithm>
#include <utility>

namespace fifteen::coach {
namespace {

/// On any board, every method takes fewer moves than this.
constexpr int longest_path_kept = 8000;

}  // namespace

Distance Distances::Entry::distance() const {
    if (!moves) return {lower, std::nullopt};
    return {lower, static_cast<int>(moves->size()) - offset};
}

Distances::Distances(const optimal::Solver& solver, const Board& goal, std::size_t capacity)
    : solver_(&solver), goal_(goal), capacity_(capacity) {}

const Distances::Entry* Distances::stored(const Board& board) const {
    if (const auto found = young_.find(board); found != young_.end()) return &found->second;
    const auto found = old_.find(board);
    return found == old_.end() ? nullptr : &found->second;
}

void Distances::store(const Board& board, Entry entry) const {
    if (young_.size() >= capacity_ / 2 && !young_.contains(board)) old_ = std::exchange(young_, {});
    young_.insert_or_assign(board, std::move(entry));
}

Distances::Entry Distances::inferred(const Board& board) const {
    if (board == goal_) return {0, 0, std::make_shared<const Path>()};
    const Entry* own = stored(board);
    Entry entry = own ? *own : Entry{};
    if (!entry.distance().exact()) {
        if (own && !young_.contains(board)) store(board, entry);
        entry.lower = std::max(entry.lower, optimal::quick_lower_bound({board, goal_}));
        for (const Tile tile : board.movable()) {
            const Board next = board.after(tile);
            if (next == goal_) return {1, 0, std::make_shared<const Path>(1, tile)};
            const Entry* beside = stored(next);
            if (!beside) continue;
            entry.lower = std::max(entry.lower, beside->lower - 1);
            if (!beside->moves) continue;
            const bool leads_here = (*beside->moves)[beside->offset] == tile;
            const int length = *beside->distance().upper + (leads_here ? -1 : 1);
            if (entry.moves && *entry.distance().upper <= length) continue;
            if (leads_here) {
                entry = {entry.lower, beside->offset + 1, beside->moves};
            } else {
                Path moves{tile};
                moves.insert(moves.end(), beside->moves->begin() + beside->offset, beside->moves->end());
                entry = {entry.lower, 0, std::make_shared<const Path>(std::move(moves))};
            }
        }
        // Each move takes the blank to the other chessboard colour.
        entry.lower += (entry.lower + board.size().distance(board.blank(), goal_.blank())) % 2;
    }
    if (entry.distance().exact()) store(board, entry);
    return entry;
}

void Distances::store_path(const Board& board, const Entry& entry) {
    if (board == goal_) return;
    if (!entry.moves) return store(board, entry);
    if (!entry.distance().exact())
        return store_bounds(Path(entry.moves->begin() + entry.offset, entry.moves->end()), entry.lower);
    Board along = board;
    for (Entry rest = entry; rest.lower > 0; --rest.lower, ++rest.offset) {
        const Entry* own = stored(along);
        if (entry.chosen || own == nullptr || !own->chosen) store(along, rest);
        along.slide((*rest.moves)[rest.offset]);
    }
}

void Distances::store_bounds(Path moves, int lower) {
    if (const auto excess = std::ssize(moves) - longest_path_kept; excess > 0) {
        moves.erase(moves.begin(), moves.begin() + excess);
        lower = 0;
    }
    auto best = std::make_shared<const Path>(std::move(moves));
    Board board = goal_;
    for (int offset = static_cast<int>(best->size()) - 1; offset >= 0; --offset) {
        board.slide((*best)[offset]);
        if (board == goal_) {
            best = std::make_shared<const Path>(best->begin(), best->begin() + offset);
            continue;
        }
        const Entry* own = stored(board);
        Entry entry = own ? *own : Entry{};
        entry.lower = std::max(entry.lower, lower - offset);
        const int length = static_cast<int>(best->size()) - offset;
        if (const auto upper = entry.distance().upper; !upper || length < *upper) {
            entry = {entry.lower, offset, best};
        } else if (*upper < length) {
            Path joined(best->begin(), best->begin() + offset);
            joined.insert(joined.end(), entry.moves->begin() + entry.offset, entry.moves->end());
            best = std::make_shared<const Path>(std::move(joined));
        }
        store(board, std::move(entry));
    }
}

Distance Distances::known(const Board& board) const {
    const std::scoped_lock lock(mutex_);
    return inferred(board).distance();
}

std::optional<Path> Distances::path(const Board& board) const {
    const std::scoped_lock lock(mutex_);
    const Entry entry = inferred(board);
    if (!entry.moves) return std::nullopt;
    return Path(entry.moves->begin() + entry.offset, entry.moves->end());
}

void Distances::offer(const Board& board, Path moves) {
    if (board.after(moves) != goal_) return;
    const std::scoped_lock lock(mutex_);
    store_bounds(std::move(moves), 0);
    if (const Entry entry = inferred(board); entry.distance().exact()) store_path(board, entry);
}

void Distances::choose(const Board& board, Path moves) {
    const int length = static_cast<int>(moves.size());
    const std::scoped_lock lock(mutex_);
    if (board.after(moves) != goal_ || inferred(board).distance().exact() != length) return;
    store_path(board, {length, 0, std::make_shared<const Path>(std::move(moves)), true});
}

bool Distances::has_chosen(const Board& board) const {
    const std::scoped_lock lock(mutex_);
    return inferred(board).chosen;
}

Distance Distances::find(const Board& board, const std::stop_token& stop,
                         std::optional<std::chrono::milliseconds> budget, const std::function<void()>& on_shorter) {
    std::unique_lock lock(mutex_);
    Entry entry = inferred(board);
    const Distance before = entry.distance();
    if (before.exact() || stop.stop_requested()) return before;
    const Entry* next = entry.moves ? stored(board.after((*entry.moves)[entry.offset])) : nullptr;
    const bool first_move_fails = next && next->lower >= before.lower;
    lock.unlock();

    optimal::SearchOptions options;
    options.budget = budget;
    options.known_lower = before.lower;
    const bool one_pass = before.upper == before.lower + 2;
    // The known path's first move, usually a take-back, leads to a board already proved too far for this pass.
    if (one_pass && first_move_fails) options.not_first = (*entry.moves)[entry.offset];
    if (entry.moves && !one_pass) options.known_path.emplace(entry.moves->begin() + entry.offset, entry.moves->end());
    if (on_shorter)
        options.on_path = [&](const Path& moves) {
            {
                const std::scoped_lock meanwhile(mutex_);
                const Distance now = inferred(board).distance();
                if (now.upper && *now.upper <= std::ssize(moves)) return;
                store(board, {now.lower, 0, std::make_shared<const Path>(moves)});
            }
            on_shorter();
        };
    optimal::Answer answer = one_pass ? solver_->within({board, goal_}, before.lower, stop, options)
                                      : solver_->solve({board, goal_}, stop, options);

    lock.lock();
    ++(one_pass ? stats_.passes : stats_.solves);
    stats_.nodes += answer.nodes;
    // Another thread may have learnt more meanwhile; what this one started from may have been forgotten.
    if (const Entry now = inferred(board); now.distance().exact()) {
        store_path(board, now);
        return now.distance();
    }
    entry.lower = std::max(entry.lower, answer.lower);
    entry.lower += (entry.lower - before.lower) % 2;
    if (answer.upper && (!before.upper || *answer.upper < *before.upper))
        entry = {entry.lower, 0, std::make_shared<const Path>(std::move(answer.path))};
    store_path(board, entry);
    return inferred(board).distance();
}

Distances::SearchStats Distances::stats() const {
    const std::scoped_lock lock(mutex_);
    return stats_;
}

std::size_t Distances::boards_held() const {
    const std::scoped_lock lock(mutex_);
    return young_.size() + old_.size();
}

}  // namespace fifteen::coach
