#pragma once

#include <list>
#include <set>

#include "common/services.hpp"
#include "engine/coach/coach.hpp"

namespace fifteen {

/// Shortens the best paths known from some boards of a game, on the sizes that are not always exact. Each board gets
/// one search of a bounded time, so an idle app comes to rest. The paths go to the coach's memo as they are found.
class PathSearches {
public:
    explicit PathSearches(Services& services) : services_(services) {}

    /// Starts on those of the boards that have not had their search, and stops the searches of all others.
    void want(const coach::Coach& coach, const Game& game, std::span<const Board> boards);
    /// Another search, of this length. It lasts while the board is wanted.
    void search(const coach::Coach& coach, const Game& game, const Board& board, Duration time);
    /// The boards of which more is known than at the last call.
    [[nodiscard]] std::vector<Board> take_news(const coach::Coach& coach);
    /// Stops them all, and forgets which boards have had a search.
    void clear();

    [[nodiscard]] bool busy() const;
    [[nodiscard]] bool failed() const;

private:
    struct Search {
        Board board;
        coach::Distance seen;
        Job<coach::Distance> job;
    };

    Services& services_;
    std::list<Search> searches_;
    std::set<Board> searched_;
};

}  // namespace fifteen
