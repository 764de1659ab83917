#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/finding_words.hpp"
#include "engine/coach/outlook.hpp"
#include "hosts/cli/input.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::cli {
namespace {

Json findings_record(const Words& words, const coach::Findings& findings) {
    Json list = Json::array();
    for (const coach::Finding& finding : findings.list)
        list.push_back({{"kind", coach::finding_kind_names[finding.kind]},
                        {"move", finding.first + 1},
                        {"length", finding.played.length()},
                        {"tiles", finding.better.moves},
                        {"aim", to_string(finding.aim)},
                        {"saving", finding.saving()},
                        {"lesson", lesson_for(finding)},
                        {"text", finding_text(words, finding)},
                        {"cause", coach::cause_names[finding.cause]},
                        {"on_method", finding.conduct == coach::Conduct::OnMethod},
                        {"plan", plan_record(words, finding.better.plan)}});
    return list;
}

/// The game's own stages where it has a style of its own, unless a method was asked for.
struct Stages {
    std::span<const Split> splits;
    std::optional<coach::SolveStyle> style;
};

Stages stages_told(const Call& call, const coach::Review& review, const coach::Findings& findings) {
    if (!findings.style || call.options().asks_for_method()) return {review.splits, std::nullopt};
    return {findings.stages, findings.style};
}

Json review_record(const Words& words, const Game& game, const coach::Review& review, const Stages& stages,
                   const coach::Plan& plan) {
    Json record = board_record(game.start, game.goal);
    const auto& balance = review.balance;
    record.update(method_record(review.method));
    record.update({{"moves", review.length()}, {"finished", game.finished()}, {"help", help_names[game.help]}});
    record.update(distance_record(review.shortest));
    record["remaining"] = review.remaining().exact();
    record["method_price"] = balance ? Json(balance->method_price) : Json();
    record["slip_loss"] = balance ? Json(balance->slip_loss) : Json();
    for (const char* list : {"stages", "moments", "steps"}) record[list] = Json::array();
    for (const Split& split : stages.splits) {
        const bool has_par = split.state != SplitState::Ahead && (!stages.style || split.par != 0 || split.moves == 0);
        record["stages"].push_back({{"group", split.group.tiles},
                                    {"moves", split.moves},
                                    {"par", has_par ? Json(split.par) : Json()},
                                    {"slips", balance && !stages.style ? Json(split.slips) : Json()},
                                    {"state", split_state_names[split.state]}});
        if (split.group.sorted_only) record["stages"].back()["sorting"] = true;
    }
    for (const coach::Moment& moment : coach::costliest_moments(review))
        record["moments"].push_back({{"move", moment.first + 1},
                                     {"length", moment.length},
                                     {"loss", moment.loss},
                                     {"lesson", lesson_for(moment, review)},
                                     {"text", step_text(words, review.steps[moment.telling])}});
    for (const coach::GradedMove& step : review.steps)
        record["steps"].push_back(grade_record(step.tile, step.grade, step.mark()));
    record["plan"] = plan_record(words, plan);
    return record;
}

std::string splits_table(const Words& words, const coach::Review& review, const Stages& stages) {
    Table rows{{words(MSG("Stage")), words(MSG("Moves")), words(MSG("Par"))}};
    if (!stages.style) rows.back().push_back(words(MSG("Slips")));
    for (const Split& split : stages.splits) {
        if (split.state == SplitState::Ahead) continue;
        rows.push_back({stage_name(words, split.group), std::to_string(split.moves), par_figure(split)});
        if (!stages.style) rows.back().push_back(review.balance ? std::to_string(split.slips) : "?");
        if (split.state == SplitState::Current) rows.back().push_back(words(MSG("unfinished")));
    }
    return (stages.style ? style_text(words, *stages.style) + '\n' : "") + columns(rows);
}

std::string finding_account(const Words& words, const coach::Finding& finding) {
    std::string slides;
    for (const Tile tile : finding.better.moves) slides += ' ' + std::to_string(number(tile));
    return words(MSG("{0} ({1}): {2} instead of {3} {3:move|moves}"), finding_title(words, finding),
                 finding_place(words, finding), finding.better.length(), finding.played.length()) +
           "\n  " + finding_text(words, finding) + (slides.empty() ? "" : "\n  " + words(MSG("Slide:")) + slides);
}

std::string review_account(const Call& call, const Game& game, const coach::Review& review,
                           const coach::Findings& findings) {
    const Words& words = call.words();
    auto rows = board_rows(call, {.start = game.start, .goal = game.goal});
    if (review.method) rows.push_back({words(MSG("Method:")), method_name(words, *review.method)});
    std::string account = columns(rows) + "\n\n";
    if (game.moves.empty())
        return account + review_headline(words, review) + '\n' +
               words(MSG("There are no moves to review. Give them with --moves."));
    account += result_title(words, game) + "\n" + findings_summary(words, game, findings, review.shortest);
    for (const coach::Finding& finding : leading(findings)) account += "\n\n" + finding_account(words, finding);
    if (const auto followed = review.method ? coach::followed_method(game, *review.method) : std::nullopt)
        account += "\n\n" + followed_text(words, *followed);
    account += "\n\n" + review_headline(words, review);
    return review.method ? account + "\n\n" + splits_table(words, review, stages_told(call, review, findings))
                         : account;
}

Reply review_reply(Call& call, const Game& game) {
    const MethodChoice choice = method_for(call, game);
    if (!reaches(game.start, game.goal)) {
        Json fields{{"moves", game.length()}};
        for (const char* key :
             {"shortest", "remaining", "method_price", "slip_loss", "stages", "steps", "plan", "findings"})
            fields[key] = nullptr;
        return unsolvable_reply(call, game.start, game.goal, fields);
    }
    const coach::Coach coach = coach_for(call, game, choice);
    coach.improve(game.start, game, call.options().budget.value_or(optimal::default_budget));
    const coach::Review review = coach::review(coach, game);
    if (call.options().batch && !call.json())
        return {to_string(game.start) + '\t' + review_headline(call.words(), review)};
    const coach::Findings findings = coach::findings_of(coach, game);
    if (!call.json()) return {review_account(call, game, review, findings)};
    Json record = review_record(call.words(), game, review, stages_told(call, review, findings),
                                coach.plan(game.start, game.path()));
    record["style"] = coach::solve_style_names[findings.style];
    record["findings"] = findings_record(call.words(), findings);
    return {json_line(record)};
}

}  // namespace

Exit run_review(Call& call) { return answer_input(call, review_reply); }

}  // namespace fifteen::cli
