#include <algorithm>
#include <cmath>

#include "engine/method/sample_methods.hpp"
#include "engine/method/walks.hpp"

namespace fifteen::method {
namespace {

/// Plays a stage as the lessons teach it, in every way that they allow, knowing nothing of the tables.
class Pupil {
public:
    explicit Pupil(const Stage& stage) : stage_(stage), size_(stage.size()) {}

    [[nodiscard]] int faults() const { return faults_; }
    [[nodiscard]] int moves_tried() const { return moves_tried_; }

    void play(const Board& board) {
        if (stage_.done(board)) return;
        if (stage_.kind() == StageKind::OneTile) {
            const Tile tile = stage_.tiles().front();
            try_moves(board, steps(board, tile, size_.home(tile), {}));
        } else if (stage_.kind() == StageKind::LastFour) {
            play_last_four(board);
        } else {
            for (const SetUp& set_up : stage_.pair()->set_ups()) play_pair(board, set_up);
        }
    }

private:
    void try_moves(const Board& board, const std::vector<Tile>& moves) {
        faults_ += moves.empty() ? 1 : 0;
        for (const Tile tile : moves) {
            faults_ += stage_.method_cost(board, tile) == 0 ? 0 : 1;
            ++moves_tried_;
        }
    }

    Board try_path(Board board, const Path& path) {
        for (const Tile tile : path) {
            try_moves(board, {tile});
            faults_ += board.slide(tile) ? 0 : 1;
        }
        return board;
    }

    [[nodiscard]] std::vector<Tile> walks(const Board& board, Cell goal, const std::vector<Tile>& kept) const {
        return test::walks(stage_, board, {goal}, kept);
    }

    [[nodiscard]] std::vector<Tile> steps(const Board& board, Tile tile, Cell goal, std::vector<Tile> kept) const {
        kept.push_back(tile);
        std::vector<Tile> moves;
        for (const Direction direction : directions) {
            const auto ahead = size_.step(board.cell_of(tile), direction);
            if (!ahead || size_.distance(*ahead, goal) > size_.distance(board.cell_of(tile), goal)) continue;
            if (*ahead == board.blank()) moves.push_back(tile);
            for (const Tile walk : walks(board, *ahead, kept)) moves.push_back(walk);
        }
        return moves;
    }

    void play_pair(const Board& board, const SetUp& s) {
        const Cell q = board.cell_of(s.partner);
        if (stage_.moves_left(board) == 1) {
            try_moves(board, stage_.table().best_moves(board));
        } else if (board.at(s.parked_cell) != s.parked) {
            try_moves(board, steps(board, s.parked, s.parked_cell, {}));
        } else if (q == s.blank_cell || (board.blank() == s.blank_cell && q == s.door_cell)) {
            if (q == s.blank_cell && board.blank() != s.door_cell)
                try_moves(board, walks(board, s.door_cell, {s.parked, s.partner}));
            const Board freed = try_path(board, stage_.pair()->escape(board, s.id));
            faults_ += freed.at(s.parked_cell) == s.parked && !stage_.pair()->trapped(freed) ? 0 : 1;
        } else if (q != s.partner_cell) {
            try_moves(board, steps(board, s.partner, s.partner_cell, {s.parked}));
        } else if (board.blank() != s.blank_cell) {
            try_moves(board, walks(board, s.blank_cell, {s.parked, s.partner}));
        } else {
            faults_ += stage_.done(try_path(board, {s.parked, s.partner})) ? 0 : 1;
        }
    }

    void play_last_four(const Board& board) {
        if (board.blank() != size_.home(Tile::Blank)) {
            try_moves(board, walks(board, size_.home(Tile::Blank), {}));
            return;
        }
        int laps_that_solve = 0;
        for (const Tile first : board.movable()) {
            if (stage_.is_finished(first)) continue;
            const Tile across = board.at(size_.cell(size_.height - 2, size_.width - 2));
            for (const Tile third : board.movable()) {
                const Path lap{first, across, third, first};
                if (const auto end = board.after(lap); end && end->solved())
                    laps_that_solve += try_path(board, lap).solved() ? 1 : 0;
            }
        }
        faults_ += laps_that_solve == 1 ? 0 : 1;
    }

