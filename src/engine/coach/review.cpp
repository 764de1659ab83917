#include "engine/coach/review.hpp"

#include <algorithm>

#include "engine/coach/incremental_review.hpp"

namespace fifteen::coach {
namespace {

/// A pause is long when it lasts this much, and this many of the player's usual gaps.
constexpr Duration least_pause{1500};
constexpr int pause_in_gaps = 4;

/// Which move best explains a moment: a named mistake, else a take-back, else any move off the method.
int explanation_rank(const GradedMove& step) {
    if (step.reason.kind == ReasonKind::Counts) return step.grade.off_method() ? 1 : 0;
    return step.reason.kind == ReasonKind::TookBack ? 2 : 3;
}

}  // namespace

Mark GradedMove::mark() const {
    const bool harmless = grade.cost ? *grade.cost == 0 : grade.method_cost == 0;
    return undoes && harmless ? Mark::TakenBack : grade.mark();
}

int GradedMove::loss() const {
    const auto verdict = grade.verdict();
    return verdict == Verdict::Slip || (verdict == Verdict::Method && backed_out && !taught) ? 2 : 0;
}

int Review::count(Mark mark) const { return static_cast<int>(std::ranges::count(steps, mark, &GradedMove::mark)); }

Review review(const Coach& coach, const Game& game, const std::stop_token& stop) {
    IncrementalReview grader(coach, game);
    constexpr int moves_between_checks = 5000;
    do {
        grader.advance(moves_between_checks);
    } while (!grader.caught_up() && !stop.stop_requested());
    for (auto search = grader.next_search(); search && !stop.stop_requested(); search = grader.next_search()) {
        search->run(coach, stop);
        grader.record(*search);
    }
    return grader.review();
}

int own_loss(const Review& review, std::span<const Finding> findings) {
    int lost = 0;
    for (int end = review.length(); end > 0;) {
        const int first = review.steps[end - 1].undoes.value_or(end - 1);
        const auto stretch = std::span(review.steps).subspan(first, end - first);
        const auto covers = [&](const Lapse& slip) { return slip.first < end && first < slip.end(); };
        const auto names = [&](const Finding& finding) { return std::ranges::any_of(finding.slips, covers); };
        const bool for_nothing = stretch.size() > 1 && (!std::ranges::all_of(stretch, &GradedMove::taught) ||
                                                        std::ranges::any_of(findings, names));
        for (const GradedMove& step : stretch) lost += for_nothing ? step.grade.cost.value_or(0) : step.loss();
        end = first;
    }
    return lost;
}

Summary summary_of(const Review& review) {
    return {.size = review.size,
            .method = review.turned ? std::nullopt : review.method,
            .moves = review.length(),
            .shortest = review.shortest.exact(),
            .balance = review.balance,
            .slips = review.count(Mark::Slip),
            .splits = review.turned ? std::vector<Split>{} : review.splits};
}

std::vector<Moment> costliest_moments(const Review& review, int most) {
    std::vector<Moment> moments;
    for (int i = 0; i < review.length(); ++i) {
        const int loss = review.steps[i].waste();
        if (loss == 0) continue;
        if (moments.empty() || moments.back().first + moments.back().length < i)
            moments.push_back({.first = i, .telling = i});
        Moment& moment = moments.back();
        ++moment.length;
        moment.loss += loss;
        if (explanation_rank(review.steps[i]) > explanation_rank(review.steps[moment.telling])) moment.telling = i;
    }
    std::ranges::stable_sort(moments, std::ranges::greater{}, &Moment::loss);
    if (std::ssize(moments) > most) moments.resize(most);
    return moments;
}

std::vector<Pause> long_pauses(const Game& game) {
    const auto gap_before = [&](int step) { return game.moves[step].at - game.moves[step - 1].at; };
    // The moves of a run slide together, and say nothing of the player's pace.
    std::vector<Duration> gaps;
    for (int i = 1; i < game.length(); ++i)
        if (gap_before(i).count() > 0) gaps.push_back(gap_before(i));
    if (gaps.empty()) return {};
    const auto median = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, median);
    const Duration threshold = std::max(least_pause, *median * pause_in_gaps);

    std::vector<Pause> pauses;
    for (int i = 1; i < game.length(); ++i)
        if (gap_before(i) >= threshold) pauses.push_back({i, gap_before(i)});
    return pauses;
}

}  // namespace fifteen::coach
