#include "features/analyse/analyse_session.hpp"

#include "engine/coach/deal.hpp"

namespace fifteen::analyse {
namespace {

constexpr std::size_t most_analyse_undos = 100;

}  // namespace

AnalyseSession::AnalyseSession(Services& services)
    : Session(services),
      importer_(services.jobs),
      coach_(services),
      own_(game_of(coach::deal(Level::Easy, Seed{15}))),
      line_(own_),
      board_(own_.start) {}

MethodChoice AnalyseSession::method() const { return own_.method.value_or(services_.settings.method); }

bool AnalyseSession::take(const Request& request) {
    const auto* game = std::get_if<OpenAnalyse>(&request);
    const auto* file = std::get_if<OpenFile>(&request);
    if (game != nullptr) open(game->game);
    if (file != nullptr) importer_.apply(Open{file->path});
    return game != nullptr || file != nullptr;
}

void AnalyseSession::open(const Game& game) {
    importer_.apply(Close{});
    tool_ = AnalyseTool::Moves;
    following_ = game.moves.empty() ? AnalyseLine::Shortest : AnalyseLine::Own;
    // The last board of a finished game has nothing to analyse.
    change(game, game.finished() ? 0 : game.length());
}

void AnalyseSession::change(Game game, int move_count) {
    if (game != own_) earlier_.push_back(std::exchange(own_, std::move(game)));
    if (earlier_.size() > most_analyse_undos) earlier_.erase(earlier_.begin());
    picked_.reset();
    typed_.reset();
    branch_ = move_count;
    lay_line(move_count);
}

void AnalyseSession::start_from(const Board& start, const Board& goal) {
    if (following_ == AnalyseLine::Own) following_ = AnalyseLine::Shortest;
    change({.start = start, .goal = goal, .method = own_.method}, 0);
}

void AnalyseSession::rearrange(const Board& board) {
    if (tool_ != AnalyseTool::Goal) return start_from(board, own_.goal);
    Game game = own_;
    game.goal = board;
    change(std::move(game), std::min(cursor(), branch_));
}

void AnalyseSession::lay_line(int move_count) {
    if (following_ == AnalyseLine::Method && !own_.goal.solved()) following_ = AnalyseLine::Shortest;
    line_ = own_;
    if (following_ == AnalyseLine::Own) branch_ = own_.length();
    line_.moves.resize(branch_);
    playback_.set_range(0, branch_);
    playback_.seek(move_count);
    board_ = line_.board_after(cursor());
    position_ = {};
    solving_.cancel();
    searching_.cancel();
    looking_.cancel();
    unseen_ = true;
}

void AnalyseSession::look(std::chrono::milliseconds budget) {
    first_look_ = budget.count() == 0;
    looking_ = services_.jobs.start([coach = *coach_.coach(), board = board_, budget](const std::stop_token& stop) {
        coach.prepare(stop);
        coach.ponder(board, stop, budget);
        coach.choose_hint_path(board, stop);
        return stop.stop_requested() ? coach::Position{} : coach.position(board);
    });
}

void AnalyseSession::solve(std::chrono::milliseconds budget) {
    const Board from = own_.board_after(branch_);
    if (following_ == AnalyseLine::Own || !reaches(from, own_.goal)) return;
    solving_ =
        services_.jobs.start([coach = *coach_.coach(), from, line = following_, budget](const std::stop_token& stop) {
            coach.prepare(stop);
            if (stop.stop_requested()) return Path{};
            if (line == AnalyseLine::Method) return coach.method()->solve(from).path;
            // Where the search cannot finish, these give shorter paths to fall back on than a beginner's method.
            if (!optimal::always_exact(from.size()))
                for (const Order order : order_names.values())
                    coach.with({MethodId::Single, order}).find(from, stop, Duration{});
            coach.find(from, stop, budget);
            return coach.distances().path(from).value_or(Path{});
        });
}

void AnalyseSession::go_to(int move_count) {
    playback_.seek(move_count);
    show_cursor();
}

void AnalyseSession::show_cursor() {
    const Board shown = line_.board_after(cursor());
    if (std::exchange(board_, shown) == shown) return;
    searching_.cancel();
    if (unseen_) return;
    // The stage's colours stay for the frame or two until the look returns, so that the board does not blink.
    position_.options.clear();
    position_.distance = coach_.coach()->covers(board_) ? coach_.coach()->distances().known(board_) : coach::Distance{};
    look({});
}

void AnalyseSession::slide(Tile tile) {
    if (cursor() < line_.length() && line_.moves[cursor()].tile == tile) return go_to(cursor() + 1);
    if (cursor() > 0 && line_.moves[cursor() - 1].tile == tile) return go_to(cursor() - 1);
    if (cursor() >= max_game_moves) return;
    // With moves tried here it is no longer the game that was played, so its times and its record go.
    Path moves = line_.path();
    moves.resize(cursor());
    moves.push_back(tile);
    Game game = game_of(own_.start, moves);
    game.goal = own_.goal;
    game.method = own_.method;
    change(std::move(game), cursor() + 1);
}

void AnalyseSession::pick(Cell cell) {
    place_typed();
    if (!picked_ || picked_ == cell) {
        picked_ = picked_ ? std::nullopt : std::optional(cell);
        return;
    }
    Board board = arranged();
    board.swap_cells(*picked_, cell);
    rearrange(board);
}

void AnalyseSession::type_digit(int digit) {
    const int cells = board_.size().cells();
    if (typed_ && *typed_ * 10 + digit >= cells) place_typed();
    const int value = typed_.value_or(0) * 10 + digit;
    if (value >= cells) return;
    picked_ = picked_.value_or(Cell{});
    typed_ = value;
    if (value == 0 || value * 10 >= cells) place_typed();
}

void AnalyseSession::place_typed() {
    if (!typed_) return;
    const Cell cell = *picked_;
    Board board = arranged();
    board.swap_cells(cell, board.cell_of(to_tile(*typed_)));
    rearrange(board);
    if (index(cell) + 1 < board.size().cells()) picked_ = to_cell(index(cell) + 1);
}

void AnalyseSession::apply(const AnalyseCommand& command) {
    if (!std::holds_alternative<PlaybackCommand>(command)) playback_.pause();
    const Size size = board_.size();

    std::visit(Overloaded{
                   [&](AnalyseTool tool) {
                       place_typed();
                       picked_.reset();
                       tool_ = tool;
                   },
                   [&](AnalyseLine line) {
                       branch_ = following_ == AnalyseLine::Own ? cursor() : std::min(branch_, cursor());
                       following_ = line;
                       lay_line(branch_);
                   },
                   [&](const SetMethod& set) {
                       own_.method = set.method;
                       lay_line(cursor());
                   },
                   [&](const SlideTo& to) {
                       for (const Tile tile : board_.run_to(to.cell)) slide(tile);
                   },
                   [&](const PlaybackCommand& moved) {
                       playback_.apply(moved);
                       show_cursor();
                   },
                   [&](const SearchLonger&) {
                       if (unseen_) return;
                       searching_ =
                           services_.jobs.start([coach = *coach_.coach(), board = board_](const std::stop_token& stop) {
                               return coach.find(board, stop, longer_search);
                           });
                   },
                   [&](const Pick& chosen) { pick(chosen.cell); },
                   [&](const TypeDigit& type) { type_digit(type.digit); },
                   [&](const EndNumber&) { place_typed(); },
                   [&](const Resize& resize) {
                       const Board goal =
                           goal_board(name_of_goal(own_.goal).value_or(NamedGoal::Standard), resize.size);
                       start_from(goal, goal);
                   },
                   [&](const PutInOrder&) { start_from(own_.goal, own_.goal); },
                   [&](const Shuffle&) {
                       Board board = random_board(size, services_.random);
                       if (!reaches(board, own_.goal))
                           board.swap_cells(board.cell_of(to_tile(1)), board.cell_of(to_tile(2)));
                       start_from(board, own_.goal);
                   },
                   [&](const SetGoal& set) {
                       Game game = own_;
                       game.goal = goal_board(set.goal, size);
                       change(std::move(game), std::min(cursor(), branch_));
                   },
                   [&](const Mend&) {
                       Board board = board_;
                       const Swap swap = mending_swap(board, own_.goal);
                       board.swap_cells(board.cell_of(swap.first), board.cell_of(swap.second));
                       start_from(board, own_.goal);
                   },
                   [&](const Undo&) {
                       if (earlier_.empty()) return;
                       own_ = std::move(earlier_.back());
                       earlier_.pop_back();
                       change(own_, own_.length());
                   },
                   [&](const ImportCommand& import) { importer_.apply(import); },
               },
               command);
}

void AnalyseSession::take_results() {
    if (auto position = looking_.take()) {
        position_ = std::move(*position);
        if (first_look_ && !optimal::always_exact(board_.size()) && !playback_.playing()) look(optimal::default_budget);
    }
    if (const auto path = solving_.take()) {
        line_.moves.resize(branch_);
        for (const Tile tile : *path)
            if (line_.length() < max_game_moves) line_.moves.push_back({tile, line_.time()});
        // The computer's moves count in no record.
        if (!path->empty()) line_.help = Help::Assisted;
        coach_.follow(line_, method());
        playback_.set_range(0, line_.length());
        board_ = line_.board_after(cursor());
        look({});
    }
    if (searching_.take()) {
        if (following_ == AnalyseLine::Shortest && cursor() == branch_) solve({});
        look({});
    }
}

void AnalyseSession::leave() {
    // The method in the settings may be another by the time the page shows again.
    unseen_ = true;
    searching_.cancel();
    playback_.pause();
}

void AnalyseSession::update() {
    if (const auto game = importer_.update()) {
        if (tool_ == AnalyseTool::Goal && game->moves.empty() && game->start.size() == board_.size())
            rearrange(game->start);
        else
            open(*game);
    }

    if (std::exchange(unseen_, false)) {
        coach_.follow(line_, method());
        solve(optimal::default_budget);
        look({});
    }
    take_results();
    coach_.update();
    if (playback_.update()) show_cursor();
}

}  // namespace fifteen::analyse
