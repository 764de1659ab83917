#include "features/review/story.hpp"

#include "engine/coach/own_line.hpp"

namespace fifteen::review {
namespace {

std::optional<Path> method_path(const method::Method& method, const Board& board, Rival::Ties ties,
                                const std::stop_token& stop) {
    method.prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    if (ties == Rival::Ties::Plain) return method.solve(board).path;
    const auto best = method.best_case(board, stop);
    return best ? std::optional(best->solution.path) : std::nullopt;
}

}  // namespace

std::optional<Story> story_of(const coach::Coach& coach, const Game& game, int from, const Rival& rival,
                              const std::stop_token& stop) {
    const Board board = game.board_after(from);
    if (!coach.covers(board)) return std::nullopt;
    Path played = game.path();
    played.erase(played.begin(), played.begin() + from);
    coach.prepare(stop);
    coach.learn_from(game, stop);
    const coach::Coach teller = rival.method ? coach.with(*rival.method) : coach;
    const bool by_method = rival.method && teller.method();
    auto path = by_method ? method_path(*teller.method(), teller.turning()(board), rival.ties, stop)
                          : coach.clearest_path(board, played, stop);
    if (!path || stop.stop_requested()) return std::nullopt;
    if (by_method) path = teller.turning().inverse()(*path);

    Story story{{std::move(played)}, {std::move(*path)}};
    story.yours.plan = coach.plan(board, story.yours.moves);
    if (coach.method() && coach.method()->stages().front().by_recipe()) coach::keep_to_lessons_words(story.yours.plan);
    story.computers.plan = teller.plan(board, story.computers.moves);
    story.proved = by_method || coach.distances().known(board).exact() == story.computers.length();
    return story;
}

}  // namespace fifteen::review
