#include <condition_variable>
#include <thread>

#include "hosts/cli/commands.hpp"
#include "hosts/cli/program.hpp"
#include "support/boards.hpp"
#include "support/shared_data.hpp"

namespace fifteen::test {
namespace {

/// Both ends of a pipe to a program that waits for each answer before it writes the next line.
class Conversation : public std::streambuf {
public:
    int answers = 0;
    int asked = 0;

private:
    int_type underflow() override {
        std::unique_lock lock(mutex_);
        if (!answered_.wait_for(lock, std::chrono::seconds(60), [&] { return answers == asked; }) || asked == 3)
            return traits_type::eof();
        ++asked;
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return line_[0];
    }
    int_type overflow(int_type c) override {
        const std::scoped_lock lock(mutex_);
        answers += c == '\n' ? 1 : 0;
        answered_.notify_all();
        return c;
    }

    std::string line_ = "1 2/0 3\n";
    std::mutex mutex_;
    std::condition_variable answered_;
};

/// An output that fails as the system would.
class FailingOutput : public std::streambuf {
public:
    explicit FailingOutput(int code) : code_(code) {}

private:
    int_type overflow(int_type /*unused*/) override {
        errno = code_;
        return traits_type::eof();
    }
    int code_;
};

}  // namespace

TEST_CASE("INPUT is the standard input, a file of that name, or the text itself") {
    const TempFolder folder;
    write(folder.path() / "board.csv", "1;2\r\n;3\r\n");
    for (const Ran& ran :
         {run_program({"check", "-", "--json"}, "1 2\n0 3"),
          run_program({"check", folder.path() / "board.csv", "--json"}),
          run_program({"check", "[[1,2],[0,3]]", "--json"}), run_program({"check", "--json", "1", "2/0", "3"}),
          run_program({"--json", "check", "--", "1 2/- 3"})})
        CHECK(ran.record()["board"] == "1 2/0 3");
    CHECK(run_program({"check", "- 1/3 2", "--json"}).record()["board"] == "0 1/3 2");
    CHECK(run_program({"check", "1 2 3 0 5 4", "--size", "2x3", "--json"}).record()["board"] == "1 2/3 0/5 4");
    CHECK(run_program({"check", "saves/game.txt"}).says("no file “saves/game.txt”"));
    CHECK(run_program({"check", folder.path()}).says("is a folder"));
    CHECK(run_program({"check", "--batch", folder.path()}).says("is a folder"));
}

TEST_CASE("arguments keep their meaning where the parser has ideas of its own") {
    CHECK(run_program({"check", "-,1,3,2", "--json"}).record()["board"] == "0 1/3 2");
    CHECK(run_program({"check", "-,1", "3,2", "--json"}).record()["board"] == "0 1/3 2");
    CHECK(run_program({"check", "1   3\n4 2 6\n7 5 8", "--json"}).record()["board"] == "1 0 3/4 2 6/7 5 8");
    CHECK(run_program({"review", "1 2/0 3", "--moves=", "--json"}).record()["moves"] == 0);
    CHECK(run_program({"deal", "--level", "easy", "--size", "2x3", "--seed", "010", "--json"}).record()["seed"] ==
          "10");
    CHECK(run_program({"check", "1 2/0 3", "--threads", "0", "--threads", "1"}).exit == 0);
    CHECK(run_program({"--size=2x3", "check", "1 2 3 0 5 4", "--json"}).record()["size"] == "2x3");
    CHECK(run_program({"sovle", "tables"}).says("no command “sovle”"));
    CHECK(run_program({"help", "solve"}).out == run_program({"solve", "--threads", "0", "-h"}).out);
    CHECK(run_program({"deal", "--lang", "ru", "--level"}).err == run_program({"--lang=ru", "deal", "--level"}).err);
    CHECK_FALSE(run_program({"deal", "--lang", "ru", "--level"}).says("needs a value"));
}

TEST_CASE("bad input exits with 2, and names the cause and the place") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"check", "1 2 3 4/5 6 7 8/9 10 10 12/13 14 15 0"}, "Line 1, column 22: 10 is there twice and 11 is missing"},
        {{"check", "1 2 3 0 5 4"}, "3x2 or 2x3. Say which with --size"},
        {{"check", "1 2 3 4/5 6 7/8 9 10 11 12/13 14 15 0"}, "row 2 has 3 cells"},
        {{"check", "1 2 3/5 6 12/0 8 8"},
         "8 is there twice. Also, a 3x3 board has no tile 12. Also, 4 and 7 are missing."},
        {{"check", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0"}, "If it is 4x4, tile 15 is missing."},
        {{"check", "4\n1 2 3 4\n9 6 14 8\n15 5 7 0"}, "the size line says 4, but there are 3 rows."},
        {{"check", "3\n1 2 3 4\n5 6 7 0"}, "the size line says 3, but the board is 4x2."},
        {{"check", "1 2   1 2\n3 0   0 3"}, "2 boards side by side"},
        {{"check", "1. 8.99   R D\n2. 9.10   D2"}, "2 solves here. Choose one with --pick"},
        {{"check", "4x4#12345"}, "game id"},
        {{"check", ""}, "no board"},
        {{"check", "11x11:0"}, "the limit is 10x10"},
        {{"check", "1 2/3 0", "--goal", "snake"}, "--goal: "},
        {{"review", "1 2/3 0", "--moves", "lu"}, "move 1 (l) is not legal"},
        {{"review", "1 2/3 0", "--moves", "lu"}, "--blank-moves"},
        {{"solve", "1 2/3 0", "--method", "best"}, "beginner, single"},
        {{"solve", "1 2/3 0", "--threads", "0"}, "--threads takes a whole number"},
        {{"solve", "1 2/3 0", "--budget", "nan"}, "--budget takes seconds"},
        {{"solve", "1 2/3 0", "--fast"}, "no option --fast"},
        {{"solve", "1 2/3 0", "--lang", "de"}, "en, ru"},
        {{"solve"}, "INPUT is missing"},
        {{"deal"}, "--level L is missing"},
        {{"deal", "--level"}, "needs a value"},
        {{"deal", "--level", "easy", "--size", "12x4"}, "the limit is 10x10"},
        {{"deal", "--level", "easy", "--seed", "-1"}, "--seed takes"},
        {{"deal", "--level", "easy", "now"}, "one argument too many"},
        {{"lessons"}, "lessons check"},
        {{"sovle"}, "no command “sovle”"}};
    for (auto [arguments, cause] : cases) {
        const Ran plain = run_program(arguments);
        INFO(cause, " in ", plain.err);
        CHECK(plain.exit == 2);
        CHECK(plain.out.empty());
        CHECK(plain.says(cause));
        arguments.insert(arguments.begin(), "--json");
        CHECK(run_program(arguments).record()["error"].get<std::string>().find(cause) != std::string::npos);
    }
    CHECK(run_program({"check", "1 2/2 0", "--lang=ru"}).says("2 встречается дважды и 3 отсутствует"));
}

