#include "hosts/cli/input.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>

#include "common/words/coach_words.hpp"
#include "common/words/notation_words.hpp"
#include "common/words/solvability_words.hpp"
#include "engine/method/method.hpp"
#include "notation/line_reader.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

/// `source` is the file or the option that was read.
Refusal read_refusal(const Call& call, const notation::ReadError& error, std::string_view source = {}) {
    std::string message = describe(call.words(), error, Audience::CommandLine);
    if (!source.empty()) message = notation::printable(source) + ": " + message;
    return Refusal(message, notation::fault_names[error.fault]);
}

template <class T>
T accepted(const Call& call, notation::Read<T> read, std::string_view source = {}) {
    if (!read) throw read_refusal(call, read.error(), source);
    return std::move(*read);
}

bool names_a_file(const std::string& argument) {
    std::error_code error;
    return std::filesystem::exists(argument, error) || error == std::errc::permission_denied;
}

/// Text that is no board, and looks like `game.txt` or `~/saves/one`, was surely meant as a file.
bool looks_like_path(std::string_view argument) {
    const auto letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0 || c < 0; };
    const auto mark = argument.find_last_of("./");
    return mark != std::string_view::npos && mark + 1 < argument.size() && letter(argument[mark + 1]) &&
           argument.find_first_of("\n,[#") == std::string_view::npos && std::ranges::count(argument, ' ') < 3;
}

/// An argument is a file if one has that name, and otherwise the text itself.
template <class Reader>
auto read_argument(const Call& call, const std::string& argument, std::string_view option, Reader reader) {
    if (argument == "-") return accepted(call, reader(accepted(call, notation::read_bytes(call.in(), "-"))), option);
    if (names_a_file(argument)) return accepted(call, reader(accepted(call, notation::read_bytes(argument))), argument);
    auto read = reader(argument);
    if (!read && looks_like_path(argument))
        throw read_refusal(call, {.fault = notation::Fault::NoSuchFile, .text = notation::printable(argument)});
    return accepted(call, std::move(read), option);
}

/// The options that change a game, read once for a whole batch.
class GameOptions {
public:
    explicit GameOptions(const Call& call)
        : call_(&call), read_{call.size(), letters_of(call)}, after_(call.number("--after", 0, max_game_moves)) {
        const auto bytes_of = [&](std::string_view option) -> std::optional<std::string> {
            auto given = call.value(option);
            if (given == "-" && call.value("INPUT") == "-")
                throw Refusal(call.words()(MSG("INPUT and {0} cannot both be the standard input."), option));
            if (!given || goal_names.find(*given)) return given;
            if (*given == "-") return accepted(call, notation::read_bytes(call.in(), "-"));
            return names_a_file(*given) || looks_like_path(*given) ? accepted(call, notation::read_bytes(*given))
                                                                   : given;
        };
        goal_ = bytes_of("--goal");
        moves_ = bytes_of("--moves");
    }

    [[nodiscard]] notation::Read<Game> read(std::string_view bytes) const { return notation::read_game(bytes, read_); }

    [[nodiscard]] Game applied(Game game) const {
        if (goal_) game.goal = accepted(*call_, notation::read_goal(*goal_, game.start.size()), "--goal");
        if (moves_)
            game.moves = game_of(game.start,
                                 accepted(*call_, notation::read_moves(*moves_, game.start, read_.letters), "--moves"))
                             .moves;
        if (after_ > game.length())
            throw Refusal(
                call_->words()(MSG("--after is {0}, but the game has {1} {1:move|moves}."), *after_, game.length()));
        if (after_) game.moves.resize(*after_);
        return game;
    }

private:
    const Call* call_;
    notation::ReadOptions read_;
    std::optional<int> after_;
    std::optional<std::string> goal_;
    std::optional<std::string> moves_;
};

Reply answer_line(const Call& call, const GameOptions& options, const notation::LineReader::NumberedLine& line,
                  const std::function<Reply(const Game&)>& answer) {
    const auto bad_line = [&](const std::string& message, std::string_view kind) {
        return Reply{
            call.json() ? Record().add("error", message).add("kind", kind).add("line", line.number).line() : message,
            Exit::BadInput};
    };
    const auto game = line.text ? options.read(*line.text) : line.text.error();
    if (!game) {
        notation::ReadError error = game.error();
        error.place.line = line.number;
        const Refusal refusal = read_refusal(call, error);
        return bad_line(refusal.what(), refusal.kind);
    }
    try {
        return answer(options.applied(*game));
    } catch (const Refusal& refusal) {
        return bad_line(call.words()(MSG("Line {0}: {1}"), line.number, refusal.what()), refusal.kind);
    }
}

Exit answer_batch(Call& call, const std::function<Reply(const Game&)>& answer) {
    const GameOptions options(call);
    const std::string name = *call.value("INPUT");
    std::ifstream file;
    std::istringstream typed(name);
    std::istream* stream = name == "-" ? &call.in() : &typed;
    if (name != "-" &&
        (names_a_file(name) || looks_like_path(name) || name.find_first_of("0123456789") == std::string::npos)) {
        file.open(name, std::ios::binary);
        std::error_code ignored;
        if (!file || std::filesystem::is_directory(name, ignored)) accepted(call, notation::read_bytes(name));
        stream = &file;
    }
    notation::LineReader reader(*stream);
    return print_in_order(call, [&]() -> std::function<Reply()> {
        auto line = reader.next();
        if (!line) return {};
        return [&, taken = std::move(*line)] { return answer_line(call, options, taken, answer); };
    });
}

}  // namespace

