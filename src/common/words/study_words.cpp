#include "common/words/study_words.hpp"

#include "common/words/coach_words.hpp"
#include "engine/coach/deal.hpp"

namespace fifteen {
namespace {

/// What each step of the climb is worth. Over a handful of deals a higher rung can happen to lose.
void add_climb_findings(std::vector<std::string>& findings, const Words& words, const coach::Study& study) {
    for (std::size_t i = 1; i < coach::climb.size(); ++i) {
        const coach::PlayerRecord& below = study.of(coach::climb[i - 1]);
        const coach::PlayerRecord& rung = study.of(coach::climb[i]);
        if (rung.moves.mean() < below.moves.mean())
            findings.push_back(words(
                MSG("“{0}” saves {1} moves a game over “{2}”. Wins go from {3} to {4}."),
                player_name(words, rung.player), words.decimal(below.moves.mean() - rung.moves.mean()),
                player_name(words, below.player), words.percent(below.win_rate()), words.percent(rung.win_rate())));
    }
}

}  // namespace

std::string player_name(const Words& words, coach::Player player) {
    using enum coach::Player;
    switch (player) {
        case Sideways: return words(MSG("Sideways"));
        case BetterOrder: return words(MSG("The better order"));
        case Greedy: return words(MSG("Greedy"));
        case Nearer: return words(MSG("The nearer tile"));
        case EitherLine: return words(MSG("Either line"));
        case Steer: return words(MSG("Steering"));
        case EitherEnd: return words(MSG("Either end"));
        case Habits: return words(MSG("Three habits"));
        case TwoHabits: return words(MSG("Habits, two at a time"));
        default: return method_name(words, coach::stages_counted_for(player).choice().id);
    }
}

std::string player_blurb(const Words& words, coach::Player player) {
    using enum coach::Player;
    switch (player) {
        case Sideways: return words(MSG("One tile at a time, with columns first."));
        case BetterOrder: return words(MSG("Plays each deal by rows and sideways, and keeps the shorter game."));
        case Greedy:
            return words(MSG("Looks {0} {0:move|moves} ahead for the least tile distance, and turns to the method "
                             "when nothing improves it."),
                         coach::greedy_lookahead);
        case Basic: return words(MSG("The first lessons, word for word."));
        case Nearer: return words(MSG("Of each pair, park the tile that is nearer its parking cell."));
        case Single: return words(MSG("Tile by tile, and each stage by a shortest path."));
        case EitherLine: return words(MSG("Build the top row or the left column, whichever is nearer home."));
        case Steer: return words(MSG("Of equally short ways, take the one that brings the next tiles nearer."));
        case EitherEnd: return words(MSG("Start each line from the end whose tile is nearer its home."));
        case Habits: return words(MSG("Take the nearer line, start from its nearer end, and steer the next tiles."));
        case TwoHabits: return words(MSG("Keep the three habits, and bring two tiles home together."));
        default: return method_blurb(words, coach::stages_counted_for(player).choice().id);
    }
}

std::string foothold_title(const Words& words, const coach::Foothold& foothold) {
    return foothold.rung ? words(MSG("Your rung: {0}"), player_name(words, *foothold.rung))
                         : words(MSG("You are at the foot of the ladder"));
}

std::string middle_range(const Words& words, const coach::Tally& tally) {
    return words.count(tally.percentile(10)) + "–" + words.count(tally.percentile(90));
}

std::string study_scope(const Words& words, const coach::Study& study) {
    return words(MSG("{0} {1:deal|deals}, seed {2}"), words.count(study.played()), study.played(),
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

    std::vector<std::string> findings{
        words(MSG("The shortest path averages {0} moves; the median is {1}, with a limit of {2}."),
              words.decimal(study.shortest.mean()), median, coach::move_limit(study.plan.level, median))};
    if (study.plan.lineup == coach::Lineup::Ladder) {
        add_climb_findings(findings, words, study);
        return findings;
    }
    // Over a handful of deals, rows can happen to lose.
    if (study.of(Player::Rows).moves.mean() < study.of(Player::Single).moves.mean())
        findings.push_back(
            words(MSG("Reading whole rows saves {0} moves a game over going tile by tile, and wins {1}."),
                  saved_by(Player::Rows), wins_of(Player::Rows)));
    if (const auto by_home = study.guess_rate(coach::OrderGuess::TilesHome))
        findings.push_back(words(MSG("The better of the two orders saves {0} moves. A guess at it is right {1} of the "
                                     "time by tiles at home, and {2} by their distances."),
                                 saved_by(Player::BetterOrder), words.percent(*by_home),
                                 words.percent(*study.guess_rate(coach::OrderGuess::TileDistance))));
    findings.push_back(words(MSG("Greed wins {0}, against {1} for the plain method."), wins_of(Player::Greedy),
                             wins_of(Player::Single)));
    return findings;
}

}  // namespace fifteen
