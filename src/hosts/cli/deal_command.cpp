#include <limits>
#include <random>

#include "common/words/coach_words.hpp"
#include "engine/coach/coach.hpp"
#include "engine/coach/deal.hpp"
#include "hosts/cli/input.hpp"
#include "notation/write.hpp"

namespace fifteen::cli {
namespace {

Reply deal_reply(Call& call, Level level, Seed seed, Size size, Duration budget) {
    const Board board = coach::deal(level, seed, size);
    const coach::Distance distance = coach::Coach(call.solver(), Board(size), {}).find(board, {}, budget);
    const auto shortest = distance.exact();
    const auto limit = shortest ? std::optional(coach::move_limit(level, *shortest)) : std::nullopt;
    const auto seed_number = static_cast<std::uint64_t>(seed);
    if (call.json()) {
        Record record;
        record.add("board", to_string(board))
            .add("size", notation::write_size(size))
            .add("shortest", shortest)
            .add("limit", limit);
        // As text, since many JSON readers round a number this long.
        return {record.add("lower", distance.lower)
                    .add("upper", distance.upper)
                    .add("level", level_names[level])
                    .add("seed", std::to_string(seed_number))
                    .line()};
    }
    // As a comment, so that the lines can go straight to --batch.
    const Words& words = call.words();
    return {to_string(board) + "  # " +
            (limit ? words(MSG("shortest {0}, limit {1}, seed {2}"), *shortest, *limit, std::to_string(seed_number))
                   : words(MSG("shortest {0}, no limit, seed {1}"), distance_figure(words, distance),
                           std::to_string(seed_number)))};
}

Exit deal_boards(Call& call) {
    const Level level = *call.choice("--level", level_names);
    const Size size = call.size().value_or(classic_size);
    const Seed series = call.seed().value_or(Seed{std::random_device{}()});
    const int count = call.number("--count", 1, std::numeric_limits<int>::max()).value_or(1);
    const Duration budget = budget_of(call).value_or(optimal::default_budget);
    int dealt = 0;
    return print_in_order(call, [&]() -> std::function<Reply()> {
        if (dealt == count) return {};
        return [&, seed = coach::nth_seed(series, dealt++)] { return deal_reply(call, level, seed, size, budget); };
    });
}

}  // namespace

Command deal_command() {
    return {"deal",
            MSG("Deal boards with their move limits"),
            {parameter::level, parameter::seed, parameter::count, parameter::size, parameter::budget,
             parameter::threads, parameter::small_tables},
            deal_boards};
}

}  // namespace fifteen::cli
