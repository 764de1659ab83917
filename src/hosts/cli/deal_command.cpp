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
    std::optional<int> limit;
    if (shortest) limit = coach::move_limit(level, *shortest);
    // Text in JSON too, since many of its readers round a number this long.
    const std::string seed_text = std::to_string(static_cast<std::uint64_t>(seed));
    if (call.json())
        return {json_line({{"board", to_string(board)},
                           {"size", notation::write_size(size)},
                           {"shortest", shortest},
                           {"limit", limit},
                           {"lower", distance.lower},
                           {"upper", distance.upper},
                           {"level", level_names[level]},
                           {"seed", seed_text}})};
    // As a comment, so that the lines can go straight to --batch.
    const Words& words = call.words();
    return {to_string(board) + "  # " +
            (limit ? words(MSG("shortest {0}, limit {1}, seed {2}"), *shortest, *limit, seed_text)
                   : words(MSG("shortest {0}, no limit, seed {1}"), distance_figure(words, distance), seed_text))};
}

}  // namespace

Exit run_deal(Call& call) {
    const Level level = *call.options().level;
    const Size size = call.options().size.value_or(classic_size);
    const Seed series = call.options().seed.value_or(Seed{std::random_device{}()});
    const int count = call.options().count.value_or(1);
    const Duration budget = call.options().budget.value_or(optimal::default_budget);
    int dealt = 0;
    return print_in_order(call, [&]() -> std::function<Reply()> {
        if (dealt == count) return {};
        return [&, seed = coach::nth_seed(series, dealt++)] { return deal_reply(call, level, seed, size, budget); };
    });
}

}  // namespace fifteen::cli
