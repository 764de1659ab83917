#include "common/words/coach_words.hpp"
#include "engine/coach/coach.hpp"
#include "hosts/cli/input.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

struct Advised {
    Board board;
    std::optional<MethodChoice> method;
    coach::Position position;
    std::optional<coach::Hint> hint;
    std::string text;
};

Record hint_record(const Call& call, const Game& game, const Advised& advised) {
    const coach::Position& position = advised.position;
    Record record = board_record(advised.board, game.goal);
    record.add("shortest", position.distance.exact())
        .add("lower", position.distance.lower)
        .add("upper", position.distance.upper);
    add_method(record, advised.method)
        .add("stage", position.group ? std::optional(position.group->tiles) : std::nullopt);
    record.add("stage_left", position.stage_left);
    if (const auto& hint = advised.hint) {
        record.add("tile", hint->tile)
            .add("letter", notation::write_letters(advised.board, {&hint->tile, 1}, letters_of(call)));
        record.add("advice", coach::advice_names[hint->advice]).add("path", hint->path);
    } else {
        record.nulls({"tile", "letter", "advice", "path"});
    }
    std::vector<Record> options;
    options.reserve(position.options.size());
    for (const coach::Option& option : position.options)
        options.push_back(grade_record(option.tile, option.grade, option.grade.mark()));
    return record.add("text", advised.text).add("options", options);
}

std::string hint_account(const Call& call, const Game& game, const Advised& advised) {
    const Words& words = call.words();
    const coach::Position& position = advised.position;
    auto rows = board_rows(call, game);
    if (!advised.hint) return columns(rows) + '\n' + advised.text;
    rows.push_back({words(MSG("Shortest:")), distance_text(words, position.distance)});
    if (advised.method && position.group && position.stage_left) {
        rows.push_back({words(MSG("Method:")), method_name(words, *advised.method)});
        rows.push_back({words(MSG("Stage:")), stage_name(words, *position.group) + ", " +
                                                  stage_left_text(words, *position.stage_left, advised.method->id)});
    }
    std::vector<std::vector<std::string>> options{{words(MSG("Tile")), words(MSG("Letter")), words(MSG("Cost")),
                                                   words(MSG("By the method")), words(MSG("Verdict"))}};
    const auto figure = [](std::optional<int> cost) { return cost ? '+' + std::to_string(*cost) : "?"; };
    for (const auto& [tile, grade] : position.options)
        options.push_back({std::to_string(number(tile)),
                           notation::write_letters(advised.board, {&tile, 1}, letters_of(call)), figure(grade.cost),
                           advised.method ? figure(grade.method_cost) : "-", mark_name(words, grade.mark())});
    return columns(rows) + "\n\n" + advised.text + "\n\n" + columns(options);
}

Reply hint_reply(Call& call, const Game& game, coach::Advice advice) {
    const Board board = game.board();
    const MethodChoice choice = method_for(call, game);
    if (!reaches(board, game.goal))
        return unsolvable_reply(
            call, board, game.goal,
            Record().nulls({"shortest", "stage", "stage_left", "tile"}).add("options", std::vector<Record>{}));
    const coach::Coach coach(solver_for(call, board.size()), game.goal, choice);
    coach.ponder(board, {}, budget_of(call).value_or(optimal::default_budget));
    const auto last_move = game.moves.empty() ? std::nullopt : std::optional(game.moves.back().tile);
    Advised advised{board, coach.method() ? std::optional(coach.method()->choice()) : std::nullopt,
                    coach.position(board), coach.hint(board, advice, last_move)};
    advised.text = advised.hint
                       ? hint_text(call.words(), *advised.hint)
                       : call.words()(board == game.goal ? MSG("The board is solved.")
                                                         : MSG("No path was found in time. --budget searches longer."));
    if (call.json()) return {hint_record(call, game, advised).line()};
    return {call.has("--batch") ? to_string(board) + '\t' + advised.text : hint_account(call, game, advised)};
}

Exit hint_input(Call& call) {
    const coach::Advice advice = call.choice("--advice", coach::advice_names).value_or(coach::Advice::Method);
    return answer_input(call, [&](const Game& game) { return hint_reply(call, game, advice); });
}

}  // namespace

Command hint_command() {
    return {"hint",
            MSG("Advise the next move and grade each option"),
            {parameter::input,
             {"--advice", "A", MSG("Whose advice: method (the default) or shortest")},
             parameter::batch,
             parameter::size,
             parameter::goal,
             parameter::method,
             parameter::sideways,
             parameter::moves,
             parameter::after,
             parameter::blank_moves,
             parameter::budget,
             parameter::threads,
             parameter::small_tables},
            hint_input};
}

}  // namespace fifteen::cli
