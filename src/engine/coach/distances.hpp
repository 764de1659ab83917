#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "engine/coach/grade.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::coach {

/// A bounded memo of shortest distances to one goal, for any thread. Every board along a path that it has found is
/// known for free, and a board beside a known one is one move nearer or further, which one bounded pass decides.
/// Boards must reach the goal.
class Distances {
public:
    /// It forgets the boards least lately used once it holds about `capacity`.
    Distances(const optimal::Solver& solver, const Board& goal, std::size_t capacity = 100'000);

    [[nodiscard]] const Board& goal() const { return goal_; }

    /// These two never search, and never wait for a search.
    [[nodiscard]] Distance known(const Board& board) const;
    /// The shortest path known: as long as `known(board).upper`.
    [[nodiscard]] std::optional<Path> path(const Board& board) const;

    /// Searches as little as it can. When stopped or out of time it keeps, and returns, the bounds so far.
    /// Each shorter path is known as soon as it is found; `on_shorter` is then called, from any thread.
    Distance find(const Board& board, const std::stop_token& stop = {},
                  std::optional<std::chrono::milliseconds> budget = {}, const std::function<void()>& on_shorter = {});
    /// Takes moves that reach the goal as an upper bound for every board along them. Where one of those has a shorter
    /// way already, the boards before it get that way too.
    void offer(const Board& board, Path moves);
    /// Makes a shortest path the one that `path` gives from every board along it, whatever is found later.
    void choose(const Board& board, Path moves);
    [[nodiscard]] bool has_chosen(const Board& board) const;

    struct SearchStats {
        int solves = 0;
        int passes = 0;
        std::uint64_t nodes = 0;
    };
    [[nodiscard]] SearchStats stats() const;
    [[nodiscard]] std::size_t boards_held() const;

private:
    /// The boards along a path share it, each from its own offset.
    struct Entry {
        int lower = 0;
        int offset = 0;
        std::shared_ptr<const Path> moves;
        bool chosen = false;

        [[nodiscard]] Distance distance() const;
    };
    using Generation = std::unordered_map<Board, Entry, BoardHash>;

    // These need the lock.
    [[nodiscard]] const Entry* stored(const Board& board) const;
    [[nodiscard]] Entry inferred(const Board& board) const;
    void store(const Board& board, Entry entry) const;
    void store_path(const Board& board, const Entry& entry);
    void store_bounds(Path moves, int lower);

    const optimal::Solver* solver_;
    Board goal_;
    std::size_t capacity_;
    mutable std::mutex mutex_;
    /// When the young generation fills, it replaces the old one. A board that is looked up is made young again.
    mutable Generation young_;
    mutable Generation old_;
    SearchStats stats_;
};

}  // namespace fifteen::coach
