#include "base/embedded.hpp"
#include "engine/method/method.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "features/learn/step_run.hpp"

namespace fifteen::learn {
namespace {

/// `fault@line` of each problem that reading and then checking finds.
std::string faults_in(const std::string& toml) {
    Script script = read_script(toml, "mine.toml");
    if (script.lesson) script.problems = check_lesson(*script.lesson, test::lesson_figures());
    std::string faults;
    for (const ScriptProblem& problem : script.problems) {
        CHECK(problem.file == "mine.toml");
        faults += std::string(script_fault_names[problem.fault]) + "@" + std::to_string(problem.line);
    }
    return faults;
}

TEST_CASE("every lesson of the course is sound, in both languages, and has six steps or more") {
    const std::vector<Script>& scripts = course_scripts();
    REQUIRE(scripts.size() == embedded::lessons().size());
    CHECK(scripts.front().id == "first-moves");
    for (const Script& script : scripts) {
        for (const auto& problem :
             script.lesson ? check_lesson(*script.lesson, test::lesson_figures()) : script.problems)
            FAIL_CHECK(problem.file << ":" << problem.line << " " << script_fault_names[problem.fault]);
        REQUIRE(script.lesson);
        CHECK(script.file == script.id + ".toml");
        CHECK(script.steps >= 6);
        CHECK(script.lesson->chapter != Chapter::Own);
        for (const Step& step : script.lesson->steps)
            for (const Language language : Language::all()) CHECK(step.text.versions.contains(language));
    }
}

TEST_CASE("the manual's examples are sound") {
    const std::string manual = test::contents(test::source_folder() / "docs/lessons.md");
    const auto example = [&](const std::string& opening) {
        const std::size_t start = manual.find("```toml\n" + opening) + 8;
        return manual.substr(start, manual.find("```", start) - start);
    };
    CHECK(faults_in(example("format") + example("[[step]]") + example("[figures]")) == "");
}

TEST_CASE("a broken step is reported with its line and cause") {
    const std::string corner = "board = '1 2 0 3/. . . 4'\n";
    const std::vector<std::array<std::string, 3>> broken{
        {"explain", "board = ", "syntax@11"},
        {"explain", "bord = 'solved'", "unknown-key@11"},
        {"explain", "tries = 3", "unknown-key@11"},
        {"quiz", "", "unknown-value@8"},
        {"explain", "after = 'plain'", "missing-language@11"},
        {"explain", "after.en = 'a'\nafter.de = 'b'", "unknown-key@12"},
        {"explain", "after.en = 3", "needs-text@11"},
        {"explain", "after.en = 'a {nothing}'", "unknown-figure@11"},
        {"explain", "after.en = 'a {par'", "bad-placeholder@11"},
        {"explain", "after.en = '{par:a|b|c}'", "plural-forms@11"},
        {"explain", "size = '11x2'", "bad-size@11"},
        {"explain", "board = '1 2 3'", "pattern-shape@11"},
        {"explain", "board = '1 2 3 16'", "bad-tile@11"},
        {"explain", "board = '1 2 3 3'", "repeated-tile@11"},
        {"explain", "locked = [16]", "needs-number@11"},
        {"explain", "locked = 1", "needs-list@11"},
        {"explain", "figures.par = {of = 'moves'}", "repeated-id@11"},
        {"explain", "figures.a = {of = 'sum', parts = ['a', 1]}", "circular-figure@11"},
        {"explain", "figures.a = {of = 'sum', parts = ['b', 1]}", "unknown-figure@11"},
        {"explain", "figures.a = {of = 'ratio', parts = [1, 0]}", "divides-by-zero@11"},
        {"explain", "figures.a = {of = 'cases'}", "goal-too-large@11"},
        {"explain", "figures.a = {of = 'average', player = 'single', tiles = [3]}", "no-such-stage@11"},
        {"explain", "figures.a = {of = 'tile-distance', goal = '1 . . .'}", "needs-whole-goal@11"},
        {"explain", "setting = 'theme'", "unknown-value@11"},
        {"explore", "counts = 'laps'", "needs-other-key@11"},
        {"explore", "size = '2x2'\ntries = 11\ncounts = 'new-boards'", ""},
        {"explore", "size = '2x2'\ntries = 12\ncounts = 'new-boards'", "too-many-tries@6"},
        {"explore", "tries = 3\ncounts = 'first-moves'", "too-many-tries@6"},
        {"explore", "size = '3x2'\nlocked = [1, 2, 3]\ntries = 1\ncounts = 'up-and-down'", "too-many-tries@6"},
        {"explore", "size = '3x2'\nlocked = [2]\ntries = 1\ncounts = 'laps'", "too-many-tries@6"},
        {"task", "hint_while = 'always'", "needs-other-key@11"},
        {"task", "random = {traps = false}", "needs-other-key@11"},
        {"task", "board = '1 . . .'\ngoal = '1 2 . .'\nrandom = {away = [2]}", ""},
        {"task", "board = '1 . . .'\ngoal = '1 2 . .'\nrandom = {away = [1]}", "no-random-case@6"},
        {"demo", "moves = 'X'", "bad-moves@11"},
        {"demo", "moves = [15, 12]", "illegal-move@11"},
        {"demo", "moves = 'R'\nlocked = [15]", "illegal-move@11"},
        {"demo", corner + "goal = '1 2 3 4'\nmoves = 'L'", "misses-goal@13"},
        {"demo", "moves = 'R'\nmethod = 'single'", "key-conflict@11"},
        {"task", "", "already-done@6"},
        {"task", "rounds = 2", "needs-other-key@11"},
        {"task", "board = '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'", "unreachable@6"},
        {"task", corner + "goal = '. . . 15'\nmethod = 'single'\nlocked = [3]", "off-method@6"},
        {"task", "size = '5x5'\nrandom = true", "goal-too-large@6"},
        {"task", "size = '5x5'\ngoal = 'magic-square'", "no-magic-squares@12"},
        {"task", "goal = '1 . . .'\nrandom = {min_par = 22}", "no-random-case@6"},
        {"explore", "locked = [12, 15]", "no-move@6"},
        {"impossible", corner, "reachable@6"},
        {"number", "", "missing-key@6"},
        {"choice", "choice = [{text.en = 'a'}]", "list-length@11"},
        {"choice", "choice = [{text.en = 'a'}, {text.en = 'b'}]", "no-right-answer@6"},
        {"choice", "answer = 'least'\nchoice = [{text.en = 'a', figure = 'par'}, {text.en = 'b', figure = 'par'}]",
         "tied-answer@6"},
    };
    for (const auto& [kind, keys, fault] : broken) {
        CAPTURE(keys);
        CHECK(faults_in(test::script_with(kind, keys)) == fault);
    }
}

TEST_CASE("a broken file is refused as a whole") {
    CHECK(faults_in("") == "missing-key@1");
    CHECK(faults_in("format = 2\nnew_key = 1") == "newer-format@1");
    CHECK(faults_in("format = 1\nid = 'My lesson'") == "bad-id@2");
    CHECK(faults_in("format = 1\nid = 'a'\ntitle.en = 'T'") == "missing-language@3");
    CHECK(faults_in("\xff\xfe") == "syntax@1");
    CHECK(faults_in(std::string(max_lesson_bytes + 1, '#')) == "file-too-large@0");
    std::string deep;
    for (int level = 0; level < 200'000; ++level) deep += "a.";
    CHECK(faults_in(deep + "a = 1") == "too-deep@1");
    // TOML forbids a lone carriage return; that is the cause, however many keys it runs together.
    std::string old_line_ends;
    for (int key = 0; key < 100; ++key) old_line_ends += "a.k" + std::to_string(key) + " = 1\r";
    CHECK(faults_in(old_line_ends) == "syntax@1");
    // Neither a line's end nor a bracket in a string or a comment closes a level.
    for (const std::string_view after : {"", "']}',", R"("\"]}",)", R"("""]}"""", '\',)", "# ]} '"}) {
        std::string nested = "x = [\n";
        for (int line = 0; line < 120; ++line)
            nested.append("{" + deep.substr(0, 40) + "k = [").append(after).append("\n");
        CHECK(faults_in(nested) == "too-deep@4");
    }
    const std::string one = test::script_with("explain", "");
    CHECK(faults_in(one + one.substr(test::script_head.size())) == "repeated-id@13");
}

TEST_CASE("the fuzzer's seeds and finds are refused with a cause") {
    for (const auto& file : std::filesystem::directory_iterator(test::source_folder() / "tests/fuzz/seeds"))
        CHECK_FALSE(faults_in(test::contents(file)).empty());
}

TEST_CASE("a folder's sound scripts load beside its broken ones") {
    const test::TempFolder folder;
    CHECK(own_scripts(folder.path() / "none", {}).empty());
    CHECK(scripts_at(folder.path()).at(0).problems.at(0).fault == ScriptFault::NoScripts);
    CHECK(scripts_at(folder.path() / "none").at(0).problems.at(0).fault == ScriptFault::NoSuchFile);
    const std::string before = folder_stamp(folder.path());
    test::write(folder.path() / "a.toml", "format = 1\n[[");
    test::write(folder.path() / "b.toml", test::script_with("explain", ""));
    test::write(folder.path() / "c.toml", test::script_with("explain", ""));
    test::write(folder.path() / "d.toml", std::string(max_lesson_bytes + 1, '#'));
    test::write(folder.path() / ".b.toml", "an editor's draft");
    CHECK(folder_stamp(folder.path()) != before);
    const std::vector<Script> scripts = own_scripts(folder.path(), course_scripts());
    REQUIRE(scripts.size() == 4);
    CHECK(scripts[0].problems.at(0).line == 2);
    CHECK(scripts[1].lesson);
    CHECK(scripts[2].problems.at(0).fault == ScriptFault::RepeatedId);
    CHECK(scripts[3].problems.at(0).fault == ScriptFault::FileTooLarge);
}

struct RunningStep {
    RunningStep(const std::string& kind, const std::string& keys, Seed seed = Seed{1})
        : lesson(test::lesson_with(kind, keys)),
          made(*make_case(*lesson, lesson->steps[0], seed, test::lesson_figures())),
          run(lesson->steps[0], made.task.start) {
        run.set_case(made);
    }
    void slide(std::initializer_list<int> tiles) {
        for (const int tile : tiles) run.slide_to(run.board().cell_of(to_tile(tile)));
    }
    [[nodiscard]] std::string reply() const {
        return run.reply() != nullptr ? std::string(run.reply()->version(Language())) : "";
    }

    std::shared_ptr<const Lesson> lesson;
    StepCase made;
    StepRun run;
};

TEST_CASE("a task replies to the mistakes that its script names") {
    RunningStep step("task",
                     "board = '1 2 0 3/5 6 7 4'\ngoal = '1 2 3 4'\nlocked = [1, 2]\narrows = 'LU'\n"
                     "reply = [{tile = 2, text.en = 'locked'}, {board = '1 2 7 3', text.en = 'seven'},"
                     " {over_par = 0, text.en = 'long'}]");
    step.slide({2});
    CHECK(step.reply() == "locked");
    CHECK(step.run.refused() == to_tile(2));
    step.slide({7});
    CHECK(step.reply() == "seven");
    CHECK(step.run.arrows().empty());
    step.slide({7, 3});
    CHECK(step.reply() == "long");
    step.slide({4});
    CHECK(step.reply().empty());
    CHECK(step.run.rank() == Rank::Good);
    step.run.restart();
    step.slide({3});
    CHECK(step.run.arrows() == test::tiles({4}));
    step.slide({4});
    CHECK(step.run.rank() == Rank::Par);
}

TEST_CASE("random cases are fresh, keep to their limits, and come in both classes on request") {
    std::set<Board> boards;
    std::set<std::int64_t> answers;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const RunningStep task("task", "goal = '1 2 3 4'\nlocked = [1, 2]\nrandom = {min_par = 5, max_par = 8}",
                               Seed{seed});
        CHECK(ParRange{5, 8}.contains(*task.made.task.par));
        boards.insert(task.made.task.start);
        const RunningStep judged("number", "random = {class = 'either'}\nanswer = 'solvable'", Seed{seed});
        answers.insert(judged.made.right.at(0));
    }
    CHECK(boards.size() == 20);
    CHECK(answers == std::set<std::int64_t>{0, 1});
}

TEST_CASE("the recipe earns the top rank by either set-up, even where that is longer than par") {
    const method::Pair& pair = *method::Method::of({MethodId::Beginner})->stage_with(to_tile(3))->pair();
    int over_par = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        for (const method::SetUpId set_up : method::set_up_names.values()) {
            RunningStep step("task", "goal = '1 2 3 4'\nlocked = [1, 2]\nrandom = true\nmethod = 'beginner'",
                             Seed{seed});
            while (!step.run.done() && step.run.attempt().moves() < 100)
                step.slide({number(pair.moves(step.run.board(), set_up).at(0))});
            CAPTURE(step.made.task.start);
            CHECK(step.run.rank() == Rank::Par);
            over_par += step.run.attempt().moves() > *step.made.task.par ? 1 : 0;
        }
    }
    CHECK(over_par > 0);
}

TEST_CASE("the impossible task passes after honest trying") {
    RunningStep step("impossible", "board = '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'\ntries = 4");
    step.slide({14, 11, 12});
    CHECK_FALSE(step.run.done());
    step.slide({14});
    CHECK(step.run.done());
    CHECK_FALSE(step.run.rank());
}

TEST_CASE("a question's rank falls with each different wrong answer") {
    RunningStep step("tile", "board = '1 2 0 3/. . . 4'\ngoal = '1 2 3 4'\nanswer = 'good-move'\nhint.en = 'look'");
    step.run.answer(4);
    step.run.answer(4);
    CHECK(step.reply() == "look");
    step.run.answer(3);
    CHECK(step.run.rank() == Rank::Good);
    CHECK(mean_rank(std::array{3, 2}) == Rank::Par);
    CHECK(mean_rank(std::array{3, 2, 2}) == Rank::Good);
    CHECK_FALSE(lesson_rank(*step.lesson, {}));
    CHECK(lesson_rank(*step.lesson, {{"s", 2}}) == Rank::Good);
    CHECK_FALSE(lesson_rank(*step.lesson, {{"gone", 3}}));
}

}  // namespace
}  // namespace fifteen::learn
