#include "common/view/coach_marks.hpp"
#include "common/view/plan_view.hpp"
#include "driver/driver.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::test {
namespace {

std::vector<Tile> looking_home(std::string_view text) {
    const Board shown = board(text);
    const BoardMarks marks = home_marks(shown, Board(shown.size()));
    std::vector<Tile> home;
    for (int i = 1; i < shown.size().cells(); ++i)
        if (marks.looks[i] == TileLook::Home) home.push_back(to_tile(i));
    return home;
}

std::vector<int> route_of(std::string_view text, std::initializer_list<int> moves) {
    BoardMarks marks;
    marks.show_route(board(text), tiles(moves));
    std::vector<int> cells;
    cells.reserve(marks.route.size());
    for (const Cell cell : marks.route) cells.push_back(index(cell));
    return cells;
}

}  // namespace

TEST_CASE("a tile that is home by accident does not look finished") {
    CHECK(looking_home("5 2 3 4/1 6 7 8/9 10 11 12/13 14 15 0").empty());
    // 3 has to move again to let 4 in.
    CHECK(looking_home("1 2 3 0/6 5 4 7/9 10 11 8/13 14 15 12") == tiles({1, 2}));
    CHECK(looking_home("1 2 3 4/5 0 7 8/10 6 11 12/9 13 14 15") == tiles({1, 2, 3, 4, 5}));
    CHECK(looking_home("1 2 3/4 5 6/7 8 0") == tiles({1, 2, 3, 4, 5, 6, 7, 8}));
}

TEST_CASE("a route closes a lap, and otherwise stops before it would run over itself") {
    CHECK(route_of("1 2 3/4 5 6/7 8 0", {8, 5, 2}) == std::vector{8, 7, 4, 1});
    CHECK(route_of("1 2 3/4 5 6/7 8 0", {8, 5, 6, 8, 5}) == std::vector{8, 7, 4, 5, 8});
    CHECK(route_of("1 2 3/4 5 6/7 8 0", {8, 5, 5, 7}) == std::vector{8, 7, 4});
}

TEST_CASE("a ghost says whose place it is, rather than putting a second number on a tile") {
    Driver user;
    user.request(PlayGame{game_of(sample_deal())});
    CHECK(user.shows("5 here"));
}

TEST_CASE("a hint's ghosts mark only cells that its plan takes those tiles to, and none during the laps") {
    Driver user;
    const coach::Coach basic(user.services().solver, *method::Method::of({MethodId::Basic}));
    Random random(Seed{4});
    for (int n = 0; n < 300; ++n) {
        const Board shown = Pattern::home(classic_size, tiles({1, 2})).filled(random);
        const auto hint = solvable(shown) ? basic.hint(shown, coach::Advice::Method) : std::nullopt;
        if (!hint || !hint->plan.front().set_up) continue;
        CAPTURE(shown);
        BoardMarks marks;
        add_hint_marks(marks, shown, *hint, coach::Rung::SetUp);
        if (hint->plan.front().kind == coach::PhraseKind::Escape) CHECK(marks.ghosts.empty());
        for (const auto& ghost : marks.ghosts) {
            const auto gets_there = [&](const coach::Phrase& phrase) {
                return phrase.before.at(ghost.cell) == ghost.tile || phrase.after().at(ghost.cell) == ghost.tile;
            };
            CHECK(std::ranges::any_of(hint->plan, gets_there));
        }
    }
}

}  // namespace fifteen::test