TEST_CASE("what was passed over is said on the standard error") {
    const Ran ran = run_program({"check", "7   1 2 3 4 0 6 7 5 8 20", "--json"});
    CHECK(ran.record()["board"] == "1 2 3/4 0 6/7 5 8");
    CHECK(ran.err == "Passed over: “7” and “20”.\n");
    CHECK(run_program({"check", "1 2 3 4 0 6 7 5 8"}).err.empty());
}

TEST_CASE("a batch reads numbered lines, and a timer's list under its summary") {
    std::string numbered;
    for (int i = 1; i <= 12; ++i) numbered += std::to_string(i) + " 1 2 3 4 0 6 7 5 8\n";
    const Ran ran = run_program({"check", "--batch"}, numbered);
    CHECK(ran.exit == 0);
    CHECK(std::ranges::count(ran.out, '\n') == 12);
    CHECK(ran.err.starts_with("Line 1: Passed over: “1”."));
    CHECK(ran.err.ends_with("on 9 more lines.\n"));
    CHECK(run_program({"check", "--batch"}, "1 2/3 0\n2 1 2 3 4 0 6 7 5 5\n7 1 2 3 4 0 6 7 5 8").exit == 2);

    const std::string list =
        "Generated By csTimer on 2026-01-31\nmean of 2: 9.05\n\nTime List:\n1. 8.99   R D \n2. 9.10   D2 \n";
    const Ran timed = run_program({"check", "--batch", "--size", "3x3"}, list);
    CHECK(timed.exit == 0);
    CHECK(timed.out.starts_with("1 2 3/4 0 6/7 5 8\t"));
    CHECK(run_program({"check", list, "--size", "3x3", "--pick", "2", "--json"}).record()["board"] ==
          "1 2 0/4 5 3/7 8 6");

    const Ran reordered =
        run_program({"check", "--batch", "--size", "3x3"}, "Scramble,Comment,Time,No.\nR D,UL,8.99,1\nD2,,9.10,2\n");
    CHECK(reordered.exit == 0);
    CHECK(reordered.out == timed.out);
}

