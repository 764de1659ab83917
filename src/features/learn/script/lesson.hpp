#pragma once

#include <map>
#include <set>

#include "engine/coach/plan.hpp"
#include "engine/coach/study.hpp"
#include "engine/task/task.hpp"
#include "features/learn/script/prose.hpp"
#include "records/attempt.hpp"
#include "records/level.hpp"

/// A lesson script as plain data. docs/lessons.md describes the keys that fill it.
namespace fifteen::learn {

inline constexpr int lesson_format = 1;
inline constexpr std::size_t max_lesson_bytes = std::size_t{1} << 20U;
/// Whole numbers up to this are exact as the doubles that figures are.
inline constexpr std::int64_t largest_answer = 999'999'999'999'999;

enum class Chapter { FirstSolve, FewerMoves, Theory, OtherSizes, Own };
inline constexpr auto chapter_names = named<Chapter>("first-solve", "fewer-moves", "theory", "other-sizes", "own");

enum class StepKind { Explain, Explore, Demo, Task, Impossible, Choice, Number, Tile, Chart, Search };
inline constexpr auto step_kind_names =
    named<StepKind>("explain", "explore", "demo", "task", "impossible", "choice", "number", "tile", "chart", "search");

constexpr bool is_question(StepKind kind) { return kind >= StepKind::Choice && kind <= StepKind::Tile; }
/// Whether the player slides tiles.
constexpr bool is_played(StepKind kind) {
    return kind == StepKind::Explore || kind == StepKind::Task || kind == StepKind::Impossible;
}

enum class Instrument { Inversions, Colours, Laps, Distance, Sums, ReadingOrder };
inline constexpr auto instrument_names =
    named<Instrument>("inversions", "colours", "laps", "distance", "sums", "reading-order");

/// What a step's `tries` are.
enum class Counted { Moves, NewBoards, FirstMoves, UpAndDown, Laps };
inline constexpr auto counted_names = named<Counted>("moves", "new-boards", "first-moves", "up-and-down", "laps");

/// A setting that a step offers beside its text.
enum class OfferedSetting { ArrowKeys };
inline constexpr auto offered_setting_names = named<OfferedSetting>("arrow-keys");

/// How a method chooses among equally short stage paths.
enum class Ties { Plain, Best, Worst };
inline constexpr auto ties_names = named<Ties>("plain", "best", "worst");

struct ShortestPlay {};
struct GreedyPlay {};
struct MethodPlay {
    MethodChoice method;
    Ties ties = Ties::Plain;
};
/// Whose moves a demonstration shows or a figure counts.
using Play = std::variant<ShortestPlay, MethodPlay, GreedyPlay>;

enum class FigureKind {
    Moves,
    Limit,
    Inversions,
    BlankRow,
    Solvable,
    TileDistance,
    LinearConflict,
    PairConflict,
    Cases,
    Worst,
    Mean,
    Fillings,
    SolvableFillings,
    MagicSquares,
    ReachableMagicSquares,
    Average,
    Percentile,
    WinRate,
    AverageShortest,
    GuessRate,
    Walk,
    Sum,
    Difference,
    Ratio,
    Share,
};
inline constexpr auto figure_kind_names = named<FigureKind>(
    "moves", "limit", "inversions", "blank-row", "solvable", "tile-distance", "linear-conflict", "pair-conflict",
    "cases", "worst", "mean", "fillings", "solvable-fillings", "magic-squares", "reachable-magic-squares", "average",
    "percentile", "win-rate", "average-shortest", "guess-rate", "walk", "sum", "difference", "ratio", "share");

/// A whole number, or the name of a figure.
using Quantity = std::variant<std::int64_t, std::string>;

/// How to compute one figure. Its kind decides which members count.
struct FigureRecipe {
    FigureKind kind = FigureKind::Moves;
    int line = 0;
    /// False for those that every step has, which need not make sense on every step.
    bool declared = false;
    /// Nothing for the board that the step starts from.
    std::optional<Board> board{};
    Size size{};
    TaskGoal goal{};
    std::vector<Tile> locked{};
    Play play{};
    /// Where given, only these tiles count, or the stages made of them.
    std::vector<Tile> tiles{};
    /// By its name in the study, or a method of the first lessons.
    std::string player{};
    Ties player_ties = Ties::Plain;
    coach::StudyPlan study{.level = Level::Master, .deals = 500};
    coach::OrderGuess guess{};
    int percent = 0;
    int cells = 0;
    std::vector<Quantity> parts{};
    std::optional<int> places{};
};
using FigureRecipes = std::map<std::string, FigureRecipe, std::less<>>;

/// The one figure that the runner fills itself, since it changes with every move.
inline constexpr std::string_view moves_figure = "moves";

enum class BoardClass { Solvable, Unsolvable, Either };
inline constexpr auto board_class_names = named<BoardClass>("solvable", "unsolvable", "either");

struct RandomCase {
    std::optional<ParRange> par{};
    std::optional<int> walk{};
    /// Nothing for the class that the step's board gives.
    std::optional<BoardClass> board_class{};
    /// Whether the method's play must come upon a trap, or must be clear of them; nothing for either.
    std::optional<bool> traps{};
    /// Tiles that must not start on their homes.
    std::vector<Tile> away{};
    /// A kind of phrase that the case's plan must have.
    std::optional<coach::PhraseKind> phrase{};
};

/// Moves as a script gives them: directions stay legal whatever fills a pattern's dots.
struct ScriptMoves {
    std::vector<std::variant<Tile, Direction>> moves;
    int line = 0;
};

struct Reply {
    Prose text;
    std::optional<Pattern> board{};
    std::optional<Tile> tile{};
    std::optional<int> over_par{};
    std::optional<std::int64_t> answer{};
};

struct Choice {
    Prose text;
    Prose reply{};
    /// What `AnswerRule::Marked` and `AnswerRule::Equal` go by; a choice marked right has 1.
    std::int64_t value = 0;
    /// What `AnswerRule::Least` and `AnswerRule::Most` compare.
    std::string figure{};
};

enum class AnswerRule { Marked, Equal, Least, Most, Listed, Movable, GoodMove };

struct Question {
    AnswerRule rule = AnswerRule::Marked;
    Quantity quantity{};
    std::vector<Tile> tiles{};
    std::vector<Choice> choices{};
};

struct ScriptBar {
    Prose label;
    std::string figure;
    bool lit = false;
};

enum class SeriesKind { Stages, Distances };
inline constexpr auto series_kind_names = named<SeriesKind>("stages", "distances");

struct BarSeries {
    SeriesKind kind = SeriesKind::Stages;
    FigureRecipe recipe;
};

struct Step {
    std::string id;
    /// Ids of steps that are gone, from which a player resumes here.
    std::vector<std::string> former_ids;
    StepKind kind = StepKind::Explain;
    int line = 0;
    Prose title;
    Prose text;
    Prose after;
    Prose hint;
    /// The boards, besides the start, of which a task's hint is true.
    TaskGoal hint_while{AnyOf{}};

