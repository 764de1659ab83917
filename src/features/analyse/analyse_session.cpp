#include "features/analyse/analyse_session.hpp"

#include "common/words/notation_words.hpp"
#include "engine/coach/deal.hpp"

namespace fifteen::analyse {
namespace {

constexpr std::size_t most_analyse_undos = 100;

}  // namespace

AnalyseSession::AnalyseSession(Services& services)
    : Session(services),
      importer_(services.jobs),
      coach_(services),
      work_{game_of(coach::deal(Level::Easy, Seed{15}))},
      table_(services.jobs),
      own_(work_.game),
      line_(own_),
      board_(own_.start) {}

MethodChoice AnalyseSession::method() const { return own_.method.value_or(services_.settings.method); }

bool AnalyseSession::take(const Request& request) {
    const auto* game = std::get_if<OpenAnalyse>(&request);
    const auto* file = std::get_if<OpenFile>(&request);
    if (file != nullptr && file->is_backup()) return false;
    if (game != nullptr) open(game->game);
    if (file != nullptr) importer_.apply(Open{file->path});
    const bool browse = std::holds_alternative<BrowseFiles>(request);
    if (browse) importer_.apply(Browse{});
    const bool taken = game != nullptr || file != nullptr || browse;
    if (taken && tool_ == AnalyseTool::Follow) tool_ = AnalyseTool::Moves;
    return taken;
}

void AnalyseSession::open(const Game& game) {
    importer_.apply(Close{});
    tool_ = AnalyseTool::Moves;
    following_ = game.moves.empty() ? AnalyseLine::Shortest : AnalyseLine::Own;
    // The last board of a finished game has nothing to analyse.
    change({game}, 0, game.finished() ? 0 : game.length());
}

void AnalyseSession::remember_for_undo() {
    earlier_.push_back({work_, variation_});
    if (earlier_.size() > most_analyse_undos) earlier_.erase(earlier_.begin());
}

void AnalyseSession::change(Work work, int variation, int move_count) {
    if (work != work_) remember_for_undo();
    work_ = std::move(work);
    picked_.reset();
    typed_.reset();
    show_variation(variation, move_count);
}

void AnalyseSession::show_variation(int variation, int move_count) {
    variation_ = variation;
    own_ = work_.game;
    if (const Path moves = work_.tree.path(variation); moves != own_.path()) {
        // With moves tried here it is no longer the game that was played, so its times and its record go.
        own_ = game_of(own_.start, moves);
        own_.goal = work_.game.goal;
        own_.method = work_.game.method;
    }
    branch_ = move_count;
    lay_line(move_count);
}

void AnalyseSession::start_from(const Board& start, const Board& goal) {
    if (following_ == AnalyseLine::Own) following_ = AnalyseLine::Shortest;
    change({{.start = start, .goal = goal, .method = own_.method}}, 0, 0);
}

void AnalyseSession::set_goal(const Board& goal) {
    Work work = work_;
    work.game.goal = goal;
    change(std::move(work), variation_, std::min(cursor(), branch_));
}

void AnalyseSession::rearrange(const Board& board) {
    tool_ == AnalyseTool::Goal ? set_goal(board) : start_from(board, own_.goal);
}

void AnalyseSession::lay_line(int move_count) {
    if (following_ == AnalyseLine::Method && !Turning::to_standard(own_.goal)) following_ = AnalyseLine::Shortest;
    if (following_ != AnalyseLine::Own) finishing_ = following_;
    if (!Turning::to_standard(own_.goal)) finishing_ = AnalyseLine::Shortest;
    table_.lay(work_.tree, own_.start, own_.goal, finishing_, method());
    plan_.clear();
    planning_.cancel();
    watched_ = false;
    line_ = own_;
    if (following_ == AnalyseLine::Own) branch_ = own_.length();
    line_.moves.resize(branch_);
    branch_board_ = line_.board();
    solution_length_ = 0;
    searched_longer_ = false;
    playback_.set_range(0, branch_);
    playback_.seek(move_count);
    board_ = line_.board_after(cursor());
    position_ = {};
    solving_.cancel();
    looking_.cancel();
    unseen_ = true;
}

void AnalyseSession::look(std::chrono::milliseconds budget) {
    first_look_ = budget.count() == 0;
    looking_ = services_.jobs.start([coach = *coach_.coach(), board = board_, budget](const std::stop_token& stop) {
        coach.prepare(stop);
        coach.ponder(board, stop, budget);
        return stop.stop_requested() ? coach::Position{} : coach.position(board);
    });
}

void AnalyseSession::solve() {
    if (following_ == AnalyseLine::Own || !reaches(branch_board_, own_.goal)) return;
    const Path own = own_.path();
    solving_ = services_.jobs.start([coach = *coach_.coach(), games = std::array{work_.game, own_},
                                     from = branch_board_, played = Path(own.begin() + branch_, own.end()),
                                     by = following_](const std::stop_token& stop) {
        for (const Game& game : games) coach.learn_from(game, stop);
        return clearest_finish(coach, from, by, played, stop);
    });
}

void AnalyseSession::show_solution(const Path& path) {
    line_.moves.resize(branch_);
    for (const Tile tile : path)
        if (line_.length() < max_game_moves) line_.moves.push_back({tile, line_.time()});
    // The computer's moves count in no record.
    if (!path.empty()) line_.help = Help::Assisted;
    solution_length_ = static_cast<int>(path.size());
    coach_.follow(line_, method());
    playback_.set_range(0, line_.length());
    board_ = line_.board_after(cursor());
    table_.learn(branch_board_, solution_length_);
    make_plan();
    look({});
}

coach::Distance AnalyseSession::branch_distance() const {
    const coach::Coach* coach = coach_.coach();
    const bool knows = coach != nullptr && coach->goal() == line_.goal && coach->covers(branch_board_);
    return knows ? coach->distances().known(branch_board_) : coach::Distance{};
}

std::optional<int> AnalyseSession::shorter_solution() const {
    const auto best = following_ == AnalyseLine::Shortest ? branch_distance().upper : std::nullopt;
    return best && *best < solution_length_ ? best : std::nullopt;
}

void AnalyseSession::improve() {
    if (optimal::always_exact(board_.size()) || !coach_.coach()->covers(board_)) return;
    const bool own_board = cursor() <= branch_ && !playback_.playing();
    const Board& shown = own_board || searched_longer_ ? board_ : branch_board_;
    coach_.improve({shown, following_ == AnalyseLine::Shortest ? branch_board_ : shown});

    const coach::Distances& distances = coach_.coach()->distances();
    // A solution that the player has stepped into, or is copying on a real puzzle, stays as it is.
    if (own_board && tool_ != AnalyseTool::Follow && shorter_solution())
        show_solution(distances.path(branch_board_).value_or(Path{}));
    else if (!looking_.pending() && !looking_.failed() && distances.known(board_) != position_.distance)
        look({});
}

void AnalyseSession::make_plan() {
    plan_.clear();
    planning_ = services_.jobs.start(
        [coach = *coach_.coach(), start = line_.start, moves = line_.path(), own = branch_,
         by = following_](const std::stop_token& stop) { return plan_of_line(coach, start, moves, own, by, stop); });
}

std::pair<const coach::Phrase*, int> AnalyseSession::phrase_at(int position) const {
    for (const coach::Phrase& each : plan_) {
        if (position < std::ssize(each.moves)) return {&each, position};
        position -= static_cast<int>(each.moves.size());
    }
    return {};
}

Duration AnalyseSession::pace_at(int position) const {
    constexpr Duration move{400};
    constexpr Duration reading{800};
    const auto [next, moves_made] = phrase_at(position);
    return next != nullptr && moves_made == 0 ? move + reading : move;
}

void AnalyseSession::go_to(int move_count) {
    playback_.seek(move_count);
    show_cursor();
}

void AnalyseSession::show_cursor() {
    const Board shown = line_.board_after(cursor());
    if (std::exchange(board_, shown) == shown) return;
    searched_longer_ = false;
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
    Path moves = line_.path();
    moves.resize(cursor());
    moves.push_back(tile);
    add_variation(moves, cursor() + 1);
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
    if (!std::holds_alternative<VariationCommand>(command)) naming_ = false;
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
                       work_.game.method = own_.method = set.method;
                       lay_line(cursor());
                   },
                   [&](const SlideTo& to) {
                       for (const Tile tile : board_.run_to(to.cell)) slide(tile);
                   },
                   [&](const PlaybackCommand& moved) {
                       playback_.apply(moved);
                       watched_ = watched_ || cursor() > branch_ || playback_.playing();
                       show_cursor();
                   },
                   [&](const SearchLonger&) {
                       if (unseen_) return;
                       searched_longer_ = true;
                       coach_.search_longer(board_, longer_search);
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
                   [&](const SetGoal& set) { set_goal(goal_board(set.goal, size)); },
                   [&](const Mend&) {
                       Board board = board_;
                       const Swap swap = mending_swap(board, own_.goal);
                       board.swap_cells(board.cell_of(swap.first), board.cell_of(swap.second));
                       start_from(board, own_.goal);
                   },
                   [&](const Undo&) {
                       if (earlier_.empty()) return;
                       work_ = std::move(earlier_.back().work);
                       const int shown = earlier_.back().variation;
                       earlier_.pop_back();
                       change(work_, shown, work_.tree[shown].length());
                   },
                   [&](const ImportCommand& import) { apply_import(import); },
                   [&](const VariationCommand& sorting) { apply_to_variations(sorting); },
               },
               command);
}

