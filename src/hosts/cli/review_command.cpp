#include "common/words/coach_words.hpp"
#include "engine/coach/outlook.hpp"
#include "hosts/cli/input.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

Record review_record(const Words& words, const Game& game, const coach::Review& review) {
    Record record = board_record(game.start, game.goal);
    add_method(record, review.method)
        .add("moves", review.length())
        .add("finished", game.finished())
        .add("help", help_names[game.help]);
    record.add("shortest", review.shortest.exact())
        .add("lower", review.shortest.lower)
        .add("upper", review.shortest.upper);
    record.add("remaining", review.remaining().exact());
    if (review.balance)
        record.add("method_price", review.balance->method_price).add("slip_loss", review.balance->slip_loss);
    else
        record.nulls({"method_price", "slip_loss"});

    std::vector<Record> stages;
    for (const Split& split : review.splits) {
        Record& stage = stages.emplace_back();
        stage.add("group", split.group.tiles).add("moves", split.moves);
        stage.add("par", split.state == SplitState::Ahead ? std::nullopt : std::optional(split.par));
        stage.add("slips", review.balance ? std::optional(split.slips) : std::nullopt)
            .add("state", split_state_names[split.state]);
    }
    std::vector<Record> moments;
    for (const coach::Moment& moment : coach::costliest_moments(review))
        moments.push_back(Record()
                              .add("move", moment.first + 1)
                              .add("length", moment.length)
                              .add("loss", moment.loss)
                              .add("lesson", moment.lesson)
                              .add("text", step_text(words, review.steps[moment.telling])));
    std::vector<Record> steps;
    steps.reserve(review.steps.size());
    for (const coach::GradedMove& step : review.steps)
        steps.push_back(grade_record(step.tile, step.grade, step.mark()));
    return record.add("stages", stages).add("moments", moments).add("steps", steps);
}

std::string splits_table(const Words& words, const coach::Review& review) {
    std::vector<std::vector<std::string>> rows{
        {words(MSG("Stage")), words(MSG("Moves")), words(MSG("Par")), words(MSG("Slips"))}};
    for (const Split& split : review.splits) {
        if (split.state == SplitState::Ahead) continue;
        rows.push_back({stage_name(words, split.group), std::to_string(split.moves), std::to_string(split.par),
                        review.balance ? std::to_string(split.slips) : "?"});
        if (split.state == SplitState::Current) rows.back().push_back(words(MSG("unfinished")));
    }
    return columns(rows);
}

std::string review_account(const Call& call, const Game& game, const coach::Review& review) {
    const Words& words = call.words();
    auto rows = board_rows(call, {.start = game.start, .goal = game.goal});
    if (review.method) rows.push_back({words(MSG("Method:")), method_name(words, *review.method)});
    std::string account = columns(rows) + "\n\n" + review_headline(words, review);
    if (game.moves.empty()) return account + '\n' + words(MSG("There are no moves to review. Give them with --moves."));
    if (review.method) account += "\n\n" + splits_table(words, review);
    const auto moments = coach::costliest_moments(review);
    if (!moments.empty()) account += '\n';
    for (const coach::Moment& moment : moments)
        account += '\n' + words(MSG("{0} (+{1}): {2}"), moment_title(words, moment), moment.loss,
                                step_text(words, review.steps[moment.telling]));
    if (const auto followed = review.method ? coach::followed_method(game, *review.method) : std::nullopt)
        account += "\n\n" + followed_text(words, *followed);
    const bool classic = review.method && game.start.size() == classic_size;
    if (const auto focus =
            coach::next_focus(review, classic ? coach::deal_costs(game.start) : std::vector<coach::DealCost>{}))
        account += "\n\n" + focus_text(words, *focus);
    return account;
}

Reply review_reply(Call& call, const Game& game) {
    const MethodChoice choice = method_for(call, game);
    if (!reaches(game.start, game.goal)) {
        Record fields;
        fields.add("moves", game.length())
            .nulls({"shortest", "remaining", "method_price", "slip_loss", "stages", "steps"});
        return unsolvable_reply(call, game.start, game.goal, fields);
    }
    const coach::Coach coach(solver_for(call, game.start.size()), game.goal, choice);
    if (const auto budget = budget_of(call)) coach.find(game.start, {}, *budget);
    const coach::Review review = coach::review(coach, game);
    if (call.json()) return {review_record(call.words(), game, review).line()};
    return {call.has("--batch") ? to_string(game.start) + '\t' + review_headline(call.words(), review)
                                : review_account(call, game, review)};
}

}  // namespace

Command review_command() {
    return {"review",
            MSG("Grade every move of a game"),
            {parameter::input, parameter::moves, parameter::after, parameter::blank_moves, parameter::batch,
             parameter::size, parameter::goal, parameter::method, parameter::sideways, parameter::budget,
             parameter::threads, parameter::small_tables},
            [](Call& call) { return answer_input(call, [&](const Game& game) { return review_reply(call, game); }); }};
}

}  // namespace fifteen::cli
