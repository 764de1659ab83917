#pragma once

#include "common/commands.hpp"
#include "common/live_coach.hpp"
#include "common/playback.hpp"
#include "common/session.hpp"
#include "features/analyse/importer.hpp"
#include "features/analyse/variation_table.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::analyse {

/// What the page is for: making moves, swapping the tiles of the start or of the goal, sorting out the variations,
/// or following the line on a real puzzle.
enum class AnalyseTool { Moves, Board, Goal, Variations, Follow };

struct SetMethod {
    MethodChoice method;
};

struct SearchLonger {};
/// The second cell picked swaps with the first.
struct Pick {
    Cell cell;
};
/// A digit of the number of the tile that belongs on the picked cell; the pick then moves on.
struct TypeDigit {
    int digit;
};
struct EndNumber {};
struct Resize {
    Size size;
};
struct PutInOrder {};
struct Shuffle {};
struct SetGoal {
    NamedGoal goal;
};
struct Mend {};
struct Undo {};

struct ShowVariation {
    int variation;
};
/// These two are of the variation on show.
struct NameVariation {
    std::string name;
};
struct DropVariation {};
/// Makes a variation of the moves on show, the computer's among them.
struct KeepSolution {};
struct NameAnalysis {
    std::string name;
};
struct SaveAnalysis {};
struct OpenAnalysis {
    AnalysisId id;
};
struct DeleteAnalysis {
    AnalysisId id;
};

using VariationCommand = std::variant<ShowVariation, NameVariation, DropVariation, KeepSolution, NameAnalysis,
                                      SaveAnalysis, OpenAnalysis, DeleteAnalysis>;

using AnalyseCommand =
    std::variant<AnalyseTool, AnalyseLine, SetMethod, SlideTo, PlaybackCommand, SearchLonger, Pick, TypeDigit,
                 EndNumber, Resize, PutInOrder, Shuffle, SetGoal, Mend, Undo, ImportCommand, VariationCommand>;

/// Any board or game, with all that the coach knows of it.
class AnalyseSession : public Session {
public:
    static constexpr std::chrono::seconds longer_search{10};

    explicit AnalyseSession(Services& services);

    void apply(const AnalyseCommand& command);
    bool take(const Request& request) override;
    void enter() override { coach_.try_again(); }
    void leave() override;
    void update() override;

    [[nodiscard]] const Importer& importer() const { return importer_; }
    [[nodiscard]] AnalyseTool tool() const { return tool_; }
    [[nodiscard]] AnalyseLine following() const { return following_; }
    [[nodiscard]] MethodChoice method() const;
    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }

    /// The moves on show: the player's own, or `branch()` of them and then a solution.
    [[nodiscard]] const Game& line() const { return line_; }
    [[nodiscard]] int branch() const { return branch_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] int cursor() const { return playback_.position(); }
    [[nodiscard]] const Board& board() const { return board_; }

    /// Of the whole line; empty until it has been cut into phrases.
    [[nodiscard]] const coach::Plan& plan() const { return plan_; }
    /// The phrase that the next move belongs to; null at the end, and until the line has been cut into phrases.
    [[nodiscard]] const coach::Phrase* phrase() const { return phrase_at(cursor()).first; }

    [[nodiscard]] const VariationTree& variations() const { return work_.tree; }
    [[nodiscard]] std::span<const VariationRow> variation_rows() const { return table_.rows(); }
    [[nodiscard]] int variation() const { return variation_; }
    /// What finishes a variation that stops short of the goal: the kind of solution that was chosen last.
    [[nodiscard]] AnalyseLine finishing() const { return finishing_; }
    [[nodiscard]] bool can_keep_solution() const { return !solving() && !work_.tree.find(line_.path()); }
    [[nodiscard]] const std::string& name() const { return work_.name; }
    /// Whether the archive holds this analysis just as it stands.
    [[nodiscard]] bool saved() const;
    [[nodiscard]] std::span<const Analysis> saved_analyses() const;

    /// Grades the whole line.
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }
    /// Of `board()`.
    [[nodiscard]] const coach::Position& position() const { return position_; }
    /// Whether the figures of `board()`, or the line's solution, are still being looked for.
    [[nodiscard]] bool thinking() const { return unseen_ || looking_.pending() || coach_.improving(); }
    [[nodiscard]] bool solving() const { return solving_.pending(); }
    [[nodiscard]] bool failed() const { return solving_.failed() || planning_.failed(); }
    /// What is known of the board that the solution starts from.
    [[nodiscard]] coach::Distance branch_distance() const;
    /// The length of a shorter solution than the one on show, whose place it takes once the cursor is at its start.
    [[nodiscard]] std::optional<int> shorter_solution() const;

    [[nodiscard]] std::optional<Cell> picked() const { return picked_; }
    /// The first digit of a tile's number, while a second may follow.
    [[nodiscard]] std::optional<int> typed() const { return typed_; }