    Pattern board;
    std::optional<RandomCase> random;
    TaskGoal goal;
    /// False where the goal is the solved board only by default.
    bool goal_given = false;
    std::vector<Tile> locked;
    Play play;
    /// Whether the coach speaks unasked: of each phrase in a task of several stages, and of a trap as it forms.
    bool guide = true;
    int rounds = 1;
    int tries = 0;
    Counted counted = Counted::Moves;
    std::optional<OfferedSetting> setting;

    std::vector<Tile> lit;
    std::vector<Tile> grey;
    Pattern ghosts;
    /// Pictured in place of the goal until the board has shown it.
    std::optional<Pattern> aim;
    std::optional<ScriptMoves> arrows;
    bool hint_arrows = false;
    std::vector<Instrument> instruments;

    std::optional<ScriptMoves> moves;
    std::vector<Reply> replies;
    Question question;
    std::vector<ScriptBar> bars;
    std::optional<BarSeries> series;

    /// Its own figures, the undeclared ones such as `par` among them.
    FigureRecipes figures;
    /// The figures, its own or the lesson's, that its texts and bars show.
    std::set<std::string> shown_figures;

    [[nodiscard]] bool has(Instrument instrument) const;
    [[nodiscard]] Task task_from(const Board& start) const;
};

struct Lesson {
    std::string id;
    /// The script's path, or its bare name for one of the course's own.
    std::string file;
    /// Of its id.
    int line = 0;
    Chapter chapter = Chapter::Own;
    int order = 0;
    std::optional<int> minutes;
    Prose title;
    Prose summary;
    Pattern thumbnail;
    std::optional<Drill> drill;
    std::optional<Level> play;
    FigureRecipes figures;
    std::vector<Step> steps;

    /// The step's own figure of that name, else the lesson's; null for neither.
    [[nodiscard]] const FigureRecipe* figure(const Step& step, std::string_view name) const;
    [[nodiscard]] std::optional<int> step_index(std::string_view step_id) const;
};

/// The goal as a board, if only one board meets it.
[[nodiscard]] std::optional<Board> whole_board_of(const TaskGoal& goal);

/// The task of reaching the goal as that player would; greedy play has no task of its own.
[[nodiscard]] Task task_for(const Board& start, const TaskGoal& goal, const std::vector<Tile>& locked,
                            const Play& play);

/// The tiles that slide, or else the first move that is illegal or slides a locked tile, under the name `key`.
[[nodiscard]] Result<Path, ScriptProblem> replay(const ScriptMoves& moves, const Task& task, std::string_view key);

}  // namespace fifteen::learn
