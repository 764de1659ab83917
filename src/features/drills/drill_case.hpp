#pragma once

#include "common/skills/drill_table.hpp"
#include "engine/method/pair.hpp"
#include "engine/task/task.hpp"

namespace fifteen::drills {

/// What a drill's par counts. `Recipe` is the beginner's, in the drills that the recipe covers.
enum class ParRule { Shortest, Recipe };
inline constexpr auto par_rule_names = named<ParRule>("shortest", "recipe");

struct SetUpQuestion {
    /// Both in the order of `method::SetUpId`.
    std::array<Pattern, 2> pictures;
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
    /// Its par is the length of `solution`.
    Task task;
    /// Of a question, the path that bears out its answer, if there is one.
    Path solution{};
    /// The tiles to bring home; none where the whole board matters.
    std::vector<Tile> wanted{};
    std::optional<DrillQuestion> question{};

    [[nodiscard]] int par() const { return question ? 1 : static_cast<int>(solution.size()); }
};

}  // namespace fifteen::drills
