#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "engine/method/sample_methods.hpp"
#include "engine/method/walks.hpp"

namespace fifteen::method {
namespace {

/// Takes the first lessons' words to the letter, on whole boards, and checks the stage against every choice in them.
class Literalist {
public:
    Literalist(const Stage& stage, Order order) : stage_(stage), size_(stage.size()) {
        if (stage.pair() == nullptr) return;
        // 3 and 7 are parked, but 13 and 14.
        const bool row = stage.pair()->inward() == Direction::Down;
        set_up_ = stage.pair()->set_up(row == (order == Order::Rows) ? SetUpId::First : SetUpId::Mirror);
        Random random(Seed{1});
        const Case reversed{{size_.home(stage.tiles()[1]), size_.home(stage.tiles()[0])}, set_up_->door_cell};
        Board board = stage.board_of(reversed, random);
        for (const Tile tile : stage.pair()->escape(board, set_up_->id)) {
            escape_[stage.case_of(board)] = board.cell_of(tile);
            board.slide(tile);
        }
    }

    [[nodiscard]] int faults() const { return faults_; }

    /// Plays every way to the stage's end, and returns the most moves taken.
    int play(const Board& board, std::optional<Tile> last_move = {}) {
        if (stage_.done(board)) return 0;
        if (stage_.kind() == StageKind::LastFour && board.blank() == size_.home(Tile::Blank))
            return lap(board, last_move);
        const auto [entry, fresh] = most_.emplace(stage_.case_of(board), 0);
        // A case that is met again before it has its figure lies on a loop.
        if (!fresh) faults_ += entry->second == 0 ? 1 : 0;
        if (!fresh) return entry->second;
        int most = 0;
        for (const Tile tile : moves(board)) {
            check_move(board, last_move, tile);
            most = std::max(most, 1 + play(board.after(tile), tile));
        }
        faults_ += most == 0 ? 1 : 0;
        return entry->second = most;
    }

    [[nodiscard]] std::vector<Tile> moves(const Board& board) const {
        if (stage_.kind() == StageKind::LastFour) return test::walks(stage_, board, {size_.home(Tile::Blank)}, {});
        if (!set_up_) return steps(board, stage_.tiles().front(), size_.home(stage_.tiles().front()), {});
        for (const Tile tile : board.movable())
            if (stage_.done(board.after(tile))) return {tile};
        if (const auto next = escape_.find(stage_.case_of(board)); next != escape_.end())
            return {board.at(next->second)};
        const SetUp& s = *set_up_;
        if (board.at(s.parked_cell) != s.parked) return steps(board, s.parked, s.parked_cell, {});
        if (board.at(s.blank_cell) == s.partner) return test::walks(stage_, board, {s.door_cell}, stage_.tiles());
        if (board.at(s.partner_cell) != s.partner) return steps(board, s.partner, s.partner_cell, {s.parked});
        if (board.blank() == s.blank_cell) return {s.parked};
        return test::walks(stage_, board, {s.blank_cell}, stage_.tiles());
    }

private:
    void check_move(const Board& board, std::optional<Tile> last_move, Tile tile) {
        const bool falls = stage_.countdown(board.after(tile), tile) < stage_.countdown(board, last_move);
        faults_ += falls && stage_.method_cost(board, tile) == 0 && stage_.teaches(board, tile) ? 0 : 1;
    }

    [[nodiscard]] std::vector<Tile> steps(const Board& board, Tile tile, Cell target, std::vector<Tile> kept) const {
        std::vector<Cell> ahead;
        for (const Direction direction : directions) {
            const auto cell = size_.step(board.cell_of(tile), direction);
            if (!cell || size_.distance(*cell, target) > size_.distance(board.cell_of(tile), target)) continue;
            if (*cell == board.blank()) return {tile};
            ahead.push_back(*cell);
        }
        kept.push_back(tile);
        return test::walks(stage_, board, ahead, kept);
    }

    int lap(Board board, std::optional<Tile> last_move) {
        const Path path = *stage_.table().path(board);
        for (const Tile tile : path) {
            check_move(board, last_move, tile);
            board.slide(tile);
            last_move = tile;
        }
        faults_ += path.size() == 4 ? 0 : 1;
        return 4;
    }