private:
    /// All that Undo brings back.
    struct Work {
        /// As it was loaded, with its record and times.
        Game game;
        VariationTree tree{game.path()};
        std::string name{};
        /// Under which it was last saved.
        AnalysisId id{};

        bool operator==(const Work&) const = default;
    };
    struct EarlierWork {
        Work work;
        int variation = 0;
    };

    void open(const Game& game);
    void remember_for_undo();
    /// Replaces the work, keeping the old for Undo, and shows that variation after that many moves.
    void change(Work work, int variation, int move_count);
    void show_variation(int variation, int move_count);
    void set_goal(const Board& goal);
    void apply_to_variations(const VariationCommand& command);
    void open_saved(AnalysisId id);
    void add_variation(const Path& moves, int move_count);
    [[nodiscard]] Analysis record() const;
    /// With how many of its moves are made by then.
    [[nodiscard]] std::pair<const coach::Phrase*, int> phrase_at(int position) const;
    [[nodiscard]] Duration pace_at(int position) const;
    void make_plan();
    void start_from(const Board& start, const Board& goal);
    void rearrange(const Board& board);
    [[nodiscard]] const Board& arranged() const { return tool_ == AnalyseTool::Goal ? own_.goal : board_; }
    void pick(Cell cell);
    void type_digit(int digit);
    void place_typed();
    void slide(Tile tile);
    void go_to(int move_count);
    void lay_line(int move_count);
    void show_cursor();
    void look(std::chrono::milliseconds budget);
    void solve();
    void show_solution(const Path& path);
    void improve();
    void apply_import(const ImportCommand& command);
    void take_results();

    Importer importer_;
    LiveCoach coach_;
    AnalyseTool tool_ = AnalyseTool::Moves;
    AnalyseLine following_ = AnalyseLine::Shortest;
    AnalyseLine finishing_ = AnalyseLine::Shortest;
    Work work_;
    std::vector<EarlierWork> earlier_;
    /// Whether the last command was a letter of a name: Undo takes back the whole name.
    bool naming_ = false;
    int variation_ = 0;
    VariationTable table_;
    /// That variation, as a game.
    Game own_;
    Game line_;
    int branch_ = 0;
    Board branch_board_{own_.start};
    /// 0 until one is on show.
    int solution_length_ = 0;
    /// Whether the player has stepped into the solution on show. A different move then keeps it, to compare with.
    bool watched_ = false;
    Playback playback_{services_, [this](int position) { return pace_at(position); }, Duration{}};
    coach::Plan plan_;
    Board board_;
    coach::Position position_;
    std::optional<Cell> picked_;
    std::optional<int> typed_;

    /// Nothing is searched for until the page shows.
    bool unseen_ = true;
    /// The first look at a board gives what needs no search, and a second one searches.
    bool first_look_ = false;
    /// Whether a longer search was asked for at `board_`.
    bool searched_longer_ = false;
    Job<coach::Position> looking_;
    Job<Path> solving_;
    Job<coach::Plan> planning_;
};

}  // namespace fifteen::analyse
