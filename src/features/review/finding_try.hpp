#pragma once

#include "common/commands.hpp"
#include "engine/coach/finding.hpp"
#include "engine/task/task.hpp"

namespace fifteen::review {

/// The player's own go at a finding's aim, with its better line as par and as the hint.
class FindingTry {
public:
    FindingTry(const coach::Finding& finding, const Board& goal);

    void apply(const BoardCommand& command);

    [[nodiscard]] const TaskAttempt& attempt() const { return attempt_; }
    /// The better line's phrase that the moves so far have reached; nothing once they have left that line.
    [[nodiscard]] std::optional<int> phrase() const;
    /// What is left of the phrase that a hint was asked for.
    [[nodiscard]] std::span<const Tile> hinted() const;

private:
    [[nodiscard]] int moves_on_line() const;

    coach::Line better_;
    TaskAttempt attempt_;
    /// The hint shows the better line up to this many moves.
    int hinted_until_ = 0;
};

}  // namespace fifteen::review
