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

Json hint_record(const Call& call, const Game& game, const Advised& advised) {
    const coach::Position& position = advised.position;
    Json record = board_record(advised.board, game.goal);
    record.update(distance_record(position.distance));
    record.update(method_record(advised.method));
    record["stage"] = position.group ? Json(position.group->tiles) : Json();
    record["stage_left"] = position.stage_left;
    for (const char* key : {"tile", "letter", "advice", "path", "plan"}) record[key] = nullptr;
    if (const auto& hint = advised.hint)
        record.update({{"tile", hint->tile},
                       {"letter", notation::write_letters(advised.board, {&hint->tile, 1}, call.options().letters())},
                       {"advice", coach::advice_names[hint->advice]},
                       {"path", hint->path},
                       {"plan", plan_record(call.words(), hint->plan)}});
    record.update({{"text", advised.text}, {"options", Json::array()}});
    for (const auto& [tile, grade] : position.options)
        record["options"].push_back(grade_record(tile, grade, grade.mark()));
    return record;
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
    Table options{{words(MSG("Tile")), words(MSG("Letter")), words(MSG("Cost")), words(MSG("By the method")),
                   words(MSG("Verdict"))}};
    const auto figure = [](std::optional<int> cost) { return cost ? '+' + std::to_string(*cost) : "?"; };
    for (const auto& [tile, grade] : position.options)
        options.push_back(
            {std::to_string(number(tile)), notation::write_letters(advised.board, {&tile, 1}, call.options().letters()),
             figure(grade.cost), advised.method ? figure(grade.method_cost) : "-", mark_name(words, grade.mark())});
    return columns(rows) + "\n\n" + advised.text + "\n\n" + columns(options);
}

Reply hint_reply(Call& call, const Game& game) {
    const Board board = game.board();
    const MethodChoice choice = method_for(call, game);
    if (!reaches(board, game.goal))
        return unsolvable_reply(call, board, game.goal,
                                {{"shortest", nullptr},
                                 {"stage", nullptr},
                                 {"stage_left", nullptr},
                                 {"tile", nullptr},
                                 {"plan", nullptr},
                                 {"options", Json::array()}});
    const auto coach = coach_for(call, game, choice).along(game.start, game.path());
    const Duration budget = call.options().budget.value_or(optimal::default_budget);
    const auto began = std::chrono::steady_clock::now();
    if (coach.improve(board, game, budget).exact())
        coach.ponder(board, {}, budget - std::chrono::floor<Duration>(std::chrono::steady_clock::now() - began));
    const coach::Advice advice = call.options().advice.value_or(coach::Advice::Method);
    if (advice == coach::Advice::Shortest || !coach.method()) coach.choose_hint_path(board);
    const auto last_move = game.moves.empty() ? std::nullopt : std::optional(game.moves.back().tile);
    Advised advised{board, coach.method() ? std::optional(coach.method_choice()) : std::nullopt,
                    coach.position(board, last_move), coach.hint(board, advice, last_move)};
    advised.text = advised.hint
                       ? hint_text(call.words(), *advised.hint)
                       : call.words()(board == game.goal ? MSG("The board is solved.")
                                                         : MSG("No path was found in time. --budget searches longer."));
    if (call.json()) return {json_line(hint_record(call, game, advised))};
    return {call.options().batch ? to_string(board) + '\t' + advised.text : hint_account(call, game, advised)};
}

}  // namespace

Exit run_hint(Call& call) { return answer_input(call, hint_reply); }

}  // namespace fifteen::cli
