#include <algorithm>

#include "puzzle/goal.hpp"
#include "sample_methods.hpp"

namespace fifteen::method {
namespace {

Result<Method, Misfit> listed(std::string_view text, Size size = classic_size) {
    return Method::of({.groups = *GroupList::read(text)}, size);
}

/// By the group's own table: is there a solvable board, with the earlier tiles home, that it cannot finish?
bool table_finds_stuck(Size size, const std::vector<Tile>& earlier, const std::vector<Tile>& group) {
    Scope scope{size, group, {}};
    for (const Tile tile : earlier) scope.locked.push_back(size.home(tile));
    const DistanceTable table(scope, [&](const Case& position) {
        return std::equal(group.begin(), group.end(), position.cells.begin(),
                          [&](Tile tile, Cell cell) { return cell == size.home(tile); });
    });
    const bool parity_free = size.cells() - std::ssize(earlier) - std::ssize(group) > 2;
    for (int n = 0; n < table.cases().count(); ++n) {
        const Case position = table.cases().at(n);
        Board board(size);
        for (std::size_t i = 0; i < group.size(); ++i) board.swap_cells(board.cell_of(group[i]), position.cells[i]);
        board.swap_cells(board.blank(), position.blank);
        if (!table.distance(position) && (parity_free || solvable(board))) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("a list of groups reads as people write it, and prints in one form") {
    for (const char* text :
         {"1 5 9 13; 2; 3 4", "13,9,5,1;2;3-4;", " 1·5·9·13 ; 2 ;; 3–4; …", "1 5 9 13\n2\r\n3 4; ..."})
        CHECK(to_string(*GroupList::read(text)) == "1 5 9 13; 2; 3 4");
    using Fault = GroupListError::Fault;
    CHECK(GroupList::read(" ; ").error().fault == Fault::NoGroups);
    for (const char* word : {"x", "0", "100", "4-2", "-3", "3-", "99999999999"}) {
        const GroupListError error = GroupList::read(std::string("1; ") + word).error();
        CHECK((error.fault == Fault::NotATile && error.group == 2 && error.word == word));
    }
    const GroupListError twice = GroupList::read("1 2; 3; 4 2").error();
    CHECK((twice.fault == Fault::Repeated && twice.group == 3 && twice.word == "2"));
}

TEST_CASE("a list of single's groups is single") {
    const Method own = *listed("1; 2; 3 4; 5; 6; 7 8; 9 13");
    const Method single = test::method_of(MethodId::Single);
    CHECK(std::ranges::equal(own.stages(), single.stages(), {}, &Stage::kind, &Stage::kind));
    CHECK(own.solve(test::sample_deal()).path == single.solve(test::sample_deal()).path);
}

TEST_CASE("a list is refused with the group at fault") {
    const auto refused = [](const char* text, Misfit::Cause cause, std::initializer_list<int> group) {
        const auto method = listed(text);
        return !method && method.error().cause == cause && method.error().group == test::tiles(group);
    };
    CHECK(refused("1; 2; 3; 4", Misfit::Cause::Stuck, {4}));
    CHECK(refused("1-4; 5-8; 9 10; 11 12", Misfit::Cause::Stuck, {11, 12}));
    CHECK(refused("1-8", Misfit::Cause::TooLarge, {1, 2, 3, 4, 5, 6, 7, 8}));
    CHECK(refused("1 2 3 4", Misfit::Cause::TooLarge, {5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}));
    CHECK(refused("1; 2 16", Misfit::Cause::NoSuchTile, {2, 16}));
}

TEST_CASE("just those lists are refused as stuck whose tables have a dead end, and the others solve") {
    Random random(Seed{31});
    int accepted = 0;
    for (int n = 0; n < 600; ++n) {
        const Size size = random.pick(std::array{Size{2, 2}, Size{3, 2}, Size{2, 4}, Size{3, 3}, Size{4, 3}});
        std::vector<Tile> tiles = Remainder{size}.tiles();
        for (int swaps = random.below(4); swaps > 0; --swaps)
            std::swap(tiles[random.below(size.cells() - 1)], tiles[random.below(size.cells() - 1)]);
        std::string text;
        std::size_t in_group = 0;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const bool ends = tiles.size() - i > 5 ? (++in_group == 4 || random.below(3) == 0) : random.below(6) == 0;
            text += std::to_string(number(tiles[i])) + (ends || tiles.size() - i == 6 ? ";" : " ");
            in_group = ends ? 0 : in_group;
        }
        INFO(text, " on ", size.width, "x", size.height);
        std::vector<Tile> earlier;
        std::vector<Tile> stuck;
        for (const std::vector<Tile>& group : GroupList::read(text)->groups()) {
            if (stuck.empty() && table_finds_stuck(size, earlier, group)) stuck = group;
            earlier.insert(earlier.end(), group.begin(), group.end());
        }
        const auto method = listed(text, size);
        CHECK((method ? std::vector<Tile>{} : method.error().group) == stuck);
        if (!method) continue;
        ++accepted;
        const Board board = random_board(size, random);
        CHECK(board.after(method->solve(board).path) == Board(size));
    }
    CHECK(accepted > 60);
}

}  // namespace fifteen::method
