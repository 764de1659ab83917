#include "optimal/pattern_table.hpp"

#include <algorithm>
#include <stdexcept>

namespace fifteen::optimal {
namespace {

class Descent {
public:
    explicit Descent(const Lookup& lookup) : table_(*lookup.table), blank_(lookup.problem->blank) {
        const Problem& problem = *lookup.problem;
        std::array<std::uint8_t, max_pattern_tiles> tiles{};
        int count = 0;
        int steps = 0;
        for (int cell = 0; cell < problem.size.cells(); ++cell) {
            if ((table_.pattern().homes & only(problem.homes[cell])) == 0) continue;
            start_.occupied |= only(cell);
            tiles[count++] = problem.homes[cell];
            steps += problem.size.distance(to_cell(cell), to_cell(problem.homes[cell]));
        }
        start_.order = order_rank(std::span(tiles).first(count));
        goal_entry_ = table_.entry({table_.pattern().homes}, table_.pattern().blank_home);
        entry_ = table_.entry(start_, blank_);
        // On the way only the low two bits of the distance are true: one is the table's, the other the tiles' steps'.
        at_ = start_;
        at_.distance = table_.bit(entry_) * 2 + steps % 2;
    }

    [[nodiscard]] bool arrived() const { return entry_ == goal_entry_; }
    [[nodiscard]] const Placing& start() const { return start_; }

    void look_around() {
        exit_count_ = 0;
        table_.grid().for_each_slide(at_.occupied, blank_, [&](int from, int to) {
            const Placing next = table_.moved(at_, from, to);
            const std::uint32_t entry = table_.entry(next, from);
            prefetch(table_.bits() + entry / 8);
            exits_[exit_count_++] = {next, from, entry};
        });
    }

    void step_down() {
        constexpr int longer_than_any = 255;
        const auto exits = std::span(exits_).first(exit_count_);
        const auto down = std::ranges::find_if(exits, [&](const Exit& exit) {
            return PatternTable::next_distance(at_.distance, table_.bit(exit.entry)) < at_.distance;
        });
        if (down == exits.end() || ++start_.distance > longer_than_any)
            throw std::logic_error("a pattern table does not lead to its goal");
        at_ = down->placing;
        --at_.distance;
        blank_ = down->blank;
        entry_ = down->entry;
    }

private:
    struct Exit {
        Placing placing;
        int blank;
        std::uint32_t entry;
    };

    const PatternTable& table_;
    Placing start_;
    Placing at_;
    int blank_;
    std::uint32_t entry_ = 0;
    std::uint32_t goal_entry_ = 0;
    /// No grid has more pairs of neighbouring cells.
    std::array<Exit, 24> exits_{};
    int exit_count_ = 0;
};

}  // namespace

std::vector<Placing> locate(std::span<const Lookup> lookups) {
    std::vector<Descent> descents(lookups.begin(), lookups.end());
    while (!std::ranges::all_of(descents, &Descent::arrived)) {
        for (Descent& descent : descents)
            if (!descent.arrived()) descent.look_around();
        for (Descent& descent : descents)
            if (!descent.arrived()) descent.step_down();
    }
    std::vector<Placing> placings(descents.size());
    std::ranges::transform(descents, placings.begin(), &Descent::start);
    return placings;
}

}  // namespace fifteen::optimal
