#pragma once

#include "common/skills/drill_table.hpp"
#include "engine/coach/finding.hpp"
#include "engine/task/task.hpp"
#include "features/drills/approach.hpp"

namespace fifteen::drills {

struct SetUpQuestion {
    /// All in the order of `method::SetUpId`.
    std::array<method::SetUp, 2> set_ups{};
    std::array<Pattern, 2> pictures;
    /// Of the tile to park, from its parking cell; and the moves to the whole picture.
    std::array<int, 2> steps{};
    std::array<int, 2> distances{};

    [[nodiscard]] method::SetUpId nearer() const {
        return distances[0] < distances[1] ? method::SetUpId::First : method::SetUpId::Mirror;
    }
};

struct MoveQuestion {
    std::vector<Tile> shortest_moves;
};

enum class Solvability { Solvable, Unsolvable };

/// With the figures of the rule for telling by hand.
struct ParityQuestion {
    Solvability truth = Solvability::Solvable;
    int inversions = 0;
    /// From the bottom, starting at 1.
    int blank_row = 1;
};

using DrillQuestion = std::variant<SetUpQuestion, MoveQuestion, ParityQuestion>;
using DrillAnswer = std::variant<method::SetUpId, Tile, Solvability>;

/// Nothing for an answer to another kind of question.
[[nodiscard]] std::optional<Outcome> outcome_of(const DrillQuestion& question, const DrillAnswer& answer);

/// One case, ready to play: nothing in it is left to search for.
struct DrillCase {
    Skill skill;
    /// Its method, if it has one, also cuts its plans.
    Task task;
    /// The one that makes par comes first. None where par is the shortest solution, or one line.
    std::vector<Approach> approaches{};
    Ties ties = Ties::Any;
    /// It takes par moves, or fewer where par allows for any choice. Of a question, it bears out the answer.
    coach::Line solution{};
    /// The tiles to bring home; none where the whole board matters.
    std::vector<Tile> wanted{};
    std::optional<DrillQuestion> question{};
    /// The solution is a review's better line. No table has its aim, so no other way to it is known.
    bool one_line = false;

    [[nodiscard]] int par() const { return question ? 1 : task.par.value_or(0); }
    /// Whether par is the most moves that the lessons' words can take.
    [[nodiscard]] bool as_taught() const {
        return !one_line && task.method && rules_of(task.method->id).play == StagePlay::Taught;
    }
};

/// The case's method, as it reads those moves.
[[nodiscard]] method::Method method_along(const DrillCase& drill_case, const Board& from, const Path& moves);
/// The moves with their phrases.
[[nodiscard]] coach::Line line_of(const DrillCase& drill_case, const Board& from, Path moves);
/// The same, of a line that is to be followed.
[[nodiscard]] coach::Line advised_line(const DrillCase& drill_case, const Board& from, Path moves);
/// "Finish these stages from this board, by any one of the approaches", with the first one's par and play.
[[nodiscard]] DrillCase case_by(Skill skill, MethodChoice method, std::vector<Approach> approaches, Ties ties,
                                const Board& board);

}  // namespace fifteen::drills
