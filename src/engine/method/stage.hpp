#pragma once

#include <memory>

#include "engine/method/habits.hpp"
#include "engine/method/methods.hpp"
#include "engine/method/pair.hpp"
#include "puzzle/random.hpp"

namespace fifteen::method {

enum class StageKind {
    OneTile,
    /// Two neighbours in a line that goes on after them; in a player's own list, any two that are no pair.
    TwoTiles,
    /// The last two tiles of a line.
    Pair,
    /// A whole row or column of three or more; in a player's own list, any such group but the last.
    Row,
    /// All that is left, on more than four cells: the last six, or the bottom two rows.
    Box,
    LastFour
};
inline constexpr auto stage_kind_names = named<StageKind>("one-tile", "two-tiles", "pair", "row", "box", "last-four");

/// Over all of a stage's cases, the finished ones too.
struct StageFigures {
    int cases = 0;
    int worst = 0;
    double mean = 0;
};

/// A stage's place in its line, under `free`.
struct LinePart {
    Course course;
    /// How many of the course's tiles come before it, and how many it takes.
    int built = 0;
    int count = 1;

    [[nodiscard]] bool ends_line() const { return built + count == course.length(); }
    [[nodiscard]] SteerFor steers_for() const { return steer_for(course, built + count); }

    auto operator<=>(const LinePart&) const = default;
};

/// One group of a method, in the real board's tiles and cells. Its tables are built on first use, by whichever thread
/// asks. It answers for any solvable board that has the finished tiles at home; for any other board its figures are
/// nothing and its move lists empty.
class Stage {
public:
    /// Stages come from `Method`.
    Stage(MethodChoice method, int position, StageKind kind, Scope scope, Direction inward,
          std::optional<LinePart> line_part = {});
    /// The same stage, with the same tables, at another place in a method.
    [[nodiscard]] Stage at_position(int position) const;

    /// Its place in the method, from 0.
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] StageKind kind() const { return kind_; }
    [[nodiscard]] Size size() const { return scope_.size; }
    /// In rising order.
    [[nodiscard]] const std::vector<Tile>& tiles() const { return scope_.tiles; }
    /// The tiles of the earlier stages, and their cells.
    [[nodiscard]] const std::vector<Tile>& finished() const { return finished_; }
    [[nodiscard]] const std::vector<Cell>& locked() const { return scope_.locked; }
    [[nodiscard]] bool is_finished(Tile tile) const;
    /// Null unless the kind is Pair. Every method's pairs have it, though only `basic` and `beginner` go by the recipe.
    [[nodiscard]] const Pair* pair() const;
    /// Under `free`, of every stage but the last. Such a stage steers: see `steered_path`.
    [[nodiscard]] const std::optional<LinePart>& line_part() const { return line_part_; }
    [[nodiscard]] StagePlay play() const { return rules_of(method_.id).play; }
    [[nodiscard]] bool by_recipe() const { return rules_of(method_.id).by_recipe(); }

    /// All its tiles are home.
    [[nodiscard]] bool done(const Board& board) const;
    /// m: the fewest moves that finish the stage without moving a finished tile.
    [[nodiscard]] std::optional<int> moves_left(const Board& board) const;
    /// m; under `beginner` the recipe's length; under `basic` the most moves that the lessons' rules can take.
    [[nodiscard]] std::optional<int> par(const Board& board) const;
    /// Par, as a count that falls with every advised move. Under `basic` the board alone cannot tell that a lap, or the
    /// other set-up's turn-in, is under way; the move that led to it can.
    [[nodiscard]] std::optional<int> countdown(const Board& board, std::optional<Tile> last_move) const;
    /// 0, 1 or 2, for a legal move. It depends on the board alone, never on the moves before.
    [[nodiscard]] int method_cost(const Board& board, Tile move) const;
    /// Whether the method goes by the recipe, and the lessons' rules call for this legal move.
    [[nodiscard]] bool teaches(const Board& board, Tile move) const;
    /// Moves that lower `countdown`, so any choice among them ends: by exactly one, except under `basic`. The fixed
    /// tie-break takes the first. A stage that steers advises one move only.
    [[nodiscard]] std::vector<Tile> advice(const Board& board) const;
    /// The advice, before steering picks from it.
    [[nodiscard]] std::vector<Tile> equal_moves(const Board& board) const;
    /// For a tile or a pair under a method that goes by the recipe: the moves that the lessons' rules allow with that
    /// set-up.
    [[nodiscard]] std::vector<Tile> taught_moves(const Board& board, SetUpId id) const;
    /// What that advice is doing, in a pair's stage of a method that goes by the recipe.
    [[nodiscard]] std::optional<RecipeStep> recipe_step(const Board& board) const;
    /// The rest of the stage, by the fixed tie-break.
    [[nodiscard]] Path path(const Board& board) const;
    /// The table of m: shortest stage paths, under every method.
    [[nodiscard]] const DistanceTable& table() const;

    [[nodiscard]] Case case_of(const Board& board) const { return scope_.case_of(board); }
    /// Every case that a solvable board can show, the finished ones too, always in the same order.
    [[nodiscard]] std::vector<Case> cases() const;
    /// A solvable board that shows the case, with the finished tiles home and the others shuffled.
    [[nodiscard]] Board board_of(const Case& position, Random& random) const;
    /// Of a case drawn uniformly from those that are not finished.
    [[nodiscard]] Board random_board(Random& random) const;
    /// Of m, and of `par`.
    [[nodiscard]] StageFigures figures() const;
    [[nodiscard]] StageFigures par_figures() const;

private:
    struct Tables;

    MethodChoice method_;
    int position_;
    StageKind kind_;
    Scope scope_;
    std::vector<Tile> finished_;
    std::optional<LinePart> line_part_;
    std::shared_ptr<Tables> tables_;
};

}  // namespace fifteen::method
