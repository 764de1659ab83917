#include "common/words/study_words.hpp"

#include "engine/coach/deal.hpp"
#include "common/words/coach_words.hpp"
#include "i18n/study_messages.hpp"

namespace fifteen::text {

std::string player_name(const Words& words, coach::Player player) {
    if (player == coach::Player::Sideways) return words(study_msg::sideways);
    if (player == coach::Player::BetterOrder) return words(study_msg::better_order);
    if (player == coach::Player::Greedy) return words(study_msg::greedy);
    return method_name(words, coach::stages_counted_for(player).choice().id);
}

std::string player_blurb(const Words& words, coach::Player player) {
    if (player == coach::Player::Sideways) return words(study_msg::sideways_blurb);
    if (player == coach::Player::BetterOrder) return words(study_msg::better_order_blurb);
    if (player == coach::Player::Greedy) return words(study_msg::greedy_blurb, coach::greedy_lookahead);
    return method_blurb(words, coach::stages_counted_for(player).choice().id);
}

std::string middle_range(const Words& words, const coach::Tally& tally) {
    return words.count(tally.percentile(10)) + "–" + words.count(tally.percentile(90));
}

std::string study_scope(const Words& words, const coach::Study& study) {
    return words(study_msg::finished, words.count(study.played()), study.played(),
                 std::to_string(static_cast<std::uint64_t>(study.plan.seed)));
}

std::vector<std::string> study_findings(const Words& words, const coach::Study& study) {
    using coach::Player;
    if (study.played() == 0) return {};
    const auto saved_by = [&](Player player) {
        return words.decimal(study.of(Player::Single).moves.mean() - study.of(player).moves.mean());
    };
    const auto wins_of = [&](Player player) { return words.percent(study.of(player).win_rate()); };
    const int median = study.shortest.percentile(50);

    std::vector<std::string> findings{words(study_msg::shortest_finding, words.decimal(study.shortest.mean()), median,
                                            coach::move_limit(study.plan.level, median))};
    // Over a handful of deals, rows can happen to lose.
    if (study.of(Player::Rows).moves.mean() < study.of(Player::Single).moves.mean())
        findings.push_back(words(study_msg::rows_finding, saved_by(Player::Rows), wins_of(Player::Rows)));
    if (const auto by_home = study.guess_rate(coach::OrderGuess::TilesHome))
        findings.push_back(words(study_msg::order_finding, saved_by(Player::BetterOrder), words.percent(*by_home),
                                 words.percent(*study.guess_rate(coach::OrderGuess::TileDistance))));
    findings.push_back(words(study_msg::greed_finding, wins_of(Player::Greedy), wins_of(Player::Single)));
    return findings;
}

}  // namespace fifteen::text
