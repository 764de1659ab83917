#include "common/skills/mastery.hpp"

#include <algorithm>
#include <map>

#include "engine/method/method.hpp"
#include "engine/task/task.hpp"

namespace fifteen {
namespace {

constexpr std::size_t recent_attempts = 10;

/// A day's attempts are one review, by their mean grade: fifty cases in a sitting say no more about next week than
/// five.
std::optional<Memory> memory_after(std::span<const Attempt* const> attempts) {
    std::optional<Memory> memory;
    for (std::size_t next = 0; next < attempts.size();) {
        const Timestamp began = attempts[next]->at;
        int grades = 0;
        int count = 0;
        for (; next < attempts.size() && attempts[next]->at - began < std::chrono::days{1}; ++next, ++count)
            grades += static_cast<int>(rating_of(*attempts[next]));
        memory = remember(memory, static_cast<Rating>((2 * grades + count - 1) / (2 * count)), began);
    }
    return memory;
}

Standing standing_of(int at_par, int of) {
    if (of == 0) return Standing::Untried;
    if (of >= 5 && 5 * at_par >= 4 * of) return Standing::Mastered;
    return of >= 3 && 2 * at_par >= of ? Standing::Steady : Standing::Learning;
}

/// For a stage of `free` that the plain order lacks.
Drill drill_like(const Group& group) {
    if (group.kind == method::StageKind::OneTile) return Drill::OneTile;
    if (group.kind == method::StageKind::TwoTiles) return Drill::TwoTiles;
    if (group.kind != method::StageKind::Pair) return Drill::LastSix;
    return number(group.tiles[1]) - number(group.tiles[0]) == 1 ? Drill::Pair34 : Drill::Pair913;
}

}  // namespace

Rating rating_of(const Attempt& attempt) {
    if (attempt.outcome == Outcome::Failed || attempt.hints > 1) return Rating::Again;
    // A right answer may be a lucky one.
    if (is_question(attempt.drill)) return Rating::Good;
    if (rank_for(attempt.moves, attempt.par, 0) == Rank::Finished) return Rating::Again;
    if (attempt.hints == 1 || attempt.moves - attempt.par > 2) return Rating::Hard;
    return attempt.at_par() ? Rating::Easy : Rating::Good;
}

std::string standing_name(const Words& words, Standing standing) {
    static constexpr std::array<Message<>, standing_names.names.size()> standing_titles{{
        MSG("Not tried"),
        MSG("Learning"),
        MSG("Steady"),
        MSG("Mastered"),
    }};
    return words(standing_titles[static_cast<int>(standing)]);
}

std::vector<Skill> all_skills() {
    std::vector<Skill> skills;
    for (const DrillInfo& row : drill_table())
        for (const Family family : row.families) skills.push_back({row.drill, family});
    return skills;
}

std::vector<Mastery> mastery(std::span<const Attempt> attempts, MethodChoice own) {
    std::map<Skill, std::vector<const Attempt*>> first_tries;
    for (const Attempt& attempt : attempts)
        if (counts_for(attempt, own)) first_tries[attempt.skill()].push_back(&attempt);

    std::vector<Mastery> result;
    for (const Skill skill : all_skills()) {
        const std::span<const Attempt* const> tries = first_tries[skill];
        const auto recent = tries.last(std::min(tries.size(), recent_attempts));
        const int at_par = static_cast<int>(std::ranges::count_if(recent, &Attempt::clean));
        result.push_back({.skill = skill,
                          .standing = standing_of(at_par, static_cast<int>(recent.size())),
                          .attempts = static_cast<int>(tries.size()),
                          .recent = static_cast<int>(recent.size()),
                          .recent_at_par = at_par,
                          .memory = memory_after(tries)});
    }
    return result;
}

std::vector<Weakness> weaknesses(std::span<const Summary> games) {
    std::map<Drill, Weakness> totals;
    for (const Summary& game : games.last(std::min<std::size_t>(games.size(), recent_games))) {
        // One game on a big board has so many stages that it would drown the rest.
        if (!game.method || game.size.cells() > classic_size.cells()) continue;
        const auto method = method::Method::of(*game.method, game.size);
        if (!method) continue;
        std::map<Drill, int> lost;
        for (const Split& split : game.splits) {
            // A stage that the game was given up in counts too: it may be the very reason.
            if (split.moves == 0) continue;
            const auto stage = std::ranges::find(method->stages(), split.group.tiles, &method::Stage::tiles);
            const Drill drill = stage != method->stages().end() ? drill_for(*stage) : drill_like(split.group);
            lost[drill] += std::max(0, split.moves - split.par);
        }
        for (const auto& [drill, moves] : lost) {
            totals[drill].moves_over_par += moves;
            ++totals[drill].games;
        }
    }

    std::vector<Weakness> result;
    for (const auto& [drill, total] : totals)
        if (total.moves_over_par > 0) result.push_back({drill, total.moves_over_par / total.games, total.games});
    std::ranges::stable_sort(result, std::greater{}, &Weakness::moves_over_par);
    return result;
}

}  // namespace fifteen
