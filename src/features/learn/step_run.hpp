#pragma once

#include <set>

#include "features/learn/script/step_case.hpp"

namespace fifteen::learn {

/// A player's way through one case of one step. It never searches: what it must know arrives as a `StepCase`, and until
/// then tiles can slide, but nothing is judged.
class StepRun {
public:
    /// The step must outlive the run.
    StepRun(const Step& step, const Board& start);
    /// The case must start from the same board.
    void set_case(StepCase made);

    [[nodiscard]] const Step& step() const { return *step_; }
    [[nodiscard]] const std::optional<StepCase>& made() const { return made_; }
    [[nodiscard]] const TaskAttempt& attempt() const { return attempt_; }
    [[nodiscard]] const Board& board() const { return attempt_.board(); }

    [[nodiscard]] bool done() const;
    /// Once a task or a question is done.
    [[nodiscard]] std::optional<Rank> rank() const;
    /// How many more of what the step counts must be made before it is done.
    [[nodiscard]] int tries_left() const;
    /// The script's answer to what the player just did, if it has one.
    [[nodiscard]] const Prose* reply() const { return reply_; }
    /// The locked tile that the player just pushed.
    [[nodiscard]] std::optional<Tile> refused() const { return refused_; }
    [[nodiscard]] const std::vector<std::int64_t>& wrong_answers() const { return wrong_; }
    [[nodiscard]] std::optional<std::int64_t> right_answer() const { return right_; }
    /// What is left of the script's arrows; nothing while the board is not on their way.
    [[nodiscard]] Path arrows() const;
    /// Whether taking one move back leads to a board on them.
    [[nodiscard]] bool just_left_arrows() const;
    /// Whether any move that still stands has led to such a board.
    [[nodiscard]] bool has_shown(const Pattern& pattern) const;

    /// These three act only on steps that are played.
    void slide_to(Cell cell);
    void take_back();
    void restart();
    void count_hint();
    /// A number, a tile's number, or a choice counted from 0.
    void answer(std::int64_t given);
    /// Puts a demonstration after this many of its moves.
    void show(int moves);

private:
    [[nodiscard]] Path arrows_from(const Board& from) const;
    void reply_to(Tile tile, SlideResult result);
    void forget_reply();
    void count_try(Tile tile);
    void settle_par();

    const Step* step_;
    TaskAttempt attempt_;
    std::optional<StepCase> made_;
    int tries_made_ = 0;
    std::set<Board> boards_seen_;
    bool watched_ = false;
    const Prose* reply_ = nullptr;
    std::optional<Tile> refused_;
    std::vector<std::int64_t> wrong_;
    std::optional<std::int64_t> right_;
};

constexpr bool is_ranked(StepKind kind) { return kind == StepKind::Task || is_question(kind); }

/// The mean of the stars, to the nearest; the top rank for none, and never below the lowest.
[[nodiscard]] Rank mean_rank(std::span<const int> stars_earned);
/// From the stars of the steps passed, by id. A task or question that was skipped has none. Nothing unless half of the
/// steps, and half of those that are ranked, are passed.
[[nodiscard]] std::optional<Rank> lesson_rank(const Lesson& lesson,
                                              const std::map<std::string, int, std::less<>>& passed);

}  // namespace fifteen::learn
