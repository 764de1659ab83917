#include <nlohmann/json.hpp>

#include "notation/read.hpp"
#include "notation/write.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/shared_data.hpp"

namespace fifteen::test {
namespace {

/// The board, its moves and what was passed over; or the name of the fault.
std::string account_of(std::string_view text, const notation::ReadOptions& options = {}) {
    const auto reading = notation::read_game(text, options);
    if (!reading) return std::string(notation::fault_names[reading.error().fault]);
    std::string account = to_string(reading->game.start);
    if (!reading->game.moves.empty()) account += ": " + notation::write_tiles(reading->game.path());
    for (const notation::Remark& remark : reading->remarks) account += " <" + remark.text + '>';
    return account;
}

void check_accounts(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
    for (const auto& [text, account] : cases) {
        INFO(text);
        CHECK(account_of(text) == account);
    }
}

using Cells = std::vector<std::vector<int>>;

struct Layout {
    std::string_view head;
    std::string_view between_cells;
    std::string_view between_rows;
    std::string_view tail;
    /// A character a cell, up to 4x4.
    bool packed = false;

    [[nodiscard]] std::string text(const Cells& rows) const {
        std::string all(head);
        for (const auto& row : rows)
            for (const int& cell : row) {
                all += &cell != row.data() ? between_cells : &row != rows.data() ? between_rows : "";
                all +=
                    packed ? std::string(1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[cell % 36]) : std::to_string(cell);
            }
        return all.append(tail);
    }
};

constexpr std::array layouts{Layout{"", " ", "/", ""},
                             Layout{"", " ", "\n", ""},
                             Layout{"", " ", " ", ""},
                             Layout{"", "\n", "\n", ""},
                             Layout{"", ",", ";", ""},
                             Layout{"", ",", " ", ""},
                             Layout{"My board\n", ";", "\r\n", "\nNeeds some moves"},
                             Layout{"1\n", " ", "\n", ""},
                             Layout{"177   ", " ", " ", "   240 15300442"},
                             Layout{"177\t", " ", "/", "\t240"},
                             Layout{"6.250 240 3.840 ", " ", "/", " 30 Feb 2024"},
                             Layout{"Please solve ", " ", "/", " for me"},
                             Layout{"Please solve ", ", ", ", ", " for me"},
                             Layout{"int[] cells = new int[]{", ", ", ", ", "};"},
                             Layout{"(def layout [[", " ", "]\n  [", "]])"},
                             Layout{"make(listOf(listOf(", ", ", "), listOf(", ")), 240)"},
                             Layout{"<pre>", " ", "\n", "</pre>"},
                             Layout{"", "", "", "", true},
                             Layout{"", "", "/", "", true},
                             Layout{"", "", "\n", "", true},
                             Layout{"", " ", "\n", "", true}};

/// Every way to make the cell wrong, to leave it out or to type it twice, with some of the wrong values.
std::vector<Cells> faulty_copies(const Cells& rows, int row, int column, Random& random) {
    const auto cells = static_cast<int>(rows.size() * rows[0].size());
    const int tile = rows[row][column];
    std::vector<Cells> copies(6, rows);
    copies[0][row][column] = (tile + 1 + random.below(cells - 1)) % cells;
    copies[1][row][column] = cells + random.below(3);
    copies[2][row][column] = cells + 3 + random.below(16);
    copies[3][row].erase(copies[3][row].begin() + column);
    copies[4][row].insert(copies[4][row].begin() + column, tile);
    auto& other = copies[5][random.below(static_cast<int>(rows.size()))];
    other.insert(other.begin() + random.below(static_cast<int>(other.size()) + 1), tile);
    return copies;
}

}  // namespace

SHARED_DATA_TEST_CASE("every input from public files is read as it should be, or refused", "more-inputs.jsonl") {
    for (const std::string& line : lines(shared_data("more-inputs.jsonl"))) {
        const auto row = nlohmann::json::parse(line);
        INFO(line);
        const auto reading = notation::read_game(row["text"].get<std::string>());
        REQUIRE(static_cast<bool>(reading) != row.contains("error"));
        if (row.contains("board")) CHECK(to_string(reading->game.start) == row["board"].get<std::string>());
        if (!row.contains("length")) continue;
        const Board& start = reading->game.start;
        const Path path = row.contains("moves") ? *notation::read_moves(row["moves"].get<std::string>(), start)
                                                : reading->game.path();
        CHECK(path.size() == row["length"].get<std::size_t>());
        CHECK(start.after(path)->solved());
    }
}

TEST_CASE("the one complete board is found among other numbers, which are named") {
    check_accounts({{" 7   1 2 3 4 0 6 7 5 8\r\n", "1 2 3/4 0 6/7 5 8 <7>"},
                    {"1 2 3 4 0 6 7 5 8 20", "1 2 3/4 0 6/7 5 8 <20>"},
                    {"12 1 2 3 4 0 6 7 5 8 20 15300442", "1 2 3/4 0 6/7 5 8 <12> <20 15300442>"},
                    {"3) 1 2 3 4 0 6 7 5 8", "1 2 3/4 0 6/7 5 8 <3>"},
                    {"5. 1 2 3 4 0 6 7 5 8", "1 2 3/4 0 6/7 5 8 <5>"},
                    {"1\n1 2 3\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8 <1>"},
                    {"1\n3\n1 2 3\n4 0 6\n7 5 8\n20", "1 2 3/4 0 6/7 5 8 <1> <20>"},
                    {"3 -1\n1 2 3\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8"},
                    {"3\nRow 1\n1 2 3\nRow 2\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8 <Row 1> <Row 2>"},
                    {"Case 41\n1 2 3\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8 <Case 41>"},
                    {"Here it is 6 7 8\n1 2 3\n4 5 0", "6 7 8/1 2 3/4 5 0 <Here it is>"},
                    {"grid(2, 3, [[1, 2, 3],\n[4, 0, 5]])", "1 2 3/4 0 5 <2, 3>"},
                    {"new int[][]{{1, 2}, {0, 3}}", "1 2/0 3"},
                    {"T { Id = 4, Cells = new byte[] { 1,2,3,4,0,6,7,5,8 }, Best = 2 }",
                     "1 2 3/4 0 6/7 5 8 <4, Cells = new> <Best = 2>"},
                    {"b = [1 2 3 % row 1\n4 0 6\n7 5 8];", "1 2 3/4 0 6/7 5 8"},
                    {"<code>1 2 3<br>4 0 6<br>7 5 8</code>", "1 2 3/4 0 6/7 5 8"},
                    {"0 1 2 3 -1 5 6 4 7", "1 2 3/4 0 6/7 5 8 <>"},
                    {"12\t,1,2,3,4,5,6,7,8\t20", "0 1 2/3 4 5/6 7 8 <12> <20>"},
                    {"1,2,3,4/5,6,7,8/9,10.11,0", "1 2 3 4/5 6 7 8/9 10 11 0"},
                    {"abc/d.f/geh", "1 2 3/4 0 6/7 5 8"},
                    {"0x123406758", "1 2 3/4 0 6/7 5 8"}});
}

TEST_CASE("two readings, or a board that disagrees with its size line, are refused by their cause") {
    check_accounts({{"7 1 2 3 4 0 6 7 5 8", "wrong-tiles"},
                    {"1 2 3 4 0 6 7 5 8 10 9 11", "needs-size"},
                    {"2\n1 2 3\n4 0 6\n7 5 8\n1 2 3\n0 4 6\n7 5 8", "several-boards"},
                    {"1\t1 2/3 0\t0\n2\t1 2/0 3\t1", "several-boards"},
                    {"From 1 2 3/4 0 6/7 5 8 to 1 2 3/4 5 6/7 8 0", "several-boards"},
                    {"1 2 3   1 2 3\n4 0 6   4 5 6\n7 5 8   7 0 8", "side-by-side"},
                    {"3\n1 2 3\n4 0 5", "size-line"},
                    {"4\n1 2 3\n4 0 6\n7 5 8", "size-line"},
                    {"15\n1 2 3 4\n5 6 7 8\n9 10 11 0", "size-line"},
                    {"3\n1 2 3\n4 0 6\n7 5 5", "wrong-tiles"},
                    {"Try 1 2 3/4 0 6/7 5 5 today", "wrong-tiles"},
                    {"1 2 3/4 0 6/7 5 5 UL", "wrong-tiles"}});
    CHECK(notation::read_game("1 2 3 4\n5 6 7 8\n9 10 11 0\n13 14 -12 15").error().text == "-12");
    CHECK(notation::read_game("1 2 3 4 5 6 8 9 10 11 12 13 14 15 0").error().missing == std::vector{7});
}

TEST_CASE("one wrong, missing or doubled tile is always refused") {
    Random random(Seed{12});
    int refused = 0;
    for (int round = 0; round < 1500; ++round) {
        const Layout& layout = layouts[round % layouts.size()];
        const int side = layout.packed ? 3 + random.below(2) : 2 + random.below(4);
        const bool flat = layout.between_cells == layout.between_rows;
        // A list must be square, and a board among bare numbers have nine cells.
        const bool square = flat || (layout.tail.find('0') != std::string_view::npos && layout.tail[0] != '\t');
        const Size size = square ? Size{std::max(side, 3), std::max(side, 3)} : Size{side, 2 + random.below(3)};
        // A board that is nearly solved holds smaller boards.
        Board start = round % 3 == 0 ? random_board(size, random) : Board(size);
        start = *start.after(random_walk(start, random.below(30), random));
        Cells rows(size.height);
        for (int i = 0; i < size.cells(); ++i) rows[i / size.width].push_back(number(start.at(to_cell(i))));
        INFO(layout.text(rows));
        REQUIRE(account_of(layout.text(rows)).starts_with(to_string(start)));
        const int row = random.below(2) == 0 ? size.height - 1 : random.below(size.height);
        const int column = random.below(size.width);
        for (const Cells& faulty : faulty_copies(rows, row, column, random)) {
            const auto reading = notation::read_game(layout.text(faulty));
            INFO(layout.text(faulty));
            // The blank is no tile: it may be a gap, or have another name. A column's size may be a doubled tile.
            const bool excused =
                rows[row][column] == 0 || (layout.between_cells == "\n" && faulty[0][0] == rows[row][column] &&
                                           (faulty[0][0] == size.width || faulty[0][0] == size.cells() - 1));
            if (reading && excused) CHECK(reading->game.start.size() == size);
            if (!excused) CHECK_FALSE(static_cast<bool>(reading));
            refused += reading ? 0 : 1;
        }
    }
    CHECK(refused > 8000);
}

TEST_CASE("a list of one number a line is refused for a faulty tile under its size too") {
    const auto column = [](std::string text) {
        std::ranges::replace(text, ' ', '\n');
        return text;
    };
    CHECK(account_of(column("3 1 2 3 4 0 6 7 5 8")) == "1 2 3/4 0 6/7 5 8 <3>");
    // The size must not stand in for the tile 3, wherever that was mistyped.
    const std::vector<std::string> tiles{"1", "2", "4", "0", "6", "7", "5", "8"};
    for (const std::string wrong : {"5", "9", "10", "20", "177"})
        for (std::size_t place = 0; place <= tiles.size(); ++place) {
            std::string text = "3";
            for (std::size_t i = 0; i <= tiles.size(); ++i)
                text += ' ' + (i == place ? wrong : tiles[i - (i > place ? 1 : 0)]);
            INFO(text);
            const auto reading = notation::read_game(column(text));
            REQUIRE_FALSE(static_cast<bool>(reading));
            CHECK(reading.error().missing == std::vector{3});
        }
    CHECK(account_of(column("1 2 3 4 5 6 7 8 9 10 11 12 14 15")) == "needs-size");
}

TEST_CASE("a title is no further row of the board, but a row with a mistyped tile is") {
    check_accounts({{"Puzzle 7\n1 2\n3 0\n5 4", "1 2/3 0/5 4 <Puzzle 7>"},
                    {"Puzzle 7\n12/30/54", "1 2/3 0/5 4 <Puzzle 7>"},
                    {"1 2 3\n4 0 5\nLevel 6 - 7 moves", "1 2 3/4 0 5 <Level 6 - 7 moves>"},
                    {"3\n2 3 0 1\nNo. 4", "2 3/0 1 <No. 4>"},
                    {"A B C\n3x3:1,2,3,4,0,6,7,5,8", "1 2 3/4 0 6/7 5 8"},
                    {"3x2:1,2,3,4,0,5\nA,B,C", "1 2 3/4 0 5"},
                    {"3:1,2,3,4,0,6,7,5,8\nA B C", "1 2 3/4 0 6/7 5 8"},
                    {"A B C\n123406758", "1 2 3/4 0 6/7 5 8"},
                    {"Red\n1 2 3\n4 5 6\n7 8 9\n10 11 0", "1 2 3/4 5 6/7 8 9/10 11 0"},
                    {"1 2\n3 0\n5 4\nsix 7", "unexpected"},
                    {"1 2 3\n4 5 6\n7 six _", "unexpected"},
                    {"5123\n9674\nAB8C\nDF_", "unexpected"},
                    {"4 | 1 | 3\n0 | 2 | 6\n8 | 7 | 5 | 8", "ragged"}});
}

TEST_CASE("the letter D, a dash and a missing comma do not hide a board or a scramble") {
    check_accounts({{"1234,D978,05AC,E6BF", "1 2 3 4/13 9 7 8/0 5 10 12/14 6 11 15"},
                    {"D\nD\nD\nR\nU\nD", "1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12"},
                    {"(1, 3, 4, 8 0, 2, 7, 6, 5)", "1 3 4/8 0 2/7 6 5"},
                    {"2:,3,2,1", "0 3/2 1"},
                    {"https://example.org/fifteen.html#2x2:1%2C-1%2C3%2C2", "1 0/3 2"}});
}

TEST_CASE("moves are found in a timer's row, a chat and a list of boards") {
    check_accounts({{"0.410 2 4.878 1 2 3/4 0 6/7 5 8 UL 3 Feb 2024, 09:12",
                     "1 2 3/4 0 6/7 5 8: 5 8 <0.410 2 4.878> <3 Feb 2024, 09:12>"},
                    {"0.410 1 2 3/4 0 6/7 5 8 UX 3 Feb", "1 2 3/4 0 6/7 5 8 <0.410> <UX 3 Feb>"},
                    {"0.410 1 2 3/4 0 6/7 5 8 UU 3 Feb", "not-a-move"},
                    {"Scramble: 1 2/0 3\nYour solution [3]: LRL\nOptimal solution [1]: L",
                     "1 2/0 3: 3 3 3 <Optimal solution [1]: L>"},
                    {"1 2 3/4 0 6/7 5 8\n2\nUL", "1 2 3/4 0 6/7 5 8: 5 8"},
                    {"1 2 3/4 0 6/7 5 8\n3\nUL", "wrong-length"},
                    {"1 2 3/4 0 6/7 5 8\nmove up\nmove left", "1 2 3/4 0 6/7 5 8: 5 8"},
                    {"0 2\n1 3\n\n1 2\n0 3\n\n1 2\n3 0", "0 2/1 3: 1 3"},
                    {"1 2/3 0\n\n2 1", "1 2/3 0: 2 1"},
                    {"1 2 3 4/5 6 7 8/9 A B 0/D E F C\nU", "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12: 12"},
                    {"0 2/1 3\nup\n1 2/0 3\nleft\n1 2/3 0", "0 2/1 3: 1 3"},
                    {"0 2/1 3\n1 2/3 0\n1 2/0 3", "several-boards"},
                    {"0 2/1 3\n1 2/0 3\n1 2/3 0\n1 0/3 3", "several-boards"}});
    CHECK(*notation::read_moves("Solved in 2 moves: rd", sample_deal()) == tiles({10, 13}));
}

TEST_CASE("a solution gives its board, unless it could be a scramble") {
    check_accounts({{"DLU", "3 1/0 2: 3 1 2 <>"},
                    {"UL2", "blank-letters"},
                    {"Solution: UL2", "1 2 3/0 5 6/4 7 8: 4 7 8 <>"},
                    {"RDLU", "1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0"},
                    {"solution: RDLU", "3 1/2 0: 2 3 1 2 <>"},
                    {"size: 3x2\nsolution: L", "1 2 3/4 0 5: 5 <>"},
                    {"R4 D L4 U", "illegal-letter"},
                    {"scramble: DLUL", "illegal-letter"},
                    {"solution: LR2", "no-board"}});
}

TEST_CASE("csTimer's arrows, time lists and CSV give their scrambles") {
    const std::string first = "1 2 3 4/5 6 7 8/9 0 11 12/13 10 14 15";
    const std::string second = "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12";
    CHECK(account_of("￫2 ￬ ￪ ￩ ￫ ￬") == first);
    CHECK(account_of("Generated By csTimer on 2026-01-31\nsingle: 8.99\n\nTime List:\n1. 8.99   R2 D ") == first);
    for (
        const std::string_view text :
        {"avg of 5: 10.15\nTime List:\n1. (8.99)[a lucky run]   R2 D   @2026-01-31 18:05:09 \n2. DNF(1:02.50)   ￬2 ",
         "No.;Time;Comment;Scramble;Date;P.1\n1;8.99;\"good; UL\";R2 D;2026-01-31 18:05:09;8.99\n2;14.20+;;D2;2026-01-31 18:06:00;12.20",
         "No.;Time;Comment;Scramble\n1;8.99;\"two\nmore\nlines\";R2 D\n2;14.20;;D2",
         "Date;Scramble;Time;Comment;No.\n2026-01-31;R2 D;8,99;UL;1\n2026-01-31;\"D2\";14,20;;2",
         "1,\"8,99\",,R2 D,2026-01-31\n2,14.20,,\"D2\",2026-01-31"}) {
        INFO(text);
        CHECK(account_of(text) == "several-solves");
        CHECK(account_of(text, {.solve = 1}) == first);
        CHECK(account_of(text, {.solve = 2}) == second);
    }
}

}  // namespace fifteen::test
