#include "features/review/story.hpp"

namespace fifteen::review {
namespace {

void offer_finish_after(const coach::Coach& coach, const Board& board, Path lead, const std::stop_token& stop) {
    const Board reached = *board.after(lead);
    coach.find(reached, stop);
    const Path rest = coach.distances().path(reached).value_or(Path());
    lead.insert(lead.end(), rest.begin(), rest.end());
    coach.distances().offer(board, std::move(lead));
}

std::optional<Path> method_path(const method::Method& method, const Board& board, Rival::Ties ties,
                                const std::stop_token& stop) {
    method.prepare(stop);
    if (stop.stop_requested()) return std::nullopt;
    if (ties == Rival::Ties::Plain) return method.solve(board).path;
    const auto best = method.best_case(board, stop);
    return best ? std::optional(best->solution.path) : std::nullopt;
}

}  // namespace

Path moves_worth_keeping(const coach::Review& review, int from) {
    if (from >= review.length() || optimal::always_exact(review.size) || review.distance_after(from).exact()) return {};
    Path moves;
    std::size_t kept = 0;
    std::optional<int> best = review.distance_after(from).upper;
    for (int i = from; i < review.length(); ++i) {
        moves.push_back(review.steps[i].tile);
        const auto rest = review.steps[i].after.upper;
        if (!rest || (best && *rest + std::ssize(moves) > *best)) continue;
        kept = moves.size();
        best = *rest + static_cast<int>(kept);
    }
    moves.resize(kept);
    return moves;
}

std::optional<Story> story_of(const coach::Coach& coach, const Board& board, Path played, const Rival& rival,
                              Path worth_keeping, const std::stop_token& stop) {
    if (!coach.covers(board)) return std::nullopt;
    coach.prepare(stop);
    if (!worth_keeping.empty()) offer_finish_after(coach, board, std::move(worth_keeping), stop);
    const coach::Coach teller = rival.method ? coach.with(*rival.method) : coach;
    const bool by_method = rival.method && teller.method();
    auto path = by_method ? method_path(*teller.method(), teller.turning()(board), rival.ties, stop)
                          : coach.clearest_path(board, played, stop);
    if (!path || stop.stop_requested()) return std::nullopt;
    if (by_method) path = teller.turning().inverse()(*path);

    Story story{{std::move(played)}, {std::move(*path)}};
    story.yours.plan = coach.plan(board, story.yours.moves);
    story.computers.plan = teller.plan(board, story.computers.moves);
    story.proved = by_method || coach.distances().known(board).exact();
    return story;
}

}  // namespace fifteen::review
