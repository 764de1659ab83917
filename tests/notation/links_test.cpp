#include "fuzz/links.hpp"

#include "notation/read.hpp"
#include "notation/write.hpp"
#include "support/boards.hpp"

namespace fifteen::test {
namespace {

/// The board, and each move with its time; or the name of the fault.
std::string replay_of(const std::string& link, const notation::ReadOptions& options = {}) {
    const auto reading = notation::read_game(link, options);
    if (!reading) return std::string(notation::fault_names[reading.error().fault]);
    std::string text = to_string(reading->game.start);
    for (const Move& move : reading->game.moves)
        text += ", " + std::to_string(number(move.tile)) + '@' + std::to_string(move.at.count());
    return text + (reading->remarks.empty() ? "" : " and a remark");
}

}  // namespace

TEST_CASE("a replay link gives the board, the moves and their times") {
    // Packed and quoted by Python's zlib, base64 and urllib.
    const std::string link =
        "https://slidysim.github.io/replay?r=eNqLVgr1UdJRMDMxNdRRUDJUMFIw1jdRMFAw0zdXMFWwAEpFG%2BgoGBsaxMYCALSPCFA%3D";
    for (const std::string& text :
         {link, link.substr(8), "My best:\n[replay](" + link + ")\n", link + "&x=1", link.substr(0, link.find("%3D"))})
        CHECK(replay_of(text) == "1 2 3/4 0 6/7 5 8, 5@0, 8@310");
    CHECK(replay_of(link_to(R"(["UL",4000,"1 2 3/4 0 6/7 5 8",-1])")) == "1 2 3/4 0 6/7 5 8, 5@0, 8@0");
    CHECK(replay_of(link_to(R"(["UL",4000,"1 2 3/4 0 6/7 5 8",[9,1]])")) == "1 2 3/4 0 6/7 5 8, 5@0, 8@0 and a remark");
}

TEST_CASE("a leaderboard's link has no board: its solution is undone on the size that it names") {
    const std::string size = R"("width":3,"height":2)";
    CHECK(replay_of(leaderboard_link(size, "UL;0.310;2;6.451;-1.000;[0,310]")) == "1 0 3/4 2 5, 2@0, 5@310");
    const std::string average = leaderboard_link(size, "UL,L2;0.3,0.2;2,2;6,9;-1;[0,310;0,200]");
    CHECK(replay_of(average) == "several-solves");
    CHECK(replay_of(average, {.solve = 2}) == "1 2 3/0 4 5, 4@0, 5@200");
    CHECK(replay_of(leaderboard_link(R"("width":16,"height":16)", "UL;")) == "board-too-large");
}

TEST_CASE("a damaged link is refused, and so is one that unpacks to too much") {
    const std::string link = link_to(R"(["UL",4000,"1 2 3/4 0 6/7 5 8",-1])");
    // Filtering so many through the parser's callback would take minutes.
    std::string objects = "[";
    for (int i = 0; i < 200'000; ++i) objects += "{},";
    for (const std::string& text :
         {link.substr(0, link.size() - 9), link_to("[]"), link_to("{}"), link_to("[1,2,3]"), link_to("UL"),
          link_to(std::string(100'000, '[')), link_to(objects + "0]"), leaderboard_link(R"("width":3,"height":3)", "")})
        CHECK(replay_of(text) == "broken-link");
    CHECK(replay_of(link_to(R"(["UU",4000,"1 2 3/4 0 6/7 5 8",-1])")) == "illegal-letter");
    CHECK(replay_of(link + '\n' + link) == "several-boards");
    const std::string huge(notation::max_link_bytes + 1, ' ');
    CHECK(replay_of(link_to(huge)) == "link-too-large");
    CHECK(replay_of(leaderboard_link(R"("width":3,"height":3)", huge)) == "link-too-large");
}

TEST_CASE("a written link reads back as the same game") {
    Random random(Seed{7});
    for (int round = 0; round < 200; ++round) {
        const Board start = random_board({2 + random.below(9), 2 + random.below(9)}, random);
        Game game = game_of(start, random_walk(start, round == 1 ? max_game_moves : random.below(300), random));
        if (Duration at{}; round % 2 == 1)
            for (Move& move : game.moves) move.at = std::exchange(at, at + Duration(random.below(3000)));
        const std::string link = notation::write_link(game);
        CHECK(link.find_first_of("+/=", link.find('=') + 1) == std::string::npos);
        CHECK(notation::read_game(link)->game == game);
    }
}

}  // namespace fifteen::test
