#include "hosts/cli/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <limits>

#include "base/number.hpp"
#include "common/words/coach_words.hpp"
#include "engine/coach/study.hpp"

namespace fifteen::cli {
namespace {

template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    const auto value = parse_number<Number>(text);
    return value && *value >= least && *value <= most ? value : std::nullopt;
}

/// Turns the text into the number that CLI11 stores, or throws a Refusal. Of a repeated option it sees the last value.
CLI::Validator validator(const std::function<std::uint64_t(const std::string&)>& to_number) {
    const auto convert = [to_number](std::string& text) {
        text = std::to_string(to_number(text));
        return std::string();
    };
    return CLI::Validator(convert, "").application_index(0);
}

CLI::Validator one_of(const Options& options, const std::string& name, const std::vector<std::string_view>& names) {
    return validator([=, &options](const std::string& text) {
        if (const auto found = std::ranges::find(names, text); found != names.end()) return found - names.begin();
        throw Refusal(options.words()(MSG("{0} takes one of {1}, not “{2}”."), name,
                                      fmt::to_string(fmt::join(names, ", ")), notation::printable(text)));
    });
}

Parameter flag(const std::string& name, Message<> help, bool Options::* member) {
    // At once, so that `--json` also holds for a refusal of the other arguments.
    return {name, "", help,
            [=](CLI::App& app, Options& options) { return app.add_flag(name, options.*member)->trigger_on_parse(); }};
}

template <class Enum, std::size_t N>
Parameter choice_option(const std::string& name, const std::string& value, Message<> help,
                        std::optional<Enum> Options::* member, const Names<Enum, N>& names) {
    return {name, value, help, [=](CLI::App& app, Options& options) {
                return app.add_option(name, options.*member)
                    ->transform(one_of(options, name, {names.names.begin(), names.names.end()}));
            }};
}

template <class T>
Parameter number_option(const std::string& name, const std::string& value, Message<> help,
                        std::optional<T> Options::* member, std::uint64_t least, std::uint64_t most) {
    return {
        name, value, help, [=](CLI::App& app, Options& options) {
            const auto in_range = [=, &options](const std::string& text) {
                if (const auto read = number_within(text, least, most)) return *read;
                throw Refusal(options.words()(MSG("{0} takes a whole number from {1} to {2}, not “{3}”."), name,
                                              std::to_string(least), std::to_string(most), notation::printable(text)));
            };
            return app.add_option(name, options.*member)->transform(validator(in_range));
        }};
}

Parameter text_option(const std::string& name, const std::string& value, Message<> help,
                      void (*set)(Options&, const std::string&)) {
    return {name, value, help, [=](CLI::App& app, Options& options) {
                return app.add_option_function<std::string>(
                    name, [set, &options](const std::string& text) { set(options, text); });
            }};
}

/// A board typed without quotes arrives in pieces, which are joined.
Parameter operand(const std::string& name, Message<> help) {
    return {name, "", help, [=](CLI::App& app, Options& options) {
                const CLI::callback_t join = [&options](const CLI::results_t& pieces) {
                    options.operand = fmt::to_string(fmt::join(pieces, " "));
                    return true;
                };
                // With no limit on their number, CLI11 would take `[1,2,3,0]` for a list of its own.
                constexpr int most_pieces = 1'000'000;
                return app.add_option(name, join)->expected(most_pieces)->take_all();
            }};
}

Parameter required(Parameter parameter) {
    parameter.required = true;
    return parameter;
}

void set_size(Options& options, const std::string& text) {
    options.size = value_or_refuse(options.words(), notation::read_size(text), "--size");
}

void set_method(Options& options, const std::string& text) {
    options.method = method_from(text);
    if (options.method) return;
    const Words words = options.words();
    if (text.find_first_of("0123456789") != std::string::npos)
        throw Refusal("--method: " + describe(words, GroupList::read(text).error()));
    throw Refusal(words(MSG("--method takes one of {0}, or a list of groups, not “{1}”."),
                        fmt::to_string(fmt::join(method_names.names, ", ")), notation::printable(text)));
}

void set_budget(Options& options, const std::string& text) {
    std::string decimal = text;
    std::ranges::replace(decimal, ',', '.');
    const auto seconds = number_within(decimal, 0.0, 1e6);
    if (!seconds)
        throw Refusal(
            options.words()(MSG("--budget takes seconds, such as 2.5, not “{0}”."), notation::printable(decimal)));
    options.budget = Duration(static_cast<Duration::rep>(*seconds * 1000));
}

Parameter seed_option(Message<> help) {
    return number_option("--seed", "S", help, &Options::seed, 0, std::numeric_limits<std::uint64_t>::max());
}
Parameter count_option(Message<> help, int most) {
    return number_option("--count", "N", help, &Options::count, 1, most);
}
Parameter sheet_option() {
    return text_option("--sheet", "FILE.html", MSG("Also write the steps as a page to print"),
                       [](Options& options, const std::string& text) { options.sheet = text; });
}
Parameter threads_option(Message<> help) { return number_option("--threads", "N", help, &Options::threads, 1, 256); }

Command bench_command(const Parameter& size, const Parameter& budget, const Parameter& small_tables) {
    return {"bench",
            MSG("Measure the solver and the coach"),
            run_bench,
            {operand("FILE", MSG("Solve these boards, one a line; in a table, the first column that is a board")),
             choice_option("--work", "random|coach", MSG("Only random boards, or only the coach along whole games"),
                           &Options::work, bench_work_names),
             count_option(MSG("How many random boards (1,000) or games (100)"), 100'000),
             seed_option(MSG("Deal from this seed instead of 1")),
             threads_option(MSG("Threads on each board (1); the coach always uses one")),
             flag("--boards", MSG("Print the boards instead, to give another solver the same work"), &Options::boards),
             size, budget, small_tables}};
}

}  // namespace

std::vector<Parameter> common_parameters() {
    const auto add_language = [](CLI::App& app, Options& options) {
        const auto set = [&options](std::size_t position) { options.language = Language::all()[position]; };
        return app.add_option_function<std::size_t>("--lang", set)
            ->transform(one_of(options, "--lang", Language::codes()));
    };
    return {
        flag("--json", MSG("Print one JSON object a line"), &Options::json),
        {"--lang", fmt::to_string(fmt::join(Language::codes(), "|")), MSG("The language; by default the system's"),
         add_language},
        {"--help", "", MSG("Print this help"), [](CLI::App& app, Options&) { return app.set_help_flag("-h,--help"); }},
        flag("--version", MSG("Print the version"), &Options::version)};
}

std::vector<Command> commands() {
    const auto input = required(operand("INPUT", MSG("A board or a game: text, a file, or - for the standard input")));
    const auto batch = flag("--batch", MSG("Read a board a line, and answer each in order"), &Options::batch);
    const auto size = text_option("--size", "WxH", MSG("The board's width and height, such as 5x3"), set_size);
    const auto goal = text_option("--goal", "G", MSG("standard, blank-first, spiral or a board"),
                                  [](Options& options, const std::string& text) { options.goal = text; });
    const auto moves = text_option("--moves", "TEXT", MSG("The game's moves: letters, tile numbers or a file"),
                                   [](Options& options, const std::string& text) { options.moves = text; });
    const auto pick = number_option("--pick", "N", MSG("Take solve N of a timer's list or a link"), &Options::pick, 1,
                                    max_game_moves);
    const auto after =
        number_option("--after", "N", MSG("Keep only the game's first N moves"), &Options::after, 0, max_game_moves);
    const auto blank_moves =
        flag("--blank-moves", MSG("Letters are the blank's directions, not the tiles'"), &Options::blank_moves);
    const auto method = text_option(
        "--method", "M",
        MSG("basic, beginner, single, corner, free, pairs, rows, rows-box, fringe, or groups: “1 2; 3 4; …”"),
        set_method);
    const auto sideways = flag("--sideways", MSG("Follow the method by columns"), &Options::sideways);
    const auto advice = choice_option("--advice", "A", MSG("Whose advice: method (the default) or shortest"),
                                      &Options::advice, coach::advice_names);
    const auto budget = text_option("--budget", "SECONDS",
                                    MSG("Search no longer than this, then give the best path found"), set_budget);
    const auto threads = threads_option(MSG("How many threads to use"));
    const auto small_tables =
        flag("--small-tables", MSG("Neither build nor load the large tables"), &Options::small_tables);
    const auto level =
        choice_option("--level", "L", MSG("novice, easy, hard, expert or master"), &Options::level, level_names);
    const auto ladder =
        flag("--ladder", MSG("Compare the ladder's rungs; with no level, on easy, hard and master"), &Options::ladder);
    const auto seed = seed_option(MSG("A number that gives the same deals everywhere"));
    const auto deals = [](int most) { return count_option(MSG("How many deals"), most); };
    return {
        {"open",
         MSG("Open a board, a game or a lesson in the app"),
         run_open,
         {input, size, goal, moves, after, pick, blank_moves, method, sideways}},
        {"check",
         MSG("Say whether a board can be solved, and why"),
         run_check,
         {input, batch, size, goal, moves, after, pick, blank_moves, threads}},
        {"solve",
         MSG("Find the shortest solution, or a method's"),
         run_solve,
         {input, batch, sheet_option(), size, goal, method, sideways, moves, after, pick, blank_moves, budget, threads,
          small_tables}},
        {"hint",
         MSG("Advise the next move and grade each option"),
         run_hint,
         {input, advice, batch, size, goal, method, sideways, moves, after, pick, blank_moves, budget, threads,
          small_tables}},
        {"review",
         MSG("Grade every move of a game"),
         run_review,
         {input, moves, after, pick, blank_moves, batch, size, goal, method, sideways, budget, threads, small_tables}},
        {"deal",
         MSG("Deal boards with their move limits"),
         run_deal,
         {required(level), seed, deals(std::numeric_limits<int>::max()), size, budget, threads, small_tables}},
        {"study",
         MSG("Play nine strategies over the same deals, and compare them"),
         run_study,
         {level, ladder, seed, deals(coach::max_study_deals), threads, small_tables}},
        {"lessons check",
         MSG("Prove that lesson scripts work"),
         run_lessons_check,
         {operand("PATH", MSG("A script or a folder; by default the course and your own lessons")), small_tables}},
        {"export",
         MSG("Print your stored games and progress"),
         run_export,
         {flag("--csv", MSG("A line for each game; --json gives everything"), &Options::csv)}},
        {"restore",
         MSG("Add a backup to your stored data"),
         run_restore,
         {required(operand("FILE", MSG("A backup, or a damaged database that was set aside")))}},
        {"tables", MSG("Build the solver's large tables, or check them, and say where they are"), run_tables, {size}},
        bench_command(size, budget, small_tables)};
}

}  // namespace fifteen::cli
