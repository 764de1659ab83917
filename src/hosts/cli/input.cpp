#include "hosts/cli/input.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "common/words/coach_words.hpp"
#include "common/words/notation_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/solvability_words.hpp"
#include "engine/coach/turned.hpp"
#include "notation/line_reader.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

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

/// The options that change a game, read once for a whole batch.
class GameOptions {
public:
    explicit GameOptions(const Call& call)
        : call_(&call),
          read_{call.options().size, call.options().letters(), call.options().pick},
          goal_(bytes_of("--goal", call.options().goal)),
          moves_(bytes_of("--moves", call.options().moves)) {}

    [[nodiscard]] notation::Read<notation::Reading> read(std::string_view bytes) const {
        return notation::read_game(bytes, read_);
    }

    [[nodiscard]] Game applied(Game game) const {
        if (goal_)
            game.goal = value_or_refuse(call_->words(), notation::read_goal(*goal_, game.start.size()), "--goal");
        if (moves_)
            game.moves = game_of(game.start,
                                 value_or_refuse(call_->words(),
                                                 notation::read_moves(*moves_, game.start, read_.letters), "--moves"))
                             .moves;
        const auto after = call_->options().after;
        if (after > game.length())
            throw Refusal(
                call_->words()(MSG("--after is {0}, but the game has {1} {1:move|moves}."), *after, game.length()));
        if (after) game.moves.resize(*after);
        return game;
    }

private:
    [[nodiscard]] std::optional<std::string> bytes_of(std::string_view option,
                                                      const std::optional<std::string>& given) const {
        if (given == "-" && call_->options().operand == "-")
            throw Refusal(call_->words()(MSG("INPUT and {0} cannot both be the standard input."), option));
        if (!given || goal_names.find(*given)) return given;
        return *given == "-" || names_a_file(*given) || looks_like_path(*given) ? call_->read_file(*given) : given;
    }

    const Call* call_;
    notation::ReadOptions read_;
    std::optional<std::string> goal_;
    std::optional<std::string> moves_;
};

/// Sets a line's first number off from its board while those numbers count the lines, from 0 or 1. On a line
/// alone, it could as well be a tile that was typed twice.
class RecordNumbers {
public:
    [[nodiscard]] std::optional<std::string> set_off(const std::string& line) {
        std::istringstream numbers(line);
        int number = -1;
        if (!(numbers >> number) || numbers.eof()) return std::nullopt;
        if (first_ && number == 0) next_ = 0;
        first_ = false;
        next_ = next_ >= 0 && number == next_ ? next_ + 1 : -1;
        if (next_ < 0) return std::nullopt;
        return std::string(line).replace(static_cast<std::size_t>(numbers.tellg()), 1, " | ");
    }

private:
    bool first_ = true;
    /// Negative once a line has broken the count.
    int next_ = 1;
};

Reply answer_line(Call& call, const GameOptions& options, const notation::LineReader::NumberedLine& line,
                  const std::optional<std::string>& as_record, Answer answer) {
    const auto bad_line = [&](const Refusal& refusal) {
        Json record = refusal.record();
        record["line"] = line.number;
        return Reply{call.json() ? json_line(record) : refusal.what(), Exit::BadInput};
    };
    auto game = line.text ? options.read(*line.text) : line.text.error();
    if (auto record = !game && as_record ? options.read(*as_record) : game) game = std::move(record);
    if (!game) {
        notation::ReadError error = game.error();
        error.place.line = line.number;
        return bad_line(read_refusal(call.words(), error));
    }
    try {
        Reply reply = answer(call, options.applied(game->game));
        if (!game->remarks.empty())
            reply.remark = call.words()(MSG("Line {0}: {1}"), line.number, describe(call.words(), game->remarks));
        return reply;
    } catch (const Refusal& refusal) {
        return bad_line(Refusal(call.words()(MSG("Line {0}: {1}"), line.number, refusal.what()), refusal.kind));
    }
}

Exit answer_batch(Call& call, Answer answer) {
    const GameOptions options(call);
    const std::string name = *call.options().operand;
    std::ifstream file;
    std::istringstream typed(name);
    std::istream* stream = name == "-" ? &call.in() : &typed;
    if (name != "-" &&
        (names_a_file(name) || looks_like_path(name) || name.find_first_of("0123456789") == std::string::npos)) {
        file.open(std::filesystem::path(name), std::ios::binary);
        std::error_code ignored;
        if (!file || std::filesystem::is_directory(name, ignored))
            value_or_refuse(call.words(), notation::read_bytes(name));
        stream = &file;
    }
    notation::LineReader reader(*stream);
    RecordNumbers numbers;
    return print_in_order(call, [&]() -> std::function<Reply()> {
        auto line = reader.next();
        if (!line) return {};
        auto as_record = line->text ? numbers.set_off(*line->text) : std::nullopt;
        return [&, taken = std::move(*line), record = std::move(as_record)] {
            return answer_line(call, options, taken, record, answer);
        };
    });
}

}  // namespace