SHARED_DATA_TEST_CASE("Korf's 100 are read as they are published: numbered, and for the blank-first goal",
                      "korf100.tsv") {
    for (const std::string_view gap : {" ", "   ", "\t"}) {
        std::string published;
        std::vector<std::string> boards;
        for (const std::string& line : lines(shared_data("korf100.tsv"))) {
            const Board ours = board(line.substr(line.find('\t') + 1, line.rfind('\t') - line.find('\t') - 1));
            published.append(line, 0, line.find('\t')).append(gap);
            boards.emplace_back();
            for (int cell = 15; cell >= 0; --cell) {
                const std::string tile = std::to_string((16 - number(ours.at(to_cell(cell)))) % 16);
                published += tile + (cell > 0 ? " " : "\r\n");
                boards.back() += tile + (cell == 0 ? "" : cell % 4 == 0 ? "/" : " ");
            }
        }
        const Ran ran = run_program({"check", "--batch", "--goal", "blank-first"}, published);
        CHECK(ran.exit == 0);
        for (const std::string& expected : boards) CHECK(ran.out.find(expected + '\t') != std::string::npos);
    }
}

SHARED_DATA_TEST_CASE("every reference board gets its verdict and its length", "inputs.jsonl") {
    const auto file = shared_data("inputs.jsonl");
    for (const std::string& line : lines(file)) {
        const Json row = Json::parse(line);
        INFO(line);
        const Ran ran = row.contains("moves") ? run_program({"review", row["text"], "--moves", row["moves"], "--json"})
                                              : run_program({"solve", row["text"], "--json"});
        CHECK(ran.exit == (row.contains("error") ? 2 : row.value("solvable", true) ? 0 : 1));
        if (row.contains("shortest")) CHECK(ran.record()["length"] == row["shortest"]);
        if (row.contains("length")) CHECK(ran.record()["moves"] == row["length"]);
        if (row.contains("other_goal")) CHECK(ran.says(row["other_goal"].dump()));
    }
}

TEST_CASE("a batch goes on past a bad line, and exits with its highest code") {
    const Ran ran = run_program({"solve", "--batch", "-", "--json"}, "1 2/0 3\n\n1 2/2 0\n2 1/3 0\n0 1/3 2");
    const auto answers = ran.records();
    REQUIRE(answers.size() == 4);
    CHECK(ran.exit == 2);
    CHECK(answers[1]["line"] == 3);
    CHECK(answers[1]["error"].get<std::string>().starts_with("Line 3"));
    CHECK(answers[3]["length"] == 2);
    CHECK(run_program({"check", "--batch"}, "2 1/3 0\n1 2/3 0\n").exit == 1);
    const Ran plain = run_program({"solve", "--batch"}, "oops\n1 2/0 3\n");
    CHECK(plain.out == "1 2/0 3\t1\tL\n");
    CHECK(plain.err.starts_with("Line 1"));
}

