#include "engine/coach/rule_players.hpp"

#include <algorithm>

#include "engine/method/free.hpp"

namespace fifteen::coach {
namespace {

/// A game in the making, stage by stage.
struct RuleGame {
    Board board;
    method::Solution solution{};

    void begin_stage() { solution.stage_moves.push_back(0); }
    void slide(Tile tile) {
        board.slide(tile);
        solution.path.push_back(tile);
        ++solution.stage_moves.back();
    }
    void play_stage(const Path& path) {
        begin_stage();
        for (const Tile tile : path) slide(tile);
    }
};

Seed seed_from(const Board& board) {
    Seed seed{};
    for (const Tile tile : board.tiles())
        seed = Random(Seed{static_cast<std::uint64_t>(seed) + static_cast<std::uint64_t>(number(tile))}).seed();
    return seed;
}

method::SetUpId set_up_to_build(const method::Stage& stage, const Board& board, Parking parking) {
    const auto& [first, mirror] = stage.pair()->set_ups();
    // The lessons park 3 and 7 in the rows, but 13 and 14 in the columns.
    const bool row = stage.pair()->inward() == Direction::Down;
    const method::SetUp& taught = row ? first : mirror;
    const method::SetUp& other = row ? mirror : first;
    const bool nearer = steps_to_park(board, other) < steps_to_park(board, taught);
    return parking == Parking::Nearer && nearer ? other.id : taught.id;
}

method::Course course_to_build(const Board& board, const method::Remainder& remainder, const Habits& habits) {
    method::Course course{remainder, remainder.lines().front(), method::LineEnd::Shared};
    if (habits.either_line) course.line = method::nearer_line(board, remainder).value_or(course.line);
    if (habits.either_end) course.from = method::nearer_end(board, remainder, course.line).value_or(course.from);
    return course;
}

}  // namespace

method::Solution play_by_words(const Board& board, Parking parking) {
    const method::Method basic = *method::Method::of({MethodId::Basic}, board.size());
    Random random(seed_from(board));
    RuleGame game{board};
    for (const method::Stage& stage : basic.stages()) {
        game.begin_stage();
        const auto set_up = stage.pair() != nullptr ? set_up_to_build(stage, game.board, parking) : method::SetUpId{};
        if (stage.kind() == method::StageKind::LastFour) {
            while (!game.board.is_home(Tile::Blank)) {
                std::vector<Tile> homeward = game.board.movable();
                std::erase_if(homeward, [&](Tile tile) { return game.board.cell_of(tile) < game.board.blank(); });
                game.slide(random.pick(homeward));
            }
        }
        while (!stage.done(game.board))
            game.slide(random.pick(stage.kind() != method::StageKind::LastFour ? stage.taught_moves(game.board, set_up)
                                                                               : stage.advice(game.board)));
    }
    return game.solution;
}

method::Solution play_by_habits(const Board& board, const Habits& habits) {
    RuleGame game{board};
    method::Remainder remainder{board.size()};
    while (!remainder.lines().empty()) {
        const method::Course course = course_to_build(game.board, remainder, habits);
        for (int built = 0; built < course.length();) {
            const auto stages = method::stages_after(course, built, Order::Rows);
            const method::Stage& stage = habits.two_at_a_time ? *stages.back() : *stages.front();
            method::SteerFor watched = stage.line_part()->steers_for();
            if (!habits.either_line) watched.resize(1);
            game.play_stage(habits.steer ? method::steered_path(stage.table(), game.board, watched)
                                         : *stage.table().path(game.board));
            built += stage.line_part()->count;
        }
        remainder = remainder.without(course.line);
    }
    game.play_stage(method::box_of(remainder, Order::Rows).path(game.board));
    return game.solution;
}

}  // namespace fifteen::coach