Game input_game(Call& call) {
    const GameOptions options(call);
    const std::string& input = *call.options().operand;
    const bool is_file = input != "-" && names_a_file(input);
    const bool is_text = input != "-" && !is_file;
    const auto game = options.read(is_text ? input : call.read_file(input));
    if (!game && is_text && looks_like_path(input))
        throw read_refusal(call.words(), {.fault = notation::Fault::NoSuchFile, .text = notation::printable(input)});
    const notation::Reading reading = value_or_refuse(call.words(), game, is_file ? input : "");
    if (!reading.remarks.empty()) call.warn(describe(call.words(), reading.remarks));
    return options.applied(reading.game);
}

Exit answer_input(Call& call, Answer answer) {
    if (call.options().batch) return answer_batch(call, answer);
    const Reply reply = answer(call, input_game(call));
    call.print(reply.text);
    return reply.exit;
}

MethodChoice method_for(const Call& call, const Game& game) {
    MethodChoice choice = game.method.value_or(MethodChoice{});
    if (call.options().method) choice = *call.options().method;
    if (call.options().sideways && choice.own())
        throw Refusal(call.words()(MSG("A list of groups gives its own order. Leave out --sideways.")));
    if (call.options().sideways) choice.order = Order::Sideways;
    if (!call.options().asks_for_method()) return choice;
    if (!Turning::to_standard(game.goal))
        throw Refusal(
            call.words()(MSG("Methods need a goal whose blank is in a corner. Leave out the method or the goal.")),
            "method-goal");
    if (const auto fitted = coach::method_serving(game.goal, choice); !fitted) {
        constexpr auto codes = named<method::Misfit::Cause>("method-too-large", "method-stuck", "method-tile");
        throw Refusal(too_large_text(call.words(), choice.id, game.start.size(), fitted.error()),
                      codes[fitted.error().cause]);
    }
    return choice;
}

coach::Coach coach_for(Call& call, const Game& game, MethodChoice choice) {
    const optimal::Solver& solver = solver_for(call, game.start.size());
    if (game.goal.solved() || game.method || call.options().asks_for_method()) return {solver, game.goal, choice};
    return {solver, game.goal};
}

optimal::Solver& solver_for(Call& call, Size size) {
    if (call.options().batch) call.wait_for_tables(size);
    return call.solver();
}

Json grade_record(Tile tile, const coach::Grade& grade, coach::Mark mark) {
    return {{"tile", tile},
            {"cost", grade.cost},
            {"method_cost", grade.method_cost},
            {"verdict", coach::verdict_names[grade.verdict()]},
            {"mark", coach::mark_names[mark]}};
}

Json plan_record(const Words& words, const coach::Plan& plan) {
    Json phrases = Json::array();
    for (const coach::Phrase& phrase : plan)
        phrases.push_back({{"kind", coach::phrase_names[phrase.kind]},
                           {"tiles", phrase.moves},
                           {"aim", phrase.aim ? Json(to_string(*phrase.aim)) : Json()},
                           {"text", phrase_text(words, phrase)}});
    return phrases;
}

Json distance_record(const coach::Distance& distance) {
    return {{"shortest", distance.exact()}, {"lower", distance.lower}, {"upper", distance.upper}};
}

Json method_record(const std::optional<MethodChoice>& method) {
    if (!method) return {{"method", nullptr}, {"order", nullptr}};
    return {{"method", to_string(*method)}, {"order", order_names[method->order]}};
}

Json board_record(const Board& board, const Board& goal) {
    return {{"board", to_string(board)},
            {"size", notation::write_size(board.size())},
            {"goal", notation::write_goal(goal)},
            {"solvable", reaches(board, goal)}};
}

std::string solvability_account(const Words& words, const Board& board, const Board& goal) {
    return solvability_title(words, board, goal) + ". " + solvability_reason(words, board, goal);
}

std::vector<std::string_view> other_goal_names(const Board& board, const Board& goal) {
    std::vector<std::string_view> names;
    for (const NamedGoal other : other_goals(board, goal)) names.push_back(goal_names[other]);
    return names;
}

Reply unsolvable_reply(const Call& call, const Board& board, const Board& goal, const Json& fields) {
    const Words& words = call.words();
    const auto others = other_goal_names(board, goal);
    std::string account = solvability_account(words, board, goal);
    for (const std::string_view other : others)
        account += '\n' + words(MSG("It does reach another goal: --goal {0}"), other);
    account += '\n' + mending_text(words, mending_swap(board, goal));
    if (!call.json() && call.options().batch)
        return {to_string(board) + '\t' + solvability_title(words, board, goal), Exit::Failed};
    if (!call.json()) return {columns(board_rows(call, {.start = board, .goal = goal})) + '\n' + account, Exit::Failed};
    Json record = board_record(board, goal);
    record.update(fields);
    record.update({{"other_goals", others}, {"text", account}});
    return {json_line(record), Exit::Failed};
}

Table board_rows(const Call& call, const Game& game) {
    const Words& words = call.words();
    std::string board = to_string(game.board());
    if (!game.moves.empty()) board += "  # " + words(MSG("after the game's {0} {0:move|moves}"), game.length());
    Table rows{{words(MSG("Board:")), board}};
    if (!game.goal.solved()) rows.push_back({words(MSG("Goal:")), notation::write_goal(game.goal)});
    return rows;
}

}  // namespace fifteen::cli
