#include "features/drills/trainer.hpp"

#include <algorithm>

#include "features/drills/card_case.hpp"

namespace fifteen::drills {
namespace {

/// Fewer moves a game than this are noise, not a weakness.
constexpr double least_weakness = 1.0;
/// Of each kind of reason, so that the plan can be read at a glance.
constexpr std::size_t most_exercises = 3;
constexpr int most_cases = 30;
/// Fewer say nothing yet about a drill.
constexpr int telling_tries = 3;

/// The median of the latest attempts, so that one left open over lunch does not count, and a moment between cases.
Duration time_a_case(Drill drill, std::span<const Attempt> attempts) {
    std::vector<Duration> times;
    for (auto it = attempts.rbegin(); it != attempts.rend() && times.size() < 15; ++it)
        if (it->drill == drill && it->outcome == Outcome::Solved) times.push_back(it->time);
    if (times.size() < 3) return info(drill).usual_time;
    std::ranges::sort(times);
    return std::clamp<Duration>(times[times.size() / 2], std::chrono::seconds{2}, std::chrono::seconds{90}) +
           std::chrono::seconds{3};
}

/// In the course's order, with those that the player's method calls for first. One who still goes by the lessons'
/// recipe has not been taught the later ones.
std::vector<Drill> drills_to_introduce(MethodChoice own) {
    const bool by_recipe = rules_of(own.id).by_recipe();
    std::vector<Drill> drills;
    for (const DrillInfo& row : drill_table())
        if (!by_recipe || row.section == DrillSection::FirstLessons) drills.push_back(row.drill);
    const auto method = method::Method::of(own);
    if (by_recipe || !method) return drills;
    std::ranges::stable_partition(drills, [&](Drill drill) {
        const DrillInfo& row = info(drill);
        if (own.id == MethodId::Free) return row.kind == DrillKind::Habit;
        return row.stages && std::ranges::any_of(method->stages(), row.stages->trains);
    });
    return drills;
}

/// Spends the session's time, a kind of reason after another.
class Planner {
public:
    Planner(std::span<const Attempt> attempts, MethodChoice own, Timestamp now)
        : skills_(mastery(attempts, own)), own_(own), now_(now) {
        for (const Drill drill : drill_names.values()) pace_[static_cast<int>(drill)] = time_a_case(drill, attempts);
    }

    [[nodiscard]] Duration left() const { return training_time - plan_.time; }
    [[nodiscard]] TrainingPlan take() { return std::move(plan_); }

    /// The dearest first, and those tried before ahead of new ones: what was begun is not crowded out.
    void add_cards(std::span<const Card> cards, Duration budget) {
        std::vector<const Card*> due_cards;
        for (const Card& card : cards)
            if (is_due(card, now_)) due_cards.push_back(&card);
        std::ranges::stable_sort(due_cards, std::greater{}, [](const Card* card) {
            return std::tuple(card->memory.has_value(), card->loss, card->made);
        });
        const Duration until = plan_.time + budget;
        for (const Card* card : due_cards) {
            if (plan_.time >= until) break;
            const method::Stage* stage = stage_of(*card);
            if (stage == nullptr) continue;
            const DrillChoice choice{drill_for(*stage)};
            auto exercise = std::ranges::find(plan_.exercises, choice, &Exercise::choice);
            if (exercise == plan_.exercises.end()) {
                if (plan_.exercises.size() == most_exercises) continue;
                exercise = plan_.exercises.insert(exercise, {choice, 0, MomentsDue{}});
            }
            exercise->cards.push_back(*card);
            ++exercise->cases;
            std::get<MomentsDue>(exercise->why).loss += card->loss;
            plan_.time += pace(choice.drill);
        }
    }

    void add_due_skills(Duration budget) {
        const auto chosen = lowest([&](const Mastery& skill) { return due(*skill.memory) <= now_; },
                                   [&](const Mastery& skill) { return recall(*skill.memory, now_); });
        const Duration until = plan_.time + budget;
        for (const Mastery& skill : chosen) {
            if (plan_.time >= until) break;
            const auto days = std::chrono::floor<std::chrono::days>(now_ - skill.memory->reviewed).count();
            add(choice_of(skill.skill), budget / std::ssize(chosen),
                SkillDue{static_cast<int>(days), recall(*skill.memory, now_)});
        }
    }

