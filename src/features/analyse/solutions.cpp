#include "features/analyse/solutions.hpp"

namespace fifteen::analyse {

Path finish_from(const coach::Coach& coach, const Board& from, AnalyseLine by, std::chrono::milliseconds budget,
                 const std::stop_token& stop) {
    coach.prepare(stop);
    if (stop.stop_requested()) return {};
    if (by == AnalyseLine::Method) return coach.method_path(from);
    coach.improve(from, {.start = from, .goal = coach.goal()}, budget, stop);
    return coach.distances().path(from).value_or(Path{});
}

Path clearest_finish(const coach::Coach& coach, const Board& from, AnalyseLine by, const Path& played,
                     const std::stop_token& stop) {
    coach.prepare(stop);
    if (stop.stop_requested()) return {};
    return by == AnalyseLine::Method ? coach.method_path(from)
                                     : coach.clearest_path(from, played, stop).value_or(Path{});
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
