#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "common/words/study_words.hpp"
#include "hosts/cli/commands.hpp"

namespace fifteen::cli {
namespace {

Json study_record(const coach::Study& study, const coach::PlayerRecord& played) {
    Json stages = Json::array();
    for (const coach::StageTally& stage : played.stages)
        stages.push_back({{"group", stage.group.tiles}, {"mean", stage.moves.mean()}});

    Json record{{"player", coach::player_names[played.player]},
                {"mean", played.moves.mean()},
                {"win_rate", played.win_rate()},
                {"deviation", played.moves.deviation()},
                {"min", played.moves.percentile(0)},
                {"p10", played.moves.percentile(10)},
                {"median", played.moves.percentile(50)},
                {"p90", played.moves.percentile(90)},
                {"max", played.moves.percentile(100)},
                {"stage_means", stages},
                {"level", level_names[study.plan.level]},
                {"seed", std::to_string(static_cast<std::uint64_t>(study.plan.seed))},
                {"deals", study.played()},
                {"shortest_mean", study.shortest.mean()},
                {"shortest_median", study.shortest.percentile(50)}};
    if (played.player == coach::Player::BetterOrder)
        record.update({{"guess_by_tiles_home", study.guess_rate(coach::OrderGuess::TilesHome)},
                       {"guess_by_tile_distance", study.guess_rate(coach::OrderGuess::TileDistance)}});
    return record;
}

std::string study_report(const Words& words, const coach::Study& study) {
    Table figures{
        {words(MSG("Strategy")), words(MSG("Mean")), words(MSG("Spread")), words(MSG("80% take")), words(MSG("Wins"))}};
    Table stages;
    for (const coach::PlayerRecord& played : study.players) {
        const std::string name(coach::player_names[played.player]);
        figures.push_back({name, words.decimal(played.moves.mean()), "±" + words.decimal(played.moves.deviation()),
                           middle_range(words, played.moves), words.percent(played.win_rate())});
        std::string line;
        for (const coach::StageTally& stage : played.stages)
            line.append(line.empty() ? "" : "; ")
                .append(stage_name(words, stage.group))
                .append(": ")
                .append(words.decimal(stage.moves.mean()));
        stages.push_back({name, line});
    }
    std::string report = level_name(words, study.plan.level) + ": " + study_scope(words, study) + "\n\n" +
                         columns(figures) + "\n\n" + words(MSG("Mean moves by stage")) + '\n' + columns(stages) + '\n';
    for (const std::string& finding : study_findings(words, study)) report.append("\n").append(finding);
    return report;
}

/// A line for each rung, and its mean and wins at each level.
std::string ladder_report(const Words& words, const std::vector<coach::Study>& studies) {
    Table table{{words(MSG("Strategy"))}};
    for (const coach::Study& study : studies) table.front().push_back(level_name(words, study.plan.level));
    for (const coach::Player rung : coach::ladder_players) {
        auto& row = table.emplace_back(1, std::string(coach::player_names[rung]));
        for (const coach::Study& study : studies)
            row.push_back(words.decimal(study.of(rung).moves.mean()) + " · " +
                          words.percent(study.of(rung).win_rate()));
        row.push_back(player_blurb(words, rung));
    }
    table.front().push_back(words(MSG("What the player does")));
    return words(MSG("Mean moves and wins at each level: {0}"), study_scope(words, studies.front())) + "\n\n" +
           columns(table);
}

coach::Study study_at(Call& call, Level level) {
    coach::StudyPlan plan{level};
    plan.seed = call.options().seed.value_or(plan.seed);
    plan.deals = call.options().count.value_or(plan.deals);
    if (call.options().ladder) plan.lineup = coach::Lineup::Ladder;
    if (level > Level::Easy) call.wait_for_tables();

    const std::string label = call.words()(MSG("Study")) + " · " + level_name(call.words(), level);
    const auto show = [&](const coach::Study& so_far) { call.progress(label, 1.0 * so_far.played() / plan.deals); };
    return coach::run_study(plan, call.solver(), {}, {call.threads().value_or(core_count()), show});
}

}  // namespace

Exit run_study(Call& call) {
    const auto level = call.options().level;
    if (!level && !call.options().ladder) throw Refusal(call.words()(MSG("study needs --level, --ladder or both.")));
    std::vector<coach::Study> studies;
    for (const Level each : level ? std::vector{*level} : std::vector{Level::Easy, Level::Hard, Level::Master})
        studies.push_back(study_at(call, each));
    if (!call.json()) {
        call.print(level ? study_report(call.words(), studies.front()) : ladder_report(call.words(), studies));
        return Exit::Done;
    }
    for (const coach::Study& study : studies)
        for (const coach::PlayerRecord& played : study.players) call.print(json_line(study_record(study, played)));
    return Exit::Done;
}

}  // namespace fifteen::cli