    const Stage& stage_;
    Size size_;
    int faults_ = 0;
    int moves_tried_ = 0;
};

const Pair& corner_pair() { return *test::stage_of(MethodId::Beginner, 3).pair(); }

RecipeStep step_on(std::string_view board) {
    return *test::method_of(MethodId::Beginner).recipe_step(test::board(board));
}

}  // namespace

TEST_CASE("the recipe takes 21.3 moves for 3 and 4 on average, and 39 at worst") {
    const StageFigures figures = test::stage_of(MethodId::Beginner, 3).par_figures();
    CHECK(std::abs(figures.mean - 21.3) < 0.05);
    CHECK(figures.worst == 39);
}

TEST_CASE("the set-ups park one tile on its partner's home, with the partner inward of it") {
    const SetUp& first = corner_pair().set_up(SetUpId::First);
    CHECK(first.parked == Tile{3});
    CHECK(first.parked_cell == Cell{3});
    CHECK(first.partner_cell == Cell{7});
    CHECK(first.blank_cell == Cell{2});
    const SetUp& column = test::stage_of(MethodId::Beginner, 9).pair()->set_up(SetUpId::Mirror);
    CHECK(column.parked == Tile{13});
    CHECK(column.parked_cell == Cell{8});
    CHECK(column.partner_cell == Cell{9});
    CHECK(column.blank_cell == Cell{12});
}

TEST_CASE("the nearer set-up is the one whose picture takes fewer moves") {
    const Board board = test::board("1 2 4 7/5 6 3 0/8 9 10 11/12 13 14 15");
    CHECK(corner_pair().distance_to(board, SetUpId::Mirror) == 1);
    CHECK(corner_pair().nearer_set_up(board) == SetUpId::Mirror);
}

TEST_CASE("the partner is trapped on the parked tile's home, or under the blank there") {
    CHECK(corner_pair().trapped(test::board("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0"), SetUpId::First));
    CHECK(corner_pair().trapped(test::board("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0"), SetUpId::Mirror));
    CHECK(corner_pair().trapped(test::board("1 2 0 3/5 6 4 8/9 10 11 12/13 15 14 7"), SetUpId::First));
    CHECK_FALSE(corner_pair().trapped(test::board("1 2 0 3/5 6 4 8/9 10 11 12/13 15 14 7"), SetUpId::Mirror));
    CHECK_FALSE(corner_pair().trapped(test::board("1 2 7 3/5 6 4 8/9 10 11 12/13 15 14 0")));
}

TEST_CASE("the sub-step is the first that applies") {
    CHECK(step_on("1 2 7 3/5 6 8 4/9 10 11 12/13 14 15 0").sub_step == SubStep::TurnIn);
    CHECK(step_on("1 2 0 4/5 6 3 8/9 10 11 12/13 14 15 7").sub_step == SubStep::TurnIn);
    CHECK(step_on("1 2 0 4/5 6 3 8/9 10 11 12/13 14 15 7").set_up.id == SetUpId::Mirror);
    CHECK(step_on("1 2 7 3/5 6 8 9/4 10 11 12/13 14 15 0").sub_step == SubStep::Bring);
    CHECK(step_on("1 2 7 0/5 6 8 3/4 10 11 12/13 14 15 9").sub_step == SubStep::Park);
    CHECK(step_on("1 2 4 3/5 6 7 0/9 10 11 12/13 14 15 8").sub_step == SubStep::Escape);
    CHECK_FALSE(test::method_of(MethodId::Corner).recipe_step(test::board("1 2 4 3/5 6 7 0/9 10 11 12/13 14 15 8")));
}

TEST_CASE("the escape is a big lap and a small lap back, and hints give just that") {
    const Board board = test::board("1 2 4 3/5 6 0 8/9 10 11 12/13 14 15 7");
    const Path laps = test::tiles({4, 3, 8, 12, 11, 4, 12, 8, 3, 12});
    CHECK(corner_pair().escape(board, SetUpId::First) == laps);
    Path hinted = test::method_of(MethodId::Beginner).stage_path(board);
    CHECK(hinted.size() == 17);
    hinted.resize(laps.size());
    CHECK(hinted == laps);
    CHECK(corner_pair().escape(Board(), SetUpId::First).empty());
}

TEST_CASE("the recipe still calls a wasted move a fault") {
    const Method beginner = test::method_of(MethodId::Beginner);
    CHECK(beginner.method_cost(test::board("0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14"), Tile{4}) == 2);
    CHECK(beginner.method_cost(test::board("1 2 0 3/5 6 7 4/8 9 10 11/12 13 14 15"), Tile{2}) == 2);
    CHECK(beginner.method_cost(test::board("1 2 5 3/0 6 7 4/8 9 10 11/12 13 14 15"), Tile{8}) == 2);
}

TEST_CASE("in no case of any stage is the lessons' recipe called a fault") {
    Random random(Seed{10});
    for (const Size size : {classic_size, Size{3, 3}, Size{3, 2}, Size{2, 5}, Size{5, 4}}) {
        for (const Order order : order_names.values()) {
            for (const Method by = test::method_of(MethodId::Beginner, size, order); const Stage& stage : by.stages()) {
                Pupil pupil(stage);
                for (const Case& position : stage.cases()) pupil.play(stage.board_of(position, random));
                INFO(size.width, "x", size.height, " ", order_names[order], ", stage ", stage.position());
                CHECK(pupil.faults() == 0);
                CHECK(pupil.moves_tried() > 0);
            }
        }
    }
}

}  // namespace fifteen::method