namespace parameter {
constexpr Parameter input{"INPUT", "", MSG("A board or a game: text, a file, or - for the standard input"),
                          Parameter::Need::Required};
constexpr Parameter batch{"--batch", "", MSG("Read a board a line, and answer each in order")};
constexpr Parameter goal{"--goal", "G", MSG("standard, blank-first, spiral or a board")};
constexpr Parameter moves{"--moves", "TEXT", MSG("The game's moves: letters, tile numbers or a file")};
constexpr Parameter blank_moves{"--blank-moves", "", MSG("Letters are the blank's directions, not the tiles'")};
constexpr Parameter after{"--after", "N", MSG("Keep only the game's first N moves")};
constexpr Parameter method{"--method", "M", MSG("beginner, single, corner, pairs, rows, rows-box or fringe")};
constexpr Parameter sideways{"--sideways", "", MSG("Follow the method by columns")};
constexpr Parameter budget{"--budget", "SECONDS", MSG("Search no longer than this, then give bounds")};
}  // namespace parameter

Game input_game(Call& call) {
    const GameOptions options(call);
    return options.applied(
        read_argument(call, *call.value("INPUT"), {}, [&](std::string_view bytes) { return options.read(bytes); }));
}

Exit answer_input(Call& call, const std::function<Reply(const Game&)>& answer) {
    // A wrong option is refused once, before any line of a batch.
    static_cast<void>(call.choice("--method", method_names));
    static_cast<void>(call.threads());
    static_cast<void>(budget_of(call));
    if (call.has("--batch")) return answer_batch(call, answer);
    const Reply reply = answer(input_game(call));
    call.print(reply.text);
    return reply.exit;
}

notation::Letters letters_of(const Call& call) {
    return call.has("--blank-moves") ? notation::Letters::Blank : notation::Letters::Tile;
}

MethodChoice method_for(const Call& call, const Game& game) {
    MethodChoice choice = game.method.value_or(MethodChoice{});
    if (const auto id = call.choice("--method", method_names)) choice = {*id};
    if (call.has("--sideways")) choice.order = Order::Sideways;
    if (!call.has("--method") && !call.has("--sideways")) return choice;
    if (!game.goal.solved())
        throw Refusal(call.words()(MSG("Methods aim at the standard goal. Leave out the method or the goal.")),
                      "method-goal");
    if (const auto fitted = method::Method::of(choice, game.start.size()); !fitted)
        throw Refusal(too_large_text(call.words(), choice.id, game.start.size(), fitted.error()), "method-too-large");
    return choice;
}

std::optional<Duration> budget_of(const Call& call) {
    auto given = call.value("--budget");
    if (!given) return std::nullopt;
    std::ranges::replace(*given, ',', '.');
    constexpr double longest = 1e6;
    double seconds = 0;
    const auto [end, error] = std::from_chars(given->data(), given->data() + given->size(), seconds);
    if (error == std::errc{} && end == given->data() + given->size() && seconds >= 0 && seconds <= longest)
        return Duration(static_cast<Duration::rep>(seconds * 1000));
    throw Refusal(call.words()(MSG("--budget takes seconds, such as 2.5, not “{0}”."), notation::printable(*given)));
}

optimal::Solver& solver_for(Call& call, Size size) {
    if (call.has("--batch") && size == classic_size) call.wait_for_tables();
    return call.solver();
}

Record grade_record(Tile tile, const coach::Grade& grade, coach::Mark mark) {
    const auto verdict = grade.verdict();
    Record record;
    record.add("tile", tile).add("cost", grade.cost).add("method_cost", grade.method_cost);
    record.add("verdict", verdict ? std::optional(coach::verdict_names[*verdict]) : std::nullopt);
    return record.add("mark", coach::mark_names[mark]);
}

Record& add_method(Record& record, const std::optional<MethodChoice>& method) {
    if (!method) return record.nulls({"method", "order"});
    return record.add("method", method_names[method->id]).add("order", order_names[method->order]);
}

Record board_record(const Board& board, const Board& goal) {
    Record record;
    record.add("board", to_string(board)).add("size", notation::write_size(board.size()));
    return record.add("goal", notation::write_goal(goal)).add("solvable", reaches(board, goal));
}

std::vector<std::string_view> other_goal_names(const Board& board, const Board& goal) {
    std::vector<std::string_view> names;
    for (const NamedGoal other : other_goals(board, goal)) names.push_back(goal_names[other]);
    return names;
}

Reply unsolvable_reply(const Call& call, const Board& board, const Board& goal, const Record& fields) {
    const Words& words = call.words();
    const auto others = other_goal_names(board, goal);
    std::string account = solvability_title(words, board, goal) + ". " + solvability_reason(words, board, goal);
    for (const std::string_view other : others)
        account += '\n' + words(MSG("It does reach another goal: --goal {0}"), other);
    account += '\n' + mending_text(words, mending_swap(board, goal));
    if (!call.json() && call.has("--batch"))
        return {to_string(board) + '\t' + solvability_title(words, board, goal), Exit::Failed};
    if (!call.json()) return {columns(board_rows(call, {.start = board, .goal = goal})) + '\n' + account, Exit::Failed};
    Record record = board_record(board, goal);
    return {record.append(fields).add("other_goals", others).add("text", account).line(), Exit::Failed};
}

std::vector<std::vector<std::string>> board_rows(const Call& call, const Game& game) {
    const Words& words = call.words();
    std::string board = to_string(game.board());
    if (!game.moves.empty()) board += "  # " + words(MSG("after the game's {0} {0:move|moves}"), game.length());
    std::vector<std::vector<std::string>> rows{{words(MSG("Board:")), board}};
    if (!game.goal.solved()) rows.push_back({words(MSG("Goal:")), notation::write_goal(game.goal)});
    return rows;
}

}  // namespace fifteen::cli
