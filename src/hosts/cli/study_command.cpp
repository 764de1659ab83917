#include "common/words/coach_words.hpp"
#include "common/words/level_words.hpp"
#include "common/words/study_words.hpp"
#include "hosts/cli/command.hpp"

namespace fifteen::cli {
namespace {

Record study_record(const coach::Study& study, const coach::PlayerRecord& played) {
    std::vector<Record> stages;
    stages.reserve(played.stages.size());
    for (const coach::StageTally& stage : played.stages)
        stages.push_back(Record().add("group", stage.group.tiles).add("mean", stage.moves.mean()));

    Record record;
    record.add("player", coach::player_names[played.player])
        .add("mean", played.moves.mean())
        .add("win_rate", played.win_rate())
        .add("deviation", played.moves.deviation())
        .add("min", played.moves.percentile(0))
        .add("p10", played.moves.percentile(10))
        .add("median", played.moves.percentile(50))
        .add("p90", played.moves.percentile(90))
        .add("max", played.moves.percentile(100))
        .add("stage_means", stages)
        .add("level", level_names[study.plan.level])
        .add("seed", std::to_string(static_cast<std::uint64_t>(study.plan.seed)))
        .add("deals", study.played())
        .add("shortest_mean", study.shortest.mean())
        .add("shortest_median", study.shortest.percentile(50));
    if (played.player == coach::Player::BetterOrder)
        record.add("guess_by_tiles_home", study.guess_rate(coach::OrderGuess::TilesHome))
            .add("guess_by_tile_distance", study.guess_rate(coach::OrderGuess::TileDistance));
    return record;
}

std::string study_report(const Words& words, const coach::Study& study) {
    std::vector<std::vector<std::string>> figures{
        {words(MSG("Strategy")), words(MSG("Mean")), words(MSG("Spread")), words(MSG("80% take")), words(MSG("Wins"))}};
    std::vector<std::vector<std::string>> stages;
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

Exit run_study_command(Call& call) {
    coach::StudyPlan plan;
    plan.level = *call.choice("--level", level_names);
    plan.seed = call.seed().value_or(plan.seed);
    plan.deals = call.number("--count", 1, coach::max_study_deals).value_or(plan.deals);
    const int threads = call.threads().value_or(core_count());
    if (plan.level != Level::Easy) call.wait_for_tables();

    const std::string label = call.words()(MSG("Study"));
    const auto show = [&](const coach::Study& so_far) { call.progress(label, 1.0 * so_far.played() / plan.deals); };
    const coach::Study study = coach::run_study(plan, call.solver(), {}, {threads, show});
    if (call.json()) {
        for (const coach::PlayerRecord& played : study.players) call.print(study_record(study, played));
    } else {
        call.print(study_report(call.words(), study));
    }
    return Exit::Done;
}

}  // namespace

Command study_command() {
    return {"study",
            MSG("Play nine strategies over the same deals, and compare them"),
            {parameter::level, parameter::seed, parameter::count, parameter::threads, parameter::small_tables},
            run_study_command};
}

}  // namespace fifteen::cli