    /// Time goes by the square of the loss, so that one clear weakness gets most of it.
    void add_weaknesses(std::span<const Weakness> weak) {
        const Duration budget = left();
        const auto weight = [](const Weakness& weakness) { return weakness.moves_over_par * weakness.moves_over_par; };
        double total = 0;
        for (const Weakness& weakness : weak) total += weight(weakness);
        for (const Weakness& weakness : weak)
            add({weakness.drill}, std::chrono::duration_cast<Duration>(budget * (weight(weakness) / total)), weakness);
    }

    void add_missed() {
        const auto chosen = lowest(
            [](const Mastery& skill) { return skill.recent >= telling_tries && skill.standing == Standing::Learning; },
            [](const Mastery& skill) { return static_cast<double>(skill.recent_at_par) / skill.recent; });
        const Duration share = left() / std::max<std::int64_t>(2, std::ssize(chosen));
        for (const Mastery& skill : chosen)
            add(choice_of(skill.skill), share, OftenMissed{skill.recent_at_par, skill.recent});
    }

    void add_untried() {
        const Duration share = training_time / most_exercises;
        for (const Drill drill : drills_to_introduce(own_)) {
            int tries = 0;
            for (const Mastery& skill : skills_) tries += skill.skill.drill == drill ? skill.attempts : 0;
            if (tries < telling_tries && !planned({drill}) && left() >= share / 3) add({drill}, share, NotTriedYet{});
        }
    }

    void add_stalest() {
        const auto chosen =
            lowest([](const Mastery&) { return true; }, [](const Mastery& skill) { return skill.memory->reviewed; });
        const Duration share = std::max(left(), training_time) / most_exercises;
        for (const Mastery& skill : chosen)
            if (left() >= share / 3) add(choice_of(skill.skill), share, LongestUnpractised{});
    }

private:
    [[nodiscard]] Duration pace(Drill drill) const { return pace_[static_cast<int>(drill)]; }

    [[nodiscard]] bool planned(const DrillChoice& choice) const {
        return std::ranges::any_of(plan_.exercises,
                                   [&](const Exercise& e) { return e.cards.empty() && e.choice == choice; });
    }

    /// The few tried skills, not yet in the plan, that pass the test and have the lowest key.
    template <class Test, class Key>
    [[nodiscard]] std::vector<Mastery> lowest(Test test, Key key) const {
        std::vector<Mastery> chosen;
        for (const Mastery& skill : skills_)
            if (skill.memory && test(skill) && !planned(choice_of(skill.skill))) chosen.push_back(skill);
        std::ranges::stable_sort(chosen, {}, key);
        chosen.resize(std::min(chosen.size(), most_exercises));
        return chosen;
    }

    /// As many cases as come nearest the time, which may be none.
    void add(const DrillChoice& choice, Duration time, const WhyChosen& why) {
        const Duration each = pace(choice.drill);
        const int cases = std::min(static_cast<int>((std::min(time, left()) + each / 2) / each), most_cases);
        if (cases <= 0) return;
        plan_.exercises.push_back({choice, cases, why});
        plan_.time += cases * each;
    }

    std::vector<Mastery> skills_;
    MethodChoice own_;
    Timestamp now_;
    std::array<Duration, drill_names.names.size()> pace_{};
    TrainingPlan plan_;
};

}  // namespace

int TrainingPlan::cases() const {
    int total = 0;
    for (const Exercise& exercise : exercises) total += exercise.cases;
    return total;
}

bool is_due(const Card& card, Timestamp now) { return !card.memory || due(*card.memory) <= now; }

TrainingPlan plan_training(std::span<const Attempt> attempts, std::span<const Card> cards,
                           std::span<const Weakness> weak, MethodChoice own, Timestamp now) {
    std::size_t real = 0;
    while (real < std::min(weak.size(), most_exercises) && weak[real].moves_over_par >= least_weakness) ++real;
    // What is due has half the time where the games show a weakness, and otherwise all that it needs.
    const Duration for_each_kind_due = training_time / (real > 0 ? 4 : 2);

    Planner planner(attempts, own, now);
    planner.add_cards(cards, for_each_kind_due);
    planner.add_due_skills(for_each_kind_due);
    planner.add_weaknesses(weak.first(real));
    planner.add_missed();
    planner.add_untried();
    planner.add_stalest();
    return planner.take();
}

}  // namespace fifteen::drills