    const Stage& stage_;
    Size size_;
    std::optional<SetUp> set_up_;
    std::map<Case, Cell> escape_;
    std::map<Case, int> most_;
    int faults_ = 0;
};

Method basic_method(Size size = classic_size, Order order = Order::Rows) {
    return test::method_of(MethodId::Basic, size, order);
}

bool set_up_built(const Stage& stage, const Board& board) {
    const auto step = stage.recipe_step(board);
    return step && step->sub_step == SubStep::TurnIn;
}

void check_words(const Stage& stage, Order order, std::span<const Board> boards) {
    INFO(stage.size().width, "x", stage.size().height, " ", order_names[order], ", stage ", stage.position());
    Literalist pupil(stage, order);
    int wrong_pars = 0;
    int other_hints = 0;
    for (const Board& board : boards) {
        wrong_pars += stage.par(board) == pupil.play(board) ? 0 : 1;
        if (stage.done(board) || stage.kind() == StageKind::LastFour || set_up_built(stage, board)) continue;
        other_hints += std::ranges::is_permutation(stage.advice(board), pupil.moves(board)) ? 0 : 1;
    }
    CHECK(pupil.faults() == 0);
    CHECK(wrong_pars == 0);
    CHECK(other_hints == 0);
}

std::vector<Board> board_of_each_case(const Stage& stage, Random& random) {
    std::vector<Board> boards;
    for (const Case& position : stage.cases()) boards.push_back(stage.board_of(position, random));
    return boards;
}

}  // namespace

TEST_CASE("over every case and every choice in the words, basic finishes within par, uncharged, on a falling count") {
    Random random(Seed{20});
    for (const Size size : {classic_size, Size{2, 2}, Size{3, 2}, Size{3, 3}, Size{2, 5}, Size{5, 3}})
        for (const Order order : order_names.values())
            for (const Method by = basic_method(size, order); const Stage& stage : by.stages())
                check_words(stage, order, board_of_each_case(stage, random));
}

TEST_CASE("basic's words hold on samples of larger sizes") {
    Random random(Seed{21});
    for (const Size size : {Size{5, 5}, Size{7, 4}, Size{3, 8}, Size{10, 2}, Size{7, 7}})
        for (const Order order : order_names.values())
            for (const Method by = basic_method(size, order); const Stage& stage : by.stages())
                check_words(stage, order, std::array{stage.random_board(random), stage.random_board(random)});
}

TEST_CASE("basic's hints solve a random board of each size, on a falling count") {
    Random random(Seed{22});
    for (const Size size : test::every_size()) {
        const Method method = basic_method(size);
        Board board = random_board(size, random);
        CAPTURE(board);
        int faults = 0;
        for (std::optional<Tile> last_move; !board.solved() && faults == 0; board.slide(*last_move)) {
            const Stage& stage = *method.stage(board);
            const auto count = stage.countdown(board, last_move);
            last_move = random.pick(stage.advice(board));
            faults += stage.countdown(board.after(*last_move), last_move) < count ? 0 : 1;
        }
        CHECK(faults == 0);
    }
}

TEST_CASE("basic and beginner accept the same moves, and both excuse those of the lessons") {
    Random random(Seed{23});
    int faults = 0;
    const Method by_recipe = test::method_of(MethodId::Beginner);
    for (const Method by = basic_method(); const Stage& stage : by.stages()) {
        const Stage& beginner = by_recipe.stages()[stage.position()];
        for (const Board& board : board_of_each_case(stage, random))
            for (const Tile tile : board.movable()) {
                const int cost = stage.method_cost(board, tile);
                const bool taught = stage.teaches(board, tile);
                const bool same = cost == beginner.method_cost(board, tile) && taught == beginner.teaches(board, tile);
                faults += same && (cost == 0 || !taught) ? 0 : 1;
            }
    }
    CHECK(faults == 0);
}

TEST_CASE("basic parks 3, 7, 13 and 14, unless the other set-up is built") {
    const auto parked = [](std::string_view board) {
        return number(basic_method().recipe_step(test::board(board))->set_up.parked);
    };
    CHECK(parked("1 2 4 7/5 6 8 9/3 10 11 12/13 14 15 0") == 3);
    CHECK(parked("1 2 3 4/5 6 8 9/7 10 11 12/13 14 15 0") == 7);
    CHECK(parked("1 2 3 4/5 6 7 8/10 11 12 13/9 14 15 0") == 13);
    CHECK(parked("1 2 3 4/5 6 7 8/9 11 12 14/13 10 15 0") == 14);
    CHECK(parked("1 2 4 7/5 6 3 9/8 10 11 12/13 14 15 0") == 4);
    CHECK(basic_method().stage_path(test::board("1 2 4 7/5 6 3 0/8 10 11 12/13 14 15 9")) == test::tiles({7, 4, 3}));
}

TEST_CASE("of the ways that the words allow for a tile, basic's hints take the shortest") {
    CHECK(basic_method().stage_path(test::board("1 2 3 4/5 0 8 12/9 10 7 15/13 14 6 11")).size() == 9);
    Random random(Seed{5});
    for (const Method by = basic_method(); const Stage& stage : by.stages())
        for (const Case& position : stage.kind() == StageKind::OneTile ? stage.cases() : std::vector<Case>{}) {
            const Board board = stage.board_of(position, random);
            for (const Tile move : stage.advice(board))
                REQUIRE(stage.path(board).size() <= 1 + stage.path(board.after(move)).size());
        }
}

TEST_CASE("basic's hints need the escape only where every choice in the words does") {
    const auto escapes = [](const Stage& stage, Board board) {
        return std::ranges::any_of(stage.path(board), [&](Tile move) {
            const bool escaping = stage.recipe_step(board)->sub_step == SubStep::Escape;
            return board.slide(move) && escaping;
        });
    };
    Random random(Seed{4});
    int spared = 0;
    for (const Method by = basic_method(); const Stage& stage : by.stages())
        for (const Case& position : stage.pair() != nullptr ? stage.cases() : std::vector<Case>{}) {
            const Board board = stage.board_of(position, random);
            if (stage.done(board) || stage.recipe_step(board)->sub_step == SubStep::Escape) continue;
            const auto leads_there = [&](Tile move) { return escapes(stage, board.after(move)); };
            const std::vector<Tile> choices = stage.advice(board);
            REQUIRE(escapes(stage, board) == std::ranges::all_of(choices, leads_there));
            spared += !escapes(stage, board) && std::ranges::any_of(choices, leads_there) ? 1 : 0;
        }
    CHECK(spared > 0);
    CHECK(basic_method().stage_path(test::board("1 2 3 4/5 6 9 0/15 7 10 8/13 14 11 12")).front() == to_tile(9));
}

TEST_CASE("in the last four, par allows for going to the corner first, and the count knows a lap under way") {
    const Method basic = basic_method();
    const Stage& last_four = basic.stages().back();
    const Board one_move_into_lap = test::board("1 2 3 4/5 6 7 8/9 10 12 0/13 14 11 15");
    CHECK(last_four.par(one_move_into_lap) == 5);
    CHECK(last_four.countdown(one_move_into_lap, Tile{12}) == 5);
    CHECK(last_four.countdown(one_move_into_lap, Tile{15}) == 3);
}

TEST_CASE("with random choices the words take about 115.6 moves on a random board and 62.3 on an easy one") {
    Random random(Seed{24});
    const auto mean_moves = [&](const auto& deal) {
        constexpr int boards = 1500;
        std::vector<Board> games;
        std::generate_n(std::back_inserter(games), boards, deal);
        double total = 0;
        for (const Method by = basic_method(); const Stage& stage : by.stages()) {
            const Literalist pupil(stage, Order::Rows);
            for (Board& board : games)
                for (; !stage.done(board); ++total) {
                    if (stage.kind() == StageKind::LastFour && board.is_home(Tile::Blank)) {
                        total += *stage.moves_left(board);
                        break;
                    }
                    board.slide(random.pick(pupil.moves(board)));
                }
        }
        return total / boards;
    };
    CHECK(std::abs(mean_moves([&] { return random_board(classic_size, random); }) - 115.6) < 2);
    CHECK(std::abs(mean_moves([&] { return *Board().after(random_walk(Board(), 24, random)); }) - 62.3) < 2);
}

TEST_CASE("basic's best case solves the board in no more moves than its hints") {
    Random random(Seed{25});
    const Board board = random_board(classic_size, random);
    const Solution best = basic_method().best_case(board)->solution;
    CHECK(board.after(best.path)->solved());
    CHECK(best.length() <= basic_method().solve(board).length());
}

}  // namespace fifteen::method