void AnalyseSession::apply_import(const ImportCommand& command) {
    const auto* chosen = std::get_if<Open>(&command);
    const OpenFile file{chosen != nullptr ? (importer_.listing().folder / chosen->path).string() : ""};
    if (!file.is_lesson() && !file.is_backup()) return importer_.apply(command);
    importer_.apply(Close{});
    services_.request(file);
}

void AnalyseSession::take_results() {
    if (auto position = looking_.take()) {
        position_ = std::move(*position);
        const bool may_grade = position_.distance.exact() && !optimal::always_exact(board_.size());
        if (first_look_ && may_grade && !playback_.playing()) look(optimal::default_budget);
    }
    if (const auto path = solving_.take()) show_solution(*path);
    if (auto plan = planning_.take()) plan_ = std::move(*plan);
}

void AnalyseSession::leave() {
    // The method in the settings may be another by the time the page shows again.
    unseen_ = true;
    coach_.improve({});
    playback_.pause();
}

void AnalyseSession::update() {
    if (const auto game = importer_.update()) {
        if (tool_ == AnalyseTool::Goal && game->moves.empty() && game->start.size() == board_.size())
            rearrange(game->start);
        else
            open(*game);
    }
    // A browser has no list of files under which to say it.
    if (services_.files == FileAccess::Browser && importer_.panel() == Importer::Panel::Files) {
        if (const auto& fault = importer_.file_fault()) services_.request(Notice{describe(services_.words, *fault)});
        importer_.apply(Close{});
    }

    if (std::exchange(unseen_, false)) {
        coach_.follow(line_, method());
        table_.lay(work_.tree, own_.start, own_.goal, finishing_, method());
        solution_length_ = 0;
        solve();
        if (!solving()) make_plan();
        look({});
    }
    take_results();
    if (!solving() && (work_.tree.size() > 1 || tool_ == AnalyseTool::Variations)) table_.update(*coach_.coach());
    coach_.update();
    if (playback_.update()) show_cursor();
    improve();
}

}  // namespace fifteen::analyse
