#pragma once

#include "common/commands.hpp"
#include "common/live_coach.hpp"
#include "common/playback.hpp"
#include "common/session.hpp"
#include "features/analyse/importer.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::analyse {

/// What the board is for: making moves, or lifting out and swapping the tiles of the start or of the goal.
enum class AnalyseTool { Moves, Board, Goal };

/// What follows the player's own moves, from the point where it was chosen.
enum class AnalyseLine { Own, Shortest, Method };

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

using AnalyseCommand =
    std::variant<AnalyseTool, AnalyseLine, SetMethod, SlideTo, PlaybackCommand, SearchLonger, Pick, TypeDigit,
                 EndNumber, Resize, PutInOrder, Shuffle, SetGoal, Mend, Undo, ImportCommand>;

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

    /// Grades the whole line.
    [[nodiscard]] const LiveCoach& coach() const { return coach_; }
    /// Of `board()`.
    [[nodiscard]] const coach::Position& position() const { return position_; }
    /// Whether the figures of `board()`, or the line's solution, are still being looked for.
    [[nodiscard]] bool thinking() const { return unseen_ || looking_.pending() || searching_.pending(); }
    [[nodiscard]] bool solving() const { return solving_.pending(); }
    [[nodiscard]] bool failed() const { return solving_.failed(); }
    [[nodiscard]] bool searching_longer() const { return searching_.pending(); }

    [[nodiscard]] std::optional<Cell> picked() const { return picked_; }
    /// The first digit of a tile's number, while a second may follow.
    [[nodiscard]] std::optional<int> typed() const { return typed_; }

private:
    void open(const Game& game);
    /// Replaces the game, keeping the old one for Undo.
    void change(Game game, int move_count);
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
    void solve(std::chrono::milliseconds budget);
    void take_results();

    Importer importer_;
    LiveCoach coach_;
    AnalyseTool tool_ = AnalyseTool::Moves;
    AnalyseLine following_ = AnalyseLine::Shortest;
    Game own_;
    std::vector<Game> earlier_;
    Game line_;
    int branch_ = 0;
    Playback playback_{services_, Duration{400}, Duration{}};
    Board board_;
    coach::Position position_;
    std::optional<Cell> picked_;
    std::optional<int> typed_;

    /// Nothing is searched for until the page shows.
    bool unseen_ = true;
    /// The first look at a board gives what needs no search, and a second one searches.
    bool first_look_ = false;
    Job<coach::Position> looking_;
    Job<Path> solving_;
    Job<coach::Distance> searching_;
};

}  // namespace fifteen::analyse
