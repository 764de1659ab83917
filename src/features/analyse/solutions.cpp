#include "features/analyse/solutions.hpp"

namespace fifteen::analyse {

Path finish_from(const coach::Coach& coach, const Board& from, AnalyseLine by, std::chrono::milliseconds budget,
                 const std::stop_token& stop) {
    coach.prepare(stop);
    if (stop.stop_requested()) return {};
    if (by == AnalyseLine::Method) return coach.method_path(from);
    // Where the search cannot finish, these give shorter paths to fall back on than a beginner's method.
    if (!optimal::always_exact(from.size()))
        for (const Order order : order_names.values())
            coach.with({MethodId::Single, order}).find(from, stop, std::chrono::milliseconds{});
    coach.find(from, stop, budget);
    return coach.distances().path(from).value_or(Path{});
}

Path clearest_finish(const coach::Coach& coach, const Board& from, AnalyseLine by, const Path& played,
                     std::chrono::milliseconds budget, const std::stop_token& stop) {
    Path found = finish_from(coach, from, by, budget, stop);
    if (by == AnalyseLine::Method || !optimal::always_exact(from.size()) || stop.stop_requested()) return found;
    return coach.clearest_path(from, played, stop).value_or(found);
}

coach::Plan plan_of_line(const coach::Coach& coach, const Board& start, const Path& moves, int own, AnalyseLine by,
                         const std::stop_token& stop) {
    coach.prepare(stop);
    if (stop.stop_requested() || !coach.covers(start)) return {};
    const Path played(moves.begin(), moves.begin() + own);
    const Path finish(moves.begin() + own, moves.end());
    const Board from = *start.after(played);
    coach::Plan plan = coach.plan(start, played);
    const coach::Plan rest =
        by == AnalyseLine::Method ? coach.plan(from, finish) : coach::plan_towards(coach.goal(), from, finish);
    plan.insert(plan.end(), rest.begin(), rest.end());
    return plan;
}

}  // namespace fifteen::analyse