TEST_CASE("a batch on many threads keeps the order of its input") {
    Random random(Seed{3});
    std::vector<std::string> boards(3000);
    std::string input;
    for (std::string& text : boards) input += (text = to_string(random_board({3, 2 + random.below(2)}, random))) + '\n';
    const auto answers = run_program({"solve", "--batch", "--json", "--threads", "5"}, input).records();
    REQUIRE(answers.size() == boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) CHECK(answers[i]["board"] == boards[i]);
}

TEST_CASE("a batch answers each line before it needs the next") {
    Conversation pipe;
    std::istream in(&pipe);
    std::ostream out(&pipe);
    CHECK(cli::run(std::vector<std::string>{"solve", "--batch", "--json"}, {in, out, out}, {}) == 0);
    CHECK(pipe.answers == 3);
}

TEST_CASE("a closed pipe ends the work quietly, and a full disk with a message") {
    for (const int code : {EPIPE, ENOSPC}) {
        FailingOutput failing(code);
        std::ostream out(&failing);
        std::stringstream err;
        const std::vector<std::string> endless{"deal", "--level", "easy", "--size", "3x2", "--count", "2000000000"};
        CHECK(cli::run(endless, {err, out, err}, {}) == (code == EPIPE ? 0 : 2));
        CHECK(err.str().empty() == (code == EPIPE));
    }
}

TEST_CASE("an easy board, or --small-tables, leaves an empty cache without the large tables") {
    const TempFolder cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    std::stringstream in(to_string(sample_deal()));
    std::ostringstream out;
    CHECK(cli::run(std::vector<std::string>{"solve", to_string(sample_deal())}, {in, out, out}, {}) == 0);
    CHECK(cli::run(std::vector<std::string>{"solve", "--batch", "--small-tables"}, {in, out, out}, {}) == 0);
    std::uintmax_t bytes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(cache.path()))
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    CHECK(bytes < 20'000'000);
}

TEST_CASE("a progress bar shows only on a terminal, and gives way to the next line") {
    for (const bool terminal : {false, true}) {
        std::stringstream both;
        cli::Call call({}, {both, both, both, terminal}, {});
        call.progress("Work", 0.4);
        call.print("done");
        CHECK((both.str().find("Work [##########...............] 40%") != std::string::npos) == terminal);
        CHECK(both.str().ends_with(terminal ? " \rdone\n" : "done\n"));
    }
}

TEST_CASE("only open, or no command at all, opens the app") {
    CHECK_FALSE(run_program({}).launch->game.has_value());
    CHECK(run_program({"--lang", "ru"}).launch->language == test::russian());
    const Ran opened = run_program({"open", "1 2/0 3", "--moves", "L", "--goal", "spiral"});
    CHECK(opened.launch->game->path() == tiles({3}));
    CHECK(opened.launch->game->goal == board("1 2/0 3"));
    CHECK_FALSE(run_program({"open", "1 2/2 0"}).launch.has_value());
    CHECK_FALSE(run_program({"--version"}).launch.has_value());
}

TEST_CASE("the help and the manuals name every command and option") {
    const std::string manual = contents(source_folder() / "docs/command-line.md");
    std::string page = contents(source_folder() / "docs/fifteen-coach.6");
    std::erase(page, '\\');
    for (const cli::Command& command : cli::commands()) {
        INFO(command.name);
        CHECK(run_program({"--help"}).says(command.name));
        const Ran help = run_program({command.name.substr(0, command.name.find(' ')), "--help", "--lang", "ru"});
        CHECK(help.exit == 0);
        CHECK(help.says("Вызов"));
        for (const cli::Parameter& parameter : command.parameters) {
            INFO(parameter.name);
            CHECK(help.says(parameter.name));
            CHECK(manual.find(parameter.name) != std::string::npos);
            CHECK(page.find(parameter.name) != std::string::npos);
        }
    }
}

}  // namespace fifteen::test
